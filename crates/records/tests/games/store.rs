//! Logs, settings and backups, against a plain model and against damage.

use std::{
    pin::pin,
    task::{Context, Poll, Waker},
};

use oraksil_records::{
    Backup, Id, InvalidBackup, Log, MemoryHost, Record, Records, Setting, Store, StoreError, Topic, Trouble, decode,
    encode,
};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::support::{copy, merge};

const NOTES: Log<String> = Log::new("bowling-notes");
const ZOOM: Setting<u8> = Setting::new("zoom", 32);

fn notes(records: &Records) -> Vec<String> {
    records.read(&NOTES).into_iter().map(|entry| entry.value).collect()
}

fn sorted(mut notes: Vec<String>) -> Vec<String> {
    notes.sort();
    notes
}

#[derive(Clone, Debug)]
enum Step {
    Add(String),
    Edit(usize, String),
    Delete(usize),
}

fn step() -> impl Strategy<Value = Step> {
    let text = "[a-z가-힣\n]{0,900}";
    prop_oneof![
        3 => text.prop_map(Step::Add),
        1 => (any::<usize>(), text).prop_map(|(pick, text)| Step::Edit(pick, text)),
        1 => any::<usize>().prop_map(Step::Delete),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn tabs_with_a_jumping_clock_agree_with_a_list(steps in prop::collection::vec((0..3usize, 0..1000u64, step()), 0..40)) {
        let host = MemoryHost::default();
        let tabs = [(); 3].map(|()| Records::new(host.clone()));
        let mut model: Vec<(Id, String)> = Vec::new();
        for (tab, clock, step) in steps {
            host.clock.set(clock);
            let tab = &tabs[tab];
            prop_assert_eq!(tab.read(&NOTES).len(), model.len());
            let count = model.len();
            match step {
                Step::Add(text) => model.push((tab.append(&NOTES, &text), text)),
                Step::Edit(pick, text) if count > 0 => {
                    tab.put(&NOTES, model[pick % count].0, &text);
                    model[pick % count].1 = text;
                }
                Step::Delete(pick) if count > 0 => tab.delete(&NOTES, model.remove(pick % count).0),
                _ => {}
            }
        }
        let expected: Vec<String> = notes(&tabs[0]);
        prop_assert_eq!(sorted(expected.clone()), sorted(model.into_iter().map(|(_, text)| text).collect()));

        let elsewhere = Records::in_memory();
        copy(&tabs[0], &elsewhere);
        prop_assert_eq!(&notes(&elsewhere), &expected);
        prop_assert_eq!(copy(&elsewhere, &tabs[1]), 0);
        prop_assert!(host.reported.borrow().is_empty());
    }

    #[test]
    fn one_changed_character_never_decodes(value: Vec<u8>, place: usize, replacement in "[A-Za-z0-9_-]") {
        let mut text = encode(&value);
        let place = place % text.len();
        prop_assume!(text[place..=place] != replacement);
        text.replace_range(place..=place, &replacement);
        prop_assert_eq!(decode::<Vec<u8>>(&text), None);
    }
}

#[test]
fn devices_merge_both_ways_and_deletions_hold() {
    let (phone, laptop) = (Records::in_memory(), Records::in_memory());
    let mistake = phone.append(&NOTES, &"mistake".into());
    phone.set_setting(&ZOOM, 40);
    let old = phone.backup();
    copy(&phone, &laptop);
    phone.delete(&NOTES, mistake);
    phone.append(&NOTES, &"phone".into());
    (0..3).for_each(|_| laptop.put(&NOTES, mistake, &"edited since".into()));

    merge(&phone, &laptop);
    assert_eq!(laptop.restore(&old).unwrap().added, 0);
    assert_eq!((notes(&phone), notes(&laptop), laptop.setting(&ZOOM)), (vec!["phone".into()], notes(&phone), 40));

    laptop.put(&NOTES, mistake, &"made anew".into());
    merge(&phone, &laptop);
    assert_eq!(sorted(notes(&phone)), ["made anew", "phone"]);
}

fn full_of_notes() -> (MemoryHost, Records, Vec<Id>) {
    let host = MemoryHost::default();
    let records = Records::new(host.clone());
    let ids = (0..400).map(|number| records.append(&NOTES, &format!("{number:100}"))).collect();
    records.compact();
    host.lasting.quota.set(Some(host.lasting.used()));
    (host, records, ids)
}

#[test]
fn deleting_from_full_storage_frees_space_and_saves_what_was_waiting() {
    let (host, records, ids) = full_of_notes();
    let (used, backup) = (host.lasting.used(), records.backup());
    records.append(&NOTES, &"waiting".into());
    assert!(records.has_unsaved());
    assert_eq!(*host.reported.borrow(), [Trouble::NotSaved(StoreError::Full)]);

    ids[..160].iter().for_each(|&id| records.delete(&NOTES, id));
    assert!(!records.has_unsaved() && host.lasting.used() < used * 7 / 10);
    let after_reload = host.another_tab();
    assert_eq!(after_reload.restore(&backup).unwrap().still_deleted.len(), 160);
    assert_eq!(notes(&after_reload).len(), 241);
}

#[test]
fn a_restore_that_will_not_fit_changes_nothing() {
    let (_, full, _) = full_of_notes();
    let host = MemoryHost::default();
    host.lasting.quota.set(Some(40_000));
    let records = Records::new(host.clone());
    assert_eq!(records.restore(&full.backup()), Err(StoreError::Full));
    assert_eq!((host.lasting.used(), records.has_unsaved()), (0, false));
}

#[test]
fn erasing_frees_one_topic_and_a_backup_brings_back_all_but_the_deleted() {
    let (host, records, ids) = full_of_notes();
    host.lasting.quota.set(None);
    let other: Log<String> = Log::new("baseball-notes");
    records.append(&other, &"stays".into());
    let backup = records.backup();
    records.delete(&NOTES, ids[0]);

    records.erase(Topic::Bowling);
    assert!(records.used_by(Some(Topic::Bowling), |key| host.lasting.get(key).unwrap().len()) < 100);
    assert_eq!((notes(&records).len(), records.read(&other).len()), (0, 1));
    records.restore(&backup).unwrap();
    assert_eq!(notes(&records).len(), 399);
}

#[test]
fn a_torn_line_costs_only_itself_and_is_reported_once() {
    let host = MemoryHost::default();
    let records = Records::new(host.clone());
    records.append(&NOTES, &"torn".into());
    host.lasting.values.borrow_mut().values_mut().for_each(|chunk| chunk.truncate(chunk.len() - 3));
    records.append(&NOTES, &"last".into());

    assert_eq!(notes(&records), ["last"]);
    records.compact();
    assert_eq!(notes(&records), ["last"]);
    assert_eq!((&*host.reported.borrow(), records.damaged_count()), (&vec![Trouble::Damaged], 1));
}

#[test]
fn an_unreadable_setting_is_copied_aside_before_it_is_replaced() {
    let host = MemoryHost::default();
    host.lasting.set("oraksil.setting.zoom.v1", "{broken").unwrap();
    let records = Records::new(host.clone());
    records.set_setting(&ZOOM, 7);
    assert_eq!(records.setting(&ZOOM), 7);
    assert!(host.lasting.values.borrow().values().any(|value| value == "{broken"));
}

/// A note as a later release might keep it.
#[derive(Debug, PartialEq)]
struct Starred(String, bool);

impl Record for Starred {
    type Frozen = (String, bool);
    const FORMAT: u8 = 2;

    fn freeze(&self) -> Self::Frozen {
        (self.0.clone(), self.1)
    }

    fn thaw((text, is_starred): Self::Frozen) -> Option<Self> {
        Some(Self(text, is_starred))
    }

    fn upgrade(_format: u8, bytes: &[u8]) -> Option<Self> {
        Some(Self(postcard::from_bytes(bytes).ok()?, false))
    }
}

#[test]
fn a_later_format_reads_the_earlier_and_is_left_alone_by_it() {
    let host = MemoryHost::default();
    let (records, later) = (Records::new(host.clone()), Log::<Starred>::new("bowling-notes"));
    let old = records.append(&NOTES, &"old".into());
    let created = records.read(&NOTES)[0].created;
    records.append(&later, &Starred("new".into(), true));

    assert_eq!(notes(&records), ["old"]);
    assert_eq!(*host.reported.borrow(), [Trouble::Newer]);
    records.compact();
    let elsewhere = Records::in_memory();
    copy(&records, &elsewhere);
    let [first, second] = &elsewhere.read(&later)[..] else { panic!("there are two notes") };
    assert_eq!((first.id, first.created, &first.value), (old, created, &Starred("old".into(), false)));
    assert_eq!(second.value, Starred("new".into(), true));
}

#[test]
fn other_files_are_refused_by_cause() {
    let refusal = |json: &str| Backup::from_json(json.as_bytes()).unwrap_err();
    assert_eq!(refusal("bowler,score"), InvalidBackup::Foreign);
    assert_eq!(refusal(r#"{"values": {}}"#), InvalidBackup::Foreign);
    assert_eq!(refusal(r#"{"oraksil_backup": 1, "values": {"oraksil./../x": ""}}"#), InvalidBackup::Foreign);
    assert_eq!(refusal(r#"{"oraksil_backup": 1, "values": {"#), InvalidBackup::Truncated);
    assert_eq!(refusal(r#"{"oraksil_backup": 2}"#), InvalidBackup::Newer);
}

#[test]
fn a_read_in_slices_misses_nothing_that_moves_or_changes_meanwhile() {
    let records = Records::in_memory();
    let ids: Vec<Id> = (0..250).map(|number| records.append(&NOTES, &format!("note {number}"))).collect();
    records.delete(&NOTES, ids[0]);
    (250..270).for_each(|number| _ = records.append(&NOTES, &format!("note {number}")));

    let mut pauses = 0;
    let meddle = async || {
        pauses += 1;
        records.put(&NOTES, ids[pauses], &"changed".into());
        records.compact();
    };
    let read = pin!(records.read_in_slices(&NOTES, meddle)).poll(&mut Context::from_waker(Waker::noop()));
    let ids_of =
        |entries: Vec<oraksil_records::Entry<String>>| entries.iter().map(|entry| entry.id).collect::<Vec<_>>();
    assert_eq!(read.map(ids_of), Poll::Ready(ids_of(records.read(&NOTES))));
    assert!(pauses > 20);
}

#[test]
fn a_log_is_used_from_its_first_record() {
    let records = Records::in_memory();
    records.set_setting(&ZOOM, 16);
    assert!(!records.has_used(&NOTES));
    records.append(&NOTES, &"first".into());
    assert!(records.has_used(&NOTES));
}
