//! JSMinesweeper's `.mine`: a position as the player sees it.
//!
//! ```
//! use oraksil_minesweeper_formats::mine;
//!
//! let diagram = mine::read(b"3x2x1\n01F\n01H\n")?;
//! assert_eq!((diagram.position.clue(1), &diagram.flags[..]), (Some(1), &[2][..]));
//! assert_eq!(mine::write(&diagram), "3x2x1\n01F\n01H\n");
//! # Ok::<(), oraksil_minesweeper::files::FileError>(())
//! ```

use oraksil_minesweeper::files::{Diagram, FileError};
use oraksil_minesweeper::{Position, Size};

use crate::lines::{self, Line};

/// # Errors
/// The `WIDTHxHEIGHTxMINES` line is missing, or the rows do not fit it.
pub fn read(bytes: &[u8]) -> Result<Diagram, FileError> {
    let text = lines::decode(bytes);
    let mut lines = lines::of(&text);
    let [width, height, mines] = lines.find_map(|line| heading(line.text)).ok_or(FileError::MissingSize)?;
    let size = Size::new(width, height)?;

    let mut rows = 0;
    let (mut clues, mut flags) = (Vec::with_capacity(size.area()), Vec::new());
    for line in lines.by_ref().take(height) {
        rows += 1;
        for symbol in line.row(width)? {
            if symbol.eq_ignore_ascii_case(&'F') {
                flags.push(clues.len());
            }
            clues.push(clue(symbol, line)?);
        }
    }
    // A note may follow the board, but a further row means that the height is wrong.
    rows += lines.take_while(|line| line.row(width).is_ok()).count();
    if rows != height {
        return Err(FileError::RowCount { expected: height, found: rows });
    }
    Ok(Diagram { position: Position::new(size, mines, clues)?, flags })
}

pub fn write(Diagram { position, flags }: &Diagram) -> String {
    let size = position.size();
    let mut symbols: Vec<char> =
        position.clues().iter().map(|clue| clue.map_or('H', |count| char::from(b'0' + count))).collect();
    for &flag in flags {
        if let Some(symbol @ 'H') = symbols.get_mut(flag) {
            *symbol = 'F';
        }
    }
    let mut text = format!("{}x{}x{}\n", size.width(), size.height(), position.mine_count());
    text.extend(symbols.chunks(size.width()).flat_map(|row| row.iter().chain(&['\n'])));
    text
}

pub(crate) fn heading(line: &str) -> Option<[usize; 3]> {
    let mut numbers = line.split(['x', 'X', '×']).map(|number| number.trim().parse().ok());
    let heading = [numbers.next()??, numbers.next()??, numbers.next()??];
    numbers.next().is_none().then_some(heading)
}

fn clue(symbol: char, line: Line) -> Result<Option<u8>, FileError> {
    match symbol {
        '0'..='8' => Ok(Some(symbol as u8 - b'0')),
        // `I` and `O` belong to JSMinesweeper's compressed links, and would be misread as closed cells.
        '9' | 'I' | 'O' => Err(line.unreadable()),
        // Another script's digit, or a byte that is not text, may have been an open cell.
        _ if symbol.is_numeric() || symbol.is_control() || symbol == char::REPLACEMENT_CHARACTER => {
            Err(line.unreadable())
        }
        _ => Ok(None),
    }
}
