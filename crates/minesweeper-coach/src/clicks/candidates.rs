//! The numbers that may be worth a chord.

use oraksil_minesweeper::Cell;

use super::task::{Ground, OPEN_GROUP, Task};

/// A number, and what a chord on it would involve.
#[derive(Clone, Debug, Default)]
pub(super) struct Candidate {
    pub cell: Cell,
    /// The mines to flag.
    pub mines: Vec<Cell>,
    /// The lone cells that would need no click of their own, itself included.
    pub lones: Vec<Cell>,
    /// The candidates that it touches.
    pub neighbours: Vec<Cell>,
    /// The groups of spreaders that it would join.
    pub groups: Vec<usize>,
}

/// The numbers that `allowed` accepts, less those that some best set of chords does without.
pub(super) fn of(task: &Task, allowed: impl Fn(Cell) -> bool) -> Vec<Candidate> {
    let mut board = Candidates::new(task, allowed);
    // Dropping one can make the candidates near it droppable.
    let mut pending: Vec<Cell> = (0..task.size.area()).rev().collect();
    let mut is_pending = vec![true; task.size.area()];
    while let Some(cell) = pending.pop() {
        is_pending[cell] = false;
        if board.by_cell[cell].as_ref().is_some_and(|candidate| board.is_needless(candidate)) {
            let dropped = board.remove(cell);
            let sharing_a_mine = dropped.mines.iter().flat_map(|&mine| task.size.neighbours(mine));
            let affected = dropped.neighbours.iter().copied().chain(sharing_a_mine);
            pending.extend(affected.filter(|&other| !std::mem::replace(&mut is_pending[other], true)));
        }
    }
    board.by_cell.into_iter().flatten().collect()
}

struct Candidates {
    by_cell: Vec<Option<Candidate>>,
    /// For each mine, how many candidates touch it.
    flaggers: Vec<u8>,
}

impl Candidates {
    fn new(task: &Task, allowed: impl Fn(Cell) -> bool) -> Self {
        let cells = 0..task.size.area();
        let group_of = task.groups();
        let is_lone: Vec<bool> = cells.clone().map(|cell| task.is_lone(cell)).collect();
        let is_candidate = |cell: Cell| task.ground[cell] == Ground::Number && allowed(cell);
        let describe = |cell: Cell| {
            let around = task.size.neighbours(cell);
            let mut groups: Vec<usize> = around.clone().filter_map(|other| group_of[other]).collect();
            groups.extend(task.open[cell].then_some(OPEN_GROUP));
            groups.sort_unstable();
            groups.dedup();
            Candidate {
                cell,
                mines: around.clone().filter(|&other| task.ground[other] == Ground::Mine).collect(),
                lones: around.clone().chain([cell]).filter(|&other| is_lone[other]).collect(),
                neighbours: around.filter(|&other| is_candidate(other)).collect(),
                groups,
            }
        };
        let by_cell: Vec<_> = cells.map(|cell| is_candidate(cell).then(|| describe(cell))).collect();
        let mut flaggers = vec![0; by_cell.len()];
        by_cell.iter().flatten().flat_map(|candidate| &candidate.mines).for_each(|&mine| flaggers[mine] += 1);
        Self { by_cell, flaggers }
    }

    fn remove(&mut self, cell: Cell) -> Candidate {
        let removed = self.by_cell[cell].take().unwrap_or_default();
        removed.mines.iter().for_each(|&mine| self.flaggers[mine] -= 1);
        for &other in &removed.neighbours {
            if let Some(other) = &mut self.by_cell[other] {
                other.neighbours.retain(|&neighbour| neighbour != cell);
            }
        }
        removed
    }

    fn is_needless(&self, candidate: &Candidate) -> bool {
        self.never_pays(candidate) || self.neighbours(candidate).any(|other| self.can_replace(other, candidate))
    }

    fn neighbours<'a>(&'a self, candidate: &'a Candidate) -> impl Iterator<Item = &'a Candidate> {
        candidate.neighbours.iter().filter_map(|&cell| self.by_cell[cell].as_ref())
    }

    /// The mines that no other chord would flag.
    fn own_mines<'a>(&'a self, candidate: &'a Candidate) -> impl Iterator<Item = Cell> {
        candidate.mines.iter().copied().filter(|&mine| self.flaggers[mine] == 1)
    }

    /// Whether chording `substitute` instead never costs more, whatever else is chorded.
    fn can_replace(&self, substitute: &Candidate, candidate: &Candidate) -> bool {
        let missing = |from: &[usize], items: &[usize]| items.iter().filter(|item| !from.contains(item)).count();
        let saved = self.own_mines(candidate).count();
        let lost = missing(&candidate.mines, &substitute.mines)
            + missing(&substitute.lones, &candidate.lones)
            + missing(&substitute.groups, &candidate.groups);
        // A lone neighbour is counted already: it loses either its link or its free opening, never both.
        let unlinked = self.neighbours(candidate).filter(|other| {
            other.cell != substitute.cell && !candidate.lones.contains(&other.cell) && !other.is_linked_to(substitute)
        });
        lost <= saved && lost + unlinked.count() <= saved
    }

    /// Whether leaving the chord out never costs more. That saves the chord, its own mines and the click on its group.
    /// It costs a click for each piece that the group falls into, and for each lone cell that no piece opens.
    fn never_pays(&self, candidate: &Candidate) -> bool {
        let saved = 2 + self.own_mines(candidate).count();
        let apart_from_groups = self.neighbours(candidate).filter(|other| !other.shares_a_group_with(candidate));
        let others: Vec<&Candidate> = apart_from_groups.collect();
        let pieces: Vec<Piece> = (others.iter())
            .map(|other| Piece {
                linked: bits(others.iter().map(|third| third.is_linked_to(other))),
                opened: bits(candidate.lones.iter().map(|lone| other.lones.contains(lone))),
            })
            .collect();
        let (all_pieces, all_lones) = ((1 << pieces.len()) - 1, (1 << candidate.lones.len()) - 1);
        candidate.groups.len() + worst_split(&pieces, all_pieces, all_lones) <= saved
    }
}

impl Candidate {
    fn shares_a_group_with(&self, other: &Self) -> bool {
        self.groups.iter().any(|group| other.groups.contains(group))
    }

    fn is_linked_to(&self, other: &Self) -> bool {
        self.neighbours.contains(&other.cell) || self.shares_a_group_with(other)
    }
}

/// A neighbour that may be chorded: the other neighbours that it is linked to, and the lone cells that it opens.
struct Piece {
    linked: u16,
    opened: u16,
}

/// The most that unlinked pieces, chosen among `available`, and the lone cells that they leave closed add up to.
fn worst_split(pieces: &[Piece], available: u16, closed: u16) -> usize {
    if available == 0 {
        return closed.count_ones() as usize;
    }
    let (piece, rest) = (&pieces[available.trailing_zeros() as usize], available & (available - 1));
    worst_split(pieces, rest, closed).max(1 + worst_split(pieces, rest & !piece.linked, closed & !piece.opened))
}

fn bits(members: impl Iterator<Item = bool>) -> u16 {
    members.enumerate().map(|(index, member)| u16::from(member) << index).sum()
}
