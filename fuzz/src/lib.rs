//! What the screens do with a value once it is read. Whatever a reader accepts must survive it.

use std::hint::black_box;

use oraksil_bowling::{Card, Filter, Statistics, Subject};
use oraksil_minesweeper::Replay;
use oraksil_minesweeper::files::{Mode, Recording};
use oraksil_minesweeper::measures::Summary;
use oraksil_minesweeper_formats::evf;

/// Measures the game, and checks that its export plays to the same board.
pub fn use_replay(replay: Replay) {
    let (game, summary) = (replay.final_game(), Summary::of(&replay));
    assert!(summary.solved_bbbv <= summary.board.bbbv);
    assert!(!summary.won || summary.solved_bbbv == summary.board.bbbv);
    let written = evf::write(&Recording { replay, mode: Mode::STANDARD, player: String::new(), started_at: None });
    let again = evf::read(&written).expect("an export can be read").replay.final_game();
    assert_eq!((again.position(), again.time_ms()), (game.position(), game.time_ms()));
}

/// Scores the card, and checks that its link leads back to it.
pub fn use_card(card: &Card) {
    assert_eq!(Card::from_link(&card.to_link()).as_ref(), Ok(card));
    black_box((card.winners().len(), card.next_game()));
    for (index, line) in card.lines().iter().enumerate() {
        black_box((line.total(), line.name(), line.player_in(9), card.need_to_win(index)));
        black_box(line.score.game().map(|game| (game.marks(), game.totals(), game.highest())));
        black_box(Statistics::new(&Filter::of(Subject::of(line)), [card]));
    }
}
