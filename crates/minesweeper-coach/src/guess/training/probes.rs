//! A fixed set of positions, on which the features and the guesser's choices are pinned.

use oraksil_minesweeper::{Layout, Level};
use rand::Rng;
use rand_pcg::Pcg64Mcg;

use crate::autoplay::SelfPlay;
use crate::guess::features::{self, Features};
use crate::guess::lookahead::Lookahead;
use crate::guess::network::Network;
use crate::odds::Counter;
use crate::odds::board::{Board, UNKNOWN};

/// Visits every counted position of some expert games. They are played by peeking at the mines, so that the positions
/// do not depend on the guesser.
pub fn visit(games: usize, mut visitor: impl FnMut(&Board, &Counter)) {
    let (setup, mut counter) = (Level::Expert.setup(), Counter::default());
    // Only the generator's raw numbers are the same in every version of `rand`.
    let mut rng = Pcg64Mcg::new(1);
    for _ in 0..games {
        let mut cells = Vec::from_iter(0..setup.size().area());
        let mines = (0..setup.mines()).map(|_| cells.swap_remove(rng.next_u32() as usize % cells.len()));
        let layout = Layout::new(setup.size(), mines).expect("the cells are distinct and on the board");
        let mut game = SelfPlay::new(&layout);
        loop {
            while counter.deduce(&mut game.board).expect("these positions can be counted") {}
            let board = &game.board;
            let mut spots =
                (0..layout.size().area()).filter(|&cell| !layout.is_mine(cell)).map(|cell| board.spot(cell));
            let Some(lucky_guess) = spots.find(|&spot| board.is(spot, UNKNOWN)) else { break };
            visitor(board, &counter);
            for spot in if board.safe().is_empty() { vec![lucky_guess] } else { board.safe().to_vec() } {
                game.open(spot).expect("the layout fits its own numbers");
            }
        }
    }
}

pub fn features(games: usize) -> Vec<Features> {
    let (mut lookahead, mut all) = (Lookahead::default(), Vec::new());
    visit(games, |board, counter| all.extend(lookahead.describe(board, counter)));
    all
}

/// The text of `trained_on.txt`: the mean of each feature on these positions, and the network's mean verdict.
pub fn fingerprint(network: &Network) -> String {
    fn mean(values: impl Iterator<Item = f32>) -> f64 {
        let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + f64::from(value), count + 1.0));
        sum / count
    }
    let all = features(20);
    let of_boards = (0..features::BOARD_FEATURES).map(|index| mean(all.iter().map(|one| one.board[index])));
    let cells = || all.iter().flat_map(|one| one.cells.iter().flatten());
    let of_cells = (0..features::CELL_FEATURES).map(|index| mean(cells().map(|cell| cell[index])));
    let verdict = ("win", mean(all.iter().map(|one| network.run(one).win)));
    let means = features::names().zip(of_boards.chain(of_cells)).chain([verdict]);
    means.map(|(name, mean)| format!("{name} {mean:.7}\n")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::guess::Guesser;

    #[test]
    fn the_features_are_those_that_the_weights_were_trained_on() {
        let read = |text: &str| -> Vec<(String, f64)> {
            let pairs = text.lines().map(|line| line.split_once(' ').unwrap());
            pairs.map(|(name, mean)| (name.to_owned(), mean.parse().unwrap())).collect()
        };
        let (now, then) = (read(&fingerprint(&Network::default())), read(include_str!("../trained_on.txt")));
        assert_eq!(now.len(), then.len());
        for (now, then) in now.iter().zip(&then) {
            assert!(now.0 == then.0 && (now.1 - then.1).abs() < 1e-6, "{now:?} was {then:?}: train again");
        }
    }

    /// A change that moves these must first win as many games as before: see `docs/internals/minesweeper-odds.md`.
    #[test]
    fn the_guesses_are_those_that_were_measured() {
        let (mut guesser, mut guesses) = (Guesser::default(), Vec::new());
        visit(8, |board, counter| {
            if board.safe().is_empty() {
                guesses.push(board.cell(guesser.best(board, counter)));
            }
        });
        assert_eq!(
            guesses,
            [
                450, 450, 450, 360, 360, 360, 450, 278, 332, 459, 450, 29, 3, 191, 162, 26, 26, 26, 118, 450, 19, 450,
                289, 289, 289, 420, 450, 29, 29, 35, 19, 24, 450, 29, 29, 133, 133, 133, 133, 276, 191
            ]
        );
    }
}
