//! A game that release 0.1.0 left under way is ended both here and in a tab of that release.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use oraksil_baseball::{Day, Game, Origin, Rules, Status};
use oraksil_minesweeper::{Action, Deal, Layout, Size};
use oraksil_records::{
    Backup, Id, MemoryHost, Record, Records, SHELF_PREFIX, Saved, Store,
    baseball::{self, Round},
    bowling, encode,
    minesweeper::{self, Attempt, Ending, replays},
};
use serde::Serialize;

use crate::support::{copy, merge};

/// A browser, written to as a tab of release 0.1.0 does.
#[derive(Default)]
struct OldTab(MemoryHost);

impl OldTab {
    fn line(value: &impl Serialize) -> String {
        let mut bytes = postcard::to_allocvec(value).unwrap();
        bytes.extend(crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&bytes).to_le_bytes());
        URL_SAFE_NO_PAD.encode(bytes)
    }

    fn slot(&self, name: &str) -> Option<String> {
        self.0.lasting.get(&format!("oraksil.slot.{name}.v1"))
    }

    fn save(&self, slot: &str, value: &impl Serialize) {
        self.0.lasting.set(&format!("oraksil.slot.{slot}.v1"), &Self::line(value)).unwrap();
    }

    fn put(&self, log: &str, id: Id, value: &impl Record) {
        self.0.clock.set(self.0.clock.get() + 1000);
        let (key, line) = (format!("oraksil.log.{log}.v1.0"), (id, self.0.clock.get(), 0u64, false, value.freeze()));
        let lines: Vec<_> = self.0.lasting.get(&key).into_iter().chain([Self::line(&line)]).collect();
        self.0.lasting.set(&key, &lines.join("\n")).unwrap();
        self.0.clock.set(self.0.clock.get() + 1000);
    }

    fn append(&self, log: &str, value: &impl Record) -> Id {
        let id = self.new_tab().new_id();
        self.put(log, id, value);
        id
    }

    fn show_mines(&self, attempt: &Attempt, result: Option<Id>) {
        self.save("minesweeper", &(attempt.freeze(), result));
    }

    /// Finishes or abandons it.
    fn end_mines(&self, attempt: &Attempt) -> Id {
        let id = self.append("minesweeper", &attempt.outcome().unwrap());
        let replay = encode(&attempt.game.replay().unwrap());
        self.0.lasting.set(&format!("{SHELF_PREFIX}{}", replays::shelf_name(id)), &replay).unwrap();
        if attempt.game.status().is_over() {
            self.show_mines(attempt, Some(id));
        } else {
            self.show_mines(&mines(6, &[]), None);
        }
        id
    }

    fn show_round(&self, slot: &str, game: &Game) {
        self.save(slot, &Round::from(game.clone()).freeze());
    }

    fn end_round(&self, slot: &str, game: &Game) -> Id {
        let mut game = game.clone();
        game.give_up();
        self.show_round(slot, &game);
        self.append("baseball", &game)
    }

    fn new_tab(&self) -> Records {
        self.0.another_tab()
    }

    /// All that release 0.1.0 would have put in a backup.
    fn backup(&self) -> Backup {
        self.new_tab().backup()
    }
}

/// A row of seven cells with mines at 1, 3 and `last_mine`, in which `opened` were opened.
fn mines(last_mine: usize, opened: &[usize]) -> Attempt {
    let layout = Layout::new(Size::new(7, 1).unwrap(), [1, 3, last_mine]).unwrap();
    let mut attempt = Attempt::on(layout, None, minesweeper::Origin::Dealt(Deal::Classic), Default::default());
    open(&mut attempt, opened);
    attempt
}

fn open(attempt: &mut Attempt, cells: &[usize]) {
    for &cell in cells {
        attempt.game.act(Action::Open, cell, 100 * attempt.game.events().len() as u32).unwrap();
    }
}

