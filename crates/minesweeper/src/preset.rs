//! The games that are chosen by name.

use crate::{Deal, Grade, Level, Setup, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    /// A standard board, with any deal.
    Level(Level),
    /// 30x20 with 130 mines, always dealt so that it needs a chain and no guess.
    Evil,
}

impl Preset {
    pub const ALL: [Self; 4] =
        [Self::Level(Level::Beginner), Self::Level(Level::Intermediate), Self::Level(Level::Expert), Self::Evil];

    /// The name in links and commands, where it is given as the level.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Level(level) => level.name(),
            Self::Evil => "evil",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|preset| preset.name().eq_ignore_ascii_case(name))
    }

    /// The one that a game is, if it is not a custom game.
    pub fn of(setup: Setup, deal: Deal) -> Option<Self> {
        Self::ALL.into_iter().find(|preset| preset.setup() == setup && preset.deal(deal) == deal)
    }

    pub fn setup(self) -> Setup {
        match self {
            Self::Level(level) => level.setup(),
            Self::Evil => Setup::new(Size::new(30, 20).expect("it is small"), 130).expect("there is room"),
        }
    }

    /// Its deal for a player who has `chosen` one.
    pub fn deal(self, chosen: Deal) -> Deal {
        if self == Self::Evil { Deal::Graded(Grade::Chain) } else { chosen }
    }
}
