//! Telling a header from other rows, and its headings from their neighbours.

use oraksil_bowling::FRAMES;

use crate::{
    balls::MOST_FOR_A_FRAME,
    cell,
    field::Field,
    heading::{Detail, Heading},
    scores::is_not_bowled,
    summary,
    table::Row,
};

/// The boxes on a score sheet are 21, but the last may be left out.
const FEWEST_ROLLS: usize = 20;

/// A row, or two, of headings.
pub struct Header {
    pub row: usize,
    /// Whether it takes up the next row as well.
    pub two_rows: bool,
    /// Each heading as written, and as understood.
    pub columns: Vec<(String, Option<Heading>)>,
}

impl Header {
    /// The header that starts at `row`, if one does: it must name where the scores are. `below` are the next few rows.
    pub fn at(row: &Row, below: &[Row]) -> Option<Self> {
        let alone = Self::of_row(row, below);
        let lower = below.split_first().filter(|(lower, _)| row.filled().nth(1).is_some() && !has_scores(lower));
        let stacked = lower.map(|(lower, below)| (Self::of_rows(row, lower, below), Self::of_row(lower, below)));
        let mut header = match stacked {
            Some((stacked, lower)) if stacked.improves_on(&alone) && stacked.known() > lower.known() => stacked,
            _ => alone,
        };
        if !header.two_rows {
            header.find_bowlers(below);
        }
        Some(header).filter(Self::names_scores)
    }

    /// "Frame 1" above both its columns says as much without the "1, 2" below it, which is no game all the same.
    fn improves_on(&self, upper: &Self) -> bool {
        let second_ball = Heading::Ball { frame: 0, ball: 1, detail: Detail::Count };
        self.known() > upper.known() || (self.known() == upper.known() && self.find(second_ball).is_some())
    }

    /// How many columns are understood.
    pub fn known(&self) -> usize {
        self.headings().count()
    }

    fn of_row(row: &Row, below: &[Row]) -> Self {
        let columns = (0..row.width()).map(|column| (row.get(column).to_owned(), Heading::parse(row.get(column))));
        Self::new(row.number, false, columns.collect(), below)
    }

    /// A merged cell such as "Frame 1" is saved in its first column only, above "Ball 1" and "Ball 2".
    fn of_rows(upper: &Row, lower: &Row, games: &[Row]) -> Self {
        let mut group = "";
        let columns = (0..upper.width().max(lower.width())).map(|column| {
            let (above, below) = (upper.get(column), lower.get(column));
            if !above.is_empty() {
                group = above;
            }
            let own = if below.is_empty() { above } else { below };
            let joined = format!("{} {below}", cell::quote(group));
            match Heading::parse(&joined) {
                Some(heading) if !below.is_empty() && !matches!(heading, Heading::Field(..)) => (joined, Some(heading)),
                _ => (own.to_owned(), Heading::parse(own)),
            }
        });
        Self::new(upper.number, true, columns.collect(), games)
    }

    fn new(row: usize, two_rows: bool, columns: Vec<(String, Option<Heading>)>, below: &[Row]) -> Self {
        let mut header = Self { row, two_rows, columns };
        header.find_first_and_last();
        header.explain_numbers(below);
        header.spread_frames();
        header
    }

    pub fn headings(&self) -> impl Iterator<Item = (usize, Heading)> {
        self.columns.iter().enumerate().filter_map(|(column, (_, heading))| Some((column, (*heading)?)))
    }

    pub fn find(&self, wanted: Heading) -> Option<usize> {
        self.headings().find_map(|(column, heading)| (heading == wanted).then_some(column))
    }

    fn rewrite(&mut self, change: impl Fn(Heading) -> Option<Heading>) {
        for (_, heading) in &mut self.columns {
            *heading = heading.and_then(&change);
        }
    }

    /// "First" and "Last" are names only together.
    fn find_first_and_last(&mut self) {
        let headed = |word| self.columns.iter().position(|(text, _)| text.eq_ignore_ascii_case(word));
        if let (Some(first), Some(last)) = (headed("first"), headed("last")) {
            self.columns[first].1 = Some(Heading::Field(Field::GivenName, 0));
            self.columns[last].1 = Some(Heading::Field(Field::FamilyName, 0));
        }
    }

    /// Bare numbers from 1 up are frames if there are 10 to 12, balls if there are 20 or 21, and otherwise games, as
    /// they also are if the first holds a score that no first frame could be written as.
    /// Numbers that do not run from 1 are a row of scores, or "Ball 2" of the bag.
    fn explain_numbers(&mut self, below: &[Row]) {
        let run = |heading: fn(usize) -> Heading| (1..).take_while(|&n| self.find(heading(n)).is_some()).count();
        let (numbers, rolls, games) = (run(Heading::Number), run(Heading::Roll), run(Heading::Game));
        let in_sequence = numbers == self.headings().filter(|(_, found)| matches!(found, Heading::Number(_))).count();
        let first = self.find(Heading::Number(1));
        let are_games = below
            .iter()
            .find(|row| has_scores(row))
            .is_some_and(|row| matches!(cell::whole_number(row.get(first)), Some(101..=300)));
        let are_frames = !are_games && (FRAMES..=FRAMES + 2).contains(&numbers);
        let has_counts = self.has_ball_columns();
        let has_second_pins = self.find(Heading::Ball { frame: 0, ball: 1, detail: Detail::Pins }).is_some();
        self.rewrite(|heading| match heading {
            Heading::Number(_) if !in_sequence || numbers < 2 || games > 0 => None,
            Heading::Number(number @ ..=FRAMES) if are_frames => Some(Heading::Frame(number - 1)),
            Heading::Number(number) if are_frames => Some(Heading::Fill(number)),
            Heading::Number(number) if !are_games && matches!(numbers, FEWEST_ROLLS | 21) => {
                Some(Heading::Roll(number))
            }
            Heading::Number(number) => Some(Heading::Game(number)),
            Heading::Roll(number) if rolls < FEWEST_ROLLS || number > rolls => None,
            // With no other count of each ball, "pins" are the pins that fell.
            Heading::Ball { frame, ball, detail: Detail::Pins } if has_second_pins && !has_counts => {
                Some(Heading::Ball { frame, ball, detail: Detail::Count })
            }
            other => Some(other),
        });
    }

