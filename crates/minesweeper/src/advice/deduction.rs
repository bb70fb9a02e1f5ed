//! An argument, taken apart into steps that each make one deduction.

use serde::{Deserialize, Serialize};

use super::hint::{Finding, Need};
use super::mark::Mark;
use crate::Cell;

/// One step of an argument: by `rule`, all of `cells` are as `finding` says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deduction {
    pub rule: Rule,
    pub finding: Finding,
    pub cells: Vec<Cell>,
    /// Whether it holds only under a supposition, which a later step refutes.
    pub is_supposed: bool,
    /// What to draw: the step's numbers and cells, and what earlier steps found.
    pub marks: Vec<(Cell, Mark)>,
}

/// Why a [`Deduction`] holds. A lone number and `hungry` are marked [`Mark::Clue`], and `filled` [`Mark::Partner`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rule {
    /// The number has all its mines, or only as many cells left as it needs.
    OneNumber(Need),
    /// Either `hungry` needs more than the cells it shares with `filled` can hold, so its own are mines, or it has
    /// only those cells, so the others of `filled` are safe.
    TwoNumbers { hungry: Need, filled: Need },
    /// The opposite of the conclusion is tried.
    Suppose,
    /// The supposition gives this number too many mines, or leaves it too few cells.
    Contradiction { number: u8, too_many: bool },
    /// No way of filling the other cells fits so many numbers at once.
    NoWayFits { numbers: usize },
    /// Single numbers show these mines, which a count then takes off the total.
    MinesFound,
    /// With the opposite finding, the mines `left` to place cannot satisfy the numbers.
    MineCount { left: usize, beside_a_clue: bool },
}
