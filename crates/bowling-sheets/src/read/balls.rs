//! The score of a row: its balls, checked against the totals that it states.

use oraksil_bowling::{
    FRAMES, Game, MarksError, Pins, Points, Score, Scoring, Spot, Throw,
    sheet::{Fault, Note},
};

use super::layout::{BallColumns, BallSource, Layout};
use crate::{
    cell::{self, MOST_FOR_A_FRAME},
    grid::Row,
};

const TENTH: usize = FRAMES - 1;

/// Reads the balls of one row.
pub struct Scorer<'a> {
    pub layout: &'a Layout,
    pub row: Row<'a>,
    pub scoring: Scoring,
    /// The game's total, if the row states it.
    pub stated: Option<Points>,
    /// What a stated total may include besides the pins.
    pub handicap: Points,
    /// Whether the row says that balls are missing.
    pub unfinished: bool,
}

impl Scorer<'_> {
    /// `marks` is the row's cell of marks, if it has one. A row with neither balls nor a total has no score.
    pub fn score(&self, marks: &str, notes: &mut Vec<Note>) -> Result<Option<Score>, Fault> {
        let game = match &self.layout.balls {
            Some(BallSource::Balls(columns)) => self.with_fills(self.by_ball(columns, notes)?)?,
            Some(BallSource::Rolls(columns)) => self.by_roll(columns, notes)?,
            Some(BallSource::Frames(columns)) => {
                let cells = columns.map(|column| self.row.get(column));
                match (
                    self.by_frame(cells).and_then(|game| self.checked(self.with_fills(game)?)),
                    self.sum_of_points(cells),
                ) {
                    (Ok(_), None) if self.stated.is_none() && could_be_points(cells) => {
                        return Err(Fault::BallsOrPoints);
                    }
                    (Err(_), Some(total)) => return Ok(Some(Score::Total(total))),
                    (game, _) => game?,
                }
            }
            None => Game::new(self.scoring),
        };
        let game = if game.frames_begun() == 0 { self.by_marks(marks)? } else { game };
        // Some programs fill the balls of a game with zeros when they know only its total.
        let is_padding = game.score() == 0 && self.stated.is_some_and(|stated| stated.get() > self.handicap.get());
        if (game.frames_begun() == 0 && !self.unfinished) || is_padding {
            return Ok(self.stated.map(Score::Total));
        }
        let game = self.checked(game)?;
        notes.extend(self.frame_score_note(&game));
        Ok(Some(game.into()))
    }

    fn checked(&self, game: Game) -> Result<Game, Fault> {
        match (game.next(), self.stated) {
            (Some(_), _) if self.unfinished || game.frames_begun() == 0 => Ok(game),
            (Some(spot), _) => Err(Fault::MissingBall { frame: spot.frame + 1 }),
            (None, Some(stated)) if !self.confirms(&game) => {
                Err(Fault::TotalDisagrees { stated: stated.get(), counted: game.score() })
            }
            (None, _) => Ok(game),
        }
    }

    fn confirms(&self, game: &Game) -> bool {
        let totals = [game.score(), game.score() + self.handicap.get()];
        game.is_complete() && self.stated.is_some_and(|stated| totals.contains(&stated.get()))
    }

    fn by_marks(&self, marks: &str) -> Result<Game, Fault> {
        if cell::is_missing(marks) {
            return Ok(Game::new(self.scoring));
        }
        Game::from_marks(self.scoring, &marks.replace(['[', ']', '\'', '"'], " ")).map_err(Fault::Marks)
    }

    fn by_ball(&self, columns: &BallColumns, notes: &mut Vec<Note>) -> Result<Game, Fault> {
        let mut game = Game::new(self.scoring);
        for (frame, columns) in columns.iter().enumerate() {
            let mut throws = [None; 3];
            for (slot, &column) in throws.iter_mut().zip(columns) {
                *slot = throw(self.row.get(column), frame)?;
            }
            // On paper a strike goes in the second box.
            if frame < TENTH && matches!(throws, [None, Some(Throw::Strike), None]) {
                throws.swap(0, 1);
            }
            for (ball, throw) in throws.into_iter().enumerate() {
                let Some(throw) = throw else { continue };
                let spot = Spot { frame, ball };
                match game.rack(spot) {
                    Some(_) => self.bowl(&mut game, spot, throw, notes)?,
                    None if game.rack(Spot { frame, ball: game.frame(frame).len() }).is_some() => {
                        return Err(Fault::MissingBall { frame: frame + 1 });
                    }
                    // A zero or a dash fills the box of a ball that was not needed.
                    None if throw == Throw::Count(0) => {}
                    None => return Err(Fault::ExtraBall { frame: frame + 1 }),
                }
            }
        }
        Ok(self.with_blanks_as_misses(&game).unwrap_or(game))
    }

    /// Finishes the tenth frame from the columns after it, if it needs them.
    fn with_fills(&self, mut game: Game) -> Result<Game, Fault> {
        if game.next().is_some_and(|spot| spot.frame == TENTH && spot.ball > 0) {
            for cell in self.layout.fills.iter().map(|&column| self.row.get(column)) {
                if !(cell::is_missing(cell) || (game.is_complete() && matches!(cell, "0" | "-"))) {
                    game.roll_marks(cell).map_err(Fault::Marks)?;
                }
            }
        }
        Ok(game)
    }

    /// Some bowlers leave the box of a miss empty. That is believed only when the stated total bears it out.
    fn with_blanks_as_misses(&self, game: &Game) -> Option<Game> {
        game.next().filter(|_| !self.unfinished)?;
        let mut filled = game.clone();
        while let Some(spot) = filled.next().filter(|spot| spot.ball > 0) {
            filled.set(spot, Throw::Count(0)).ok()?;
        }
        self.confirms(&filled).then_some(filled)
    }

    /// Bowls one ball, with the pins that it left or its split mark where the sheet has them.
    fn bowl(&self, game: &mut Game, spot: Spot, throw: Throw, notes: &mut Vec<Note>) -> Result<(), Fault> {
        let Spot { frame, ball } = spot;
        game.set(spot, throw).map_err(|error| Fault::Marks(MarksError::Impossible { frame, error }))?;
        let count = game.frame(frame)[ball].count();
        let left = self.row.get(self.layout.pins[frame][ball]);
        if !cell::is_missing(left) && throw != Throw::Foul {
            let standing = game.rack(spot).map_or(0, |rack| rack.standing()) - count;
            match pins(left).filter(|pins| pins.count() == standing) {
                Some(pins) if game.set(spot, Throw::Leaving(pins)).is_ok() => return Ok(()),
                _ if standing == 0 && matches!(left, "0" | "x" | "X" | "/") => {}
                _ => notes.push(Note::PinsDisagree { frame: frame + 1 }),
            }
        }
        if cell::is_yes(self.row.get(self.layout.splits[frame][ball])) {
            // Sheets also mark the second ball at a split, where the engine has no such mark.
            game.set(spot, Throw::Split(count)).ok();
        }
        Ok(())
    }

    /// Numbered columns are either the boxes of a score sheet, or the balls one after another.
    fn by_roll(&self, columns: &[usize], notes: &mut Vec<Note>) -> Result<Game, Fault> {
        let box_of = |frame, ball| columns.get(frame * 2 + ball).copied().filter(|_| ball < 2 || frame == TENTH);
        let boxes = std::array::from_fn(|frame| std::array::from_fn(|ball| box_of(frame, ball)));
        self.by_ball(&boxes, notes).and_then(|game| self.checked(game)).or_else(|fault| {
            let cells: Vec<_> = columns.iter().map(|&column| self.row.get(column)).collect();
            let filled = cells.iter().take_while(|cell| !cell::is_missing(cell)).count();
            if !cells[filled..].iter().all(|cell| cell::is_missing(cell)) {
                return Err(fault);
            }
            let mut game = Game::new(self.scoring);
            for cell in &cells[..filled] {
                let throw = throw(cell, game.next().map_or(TENTH, |spot| spot.frame))?;
                if let Some(throw) = throw.filter(|&throw| !game.is_complete() || throw != Throw::Count(0)) {
                    game.roll_written(throw).map_err(Fault::Marks)?;
                }
            }
            Ok(game)
        })
    }

    fn by_frame(&self, cells: [&str; FRAMES]) -> Result<Game, Fault> {
        if cells.contains(&"10") && cells.iter().any(|cell| cell.contains(['x', 'X'])) {
            return Err(Fault::Marks(MarksError::AmbiguousTen));
        }
        let mut game = Game::new(self.scoring);
        let mut separates_by_slash = false;
        let begun = cells.iter().rposition(|cell| !cell::is_missing(cell)).map_or(0, |last| last + 1);
        for (frame, cell) in cells[..begun].iter().enumerate() {
            let marks = cell.trim_start_matches('\'');
            // A hyphen is a miss in "7-", and only separates in "7-2". So may a slash, as in "7 / 2".
            let counts = || marks.split(['-', '/']).map(str::trim).collect::<Vec<_>>();
            let has_only_counts = marks.contains('/') && counts().iter().all(|count| count.parse::<u8>().is_ok());
            let as_counts = || with_frame(&game, frame, &counts().join(" "));
            game = match with_frame(&game, frame, marks) {
                // In the tenth frame, "7/2" is a spare and its bonus ball, unless the frames before it say otherwise.
                _ if has_only_counts && (frame < TENTH || separates_by_slash) => {
                    separates_by_slash = true;
                    as_counts()?
                }
                Err(fault) => with_frame(&game, frame, &marks.replace('-', " ")).or(Err(fault))?,
                Ok(game) => game,
            };
        }
        Ok(game)
    }

    /// The total, if the ten cells are running totals or each frame's points rather than balls.
    fn sum_of_points(&self, cells: [&str; FRAMES]) -> Option<Points> {
        let numbers: Vec<_> = cells.iter().map(|cell| cell::whole_number(cell)).collect::<Option<_>>()?;
        let mut steps =
            [&0].into_iter().chain(&numbers).zip(&numbers).map(|(before, after)| after.checked_sub(*before));
        let running = steps.all(|step| step.is_some_and(|step| step <= MOST_FOR_A_FRAME)).then_some(numbers[TENTH]);
        let summed = numbers.iter().all(|&points| points <= MOST_FOR_A_FRAME).then(|| numbers.iter().sum());
        match self.stated {
            Some(stated) => [running, summed].contains(&Some(stated.get().into())).then_some(stated),
            None => Points::try_from(running.filter(|_| summed.is_none())? as u16).ok(),
        }
    }

    /// The first frame whose stated score is neither its running total nor its own points.
    fn frame_score_note(&self, game: &Game) -> Option<Note> {
        self.layout.frame_scores.iter().flatten().next()?;
        let mut before = 0;
        game.totals().into_iter().flatten().enumerate().find_map(|(frame, counted)| {
            let points = counted - std::mem::replace(&mut before, counted);
            let stated = cell::whole_number(self.row.get(self.layout.frame_scores[frame]))?;
            let agrees = [counted, points].map(u32::from).contains(&stated);
            (!agrees).then_some(Note::FrameScoreDisagrees { frame: frame + 1, stated, counted })
        })
    }
}

