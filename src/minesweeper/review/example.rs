//! A game to review, for a player who has none yet.

use oraksil_minesweeper::files::{Mode, Recording};
use oraksil_minesweeper::{Action, Cell, Game, Layout, Level, Rules};

const MINES: [Cell; 10] = [0, 10, 18, 20, 23, 25, 34, 45, 54, 68];
/// Each with its time in milliseconds. The last opens a mine that a 1-2-1 gives away.
const CLICKS: [(Action, Cell, u32); 10] = {
    use Action::{Flag, Open};
    [
        (Open, 40, 0),
        (Flag, 34, 1900),
        (Open, 35, 2800),
        (Flag, 45, 4600),
        (Open, 27, 5700),
        (Open, 36, 6300),
        (Flag, 54, 7500),
        (Flag, 68, 9100),
        (Open, 77, 9900),
        (Open, 20, 15_400),
    ]
};

pub fn recording() -> Option<Recording> {
    let mut game = Game::on(Layout::new(Level::Beginner.setup().size(), MINES).ok()?, Rules::default());
    for (action, cell, time_ms) in CLICKS {
        game.act(action, cell, time_ms).ok()?;
    }
    Some(Recording { replay: game.replay()?, mode: Mode::STANDARD, player: String::new(), started_at: None })
}
