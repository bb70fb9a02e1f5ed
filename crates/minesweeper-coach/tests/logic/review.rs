use oraksil_minesweeper::advice::{Finding, GuessComparison, Headline, Review, Verdict};
use oraksil_minesweeper::{Action, Cell, ClickKind, Deal, Game, Layout, Position, Rules, Setup, Size};
use oraksil_minesweeper_coach::{explain_loss, headline, review};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::reference::{certainties, drawn, open_cells, position};

/// Opens the cells drawn as open, then plays `moves` at rows and columns, a tenth of a second apart.
fn reviewed(rows: &[&str], moves: &[(Action, usize, usize)]) -> Review {
    let (layout, position) = drawn(rows);
    let size = layout.size();
    let mut game = Game::on(layout, Rules::default());
    for cell in open_cells(&position) {
        if game.tile(cell).can_open() {
            game.act(Action::Open, cell, 0).unwrap();
        }
    }
    for (&(action, row, column), time_ms) in moves.iter().zip((100..).step_by(100)) {
        game.act(action, size.cell(row, column).unwrap(), time_ms).unwrap();
    }
    let replay = game.replay().unwrap();
    let review = review(&replay);
    assert_eq!(headline(&replay), review.headline);
    if let Some(loss) = explain_loss(&replay) {
        assert_eq!(
            (&loss.verdict, loss.deductions.is_empty()),
            (last_verdict(&review), loss.verdict.proof().is_none())
        );
    }
    review
}

fn last_verdict(review: &Review) -> &Verdict {
    &review.moves.last().unwrap().verdict
}

/// A toss-up in the left corner, and safe cells on the right.
const TOSS_UP: [&str; 2] = ["*ooo*o..*", ".ooo*o..."];

#[test]
fn a_toss_up_is_forced_even_while_safe_cells_remain() {
    let review = reviewed(&TOSS_UP, &[(Action::Open, 0, 0)]);
    assert_eq!(review.headline, Headline::BadLuck { risk: 0.5 });
    assert!(matches!(
        last_verdict(&review),
        Verdict::ForcedGuess { comparison: GuessComparison::Equal, early: true, .. }
    ));
    assert!(review.moves.last().unwrap().fatal);
}

#[test]
fn neither_cell_of_a_toss_up_is_better() {
    for row in 0..2 {
        assert_eq!(last_verdict(&reviewed(&TOSS_UP, &[(Action::Open, row, 0)])).better_cell(), None);
    }
}

#[test]
fn a_guess_much_worse_than_the_best_is_neither_bad_luck_nor_avoidable() {
    let rows = ["o*.......", "*........", ".........", "....*....", ".........", ".......*."];
    let review = reviewed(&rows, &[(Action::Open, 0, 1)]);
    let Headline::PoorGuess { risk, best_risk } = review.headline else { panic!("{:?}", review.headline) };
    assert!((risk - 2.0 / 3.0).abs() < 1e-12 && (best_risk - 0.04).abs() < 1e-12);
    assert_eq!(review.headline.avoidable(), Some(false));
    assert!(matches!(reviewed(&rows, &[(Action::Open, 3, 4)]).headline, Headline::BadLuck { .. }));
}

#[test]
fn a_guess_that_could_have_waited_is_needless_and_comes_with_the_safe_move() {
    let review = reviewed(&["o*o.*..."], &[(Action::Open, 0, 4)]);
    assert_eq!(review.headline, Headline::NeedlessGuess { risk: 0.25 });
    assert!(matches!(last_verdict(&review), Verdict::NeedlessGuess { safe, .. } if safe.cell == 3));
}

#[test]
fn opening_a_provable_mine_is_a_mistake() {
    let review = reviewed(&TOSS_UP, &[(Action::Open, 0, 4)]);
    assert_eq!(review.headline, Headline::Mistake { kind: ClickKind::Open });
    assert!(
        matches!(last_verdict(&review), Verdict::Mistake(proof) if (proof.cell, proof.finding) == (4, Finding::Mine))
    );
}

#[test]
fn a_provably_wrong_flag_is_a_mistake_and_so_is_the_chord_on_it() {
    let review = reviewed(&TOSS_UP, &[(Action::Flag, 0, 4), (Action::Flag, 0, 6), (Action::Chord, 0, 5)]);
    let [.., flag, chord] = &review.moves[..] else { panic!("too few moves") };
    assert!(matches!(&flag.verdict, Verdict::Mistake(proof) if (proof.cell, proof.finding) == (6, Finding::Safe)));
    assert_eq!((flag.fatal, chord.fatal), (false, true));
    assert_eq!(review.headline, Headline::Mistake { kind: ClickKind::Chord });
}

