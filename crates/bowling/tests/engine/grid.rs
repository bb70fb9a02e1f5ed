use oraksil_bowling::{
    Averaging, Card, Grid, GridError, League, Paste, PasteError, Roster, Subject, Typed, ValueError,
};
use proptest::prelude::*;

use crate::club::{bowled, season, tuesday};
use crate::model::config;
use crate::{game, label, line, player, points, total};

const DAY: i32 = 7;

fn grid_of(league: League, cards: &[Card]) -> Grid {
    let own = cards.iter().filter(|card| card.occasion().day() == Some(DAY)).cloned().collect();
    Grid::new(season(league, cards), Some(DAY), own, Vec::new())
}

fn subject(name: &str) -> Subject {
    Subject::Bowler(player(name).id)
}

fn enter(grid: &mut Grid, name: &str, number: u16, typed: &str) -> Result<(), GridError> {
    grid.set_score(&subject(name), number, typed.parse()?)
}

/// Each row as its name, team, and games with their handicaps.
fn shown(grid: &Grid, roster: &Roster) -> Vec<String> {
    let rows = grid.evening().rows.iter().map(|row| {
        let games = row.games.iter().map(|game| format!(" {}:{}+{}", game.number, game.pins, game.handicap));
        format!("{}/{}{}", row.title(roster), row.team, games.collect::<String>())
    });
    rows.collect()
}

fn pasted(text: &str) -> Result<Vec<String>, PasteError> {
    let (mut grid, mut roster) = (grid_of(tuesday(), &[]), Roster::default());
    Paste::guess(text)?.enter(&mut grid, &mut roster, 0, 1)?;
    Ok(shown(&grid, &roster))
}

#[test]
fn typed_totals_and_ball_by_ball_games_share_the_grid() {
    let perfect = game(&"X".repeat(12));
    let cards = [bowled(0, 1, vec![line("BBB", total(150))]), bowled(DAY, 1, vec![line("AAA", perfect)])];
    let mut grid = grid_of(tuesday(), &cards);
    grid.repeat_line_up().unwrap();
    for (name, number, typed) in [("AAA", 1, "300"), ("AAA", 2, " １８０"), ("BBB", 1, "b"), ("BBB", 3, "170")] {
        enter(&mut grid, name, number, typed).unwrap();
    }
    grid.set_team(&subject("BBB"), &label("Red"));
    assert_eq!(shown(&grid, &Roster::default()), ["AAA/ 1:300+0 2:180+0", "BBB/Red 1:140+63 3:170+63"]);

    let name = player("AAA").name;
    assert_eq!(enter(&mut grid, "AAA", 1, ""), Err(GridError::BallByBall(name, 1)));
    assert_eq!(enter(&mut grid, "AAA", 3, "B"), Err(GridError::NoAverage(name)));
    assert_eq!(enter(&mut grid, "AAA", 3, "301"), Err(ValueError::Points.into()));
    assert_eq!(enter(&mut grid, "AAA", 31, "100"), Err(GridError::NoSuchGame));
    grid.remove(&subject("AAA"));
    assert_eq!(grid.cards().iter().flatten().count(), 2);
}

#[test]
fn a_handicap_follows_the_average_until_it_is_set_by_hand() {
    let mut league = tuesday();
    league.rules.averaging = Averaging::Entered;
    let (mut grid, who) = (grid_of(league, &[bowled(DAY, 1, vec![line("AAA", total(100))])]), subject("AAA"));
    let handicap = |grid: &Grid| grid.evening().rows[0].games[0].handicap.get();
    grid.set_average(&who, Some(points(200)));
    assert_eq!(handicap(&grid), 18);
    grid.set_handicap(&who, Some(points(5)));
    grid.set_average(&who, Some(points(210)));
    assert_eq!(handicap(&grid), 5);
    assert_eq!(grid.league().allowance(player("AAA").id).starting_average, Some(points(210)));
    grid.set_handicap(&who, None);
    assert_eq!(handicap(&grid), 9);
}

#[test]
fn a_paste_reads_the_same_however_it_was_copied() {
    for text in [
        "김철수\t180\t190\t200\nMike Lee\t150\t\t170\n",
        "김철수 180 190 200\r\nMike Lee 150 - 170",
        "김철수,180,190,200\n\n\"Mike Lee\",150,0,170",
        "March meeting\n\nNo\tName\tG1\tG2\tG3\tTotal\tAvg\n1\t김철수\t180\t190\t200\t570\t190.0\n2\tMike Lee\t150\t\t170\t320\t160.0",
        "이름;1;2;3\n김철수;180;190;200\nMike Lee;150;;170",
        "1\t김철수\t180\t190\t200\t570\t190\n2\tMike Lee\t150\t\t170\t320\t160",
    ] {
        assert_eq!(pasted(text).unwrap(), ["김철수/ 1:180+0 2:190+0 3:200+0", "Mike Lee/ 1:150+0 3:170+0"], "{text}");
    }
}

