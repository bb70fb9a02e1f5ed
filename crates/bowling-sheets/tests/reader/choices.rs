//! Every part of a guess can be overruled.

use oraksil_bowling::{
    Event,
    sheet::{Choices, Content, RowUse, SheetError},
};
use oraksil_bowling_sheets::{guess, open, parse_iso};

use crate::support::*;

#[test]
fn a_column_takes_the_role_that_it_is_given() {
    for (file, roles, expected) in [
        ("Spieler,Punkte\nMina,150", &[("spieler", "bowler"), ("Punkte", "score")][..], &["Mina  150"][..]),
        ("Mina,150\nJoon,160", &[("A", "bowler"), ("b", "score")], &["Mina  150", "Joon  160"]),
        ("Name,Total,Net\nMina,170,150", &[("Net", "score")], &["Mina  150"]),
        (
            "Name,G1,G2,Playoff\nMina,150,160,170",
            &[("G1", "ignore"), ("Playoff", "score")],
            &["Mina  160", "Mina  170"],
        ),
        ("Name,Alias,Score\nMina,Ace,150", &[("Alias", "bowler")], &["Ace  150"]),
        (
            "Tag,Name,Eins,Zwei\n2024-02-13,Mina,150,160",
            &[("Tag", "date"), ("Eins", "score"), ("Zwei", "Game 2")],
            &["Mina 2024-02-13 150", "Mina 2024-02-13 160"],
        ),
        ("Date,Mina,Fee\n2024-02-13,183,45", &[("Fee", "ignore")], &["Mina 2024-02-13 183"]),
        (
            "Date,Mina,Kid\n2024-02-13,183,25",
            &[("Kid", "score"), ("Mina", "score")],
            &["Mina 2024-02-13 183", "Kid 2024-02-13 25"],
        ),
    ] {
        assert_eq!(summary(&read_with(file, &columns(roles)).unwrap()), expected, "{file}");
    }
    assert_eq!(
        read_with("Name,Score\nMina,150", &columns(&[("Pins", "score")])),
        Err(SheetError::NoSuchColumn("Pins".into()))
    );
}

#[test]
fn a_row_is_what_it_is_said_to_be() {
    let with = |file, row, row_use| {
        scores(&read_with(file, &Choices { rows: vec![(0, row, row_use)], ..Choices::default() }).unwrap())
    };
    assert_eq!(with("Name,Score\nMina,150\nAverage,160", 3, RowUse::Games), [150, 160]);
    assert_eq!(with("Name,Score\nMina,150\nJoon,160", 2, RowUse::Skip), [160]);
    assert_eq!(with("Name,Score\nMina,150\nAge,Height\n45,170", 3, RowUse::Headings), [150]);
}

#[test]
fn sheets_and_tables_are_chosen_and_dated() {
    let source = workbook(&[("Spring 1", "Name,G1,G2\nMina,150,160"), ("Spring 2", "Name,G1,G2\nMina,150,160")]);
    let tables = guess(&open(&source).unwrap(), &Choices::default()).unwrap().tables;
    assert_eq!(tables.iter().map(|table| table.content).collect::<Vec<_>>(), [Content::Games, Content::Copy]);
    let count = |choices| read_source(&source, &choices).map(|reading| reading.games.len());
    let only = |name: &str| Choices { sheets: Some(vec![name.into()]), ..Choices::default() };

    assert_eq!(count(only("spring2")), Ok(2));
    assert!(matches!(count(only("Autumn")), Err(SheetError::NoSuchSheet { .. })));
    assert_eq!(count(Choices { tables: vec![(tables[1].id, true)], ..Choices::default() }), Ok(4));
    assert_eq!(
        count(Choices { tables: tables.iter().map(|table| (table.id, false)).collect(), ..Choices::default() }),
        Ok(0)
    );
    let dates = ["2026-03-05", "2026-03-19"].map(|date| parse_iso(date).unwrap());
    let table_dates = tables.iter().map(|table| table.id).zip(dates).collect();
    assert_eq!(count(Choices { table_dates, ..Choices::default() }), Ok(4));
}

#[test]
fn games_and_members_go_into_the_league_named() {
    let choices = Choices { league: "Tuesday".parse().unwrap(), ..Choices::default() };
    let mut club = Club::default();
    club.import_with("Name,Average\nMina,165\nJoon,140\nName,Date,Score\nMina,2024-02-13,150", &choices);
    let (league, joon) = (&club.0.leagues[0], club.0.roster.bowlers()[1].id);
    assert_eq!(club.0.cards[0].occasion().event, Event::League(choices.league.clone()));
    assert_eq!(
        (&league.event, league.allowance(joon).starting_average),
        (&Event::League(choices.league), 140.try_into().ok())
    );
}

#[test]
fn an_excerpt_has_a_table_with_its_titles() {
    let workbook = open(&source("Name,Score\nMina,150\n2024-02-20\nName,Score\nMina,160\nJoon,170").unwrap()).unwrap();
    let excerpt = workbook.excerpt(&guess(&workbook, &Choices::default()).unwrap().tables, 1, 3);
    let rows: Vec<_> = excerpt.rows.iter().map(|(number, cells)| format!("{number}: {}", cells.join("|"))).collect();
    assert_eq!((rows, excerpt.total), (["3: 2024-02-20|", "4: Name|Score", "5: Mina|160"].map(String::from).into(), 4));
}

#[test]
fn games_put_in_a_league_get_its_handicaps_unless_the_file_has_its_own() {
    let in_league = Choices {
        league: "Tuesday".parse().unwrap(),
        changed: Some(oraksil_bowling::sheet::Changed::Correct),
        ..Choices::default()
    };
    let handicaps = |club: &Club| {
        let mut cards = club.0.cards.clone();
        cards.sort_by_key(|card| card.occasion().order());
        cards.iter().flat_map(|card| card.lines()).map(|line| line.handicap.get()).collect::<Vec<_>>()
    };
    let season = "Date,Name,Average,G1\n2026-03-05,Mina,200,120\n2026-03-05,Joon,,150\n2026-03-12,Joon,,190";
    for mut club in [Club::default(), Club::with(season)] {
        assert_eq!(club.import_with(season, &in_league).handicapped_games, 2);
        assert_eq!(handicaps(&club), [18, 0, 63]);
        assert!(club.import_with(season, &in_league).is_all_known());

        club.import_with("Date,Name,G1,G2\n2026-03-05,Joon,100,\n2026-03-12,Joon,190,170", &in_league);
        assert_eq!(handicaps(&club), [18, 0, 63, 63], "an evening keeps the handicap that it had");
    }

    let mut club = Club::default();
    club.import_with("Date,Name,Handicap,G1\n2026-03-05,Mina,7,120\n2026-03-12,Mina,0,150", &in_league);
    assert_eq!((handicaps(&club), handicaps(&Club::with(season))), (vec![7, 0], vec![0; 3]));
}
