//! The frozen forms of bowling's values. Nothing here may change the bytes that a released form has.

use std::{cell::RefCell, hash::BuildHasher, num::NonZeroU8};

use oraksil_bowling::{
    Allowance, Averaging, Bowler, BowlerId, By, Card, Details, Entrant, EveningId, Event, FRAMES, Game, HouseRules,
    Label, League, Line, Match, Move, Name, Occasion, Percent, Pins, Player, Points, Ranking, Score, Scoring, Spot,
    Throw, Turn, When,
};
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use crate::line;
use crate::record::{Frozen, Rank, Record, Stage};

/// Freezes a checked value as the plain one that it is made from.
macro_rules! frozen_plainly {
    ($($type:ty => $plain:ty, $freeze:expr;)+) => {$(
        impl Record for $type {
            type Frozen = $plain;

            fn freeze(&self) -> $plain {
                ($freeze)(self)
            }

            fn thaw(plain: $plain) -> Option<Self> {
                plain.try_into().ok()
            }
        }
    )+};
}

frozen_plainly! {
    Points => u16, |points: &Points| points.get();
    Percent => u8, |percent: &Percent| percent.get();
    NonZeroU8 => u8, |count: &NonZeroU8| count.get();
    Pins => u16, |pins: &Pins| pins.bits();
    Name => [u8; 3], |name: &Name| name.to_string().into_bytes().try_into().expect("a name has three letters");
}

/// Far more than a club has teams, leagues, places and balls, so that few of them share a place.
const REMEMBERED_LABELS: usize = 512;

/// Thousands of cards repeat a few labels, and making one takes far longer than sharing it.
impl Record for Label {
    type Frozen = String;

    fn freeze(&self) -> String {
        self.as_str().to_owned()
    }

    fn thaw(text: String) -> Option<Self> {
        thread_local! {
            static LATEST: RefCell<[Option<Label>; REMEMBERED_LABELS]> = const { RefCell::new([const { None }; _]) };
        }
        if text.is_empty() {
            return Some(Self::default());
        }
        LATEST.with_borrow_mut(|latest| {
            let label = &mut latest[FxBuildHasher.hash_one(&text) as usize % REMEMBERED_LABELS];
            if label.as_ref().is_none_or(|label| label.as_str() != text) {
                *label = text.try_into().ok();
            }
            label.clone()
        })
    }
}

impl Record for BowlerId {
    type Frozen = u32;

    fn freeze(&self) -> u32 {
        u64::from(*self) as u32
    }

    fn thaw(id: u32) -> Option<Self> {
        Some(id.into())
    }
}

frozen_enum!(Scoring as FrozenScoring { Traditional, CurrentFrame, NoTap });
frozen_struct!(Player as FrozenPlayer { id: BowlerId, name: Name });
frozen_struct!(Bowler as FrozenBowler { id: BowlerId, name: Name, full_name: Label });
frozen_struct!(Details as FrozenDetails { team: Label, handicap: Points, ball: Label });
frozen_struct!(Line as FrozenLine { by: By, team: Label, handicap: Points, ball: Label, score: Score });
frozen_struct!(Spot as FrozenSpot { frame: usize, ball: usize });
frozen_struct!(Turn as FrozenTurn { line: usize, spot: Spot });
frozen_struct!(
    Occasion as FrozenOccasion { when: Option<When>, event: Event, series: u16, game: u16, place: Label, lane: Label }
);
frozen_struct!(
    Allowance as FrozenAllowance { bowler: BowlerId, starting_average: Option<Points>, fixed_handicap: Option<Points> }
);
frozen_enum!(Event as FrozenEvent { Practice, League(name: Label), Tournament(name: Label) });
frozen_enum!(Throw as FrozenThrow { Count(count: u8), Strike, Spare, Foul, Leaving(pins: Pins), Split(count: u8) });
frozen_enum!(Score as FrozenScore { Balls(game: Box<Game>), Total(points: Points), Blind(points: Points) });

impl Record for When {
    type Frozen = (i32, Option<u32>);

    fn freeze(&self) -> Self::Frozen {
        (self.day(), self.second())
    }

    fn thaw((day, second): Self::Frozen) -> Option<Self> {
        Self::new(day, second).ok()
    }
}

#[derive(Serialize, Deserialize)]
pub enum FrozenBy {
    Bowler(FrozenPlayer),
    Baker([u8; 3], Vec<FrozenPlayer>),
}

impl Record for By {
    type Frozen = FrozenBy;

    fn freeze(&self) -> FrozenBy {
        match self {
            Self::Bowler(player) => FrozenBy::Bowler(player.freeze()),
            Self::Baker { name, lineup } => FrozenBy::Baker(name.freeze(), lineup.freeze()),
        }
    }

    fn thaw(frozen: FrozenBy) -> Option<Self> {
        Some(match frozen {
            FrozenBy::Bowler(player) => Self::Bowler(Player::thaw(player)?),
            FrozenBy::Baker(name, lineup) => Self::Baker { name: Name::thaw(name)?, lineup: Vec::thaw(lineup)? },
        })
    }
}

impl Record for Box<Game> {
    type Frozen = (FrozenScoring, Vec<u16>);

    fn freeze(&self) -> Self::Frozen {
        (self.scoring().freeze(), self.codes())
    }

    fn thaw((scoring, codes): Self::Frozen) -> Option<Self> {
        Game::from_codes(Scoring::thaw(scoring)?, &codes).ok().map(Box::new)
    }
}

