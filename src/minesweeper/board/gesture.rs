//! Tells taps, long presses, drags and pinches apart. It knows nothing of the browser.

use oraksil_minesweeper::Cell;

use super::geometry::{Pair, each};

/// How far a finger must move to drag.
const DRAG_PIXELS: f64 = 10.0;
/// Further for two, since alternating thumbs overlap and roll.
const PINCH_PIXELS: f64 = 18.0;
/// A finger that moves less has not slid, even across a cell's edge.
const TREMBLE_PIXELS: f64 = 3.0;

#[derive(Default)]
pub struct Gesture {
    fingers: Vec<Finger>,
    /// Once set, no finger taps until all have lifted.
    moving: bool,
}

struct Finger {
    id: i32,
    landed: Pair<f64>,
    at: Pair<f64>,
    /// The cell that it would tap, until it does anything else.
    aim: Option<Cell>,
}

/// How the board should follow the fingers.
pub struct Motion {
    pub by: Pair<f64>,
    pub zoom: f64,
    pub centre: Pair<f64>,
}

fn distance(from: Pair<f64>, to: Pair<f64>) -> f64 {
    let [across, down] = each(|axis| to[axis] - from[axis]);
    (across * across + down * down).sqrt()
}

impl Gesture {
    pub fn land(&mut self, id: i32, at: Pair<f64>, aim: Option<Cell>) {
        self.fingers.push(Finger { id, landed: at, at, aim: aim.filter(|_| !self.moving) });
    }

    /// Follows a finger to `at`, over the cell `under`. On a board with nowhere to pan, one finger never drags.
    pub fn slide(&mut self, id: i32, at: Pair<f64>, under: Option<Cell>, can_pan: bool) -> Option<Motion> {
        let (centre_before, spread_before) = self.shape();
        let alone = self.fingers.len() == 1;
        let finger = self.fingers.iter_mut().find(|finger| finger.id == id)?;
        finger.at = at;
        let travelled = distance(finger.landed, at);
        finger.aim = finger.aim.filter(|_| under == finger.aim || travelled <= TREMBLE_PIXELS);
        self.moving |= if alone { can_pan && travelled > DRAG_PIXELS } else { travelled > PINCH_PIXELS };
        if !self.moving {
            return None;
        }
        self.forget_aims();
        let (centre, spread) = self.shape();
        let zoom = if spread_before > 0.0 && spread > 0.0 { spread / spread_before } else { 1.0 };
        Some(Motion { by: each(|axis| centre[axis] - centre_before[axis]), zoom, centre })
    }

    /// The middle of the first two fingers, and the distance between them.
    fn shape(&self) -> (Pair<f64>, f64) {
        let first = self.fingers.first().map_or([0.0; 2], |finger| finger.at);
        let second = self.fingers.get(1).map_or(first, |finger| finger.at);
        (each(|axis| (first[axis] + second[axis]) / 2.0), distance(first, second))
    }

    /// A finger has been down long enough: returns the cell that it presses. Two resting fingers are about to pinch.
    pub fn linger(&mut self, id: i32) -> Option<Cell> {
        let aim = self.aim_of(id)?;
        self.forget_aims();
        (self.fingers.len() == 1).then_some(aim)
    }

    /// Returns the cell that the finger tapped.
    pub fn lift(&mut self, id: i32) -> Option<Cell> {
        let aim = self.aim_of(id);
        self.fingers.retain(|finger| finger.id != id);
        self.moving &= !self.fingers.is_empty();
        aim
    }

    fn forget_aims(&mut self) {
        self.fingers.iter_mut().for_each(|finger| finger.aim = None);
    }

    pub fn aim_of(&self, id: i32) -> Option<Cell> {
        self.fingers.iter().find(|finger| finger.id == id)?.aim
    }

    pub fn aims(&self) -> Vec<Cell> {
        self.fingers.iter().filter_map(|finger| finger.aim).collect()
    }

    pub fn is_over(&self) -> bool {
        self.fingers.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn finger_on(cell: Cell) -> Gesture {
        let mut gesture = Gesture::default();
        gesture.land(1, [100.0, 100.0], Some(cell));
        gesture
    }

    #[test]
    fn a_tremble_across_an_edge_still_taps_but_a_slide_does_not() {
        for (x, tapped) in [(102.0, Some(5)), (106.0, None)] {
            let mut gesture = finger_on(5);
            assert!(gesture.slide(1, [x, 100.0], Some(6), true).is_none());
            assert_eq!(gesture.lift(1), tapped);
            assert!(gesture.is_over());
        }
    }

    #[test]
    fn a_drag_pans_and_taps_nothing_even_if_it_comes_back() {
        let mut gesture = finger_on(5);
        let motion = gesture.slide(1, [100.0, 130.0], Some(5), true).unwrap();
        assert_eq!((motion.by, motion.zoom), ([0.0, 30.0], 1.0));
        gesture.slide(1, [100.0, 100.0], Some(5), true);
        assert_eq!(gesture.lift(1), None);
    }

    #[test]
    fn on_a_board_that_fits_a_finger_may_roam_its_cell() {
        let mut gesture = finger_on(5);
        assert!(gesture.slide(1, [100.0, 130.0], Some(5), false).is_none());
        assert_eq!(gesture.lift(1), Some(5));
    }

    #[test]
    fn a_long_press_is_not_also_a_tap() {
        let mut gesture = finger_on(5);
        assert_eq!(gesture.linger(1), Some(5));
        assert_eq!(gesture.lift(1), None);
    }

    #[test]
    fn overlapping_thumbs_both_tap_unless_they_rest() {
        for rest in [false, true] {
            let mut gesture = finger_on(5);
            gesture.land(2, [200.0, 100.0], Some(8));
            assert!(gesture.slide(2, [212.0, 100.0], Some(8), true).is_none());
            if rest {
                assert_eq!(gesture.linger(1), None);
            }
            assert_eq!([gesture.lift(1), gesture.lift(2)], if rest { [None, None] } else { [Some(5), Some(8)] });
        }
    }

    #[test]
    fn after_a_pinch_no_finger_taps_until_all_have_lifted() {
        let mut gesture = finger_on(5);
        gesture.land(2, [200.0, 100.0], Some(8));
        let motion = gesture.slide(2, [300.0, 100.0], Some(11), false).unwrap();
        assert_eq!((motion.zoom, motion.centre), (2.0, [200.0, 100.0]));
        assert_eq!(gesture.lift(2), None);
        gesture.land(3, [50.0, 50.0], Some(0));
        assert_eq!([gesture.lift(3), gesture.lift(1)], [None, None]);
        gesture.land(4, [50.0, 50.0], Some(0));
        assert_eq!(gesture.lift(4), Some(0));
    }
}
