//! The ways that a game begins.

use leptos::prelude::*;
use oraksil_jobs::minesweeper::DealDaily;
use oraksil_minesweeper::{Deal, Level};
use oraksil_records::minesweeper::{Attempt, Origin};
use oraksil_text::{Say, common, minesweeper::play as text};
use oraksil_web::{lang, shell::clock, widgets::confirm};

use crate::{
    current::CurrentGame,
    new_game::{current_deal, dealt, finished_board, known},
};

/// A fresh board like the present one.
pub fn again(current: CurrentGame) {
    let (setup, deal) = current.attempt.with_untracked(|attempt| (attempt.game.setup(), current_deal(attempt)));
    let has_room = setup.mines() <= deal.most_mines(setup.size());
    current.begin(dealt(setup, if has_room { deal } else { Deal::Classic }));
}

pub fn retry(current: CurrentGame) {
    let (board, origin) = current.attempt.with_untracked(|attempt| (finished_board(attempt), attempt.origin));
    if let Some((layout, start)) = board {
        let origin = if matches!(origin, Origin::Daily { .. }) { origin } else { Origin::Known };
        current.begin(known(layout, Some(start), origin));
    }
}

pub fn undo(current: CurrentGame) {
    if let (Some(game), origin) = current.attempt.with_untracked(|attempt| (attempt.game.undo_loss(), attempt.origin)) {
        current.begin(Attempt::new(game, origin.continued()));
    }
}

pub fn daily(current: CurrentGame, level: Level) {
    let day = clock::today();
    current.dealer.ask(DealDaily { level, day }, move |answer| match answer {
        Ok((layout, start)) => current.begin(known(layout, Some(start), Origin::Daily { day })),
        Err(error) => current.refuse(&error.say(lang())),
    });
}

/// Calls `replace` at once or, if `ask`, when the player has agreed to give up the game under way.
pub fn asking_if(ask: bool, current: CurrentGame, replace: impl FnOnce() + 'static) {
    if !ask {
        return replace();
    }
    let counts = current.attempt.read_untracked().outcome().is_some_and(|outcome| outcome.ranked_deal().is_some());
    let question = if counts { text::abandon_game } else { text::abandon_practice };
    confirm(question(lang()), common::new_game(lang()), move || {
        if !current.attempt.is_disposed() {
            replace();
        }
    });
}