/// Opens some more cells, and then starts another game.
fn end_mines(records: &Records, mut attempt: Saved<Attempt>, cells: &[usize]) {
    open(&mut attempt, cells);
    minesweeper::save(records, &mut attempt);
    minesweeper::leave(records, &attempt);
}

fn endings(records: &Records) -> Vec<Ending> {
    minesweeper::settle_from_shelf(records);
    records.read(&minesweeper::RESULTS).iter().map(|result| result.value.ending).collect()
}

/// Whether the old tab ends the game first, and whether it then starts another.
const ORDERS: [(bool, bool); 4] = [(false, false), (false, true), (true, false), (true, true)];

#[test]
fn a_minesweeper_game_has_one_result_whichever_tab_ends_it_first() {
    let (wins, loses, stops) = (&[2, 4, 6][..], &[1][..], &[2][..]);
    let cases = [
        (wins, wins, Ending::Won),
        (wins, stops, Ending::Won),
        (stops, wins, Ending::Won),
        (stops, loses, Ending::Lost),
        (loses, wins, Ending::Won),
        (stops, stops, Ending::Abandoned),
    ];
    for (here, there, ending) in cases {
        for (is_old_first, starts_another) in ORDERS {
            let old = OldTab::default();
            old.show_mines(&mines(5, &[0]), None);
            let records = old.new_tab();
            let attempt = records.saved(&minesweeper::GAMES).remove(0);
            let end_there = || {
                old.end_mines(&mines(5, &[&[0], there].concat()));
                starts_another.then(|| old.show_mines(&mines(6, &[2]), None));
            };
            is_old_first.then(end_there);
            end_mines(&records, attempt, here);
            (!is_old_first).then(end_there);

            // A backup may be made before anything here has looked at the results.
            let elsewhere = Records::in_memory();
            copy(&records, &elsewhere);
            assert_eq!([endings(&records), endings(&elsewhere)], [[ending]; 2], "{here:?} {there:?} {is_old_first}");
            merge(&records, &elsewhere);
            assert_eq!([endings(&records), endings(&elsewhere)], [[ending]; 2]);
            records.tidy(&minesweeper::GAMES);
            let under_way = records.saved(&minesweeper::GAMES).into_iter().filter(Saved::is_under_way);
            assert_eq!(under_way.count(), usize::from(starts_another));
        }
    }
}

#[test]
fn the_old_tab_keeps_its_slot_and_its_better_result_keeps_its_id() {
    let old = OldTab::default();
    old.show_mines(&mines(5, &[0]), None);
    let (records, slot) = (old.new_tab(), old.slot("minesweeper"));
    end_mines(&records, records.saved(&minesweeper::GAMES).remove(0), &[2]);
    assert_eq!((old.slot("minesweeper"), records.saved(&minesweeper::GAMES).len()), (slot, 0));

    let (before, win) = (records.backup(), old.end_mines(&mines(5, &[0, 2, 4, 6])));
    assert_eq!((endings(&records), records.read(&minesweeper::RESULTS)[0].id), (vec![Ending::Won], win));
    minesweeper::delete(&records, win);
    records.restore(&before).unwrap();
    assert_eq!(endings(&records), []);
}

#[test]
fn another_minesweeper_game_with_the_same_figures_keeps_its_result() {
    let (first, other_mines, other_moves) = (mines(5, &[0, 2, 1]), mines(6, &[0, 2, 1]), mines(5, &[0, 4, 1]));
    for other in [other_mines, other_moves] {
        assert_eq!(other.outcome(), first.outcome());
        let old = OldTab::default();
        old.show_mines(&mines(5, &[0, 2]), None);
        let records = old.new_tab();
        end_mines(&records, records.saved(&minesweeper::GAMES).remove(0), &[1]);
        old.end_mines(&other);
        assert_eq!(endings(&records), [Ending::Lost; 2]);
    }
}

