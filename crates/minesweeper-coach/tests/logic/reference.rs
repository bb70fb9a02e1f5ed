//! A plain solver: lists of cells with their sums, and trying every way.

use std::collections::{BTreeMap, BTreeSet};

use oraksil_minesweeper::{Cell, Grade, Layout, Position, Size};

/// Whether each settled cell is a mine.
pub type Settled = BTreeMap<Cell, bool>;

/// Closed cells, and how many mines they hold.
type Sum = (Vec<Cell>, usize);

/// All that follows from the numbers on `cited`, and from the mine total if it is given.
pub fn consequences(position: &Position, cited: &[Cell], total: Option<usize>) -> Settled {
    let mut settled = Settled::new();
    while settle_simply(&sums(position, cited, &settled), &mut settled) {}
    let sums = sums(position, cited, &settled);
    let parts: Vec<Part> = connected(&sums).iter().map(|sums| Part::enumerate(sums)).collect();
    let loose: Vec<Cell> = (0..position.size().area())
        .filter(|cell| position.clue(*cell).is_none() && !settled.contains_key(cell))
        .filter(|cell| !sums.iter().any(|(cells, _)| cells.contains(cell)))
        .collect();
    let parts: Vec<Part> = parts.into_iter().chain([Part::unconstrained(&loose)]).collect();

    let left = total.map(|total| total - settled.values().filter(|&&mine| mine).count());
    for (index, part) in parts.iter().enumerate() {
        let others = parts.iter().enumerate().filter(|&(other, _)| other != index);
        let elsewhere = others.fold(BTreeSet::from([0]), |totals, (_, other)| {
            totals.iter().flat_map(|total| other.0.keys().map(move |mines| total + mines)).collect()
        });
        let fits = |mines: usize| left.is_none_or(|left| left >= mines && elsewhere.contains(&(left - mines)));
        let seen: BTreeSet<_> = part.0.iter().filter(|(mines, _)| fits(**mines)).flat_map(|(_, seen)| seen).collect();
        settled.extend(seen.iter().filter(|(cell, mine)| !seen.contains(&(*cell, !mine))).copied().copied());
    }
    settled
}

/// All that follows from a position.
pub fn certainties(position: &Position) -> Settled {
    consequences(position, &open_cells(position), Some(position.mine_count()))
}

/// All that follows from reading one number at a time, or with `at_once` 2 also two, over and over.
pub fn settled_by(position: &Position, at_once: usize) -> Settled {
    let mut settled = Settled::new();
    let open = open_cells(position);
    while sums(position, &open, &settled)
        .chunks(if at_once == 1 { 1 } else { usize::MAX })
        .any(|sums| settle_simply(sums, &mut settled))
    {}
    settled
}

/// Whether opening only cells that are proved safe clears the board from `start`.
pub fn clears(layout: &Layout, start: Cell) -> bool {
    let mut settled = Settled::from([(start, false)]);
    loop {
        let position = position(layout, |cell| settled.get(&cell) == Some(&false));
        let open = open_cells(&position);
        if open.len() + layout.mine_count() == layout.size().area() {
            return true;
        }
        if !settle_simply(&sums(&position, &open, &settled), &mut settled) {
            let found = certainties(&position);
            if found.values().all(|&mine| mine) {
                return false;
            }
            settled.extend(found);
        }
    }
}

/// The hardest reasoning that clearing a no-guess board takes, always using the simplest that settles something.
pub fn grade(layout: &Layout, start: Cell) -> Option<Grade> {
    let (mut settled, mut hardest) = (Settled::from([(start, false)]), None);
    loop {
        let position = position(layout, |cell| settled.get(&cell) == Some(&false));
        let open = open_cells(&position);
        if open.len() + layout.mine_count() == layout.size().area() {
            return hardest;
        }
        let sums = sums(&position, &open, &settled);
        let has_single = sums.iter().any(|(cells, mines)| *mines == 0 || *mines == cells.len());
        if settle_simply(&sums, &mut settled) {
            hardest = hardest.max((!has_single).then_some(Grade::Pairs));
            continue;
        }
        let ways = [(Grade::Chain, None), (Grade::Count, Some(layout.mine_count()))].into_iter();
        let mut found = ways.map(|(grade, total)| (grade, consequences(&position, &open, total)));
        let (grade, found) = found.find(|(_, found)| found.values().any(|&mine| !mine)).expect("no guess is needed");
        hardest = hardest.max(Some(grade));
        settled.extend(found);
    }
}

