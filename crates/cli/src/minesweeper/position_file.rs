//! The position in a screenshot, a text or an unfinished game, for `read` and `analyze`.

use std::{io::Cursor, path::Path};

use image::ImageReader;
use oraksil_minesweeper::{
    Layout,
    files::{Contents, Diagram, FileError, MAX_FILE_BYTES},
    reading::{Face, PictureError, Reading, Source, check_picture_size},
};
use oraksil_minesweeper_coach::numbers_fit;
use oraksil_minesweeper_picture::Pixels;
use oraksil_text::{
    Say,
    minesweeper::{analysis::use_review, reading as text},
};

use crate::{
    console::{self, Outcome, Stop},
    language::lang,
};

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, value_enum, help = text::ambiguous_help(lang()))]
    ambiguous: Option<Meaning>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Meaning {
    Open,
    Closed,
}

pub enum Found {
    Position(Reading),
    /// The mines of a board on which nothing is open.
    Board(Layout),
}

/// Reads a file, and warns of whatever in it is in doubt.
pub fn load(file: &Path, options: &Options) -> Outcome<Found> {
    let (name, bytes) = (file.to_string_lossy(), console::read_file(file, MAX_FILE_BYTES)?);
    let refuse = |why: String| Stop::Refused(format!("{name}: {why}"));
    let mut reading = match image::guess_format(&bytes).ok().filter(|format| format.reading_enabled()) {
        Some(_) if bytes.len() > MAX_FILE_BYTES => return Err(refuse(FileError::TooLarge.say(lang()))),
        Some(format) => read_picture(&bytes, format).map_err(|error| refuse(error.say(lang())))?,
        None => match oraksil_minesweeper_formats::read(&name, &bytes).map_err(|error| refuse(error.say(lang())))? {
            Contents::Reading(reading) => reading,
            Contents::Position(diagram) => Reading::from(&diagram),
            Contents::Board(layout) => return Ok(Found::Board(layout)),
            Contents::Game(recording) => match recording.replay.final_game() {
                game if game.status().is_over() => return Err(Stop::Refused(use_review(lang()).into())),
                game => Reading::from(&Diagram::of(&game)),
            },
        },
    };
    let places = text::places(reading.size, &reading.doubtful);
    match (reading.source, options.ambiguous) {
        (Source::Picture(_), _) if !numbers_fit(reading.size, reading.clues()) => {
            return Err(refuse(text::contradiction_at(lang(), &places)));
        }
        (Source::Picture(_), _) if !reading.doubtful.is_empty() => console::warn(&text::check_cells(lang(), &places)),
        (Source::Text { ambiguous: Some(_) }, Some(meaning)) => {
            let face = if matches!(meaning, Meaning::Open) { Face::BLANK } else { Face::Closed };
            reading.correct(reading.doubtful[0], face, true);
        }
        (Source::Text { ambiguous: Some(symbol) }, None) => {
            let is_open = reading.faces[reading.doubtful[0]] == Face::BLANK;
            let option = if is_open { "--ambiguous closed" } else { "--ambiguous open" };
            console::warn(&format!("{} {}", text::taken_as(lang(), symbol, is_open), text::if_not(lang(), option)));
        }
        _ => {}
    }
    Ok(Found::Position(reading))
}

fn read_picture(bytes: &[u8], format: image::ImageFormat) -> Result<Reading, PictureError> {
    let reader = || ImageReader::with_format(Cursor::new(bytes), format);
    let (width, height) = reader().into_dimensions().or(Err(PictureError::Undecodable))?;
    check_picture_size(width, height)?;
    let picture = reader().decode().or(Err(PictureError::Undecodable))?.into_rgba8();
    oraksil_minesweeper_picture::read(Pixels::from_rgba(picture.width(), picture.height(), &picture)?)
}
