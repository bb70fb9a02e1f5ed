//! Small files in the shapes of real ones, and of real mistakes.

use oraksil_bowling::{
    Event, League, Ranking, Scoring, Season,
    sheet::{Changed, Fault, SheetError},
};

use crate::support::*;

fn input(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/inputs/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn each_file_gives_its_games() {
    for (name, games, sum, dates) in [
        ("club-workbook.xlsx", 90, 4791 + 4887 + 4669, &["2026-03-05", "2026-03-19", "2026-04-02"][..]),
        ("club-repeated-headings.csv", 6, 1030, &[]),
        ("club-ranked-copy.csv", 6, 1030, &[]),
        ("club-awards-below.csv", 6, 1050, &[]),
        ("club-date-beside-label.csv", 3, 532, &["2026-03-19"]),
        ("club-date-among-settings.csv", 3, 532, &["2026-03-19"]),
        ("dates-as-columns.csv", 5, 864, &["2026-03-05", "2026-03-19", "2026-04-02"]),
        ("points-column.csv", 4, 150 + 160 + 171 + 140, &["2024-02-13", "2024-02-20"]),
        ("ten-games.csv", 10, 1329, &[]),
        ("slash-separated-frames.csv", 1, 140, &["2024-05-29"]),
    ] {
        let reading = plain(input(name)).unwrap_or_else(|error| panic!("{name}: {error}"));
        let found: std::collections::BTreeSet<_> = reading.games.iter().filter_map(|game| game.date()).collect();
        assert_eq!((reading.games.len(), scores(&reading).iter().sum()), (games, sum), "{name}");
        assert_eq!(Vec::from_iter(found), dates, "{name}");
        assert_eq!(reading.report, Default::default(), "{name}");
    }
}

#[test]
fn the_workbook_gives_each_evening_its_winner_over_average() {
    let mut club = Club::with(input("club-workbook.xlsx"));
    assert_eq!(club.0.roster.bowlers().len(), 12);
    let season = Season::new(League::new(Event::Practice), Scoring::Traditional, &club.0.cards, &club.0.entrants);
    let winners = ["2026-03-05", "2026-03-19", "2026-04-02"].map(|date| {
        let evening = season.evening(Some(oraksil_bowling_sheets::parse_iso(date).unwrap().day())).unwrap();
        evening.standings(Ranking::OverAverage)[0].who.title(&club.0.roster)
    });
    assert_eq!(winners, ["파하가", "카타파", "파하가"]);
    assert!(club.import(input("club-workbook.xlsx")).is_all_known());
}

#[test]
fn a_match_stays_on_one_card() {
    let team_pins = |club: &Club| {
        let lines = || club.0.cards[0].lines().iter();
        ["Blue", "Red"]
            .map(|team| lines().filter(|line| line.team.as_str() == team).map(|line| line.total()).sum::<u16>())
    };
    assert_eq!(team_pins(&Club::with(input("five-a-side.csv"))), [1000, 750]);

    let mut club = Club::with(input("mend-before.csv"));
    club.import(input("mend-after.csv"));
    assert_eq!((club.0.cards.len(), team_pins(&club)), (1, [400, 300]));
}

#[test]
fn undated_games_are_never_dropped_or_doubled_in_silence() {
    let mut club = Club::with(input("undated-week1.csv"));
    club.import(input("undated-week2.csv"));
    club.import_changed(input("undated-week3.csv"), Changed::Add);
    assert_eq!(club.scores().len(), 9);
    assert!(["1", "2", "3"].iter().all(|week| club.import(input(&format!("undated-week{week}.csv"))).is_all_known()));

    let mut club = Club::with(input("undated-typo.csv"));
    club.import_changed(input("undated-mended.csv"), Changed::Correct);
    assert_eq!(club.scores(), [150, 160, 170]);
}

#[test]
fn small_numbers_are_asked_about() {
    let fee = input("fee-column.csv");
    assert_eq!(
        summary(&read_with(&fee, &answering(&mapping(&fee).questions, false)).unwrap()),
        ["Mina 2024-02-13 183"]
    );
    assert_eq!(scores(&read_with(&fee, &answering(&mapping(&fee).questions, true)).unwrap()), [183, 45]);
    assert!(matches!(plain(input("match-points.csv")), Err(SheetError::Unanswered(_))));
}

#[test]
fn bowlers_are_who_the_file_means() {
    assert_eq!(Club::with(input("accent-case.csv")).0.roster.bowlers().len(), 1);
    let import = Club::default().preview(input("id-column.csv"), &columns(&[("id", "bowler")]));
    assert_eq!((import.new_games, import.new_bowlers), (6, 3));
}

#[test]
fn what_cannot_be_read_is_refused_by_its_cause() {
    assert_eq!(faults(&plain(input("ditto.csv")).unwrap()), [(3, Fault::StrayQuote), (4, Fault::StrayQuote)]);
    assert_eq!(plain(input("rolls-no-header.txt")), Err(SheetError::NoHeader));
    assert_eq!(plain(input("season-summary.csv")), Err(SheetError::Summary));
    for name in ["scores.db", "evenings.json", "evenings.yaml"] {
        assert_eq!(plain(input(name)), Err(SheetError::NotASpreadsheet), "{name}");
    }
}
