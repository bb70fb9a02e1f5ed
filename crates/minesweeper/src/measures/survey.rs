//! A board's openings and islands, and so its 3BV.

use crate::{Cell, Layout, Size};

/// A layout divided into the units that 3BV counts: openings, and numbers that touch no zero.
///
/// ```
/// use oraksil_minesweeper::{Layout, Size, measures::Survey};
///
/// // 0 1 * 1
/// let survey = Survey::of(&Layout::new(Size::new(4, 1)?, [2])?);
/// assert_eq!((survey.bbbv(), survey.openings(), survey.islands()), (2, 1, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Survey {
    size: Size,
    /// Column by column, the order in which ZiNi breaks ties, inside a border that spares every bounds test.
    pub(super) ground: Vec<Ground>,
    /// Each opening's zeros and rim. A rim cell may belong to several.
    pub(super) openings: Vec<Vec<Spot>>,
}

/// An index into [`Survey::ground`].
pub(super) type Spot = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ground {
    Border,
    Mine,
    /// A zero, and the opening that it belongs to.
    Zero(u16),
    /// A number beside a zero.
    Rim,
    /// A number that no opening uncovers.
    Lone,
}

/// No board has this many openings: at most one fits in four cells.
const UNASSIGNED: u16 = u16::MAX;

impl Survey {
    pub fn of(layout: &Layout) -> Self {
        let size = layout.size();
        let ground = vec![Ground::Border; (size.width() + 2) * (size.height() + 2)];
        let mut survey = Self { size, ground, openings: Vec::new() };
        for (cell, spot) in spots(size) {
            survey.ground[spot] = match layout.clue(cell) {
                None => Ground::Mine,
                Some(0) => Ground::Zero(UNASSIGNED),
                Some(_) => Ground::Lone,
            };
        }
        let mut claimed_by = vec![UNASSIGNED; survey.ground.len()];
        for spot in 0..survey.ground.len() {
            if survey.ground[spot] == Ground::Zero(UNASSIGNED) {
                survey.trace_opening(spot, &mut claimed_by);
            }
        }
        survey
    }

    /// The fewest left clicks that clear the board.
    pub fn bbbv(&self) -> usize {
        self.openings.len() + self.ground.iter().filter(|&&ground| ground == Ground::Lone).count()
    }

    /// The groups of touching zeros.
    pub fn openings(&self) -> usize {
        self.openings.len()
    }

    /// The groups of touching numbers that no opening uncovers.
    pub fn islands(&self) -> usize {
        let mut unvisited: Vec<bool> = self.ground.iter().map(|&ground| ground == Ground::Lone).collect();
        let (mut islands, mut pending) = (0, Vec::new());
        for start in 0..unvisited.len() {
            if std::mem::take(&mut unvisited[start]) {
                islands += 1;
                pending.push(start);
            }
            while let Some(spot) = pending.pop() {
                pending.extend(self.around(spot).into_iter().filter(|&next| std::mem::take(&mut unvisited[next])));
            }
        }
        islands
    }

    /// The part of the 3BV that is done. An opening counts once all its zeros are open.
    pub fn solved_bbbv(&self, is_open: impl Fn(Cell) -> bool) -> usize {
        let mut open = vec![false; self.ground.len()];
        let mut lone = 0;
        for (cell, spot) in spots(self.size) {
            open[spot] = is_open(cell);
            lone += usize::from(open[spot] && self.ground[spot] == Ground::Lone);
        }
        let is_done = |&spot: &Spot| open[spot] || self.ground[spot] == Ground::Rim;
        lone + self.openings.iter().filter(|opening| opening.iter().all(is_done)).count()
    }

    /// The eight spots that touch one inside the border.
    pub(super) fn around(&self, spot: Spot) -> [Spot; 8] {
        let stride = self.size.height() + 2;
        let (left, right) = (spot - stride, spot + stride);
        [left - 1, left, left + 1, spot - 1, spot + 1, right - 1, right, right + 1]
    }

    fn trace_opening(&mut self, start: Spot, claimed_by: &mut [u16]) {
        let number = self.openings.len() as u16;
        let mut opening = vec![start];
        claimed_by[start] = number;
        let mut visited = 0;
        while let Some(&spot) = opening.get(visited) {
            visited += 1;
            if self.ground[spot] != Ground::Zero(UNASSIGNED) {
                self.ground[spot] = Ground::Rim;
                continue;
            }
            self.ground[spot] = Ground::Zero(number);
            for next in self.around(spot) {
                if claimed_by[next] != number && self.ground[next] != Ground::Border {
                    claimed_by[next] = number;
                    opening.push(next);
                }
            }
        }
        self.openings.push(opening);
    }
}

/// Every cell, with its spot.
fn spots(size: Size) -> impl Iterator<Item = (Cell, Spot)> {
    let (width, height) = (size.width(), size.height());
    (0..height).flat_map(move |row| {
        (0..width).map(move |column| (row * width + column, (column + 1) * (height + 2) + row + 1))
    })
}
