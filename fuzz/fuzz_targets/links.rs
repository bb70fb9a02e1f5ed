//! What arrives in a link, and what people type.

#![no_main]

use std::hint::black_box;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use oraksil_baseball::{Challenge, Rules, learn::Puzzle};
use oraksil_bowling::{Card, Game, Label, Name, Percent, Pins, Scoring, Throw};
use oraksil_minesweeper::{Layout, Level, Link, learn::PuzzleBoard, measures::Survey};

fn minesweeper_link(query: &str) -> Option<Link> {
    let parameter =
        |name: &str| query.split('&').find_map(|pair| Some(pair.strip_prefix(name)?.strip_prefix('=')?.into()));
    Link::read(&parameter, Level::Beginner.setup()).ok()?
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(layout) = Layout::from_mbf(bytes) {
        assert!(Survey::of(&layout).difficulty().bbbv > 0);
    }
    // Encoding the input lets the fuzzer work on a card's own bytes.
    let text = &*String::from_utf8_lossy(bytes);
    [text, &URL_SAFE_NO_PAD.encode(bytes)]
        .into_iter()
        .flat_map(Card::from_link)
        .for_each(|card| oraksil_fuzz::use_card(&card));
    if let Ok(board) = PuzzleBoard::from_code(&URL_SAFE_NO_PAD.encode(bytes)) {
        black_box(board.position());
        assert_eq!(PuzzleBoard::from_code(&board.code()), Ok(board));
    }
    match minesweeper_link(text) {
        Some(Link::Board(layout, Some(start))) => {
            assert!(!layout.is_mine(start));
            assert_eq!(minesweeper_link(&Link::board_query(&layout, start)), Some(Link::Board(layout, Some(start))));
        }
        Some(Link::Dealt(setup, deal)) => assert!(setup.mines() <= deal.most_mines(setup.size())),
        _ => {}
    }
    black_box((oraksil_records::baseball::matches::read_token(text).ok(), Puzzle::read_code(text)));
    if let Ok(challenge) = text.parse::<Challenge>() {
        assert_eq!(challenge.to_string().parse(), Ok(challenge));
    }
    black_box(oraksil_qna::pieces(text, "https://example.org/oraksil/"));

    if let Ok(game) = Game::from_marks(Scoring::Traditional, text) {
        assert!(game.highest() <= 300);
    }
    black_box((Rules::default().parse(text).ok(), Rules::default().parse_score(text).ok()));
    black_box((text.parse::<Throw>().ok(), text.parse::<Pins>().ok(), text.parse::<Percent>().ok()));
    black_box((text.parse::<Name>().ok(), text.parse::<Label>().ok(), text.parse::<oraksil_qna::PostId>().ok()));
});
