//! Sheets in the layouts of a real club and of real college tournaments.

use crate::support::{Club, faults, notes, plain, scores};

/// The file's games, and how many bowlers it adds. Importing it again adds nothing.
fn sheet(name: &str) -> (oraksil_bowling_sheets::Reading, usize) {
    let folder = std::env::var("ORAKSIL_DATA").expect("ORAKSIL_DATA is set");
    let file = std::fs::read(format!("{folder}/bowling/{name}")).unwrap();
    let (sheet, mut club) = (plain(&file).unwrap(), Club::with(&file));
    assert_eq!((faults(&sheet), notes(&sheet)), (vec![], vec![]));
    assert!(club.import(&file).is_all_known());
    assert_eq!(club.scores().len(), sheet.games.len());
    (sheet, club.0.roster.bowlers().len())
}

#[test]
#[ignore = "needs ORAKSIL_DATA"]
fn the_club_sheet() {
    let (sheet, new_bowlers) = sheet("club-sheet.csv");
    assert_eq!(scores(&sheet)[..11], [183, 144, 148, 170, 246, 205, 127, 145, 154, 157, 161]);
    assert_eq!(sheet.games[0].date().unwrap(), "2024-02-06");
    assert!(sheet.games[4].score.game().is_none());
    assert_eq!((sheet.games.len(), new_bowlers), (12, 3));
}

#[test]
#[ignore = "needs ORAKSIL_DATA"]
fn the_tournament_sheet() {
    let (sheet, new_bowlers) = sheet("tournament-sheet.csv");
    assert_eq!(scores(&sheet), [188, 161, 232, 173, 148, 138]);
    let bowlers: Vec<_> = sheet.games.iter().map(|game| game.bowler().unwrap()).collect();
    assert_eq!(bowlers, ["Bowler A", "Bowler B", "Bowler C", "Bowler D", "Team One", "Team One"]);
    assert_eq!(sheet.games[0].date().unwrap(), "2022-03-25");
    assert_eq!(sheet.games[0].score.game().unwrap().frame(9)[0].left(), Some("4-6".parse().unwrap()));
    assert_eq!(new_bowlers, 5);
}
