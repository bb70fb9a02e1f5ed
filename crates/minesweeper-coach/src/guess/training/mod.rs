//! Teaches the network by self-play, with temporal-difference learning.

mod descent;
mod probes;

use oraksil_minesweeper::advice::OddsError;
use oraksil_minesweeper::{Deal, Level, Setup, Size};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::features::Features;
use super::guesser::{Choice, Guesser};
use super::lookahead::Effort;
use super::network::WEIGHTS;
use crate::autoplay::{SelfPlay, first_click};
use crate::odds::Counter;
use crate::odds::board::{Board, Spot};
use descent::{Lesson, fit};

/// How often a guess is drawn from all the candidates, so that the network also meets what it should avoid.
const EXPLORATION: f64 = 0.3;
/// So few safe cells are opened one at a time, since the game may hang on each.
const FEW: usize = 3;

/// Training gains more from many games than from the best ones.
const QUICK: Effort = Effort { candidates: 9, runoffs: &[], endgame: 1 << 10 };

/// What was done in a position.
enum Turn {
    /// All the safe cells were opened: many, or only some that had nothing to tell.
    Wave { idle: bool },
    /// The best move has this chance of winning. The game can correct it only if it is an estimate, and was played.
    Weighed { worth: f32, correctable: bool },
}

/// Improves the network behind [`best_move`](crate::best_move). The `train` example shows its use.
pub struct Trainer {
    guesser: Guesser,
    counter: Counter,
    lessons: Vec<Lesson>,
    rng: Pcg64Mcg,
}

impl Trainer {
    /// Starts from the network in use.
    pub fn new(seed: u64) -> Self {
        let rng = Pcg64Mcg::seed_from_u64(seed);
        Self { guesser: Guesser::default(), counter: Counter::default(), lessons: Vec::new(), rng }
    }

    /// Starts again from random weights, as a change of the features or the layers requires.
    pub fn forget(&mut self) {
        self.guesser.lookahead.network.weights = (0..WEIGHTS).map(|_| self.rng.random_range(-0.1..0.1)).collect();
    }

    /// Plays `games` games, and learns from them and from half of the earlier lessons. Returns the error left.
    ///
    /// `hindsight` is how much of the network's error on a position is passed back to the one before it. Near 1, the
    /// worth of a win soon reaches the start of the game; lower, the lessons hold less luck.
    ///
    /// # Errors
    /// A position arose that is too complex to count.
    pub fn round(&mut self, games: usize, rate: f32, hindsight: f32) -> Result<f32, OddsError> {
        self.lessons.truncate(self.lessons.len() / 2);
        (0..games).try_for_each(|_| self.play(hindsight))?;
        Ok(fit(&mut self.guesser.lookahead.network, &mut self.lessons, 4, rate, &mut self.rng))
    }

    /// The text of `trained_on.txt`, which ties the weights to the features.
    #[cfg(feature = "training")]
    pub fn fingerprint(&self) -> String {
        probes::fingerprint(&self.guesser.lookahead.network)
    }

    /// The network as `weights.bin` holds it.
    #[cfg(feature = "training")]
    pub fn weights(&self) -> Vec<u8> {
        self.guesser.lookahead.network.weights.iter().flat_map(|weight| weight.to_le_bytes()).collect()
    }

    /// Mostly expert boards, and otherwise any from 6 to 30 cells a side with 12% to 28% mines.
    fn setup(&mut self) -> Setup {
        if self.rng.random_bool(0.75) {
            return Level::Expert.setup();
        }
        let [width, height] = [(); 2].map(|()| self.rng.random_range(6..=30));
        let size = Size::new(width, height).expect("the sides are in range");
        Setup::new(size, size.area() * self.rng.random_range(12..=28) / 100).expect("most cells are safe")
    }

