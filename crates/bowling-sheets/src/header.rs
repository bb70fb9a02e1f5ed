//! Telling a header from other rows, and its headings from their neighbours.

use oraksil_bowling::FRAMES;

use crate::{
    cell,
    heading::{Detail, Field, Heading},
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
    /// The header that starts at `row`, if one does: it must name where the scores are.
    pub fn at(row: &Row, below: Option<&Row>) -> Option<Self> {
        let alone = Self::of_row(row);
        let stacked = below.filter(|_| row.filled().nth(1).is_some()).and_then(|below| {
            let stacked = Self::of_rows(row, below);
            // "Frame 1" merged over two columns says as much without the "1, 2" below it, which is no game all the same.
            let numbers_balls =
                stacked.known() == alone.known() && alone.has_ball_columns() && stacked.has_ball_columns();
            let says_more = numbers_balls || stacked.known() > alone.known();
            (says_more && stacked.known() > Self::of_row(below).known()).then_some(stacked)
        });
        Some(stacked.unwrap_or(alone)).filter(Self::names_scores)
    }

    /// How many columns are understood.
    pub fn known(&self) -> usize {
        self.headings().count()
    }

    fn of_row(row: &Row) -> Self {
        let columns = (0..row.width()).map(|column| (row.get(column).to_owned(), Heading::parse(row.get(column))));
        Self::new(row.number, false, columns.collect())
    }

    /// A merged cell such as "Frame 1" is saved in its first column only, above "Ball 1" and "Ball 2".
    fn of_rows(upper: &Row, lower: &Row) -> Self {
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
        Self::new(upper.number, true, columns.collect())
    }

    fn new(row: usize, two_rows: bool, columns: Vec<(String, Option<Heading>)>) -> Self {
        let mut header = Self { row, two_rows, columns };
        header.explain_numbers();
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

    /// Bare numbers from 1 up are frames if there are ten, balls if there are 20 or 21, and otherwise games. Numbered
    /// columns that do not start at 1 are not what they seem: they are a row of scores, or "Ball 2" of the bag.
    fn explain_numbers(&mut self) {
        let run = |heading: fn(usize) -> Heading| (1..).take_while(|&n| self.find(heading(n)).is_some()).count();
        let (numbers, rolls, games) = (run(Heading::Number), run(Heading::Roll), run(Heading::Game));
        let in_sequence = numbers == self.headings().filter(|(_, found)| matches!(found, Heading::Number(_))).count();
        let has_counts = self.has_ball_columns();
        let has_second_pins = self.find(Heading::Ball { frame: 0, ball: 1, detail: Detail::Pins }).is_some();
        self.rewrite(|heading| match heading {
            Heading::Number(_) if !in_sequence || numbers < 2 || games > 0 => None,
            Heading::Number(number) if numbers == FRAMES => Some(Heading::Frame(number - 1)),
            Heading::Number(number) if matches!(numbers, FEWEST_ROLLS | 21) => Some(Heading::Roll(number)),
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
            )
        })
    }
}
