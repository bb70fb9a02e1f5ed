//! The dialogs, during which the game is paused.

use leptos::{prelude::*, task::spawn_local};
use oraksil_minesweeper::Status;
use oraksil_records::minesweeper::{DEAL, Origin};
use oraksil_web::{records, shell::clock};

use crate::{
    current::CurrentGame,
    help,
    menu::{self, Answer},
    new_game, results, start,
};

pub fn help(current: CurrentGame) {
    while_paused(current, help::show(), |()| {});
}

pub fn choose_game(current: CurrentGame) {
    let (setup, deal) = current.attempt.with_untracked(|attempt| {
        let deal = if new_game::is_evil(attempt) { records().setting(&DEAL) } else { new_game::next_deal(attempt) };
        (attempt.game.setup(), deal)
    });
    let menu = async move {
        results::load().await;
        if current.attempt.is_disposed() { Answer::Nothing } else { menu::show(setup, deal).await }
    };
    while_paused(current, menu, move |answer| match answer {
        Answer::Play(setup, deal) => start::dealt(current, setup, deal),
        Answer::PlayDaily(level) if start::is_on_daily(current, level, clock::today()) => {}
        Answer::PlayDaily(level) => start::daily(current, level, clock::today()),
        Answer::PreferDeal => redeal(current),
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

/// A board not yet begun takes a newly chosen deal at once.
fn redeal(current: CurrentGame) {
    let is_dealt = matches!(current.attempt.read_untracked().origin, Origin::Dealt(_));
    if is_dealt && current.status.get_untracked() == Status::Ready {
        start::again(current);
    }
}
