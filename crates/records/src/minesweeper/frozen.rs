//! The frozen forms of Minesweeper's values. Nothing here may change the bytes that a released form has.

use oraksil_minesweeper::{
    Action, Deal, Event, Game, Grade, Layout, Point, Position, Replay, Rules, Setup, Size, Status, files::Diagram,
};
use serde::{Deserialize, Serialize};

use super::{
    attempt::Attempt,
    outcome::{Ending, Origin, Outcome},
};
use crate::record::{Frozen, Rank, Record, Stage};

frozen_enum!(Grade as FrozenGrade { Pairs, Chain, Count });
frozen_enum!(Deal as FrozenDeal { Classic, Opening, NoGuess, Graded(grade: Grade) });
frozen_enum!(Ending as FrozenEnding { Won, Lost, Abandoned });

impl Record for Size {
    type Frozen = (u8, u8);

    fn freeze(&self) -> Self::Frozen {
        (self.width() as u8, self.height() as u8)
    }

    fn thaw((width, height): Self::Frozen) -> Option<Self> {
        Self::new(width.into(), height.into()).ok()
    }
}

impl Record for Setup {
    type Frozen = (Frozen<Size>, usize);

    fn freeze(&self) -> Self::Frozen {
        (self.size().freeze(), self.mines())
    }

    fn thaw((size, mines): Self::Frozen) -> Option<Self> {
        Self::new(Size::thaw(size)?, mines).ok()
    }
}

#[derive(Serialize, Deserialize)]
pub enum FrozenOrigin {
    Dealt(FrozenDeal),
    Daily(i32),
    Known,
    Imported,
}

impl Record for Origin {
    type Frozen = FrozenOrigin;

    fn freeze(&self) -> FrozenOrigin {
        match *self {
            Self::Dealt(deal) => FrozenOrigin::Dealt(deal.freeze()),
            Self::Daily { day } => FrozenOrigin::Daily(day),
            Self::Known => FrozenOrigin::Known,
            Self::Imported => FrozenOrigin::Imported,
        }
    }

    fn thaw(frozen: FrozenOrigin) -> Option<Self> {
        Some(match frozen {
            FrozenOrigin::Dealt(deal) => Self::Dealt(Deal::thaw(deal)?),
            FrozenOrigin::Daily(day) => Self::Daily { day },
            FrozenOrigin::Known => Self::Known,
            FrozenOrigin::Imported => Self::Imported,
        })
    }
}

frozen_struct!(
    Outcome as FrozenOutcome {
        setup: Setup,
        origin: Origin,
        ending: Ending,
        helped: bool,
        millis: u32,
        bbbv: u16,
        solved_bbbv: u16,
        clicks: u32,
        used_flags: bool,
    },
    rank: |outcome: &Outcome| {
        let stage = if outcome.ending == Ending::Abandoned { Stage::Abandoned } else { Stage::Finished };
        Rank { stage, moves: outcome.clicks }
    }
);

frozen_struct!(Rules as FrozenRules { question_marks: bool, click_chords: bool });

/// A bit for each cell, the lowest bit first.
impl Record for Layout {
    type Frozen = (Frozen<Size>, Vec<u8>);

    fn freeze(&self) -> Self::Frozen {
        let mut bits = vec![0; self.size().area().div_ceil(8)];
        self.mines().for_each(|mine| bits[mine / 8] |= 1 << (mine % 8));
        (self.size().freeze(), bits)
    }

    fn thaw((size, bits): Self::Frozen) -> Option<Self> {
        Self::new(Size::thaw(size)?, (0..bits.len() * 8).filter(|cell| bits[cell / 8] >> (cell % 8) & 1 == 1)).ok()
    }
}

/// An event as its difference from the one before: the wait above the action's bits, then the way moved. These are
/// small numbers, so most events take four bytes.
type Step = (u64, i16, i16);

const ACTION_BITS: u32 = 4;
const BEFORE_THE_FIRST: Event = Event { time_ms: 0, action: Action::Move, at: Point { x: 0, y: 0 } };

pub(super) fn steps(events: &[Event]) -> Vec<Step> {
    let earlier = [&BEFORE_THE_FIRST].into_iter().chain(events);
    let step = |(event, last): (&Event, &Event)| {
        let head = u64::from(event.time_ms - last.time_ms) << ACTION_BITS | event.action as u64;
        (head, event.at.x.wrapping_sub(last.at.x), event.at.y.wrapping_sub(last.at.y))
    };
    events.iter().zip(earlier).map(step).collect()
}

fn events(steps: Vec<Step>) -> Option<Vec<Event>> {
    let mut last = BEFORE_THE_FIRST;
    let event = |(head, right, down): Step| {
        last = Event {
            time_ms: last.time_ms.checked_add((head >> ACTION_BITS).try_into().ok()?)?,
            action: *Action::ALL.get((head % (1 << ACTION_BITS)) as usize)?,
            at: Point { x: last.at.x.wrapping_add(right), y: last.at.y.wrapping_add(down) },
        };
        Some(last)
    };
    steps.into_iter().map(event).collect()
}

impl Record for Replay {
    type Frozen = (Frozen<Layout>, FrozenRules, Vec<Step>);

    fn freeze(&self) -> Self::Frozen {
        (self.layout().freeze(), self.rules().freeze(), steps(self.events()))
    }

    fn thaw((layout, rules, steps): Self::Frozen) -> Option<Self> {
        Self::new(Layout::thaw(layout)?, Rules::thaw(rules)?, events(steps)?).ok()
    }
}

/// A stored game is played again, so it can only be one that the rules allow.
impl Record for Game {
    type Frozen = (Frozen<Setup>, Option<Frozen<Layout>>, FrozenRules, Vec<Step>);

    fn freeze(&self) -> Self::Frozen {
        (self.setup().freeze(), self.layout().map(Layout::freeze), self.first_rules().freeze(), steps(self.events()))
    }

    fn thaw((setup, layout, rules, steps): Self::Frozen) -> Option<Self> {
        let mut game = Self::new(Setup::thaw(setup)?, Rules::thaw(rules)?);
        if let Some(layout) = layout {
            game.lay(Layout::thaw(layout)?).ok()?;
        }
        events(steps)?.into_iter().try_for_each(|event| game.play(event).map(drop)).ok()?;
        Some(game)
    }
}

frozen_struct!(
    Attempt as FrozenAttempt { game: Game, origin: Origin, helped: bool, idle_ms: u32, start: Option<usize> },
    rank: |Attempt { game, .. }: &Attempt| match game.status() {
        Status::Ready => Rank::default(),
        Status::Playing => Rank { stage: Stage::UnderWay, moves: game.clicks().total() },
        Status::Won | Status::Lost => Rank { stage: Stage::Finished, moves: game.clicks().total() },
    }
);

impl Record for Position {
    type Frozen = (Frozen<Size>, usize, Vec<Option<u8>>);

    fn freeze(&self) -> Self::Frozen {
        (self.size().freeze(), self.mine_count(), self.clues().to_vec())
    }

    fn thaw((size, mines, clues): Self::Frozen) -> Option<Self> {
        Self::new(Size::thaw(size)?, mines, clues).ok()
    }
}

frozen_struct!(Diagram as FrozenDiagram { position: Position, flags: Vec<usize> });
