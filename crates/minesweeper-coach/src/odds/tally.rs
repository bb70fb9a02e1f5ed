//! Counts the paths through the graph, joins the frontiers through the mine total, and finds each group's share.

use oraksil_minesweeper::advice::OddsError;

use super::graph::{Graph, Part, Span};
use super::number::{Huge, Number};

/// For the graph and its counts together. The rest of 256 MB is for the layers at hand.
const MAX_BYTES: usize = 200_000_000;

/// `WAYS[cells][mines]`: the layouts within one group.
const WAYS: [[f64; 9]; 9] = {
    let mut ways = [[0.0; 9]; 9];
    let mut entry = 0;
    while entry < 81 {
        let (cells, mines) = (entry / 9, entry % 9);
        if mines == 0 {
            ways[cells][0] = 1.0;
        } else if cells > 0 {
            ways[cells][mines] = ways[cells - 1][mines - 1] + ways[cells - 1][mines];
        }
        entry += 1;
    }
    ways
};

/// The unknown cells that touch no clue, and the mines that they share with the frontiers.
#[derive(Clone, Copy, Default)]
pub struct Rest {
    pub cells: usize,
    pub mines: usize,
}

/// The chance of a mine in each unknown cell. It is 0 or 1 only where every layout agrees.
#[derive(Default)]
pub struct Shares {
    pub groups: Vec<f64>,
    /// For a cell that touches no clue.
    pub untouched: f64,
    /// The number of layouts, as a multiple of a binomial coefficient that odds alone have no need of.
    layouts: Option<(Huge, Rest)>,
}

impl Shares {
    pub fn layouts(&self) -> Huge {
        self.layouts.map_or(Huge::ZERO, |(multiple, unit)| multiple * Huge::binomial(unit.cells, unit.mines))
    }
}

pub enum Outcome {
    Counted,
    Overflowed,
}

pub struct Tally<N> {
    /// For each state and number of mines, the ways to finish its frontier.
    counts: Vec<N>,
    /// A tree whose leaves are the frontiers, and in which node `leaves + i` joins nodes `2i` and `2i + 1`.
    nodes: Vec<Span>,
    /// For each node and number of mines, the layouts inside it, and the layouts of everything else.
    inside: Vec<N>,
    outside: Vec<N>,
    /// For each state of a layer and number of mines to come, the layouts of everything else.
    layer: Vec<N>,
    next_layer: Vec<N>,
}

impl<N> Default for Tally<N> {
    fn default() -> Self {
        let list = || Vec::with_capacity(64);
        Self { counts: vec![], nodes: vec![], inside: list(), outside: list(), layer: list(), next_layer: list() }
    }
}

impl<N: Number> Tally<N> {
    pub fn run(&mut self, graph: &Graph, rest: Rest, shares: &mut Shares) -> Result<Outcome, OddsError> {
        if graph.counts > MAX_BYTES.saturating_sub(graph.bytes()) / size_of::<N>() {
            return Err(OddsError::TooComplex);
        }
        zero(&mut self.counts, graph.counts);
        graph.parts.iter().for_each(|part| self.count_back(graph, part));
        let root = self.join(graph);
        shares.untouched = self.weigh_root(root, rest, shares)?;
        if shares.untouched.is_nan() {
            return Ok(Outcome::Overflowed);
        }
        self.weigh_nodes(graph.parts.len());
        shares.groups.resize(graph.steps.len(), 0.0);
        for (leaf, part) in graph.parts.iter().enumerate() {
            self.share_out(graph, part, self.nodes[leaf], &mut shares.groups);
        }
        Ok(if shares.groups.iter().any(|share| share.is_nan()) { Outcome::Overflowed } else { Outcome::Counted })
    }

    fn count_back(&mut self, graph: &Graph, part: &Part) {
        self.counts[graph.states[part.last].span.start as usize] = N::from(1.0);
        for step in graph.steps[part.steps.clone()].iter().rev() {
            for state in graph.states[step.states.clone()].iter().rev() {
                let (later, own) = self.counts.split_at_mut(state.span.start as usize);
                for (mines, next) in graph.edges(state) {
                    let shift = usize::from(next.span.least) + mines - usize::from(state.span.least);
                    add_scaled(&mut own[shift..], &later[next.span.range()], N::from(WAYS[step.size][mines]));
                }
            }
        }
    }

    /// Multiplies the frontiers together in pairs, and returns the counts for all of them.
    fn join(&mut self, graph: &Graph) -> Span {
        self.nodes.clear();
        self.inside.clear();
        for part in &graph.parts {
            let span = graph.states[part.first].span;
            self.nodes.push(Span { start: self.inside.len() as u32, ..span });
            self.inside.extend_from_slice(&self.counts[span.range()]);
        }
        if graph.parts.is_empty() {
            self.nodes.push(Span { start: 0, least: 0, len: 1 });
            self.inside.push(N::from(1.0));
        }
        for pair in 0..self.nodes.len() - 1 {
            let (left, right) = (self.nodes[2 * pair], self.nodes[2 * pair + 1]);
            let start = self.inside.len();
            let joined = Span { start: start as u32, least: left.least + right.least, len: left.len + right.len - 1 };
            self.inside.resize(joined.range().end, N::ZERO);
            let (children, own) = self.inside.split_at_mut(start);
            for (shift, &count) in children[left.range()].iter().enumerate() {
                add_scaled(&mut own[shift..], &children[right.range()], count);
            }
            self.nodes.push(joined);
        }
        self.nodes[self.nodes.len() - 1]
    }

