//! Games that are ready to begin, under the player's options.

use oraksil_minesweeper::{Cell, Deal, Game, Layout, Level, Rules, Setup};
use oraksil_records::minesweeper::{DEAL, Origin, Sitting, rules};
use oraksil_web::records;

fn chosen_rules() -> Rules {
    rules(&records())
}

pub fn dealt(setup: Setup, deal: Deal) -> Sitting {
    Sitting::new(Game::new(setup, chosen_rules()), Origin::Dealt(deal))
}

pub fn known(layout: Layout, start: Option<Cell>, origin: Origin) -> Sitting {
    Sitting::on(layout, start, origin, chosen_rules())
}

pub fn first() -> Sitting {
    dealt(Level::Beginner.setup(), records().setting(&DEAL))
}

/// The deal of this game or, if it was not dealt, the one last chosen.
pub fn current_deal(sitting: &Sitting) -> Deal {
    if let Origin::Dealt(deal) = sitting.origin { deal } else { records().setting(&DEAL) }
}

/// A finished game's layout, and a safe cell to start it from: the one that this game was given or took, if it can be.
pub fn finished_board(sitting: &Sitting) -> Option<(Layout, Cell)> {
    let layout = sitting.game.layout().filter(|_| sitting.game.status().is_over())?;
    let mut starts =
        [sitting.start(), sitting.game.first_opened()].into_iter().flatten().chain(0..layout.size().area());
    Some((layout.clone(), starts.find(|&cell| !layout.is_mine(cell))?))
}
