//! What a player types during a game.

use oraksil_minesweeper::{Action, Cell, Preset, Size};
use oraksil_text::{common, minesweeper::terminal as text};

use super::options::two_numbers;
use crate::language::lang;

pub enum Command {
    Act(Action, Cell),
    Hint,
    Odds,
    NewGame(Option<Preset>),
    Help,
    Quit,
}

impl Command {
    /// Each letter is also understood as a Korean keyboard layout types it.
    pub fn parse(line: &str, size: Size) -> Result<Self, String> {
        let line = line.to_lowercase();
        let (word, rest) = line.split_at(line.find(|c: char| !c.is_alphabetic() && c != '?').unwrap_or(line.len()));
        let act = |action| {
            let place = two_numbers(rest, &[',']).ok_or(text::needs_a_cell(lang(), word))?;
            Ok(Self::Act(action, cell_at(size, place)?))
        };
        let command = match (word, rest.trim()) {
            ("o" | "open" | "ㅐ", _) => act(Action::Open),
            ("f" | "flag" | "ㄹ", _) => act(Action::Flag),
            ("c" | "chord" | "ㅊ", _) => act(Action::Chord),
            ("?" | "hint" | "힌트", "") => Ok(Self::Hint),
            ("p" | "odds" | "ㅔ", "") => Ok(Self::Odds),
            ("n" | "new" | "ㅜ", "") => Ok(Self::NewGame(None)),
            ("n" | "new" | "ㅜ", level) => {
                Preset::named(level).map(|level| Self::NewGame(Some(level))).ok_or(text::unknown_level(lang()).into())
            }
            ("h" | "help" | "ㅗ", "") => Ok(Self::Help),
            ("x" | "q" | "quit" | "exit" | "ㅌ" | "ㅂ", "") => Ok(Self::Quit),
            _ => Err(text::unknown_command(lang()).into()),
        };
        command.map_err(|reason: String| format!("{} {reason}", common::invalid_input(lang())))
    }
}

pub fn cell_at(size: Size, (row, column): (usize, usize)) -> Result<Cell, String> {
    size.cell(row, column).ok_or_else(|| text::off_the_board(lang(), size.height() - 1, size.width() - 1))
}
