//! The dialogs, during which the game is paused.

use leptos::{prelude::*, task::spawn_local};
use oraksil_minesweeper::{Deal, Level, Status};
use oraksil_records::minesweeper::Origin;
use oraksil_web::shell::clock;

use crate::{
    current::CurrentGame,
    help,
    menu::{self, Answer},
    new_game, start,
};

pub fn help(current: CurrentGame) {
    while_paused(current, help::show(), |()| {});
}

pub fn choose_game(current: CurrentGame) {
    let (setup, deal) =
        current.attempt.with_untracked(|attempt| (attempt.game.setup(), new_game::current_deal(attempt)));
    while_paused(current, menu::show(setup, deal), move |answer| match answer {
        Answer::Play(setup, deal) => current.begin(new_game::dealt(setup, deal)),
        Answer::PlayDaily(level) if is_on_daily(current, level) => {}
        Answer::PlayDaily(level) => start::daily(current, level),
        Answer::PreferDeal(deal) => redeal(current, deal),
        Answer::Nothing => {}
    });
}

fn while_paused<T>(current: CurrentGame, dialog: impl Future<Output = T> + 'static, then: impl FnOnce(T) + 'static) {
    if std::mem::replace(&mut *current.in_dialog.write_value(), true) {
        return;
    }
    let was_paused = untrack(|| current.is_paused());
    current.pause();
    spawn_local(async move {
        let answer = dialog.await;
        let has_left_the_screen = current.in_dialog.try_set_value(false).is_some();
        if has_left_the_screen {
            return;
        }
        if was_paused {
            current.focus_board()
        } else {
            current.resume()
        }
        then(answer);
    });
}

/// Choosing the puzzle that is under way goes back to it, and costs no attempt.
fn is_on_daily(current: CurrentGame, level: Level) -> bool {
    let attempt = current.attempt.read_untracked();
    current.is_playing()
        && attempt.origin == Origin::Daily { day: clock::today() }
        && attempt.game.setup() == level.setup()
}

/// A board not yet begun takes a newly chosen deal at once.
fn redeal(current: CurrentGame, deal: Deal) {
    let (setup, origin) = current.attempt.with_untracked(|attempt| (attempt.game.setup(), attempt.origin));
    let is_undealt = current.status.get_untracked() == Status::Ready && matches!(origin, Origin::Dealt(_));
    if is_undealt && setup.mines() <= deal.most_mines(setup.size()) {
        current.begin(new_game::dealt(setup, deal));
    }
}