/// More than any unfinished frame has balls.
const WHOLE_FRAME: usize = 3;

/// How much has been bowled. Every finished card of the same bowlers has as much.
pub(super) fn bowled(card: &Card) -> usize {
    let of_game = |game: &Game| {
        let of_frame = |frame| if game.is_frame_complete(frame) { WHOLE_FRAME } else { game.frame(frame).len() };
        (0..FRAMES).map(of_frame).sum()
    };
    card.lines().iter().map(|line| line.score.game().map_or(FRAMES * WHOLE_FRAME, of_game)).sum()
}

impl Record for Card {
    type Frozen = (FrozenOccasion, FrozenScoring, Vec<FrozenLine>);

    fn freeze(&self) -> Self::Frozen {
        (self.occasion().freeze(), self.scoring().freeze(), self.lines().iter().map(Line::freeze).collect())
    }

    fn thaw((occasion, scoring, lines): Self::Frozen) -> Option<Self> {
        Self::new(Occasion::thaw(occasion)?, Scoring::thaw(scoring)?, Vec::thaw(lines)?).ok()
    }

    fn rank(&self) -> Rank {
        Rank::new(if self.is_complete() { Stage::Finished } else { Stage::Abandoned }, bowled(self))
    }
}

#[derive(Serialize, Deserialize)]
pub enum FrozenMove {
    Throw(FrozenTurn, FrozenThrow),
    Enter(usize, FrozenScore),
}

impl Record for Match {
    type Frozen = (Frozen<Card>, Vec<FrozenMove>);

    fn freeze(&self) -> Self::Frozen {
        let (start, moves): (Card, Vec<Move>) = self.clone().into();
        let freeze = |made: &Move| match made {
            Move::Throw(turn, throw) => FrozenMove::Throw(turn.freeze(), throw.freeze()),
            Move::Enter { line, score } => FrozenMove::Enter(*line, score.freeze()),
        };
        (start.freeze(), moves.iter().map(freeze).collect())
    }

    fn thaw((start, moves): Self::Frozen) -> Option<Self> {
        let thaw = |made| match made {
            FrozenMove::Throw(turn, throw) => Some(Move::Throw(Turn::thaw(turn)?, Throw::thaw(throw)?)),
            FrozenMove::Enter(line, score) => Some(Move::Enter { line, score: Score::thaw(score)? }),
        };
        (Card::thaw(start)?, moves.into_iter().map(thaw).collect::<Option<Vec<_>>>()?).try_into().ok()
    }

    fn rank(&self) -> Rank {
        match self.card() {
            card if card.is_blank() => Rank::default(),
            card if card.is_complete() => card.rank(),
            card => Rank::new(Stage::UnderWay, bowled(card)),
        }
    }
}

frozen_enum!(Ranking as FrozenRanking { Scratch, Handicap, OverAverage });
frozen_enum!(Averaging as FrozenAveraging { Season, Recent(evenings: NonZeroU8), Entered });
frozen_struct!(EveningId as FrozenEveningId { day: Option<i32>, event: Event, scoring: Scoring });
frozen_struct!(
    Entrant as FrozenEntrant {
        evening: EveningId,
        player: Player,
        team: Label,
        average: Option<Points>,
        handicap: Option<Points>,
    }
);

impl Record for HouseRules {
    type Frozen = (Option<u16>, FrozenAveraging, FrozenRanking, Vec<(u32, u16)>);

    fn freeze(&self) -> Self::Frozen {
        let bonuses = self.bonuses.iter().map(|(bowler, bonus)| (bowler.freeze(), bonus.freeze()));
        (self.cap.freeze(), self.averaging.freeze(), self.ranking.freeze(), bonuses.collect())
    }

    fn thaw((cap, averaging, ranking, bonuses): Self::Frozen) -> Option<Self> {
        let bonuses = bonuses.into_iter().map(|(bowler, bonus)| BowlerId::thaw(bowler).zip(Points::thaw(bonus)));
        Some(Self {
            cap: Record::thaw(cap)?,
            averaging: Averaging::thaw(averaging)?,
            ranking: Ranking::thaw(ranking)?,
            bonuses: bonuses.collect::<Option<_>>()?,
        })
    }
}

/// A league without its house rules, which is all that format 1 holds.
type FirstLeague = (FrozenEvent, bool, u16, u8, Vec<FrozenAllowance>);

impl Record for League {
    type Frozen = (FirstLeague, Frozen<HouseRules>);
    const FORMAT: u8 = 2;

    fn freeze(&self) -> Self::Frozen {
        let Self { event, handicapped, basis, percent, allowances, rules } = self;
        ((event.freeze(), *handicapped, basis.freeze(), percent.freeze(), allowances.freeze()), rules.freeze())
    }

    fn thaw(((event, handicapped, basis, percent, allowances), rules): Self::Frozen) -> Option<Self> {
        let (basis, percent, allowances) = (Points::thaw(basis)?, Percent::thaw(percent)?, Vec::thaw(allowances)?);
        Some(Self {
            event: Event::thaw(event)?,
            handicapped,
            basis,
            percent,
            allowances,
            rules: HouseRules::thaw(rules)?,
        })
    }

    fn upgrade(_format: u8, bytes: &[u8]) -> Option<Self> {
        Self::thaw((line::from_bytes(bytes)?, HouseRules::default().freeze()))
    }
}
