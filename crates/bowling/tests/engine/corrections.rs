use oraksil_bowling::{Game, Spot, Throw};
use proptest::prelude::*;

use crate::game;
use crate::model::{any_game, config, counts, naive_totals, throw};

fn corrected(marks: &str, frame: usize, ball: usize, throw: &str) -> Game {
    let mut game = game(marks);
    game.set(Spot { frame, ball }, throw.parse().unwrap()).unwrap();
    game
}

#[test]
fn a_gap_is_asked_for_and_hides_the_totals_that_depend_on_it() {
    let mut game = corrected("81 X X 9- 72", 2, 0, "7");
    assert_eq!(game.marks(), "81 X 7 9- 72");
    assert_eq!(game.next(), Some(Spot { frame: 2, ball: 1 }));
    assert_eq!(game.totals()[..5], [Some(9), None, None, None, None]);
    game.roll(Throw::Count(2)).unwrap();
    assert_eq!(game, crate::game("81 X 72 9- 72"));
}

#[test]
fn the_rest_of_the_frame_is_kept_while_it_fits() {
    assert_eq!(corrected("8/ 9-", 0, 0, "6").marks(), "6/ 9-");
    assert_eq!(corrected("72 9-", 0, 0, "6").marks(), "62 9-");
    assert_eq!(corrected("72 9-", 0, 0, "9").marks(), "9 9-");
    assert_eq!(corrected("72 9-", 0, 0, "X").marks(), "X 9-");
    let tenth = |marks, ball, throw| corrected(&("X ".repeat(9) + marks), 9, ball, throw).frame_marks(9);
    assert_eq!(tenth("7/X", 0, "8"), "8|/|X");
    assert_eq!(tenth("7/X", 1, "2"), "7|2");
    assert_eq!(tenth("X72", 0, "3"), "3");
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn corrections_keep_other_frames_and_never_show_a_wrong_total(
        mut game in any_game(),
        edits in prop::collection::vec((0..10usize, 0..3usize, throw()), 1..8),
        fill in prop::collection::vec(throw(), 30),
    ) {
        for (frame, ball, throw) in edits {
            let before = game.clone();
            let _refused = game.set(Spot { frame, ball }, throw);
            prop_assert!((0..10).all(|other| other == frame || game.frame(other) == before.frame(other)));
        }
        let stored = postcard::to_allocvec(&game).unwrap();
        prop_assert_eq!(&postcard::from_bytes::<Game>(&stored).unwrap(), &game);

        let shown: Vec<u16> = game.totals().into_iter().flatten().collect();
        for throw in fill.into_iter().chain([Throw::Count(0); 21]) {
            let _refused = game.roll(throw);
        }
        let finished = naive_totals(game.scoring(), &counts(&game));
        prop_assert_eq!(&shown[..], &finished[..shown.len()]);
        prop_assert_eq!(game.score(), finished[9]);
    }
}
