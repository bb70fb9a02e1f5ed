//! Cells copied from a spreadsheet, or lines from a messenger, on their way into the grid.
//!
//! The text is split into cells once, and what each column holds is guessed. The person sees the guess and can
//! change it, and only then are the cells read.

use crate::{Grid, GridError, Label, Points, Roster, Typed, sheet::name_and_bracket};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PastedColumn {
    Name,
    Team,
    Average,
    Handicap,
    Game,
    Ignored,
}

impl PastedColumn {
    pub const ALL: [Self; 6] = [Self::Name, Self::Team, Self::Average, Self::Handicap, Self::Game, Self::Ignored];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastedRow {
    /// From 1, in the pasted text.
    pub line: usize,
    pub cells: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PasteError {
    #[error("more was pasted than an evening holds")]
    TooLarge,
    #[error("line {line}, {cell:?}: {error}")]
    Cell { line: usize, cell: String, error: GridError },
    #[error("the number in {written:?} may be a handicap, or part of the name")]
    NumberInName { written: String },
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Paste {
    /// The titles and headings above the bowlers, which are not entered.
    pub above: Vec<PastedRow>,
    pub rows: Vec<PastedRow>,
    pub columns: Vec<PastedColumn>,
    /// The person's answer about [`Self::number_in_name`].
    pub handicap_in_name: Option<bool>,
}

impl Paste {
    const MAX_LINES: usize = 2 * Grid::MAX_ROWS;
    const MAX_COLUMNS: usize = 2 * Grid::MAX_GAMES as usize;

    /// # Errors
    /// There are far more lines or columns than an evening has.
    pub fn guess(text: &str) -> Result<Self, PasteError> {
        let separator = ['\t', ';', ','].into_iter().find(|&separator| text.contains(separator));
        let lines = text.trim_end().lines().take(Self::MAX_LINES + 1).enumerate();
        let mut above: Vec<_> =
            lines.map(|(index, line)| PastedRow { line: index + 1, cells: split(line, separator) }).collect();
        if above.len() > Self::MAX_LINES || above.iter().any(|row| row.cells.len() > Self::MAX_COLUMNS) {
            return Err(PasteError::TooLarge);
        }
        let rows = above.split_off(first_bowler(&above));
        let columns = guess_columns(above.iter().rfind(|row| row.filled() > 0), &rows);
        Ok(Self { above, rows, columns, handicap_in_name: None })
    }

    /// The first name such as "김철수(10)", unless handicaps have a column. Clubs also tell namesakes apart in that way.
    pub fn number_in_name(&self) -> Option<&str> {
        let names = self.names().filter(|_| !self.columns.contains(&PastedColumn::Handicap))?;
        self.rows.iter().map(|row| row.cell(names)).find(|name| name_and_handicap(name).is_some())
    }

    fn names(&self) -> Option<usize> {
        self.columns.iter().position(|&column| column == PastedColumn::Name)
    }

    /// Whether it is scores alone, which need no explaining.
    pub fn is_plain(&self) -> bool {
        self.above.is_empty()
            && !self.rows.is_empty()
            && self.columns.iter().all(|&column| column == PastedColumn::Game)
    }

    /// Enters the games from number `first_game` on. Rows with a name go to that bowler, who is added if need be.
    /// Without names, the rows go down the grid from `first_row`. An empty cell, a dash or a zero changes nothing.
    ///
    /// # Errors
    /// Names the first cell that does not fit. The grid and the roster may then hold the rows before it.
    /// A number in a name is refused until [`Self::handicap_in_name`] says what it is.
    pub fn enter(
        &self,
        grid: &mut Grid,
        roster: &mut Roster,
        first_row: usize,
        first_game: u16,
    ) -> Result<(), PasteError> {
        let names = self.names();
        let has_handicaps_in_names = match self.number_in_name() {
            Some(name) => self.handicap_in_name.ok_or_else(|| PasteError::NumberInName { written: name.into() })?,
            None => false,
        };
        let mut next_games = rustc_hash::FxHashMap::default();
        for (index, row) in self.rows.iter().enumerate() {
            let refusal = |cell: &str, error| PasteError::Cell { line: row.line, cell: cell.into(), error };
            let cells = || self.columns.iter().zip(&row.cells).filter(|&(&column, _)| column != PastedColumn::Ignored);
            let Some((_, first)) = cells().find(|(_, cell)| !is_blank(cell)) else { continue };
            let written = names.map(|names| row.cell(names));
            let (name, handicap) = written.filter(|_| has_handicaps_in_names).and_then(name_and_handicap).unzip();
            let subject = match name.or(written) {
                Some("") => Err(GridError::NoSuchRow),
                Some(name) => {
                    name.parse().map_err(GridError::from).and_then(|name| grid.join(roster.find_or_add_typed(&name)))
                }
                None => grid
                    .evening()
                    .rows
                    .get(first_row + index)
                    .map(|row| row.subject.clone())
                    .ok_or(GridError::NoSuchRow),
            };
            let subject = subject.map_err(|error| refusal(first, error))?;
            if handicap.is_some() {
                grid.set_handicap(&subject, handicap);
            }
            // A bowler's second row goes on where their first ended, so that a list of one game a row fits too.
            let number = next_games.entry(subject.clone()).or_insert(first_game);
            for (at, &column) in self.columns.iter().enumerate() {
                let (cell, game) = (row.cell(at), *number);
                *number = number.saturating_add((column == PastedColumn::Game).into());
                let mut enter = || {
                    match column {
                        _ if is_blank(cell) => {}
                        PastedColumn::Team => grid.set_team(&subject, &cell.parse()?),
                        PastedColumn::Average => grid.set_average(&subject, Some(whole_part(cell).parse()?)),
                        PastedColumn::Handicap => grid.set_handicap(&subject, Some(cell.parse::<Points>()?)),
                        PastedColumn::Game => grid.set_score(&subject, game, cell.parse()?)?,
                        PastedColumn::Name | PastedColumn::Ignored => {}
                    }
                    Ok(())
                };
                enter().map_err(|error| refusal(cell, error))?;
            }
        }
        Ok(())
    }
}

impl PastedRow {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    /// Headings may number the games 1, 2, 3.
    fn has_scores(&self) -> bool {
        let numbers = self.cells.iter().filter_map(|cell| number(cell));
        numbers.zip(1..).any(|(number, place)| number != place)
    }
}

/// Without a separator, each number is a cell and the words between numbers stay together.
fn split(line: &str, separator: Option<char>) -> Vec<String> {
    if let Some(separator) = separator {
        return line.split(separator).map(|cell| cell.trim().trim_matches('"').to_owned()).collect();
    }
    let words: Vec<&str> = line.split_whitespace().collect();
    let is_word = |word: &str| number(word).is_none() && word != "-";
    words.chunk_by(|one, other| is_word(one) && is_word(other)).map(|words| words.join(" ")).collect()
}

fn name_and_handicap(cell: &str) -> Option<(&str, Points)> {
    let (name, inside) = name_and_bracket(cell)?;
    Some((name, inside.parse().ok()?))
}

fn whole_part(cell: &str) -> &str {
    cell.split(['.', ',']).next().unwrap_or(cell)
}

fn number(cell: &str) -> Option<i32> {
    whole_part(cell).parse().ok().filter(|_| cell.matches(['.', ',']).count() < 2)
}

fn is_blank(cell: &str) -> bool {
    matches!(cell, "" | "-" | "0")
}

/// The bowlers begin under the last row of headings that comes before any score, or else under the titles.
fn first_bowler(rows: &[PastedRow]) -> usize {
    let Some(scored) = rows.iter().position(PastedRow::has_scores) else { return 0 };
    let is_headings = |row: &PastedRow| {
        let over_numbers = rows[scored].cells.iter().enumerate().filter(|(_, cell)| number(cell).is_some());
        over_numbers.into_iter().any(|(column, _)| !is_blank(row.cell(column)))
    };
    rows[..scored].iter().rposition(is_headings).map_or(scored, |headings| headings + 1)
}

fn guess_columns(headings: Option<&PastedRow>, rows: &[PastedRow]) -> Vec<PastedColumn> {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let heading = |column| headings.and_then(|row| row.cell(column).parse::<Label>().ok()).unwrap_or_default();
    let is_text = |column| {
        let cells = || rows.iter().map(|row| row.cell(column)).filter(|cell| !is_blank(cell));
        let is_score =
            |cell: &str| number(cell).is_some() || matches!(cell.parse(), Ok(Typed::Total(_) | Typed::Blind(Some(_))));
        2 * cells().filter(|cell| is_score(cell)).count() < cells().count()
    };
    let first_text = (0..width).find(|&column| is_text(column));
    let mut columns: Vec<PastedColumn> = Vec::new();
    let mut games_are_over = false;
    for column in 0..width {
        let games: Vec<usize> = (0..column).filter(|&earlier| columns[earlier] == PastedColumn::Game).collect();
        let is_headed = |words: &[&str]| {
            words.iter().flat_map(|word| word.parse::<Label>()).any(|word| heading(column).key().contains(word.key()))
        };
        let adds_up = |row: &PastedRow| {
            let sum: i64 = games.iter().filter_map(|&game| number(row.cell(game))).map(i64::from).sum();
            sum == number(row.cell(column)).unwrap_or(0).into()
        };
        games_are_over |= !games.is_empty() && is_headed(&["total", "series", "합", "총"]);
        games_are_over |= games.len() > 1 && rows.iter().all(adds_up);
        columns.push(match is_text(column) {
            _ if is_headed(&["team", "팀"]) && !columns.contains(&PastedColumn::Team) => PastedColumn::Team,
            true if !columns.contains(&PastedColumn::Name) => PastedColumn::Name,
            true if games.is_empty() && !columns.contains(&PastedColumn::Team) && heading(column).is_empty() => {
                PastedColumn::Team
            }
            true => PastedColumn::Ignored,
            // Numbers before the names are ranks or lanes.
            false if first_text.is_some_and(|first| column < first) => PastedColumn::Ignored,
            false if is_headed(&["hcp", "hdcp", "handicap", "핸디"]) && !games_are_over => PastedColumn::Handicap,
            // An average after the games is the evening's own.
            false if is_headed(&["avg", "average", "에버", "평균"]) => {
                if games.is_empty() {
                    PastedColumn::Average
                } else {
                    PastedColumn::Ignored
                }
            }
            false if games_are_over => PastedColumn::Ignored,
            false => PastedColumn::Game,
        });
    }
    columns
}
