//! The column of each thing in a table.

use oraksil_bowling::{FRAMES, Label, sheet::SheetError};

use crate::{
    balls::MOST_FOR_A_FRAME,
    cell,
    date::{self, Written},
    field::{FIELDS, Field},
    header::{Header, has_scores},
    heading::{Detail, Heading},
    table::Row,
};

const STANDINGS: [&str; 10] = ["won", "lost", "wins", "losses", "w", "l", "win %", "승", "패", "승률"];
const PINS: [&str; 3] = ["pins", "pinfall", "기록"];

/// A column for each ball of each frame.
pub type BallColumns = [[Option<usize>; 3]; FRAMES];

/// Where the balls of a game are.
pub enum BallSource {
    /// A column for each ball of each frame.
    Balls(Box<BallColumns>),
    /// A column for each frame.
    Frames([usize; FRAMES]),
    /// Columns numbered through the game.
    Rolls(Vec<usize>),
}

/// One of several games side by side, which its heading tells from the others by a number or by a bowler.
pub struct GameColumn {
    pub column: usize,
    pub number: Option<u16>,
    pub bowler: Option<Label>,
}

pub struct Layout {
    header_row: usize,
    pub width: usize,
    fields: [Option<usize>; FIELDS.len()],
    pub kinds: Vec<usize>,
    pub balls: Option<BallSource>,
    /// Bonus balls that are not among the tenth frame's own columns.
    pub fills: Vec<usize>,
    pub pins: BallColumns,
    pub splits: BallColumns,
    pub bowlers: BallColumns,
    pub frame_scores: [Option<usize>; FRAMES],
    pub games: Vec<GameColumn>,
    pub has_korean_dates: bool,
    /// The columns that are not read, with their headings.
    pub unread: Vec<(usize, String)>,
}

impl Layout {
    /// `below` are the rows under the header. They show what a column holds where the heading leaves that open.
    pub fn new(header: &Header, below: &[Row]) -> Result<Self, SheetError> {
        let mut layout = Self {
            header_row: header.row,
            width: header.columns.len(),
            fields: [None; FIELDS.len()],
            kinds: Vec::new(),
            balls: None,
            fills: Vec::new(),
            pins: BallColumns::default(),
            splits: BallColumns::default(),
            bowlers: BallColumns::default(),
            frame_scores: [None; FRAMES],
            games: Vec::new(),
            has_korean_dates: header.columns.iter().any(|(text, heading)| heading.is_some() && !text.is_ascii()),
            unread: Vec::new(),
        };
        layout.place_columns(header)?;
        layout.balls = ball_source(header)?;
        if layout.balls.is_none() && layout.column(Field::Frame).is_some() {
            return Err(SheetError::RowPerFrame);
        }
        if let Some(first) = below.first().filter(|_| header.columns[0] == Default::default()) {
            layout.guess_first_column(first.get(0));
        }
        if let Some(first) = below.iter().find(|row| has_scores(row)) {
            layout.find_score_beside_total(header, first);
        }
        let is_read = |column, heading| match heading {
            None => false,
            Some(Heading::Field(..)) => layout.fields.contains(&Some(column)),
            Some(Heading::Fill(_) | Heading::Ball { .. } | Heading::Frame(_)) => layout.balls.is_some(),
            Some(Heading::Game(_)) => layout.balls.is_none(),
            Some(_) => true,
        };
        let unread = header
            .columns
            .iter()
            .enumerate()
            .filter(|(column, (text, heading))| !text.is_empty() && !is_read(*column, *heading));
        layout.unread = unread.map(|(column, (text, _))| (column, cell::quote(text))).collect();
        Ok(layout)
    }

    pub fn column(&self, field: Field) -> Option<usize> {
        self.fields[field as usize]
    }

    /// The columns that hold balls, from the first frame to the last.
    pub fn ball_columns(&self) -> Vec<usize> {
        let own: Vec<_> = match &self.balls {
            Some(BallSource::Balls(columns)) => columns.iter().flatten().flatten().copied().collect(),
            Some(BallSource::Frames(columns)) => columns.into(),
            Some(BallSource::Rolls(columns)) => columns.clone(),
            None => return Vec::new(),
        };
        [own, self.fills.clone()].concat()
    }

    pub fn names_bowlers(&self) -> bool {
        let fields = [Field::Bowler, Field::GivenName, Field::FamilyName, Field::BoardName];
        fields.iter().any(|&field| self.column(field).is_some()) || self.bowlers[0][0].is_some()
    }

    pub fn has_dates(&self) -> bool {
        [Field::Date, Field::Day].iter().any(|&field| self.column(field).is_some())
    }

    /// Whether a row has one number for its score, and no balls.
    pub fn has_totals_only(&self) -> bool {
        self.balls.is_none() && self.games.is_empty() && self.column(Field::Marks).is_none()
    }

    pub fn has_standings(&self) -> bool {
        self.unread.iter().any(|(_, heading)| STANDINGS.contains(&cell::fold(heading).as_str()))
    }

