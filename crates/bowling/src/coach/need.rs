//! What it takes to reach a score.

use crate::{Card, FRAMES, Game, Mark, Rack, Throw};

/// More balls than any game has.
const ANY_NUMBER: usize = 22;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Strike,
    /// The spare, after any first ball unless the step before names one.
    Spare,
    /// At least so many pins with one ball.
    Pins(u8),
    /// At least so many pins with the two balls of a rack.
    PinsInTwo(u8),
    /// The rest of the frame does not matter.
    Anything,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Need {
    /// Missing every ball would still do.
    Nothing,
    OutOfReach,
    /// The way that settles it in the fewest balls and then, if it differs and wastes no frame, the way
    /// that asks least of each ball.
    Ways(Vec<Vec<Step>>),
}

impl Card {
    /// What a line in its last two frames needs to be sure of winning. `None` earlier, without a rival, and while a
    /// win that cannot be made sure of may still come from what the others bowl.
    pub fn need_to_win(&self, line: usize) -> Option<Need> {
        let game = self.lines().get(line)?.score.game().filter(|game| game.is_closing())?;
        let need = game.need(self.score_to_win(line)?);
        let bowls_last = self.lines().iter().filter(|line| !line.score.is_complete()).count() == 1;
        (need != Need::OutOfReach || bowls_last).then_some(need)
    }
}

impl Game {
    /// Whether only balls of the last two frames are missing, so that a need is short enough to be of use.
    pub fn is_closing(&self) -> bool {
        self.next().is_some_and(|spot| spot.frame >= FRAMES - 2)
    }

    /// What the missing balls must do for a final score of at least `target`.
    pub fn need(&self, target: u16) -> Need {
        match (0..=ANY_NUMBER).find(|&balls| self.secured_by(balls) >= target) {
            None => Need::OutOfReach,
            Some(0) => Need::Nothing,
            Some(fewest) => {
                let (quickest, easiest) = (self.way(target, fewest), self.way(target, ANY_NUMBER));
                let in_one = |&step| if let Step::PinsInTwo(count) = step { Step::Pins(count) } else { step };
                Need::Ways(if easiest.iter().map(in_one).eq(quickest.iter().map(in_one)) {
                    vec![easiest]
                } else if easiest.contains(&Step::Anything) {
                    vec![quickest]
                } else {
                    vec![quickest, easiest]
                })
            }
        }
    }

    /// The final score if the next `balls` balls clear the deck and the rest miss.
    fn secured_by(&self, balls: usize) -> u16 {
        let mut clearing = 0..balls;
        self.score_finishing_with(|rack| clearing.next().map_or(0, |_| rack.standing()))
    }

    /// Asks of each ball in turn the least that still lets `balls` balls settle it.
    fn way(&self, target: u16, balls: usize) -> Vec<Step> {
        let mut game = self.clone();
        let mut steps = Vec::new();
        for later in (0..balls).rev() {
            let Some(spot) = game.next().filter(|_| game.lowest() < target) else { break };
            let standing = game.rack(spot).map_or(0, Rack::standing);
            let outcomes = (0..=standing).filter_map(|count| {
                let mut after = game.clone();
                after.set(spot, Throw::Count(count)).ok().map(|()| after)
            });
            game = { outcomes }.find(|after| after.secured_by(later) >= target).expect("the target is within reach");
            let ball = game.frame(spot.frame)[spot.ball];
            let after_any_ball = !ball.is_first() && steps.pop_if(|step| *step == Step::Pins(0)).is_some();
            steps.push(match ball.mark() {
                Mark::Strike => Step::Strike,
                Mark::Spare => Step::Spare,
                _ if ball.count() == 0 && !ball.is_first() => Step::Anything,
                _ if after_any_ball => Step::PinsInTwo(ball.count()),
                _ => Step::Pins(ball.count()),
            });
        }
        steps
    }
}
