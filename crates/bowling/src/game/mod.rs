//! One bowler's ten frames.

mod ball;
mod marks;
mod score;
mod scoring;
mod stored;

use serde::{Deserialize, Serialize};

pub use ball::{Ball, Mark, Rack, Throw, ThrowError};
pub use marks::MarksError;
pub use scoring::Scoring;

pub const FRAMES: usize = 10;
pub(crate) const TENTH: usize = FRAMES - 1;

/// The place of a ball in a game, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Spot {
    pub frame: usize,
    pub ball: usize,
}

/// Frames of legal balls. After a correction, a frame may lack a ball although later frames are bowled.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    scoring: Scoring,
    /// Balls past a frame's length are always [`Ball::MISS`], so that equal games compare equal.
    balls: [[Ball; 3]; FRAMES],
    lengths: [u8; FRAMES],
}

impl Game {
    pub const fn new(scoring: Scoring) -> Self {
        Self { scoring, balls: [[Ball::MISS; 3]; FRAMES], lengths: [0; FRAMES] }
    }

    pub const fn scoring(&self) -> Scoring {
        self.scoring
    }

    /// The balls bowled in a frame, counted from 0.
    pub fn frame(&self, frame: usize) -> &[Ball] {
        if frame < FRAMES { &self.balls[frame][..usize::from(self.lengths[frame])] } else { &[] }
    }

    /// How many frames there are up to the last one that has a ball.
    pub fn frames_begun(&self) -> usize {
        self.lengths.iter().rposition(|&length| length > 0).map_or(0, |last| last + 1)
    }

    /// The pins that the ball at `spot` faced or will face, if a ball belongs there.
    pub fn rack(&self, spot: Spot) -> Option<Rack> {
        self.rack_after(spot.frame, self.frame(spot.frame).get(..spot.ball).filter(|_| spot.frame < FRAMES)?)
    }

    /// The earliest ball that is missing.
    pub fn next(&self) -> Option<Spot> {
        let frame = (0..FRAMES).find(|&frame| self.open_rack(frame).is_some())?;
        Some(Spot { frame, ball: self.frame(frame).len() })
    }

    pub fn is_frame_complete(&self, frame: usize) -> bool {
        self.open_rack(frame).is_none()
    }

    pub fn is_complete(&self) -> bool {
        self.next().is_none()
    }

    /// Bowls the earliest ball that is missing.
    ///
    /// # Errors
    /// The game is over, or the pins standing do not allow the throw. Nothing changes then.
    pub fn roll(&mut self, throw: Throw) -> Result<(), ThrowError> {
        self.set(self.next().ok_or(ThrowError::GameOver)?, throw)
    }

    /// Bowls or corrects the ball at `spot`. Later frames are kept. So are the later balls of its frame, a spare as a
    /// spare, for as long as they still fit; the others become missing.
    ///
    /// # Errors
    /// No ball belongs there, or the pins standing do not allow the throw. Nothing changes then.
    pub fn set(&mut self, spot: Spot, throw: Throw) -> Result<(), ThrowError> {
        let ball = self.rack(spot).ok_or(ThrowError::NoSuchBall)?.receive(throw, self.scoring)?;
        let (before, length) = (self.balls[spot.frame], self.frame(spot.frame).len());
        self.balls[spot.frame][spot.ball..].fill(Ball::MISS);
        self.lengths[spot.frame] = spot.ball as u8;
        self.push(spot.frame, ball);
        for old in before.iter().take(length).skip(spot.ball + 1) {
            let rack = self.open_rack(spot.frame).filter(|rack| rack.is_fresh() == old.is_first());
            let Some(Ok(kept)) = rack.map(|rack| rack.receive(old.throw(), self.scoring)) else { break };
            self.push(spot.frame, kept);
        }
        Ok(())
    }

    /// The pins that a frame's missing ball faces, if it lacks one.
    fn open_rack(&self, frame: usize) -> Option<Rack> {
        self.rack_after(frame, self.frame(frame))
    }

    fn rack_after(&self, frame: usize, balls: &[Ball]) -> Option<Rack> {
        let has_fill = frame == TENTH && !matches!(self.scoring, Scoring::CurrentFrame);
        match balls {
            [] => Some(Rack::FRESH),
            [first] if has_fill || !first.clears() => Some(Rack::after(*first)),
            [first, second] if has_fill && (first.clears() || second.clears()) => Some(Rack::after(*second)),
            _ => None,
        }
    }

    /// `ball` must come from the frame's open rack.
    fn push(&mut self, frame: usize, ball: Ball) {
        self.balls[frame][usize::from(self.lengths[frame])] = ball;
        self.lengths[frame] += 1;
    }
}
