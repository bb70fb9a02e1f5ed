//! A position as text: JSMinesweeper's `.mine`, and the rows of symbols that people and other solvers write.
//!
//! ```
//! use oraksil_minesweeper_formats::mine;
//!
//! let reading = mine::read(b"Stuck here:\n. 1 F\n. 1 #\n")?;
//! assert_eq!((reading.rows(), reading.mines), (vec!["01F".into(), "01.".into()], None));
//! assert_eq!(mine::write(&reading.diagram(1)?), "3x2x1\n01F\n01H\n");
//! # Ok::<(), oraksil_minesweeper::files::FileError>(())
//! ```

mod rows;
mod symbols;

use oraksil_minesweeper::Size;
use oraksil_minesweeper::files::{Diagram, FileError};
use oraksil_minesweeper::reading::Reading;

use crate::lines::{self, Line};

/// A width, a height and perhaps a mine total.
type Heading = (usize, usize, Option<usize>);

/// # Errors
/// The text holds no rows of cells, or they do not fit each other or the size that it states.
pub fn read(bytes: &[u8]) -> Result<Reading, FileError> {
    let text = lines::decode(bytes);
    let (size, cells, mines) = match find_heading(&text) {
        Some((number, (width, height, mines))) => {
            let size = Size::new(width, height)?;
            (size, rows::of_size(size, lines::with_blank(&text).skip(number))?, mines)
        }
        None => rows::find(lines::with_blank(&text)).map(|(size, cells)| (size, cells, None))?,
    };
    symbols::interpret(size, &cells, mines.or_else(|| lines::of(&text).find_map(stated_total)))
}

pub fn write(diagram: &Diagram) -> String {
    let (size, rows) = (diagram.position.size(), Reading::from(diagram).rows().join("\n").replace('.', "H"));
    format!("{}x{}x{}\n{rows}\n", size.width(), size.height(), diagram.position.mine_count())
}

/// The size line and its number. It stands above the rows, or else is a row with `x` for its closed cells.
fn find_heading(text: &str) -> Option<(usize, Heading)> {
    let (line, found) = lines::of(text).find_map(|line| Some((line, heading(line.text)?)))?;
    let width = line.text.chars().count();
    let as_wide =
        |other: Line| other.number != line.number && rows::is_row(&other) && other.text.chars().count() == width;
    let is_row = rows::is_row(&line) && lines::of(text).any(as_wide);
    let fits_as_size = || {
        let size = Size::new(found.0, found.1);
        size.is_ok_and(|size| rows::of_size(size, lines::with_blank(text).skip(line.number)).is_ok())
    };
    (!is_row || fits_as_size()).then_some((line.number, found))
}

/// The width, height and mines of `30x16x99`, `30x16/99` or `30x16`.
fn heading(line: &str) -> Option<Heading> {
    let mut numbers = line.split(['x', 'X', '×', '/']).map(|number| number.trim().parse().ok());
    let (width, height) = (numbers.next()??, numbers.next()??);
    match (numbers.next(), numbers.next()) {
        (Some(mines), None) => Some((width, height, Some(mines?))),
        (None, _) => Some((width, height, None)),
        _ => None,
    }
}

/// The number of a line such as `Mines: 40`, `40 mines` or `지뢰 40개`. One such as `Mines left: 3` states no total.
fn stated_total(line: Line) -> Option<usize> {
    let words: String = line.text.chars().filter(|letter| letter.is_alphabetic()).collect();
    let is_total = ["mines", "totalmines", "지뢰", "지뢰개"].contains(&words.to_lowercase().as_str());
    line.text.trim_matches(|symbol: char| !symbol.is_ascii_digit()).parse().ok().filter(|_| is_total)
}
