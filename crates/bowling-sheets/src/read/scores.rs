//! The scores of a row: one game's, or several side by side.

use oraksil_bowling::{
    FRAMES, Game, Points, Score, Scoring,
    sheet::{Fault, Field, Note},
};

use super::{balls::Scorer, cells::Cells, layout::GameColumn};
use crate::cell::{self, MOST_FOR_A_FRAME, is_not_bowled, looks_like_marks, points};

/// A score, and its column if the row has several.
pub type Played<'a> = (Score, Option<&'a GameColumn>);

/// The row's scores, and the handicap that goes with each.
pub fn scores<'a>(
    cells: Cells<'a>,
    scoring: Scoring,
    unfinished: bool,
    notes: &mut Vec<Note>,
) -> Result<(Vec<Played<'a>>, Points), Fault> {
    let Cells { layout, row } = cells;
    let scorer = Scorer { layout, row, scoring, stated: None, handicap: handicap(cells, notes), unfinished };
    if layout.games.is_empty() || layout.balls.is_some() {
        Ok((single(cells, &scorer, notes)?.map(|score| (score, None)).into_iter().collect(), scorer.handicap))
    } else {
        let played = side_by_side(cells, &scorer, notes)?;
        let handicap = check_series(cells, &played, scorer.handicap, notes);
        Ok((played, handicap))
    }
}

/// If the row has only the running totals of the `game` above it, as on paper: the frames in which they are wrong.
pub fn slips_in_running_totals(cells: Cells, game: &Game) -> Option<Vec<Note>> {
    let filled = cells.layout.ball_columns().into_iter().map(|column| cells.row.get(column));
    let stated = filled.filter(|cell| !cell.is_empty()).map(cell::whole_number).take(FRAMES + 1);
    let stated = stated.collect::<Option<Vec<_>>>().filter(|stated| stated.len() == FRAMES && stated.is_sorted())?;
    let slips = stated.into_iter().zip(game.totals()).zip(1..).filter_map(|((stated, counted), frame)| {
        let counted = counted.unwrap_or_default();
        (stated != counted.into()).then_some(Note::FrameScoreDisagrees { frame, stated, counted })
    });
    Some(slips.collect()).filter(|slips: &Vec<_>| slips.len() < FRAMES / 2)
}

fn handicap(cells: Cells, notes: &mut Vec<Note>) -> Points {
    let cell = cells.get(Field::Handicap);
    points(cell).unwrap_or_else(|| {
        notes.extend((!cell::is_missing(cell) && cell != "-").then(|| Note::BadHandicap(cell::quote(cell))));
        Points::default()
    })
}

/// The score of a row that holds one game. A cell of the score column may hold the game's marks instead.
fn single(cells: Cells, scorer: &Scorer, notes: &mut Vec<Note>) -> Result<Option<Score>, Fault> {
    let (marks, total) = match cells.get(Field::Score) {
        marks if looks_like_marks(marks) => (marks, cells.get(Field::Total)),
        total => (cells.get(Field::Marks), total),
    };
    let stated = if is_not_bowled(total) {
        // The tenth frame's score will do, unless it is small enough to be that frame's own points.
        points(cells.row.get(cells.layout.frame_scores[FRAMES - 1]))
            .filter(|points| u32::from(points.get()) > MOST_FOR_A_FRAME)
    } else {
        Some(points(total).ok_or_else(|| Fault::BadScore(cell::quote(total)))?)
    };
    match (Scorer { stated, ..*scorer }).score(marks, notes)? {
        Some(Score::Total(total)) if total.get() == 0 && !cells.is_exported() => {
            notes.push(Note::ZeroIsNoGame);
            Ok(None)
        }
        score => Ok(score),
    }
}

fn side_by_side<'a>(cells: Cells<'a>, scorer: &Scorer, notes: &mut Vec<Note>) -> Result<Vec<Played<'a>>, Fault> {
    let mut played = Vec::new();
    for game in &cells.layout.games {
        let cell = cells.row.get(game.column);
        let blind = || points(cell.strip_prefix(['a', 'A', 'b', 'B', 'v', 'V'])?.trim());
        let score = match points(cell) {
            Some(points) if points.get() == 0 => {
                notes.extend((!notes.contains(&Note::ZeroIsNoGame)).then_some(Note::ZeroIsNoGame));
                None
            }
            Some(points) => Some(Score::Total(points)),
            None if is_not_bowled(cell) => None,
            None if looks_like_marks(cell) => scorer.score(cell, notes)?,
            None => Some(Score::Blind(blind().ok_or_else(|| Fault::BadScore(cell::quote(cell)))?)),
        };
        played.extend(score.map(|score| (score, Some(game))));
    }
    Ok(played)
}

/// Checks the row's total, and gives the handicap for one game: the total may show that the row's is for all of them.
fn check_series(cells: Cells, played: &[Played], handicap: Points, notes: &mut Vec<Note>) -> Points {
    let (games, counted) = (played.len() as u32, played.iter().map(|(score, _)| u32::from(score.scratch())).sum());
    let Some(stated) = cell::whole_number(cells.get(Field::Total)).filter(|_| games > 0) else { return handicap };
    let extra = u32::from(handicap.get());
    if extra % games == 0 && stated == counted + extra {
        return Points::try_from((extra / games) as u16).unwrap_or_default();
    }
    if ![0, extra, extra * games].iter().any(|extra| counted + extra == stated) {
        notes.push(Note::SeriesDisagrees { stated, counted });
    }
    handicap
}