#[test]
fn a_chord_risks_any_of_its_cells_being_a_mine() {
    let review = reviewed(&["o.", "*."], &[(Action::Flag, 0, 1), (Action::Chord, 0, 0)]);
    let Headline::PoorGuess { risk, best_risk } = review.headline else { panic!("{:?}", review.headline) };
    assert!((risk - 2.0 / 3.0).abs() < 1e-12 && (best_risk - 1.0 / 3.0).abs() < 1e-12);
}

#[test]
fn a_mine_under_the_first_click_is_bad_luck() {
    assert_eq!(reviewed(&["*..."], &[(Action::Open, 0, 0)]).headline, Headline::BadLuck { risk: 0.25 });
}

#[test]
fn a_win_counts_its_guesses() {
    let review = reviewed(&["*.o", "..."], &[(Action::Open, 1, 0)]);
    assert_eq!(review.headline, Headline::Won { forced_guesses: 1, needless_guesses: 0 });
}

#[test]
fn wasted_clicks_and_long_waits_are_marked() {
    let (layout, _) = drawn(&[".*.*.*.*.*.*."]);
    let mut game = Game::on(layout, Rules::default());
    for (cell, time_ms) in [(0, 9000), (2, 9100), (2, 9150), (4, 9200), (6, 12_200), (8, 12_300), (10, 12_400)] {
        game.act(Action::Open, cell, time_ms).unwrap();
    }
    let review = review(&game.replay().unwrap());
    assert_eq!(review.headline, Headline::Unfinished);
    assert_eq!(review.wasted.iter().map(|at| (at.event, at.time_ms, at.cell)).collect::<Vec<_>>(), [(2, 9150, 2)]);
    assert_eq!(review.hesitations.iter().map(|wait| (wait.at.cell, wait.waited_ms)).collect::<Vec<_>>(), [(6, 3000)]);
}

/// Whether opening every cell that can be proved safe, again and again, settles `cell`.
fn safe_play_settles(layout: &Layout, seen: &Position, cell: Cell) -> bool {
    let mut now = seen.clone();
    loop {
        let found = certainties(&now);
        if found.contains_key(&cell) || found.values().all(|&mine| mine) {
            return found.contains_key(&cell);
        }
        now = position(layout, |cell| now.clue(cell).is_some() || found.get(&cell) == Some(&false));
    }
}

#[test]
fn verdicts_on_careless_games_agree_with_the_reference_solver() {
    let mut rng = Pcg64Mcg::seed_from_u64(4);
    let (mut forced_early, mut needless) = (0, 0);
    for _ in 0..300 {
        let size = Size::new(rng.random_range(4..=9), rng.random_range(2..=5)).unwrap();
        let layout = Setup::new(size, size.area() / 4).unwrap().scatter(Deal::Opening, 0, &mut rng).unwrap();
        let mut game = Game::on(layout.clone(), Rules::default());
        game.act(Action::Open, 0, 0).unwrap();
        while !game.status().is_over() {
            let lucky = rng.random_bool(0.8);
            let cells = (0..size.area()).filter(|&cell| game.tile(cell).can_open() && !(lucky && layout.is_mine(cell)));
            game.act(Action::Open, cells.choose(&mut rng).unwrap(), 0).unwrap();
        }
        let replay = game.replay().unwrap();
        let review = review(&replay);
        assert_eq!((review.moves.len(), headline(&replay)), (replay.events().len(), review.headline));
        for judged in &review.moves[1..] {
            let seen = replay.game_before(judged.at.event).position();
            let certain = certainties(&seen);
            let something_is_safe = certain.values().any(|&mine| !mine);
            match (&judged.verdict, certain.get(&judged.at.cell)) {
                (Verdict::Safe, Some(false)) | (Verdict::Mistake(_), Some(true)) => {}
                (Verdict::ForcedGuess { early, .. }, None) => {
                    assert_eq!(*early, something_is_safe);
                    assert!(!safe_play_settles(&layout, &seen, judged.at.cell), "{judged:?} in {seen:?}");
                    forced_early += usize::from(something_is_safe);
                }
                (Verdict::NeedlessGuess { safe, .. }, None) => {
                    assert_eq!(certain.get(&safe.cell), Some(&false));
                    needless += 1;
                    assert!(safe_play_settles(&layout, &seen, judged.at.cell), "{judged:?} in {seen:?}");
                }
                (verdict, truth) => panic!("{verdict:?} where the truth is {truth:?} in {seen:?}"),
            }
        }
    }
    assert!(forced_early > 30 && needless > 200, "{forced_early} and {needless} are too few to tell");
}
