use oraksil_learn::{Activity, Outcome, Progress, Rating, Rush, Schedule};

#[test]
fn one_puzzle_moves_a_new_rating_as_glickmans_formulas_say() {
    // With g(100) = 0.953 and an even chance: 1 / (1/2.016² + g²/4) × g / 2 × 173.7 = 175 points.
    assert_eq!(Rating::default().after(600, true).points(), 775);
    assert_eq!(Rating::default().after(600, false).points(), 425);
}

#[test]
fn a_rating_finds_the_hardest_puzzles_that_a_player_can_solve() {
    for strength in [400, 1000, 1900] {
        let mut rating = Rating::default();
        assert!(rating.is_provisional());
        for _ in 0..60 {
            rating = rating.after(rating.points(), rating.points() <= strength);
        }
        assert!(rating.points().abs_diff(strength) < 40 && !rating.is_provisional(), "{strength}: {rating:?}");
    }
    assert_eq!((0..200).fold(Rating::default(), |rating, _| rating.after(400, false)).points(), 100);
}

#[test]
fn a_mistake_is_due_again_after_one_three_and_seven_days() {
    let mut progress = Progress::default();
    let mut days_due = Vec::new();
    for day in 100..200 {
        if progress.schedule(7).is_due(day) {
            days_due.push(day);
        }
        // Practising early brings nothing forward.
        progress.add(Activity::Drill { game: 7, day, right: true });
    }
    assert_eq!(days_due, [100, 101, 104, 111]);
    assert_eq!((progress.schedule(7), progress.schedule(8)), (Schedule::Learnt, Schedule::New));
}

#[test]
fn a_wrong_answer_starts_the_waits_over_and_a_late_one_counts_from_its_day() {
    let missed = Schedule::New.after(true, 0).after(true, 1).after(false, 4);
    assert_eq!(missed.days_until_due(4), Some(1));
    assert_eq!(missed.after(true, 5).days_until_due(5), Some(1));
    assert_eq!(missed.after(true, 5).after(true, 30).days_until_due(30), Some(3));
}

#[test]
fn a_rush_ends_with_its_time_or_its_lives() {
    let mut rush = Rush::starting_at(1000);
    let first = rush.next_rating();
    rush.answer(true, 2000);
    assert!(rush.next_rating() > first);
    assert_eq!([1000, 180_999, 181_000].map(|now| rush.seconds_left(now)), [180, 1, 0]);
    rush.answer(true, 181_000);
    assert_eq!(rush.solved(), 1);

    (0..5).for_each(|_| rush.answer(false, 3000));
    assert!(rush.is_over(3000) && rush.lives() == 0);
}

#[test]
fn the_first_miss_decides_an_exercise() {
    assert_eq!(Outcome::Open.verdict(), None);
    assert_eq!(Outcome::Open.after_a_miss().after_finishing().verdict(), Some(false));
    assert_eq!(Outcome::Open.after_finishing().after_a_miss().verdict(), Some(true));
}

#[test]
fn progress_keeps_the_lessons_and_the_best_rush() {
    let activities = [Activity::Rush { solved: 9 }, Activity::Lesson("flags".into()), Activity::Rush { solved: 4 }];
    let progress = Progress::from_iter(activities);
    assert!(progress.has_finished("flags") && !progress.has_finished("chain"));
    assert_eq!((progress.best_rush(), progress.puzzles()), (Some(9), 0));
}
