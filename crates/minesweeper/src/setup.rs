//! What kind of board is played, and how its mines are dealt.

use std::{fmt, str::FromStr};

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::{Cell, Grade, Layout, Size};

/// The three standard boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Level {
    Beginner,
    Intermediate,
    Expert,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Intermediate, Self::Expert];

    /// The name in links and commands.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Intermediate => "intermediate",
            Self::Expert => "expert",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(name))
    }

    pub fn setup(self) -> Setup {
        let (width, height, mines) = match self {
            Self::Beginner => (9, 9, 10),
            Self::Intermediate => (16, 16, 40),
            Self::Expert => (30, 16, 99),
        };
        Setup { size: Size::new(width, height).expect("the levels are small"), mines }
    }
}

/// What the first click is promised.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Deal {
    /// It is safe.
    #[default]
    Classic,
    /// It is a zero.
    Opening,
    /// It is a zero, from which logic alone clears the board. The coach deals these.
    NoGuess,
    /// As `NoGuess`, and the board needs reasoning of exactly this grade.
    Graded(Grade),
}

impl Deal {
    /// The deals without a grade.
    pub const ALL: [Self; 3] = [Self::Classic, Self::Opening, Self::NoGuess];
    pub const GRADED: [Self; 3] = [Self::Graded(Grade::Pairs), Self::Graded(Grade::Chain), Self::Graded(Grade::Count)];

    /// The name in links and commands.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Opening => "opening",
            Self::NoGuess => "no-guess",
            Self::Graded(Grade::Pairs) => "no-guess-pairs",
            Self::Graded(Grade::Chain) => "no-guess-chain",
            Self::Graded(Grade::Count) => "no-guess-count",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().chain(Self::GRADED).find(|deal| deal.name().eq_ignore_ascii_case(name))
    }

    /// The deal that a link or command asks for with a deal and a grade, either of which may be left out.
    /// `None` if they contradict each other.
    pub fn asked_for(deal: Option<Self>, needs: Option<Grade>) -> Option<Self> {
        match (deal, needs) {
            (_, None) => Some(deal.unwrap_or_default()),
            (None | Some(Self::NoGuess), Some(grade)) => Some(Self::Graded(grade)),
            (Some(_), Some(_)) => None,
        }
    }

    pub fn is_no_guess(self) -> bool {
        matches!(self, Self::NoGuess | Self::Graded(_))
    }

    pub fn grade(self) -> Option<Grade> {
        if let Self::Graded(grade) = self { Some(grade) } else { None }
    }

    /// The most mines with which the promise can be kept wherever the first click falls.
    pub fn most_mines(self, size: Size) -> usize {
        match self {
            Self::Classic => size.area() - 1,
            Self::Opening | Self::NoGuess | Self::Graded(_) => size.area() - size.width().min(3) * size.height().min(3),
        }
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a deal is classic, opening or no-guess")]
pub struct UnknownDeal;

impl FromStr for Deal {
    type Err = UnknownDeal;

    fn from_str(name: &str) -> Result<Self, UnknownDeal> {
        Self::named(name).ok_or(UnknownDeal)
    }
}

/// A size, and a number of mines that leaves a cell to open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Setup {
    size: Size,
    mines: usize,
}

/// The mines leave no room for the first click.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("this board has room for at most {most} mines")]
pub struct TooManyMines {
    pub most: usize,
}

impl Setup {
    /// # Errors
    /// No cell would be safe.
    pub fn new(size: Size, mines: usize) -> Result<Self, TooManyMines> {
        Self::for_deal(size, mines, Deal::Classic)
    }

    /// # Errors
    /// Some first click would have no room for what `deal` promises.
    pub fn for_deal(size: Size, mines: usize, deal: Deal) -> Result<Self, TooManyMines> {
        let most = deal.most_mines(size);
        if mines > most { Err(TooManyMines { most }) } else { Ok(Self { size, mines }) }
    }

    pub fn of(layout: &Layout) -> Self {
        Self { size: layout.size(), mines: layout.mine_count() }
    }

    pub fn size(self) -> Size {
        self.size
    }

    pub fn mines(self) -> usize {
        self.mines
    }

    /// The level that this is, if it is not a custom board.
    pub fn level(self) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.setup() == self)
    }

    /// Places the mines uniformly, sparing `first` and, unless the deal is classic, its neighbours.
    /// Whether the board then needs a guess is not looked at.
    ///
    /// # Errors
    /// The spared cells leave too little room.
    pub fn scatter(self, deal: Deal, first: Cell, rng: &mut impl Rng) -> Result<Layout, TooManyMines> {
        let mut spared: Vec<Cell> = self.size.neighbours(first).filter(|_| deal != Deal::Classic).collect();
        spared.insert(spared.partition_point(|&cell| cell < first), first);
        let mut cells: Vec<Cell> = (0..self.size.area()).collect();
        // From the last, so that each is still in its place when it is removed.
        for &cell in spared.iter().rev() {
            cells.swap_remove(cell);
        }
        if self.mines > cells.len() {
            return Err(TooManyMines { most: cells.len() });
        }
        for placed in 0..self.mines {
            let drawn = rng.random_range(placed as u32..cells.len() as u32);
            cells.swap(placed, drawn as usize);
        }
        cells.truncate(self.mines);
        Ok(Layout::new(self.size, cells).expect("the mines are distinct cells, and the first is spared"))
    }
}

#[derive(Deserialize)]
struct Unchecked {
    size: Size,
    mines: usize,
}

impl TryFrom<Unchecked> for Setup {
    type Error = TooManyMines;

    fn try_from(Unchecked { size, mines }: Unchecked) -> Result<Self, TooManyMines> {
        Self::new(size, mines)
    }
}
