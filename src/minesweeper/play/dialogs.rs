//! The lobby's dialogs, during which the game is paused.

use leptos::{prelude::*, task::spawn_local};
use oraksil_minesweeper::{Deal, Level, Status};
use oraksil_records::minesweeper::Origin;
use oraksil_text::Say;
use oraksil_web::{
    lang,
    minesweeper::lobby::{self, Answer, Request},
    shell::clock,
};

use crate::{start, table::Table};

pub fn help(table: Table) {
    show(table, Request::ShowHelp);
}

pub fn choose_game(table: Table) {
    let sitting = table.sitting.read_untracked();
    let request = Request::ChooseGame(sitting.game.setup(), start::current_deal(&sitting));
    drop(sitting);
    show(table, request);
}

fn show(table: Table, request: Request) {
    if std::mem::replace(&mut *table.in_dialog.write_value(), true) {
        return;
    }
    let was_paused = table.paused.get_untracked();
    table.pause();
    spawn_local(async move {
        let answer = lobby::ask(&request).await;
        if table.in_dialog.try_update_value(std::mem::take).is_none() {
            return;
        }
        if was_paused {
            table.focus_board()
        } else {
            table.resume()
        }
        match answer {
            Ok(Answer::Play(setup, deal)) => table.begin(start::dealt(setup, deal)),
            Ok(Answer::PlayDaily(level)) if is_on_daily(table, level) => {}
            Ok(Answer::PlayDaily(level)) => start::daily(table, level),
            Ok(Answer::PreferDeal(deal)) => redeal(table, deal),
            Ok(Answer::Nothing | Answer::Words(_)) => {}
            Err(error) => table.refuse(&error.say(lang())),
        }
    });
}

/// Choosing the puzzle that is under way goes back to it, and costs no attempt.
fn is_on_daily(table: Table, level: Level) -> bool {
    let sitting = table.sitting.read_untracked();
    table.is_playing()
        && sitting.origin == Origin::Daily { day: clock::today() }
        && sitting.game.setup() == level.setup()
}

/// A board not yet begun takes a newly chosen deal at once.
fn redeal(table: Table, deal: Deal) {
    let (setup, origin) = table.sitting.with_untracked(|sitting| (sitting.game.setup(), sitting.origin));
    let is_undealt = table.status.get_untracked() == Status::Ready && matches!(origin, Origin::Dealt(_));
    if is_undealt && setup.mines() <= deal.most_mines(setup.size()) {
        table.begin(start::dealt(setup, deal));
    }
}
