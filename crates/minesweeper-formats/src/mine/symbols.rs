//! What the symbols of a board mean. Some mean a closed cell to one program and an open blank to another.

use oraksil_minesweeper::advice::OddsError;
use oraksil_minesweeper::files::FileError;
use oraksil_minesweeper::reading::{Face, Reading, Source, known_total, unflooded};
use oraksil_minesweeper::{Position, Size};
use oraksil_minesweeper_coach::{numbers_fit, odds};

const CLOSED: &str = "Hh#Xx?MmUuCc■█▓▒🟦🟩";
const FLAGS: &str = "Ff*!Pp⚑🚩💣";
const EITHER: &str = " ._-·o□░⬜⬛";

pub fn is_known(symbol: char) -> bool {
    matches!(symbol, '0'..='8') || [CLOSED, FLAGS, EITHER].iter().any(|symbols| symbols.contains(symbol))
}

/// Whether a symbol may have been an open cell: a letter of JSMinesweeper's compressed links, another script's digit,
/// or a byte that is not text.
pub fn is_unreadable(symbol: char) -> bool {
    let is_not_text = symbol == char::REPLACEMENT_CHARACTER || (symbol.is_control() && symbol != '\t');
    matches!(symbol, 'I' | 'O') || is_not_text || (symbol.is_numeric() && !is_known(symbol))
}

/// Reads the symbols in the way that is possible. Where two ways are, the cells that differ are doubtful.
pub fn interpret(size: Size, symbols: &[char], mines: Option<usize>) -> Result<Reading, FileError> {
    let faces = |blank: Option<char>| -> Vec<Face> { symbols.iter().map(|&symbol| face(symbol, blank)).collect() };
    let position = |faces: &[Face]| Position::new(size, mines.unwrap_or(0), faces.iter().map(|it| it.clue()).collect());
    let mines = known_total(&position(&faces(None))?).and(mines);
    let fits = |faces: &[Face]| match position(faces) {
        Ok(position) if mines.is_some() => !matches!(odds(&position), Err(OddsError::Impossible)),
        Ok(position) => numbers_fit(size, position.clues().to_vec()),
        Err(_) => false,
    };

    // Text that writes its blanks as 0 has no other symbol for them.
    let could_be_blank = |&symbol: &char| {
        let faces = faces(Some(symbol));
        unflooded(size, &faces).next().is_none() && fits(&faces)
    };
    let count = |symbol: &char| symbols.iter().filter(|&other| other == symbol).count();
    let used = EITHER.chars().filter(|symbol| symbols.contains(symbol) && !symbols.contains(&'0'));
    // Any blank could also be a closed cell that is safe, so a symbol that can be blank is never beyond doubt.
    let ambiguous = used.filter(could_be_blank).max_by_key(count);
    // Nobody needs two symbols for a closed cell, so where there is another, this one is the likelier to be blank.
    let has_another = symbols.iter().any(|&symbol| face(symbol, ambiguous) == Face::Closed);
    let blank = ambiguous.filter(|_| has_another);
    Ok(Reading {
        size,
        faces: faces(blank),
        mines,
        looks: symbols.iter().map(|&symbol| symbol.into()).collect(),
        doubtful: (0..symbols.len()).filter(|&cell| Some(symbols[cell]) == ambiguous).collect(),
        source: Source::Text { ambiguous },
    })
}

fn face(symbol: char, blank: Option<char>) -> Face {
    match symbol {
        '0'..='8' => Face::Open(symbol as u8 - b'0'),
        _ if Some(symbol) == blank => Face::BLANK,
        _ if FLAGS.contains(symbol) => Face::Flag,
        _ => Face::Closed,
    }
}
