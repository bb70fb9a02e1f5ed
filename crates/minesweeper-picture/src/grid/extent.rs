//! Which squares of an endless grid make up the board.

use std::ops::Range;

use super::brightness::Plane;
use super::spacing::Lines;

/// The least step in brightness that is a side.
const FAINTEST: f32 = 2.5;
/// The fewest cells along a side of a board.
const FEWEST_CELLS: usize = 4;
/// A square needs this much of its width inside the picture to be looked at.
const LEAST_VISIBLE: f32 = 0.4;

/// Whatever lies beyond more lines of nothing but blanks than this is not part of the board.
const MOST_BLANK_LINES: usize = 2;

/// Columns, then rows.
type Block = [Range<usize>; 2];

/// One square, seen along one axis.
#[derive(Clone, Copy, Default)]
struct Crossing {
    /// Whether a side runs along its near line, and along its far one.
    sides: [bool; 2],
    /// The brightness of its margin, if that is even.
    margin: Option<f32>,
    /// Whether its middle differs from its margin.
    is_marked: bool,
}

struct Squares {
    counts: [usize; 2],
    /// For each axis, the squares line after line.
    crossings: [Vec<Crossing>; 2],
}

/// The board's own lines among `lines`.
pub fn find(planes: [&Plane; 2], lines: [Lines; 2]) -> Option<[Lines; 2]> {
    let crossings = [0, 1].map(|axis| crossings(planes[axis], lines[axis], lines[1 - axis]));
    let squares = Squares { counts: lines.map(|lines| lines.cells), crossings };
    let block = squares.with_unlined_blanks(squares.best_block());
    let is_board = block.iter().all(|cells| cells.len() >= FEWEST_CELLS);
    is_board.then(|| [0, 1].map(|axis| lines[axis].only(&block[axis])))
}

fn crossings(plane: &Plane, across: Lines, along: Lines) -> Vec<Crossing> {
    let reach = (across.pitch / 16.0).round().max(2.0) as usize;
    let column = |cells: f32| (across.at(cells).round().max(0.0) as usize).min(plane.width() - 1);
    let mut crossings = Vec::with_capacity(across.cells * along.cells);
    for row in 0..along.cells {
        let top = along.at(row as f32 + 0.15).max(0.0);
        let height = along.at(row as f32 + 0.85).min(plane.height() as f32) - top;
        if height < (LEAST_VISIBLE - 0.15) * along.pitch {
            crossings.extend((0..across.cells).map(|_| Crossing::default()));
            continue;
        }
        // A side is about as strong in each fifth of its length, and the stroke of a stray letter is not.
        let y = |fifth: usize| (top + height * fifth as f32 / 5.0).round() as usize;
        let fifths = [0, 1, 2, 3, 4].map(|fifth| plane.column_means(y(fifth)..y(fifth + 1)));
        let has_side = |line: usize| {
            (column(line as f32 - 0.17).saturating_sub(reach / 2)..column(line as f32 + 0.17)).any(|x| {
                let steps = fifths.each_ref().map(|means| means.get(x + reach).map_or(0.0, |next| next - means[x]));
                let mean = steps.iter().sum::<f32>() / 5.0;
                mean.abs() >= FAINTEST && steps.iter().all(|step| step / mean >= 0.45)
            })
        };
        let sides: Vec<bool> = (0..=across.cells).map(has_side).collect();
        crossings.extend((0..across.cells).map(|cell| {
            let at = |part: f32| column(cell as f32 + part);
            let level = fifths[2][at(0.1)];
            let is_even = |x: usize| fifths.iter().all(|means| (means[x] - level).abs() <= 4.0 * FAINTEST);
            Crossing {
                sides: [sides[cell], sides[cell + 1]],
                margin: (is_even(at(0.1)) && is_even(at(0.9))).then_some(level),
                is_marked: (at(0.3)..=at(0.7)).any(|x| (fifths[2][x] - level).abs() > 25.0),
            }
        }));
    }
    crossings
}

