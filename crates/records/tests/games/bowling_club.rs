use oraksil_bowling::{Averaging, EveningId, Event, Grid, League, Paste, Ranking, Scoring, Subject};
use oraksil_records::bowling::{self as stored, OpenEvening};
use oraksil_records::{IMPORTS, Records};

use crate::support::{copy, merge};

fn tuesday(day: i32) -> EveningId {
    EveningId { day: Some(day), event: Event::League("Tuesday".parse().unwrap()), scoring: Scoring::Traditional }
}

fn paste(records: &Records, open: &mut OpenEvening, text: &str) -> bool {
    let paste = Paste::guess(text).unwrap();
    open.edit(records, &|grid, roster| paste.enter(grid, roster, 0, 1)).is_ok()
}

fn pasted(records: &Records, text: &str) -> OpenEvening {
    let mut open = OpenEvening::open(records, &tuesday(0));
    assert!(paste(records, &mut open, text));
    open
}

fn subject(open: &OpenEvening, row: usize) -> Subject {
    open.grid().evening().rows[row].subject.clone()
}

/// The evening as storage holds it, in the order of its rows.
fn stored_rows(records: &Records, day: i32) -> Vec<String> {
    let open = OpenEvening::open(records, &tuesday(day));
    let rows = open.grid().evening().rows.iter().map(|row| {
        let games: String = row.games.iter().map(|game| format!(" {}", game.pins)).collect();
        format!("{}/{}{games}", row.title(open.roster()), row.team)
    });
    rows.collect()
}

#[test]
fn each_edit_is_stored_and_undone() {
    let records = Records::in_memory();
    let mut open = pasted(&records, "김철수\tred\t180\t190\nMike\tred\t150\t160");
    let (first, second) = (subject(&open, 0), subject(&open, 1));
    let edits: [&dyn Fn(&mut Grid); 5] = [
        &|grid| grid.set_score(&first, 1, "181".parse().unwrap()).unwrap(),
        &|grid| grid.set_team(&first, &"Red".parse().unwrap()),
        &|grid| grid.set_score(&second, 3, "170".parse().unwrap()).unwrap(),
        &|grid| grid.remove(&second),
        &Grid::clear,
    ];
    let mut states = Vec::new();
    for edit in edits {
        states.push(stored_rows(&records, 0));
        open.change(&records, edit);
    }
    assert_eq!(states[3], ["김철수/Red 181 190", "Mike/red 150 160 170"]);
    assert!(stored::cards(&records).is_empty());
    while let Some(state) = states.pop() {
        open.undo(&records);
        assert_eq!(stored_rows(&records, 0), state);
    }
}

#[test]
fn a_refused_paste_stores_nothing() {
    let records = Records::in_memory();
    let mut open = OpenEvening::open(&records, &tuesday(0));
    assert!(!paste(&records, &mut open, "Ann 180\nBob 1800"));
    assert!(stored::cards(&records).is_empty() && stored::members(&records).is_empty() && !open.can_undo());
}

#[test]
fn an_evening_moves_whole_to_another_date() {
    let records = Records::in_memory();
    let mut open = pasted(&records, "Ann 180 190\nBob");
    open.change(&records, &|grid| grid.move_to(oraksil_bowling::When::new(7, None).ok(), &tuesday(7).event));
    assert!(stored_rows(&records, 0).is_empty());
    assert_eq!(stored_rows(&records, 7), ["Ann/ 180 190", "Bob/"]);
}

#[test]
fn two_devices_can_each_take_a_part_of_an_evening() {
    let one = Records::in_memory();
    let mut open = pasted(&one, "Ann 180\nBob 150");
    let other = Records::in_memory();
    copy(&one, &other);
    assert!(paste(&one, &mut open, "Ann 181 190"));
    pasted(&other, "Bob 150 160");
    merge(&one, &other);
    for device in [&one, &other] {
        assert_eq!(stored_rows(device, 0), ["Ann/ 181 190", "Bob/ 150 160"]);
    }
}

#[test]
fn a_removed_bowler_keeps_their_name_and_can_return() {
    let records = Records::in_memory();
    pasted(&records, "김철수 180");
    let bowler = stored::members(&records).remove(0);
    stored::remove_bowler(&records, bowler.id);
    assert!(stored::members(&records).is_empty());
    assert_eq!(stored_rows(&records, 0), ["김철수/ 180"]);
    assert!(paste(&records, &mut OpenEvening::open(&records, &tuesday(7)), "김 철수 190"));
    assert_eq!(stored::members(&records), [bowler]);
}

#[test]
fn an_undone_import_leaves_no_empty_rows_and_keeps_the_names_in_other_line_ups() {
    let (elsewhere, records) = (Records::in_memory(), Records::in_memory());
    pasted(&elsewhere, "김철수 180\n이영희 150");
    let mut batch = records.batch();
    stored::put_roster(&mut batch, &stored::roster(&elsewhere));
    stored::cards(&elsewhere).iter().for_each(|card| batch.append(&stored::CARDS, card));
    batch.write_as_import("club.csv").unwrap();
    pasted(&records, "김철수 181\nMike");
    assert!(paste(&records, &mut OpenEvening::open(&records, &tuesday(7)), "이영희"));

    stored::undo_import(&records, &records.read(&IMPORTS)[0]);
    assert_eq!(stored_rows(&records, 0), ["Mike/"]);
    assert_eq!(stored_rows(&records, 7), ["이영희/"]);
    assert_eq!(stored::members(&records).len(), 2);
}

#[test]
fn house_rules_are_kept() {
    let (records, mut league) = (Records::in_memory(), League::new(tuesday(0).event));
    league.rules.cap = "40".parse().ok();
    league.rules.averaging = Averaging::Recent(4.try_into().unwrap());
    league.rules.ranking = Ranking::OverAverage;
    league.rules.bonuses.insert(7.into(), "8".parse().unwrap());
    stored::save_league(&records, &league);
    let restored = Records::in_memory();
    copy(&records, &restored);
    assert_eq!(stored::league(&restored, &Event::League("TUESDAY".parse().unwrap())), league);
}
