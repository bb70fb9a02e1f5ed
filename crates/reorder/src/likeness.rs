//! An order of byte strings in which each has much in common with those just before it.

use rustc_hash::FxHashMap;

/// The length of the pieces by which two bodies are compared.
const PIECE: usize = 6;
/// How many of the latest bytes count as just before. A nearer repeat has a shorter code, so this is less than gzip sees.
const WINDOW: usize = 12_000;
/// A piece that is in more bodies than this is always near, and says nothing about the order.
const COMMON: usize = 200;
/// Keeps a tiny body from counting as wholly alike because of one piece.
const SIZE_ALLOWANCE: usize = 20;

/// Takes, each time, the body of which the largest share is in the window. Gives their places in `bodies`.
pub fn order(bodies: &[&[u8]]) -> Vec<usize> {
    let mut window = Window::empty(bodies);
    let mut left: Vec<usize> = (0..bodies.len()).collect();
    let mut order = Vec::with_capacity(bodies.len());
    let (mut oldest, mut length) = (0, 0);
    while let Some(best) =
        (0..left.len()).max_by(|&a, &b| window.likeness[left[a]].total_cmp(&window.likeness[left[b]]))
    {
        let body = left.swap_remove(best);
        order.push(body);
        window.count(body, 1);
        length += bodies[body].len();
        while length > WINDOW && order[oldest] != body {
            window.count(order[oldest], -1);
            length -= bodies[order[oldest]].len();
            oldest += 1;
        }
    }
    order
}

#[derive(Default)]
struct Piece {
    /// The bodies that have it.
    bodies: Vec<usize>,
    /// How many of those are in the window.
    in_window: i32,
}

struct Window {
    pieces: Vec<Piece>,
    /// For each body, its places in `pieces`.
    pieces_of: Vec<Vec<usize>>,
    /// For each body, the share of its pieces that are in the window, with rarer pieces counting for more.
    likeness: Vec<f64>,
}

impl Window {
    fn empty(bodies: &[&[u8]]) -> Self {
        let mut places: FxHashMap<&[u8], usize> = FxHashMap::default();
        let (mut pieces, mut pieces_of) = (Vec::new(), vec![Vec::new(); bodies.len()]);
        for (body, bytes) in bodies.iter().enumerate() {
            for piece in bytes.windows(PIECE) {
                let place = *places.entry(piece).or_insert_with(|| {
                    pieces.push(Piece::default());
                    pieces.len() - 1
                });
                if pieces[place].bodies.last() != Some(&body) {
                    pieces[place].bodies.push(body);
                    pieces_of[body].push(place);
                }
            }
        }
        Self { pieces, pieces_of, likeness: vec![0.0; bodies.len()] }
    }

    /// `change` is 1 when `body` enters the window, and -1 when it leaves.
    fn count(&mut self, body: usize, change: i32) {
        for &place in &self.pieces_of[body] {
            let piece = &mut self.pieces[place];
            let was_near = piece.in_window > 0;
            piece.in_window += change;
            if was_near != (piece.in_window > 0) && piece.bodies.len() <= COMMON {
                let weight = f64::from(change) / (piece.bodies.len() as f64).sqrt();
                for &other in &piece.bodies {
                    self.likeness[other] += weight / (self.pieces_of[other].len() + SIZE_ALLOWANCE) as f64;
                }
            }
        }
    }
}

#[test]
fn like_bodies_come_together() {
    let bodies = ["the first of one kind", "0123456789", "the second of one kind", "", "9876543210123456"];
    let order = order(&bodies.map(str::as_bytes));
    let place = |body| order.iter().position(|&other| other == body).unwrap();
    assert_eq!(order.len(), bodies.len());
    assert_eq!(place(0).abs_diff(place(2)), 1);
    assert_eq!(place(1).abs_diff(place(4)), 1);
}