#[test]
fn a_game_that_is_taken_back_is_still_the_same_game() {
    let old = OldTab::default();
    old.show_mines(&mines(5, &[0]), None);
    let records = old.new_tab();
    let left = records.saved(&minesweeper::GAMES).remove(0);
    minesweeper::leave(&records, &left);
    end_mines(&records, minesweeper::take_back(&records, &left), &[2, 4, 6]);
    old.end_mines(&mines(5, &[0]));
    assert_eq!(endings(&records), [Ending::Won]);
}

#[test]
fn two_backups_of_0_1_0_give_a_minesweeper_game_one_result() {
    let old = OldTab::default();
    old.end_mines(&mines(5, &[0, 1]));
    old.show_mines(&mines(5, &[0]), None);
    let earlier = old.backup();
    old.end_mines(&mines(5, &[0, 2]));
    let later = old.backup();

    let played_between = Records::in_memory();
    played_between.restore(&earlier).unwrap();
    end_mines(&played_between, played_between.saved(&minesweeper::GAMES).remove(0), &[2, 4, 6]);
    played_between.restore(&later).unwrap();
    assert!(matches!(endings(&played_between)[..], [Ending::Won, Ending::Lost] | [Ending::Lost, Ending::Won]));

    for backups in [[&earlier, &later], [&later, &earlier]] {
        let records = Records::in_memory();
        backups.iter().for_each(|backup| drop(records.restore(backup).unwrap()));
        assert_eq!(endings(&records), [Ending::Lost, Ending::Abandoned]);
        assert!(!records.saved(&minesweeper::GAMES).iter().any(Saved::is_under_way));
    }
}

fn round(origin: Origin, guesses: &[&str]) -> Game {
    let mut game = Game::new(Rules::DAILY, Rules::DAILY.parse("7134").unwrap(), origin).unwrap();
    guess(&mut game, guesses);
    game
}

fn guess(game: &mut Game, guesses: &[&str]) {
    guesses.iter().for_each(|guess| _ = game.guess(Rules::DAILY.parse(guess).unwrap()).unwrap());
}

fn end_round(records: &Records, mut round: Saved<Round>, guesses: &[&str]) {
    guess(&mut round.game, guesses);
    baseball::save(records, &mut round);
    baseball::leave(records, &round);
}

fn statuses(records: &Records) -> Vec<Status> {
    baseball::results(records).iter().map(|result| result.value.status()).collect()
}

#[test]
fn a_baseball_game_has_one_result_whichever_tab_ends_it_first() {
    let slots = [
        ("baseball", Origin::Random),
        ("baseball-daily", Origin::Daily(Day(9))),
        ("baseball-challenge", Origin::Chosen),
    ];
    let (wins, stops) = (&["7134"][..], &["5678"][..]);
    let cases = [
        (wins, wins, Status::Won),
        (wins, stops, Status::Won),
        (stops, wins, Status::Won),
        (stops, stops, Status::GaveUp),
    ];
    for ((slot, origin), (here, there, status)) in slots.into_iter().flat_map(|slot| cases.map(|case| (slot, case))) {
        for (is_old_first, starts_another) in ORDERS {
            let old = OldTab::default();
            old.show_round(slot, &round(origin, &["1234"]));
            let records = old.new_tab();
            let saved = records.saved(&baseball::GAMES).remove(0);
            let end_there = || {
                old.end_round(slot, &round(origin, &[&["1234"], there].concat()));
                starts_another.then(|| old.show_round(slot, &round(origin, &[])));
            };
            is_old_first.then(end_there);
            end_round(&records, saved, here);
            (!is_old_first).then(end_there);

            let elsewhere = Records::in_memory();
            copy(&records, &elsewhere);
            assert_eq!([statuses(&records), statuses(&elsewhere)], [[status]; 2], "{slot} {here:?} {there:?}");
            merge(&records, &elsewhere);
            assert_eq!([records.read(&baseball::RESULTS).len(), elsewhere.read(&baseball::RESULTS).len()], [1; 2]);
        }
    }
}