pub fn position(layout: &Layout, is_open: impl Fn(Cell) -> bool) -> Position {
    let clues = (0..layout.size().area()).map(|cell| layout.clue(cell).filter(|_| is_open(cell)));
    Position::new(layout.size(), layout.mine_count(), clues.collect()).unwrap()
}

/// A layout and a position on it, from rows of `*` for a mine, `.` for a closed safe cell and `o` for an open one.
pub fn drawn(rows: &[&str]) -> (Layout, Position) {
    let cells = rows.concat().into_bytes();
    let size = Size::new(rows[0].len(), rows.len()).unwrap();
    let layout = Layout::new(size, (0..cells.len()).filter(|&cell| cells[cell] == b'*')).unwrap();
    let position = position(&layout, |cell| cells[cell] == b'o');
    (layout, position)
}

pub fn open_cells(position: &Position) -> Vec<Cell> {
    (0..position.size().area()).filter(|&cell| position.clue(cell).is_some()).collect()
}

fn sums(position: &Position, cited: &[Cell], settled: &Settled) -> Vec<Sum> {
    let sum = |&clue: &Cell| {
        let closed = position.size().neighbours(clue).filter(|&cell| position.clue(cell).is_none());
        let found = closed.clone().filter(|cell| settled.get(cell) == Some(&true)).count();
        let cells: Vec<Cell> = closed.filter(|cell| !settled.contains_key(cell)).collect();
        (cells, usize::from(position.clue(clue).expect("a cited cell is open")) - found)
    };
    cited.iter().map(sum).filter(|(cells, _)| !cells.is_empty()).collect()
}

/// Settles what single sums do, or else pairs of them, and says whether anything was new.
fn settle_simply(sums: &[Sum], settled: &mut Settled) -> bool {
    let before = settled.len();
    for (cells, mines) in sums.iter().filter(|(cells, mines)| *mines == 0 || *mines == cells.len()) {
        settled.extend(cells.iter().map(|&cell| (cell, *mines > 0)));
    }
    if settled.len() > before {
        return true;
    }
    for (a, a_mines) in sums {
        for (b, b_mines) in sums {
            let only_a = a.iter().filter(|cell| !b.contains(cell));
            if *a_mines == b_mines + only_a.clone().count() {
                settled.extend(only_a.map(|&cell| (cell, true)));
                settled.extend(b.iter().filter(|cell| !a.contains(cell)).map(|&cell| (cell, false)));
            }
        }
    }
    settled.len() > before
}

/// The sums in groups that share no cell, each sum touching an earlier one of its group.
fn connected(sums: &[Sum]) -> Vec<Vec<Sum>> {
    let (mut rest, mut groups) = (sums.to_vec(), Vec::new());
    while let Some(first) = rest.pop() {
        let mut group = vec![first];
        while let Some(next) =
            rest.iter().position(|(cells, _)| group.iter().any(|(known, _)| known.iter().any(|c| cells.contains(c))))
        {
            group.push(rest.remove(next));
        }
        groups.push(group);
    }
    groups
}

/// For each number of mines that some cells can hold, what each cell can then be.
#[derive(Default)]
struct Part(BTreeMap<usize, BTreeSet<(Cell, bool)>>);

impl Part {
    fn enumerate(sums: &[Sum]) -> Self {
        let mut part = Self::default();
        part.fill(sums, &mut Settled::new());
        part
    }

    fn fill(&mut self, sums: &[Sum], chosen: &mut Settled) {
        let count = |cells: &[Cell], mine| cells.iter().filter(|cell| chosen.get(cell) == Some(&mine)).count();
        if sums.iter().any(|(cells, mines)| count(cells, true) > *mines || count(cells, false) > cells.len() - mines) {
            return;
        }
        let Some(&cell) = sums.iter().flat_map(|(cells, _)| cells).find(|cell| !chosen.contains_key(cell)) else {
            let mines = chosen.values().filter(|&&mine| mine).count();
            return self.0.entry(mines).or_default().extend(chosen.iter().map(|(&cell, &mine)| (cell, mine)));
        };
        for mine in [false, true] {
            chosen.insert(cell, mine);
            self.fill(sums, chosen);
        }
        chosen.remove(&cell);
    }

    fn unconstrained(cells: &[Cell]) -> Self {
        let values =
            |mines| [(mines > 0).then_some(true), (mines < cells.len()).then_some(false)].into_iter().flatten();
        let seen = |mines| values(mines).flat_map(|mine| cells.iter().map(move |&cell| (cell, mine))).collect();
        Self((0..=cells.len()).map(|mines| (mines, seen(mines))).collect())
    }
}
