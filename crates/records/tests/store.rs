//! Logs, slots, settings and backups, against a plain model and against damage.

use oraksil_records::{
    Backup, Id, InvalidBackup, Log, MemoryHost, Records, Setting, Slot, StoreError, Trouble, decode, encode,
};
use proptest::{prelude::*, test_runner::RngSeed};

const NOTES: Log<String> = Log::new("notes", 1);
const GAME: Slot<Vec<u8>> = Slot::new("game", 1);
const ZOOM: Setting<u8> = Setting::new("zoom", 32);

fn notes(records: &Records) -> Vec<String> {
    records.read(&NOTES).into_iter().map(|entry| entry.value).collect()
}

fn copy(from: &Records, to: &Records) -> usize {
    to.restore(&Backup::from_json(from.backup().to_json().as_bytes()).unwrap()).unwrap().added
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
                Step::Delete(pick) if count > 0 => drop(tab.delete(&NOTES, model.remove(pick % count).0)),
                _ => {}
            }
        }
        let expected: Vec<String> = model.into_iter().map(|(_, text)| text).collect();
        prop_assert_eq!(&notes(&Records::new(host.clone())), &expected);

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
    phone.save(&GAME, &vec![1]);
    let old = phone.backup();
    phone.delete(&NOTES, mistake);
    phone.append(&NOTES, &"phone".into());
    laptop.append(&NOTES, &"laptop".into());
    laptop.save(&GAME, &vec![2]);

    copy(&phone, &laptop);
    copy(&laptop, &phone);
    let restored = laptop.restore(&old).unwrap();

    assert_eq!((restored.added, restored.games_left_out), (0, 1));
    assert_eq!(notes(&phone), ["laptop", "phone"]);
    assert_eq!(notes(&laptop), ["laptop", "phone"]);
    assert_eq!((laptop.setting(&ZOOM), laptop.load(&GAME)), (40, Some(vec![2])));
}

#[test]
fn a_torn_line_costs_only_itself_and_is_reported_once() {
    let host = MemoryHost::default();
    let records = Records::new(host.clone());
    records.append(&NOTES, &"first".into());
    records.append(&NOTES, &"torn".into());
    host.values.borrow_mut().values_mut().for_each(|chunk| chunk.truncate(chunk.len() - 3));
    records.append(&NOTES, &"last".into());

    assert_eq!(notes(&records), ["first", "last"]);
    assert_eq!(notes(&records), ["first", "last"]);
    assert_eq!(*host.reported.borrow(), [Trouble::Damaged]);
    assert_eq!(records.damaged_count(), 1);
}

#[test]
fn an_unreadable_value_is_replaced_only_once_a_copy_is_safe() {
    let host = MemoryHost::default();
    host.values.borrow_mut().insert("oraksil.slot.game.v1".into(), "{broken".into());
    let records = Records::new(host.clone());

    host.refusal.set(Some(StoreError::Full));
    records.clear(&GAME);
    assert_eq!(host.values.borrow()["oraksil.slot.game.v1"], "{broken");

    host.refusal.set(None);
    assert!(records.save(&GAME, &vec![7]));
    assert_eq!(records.load(&GAME), Some(vec![7]));
    assert!(host.values.borrow().values().any(|value| value == "{broken"));
}

#[test]
fn a_later_release_is_reported_left_alone_and_backed_up() {
    let host = MemoryHost::default();
    let later: Log<u32> = Log::new("notes", 2);
    Records::new(host.clone()).append(&later, &5);
    let records = Records::new(host.clone());
    records.append(&NOTES, &"ours".into());

    assert_eq!(notes(&records), ["ours"]);
    assert_eq!(*host.reported.borrow(), [Trouble::Newer]);
    let elsewhere = Records::in_memory();
    copy(&records, &elsewhere);
    assert_eq!(elsewhere.read(&later)[0].value, 5);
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