    /// A frame's heading that is merged over the columns of its balls leaves all but the first without one.
    fn spread_frames(&mut self) {
        let is_blank =
            |columns: &[(String, _)], column| columns.get(column).is_none_or(|(text, _): &(String, _)| text.is_empty());
        let starts =
            (0..FRAMES).map(|frame| self.find(Heading::Frame(frame)).filter(|at| is_blank(&self.columns, at + 1)));
        for (frame, start) in starts.collect::<Option<Vec<_>>>().unwrap_or_default().into_iter().enumerate() {
            let width = if frame + 1 == FRAMES && is_blank(&self.columns, start + 2) { 3 } else { 2 };
            self.columns.resize(self.columns.len().max(start + width), Default::default());
            for ball in 0..width {
                self.columns[start + ball].1 = Some(Heading::Ball { frame, ball, detail: Detail::Count });
            }
        }
    }

    /// A family's sheet has a row for each game and a column for each of them: "Date, Mina, Joon".
    fn find_bowlers(&mut self, below: &[Row]) {
        let has = |fields: &[Field]| {
            self.headings().any(|(_, found)| matches!(found, Heading::Field(field, _) if fields.contains(&field)))
        };
        let only_fields = self.headings().all(|(_, heading)| matches!(heading, Heading::Field(..) | Heading::Kind));
        if !only_fields || !has(&[Field::Date, Field::Game]) || has(&[Field::Bowler, Field::Score, Field::Marks]) {
            return;
        }
        let could_be_name = |(text, heading): &(String, Option<Heading>)| {
            let is_remarks =
                ["note", "comment", "remark", "메모", "비고"].iter().any(|word| cell::fold(text).starts_with(word));
            let is_words = text.contains(char::is_alphabetic) && !text.contains(char::is_numeric);
            heading.is_none() && is_words && !is_remarks && !summary::is_label(text, false)
        };
        let is_header = |row: &&Row| {
            row.filled().any(|(_, text)| [Field::Date, Field::Game].iter().any(|field| field.is_called(text)))
        };
        let games: Vec<_> = below.iter().take_while(|row| !is_header(row)).filter(|row| has_scores(row)).collect();
        let score = |row: &Row, column: usize| cell::whole_number(row.get(column)).filter(|&score| score <= 300);
        let has_bowled = |column| games.iter().any(|row| score(row, column) > Some(MOST_FOR_A_FRAME));
        let is_away = |column: usize| games.iter().all(|row| is_not_bowled(row.get(column)));
        let names = (0..self.columns.len()).filter(|&column| could_be_name(&self.columns[column]));
        let names: Vec<_> = names.filter(|&column| has_bowled(column) || is_away(column)).collect();
        let adds_up = |row: &&Row| {
            let scores: Vec<_> = names.iter().filter_map(|&column| score(row, column)).collect();
            scores.len() > 1 && row.filled().any(|(_, cell)| cell::whole_number(cell) == Some(scores.iter().sum()))
        };
        let is_used = |&&column: &&usize| games.iter().any(|row| !row.get(column).is_empty());
        if names.iter().filter(is_used).count() > 1
            && names.iter().any(|&column| has_bowled(column))
            && (!has(&[Field::Total]) || games.iter().any(adds_up))
        {
            names.into_iter().for_each(|column| self.columns[column].1 = Some(Heading::Scores));
        }
    }

    fn has_ball_columns(&self) -> bool {
        self.find(Heading::Ball { frame: 0, ball: 0, detail: Detail::Count }).is_some()
    }

    fn names_scores(&self) -> bool {
        self.headings().any(|(_, heading)| {
            matches!(
                heading,
                Heading::Field(Field::Score | Field::Total | Field::Marks | Field::Frame, _)
                    | Heading::Ball { frame: 9, detail: Detail::Count, .. }
                    | Heading::Frame(9)
                    | Heading::FrameScore(9)
                    | Heading::Roll(_)
                    | Heading::Game(_)
                    | Heading::Scores
            )
        })
    }
}

/// Whether a row has a number too high for any frame, ball or game of a header.
pub fn has_scores(row: &Row) -> bool {
    row.filled().any(|(_, text)| cell::whole_number(text).is_some_and(|number| number > MOST_FOR_A_FRAME))
}
