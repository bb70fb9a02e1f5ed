//! A table's columns, arranged by what they hold.

use std::cell::RefCell;

use oraksil_bowling::{
    FRAMES, Label,
    sheet::{Detail, Field, Period, Role, SheetError, Table},
};
use rustc_hash::FxHashMap;

use crate::cell;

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

/// One of several games side by side, which its heading tells from the others by a number, an evening or a bowler.
pub struct GameColumn {
    pub column: usize,
    pub number: Option<u16>,
    pub period: Period,
    pub bowler: Option<Label>,
}

pub struct Layout {
    /// The names and notes met so far. They come again and again, and are slow to make.
    pub labels: RefCell<FxHashMap<Box<str>, Label>>,
    fields: [Option<usize>; Field::COUNT],
    pub names_bowlers: bool,
    /// Whose games they are otherwise.
    pub bowler: Label,
    pub handicap_in_name: bool,
    pub kinds: Vec<usize>,
    pub balls: Option<BallSource>,
    /// Bonus balls that are not among the tenth frame's own columns.
    pub fills: Vec<usize>,
    pub pins: BallColumns,
    pub splits: BallColumns,
    pub bowlers: BallColumns,
    pub frame_scores: [Option<usize>; FRAMES],
    pub games: Vec<GameColumn>,
}

impl Layout {
    pub fn new(table: &Table) -> Result<Self, SheetError> {
        let (mut fields, mut kinds, mut games) = ([None; Field::COUNT], Vec::new(), Vec::new());
        let [mut counts, mut pins, mut splits, mut bowlers] = [BallColumns::default(); 4];
        let [mut frames, mut frame_scores] = [[None; FRAMES]; 2];
        let (mut fills, mut rolls) = (Vec::new(), Vec::new());
        for column in &table.columns {
            let index = column.index;
            let game = |number, bowler| GameColumn { column: index, number, period: column.period, bowler };
            match column.role {
                Role::Ignore => {}
                Role::Field(field) => fields[field as usize] = Some(index),
                Role::Kind => kinds.push(index),
                Role::Game(number) => games.push(game(u16::try_from(number).ok(), None)),
                Role::BowlerScores => games.push(game(None, cell::name(&column.heading).ok())),
                Role::Ball { frame, ball, detail: Detail::Count } => counts[frame][ball] = Some(index),
                Role::Ball { frame, ball, detail: Detail::Pins } => pins[frame][ball] = Some(index),
                Role::Ball { frame, ball, detail: Detail::Split } => splits[frame][ball] = Some(index),
                Role::Ball { frame, ball, detail: Detail::Bowler } => bowlers[frame][ball] = Some(index),
                Role::Frame(frame) => frames[frame] = Some(index),
                Role::FrameScore(frame) => frame_scores[frame] = Some(index),
                Role::Fill(order) => fills.push((order, index)),
                Role::Roll(number) => rolls.push((number, index)),
            }
        }
        tiny_sort::stable::sort_by_key(&mut games, |game| (game.period.when, game.period.week, game.number));
        let balls = ball_source(counts, frames, in_order(rolls))
            .map_err(|frame| SheetError::MissingColumn { row: table.id.row, frame: frame + 1 })?;
        let (names_bowlers, fills) = (table.names_bowlers(), in_order(fills));
        Ok(Self {
            labels: RefCell::default(),
            fields,
            names_bowlers,
            bowler: table.bowler.clone(),
            handicap_in_name: table.handicap_in_name,
            kinds,
            balls,
            fills,
            pins,
            splits,
            bowlers,
            frame_scores,
            games,
        })
    }

    pub const fn column(&self, field: Field) -> Option<usize> {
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
}

fn in_order(mut numbered: Vec<(usize, usize)>) -> Vec<usize> {
    tiny_sort::stable::sort(&mut numbered);
    numbered.into_iter().map(|(_, column)| column).collect()
}

/// The error is the first frame that lacks a column.
fn ball_source(
    balls: BallColumns,
    frames: [Option<usize>; FRAMES],
    rolls: Vec<usize>,
) -> Result<Option<BallSource>, usize> {
    if balls.iter().filter(|frame| frame[0].is_some()).count() > 1 {
        let lacking = balls.iter().position(|frame| frame[..2].contains(&None));
        lacking.map_or(Ok(Some(BallSource::Balls(balls.into()))), Err)
    } else if frames.iter().flatten().count() > 1 {
        let lacking = frames.iter().position(Option::is_none);
        lacking.map_or(Ok(Some(BallSource::Frames(frames.map(Option::unwrap_or_default)))), Err)
    } else {
        Ok((!rolls.is_empty()).then_some(BallSource::Rolls(rolls)))
    }
}
