//! The ways that a game begins.

use leptos::prelude::*;
use oraksil_jobs::minesweeper::DealDaily;
use oraksil_minesweeper::{Deal, Level, Preset, Setup};
use oraksil_records::minesweeper::{Attempt, DEAL_IS_NEW, Origin};
use oraksil_text::{Say, common, minesweeper::play as text};
use oraksil_web::{
    lang, records,
    widgets::{after_confirm, confirm},
};

use crate::{
    current::CurrentGame,
    new_game::{self, finished_board, is_evil, known, next_deal},
};

pub fn dealt(current: CurrentGame, setup: Setup, deal: Deal) {
    if records().setting(&DEAL_IS_NEW) {
        records().set_setting(&DEAL_IS_NEW, false);
    }
    current.begin(new_game::dealt(setup, deal));
}

/// A fresh board like the present one.
pub fn again(current: CurrentGame) {
    let (setup, deal) = current.attempt.with_untracked(|attempt| {
        let deal = next_deal(attempt);
        (attempt.game.setup(), if is_evil(attempt) { Preset::Evil.deal(deal) } else { deal })
    });
    let has_room = setup.mines() <= deal.most_mines(setup.size());
    dealt(current, setup, if has_room { deal } else { Deal::Classic });
}

pub fn retry(current: CurrentGame) {
    let (board, origin) = current.attempt.with_untracked(|attempt| (finished_board(attempt), attempt.origin));
    if let Some((layout, start)) = board {
        let origin = if matches!(origin, Origin::Daily { .. }) { origin } else { Origin::Known };
        current.begin(known(layout, Some(start), origin));
    }
}

/// Takes back a loss, or else the giving up of a game.
pub fn undo(current: CurrentGame) {
    let (game, origin) = current.attempt.with_untracked(|attempt| (attempt.game.undo_loss(), attempt.origin));
    let Some(game) = game else { return current.take_back() };
    let go_on = move || current.begin(Attempt::new(game, origin.continued()));
    if matches!(origin, Origin::Daily { .. }) {
        ask(current, text::undo_daily(lang()), common::undo(lang()), go_on);
    } else {
        go_on();
    }
}

/// Whether this puzzle is the game under way. Choosing it again goes back to it, and costs no attempt.
pub fn is_on_daily(current: CurrentGame, level: Level, day: i32) -> bool {
    let attempt = current.attempt.read_untracked();
    current.is_playing() && attempt.origin == Origin::Daily { day } && attempt.game.setup() == level.setup()
}

pub fn daily(current: CurrentGame, level: Level, day: i32) {
    current.dealer.ask(DealDaily { level, day }, move |answer| match answer {
        Ok((layout, start)) => current.begin(known(layout, Some(start), Origin::Daily { day })),
        Err(error) => current.refuse(&error.say(lang())),
    });
}

/// Calls `replace` at once or, if it `must_ask`, when the player has agreed to give up the game under way.
pub fn asking_if(must_ask: bool, current: CurrentGame, replace: impl FnOnce() + 'static) {
    if !must_ask {
        return replace();
    }
    let counts = current.attempt.read_untracked().outcome().is_some_and(|outcome| outcome.ranked_deal().is_some());
    let question = if counts { text::abandon_game } else { text::abandon_practice };
    ask(current, question(lang()), common::new_game(lang()), replace);
}

/// The clock stands still while the question is open.
fn ask(current: CurrentGame, question: &str, action: &str, proceed: impl FnOnce() + 'static) {
    let was_running = !untrack(|| current.is_paused());
    current.pause();
    confirm(question, action, move || {
        if !current.attempt.is_disposed() {
            proceed();
        }
    });
    after_confirm(move || {
        if was_running && !current.attempt.is_disposed() {
            current.resume();
        }
    });
}