#[test]
fn a_game_that_is_first_read_in_full_storage_has_one_result() {
    for here in [&["7134"][..], &[]] {
        let old = OldTab::default();
        old.show_round("baseball", &round(Origin::Random, &["1234"]));
        old.0.lasting.quota.set(Some(0));
        let records = old.new_tab();
        let saved = records.saved(&baseball::GAMES).remove(0);
        assert!(!records.has_unsaved());

        old.0.lasting.quota.set(None);
        old.end_round("baseball", &round(Origin::Random, &["1234", "7134"]));
        end_round(&records, saved, here);
        assert_eq!(statuses(&old.new_tab()), [Status::Won]);
    }
}

#[test]
fn a_game_that_is_restored_into_the_last_room_has_one_result() {
    let old = OldTab::default();
    old.show_round("baseball", &round(Origin::Random, &["1234"]));
    let earlier = old.backup();
    old.end_round("baseball", &round(Origin::Random, &["1234", "7134"]));

    let host = MemoryHost::default();
    let records = host.another_tab();
    let fits = |quota| {
        host.lasting.quota.set(Some(quota));
        records.restore(&earlier).is_ok()
    };
    assert!((0..1000).any(fits));
    host.lasting.quota.set(None);
    end_round(&records, records.saved(&baseball::GAMES).remove(0), &["7134"]);
    records.restore(&old.backup()).unwrap();
    assert_eq!(statuses(&records), [Status::Won]);
}

#[test]
fn earlier_and_later_games_with_the_same_secret_and_guesses_keep_their_results() {
    let (old, won) = (OldTab::default(), round(Origin::Random, &["1234", "7134"]));
    let earlier = old.end_round("baseball", &won);
    old.show_round("baseball", &round(Origin::Random, &["1234"]));
    let (backup, records) = (old.backup(), old.new_tab());
    end_round(&records, records.saved(&baseball::GAMES).remove(0), &["7134"]);
    assert_eq!(statuses(&records).len(), 2);
    let [same, later] = [(); 2].map(|()| old.end_round("baseball", &won));
    let elsewhere = Records::in_memory();
    elsewhere.restore(&backup).unwrap();
    end_round(&elsewhere, elsewhere.saved(&baseball::GAMES).into_iter().find(Saved::is_under_way).unwrap(), &[]);
    copy(&records, &elsewhere);
    for records in [records, elsewhere] {
        let ids = || baseball::results(&records).iter().map(|result| result.id).collect::<Vec<_>>();
        assert_eq!([ids(), ids()], [[earlier, same, later]; 2]);
    }
}

#[test]
fn a_bowling_game_has_one_card_since_its_slot_holds_its_id() {
    let file: serde_json::Value = serde_json::from_str(include_str!("../releases/0.1.0-under-way.json")).unwrap();
    for is_old_first in [false, true] {
        let old = OldTab::default();
        *old.0.lasting.values.borrow_mut() = serde_json::from_value(file["values"].clone()).unwrap();
        let records = old.new_tab();
        let mut play = records.saved(&bowling::GAMES).remove(0);
        let (id, unfinished) = (play.id(), play.card().clone());
        is_old_first.then(|| old.put("bowling-cards", id, &unfinished));
        let mut baseline = bowling::Baseline::of(&records, &play);
        let total = oraksil_bowling::Score::Total(150.try_into().unwrap());
        play.apply(oraksil_bowling::Move::Enter { line: 0, score: total }).unwrap();
        bowling::save(&records, &mut play, &mut baseline);
        bowling::leave(&records, &play);
        (!is_old_first).then(|| old.put("bowling-cards", id, &unfinished));
        assert_eq!(bowling::cards(&records), [play.card().clone()]);
        assert!(old.slot("bowling").is_some() && records.saved(&bowling::GAMES).is_empty());
    }
}