impl Squares {
    fn at(&self, [column, row]: [usize; 2]) -> [Crossing; 2] {
        [self.crossings[0][row * self.counts[0] + column], self.crossings[1][column * self.counts[1] + row]]
    }

    /// Positive for a square that looks like a cell. One beside the board has sides too, but along one axis only.
    fn evidence(&self, square: [usize; 2]) -> f32 {
        let crossings = self.at(square);
        let holds_a_symbol = crossings.iter().all(|crossing| crossing.is_marked && crossing.margin.is_some());
        match crossings.map(|crossing| crossing.sides.iter().filter(|&&side| side).count()) {
            [2, 2] => 1.0,
            [1, 2] | [2, 1] => 0.8,
            _ if holds_a_symbol => 0.8,
            [1, 1] => 0.3,
            _ => -1.0,
        }
    }

    /// The rectangle with the most evidence, by Kadane's method.
    fn best_block(&self) -> Block {
        let [columns, rows] = self.counts;
        let evidence: Vec<f32> = (0..columns * rows).map(|at| self.evidence([at % columns, at / columns])).collect();
        let mut best = (0.0, [0..0, 0..0]);
        for top in 0..rows {
            let mut sums = vec![0.0; columns];
            for (bottom, row) in evidence.chunks_exact(columns).enumerate().skip(top) {
                let (mut left, mut total) = (0, 0.0);
                for (right, (sum, evidence)) in sums.iter_mut().zip(row).enumerate() {
                    *sum += evidence;
                    total += *sum;
                    if total <= 0.0 {
                        (left, total) = (right + 1, 0.0);
                    } else if total > best.0 {
                        best = (total, [left..right + 1, top..bottom + 1]);
                    }
                }
            }
        }
        best.1
    }

    /// Some programs draw no lines between open cells. Their blanks go on as far as their shade does.
    fn with_unlined_blanks(&self, mut block: Block) -> Block {
        let squares = block[0].clone().flat_map(|column| block[1].clone().map(move |row| [column, row]));
        let shades: Vec<f32> = squares
            .filter(|&square| self.evidence(square) < 1.0)
            .filter_map(|square| self.at(square)[0].margin.filter(|_| self.at(square)[0].sides != [true; 2]))
            .collect();
        let mut known = [0_usize; 256];
        shades.iter().for_each(|&shade| known[shade as usize] += 1);
        let is_known = |shade: f32| known[(shade as usize).saturating_sub(3)..].iter().take(7).sum::<usize>() >= 3;
        for (axis, outwards) in [(0, 0), (0, 1), (1, 0), (1, 1)].repeat(2) {
            let mut grown = block[axis].clone();
            loop {
                let next = if outwards == 0 { grown.start.checked_sub(1) } else { Some(grown.end) };
                // A shade that runs to the edge of the picture is the page's.
                let Some(next) = next.filter(|&next| next < self.counts[axis]) else { break };
                let line = || block[1 - axis].clone().map(|at| if axis == 0 { [next, at] } else { [at, next] });
                let continues = |square| {
                    self.at(square).iter().any(|crossing| crossing.margin.is_some_and(is_known))
                        || self.evidence(square) > 0.0
                };
                let is_fenced = line().all(|square| self.at(square)[axis].sides[1 - outwards]);
                let is_adrift = grown.len() > block[axis].len() + MOST_BLANK_LINES;
                if is_fenced || is_adrift || 8 * line().filter(|&square| !continues(square)).count() > line().count() {
                    if !is_adrift {
                        block[axis] = grown;
                    }
                    break;
                }
                grown = grown.start.min(next)..grown.end.max(next + 1);
                if line().any(|square| self.evidence(square) > 0.0) {
                    block[axis] = grown.clone();
                }
            }
        }
        block
    }
}
