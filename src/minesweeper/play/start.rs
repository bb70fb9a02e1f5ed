//! The ways that a game begins.

use leptos::prelude::*;
use oraksil_jobs::minesweeper::DealDaily;
use oraksil_minesweeper::{Cell, Deal, Game, Layout, Level, Rules, Setup};
use oraksil_records::minesweeper::{DEAL, Origin, Sitting, rules};
use oraksil_text::{common, minesweeper::play as text};
use oraksil_web::{
    lang, records,
    shell::{clock, worker},
    widgets::confirm,
};

use crate::table::Table;

fn chosen_rules() -> Rules {
    rules(&records())
}

pub fn dealt(setup: Setup, deal: Deal) -> Sitting {
    Sitting::new(Game::new(setup, chosen_rules()), Origin::Dealt(deal))
}

pub fn known(layout: Layout, start: Option<Cell>, origin: Origin) -> Sitting {
    Sitting::on(layout, start, origin, chosen_rules())
}

pub fn first_sitting() -> Sitting {
    dealt(Level::Beginner.setup(), records().setting(&DEAL))
}

/// The deal of this game or, if it was not dealt, the one last chosen.
pub fn current_deal(sitting: &Sitting) -> Deal {
    if let Origin::Dealt(deal) = sitting.origin { deal } else { records().setting(&DEAL) }
}

/// A fresh board like the present one.
pub fn again(table: Table) {
    let (setup, deal) = table.sitting.with_untracked(|sitting| (sitting.game.setup(), current_deal(sitting)));
    let has_room = setup.mines() <= deal.most_mines(setup.size());
    table.begin(dealt(setup, if has_room { deal } else { Deal::Classic }));
}

/// A finished game's layout, and a safe cell to start it from: the one that this game was given or took, if it can be.
pub fn finished_board(sitting: &Sitting) -> Option<(Layout, Cell)> {
    let layout = sitting.game.layout().filter(|_| sitting.game.status().is_over())?;
    let mut starts =
        [sitting.start(), sitting.game.first_opened()].into_iter().flatten().chain(0..layout.size().area());
    Some((layout.clone(), starts.find(|&cell| !layout.is_mine(cell))?))
}

pub fn retry(table: Table) {
    let (board, origin) = table.sitting.with_untracked(|sitting| (finished_board(sitting), sitting.origin));
    if let Some((layout, start)) = board {
        let origin = if matches!(origin, Origin::Daily { .. }) { origin } else { Origin::Known };
        table.begin(known(layout, Some(start), origin));
    }
}

pub fn undo(table: Table) {
    if let Some(game) = table.sitting.with_untracked(|sitting| sitting.game.undo_loss()) {
        table.begin(Sitting::new(game, Origin::Known));
    }
}

pub fn daily(table: Table, level: Level) {
    let day = clock::today();
    table.deal_from_worker(worker::ask(DealDaily { level, day }), move |answer| match answer {
        Ok((layout, start)) => table.begin(known(layout, Some(start), Origin::Daily { day })),
        Err(message) => table.refuse(&message),
    });
}

/// Calls `replace` at once or, if `ask`, when the player has agreed to give up the game under way.
pub fn asking_if(ask: bool, table: Table, replace: impl FnOnce() + 'static) {
    if !ask {
        return replace();
    }
    let counts = table.sitting.read_untracked().outcome().is_some_and(|outcome| outcome.ranked_deal().is_some());
    let question = if counts { text::abandon_game } else { text::abandon_practice };
    confirm(question(lang()), common::new_game(lang()), move || {
        if !table.sitting.is_disposed() {
            replace();
        }
    });
}
