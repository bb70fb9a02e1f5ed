//! Sheets in the layouts of a real club and of real college tournaments.

use oraksil_bowling::{
    Roster,
    sheet::{Choices, Import},
};
use oraksil_bowling_sheets::{Sheet, read};

fn sheet(name: &str) -> Sheet {
    let folder = std::env::var("ORAKSIL_DATA").expect("ORAKSIL_DATA is set");
    let sheet = read(&std::fs::read(format!("{folder}/bowling/{name}")).unwrap(), &Choices::default()).unwrap();
    assert_eq!((&sheet.report.faults[..], &sheet.report.notes[..]), (&[][..], &[][..]));
    sheet
}

fn scores(sheet: &Sheet) -> Vec<u16> {
    sheet.games.iter().map(|game| game.score.scratch()).collect()
}

fn import_twice(sheet: Sheet) -> Import {
    let first = sheet.clone().import(&Roster::default(), &[]).unwrap();
    assert_eq!(sheet.import(&first.roster, &first.cards).unwrap().cards, []);
    first
}

#[test]
#[ignore = "needs ORAKSIL_DATA"]
fn the_club_sheet() {
    let sheet = sheet("club-sheet.csv");
    assert_eq!(scores(&sheet)[..11], [183, 144, 148, 170, 246, 205, 127, 145, 154, 157, 161]);
    assert_eq!(sheet.games[0].date().unwrap(), "2024-02-06");
    assert!(sheet.games[4].score.game().is_none());
    let import = import_twice(sheet);
    assert_eq!((import.new_games(), import.new_bowlers), (12, 3));
}

#[test]
#[ignore = "needs ORAKSIL_DATA"]
fn the_tournament_sheet() {
    let sheet = sheet("tournament-sheet.csv");
    assert_eq!(scores(&sheet), [188, 161, 232, 173, 148, 138]);
    let bowlers: Vec<_> = sheet.games.iter().map(|game| game.bowler().unwrap()).collect();
    assert_eq!(bowlers, ["Bowler A", "Bowler B", "Bowler C", "Bowler D", "Team One", "Team One"]);
    assert_eq!(sheet.games[0].date().unwrap(), "2022-03-25");
    assert_eq!(sheet.games[0].score.game().unwrap().frame(9)[0].left(), Some("4-6".parse().unwrap()));
    assert_eq!(import_twice(sheet).new_bowlers, 5);
}