/// Whether cells such as 20, 19 and 30 may be a frame's points as well as its two balls.
fn could_be_points(cells: [&str; FRAMES]) -> bool {
    cells.iter().all(|cell| cell::whole_number(cell).is_some_and(|number| number <= MOST_FOR_A_FRAME))
}

/// The game after exactly one more frame, less any bonus balls of the tenth that are in other columns.
fn with_frame(game: &Game, frame: usize, marks: &str) -> Result<Game, Fault> {
    let mut game = game.clone();
    game.roll_marks(marks).map_err(|error| match error {
        MarksError::Unknown(_) => Fault::BadBall { frame: frame + 1, written: cell::quote(marks) },
        other => Fault::Marks(other),
    })?;
    match game.next() {
        _ if game.frames_begun() > frame + 1 => Err(Fault::ExtraBall { frame: frame + 1 }),
        Some(spot) if spot.frame == frame && frame < TENTH => Err(Fault::MissingBall { frame: frame + 1 }),
        _ => Ok(game),
    }
}

fn throw(cell: &str, frame: usize) -> Result<Option<Throw>, Fault> {
    let count = |number| Throw::Count(u8::try_from(number).unwrap_or(u8::MAX));
    if let Ok(number) = cell.parse::<u32>() {
        return Ok(Some(count(number)));
    }
    if cell::is_missing(cell) {
        return Ok(None);
    }
    let split = || Some(Throw::Split(cell.strip_suffix(['s', 'S'])?.parse().ok()?));
    let throw =
        cell.trim_start_matches('\'').parse().ok().or_else(|| cell::whole_number(cell).map(count)).or_else(split);
    throw.map(Some).ok_or_else(|| Fault::BadBall { frame: frame + 1, written: cell::quote(cell) })
}

/// A lone pin may have become `7.0` in a spreadsheet.
fn pins(cell: &str) -> Option<Pins> {
    cell.strip_suffix(".0").unwrap_or(cell).parse().ok()
}
