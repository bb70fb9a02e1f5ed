//! Adding a game up.

use super::{FRAMES, Game, Mark, Rack, Scoring, Spot, TENTH, Throw};

impl Game {
    /// The running total after each frame, as far as it is certain.
    pub fn totals(&self) -> [Option<u16>; FRAMES] {
        let mut totals = [None; FRAMES];
        let mut total = 0;
        for (frame, slot) in totals.iter_mut().enumerate() {
            let Some(points) = self.points(frame) else { break };
            total += points;
            *slot = Some(total);
        }
        totals
    }

    /// The last running total that is certain.
    pub fn score(&self) -> u16 {
        (0..FRAMES).map_while(|frame| self.points(frame)).sum()
    }

    /// The final score if every missing ball clears the deck.
    pub fn highest(&self) -> u16 {
        self.score_finishing_with(Rack::standing)
    }

    /// The final score if every missing ball misses.
    pub fn lowest(&self) -> u16 {
        self.score_finishing_with(|_| 0)
    }

    /// The final score if each missing ball knocks down `count` pins, which is at most the number standing.
    pub(crate) fn score_finishing_with(&self, mut count: impl FnMut(Rack) -> u8) -> u16 {
        let mut game = self.clone();
        (0..FRAMES).for_each(|frame| game.finish_frame(frame, &mut count));
        game.score()
    }

    /// How much more a finished game would score had the second ball at `spot` been a spare, and any fill ball that
    /// this earns knocked down `fill` pins.
    pub(crate) fn gain_from_spare(&self, spot: Spot, fill: u8) -> u16 {
        let mut better = self.clone();
        better.set(spot, Throw::Spare).expect("a second ball can spare");
        better.finish_frame(spot.frame, |_| fill);
        // A second ball counts in its own frame, and in the one before if that was a strike.
        let frames = spot.frame.saturating_sub(1)..spot.frame + 1;
        frames.filter_map(|frame| Some(better.points(frame)? - self.points(frame)?)).sum()
    }

    fn finish_frame(&mut self, frame: usize, mut count: impl FnMut(Rack) -> u8) {
        while let Some(rack) = self.open_rack(frame) {
            let ball = rack.receive(Throw::Count(count(rack)), self.scoring);
            self.push(frame, ball.expect("the count is within the pins standing"));
        }
    }

    /// What one frame is worth, once it and its bonus are bowled.
    fn points(&self, frame: usize) -> Option<u16> {
        if self.open_rack(frame).is_some() {
            return None;
        }
        let balls = self.frame(frame);
        let pins: u16 = balls.iter().map(|ball| ball.points()).sum();
        let bonus = match (self.scoring, balls.last()?.mark()) {
            (Scoring::CurrentFrame, Mark::Strike) => 20,
            (Scoring::CurrentFrame, Mark::Spare) => balls[0].points(),
            _ if frame == TENTH => 0,
            (_, Mark::Strike) => self.first_two_balls_from(frame + 1)?,
            (_, Mark::Spare) => self.frame(frame + 1).first()?.points(),
            _ => 0,
        };
        Some(pins + bonus)
    }

    fn first_two_balls_from(&self, frame: usize) -> Option<u16> {
        match *self.frame(frame) {
            [first, second, ..] => Some(first.points() + second.points()),
            [only] if only.clears() => Some(only.points() + self.frame(frame + 1).first()?.points()),
            _ => None,
        }
    }
}
