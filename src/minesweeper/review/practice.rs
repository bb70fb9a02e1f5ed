//! The way from a review to the Minesweeper screen.

use oraksil_minesweeper::Game;
use oraksil_records::minesweeper::{self, Attempt, OFFERED, Origin};
use oraksil_web::{records, shell::route};

/// Hands a game to the Minesweeper screen, to be played on as practice under the player's own options.
pub fn practise(game: &Game, origin: Origin) {
    let mut game = game.undo_loss().unwrap_or_else(|| game.clone());
    game.let_go();
    game.set_rules(minesweeper::rules(&records()));
    records().save(&OFFERED, &mut records().begin(Attempt::new(game, origin)));
    route::go("#/minesweeper?practice=1");
}
