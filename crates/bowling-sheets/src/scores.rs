//! The totals of a row: one game's, or several side by side.

use oraksil_bowling::{
    FRAMES, Points, Score, Scoring,
    sheet::{Fault, Note},
};

use crate::{
    balls::{MOST_FOR_A_FRAME, Scorer},
    cell,
    heading::Field,
    row::Cells,
};

/// What stands in a column of games for one that was not bowled.
const NOT_BOWLED: [&str; 11] = ["-", "--", "–", "—", "x", "absent", "abs", "dnb", "결석", "불참", "결"];

impl Cells<'_> {
    /// The row's scores, and the handicap that goes with each.
    pub fn scores(
        self,
        scoring: Scoring,
        unfinished: bool,
        notes: &mut Vec<Note>,
    ) -> Result<(Vec<Numbered>, Points), Fault> {
        let scorer = Scorer {
            layout: self.layout,
            row: self.row,
            scoring,
            stated: None,
            handicap: self.handicap(notes),
            unfinished,
        };
        if self.layout.games.is_empty() || self.layout.balls.is_some() {
            let score = self.single(&scorer, notes)?;
            Ok((
                score.map(|score| (cell::ordinal(self.get(Field::Game)), score)).into_iter().collect(),
                scorer.handicap,
            ))
        } else {
            self.side_by_side(&scorer, notes)
        }
    }

    fn handicap(self, notes: &mut Vec<Note>) -> Points {
        let cell = self.get(Field::Handicap);
        points(cell).unwrap_or_else(|| {
            notes.extend((!cell::is_missing(cell) && cell != "-").then(|| Note::BadHandicap(cell::quote(cell))));
            Points::default()
        })
    }

    /// The score of a row that holds one game.
    fn single(self, scorer: &Scorer, notes: &mut Vec<Note>) -> Result<Option<Score>, Fault> {
        let column = self.layout.column(Field::Score).or(self.layout.column(Field::Total));
        let mut total = self.row.get(column);
        // "Frames" may count the frames, and "Game" or "Score" may hold the marks.
        let mut marks =
            Some(self.get(Field::Marks)).filter(|marks| column.is_none() || points(marks).is_none()).unwrap_or("");
        if looks_like_marks(total) {
            marks = std::mem::replace(&mut total, self.get(Field::Total));
        } else if marks.is_empty() && looks_like_marks(self.get(Field::Game)) {
            marks = self.get(Field::Game);
        }
        let stated = match total {
            _ if total == marks || cell::is_missing(total) || NOT_BOWLED.contains(&total) => self.last_running_total(),
            _ => Some(points(total).ok_or_else(|| Fault::BadScore(cell::quote(total)))?),
        };
        Scorer { stated, ..*scorer }.score(marks, notes)
    }

    /// The score of the tenth frame, unless it is small enough to be that frame's own points.
    fn last_running_total(self) -> Option<Points> {
        points(self.row.get(self.layout.frame_scores[FRAMES - 1]))
            .filter(|points| u32::from(points.get()) > MOST_FOR_A_FRAME)
    }

    /// The scores of a row that has a column for each game, and the handicap for each.
    fn side_by_side(self, scorer: &Scorer, notes: &mut Vec<Note>) -> Result<(Vec<Numbered>, Points), Fault> {
        let mut scores = Vec::new();
        for &(game, column) in &self.layout.games {
            let cell = self.row.get(column);
            let blind = || points(cell.strip_prefix(['a', 'A', 'b', 'B', 'v', 'V'])?.trim());
            let score = match points(cell) {
                Some(points) if points.get() == 0 => {
                    notes.push(Note::ZeroIsNoGame { game });
                    None
                }
                Some(points) => Some(Score::Total(points)),
                None if cell::is_missing(cell) || NOT_BOWLED.contains(&cell::fold(cell).as_str()) => None,
                None if looks_like_marks(cell) => scorer.score(cell, notes)?,
                None => Some(Score::Blind(blind().ok_or_else(|| Fault::BadScore(cell::quote(cell)))?)),
            };
            scores.extend(score.map(|score| (Some(game), score)));
        }
        let (games, counted) = (scores.len() as u32, scores.iter().map(|(_, score)| u32::from(score.scratch())).sum());
        let totals = [Field::SeriesTotal, Field::Total].map(|field| cell::whole_number(self.get(field)));
        // A small "Series" numbers the series.
        let stated: Vec<_> = totals.into_iter().flatten().filter(|&total| total > counted / 2).collect();
        let handicap = u32::from(scorer.handicap.get());
        if games > 1 && handicap % games == 0 && stated.contains(&(counted + handicap)) {
            return Ok((scores, Points::try_from((handicap / games) as u16).unwrap_or_default()));
        }
        let agrees = |total: &u32| [0, handicap, handicap * games].iter().any(|extra| counted + extra == *total);
        notes.extend(
            stated
                .first()
                .filter(|_| !stated.iter().any(agrees))
                .map(|&stated| Note::SeriesDisagrees { stated, counted }),
        );
        Ok((scores, scorer.handicap))
    }
}

/// A score, with its number in the series if the sheet gives one.
type Numbered = (Option<u16>, Score);

fn points(cell: &str) -> Option<Points> {
    u16::try_from(cell::whole_number(cell)?).ok()?.try_into().ok()
}

/// No game is written in fewer characters than its ten frames, and few other cells are made only of these.
fn looks_like_marks(cell: &str) -> bool {
    cell.len() >= FRAMES && cell.chars().all(|c| !c.is_alphabetic() || "xXfFgGsS".contains(c))
}
