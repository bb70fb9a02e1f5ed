//! What a column holds.

use serde::{Deserialize, Serialize};

use crate::FRAMES;

/// Frames and balls count from 0. Games and rolls have the numbers of their headings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Role {
    #[default]
    Ignore,
    Field(Field),
    /// Words such as Baker, league or blind.
    Kind,
    /// One of several games side by side.
    Game(usize),
    /// The scores of the bowler whose name is the heading.
    BowlerScores,
    Ball {
        frame: usize,
        ball: usize,
        detail: Detail,
    },
    /// A frame's marks.
    Frame(usize),
    FrameScore(usize),
    /// A bonus ball of the tenth frame that has a column after it, as "Frame 11". The number orders them.
    Fill(usize),
    /// A ball counted through the whole game.
    Roll(usize),
}

/// What a column says about a ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Detail {
    Count,
    Pins,
    Split,
    Bowler,
}

/// A column that a table has only one of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Field {
    Bowler,
    GivenName,
    FamilyName,
    BoardName,
    Lineup,
    Team,
    /// A team that is written only beside its first bowler.
    TeamOnce,
    Date,
    Year,
    Month,
    Day,
    Time,
    Week,
    Score,
    /// What the row's balls or games add up to. It is only checked.
    Total,
    Marks,
    Handicap,
    /// The average that the bowler brought to the evening.
    Average,
    GameNumber,
    Series,
    Card,
    League,
    Tournament,
    Event,
    Place,
    Lane,
    Ball,
}

impl Field {
    pub const COUNT: usize = Self::Ball as usize + 1;
}

impl Role {
    /// The roles that have no number, by their names in `--column`.
    pub const NAMED: [(&str, Self); 27] = [
        ("ignore", Self::Ignore),
        ("bowler", Self::Field(Field::Bowler)),
        ("score", Self::Field(Field::Score)),
        ("date", Self::Field(Field::Date)),
        ("team", Self::Field(Field::Team)),
        ("team-once", Self::Field(Field::TeamOnce)),
        ("handicap", Self::Field(Field::Handicap)),
        ("average", Self::Field(Field::Average)),
        ("total", Self::Field(Field::Total)),
        ("game", Self::Field(Field::GameNumber)),
        ("series", Self::Field(Field::Series)),
        ("week", Self::Field(Field::Week)),
        ("bowler-scores", Self::BowlerScores),
        ("marks", Self::Field(Field::Marks)),
        ("first-name", Self::Field(Field::GivenName)),
        ("last-name", Self::Field(Field::FamilyName)),
        ("year", Self::Field(Field::Year)),
        ("month", Self::Field(Field::Month)),
        ("day", Self::Field(Field::Day)),
        ("time", Self::Field(Field::Time)),
        ("league", Self::Field(Field::League)),
        ("tournament", Self::Field(Field::Tournament)),
        ("event", Self::Field(Field::Event)),
        ("kind", Self::Kind),
        ("place", Self::Field(Field::Place)),
        ("lane", Self::Field(Field::Lane)),
        ("ball", Self::Field(Field::Ball)),
    ];

    /// All that a column can be given in a menu, the usual ones first.
    pub fn choices() -> impl Iterator<Item = Self> {
        let boxes = (0..FRAMES).flat_map(|frame| [(frame, 0), (frame, 1)]).chain([(FRAMES - 1, 2)]);
        let balls = boxes.map(|(frame, ball)| Self::Ball { frame, ball, detail: Detail::Count });
        Self::NAMED.into_iter().map(|(_, role)| role).chain((0..FRAMES).map(Self::Frame)).chain(balls)
    }

    /// Whether each cell is the score of a whole game.
    pub const fn is_score(self) -> bool {
        matches!(self, Self::Field(Field::Score) | Self::Game(_) | Self::BowlerScores)
    }

    /// Whether the cells are scores, or the balls that make one.
    pub const fn holds_games(self) -> bool {
        self.is_score()
            || matches!(
                self,
                Self::Field(Field::Marks)
                    | Self::Ball { detail: Detail::Count, .. }
                    | Self::Frame(_)
                    | Self::FrameScore(_)
                    | Self::Roll(_)
            )
    }
}