    /// Refuses a table whose total adds up columns headed by dates or weeks, since those may be games, series or means.
    pub fn check_periods(&self) -> Result<(), SheetError> {
        let mut periods = self.unread.iter().map(|(_, heading)| heading).filter(|heading| date::is_period(heading));
        match periods.nth(1).filter(|_| self.has_totals_only() && self.column(Field::Score).is_none()) {
            Some(heading) => Err(SheetError::ColumnPerPeriod { row: self.header_row, heading: heading.clone() }),
            None => Ok(()),
        }
    }

    /// "Pins" or "Game" may be the score, and "Total" then adds the handicap or the games before.
    fn find_score_beside_total(&mut self, header: &Header, first: &Row) {
        let number = |column: Option<usize>| cell::whole_number(first.get(column));
        let (total, handicap) = (self.column(Field::Total), number(self.column(Field::Handicap)));
        let is_score = |&(column, heading): &(usize, Heading)| {
            let Some(score) = number(Some(column)).filter(|score| (MOST_FOR_A_FRAME + 1..=300).contains(score)) else {
                return false;
            };
            match heading {
                Heading::Field(Field::Game, _) => handicap.and_then(|extra| extra.checked_add(score)) == number(total),
                _ => Some(column) != total && PINS.contains(&cell::fold(&header.columns[column].0).as_str()),
            }
        };
        if self.has_totals_only()
            && self.column(Field::Score).is_none()
            && number(total).is_some()
            && let Some((column, _)) = header.headings().find(is_score)
        {
            self.fields[Field::Game as usize].take_if(|game| *game == column);
            self.fields[Field::Score as usize] = Some(column);
        }
    }

    fn place_columns(&mut self, header: &Header) -> Result<(), SheetError> {
        let (mut ranks, mut fills) = ([usize::MAX; FIELDS.len()], Vec::new());
        for (column, heading) in header.headings() {
            // A second "Total" or "Handicap" is usual. A second name or game is another table, which would be lost.
            let may_repeat = matches!(heading, Heading::Kind | Heading::Scores | Heading::Field(..))
                && !matches!(heading, Heading::Field(Field::Bowler | Field::Score, _));
            if !may_repeat && header.find(heading) != Some(column) {
                return Err(SheetError::RepeatedColumn {
                    row: header.row,
                    heading: cell::quote(&header.columns[column].0),
                });
            }
            match heading {
                Heading::Field(field, rank) if rank < ranks[field as usize] => {
                    (ranks[field as usize], self.fields[field as usize]) = (rank, Some(column));
                }
                Heading::Kind if self.kinds.len() < FIELDS.len() => self.kinds.push(column),
                Heading::Ball { frame, ball, detail: Detail::Pins } => self.pins[frame][ball] = Some(column),
                Heading::Ball { frame, ball, detail: Detail::Split } => self.splits[frame][ball] = Some(column),
                Heading::Ball { frame, ball, detail: Detail::Bowler } => self.bowlers[frame][ball] = Some(column),
                Heading::FrameScore(frame) => self.frame_scores[frame] = Some(column),
                Heading::Fill(order) => fills.push((order, column)),
                Heading::Game(number) => {
                    self.games.push(GameColumn { column, number: Some(number as u16), bowler: None })
                }
                Heading::Scores => {
                    self.games.push(GameColumn {
                        column,
                        number: None,
                        bowler: cell::label(&header.columns[column].0).ok(),
                    });
                }
                _ => {}
            }
        }
        self.games.sort_by_key(|game| game.number);
        fills.sort_unstable();
        self.fills = fills.into_iter().map(|(_, column)| column).collect();
        Ok(())
    }

    fn guess_first_column(&mut self, cell: &str) {
        if Written::parse(0, cell, "", true).is_ok() && cell::whole_number(cell).is_none() {
            self.fields[Field::Date as usize].get_or_insert(0);
        } else if !self.names_bowlers() && !cell.is_empty() && !cell.contains(|c: char| c.is_ascii_digit()) {
            self.fields[Field::Bowler as usize] = Some(0);
        }
    }
}

fn ball_source(header: &Header) -> Result<Option<BallSource>, SheetError> {
    let count = |frame, ball| header.find(Heading::Ball { frame, ball, detail: Detail::Count });
    let balls: BallColumns = std::array::from_fn(|frame| std::array::from_fn(|ball| count(frame, ball)));
    let frames: [_; FRAMES] = std::array::from_fn(|frame| header.find(Heading::Frame(frame)));
    let rolls: Vec<_> = (1..).map_while(|roll| header.find(Heading::Roll(roll))).collect();
    let missing = |frame: usize| Err(SheetError::MissingColumn { row: header.row, frame: frame + 1 });
    if balls.iter().filter(|frame| frame[0].is_some()).count() > 1 {
        let lacking = balls.iter().position(|frame| frame[..2].contains(&None));
        lacking.map_or(Ok(Some(BallSource::Balls(balls.into()))), missing)
    } else if frames.iter().flatten().count() > 1 {
        let lacking = frames.iter().position(Option::is_none);
        lacking.map_or(Ok(Some(BallSource::Frames(frames.map(Option::unwrap_or_default)))), missing)
    } else {
        Ok((!rolls.is_empty()).then_some(BallSource::Rolls(rolls)))
    }
}
