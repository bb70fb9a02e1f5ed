//! A game is known by its bowler, evening and number.

use oraksil_bowling::{
    Bowler, Event,
    sheet::{Changed, Choices},
};
use oraksil_bowling_sheets::{export, parse_iso};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::support::*;

const EVENING: &str = "Date,Name,Avg,G1,G2,G3\n2024-02-13,Mina,140,150,160,107\n2024-02-13,Joon,125,120,130,141";

#[test]
fn a_changed_game_is_corrected_kept_or_added_as_the_person_says() {
    let mended = EVENING.replace("107", "170");
    for (changed, expected) in [
        (Changed::Correct, &[120, 130, 141, 150, 160, 170][..]),
        (Changed::Keep, &[107, 120, 130, 141, 150, 160]),
        (Changed::Add, &[107, 120, 130, 141, 150, 150, 160, 160, 170]),
    ] {
        let mut club = Club::with(EVENING);
        let import = club.import_changed(&mended, changed);
        let listed: Vec<_> = import
            .corrections
            .iter()
            .map(|it| (&*it.bowler, it.game, it.before.scratch(), it.after.scratch()))
            .collect();
        assert_eq!((listed, &club.scores()[..]), (vec![("Mina", 3, 107, 170)], expected));
        assert_eq!(club.preview(&mended, &Choices::default()).is_all_known(), changed != Changed::Keep);
    }
}

#[test]
fn a_correction_and_a_new_name_travel_by_export() {
    let (mut here, mut there) = (Club::with(EVENING), Club::with(EVENING));
    here.import_changed(EVENING.replace("107", "170"), Changed::Correct);
    let joon = here.0.roster.bowlers()[1].clone();
    here.0.roster.put(Bowler { name: "LJH".parse().unwrap(), full_name: "Lee Joon-ho".parse().unwrap(), ..joon });

    let import = there.import_changed(export(&here.0.roster, &here.0.cards), Changed::Correct);
    assert_eq!(import.renamed, [("Joon".into(), "Lee Joon-ho".into())]);
    assert_eq!((there.scores(), there.0.roster), (here.scores(), here.0.roster));
}

#[test]
fn an_evening_moves_to_the_league_or_date_that_it_is_given_later() {
    let undated = EVENING.replace("2024-02-13,", "").replace("Date,", "");
    let mut club = Club::with(&undated);
    let (date, league) = (parse_iso("2024-02-13"), "Tuesday".parse().unwrap());
    let dated = Choices { date, ..Choices::default() };
    for choices in [dated.clone(), Choices { league, ..dated }] {
        assert_eq!(club.import_with(&undated, &choices).corrections.len(), 6);
        assert_eq!((club.scores().len(), club.0.entrants.len()), (6, 2));
    }
    assert!(club.0.cards.iter().all(|card| card.occasion().when == date && card.occasion().event != Event::Practice));
    assert!(club.import(EVENING).is_all_known());
}

#[test]
fn a_total_does_not_replace_the_balls_that_make_it() {
    let (balls, total) =
        ("Date,Name,Marks\n2024-02-13,Mina,X X X X X X X X X XXX", "Date,Name,Score\n2024-02-13,Mina,300");
    assert!(Club::with(balls).import(total).is_all_known());
    let mut club = Club::with(total);
    club.import_changed(balls, Changed::Correct);
    assert!(club.0.cards[0].lines()[0].score.game().is_some());
}

#[test]
fn practice_on_a_league_day_is_left_alone() {
    let mut club = Club::with("Date,Name,Score\n2024-02-13,Mina,150");
    club.import("Date,League,Name,Score\n2024-02-13,Tuesday,Mina,160");
    assert_eq!(club.scores(), [150, 160]);
}

fn season(scores: &[[u16; 3]]) -> String {
    let row = |(index, [one, two, three]): (usize, &[u16; 3])| {
        format!("\n2024-02-{},{},{one},{two},{three}", 13 + index / 2, ["Mina", "Joon"][index % 2])
    };
    format!("Date,Name,G1,G2,G3{}", scores.iter().enumerate().map(row).collect::<String>())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(8), cases: 64, ..ProptestConfig::default() })]

    #[test]
    fn the_records_follow_a_sheet_that_grows_and_is_mended(
        before in prop::collection::vec([150..154_u16, 150..154, 150..154], 1..6),
        after in prop::collection::vec([150..154_u16, 150..154, 150..154], 6..8),
    ) {
        let mut club = Club::with(season(&before));
        let import = club.import_with(season(&after), &Choices::default());
        let differing = before.iter().flatten().zip(after.iter().flatten()).filter(|(old, new)| old != new).count();
        prop_assert_eq!(import.corrections.len(), differing);
        prop_assert_eq!(club.scores(), Club::with(season(&after)).scores());
    }

    #[test]
    fn a_year_of_undated_weeks_loses_no_game(weeks in prop::collection::hash_set([130..190_u16, 130..190, 130..190], 52)) {
        let mut club = Club::default();
        for [one, two, three] in weeks {
            club.import_with(format!("Name,Score\nAnn,{one}\nAnn,{two}\nAnn,{three}"), &Choices { changed: Some(Changed::Add), ..Choices::default() });
        }
        prop_assert_eq!(club.scores().len(), 156);
    }
}
