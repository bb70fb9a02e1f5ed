//! Games that are ready to begin, under the player's options.

use oraksil_minesweeper::{Cell, Deal, Game, Layout, Level, Rules, Setup};
use oraksil_records::minesweeper::{Attempt, DEAL, Origin, rules};
use oraksil_web::records;

fn chosen_rules() -> Rules {
    rules(&records())
}

pub fn dealt(setup: Setup, deal: Deal) -> Attempt {
    Attempt::new(Game::new(setup, chosen_rules()), Origin::Dealt(deal))
}

pub fn known(layout: Layout, start: Option<Cell>, origin: Origin) -> Attempt {
    Attempt::on(layout, start, origin, chosen_rules())
}

pub fn first() -> Attempt {
    dealt(Level::Beginner.setup(), records().setting(&DEAL))
}

/// The deal of this game or, if it was not dealt, the one last chosen.
pub fn current_deal(attempt: &Attempt) -> Deal {
    if let Origin::Dealt(deal) = attempt.origin { deal } else { records().setting(&DEAL) }
}

/// A finished game's layout, and a safe cell to start it from: the one that this game was given or took, if it can be.
pub fn finished_board(attempt: &Attempt) -> Option<(Layout, Cell)> {
    let layout = attempt.game.layout().filter(|_| attempt.game.status().is_over())?;
    let mut starts =
        [attempt.start(), attempt.game.first_opened()].into_iter().flatten().chain(0..layout.size().area());
    Some((layout.clone(), starts.find(|&cell| !layout.is_mine(cell))?))
}
