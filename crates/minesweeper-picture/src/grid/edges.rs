//! Straight edges, of which the sides of cells are made.

use super::brightness::Plane;

/// Rows are taken together in strips this high, which evens out the noise of JPEG.
const STRIP: usize = 2;
/// The faintest step in brightness that counts. Google's two shades of grass differ by 6.
const FAINTEST: i16 = 3;
const SHORTEST: usize = 6;

/// An unbroken step in brightness down column `x`.
pub struct Edge {
    pub x: u32,
    pub top: u32,
    pub length: u32,
}

pub fn upright(plane: &Plane) -> Vec<Edge> {
    let inner = plane.width().saturating_sub(2);
    let strips = plane.height() / STRIP;
    let mut edges = Vec::new();
    // For each column: whether it brightens or darkens to the right, here and in the strip above, and since when.
    let (mut signs, mut above, mut since) = (vec![0_i8; inner], vec![0_i8; inner], vec![0; inner]);
    let mut sums = vec![0_i16; plane.width()];
    for strip in 0..=strips {
        sums.fill(0);
        for y in (strip * STRIP..strips * STRIP).take(STRIP) {
            sums.iter_mut().zip(plane.row(y)).for_each(|(sum, &value)| *sum += i16::from(value));
        }
        for ((sign, left), right) in signs.iter_mut().zip(&sums).zip(sums.iter().skip(2)) {
            let (step, faintest) = (right - left, FAINTEST * STRIP as i16);
            *sign = i8::from(step >= faintest) - i8::from(step <= -faintest);
        }
        // Most columns go on as they were, and are passed over sixteen at a time.
        for ((now, before), start) in signs.chunks(16).zip(above.chunks(16)).zip((0..).step_by(16)) {
            if now == before {
                continue;
            }
            for (x, (_, before)) in (start..).zip(now.iter().zip(before)).filter(|(_, (now, before))| now != before) {
                let length = (strip - since[x]) * STRIP;
                if *before != 0 && length >= SHORTEST {
                    edges.push(Edge { x: x as u32 + 1, top: (since[x] * STRIP) as u32, length: length as u32 });
                }
                since[x] = strip;
            }
        }
        std::mem::swap(&mut signs, &mut above);
    }
    edges
}
