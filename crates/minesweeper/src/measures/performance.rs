//! The rates by which players compare games.

use crate::Size;

/// What a game achieved, and at what cost. A rate is `None` where it would divide by zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Performance {
    pub bbbv: usize,
    pub solved_bbbv: usize,
    pub millis: u32,
    pub clicks: usize,
    /// The clicks that changed the board.
    pub effective_clicks: usize,
}

impl Performance {
    pub fn bbbv_per_second(&self) -> Option<f64> {
        ratio(self.solved(), self.seconds())
    }

    /// How long the whole board would have taken at this pace.
    pub fn estimated_seconds(&self) -> Option<f64> {
        ratio(self.seconds() * self.bbbv as f64, self.solved())
    }

    /// IOE: 3BV solved for each click. Chords can lift it above 1.
    pub fn efficiency(&self) -> Option<f64> {
        ratio(self.solved(), self.clicks as f64)
    }

    /// The share of clicks that changed the board.
    pub fn correctness(&self) -> Option<f64> {
        ratio(self.effective_clicks as f64, self.clicks as f64)
    }

    /// 3BV solved for each click that changed the board.
    pub fn throughput(&self) -> Option<f64> {
        ratio(self.solved(), self.effective_clicks as f64)
    }

    /// The time plus one second, over 3BV/s. Lower is better.
    pub fn rqp(&self) -> Option<f64> {
        ratio(self.seconds() + 1.0, self.bbbv_per_second()?)
    }

    /// The time to the power 1.7, over solved 3BV. Lower is better.
    pub fn qg(&self) -> Option<f64> {
        ratio(self.seconds().powf(1.7), self.solved())
    }

    /// A score that compares the three classic ranking boards. It is not defined for any other.
    pub fn stnb(&self, size: Size, mines: usize) -> Option<f64> {
        let scale = match (size.width(), size.height(), mines) {
            (8, 8, 10) => 36.0,
            (16, 16, 40) => 162.0,
            (30, 16, 99) => 435.0,
            _ => return None,
        };
        ratio(scale * ratio(self.solved(), self.bbbv as f64)?.sqrt(), self.qg()?)
    }

    fn seconds(&self) -> f64 {
        f64::from(self.millis) / 1000.0
    }

    fn solved(&self) -> f64 {
        self.solved_bbbv as f64
    }
}

fn ratio(numerator: f64, denominator: f64) -> Option<f64> {
    (denominator > 0.0).then(|| numerator / denominator)
}