    /// Plays in waves, each of which opens the cells known to be safe, one of a few, or else a guess.
    fn play(&mut self, hindsight: f32) -> Result<(), OddsError> {
        let (setup, deal) = (self.setup(), if self.rng.random_bool(0.5) { Deal::Classic } else { Deal::Opening });
        let first = first_click(setup, deal);
        let layout = setup.scatter(deal, first, &mut self.rng).expect("the mines leave room for an opening");
        let mut game = SelfPlay::new(&layout);
        let (mut wave, mut turns) = (vec![game.board.spot(first)], Vec::new());
        let won = loop {
            if !wave.iter().try_fold(true, |alive, &spot| Ok(alive && game.open(spot)?))? {
                break false;
            }
            while self.counter.deduce(&mut game.board)? {}
            let Some(features) = self.guesser.lookahead.describe(&game.board, &self.counter) else { break true };
            let board = &game.board;
            let telling: Vec<_> = self.guesser.lookahead.telling().collect();
            let turn;
            (wave, turn) = if board.safe().is_empty() {
                let (spot, turn) = self.guess(board);
                (vec![spot], turn)
            } else if (1..=FEW).contains(&telling.len()) {
                let spot = telling[self.rng.random_range(0..telling.len())];
                let worth = self.guesser.lookahead.worth(board, &self.counter, spot) as f32;
                (vec![spot], Turn::Weighed { worth, correctable: true })
            } else {
                (board.safe().to_vec(), Turn::Wave { idle: telling.is_empty() })
            };
            turns.push((features, turn));
        };
        self.look_back(turns, won, hindsight);
        Ok(())
    }

    fn guess(&mut self, board: &Board) -> (Spot, Turn) {
        let (spot, worth, correctable) = match self.guesser.choose(board, &self.counter, QUICK) {
            Choice::Perfect(spot, win) => (spot, win, false),
            Choice::Forced(spot) => (spot, self.guesser.lookahead.worth(board, &self.counter, spot), true),
            Choice::Weighed(candidates) => {
                let choices = if self.rng.random_bool(EXPLORATION) { candidates.len() } else { 1 };
                let pick = self.rng.random_range(0..choices);
                (
                    candidates[pick].spot,
                    self.guesser.lookahead.worth(board, &self.counter, candidates[0].spot),
                    pick == 0,
                )
            }
        };
        (spot, Turn::Weighed { worth: worth as f32, correctable })
    }

    /// Makes a lesson of each position from the one that followed it, last first.
    fn look_back(&mut self, turns: Vec<(Features, Turn)>, won: bool, hindsight: f32) {
        let (mut target, mut opinion) = (f32::from(won), f32::from(won));
        for (features, turn) in turns.into_iter().rev() {
            let correction = hindsight * (target - opinion);
            target = match turn {
                Turn::Wave { idle: true } => target,
                Turn::Wave { idle: false } => opinion + correction,
                // A move's worth already averages over its luck, which makes it the steadier figure.
                Turn::Weighed { worth, correctable } => worth + f32::from(correctable) * correction,
            };
            opinion = self.guesser.lookahead.network.run(&features).win;
            // Positions with many safe cells are common, and alike.
            if !matches!(turn, Turn::Wave { .. }) || self.rng.random_ratio(1, 3) {
                self.lessons.push((features, target));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::guess::network::Network;

    #[test]
    fn a_short_training_brings_a_random_network_much_nearer_the_trained_one() {
        let mut trainer = Trainer::new(1);
        (0..30).for_each(|_| trainer.play(0.5).unwrap());
        let (unseen, trained) = (std::mem::take(&mut trainer.lessons), Network::default());
        let distance = |trainer: &Trainer| -> f32 {
            let network = &trainer.guesser.lookahead.network;
            unseen.iter().map(|(features, _)| (network.run(features).win - trained.run(features).win).powi(2)).sum()
        };
        trainer.forget();
        let before = distance(&trainer);
        for _ in 0..6 {
            trainer.round(40, 0.005, 0.95).unwrap();
        }
        assert!(distance(&trainer) < before / 2.0, "from {before} to {}", distance(&trainer));
    }
}
