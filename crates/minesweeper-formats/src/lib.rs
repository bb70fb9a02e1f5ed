//! Readers and writers of Minesweeper boards, positions and replays.
//!
//! A reader takes only the mines and the mouse events from a replay. Its time, result and measures come from playing
//! those through the engine, since headers can be wrong.
//!
//! ```
//! use oraksil_minesweeper::{files::Contents, measures::Summary};
//!
//! let file = "Width: 3\nHeight: 1\nBoard:\n00*\nEvents:\n0.00 lc (8 8)\n0.05 lr (8 8)\n";
//! let Ok(Contents::Game(game)) = oraksil_minesweeper_formats::read("game.rawvf", file.as_bytes()) else { panic!() };
//! assert!(Summary::of(&game.replay).won);
//! ```

mod archive;
pub mod avf;
mod bytes;
pub mod evf;
mod lines;
pub mod mbf;
pub mod mine;
pub mod rawvf;
mod recorder;
pub mod rmv;

use oraksil_minesweeper::files::{Contents, FileError, Format, MAX_FILE_BYTES, NoGame, Recording};

pub use archive::Archive;

/// Reads a file in any of the formats. One whose `name` has no extension, or a wrong one, is known by its bytes.
///
/// # Errors
/// Names why the file is refused.
pub fn read(name: &str, bytes: &[u8]) -> Result<Contents, FileError> {
    if bytes.is_empty() {
        return Err(FileError::Empty);
    }
    if bytes.len() > MAX_FILE_BYTES {
        return Err(FileError::TooLarge);
    }
    Format::of_name(name)
        .and_then(|format| read_as(format, bytes))
        .or_else(|error| read_as(format_of(bytes).ok_or(error)?, bytes))
}

/// Reads a file that should be a replay.
///
/// # Errors
/// Names why it gives no game.
pub fn read_game(name: &str, bytes: &[u8]) -> Result<Recording, NoGame> {
    match read(name, bytes)? {
        Contents::Game(recording) => Ok(recording),
        _ => Err(NoGame::NoMoves),
    }
}

fn read_as(format: Format, bytes: &[u8]) -> Result<Contents, FileError> {
    match format {
        Format::Avf => avf::read(bytes).map(Contents::Game),
        Format::Evf => evf::read(bytes).map(Contents::Game),
        Format::Rmv => rmv::read(bytes).map(Contents::Game),
        Format::Rawvf => rawvf::read(bytes).map(Contents::Game),
        Format::Mbf => mbf::read(bytes).map(Contents::Board),
        Format::Mine => mine::read(bytes).map(Contents::Position),
    }
}

fn format_of(bytes: &[u8]) -> Option<Format> {
    if bytes.starts_with(rmv::MAGIC) {
        return Some(Format::Rmv);
    }
    let marked = lines::of(&lines::decode(bytes)).find_map(|line| {
        rawvf::starts_board(line.text).then_some(Format::Rawvf).or(mine::heading(line.text).map(|_| Format::Mine))
    });
    // The rest have no signature, so only reading one whole can tell.
    marked
        .or_else(|| [Format::Mbf, Format::Avf, Format::Evf].into_iter().find(|&format| read_as(format, bytes).is_ok()))
}
