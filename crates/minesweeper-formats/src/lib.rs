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
pub mod position_link;
pub mod rawvf;
mod recorder;
pub mod rmv;
mod tatham;
mod zini;

use oraksil_minesweeper::files::{Contents, FileError, Format, MAX_FILE_BYTES, NoGame, Recording};
use oraksil_minesweeper::reading::Reading;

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
        .or_else(|error| read_unnamed(bytes).unwrap_or(Err(error)))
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
        Format::Mine => mine::read(bytes).and_then(settled),
    }
}

/// A reading that leaves nothing to ask is simply a position.
fn settled(reading: Reading) -> Result<Contents, FileError> {
    Ok(match reading.mines.filter(|_| reading.doubtful.is_empty()) {
        Some(mines) => Contents::Position(reading.diagram(mines)?),
        None => Contents::Reading(reading),
    })
}

/// `None` if the bytes look like nothing that is read.
fn read_unnamed(bytes: &[u8]) -> Option<Result<Contents, FileError>> {
    if bytes.starts_with(rmv::MAGIC) {
        return Some(read_as(Format::Rmv, bytes));
    }
    let text = lines::decode(bytes);
    if lines::of(&text).any(|line| rawvf::is_heading(line.text)) && text.to_ascii_lowercase().contains("width") {
        return Some(read_as(Format::Rawvf, bytes));
    }
    let code = |word| {
        let link = || position_link::read(word).map(|reading| reading.and_then(settled));
        tatham::read(word).or_else(|| Some(zini::read(word)?.map(Contents::Board))).or_else(link)
    };
    // These have no signature, so only reading one whole can tell.
    let binary = || [Format::Mbf, Format::Avf, Format::Evf].into_iter().find_map(|it| read_as(it, bytes).ok());
    let position = || Some(read_as(Format::Mine, bytes)).filter(|read| *read != Err(FileError::Foreign));
    text.split_whitespace().find_map(code).or_else(|| binary().map(Ok)).or_else(position)
}