    /// Weighs each number of frontier mines by the ways to put the others in the untouched cells.
    /// Returns an untouched cell's share.
    fn weigh_root(&mut self, root: Span, rest: Rest, shares: &mut Shares) -> Result<f64, OddsError> {
        let spare = rest.mines.checked_sub(root.least.into()).ok_or(OddsError::Impossible)?;
        let (fewest, most) = (spare.saturating_sub(usize::from(root.len) - 1), spare.min(rest.cells));
        if fewest > most {
            return Err(OddsError::Impossible);
        }
        zero(&mut self.outside, self.inside.len());
        // Starting from the smaller end of the binomial coefficients keeps every weight at one or more.
        let rising = fewest <= rest.cells - most;
        let (mut weight, mut total, mut mined, mut clear) = (N::from(1.0), N::ZERO, N::ZERO, N::ZERO);
        for turn in 0..=most - fewest {
            let mines = if rising { fewest + turn } else { most - turn };
            let (full, empty) = (mines as f64, (rest.cells - mines) as f64);
            let index = root.start as usize + spare - mines;
            self.outside[index] = weight;
            let layouts = self.inside[index] * weight;
            total = total + layouts;
            mined = mined + layouts * N::from(full);
            clear = clear + layouts * N::from(empty);
            weight = weight * N::from(if rising { empty / (full + 1.0) } else { full / (empty + 1.0) });
        }
        if total.is_zero() {
            return Err(OddsError::Impossible);
        }
        shares.layouts = Some((total.into(), Rest { mines: if rising { fewest } else { most }, ..rest }));
        Ok(share(mined, clear))
    }

    fn weigh_nodes(&mut self, leaves: usize) {
        for pair in (0..leaves.saturating_sub(1)).rev() {
            let (left, right) = (self.nodes[2 * pair], self.nodes[2 * pair + 1]);
            let (children, parent) = self.outside.split_at_mut(self.nodes[leaves + pair].start as usize);
            for (child, sibling) in [(left, right), (right, left)] {
                for (shift, &count) in self.inside[sibling.range()].iter().enumerate() {
                    add_scaled(&mut children[child.range()], &parent[shift..][..child.len.into()], count);
                }
            }
        }
    }

    /// Carries the weights forward through one frontier. Times the counts, they give the layouts along each edge.
    fn share_out(&mut self, graph: &Graph, part: &Part, leaf: Span, shares: &mut [f64]) {
        self.layer.clear();
        self.layer.extend_from_slice(&self.outside[leaf.range()]);
        for index in part.steps.clone() {
            let step = &graph.steps[index];
            // Spans were laid out backward, so a layer's counts begin with those of its last state.
            let next_last = if index + 1 == part.steps.end { part.last } else { graph.steps[index + 1].states.end - 1 };
            let [base, next_base] = [step.states.end - 1, next_last].map(|last| graph.states[last].span.start as usize);
            zero(&mut self.next_layer, base - next_base);
            let (mut mined, mut clear) = (N::ZERO, N::ZERO);
            for state in &graph.states[step.states.clone()] {
                for (mines, next) in graph.edges(state) {
                    let shift = usize::from(next.span.least) + mines - usize::from(state.span.least);
                    let counts = &self.counts[next.span.range()];
                    let weights = &self.layer[state.span.start as usize - base + shift..][..counts.len()];
                    let carried = &mut self.next_layer[next.span.start as usize - next_base..][..counts.len()];
                    let (ways, mut layouts) = (N::from(WAYS[step.size][mines]), N::ZERO);
                    for (place, &count) in counts.iter().enumerate() {
                        let weight = weights[place] * ways;
                        carried[place] = carried[place] + weight;
                        layouts = layouts + weight * count;
                    }
                    mined = mined + layouts * N::from(f64::from(mines as u8));
                    clear = clear + layouts * N::from(f64::from((step.size - mines) as u8));
                }
            }
            shares[step.group] = share(mined, clear);
            std::mem::swap(&mut self.layer, &mut self.next_layer);
        }
    }
}

fn zero<N: Number>(list: &mut Vec<N>, len: usize) {
    list.clear();
    list.resize(len, N::ZERO);
}

#[inline]
fn add_scaled<N: Number>(sums: &mut [N], terms: &[N], factor: N) {
    // Most runs have one term, for which a loop made for vectors is slow to start.
    if let [term] = terms {
        sums[0] = sums[0] + *term * factor;
    } else {
        let sums = &mut sums[..terms.len()];
        terms.iter().enumerate().for_each(|(index, &term)| sums[index] = sums[index] + term * factor);
    }
}

/// The chance of a mine, kept off 0 and 1 unless one of the counts is nothing. Not a number after an overflow.
fn share<N: Number>(mined: N, clear: N) -> f64 {
    if (mined + clear).overflowed() {
        f64::NAN
    } else if mined.is_zero() {
        0.0
    } else if clear.is_zero() {
        1.0
    } else {
        mined.over(mined + clear).clamp(f64::MIN_POSITIVE, 1.0_f64.next_down())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_layout_among_more_than_a_float_can_tell_prevents_certainty() {
        let (one, many) = (Huge::from(1.0), Huge::binomial(65_025, 13_000));
        assert_eq!(share(one, many), f64::MIN_POSITIVE);
        assert_eq!(share(many, one), 1.0 - f64::EPSILON / 2.0);
        assert_eq!(share(1e30, 1.0), 1.0 - f64::EPSILON / 2.0);
        assert_eq!((share(Huge::ZERO, many), share(many, Huge::ZERO)), (0.0, 1.0));
    }
}
