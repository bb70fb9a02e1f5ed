//! The totals of a row: one game's, or several side by side.

use oraksil_bowling::{
    FRAMES, Label, Points, Score, Scoring,
    sheet::{Fault, Note},
};

use crate::{
    balls::{MOST_FOR_A_FRAME, Scorer},
    cell,
    field::Field,
    layout::GameColumn,
    row::Cells,
};

/// What stands in a column of games for one that was not bowled.
const NOT_BOWLED: [&str; 11] = ["-", "--", "–", "—", "x", "absent", "abs", "dnb", "결석", "불참", "결"];

/// A score, with what its row and column say of whose and which game it is.
pub struct Played<'a> {
    pub score: Score,
    pub number: Option<u16>,
    pub bowler: Option<&'a Label>,
}

impl<'a> Cells<'a> {
    /// The row's scores, and the handicap that goes with each.
    pub fn scores(
        self,
        scoring: Scoring,
        unfinished: bool,
        notes: &mut Vec<Note>,
    ) -> Result<(Vec<Played<'a>>, Points), Fault> {
        let scorer = Scorer {
            layout: self.layout,
            row: self.row,
            scoring,
            stated: None,
            handicap: self.handicap(notes),
            unfinished,
        };
        if self.layout.games.is_empty() || self.layout.balls.is_some() {
            let played =
                self.single(&scorer, notes)?.map(|score| Played { score, number: self.number(), bowler: None });
            Ok((played.into_iter().collect(), scorer.handicap))
        } else {
            self.side_by_side(&scorer, notes)
        }
    }

    /// Which game of the series the row is.
    pub fn number(self) -> Option<u16> {
        Some(self.get(Field::Game)).filter(|cell| !looks_like_marks(cell)).and_then(cell::ordinal)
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
            _ if total == marks || is_not_bowled(total) => self.last_running_total(),
            _ => Some(points(total).ok_or_else(|| Fault::BadScore(cell::quote(total)))?),
        };
        match (Scorer { stated, ..*scorer }).score(marks, notes)? {
            Some(Score::Total(total)) if self.adds_up_games(total) => Err(Fault::SumOfGames(total.get())),
            Some(Score::Total(total)) if total.get() == 0 && !self.is_exported() => {
                notes.push(Note::ZeroIsNoGame);
                Ok(None)
            }
            score => Ok(score),
        }
    }

    /// Whether a total is that of several games: the row counts them, or has them under headings that are not read.
    fn adds_up_games(self, total: Points) -> bool {
        let unread = self.layout.unread.iter().map(|&(column, _)| self.row.get(column));
        let scores = unread.filter_map(points).map(Points::get).filter(|&score| u32::from(score) > MOST_FOR_A_FRAME);
        let sums = scores.scan(0, |sum, score| {
            *sum += u32::from(score);
            Some(*sum)
        });
        let counts_games = cell::whole_number(self.get(Field::GameCount)) > Some(1);
        self.layout.column(Field::Score).is_none()
            && (counts_games || sums.skip(1).any(|sum| sum == total.get().into()))
    }

    /// The score of the tenth frame, unless it is small enough to be that frame's own points.
    fn last_running_total(self) -> Option<Points> {
        points(self.row.get(self.layout.frame_scores[FRAMES - 1]))
            .filter(|points| u32::from(points.get()) > MOST_FOR_A_FRAME)
    }

    /// The scores of a row that has a column for each game, and the handicap for each.
    fn side_by_side(self, scorer: &Scorer, notes: &mut Vec<Note>) -> Result<(Vec<Played<'a>>, Points), Fault> {
        let mut scores = Vec::new();
        for GameColumn { column, number, bowler } in &self.layout.games {
            let cell = self.row.get(*column);
            let blind = || points(cell.strip_prefix(['a', 'A', 'b', 'B', 'v', 'V'])?.trim());
            let score = match points(cell) {
                Some(points) if points.get() == 0 => {
                    notes.push(Note::ZeroIsNoGame);
                    None
                }
                Some(points) => Some(Score::Total(points)),
                None if is_not_bowled(cell) => None,
                None if looks_like_marks(cell) => scorer.score(cell, notes)?,
                None => Some(Score::Blind(blind().ok_or_else(|| Fault::BadScore(cell::quote(cell)))?)),
            };
            scores.extend(score.map(|score| Played {
                score,
                number: number.or_else(|| self.number()),
                bowler: bowler.as_ref(),
            }));
        }
        let (games, counted) =
            (scores.len() as u32, scores.iter().map(|played| u32::from(played.score.scratch())).sum());
        let totals = [Field::SeriesTotal, Field::Total].map(|field| cell::whole_number(self.get(field)));
        // A small "Series" numbers the series.
        let stated: Vec<_> = totals.into_iter().flatten().filter(|&total| total > counted / 2).collect();
        let handicap = u32::from(scorer.handicap.get());
        if games > 1 && handicap % games == 0 && stated.contains(&(counted + handicap)) {
            return Ok((scores, Points::try_from((handicap / games) as u16).unwrap_or_default()));
        }
        let agrees = |total: &u32| [0, handicap, handicap * games].iter().any(|extra| counted + extra == *total);
        if games > 0 && !stated.iter().any(agrees) {
            notes.extend(stated.first().map(|&stated| Note::SeriesDisagrees { stated, counted }));
        }
        Ok((scores, scorer.handicap))
    }
}

pub fn is_not_bowled(cell: &str) -> bool {
    cell::is_missing(cell) || NOT_BOWLED.iter().any(|mark| mark.eq_ignore_ascii_case(cell))
}

fn points(cell: &str) -> Option<Points> {
    u16::try_from(cell::whole_number(cell)?).ok()?.try_into().ok()
}

/// No game is written in fewer characters than its ten frames, and few other cells are made only of these.
fn looks_like_marks(cell: &str) -> bool {
    cell.len() >= FRAMES && cell.chars().all(|c| !c.is_alphabetic() || "xXfFgGsS".contains(c))
}
