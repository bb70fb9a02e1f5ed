//! The order in which to decide the candidates. The sweep's work grows exponentially with the number of things that
//! are half decided, so the order should keep that number low.

use oraksil_minesweeper::{Cell, Size};
use rustc_hash::FxHashMap;

use super::candidates::Candidate;

/// About how many times more states one more half-decided thing brings.
const GROWTH: f32 = 1.2;
/// How many places a candidate may be moved at once.
const REACH: usize = 40;
const PASSES: usize = 3;

/// Tries sweeps along the board's longer side from each corner, improves each, and takes the best.
pub(super) fn arrange(candidates: Vec<Candidate>, size: Size) -> Vec<Candidate> {
    let concerns = Concerns::of(&candidates);
    let from_corner = |(backward, upward): (bool, bool)| {
        let mut sequence: Vec<usize> = (0..candidates.len()).collect();
        tiny_sort::stable::sort_by_key(&mut sequence, |&index| {
            let (row, column) = size.row_and_column(candidates[index].cell);
            let (along, across) = if size.width() >= size.height() { (column, row) } else { (row, column) };
            (if backward { !along } else { along }, if upward { !across } else { across })
        });
        let mut order = Order::new(&concerns, sequence);
        (0..PASSES).for_each(|_| (0..candidates.len()).for_each(|index| order.move_to_best_place(index)));
        order
    };
    let orders = [(false, false), (false, true), (true, false), (true, true)].map(from_corner);
    let best = orders.into_iter().min_by(|a, b| a.work().total_cmp(&b.work())).expect("there are four");
    let mut placed: Vec<_> = best.place.into_iter().zip(candidates).collect();
    tiny_sort::stable::sort_by_key(&mut placed, |&(place, _)| place);
    placed.into_iter().map(|(_, candidate)| candidate).collect()
}

/// Something that the sweep must remember from the first of its `users` to the last, or to `until` if there is one.
#[derive(Default)]
struct Concern {
    users: Vec<usize>,
    until: Option<usize>,
}

struct Concerns {
    all: Vec<Concern>,
    by_candidate: Vec<Vec<usize>>,
}

impl Concerns {
    fn of(candidates: &[Candidate]) -> Self {
        #[derive(PartialEq, Eq, Hash)]
        enum Key {
            Cell(Cell),
            LinkTo(Cell),
            Group(usize),
        }
        let (mut all, mut numbers) = (Vec::<Concern>::new(), FxHashMap::default());
        let by_candidate = candidates.iter().enumerate().map(|(index, candidate)| {
            let cells = candidate.mines.iter().chain(&candidate.lones).map(|&cell| Key::Cell(cell));
            let links = candidate.neighbours.iter().chain([&candidate.cell]).map(|&cell| Key::LinkTo(cell));
            let keys = cells.chain(links).chain(candidate.groups.iter().map(|&group| Key::Group(group)));
            let number_of = |key: Key| {
                let is_own_link = key == Key::LinkTo(candidate.cell);
                let number = *numbers.entry(key).or_insert(all.len());
                all.resize_with(all.len().max(number + 1), Concern::default);
                all[number].users.push(index);
                all[number].until = all[number].until.or(is_own_link.then_some(index));
                number
            };
            keys.map(number_of).collect()
        });
        let by_candidate = by_candidate.collect();
        Self { all, by_candidate }
    }
}

struct Order<'a> {
    concerns: &'a Concerns,
    sequence: Vec<usize>,
    /// Where each candidate stands in `sequence`.
    place: Vec<usize>,
    /// For each number of decided candidates, how many concerns are half decided.
    widths: Vec<i32>,
    work_by_width: Vec<f32>,
}

impl<'a> Order<'a> {
    fn new(concerns: &'a Concerns, sequence: Vec<usize>) -> Self {
        let mut place = vec![0; sequence.len()];
        sequence.iter().enumerate().for_each(|(at, &index)| place[index] = at);
        let mut widths = vec![0; sequence.len() + 1];
        for concern in &concerns.all {
            let places = concern.users.iter().map(|&user| place[user]);
            let last = concern.until.map(|until| place[until]).or(places.clone().max()).unwrap_or(0);
            widths[places.min().unwrap_or(0) + 1..=last].iter_mut().for_each(|width| *width += 1);
        }
        let work_by_width = std::iter::successors(Some(1.0), |work| Some(work * GROWTH)).take(256).collect();
        Self { concerns, sequence, place, widths, work_by_width }
    }

    fn work_at(&self, width: i32) -> f32 {
        self.work_by_width[(width as usize).min(self.work_by_width.len() - 1)]
    }

    fn work(&self) -> f32 {
        self.widths.iter().map(|&width| self.work_at(width)).sum()
    }

    fn move_to_best_place(&mut self, index: usize) {
        let from = self.place[index];
        let (first, last) = (from.saturating_sub(REACH), (from + REACH).min(self.sequence.len() - 1));
        let growth = self.growth_on_deciding(index, first);
        // The width once `others` other candidates are decided, without this one and with it.
        let widths = |others: usize| {
            let growth = growth[others - first];
            let before = if others <= from { self.widths[others] } else { self.widths[others + 1] - growth };
            (before, before + growth)
        };
        let (mut work, mut least, mut to) = (0.0, 0.0, first);
        for at in first + 1..=last {
            work += self.work_at(widths(at).0) - self.work_at(widths(at - 1).1);
            if work <= least {
                (least, to) = (work, at);
            }
        }
        let (low, high) = (from.min(to), from.max(to));
        let changed: Vec<i32> =
            (low + 1..=high).map(|at| if to > from { widths(at).0 } else { widths(at - 1).1 }).collect();
        self.widths[low + 1..=high].copy_from_slice(&changed);
        if to > from {
            self.sequence[low..=high].rotate_left(1);
        } else {
            self.sequence[low..=high].rotate_right(1);
        }
        (low..=high).for_each(|at| self.place[self.sequence[at]] = at);
    }

    /// How much deciding a candidate widens the sweep, after `first` others, `first + 1` others, and so on.
    fn growth_on_deciding(&self, index: usize, first: usize) -> [i32; 2 * REACH + 2] {
        let mut changes = [0; 2 * REACH + 2];
        // How many others are decided once `user` is.
        let count_with = |user: usize| self.place[user] + usize::from(self.place[user] < self.place[index]);
        let mut change_at =
            |count: usize, change: i32| changes[count.saturating_sub(first).min(2 * REACH + 1)] += change;
        for concern in self.concerns.by_candidate[index].iter().map(|&number| &self.concerns.all[number]) {
            let others = concern.users.iter().filter(|&&user| user != index).map(|&user| count_with(user));
            let (begun, ended) = others.fold((usize::MAX, 0), |(low, high), count| (low.min(count), high.max(count)));
            if ended == 0 {
                continue;
            }
            change_at(begun, -1);
            if concern.until != Some(index) {
                change_at(0, 1);
            }
            if concern.until.is_none() {
                change_at(ended, -1);
            }
        }
        (1..changes.len()).for_each(|at| changes[at] += changes[at - 1]);
        changes
    }
}