#[test]
fn a_paste_may_bring_teams_averages_or_names_alone() {
    assert_eq!(pasted("팀\t이름\t에버\t1G\nA\t김철수\t170.5\t180").unwrap(), ["김철수/A 1:180+45"]);
    assert_eq!(pasted("Ann\tB\t180\nBob\tA\t190").unwrap(), ["Ann/B 1:180+0", "Bob/A 1:190+0"]);
    assert_eq!(pasted("Ann\nBob").unwrap(), ["Ann/", "Bob/"]);
    assert_eq!(pasted("Émile 180\némile 190").unwrap(), ["Émile/ 1:180+0 2:190+0"]);
}

#[test]
fn a_number_in_a_pasted_name_is_a_handicap_or_part_of_the_name_as_the_person_says() {
    let text = "김철수(10) 180 190\nMina (+12) 150\nAmy (Red) 160";
    assert_eq!(pasted(text), Err(PasteError::NumberInName { written: "김철수(10)".into() }));
    let answered = |is_handicap| {
        let (mut grid, mut roster) = (grid_of(tuesday(), &[]), Roster::default());
        let paste = Paste { handicap_in_name: Some(is_handicap), ..Paste::guess(text).unwrap() };
        paste.enter(&mut grid, &mut roster, 0, 1).unwrap();
        shown(&grid, &roster)
    };
    assert_eq!(answered(true), ["김철수/ 1:180+10 2:190+10", "Mina/ 1:150+12", "Amy (Red)/ 1:160+0"]);
    assert_eq!(answered(false), ["김철수(10)/ 1:180+0 2:190+0", "Mina (+12)/ 1:150+0", "Amy (Red)/ 1:160+0"]);
    assert_eq!(pasted("이름\t핸디\t1G\n김철수(2)\t15\t180").unwrap(), ["김철수(2)/ 1:180+15"]);
}

#[test]
fn a_paste_of_scores_fills_the_grid_from_the_chosen_cell() {
    let mut grid = grid_of(tuesday(), &[]);
    for name in ["AAA", "BBB", "CCC"] {
        grid.join(player(name)).unwrap();
    }
    let paste = Paste::guess("100\t110\n120\t130\n").unwrap();
    assert!(paste.is_plain());
    paste.enter(&mut grid, &mut Roster::default(), 1, 2).unwrap();
    assert_eq!(shown(&grid, &Roster::default()), ["AAA/", "BBB/ 2:100+0 3:110+0", "CCC/ 2:120+0 3:130+0"]);
}

#[test]
fn a_paste_names_the_cell_that_does_not_fit() {
    let refusal = |line, cell: &str, error| Err(PasteError::Cell { line, cell: cell.into(), error });
    assert_eq!(pasted("Ann\t180\nBob\t1800"), refusal(2, "1800", ValueError::Points.into()));
    assert_eq!(pasted("180"), refusal(1, "180", GridError::NoSuchRow));
    assert_eq!(pasted(&"Ann\t180\n".repeat(500)), Err(PasteError::TooLarge));
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn every_cell_holds_what_was_last_typed_into_it(
        edits in prop::collection::vec((0..2usize, 1..5u16, prop::option::of(0..=300u16)), 0..30),
    ) {
        let names = ["AAA", "BBB"];
        let mut grid = grid_of(tuesday(), &[bowled(DAY, 2, names.map(|name| line(name, total(99))).into())]);
        let mut cells = [[None, Some(99), None, None]; 2];
        for (row, number, score) in edits {
            let typed = score.map_or(Typed::Nothing, |score| Typed::Total(points(score)));
            grid.set_score(&subject(names[row]), number, typed).unwrap();
            cells[row][usize::from(number) - 1] = score;
            let held = grid.evening().rows.iter().map(|row| [1, 2, 3, 4].map(|number| Some(row.game(number)?.pins)));
            prop_assert_eq!(held.collect::<Vec<_>>(), cells);
        }
    }

    #[test]
    fn whatever_is_pasted_is_entered_or_refused_on_one_of_its_lines(text in "[0-9a가B\\t\\n ,.-]{0,60}") {
        if let Err(PasteError::Cell { line, cell, .. }) = pasted(&text) {
            let first_word = cell.split(' ').next().unwrap();
            prop_assert!(text.lines().nth(line - 1).unwrap().contains(first_word));
        }
    }
}
