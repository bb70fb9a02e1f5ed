//! Where Minesweeper's results, games and drawings are stored.

use oraksil_minesweeper::files::Diagram;

use super::{attempt::Attempt, outcome::Outcome, v1};
use crate::{Games, Log, v1::Source};

pub const RESULTS: Log<Outcome> = Log::with_older("minesweeper", &[Source::PLAIN_LOG]);
pub const GAMES: Games<Attempt> = Games::with_results(Log::with_older("minesweeper-games", &[v1::GAME]), &RESULTS);
/// Half-played games that another screen offers as practice, through the link `#/minesweeper?practice=1`.
pub const OFFERED: Games<Attempt> = Games::new(Log::with_older("minesweeper-offered", &[v1::OFFERED]));
/// What has been on the analysis board.
pub const DRAWINGS: Games<Diagram> = Games::new(Log::with_older("minesweeper-drawings", &[v1::DRAWING]));
