//! Finding the rows of a board among lines of text, and the cells in each row.

use oraksil_minesweeper::Size;
use oraksil_minesweeper::files::FileError;

use super::symbols;
use crate::lines::Line;

/// What may stand between or around cells. The last two turn a digit into an emoji.
const PUNCTUATION: [char; 12] = [',', ';', '\t', '|', '[', ']', '"', '\'', '`', '\u{200b}', '\u{fe0f}', '\u{20e3}'];

/// A way to split a line into cells.
#[derive(Clone, Copy)]
enum Spacing {
    /// Every cell has a symbol, and whatever lies between them is ignored.
    Loose,
    /// As from a spreadsheet: an empty field is a cell.
    Fields,
    /// Each cell takes so many characters, and a space is a cell.
    Fixed(usize),
}

impl Spacing {
    const WITH_GAPS: [Self; 3] = [Self::Fields, Self::Fixed(2), Self::Fixed(1)];

    /// `None` if the line is not spaced in this way.
    fn split(self, line: &Line) -> Option<Vec<char>> {
        let characters = line.untrimmed.chars();
        match self {
            Self::Loose => Some(loose(line.text).collect()),
            Self::Fields => {
                let field = |text| {
                    let mut symbols = loose(text);
                    Some(symbols.next().unwrap_or(' ')).filter(|_| symbols.next().is_none())
                };
                line.untrimmed.split([',', ';', '\t']).map(field).collect()
            }
            Self::Fixed(step) => {
                let is_spaced = characters.clone().zip(0..).all(|(it, at)| it == ' ' || at % step == 0);
                (is_spaced && !line.text.contains(PUNCTUATION)).then(|| characters.step_by(step).collect())
            }
        }
    }
}

fn loose(text: &str) -> impl Iterator<Item = char> + Clone {
    text.chars().filter(|symbol| !symbol.is_whitespace() && !PUNCTUATION.contains(symbol))
}

fn has_symbols(line: &Line) -> bool {
    loose(line.text).next().is_some()
}

/// Whether the line holds cells and nothing else.
pub fn is_row(line: &Line) -> bool {
    has_symbols(line) && loose(line.text).all(symbols::is_known)
}

/// The cells of the rows under a size line. As in JSMinesweeper, a symbol that means nothing else is a closed cell.
pub fn of_size<'a>(size: Size, lines: impl Iterator<Item = Line<'a>>) -> Result<Vec<char>, FileError> {
    let mut lines = lines.filter(has_symbols);
    let rows: Vec<Line> = lines.by_ref().take(size.height()).collect();
    if let Some(line) = rows.iter().find(|line| line.text.contains(symbols::is_unreadable)) {
        return Err(line.unreadable());
    }
    let (_, cells) = split(&rows, Some(size.width()))?;
    // A note may follow the board, but a further row means that the height is wrong.
    let found = rows.len() + lines.take_while(|line| is_row(line) && loose(line.text).count() == size.width()).count();
    if found == size.height() { Ok(cells) } else { Err(FileError::RowCount { expected: size.height(), found }) }
}

/// The board in text that states no size: every line from the first row to the last.
pub fn find<'a>(lines: impl Iterator<Item = Line<'a>>) -> Result<(Size, Vec<char>), FileError> {
    // A row with a slip in it must not pass for a title, which would leave a smaller board.
    let is_nearly_a_row = |line: &Line| {
        let known = loose(line.text).filter(|&symbol| symbols::is_known(symbol)).count();
        known >= 3 && known + 1 == loose(line.text).count()
    };
    let lines = lines.filter(has_symbols).skip_while(|line| !is_row(line) && !is_nearly_a_row(line));
    let mut rows: Vec<Line> = lines.take(4 * Size::MAX_SIDE).collect();
    rows.truncate(rows.iter().rposition(|line| is_row(line) || is_nearly_a_row(line)).map_or(0, |last| last + 1));
    let has_a_number = rows.iter().any(|line| is_row(line) && line.text.contains(|symbol| matches!(symbol, '0'..='8')));
    if !has_a_number || rows.len() < 2 || 2 * rows.iter().filter(|line| is_row(line)).count() < rows.len() {
        return Err(FileError::Foreign);
    }
    if let Some(line) = rows.iter().find(|line| !is_row(line)) {
        return Err(line.unreadable());
    }
    let (width, cells) = split(&rows, None)?;
    Ok((Size::new(width, rows.len())?, cells))
}

/// The width and the cells of some rows, in the first spacing that makes them equally long.
fn split(rows: &[Line], width: Option<usize>) -> Result<(usize, Vec<char>), FileError> {
    if rows.iter().any(|line| line.untrimmed.len() > 16 * Size::MAX_SIDE) {
        return Err(oraksil_minesweeper::InvalidSize.into());
    }
    let all = |spacing: Spacing| rows.iter().map(|line| spacing.split(line)).collect::<Option<Vec<_>>>();
    let loosely = all(Spacing::Loose).unwrap_or_default();
    let expected = width.or(loosely.first().map(Vec::len)).unwrap_or_default();
    let with_gaps = Spacing::WITH_GAPS.into_iter().filter_map(all).find_map(|rows| padded(rows, width));
    match (rows.iter().zip(&loosely).find(|(_, cells)| cells.len() != expected), with_gaps) {
        (None, Some(rows)) if rows.iter().all(|row| has_blanks_between_numbers(row)) => {
            Ok((rows[0].len(), rows.concat()))
        }
        (None, _) => Ok((expected, loosely.concat())),
        (Some(_), Some(rows)) => Ok((rows[0].len(), rows.concat())),
        (Some((line, cells)), None) => Err(FileError::RowLength { line: line.number, expected, found: cells.len() }),
    }
}

/// Rows with gaps in them, made equally long. Editors drop the spaces at the end of a line, but only a row that ends
/// in a number can go on in blanks.
fn padded(mut rows: Vec<Vec<char>>, width: Option<usize>) -> Option<Vec<Vec<char>>> {
    let longest = rows.iter().map(Vec::len).max()?;
    let width = width.unwrap_or(longest);
    let has_gaps = rows.iter().any(|row| row.iter().rev().skip_while(|&&it| it == ' ').any(|&it| it == ' '));
    let is_whole = |row: &Vec<char>| row.len() == width || row.last().is_some_and(|it| matches!(it, '1'..='8' | ' '));
    (has_gaps && longest <= width && rows.iter().all(is_whole)).then(|| {
        rows.iter_mut().for_each(|row| row.resize(width, ' '));
        rows
    })
}

/// Whether a row has gaps inside it, and only between numbers. Those are blanks, even if every row has as many.
fn has_blanks_between_numbers(row: &[char]) -> bool {
    let row: String = row.iter().collect();
    let parts: Vec<&str> = row.split_whitespace().collect();
    let is_number = |symbol: char| matches!(symbol, '1'..='8');
    parts.len() > 1 && parts.windows(2).all(|pair| pair[0].ends_with(is_number) && pair[1].starts_with(is_number))
}
