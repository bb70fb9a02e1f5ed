//! Lines in and lines out, on a terminal or a pipe.

use std::{
    fmt::Display,
    fs::File,
    io::{self, BufRead, ErrorKind, IsTerminal, Read, Write},
    path::Path,
};

use anstream::AutoStream;
use oraksil_text::{Say, terminal as text};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::language::lang;

/// Room for the largest position as a JSON line, with its probabilities.
const MAX_LINE_BYTES: usize = 4_000_000;

/// Why a command ends early.
pub enum Stop {
    /// Input ended, or the reader of our output left.
    Quiet,
    /// A message for standard error, and exit status 1.
    Refused(String),
}

pub type Outcome<T = ()> = Result<T, Stop>;

impl<E: Say> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::Refused(error.say(lang()))
    }
}

fn stop_for(error: io::Error) -> Stop {
    if error.kind() == ErrorKind::BrokenPipe { Stop::Quiet } else { Stop::Refused(error.to_string()) }
}

pub struct Console {
    /// Whether `--json` was given.
    pub json: bool,
    /// Drops `anstyle` colours unless this is a terminal without `NO_COLOR`.
    output: AutoStream<io::Stdout>,
}

impl Console {
    pub fn new(json: bool) -> Self {
        Self { json, output: AutoStream::auto(io::stdout()) }
    }

    pub fn say(&mut self, line: impl Display) -> Outcome {
        self.output.write_all(format!("{line}\n").as_bytes()).map_err(stop_for)
    }

    /// Prints one JSON object on a line, at once.
    pub fn say_json(&mut self, value: &impl Serialize) -> Outcome {
        let mut line = serde_json::to_vec(value).map_err(|error| stop_for(error.into()))?;
        line.push(b'\n');
        io::stdout().write_all(&line).map_err(stop_for)
    }

    /// The next line of input, trimmed. The end of input is [`Stop::Quiet`].
    pub fn read_line(&mut self) -> Outcome<String> {
        let mut line = Vec::new();
        match io::stdin().lock().take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line).map_err(stop_for)? {
            0 => Err(Stop::Quiet),
            MAX_LINE_BYTES => Err(Stop::Refused(text::line_too_long(lang(), MAX_LINE_BYTES / 1_000_000))),
            _ => Ok(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_owned()),
        }
    }

    /// Prompts until `parse` accepts a line. Each refusal is printed as it words it.
    pub fn ask<T>(&mut self, prompt: &str, mut parse: impl FnMut(&str) -> Result<T, String>) -> Outcome<T> {
        loop {
            write!(self.output, "{prompt} ").and_then(|()| self.output.flush()).map_err(stop_for)?;
            let line = self.read_line();
            // Only a terminal echoes the Enter key.
            if line.is_err() || !io::stdin().is_terminal() {
                self.say("")?;
            }
            match parse(&line?) {
                Ok(value) => return Ok(value),
                Err(reason) => self.say(plain(&reason))?,
            }
        }
    }
}

/// Prints a line on standard error.
pub fn warn(message: &str) {
    // There is nowhere left to report a failure of standard error itself.
    let _ = writeln!(io::stderr(), "{}", plain(message));
}

/// Users' text, without the control characters that a terminal would obey.
pub fn plain(text: &str) -> String {
    text.replace(|character: char| character.is_control() && character != '\n', "\u{fffd}")
}

/// `text` and then spaces, to fill `columns` of a terminal. A Korean letter takes two.
pub fn padded(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(text.width())))
}

/// A file's bytes, up to one past `limit`: enough for its reader to see that it is too large.
pub fn read_file(path: &Path, limit: usize) -> Outcome<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| Stop::Refused(text::cannot_read(lang(), &path.display(), &error)))?;
    Ok(bytes)
}

/// Writes a file whole or not at all, and never over an existing one.
pub fn write_new_file(path: &Path, bytes: &[u8]) -> Outcome {
    staged(path, bytes)
        .and_then(|file| Ok(file.persist_noclobber(path)?))
        .map(drop)
        .map_err(|error| Stop::Refused(text::cannot_write(lang(), &path.display(), &error)))
}

/// `bytes` on disk beside `path`, ready to be renamed into place.
fn staged(path: &Path, bytes: &[u8]) -> io::Result<tempfile::NamedTempFile> {
    let mut file = tempfile::NamedTempFile::new_in(std::path::absolute(path)?.parent().unwrap_or(path))?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}
