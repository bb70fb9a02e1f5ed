use oraksil_bowling::{Game, MarksError, Scoring, Throw, ThrowError};
use proptest::prelude::*;

use crate::game;
use crate::model::{any_game, config};

#[test]
fn a_game_reads_the_same_however_it_is_spelled() {
    let clean = game("X 7/ 9- X -8 8/ -6 X X X81");
    assert_eq!(clean.score(), 167);
    for spelling in [
        "x7/9-x-88/-6xxx81",
        "X|7/|9-|X|-8|8/|-6|X|X|X||81",
        "X 7|/ 9|- X -|8 8|/ -|6 X X X|8|1",
        " X, 73, 90, X, G8, 82, 06, X, X, X 81\r\n",
        "10 7 3 9 0 10 0 8 8 2 0 6 10 10 10 8 1",
        "Ｘ　７／　９－ X -8 8/ -6 X X X81",
    ] {
        assert_eq!(game(spelling), clean, "{spelling}");
    }
}

#[test]
fn a_split_can_be_marked_without_its_pins() {
    for spelling in ["S81", "(8)1", "⑧1"] {
        assert_eq!(game(spelling).frame(0)[0].throw(), Throw::Split(8));
    }
}

#[test]
fn retyping_a_game_keeps_the_leaves_of_unchanged_frames() {
    let ten_pin = Throw::Leaving("10".parse().unwrap());
    let mut noted = game("");
    for throw in [ten_pin, Throw::Spare, ten_pin, Throw::Spare] {
        noted.roll(throw).unwrap();
    }
    let retyped = game("9/ 8/ X").keeping_leaves_of(&noted);
    assert_eq!([0, 1, 2].map(|frame| retyped.frame(frame)[0].throw()), [ten_pin, Throw::Count(8), Throw::Count(10)]);
}

#[test]
fn faults_are_named_with_their_frame() {
    let fault = |marks: &str| Game::from_marks(Scoring::Traditional, marks).unwrap_err();
    assert_eq!(fault("X 74"), MarksError::Impossible { frame: 1, error: ThrowError::TooMany { standing: 3 } });
    assert_eq!(fault("X /"), MarksError::Impossible { frame: 1, error: ThrowError::SpareOnFirstBall });
    assert_eq!(fault(&"X".repeat(13)), MarksError::Impossible { frame: 9, error: ThrowError::GameOver });
    assert_eq!(fault("X 1 8-"), MarksError::ShortFrame { frame: 1 });
    assert_eq!(fault("81 10 7/"), MarksError::AmbiguousTen);
    assert_eq!(fault("X 칠"), MarksError::Unknown('칠'));
    assert_eq!(game("X 10 7/").marks(), "X 1- 7/");
}

#[test]
fn any_whole_number_is_one_ball() {
    for number in ["11", "-1", "81", "99999999999999999999"] {
        assert_eq!(game("").roll(number.parse().unwrap()), Err(ThrowError::NotACount), "{number}");
    }
    assert_eq!("7/".parse::<Throw>(), Err(MarksError::NotOneBall));
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn written_marks_read_back(game in any_game()) {
        let read = Game::from_marks(game.scoring(), &game.marks()).unwrap();
        prop_assert_eq!((read.marks(), read.totals()), (game.marks(), game.totals()));
    }
}
