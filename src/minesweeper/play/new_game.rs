//! Games that are ready to begin, under the player's options.

use oraksil_minesweeper::{Cell, Deal, Game, Layout, Level, Preset, Rules, Setup};
use oraksil_records::minesweeper::{Attempt, DEAL, DEAL_IS_NEW, Origin, rules};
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

/// The deal for the next game on this board: this game's, unless it was not dealt or another has been chosen since.
pub fn next_deal(attempt: &Attempt) -> Deal {
    match attempt.origin {
        Origin::Dealt(deal) if !records().setting(&DEAL_IS_NEW) => deal,
        _ => records().setting(&DEAL),
    }
}

/// Takes note of a deal that is chosen in the menu.
pub fn prefer(deal: Deal) {
    records().set_setting(&DEAL, deal);
    records().set_setting(&DEAL_IS_NEW, true);
}

/// Evil has a deal of its own, which says nothing of the player's choice.
pub fn is_evil(attempt: &Attempt) -> bool {
    matches!(attempt.origin, Origin::Dealt(deal) if Preset::of(attempt.game.setup(), deal) == Some(Preset::Evil))
}

/// A finished game's layout, and a safe cell to start it from: the one that this game was given or took, if it can be.
pub fn finished_board(attempt: &Attempt) -> Option<(Layout, Cell)> {
    let layout = attempt.game.layout().filter(|_| attempt.game.status().is_over())?;
    let mut starts =
        [attempt.start(), attempt.game.first_opened()].into_iter().flatten().chain(0..layout.size().area());
    Some((layout.clone(), starts.find(|&cell| !layout.is_mine(cell))?))
}
