//! Tabs on several devices play, correct, delete, back up, restore and compact at random. Storage fills up, tabs are
//! killed at any write, and other tabs act between two writes. In the end the devices must agree with each other, and
//! with a plain list of what the players were told had been saved.
//!
//! `ORAKSIL_SEQUENCES=100000 cargo test --release -p oraksil-records --test model` runs more than the usual few.

mod expected;
mod tab;
mod unreliable;

use std::{cell::RefCell, rc::Rc};

use expected::Expected;
use oraksil_records::{Backup, MemoryStore};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64;
use tab::Tab;
use unreliable::Fault;

const DEVICES: usize = 3;
const TABS_EACH: usize = 2;
const STEPS: usize = 60;

#[derive(Default, Debug)]
struct Reached {
    kills: usize,
    interruptions: usize,
    refusals: usize,
    finished: usize,
    deleted: usize,
    corrected: usize,
}

fn run(seed: u64, reached: &mut Reached) {
    let mut rng = Pcg64::seed_from_u64(seed);
    let expected = Rc::new(RefCell::new(Expected::default()));
    let devices: Vec<MemoryStore> = (0..DEVICES).map(|_| MemoryStore::default()).collect();
    let mut open =
        |index: usize| Rc::new(RefCell::new(Tab::open(&devices[index / TABS_EACH], &expected, rng.random())));
    let tabs: Vec<_> = (0..DEVICES * TABS_EACH).map(&mut open).collect();
    let mut backups: Vec<Backup> = Vec::new();

    for _ in 0..STEPS {
        let index = rng.random_range(0..tabs.len());
        let (mut tab, device) = (tabs[index].borrow_mut(), &devices[index / TABS_EACH]);
        let (writes_before, neighbour) = (rng.random_range(0..4), Rc::clone(&tabs[index ^ 1]));
        tab.plan(match rng.random_range(0..10) {
            0 => Fault::Kill(writes_before),
            1 | 2 => Fault::Interrupt(writes_before, Box::new(move || neighbour.borrow_mut().interrupt())),
            _ => Fault::None,
        });
        match rng.random_range(0..20) {
            0 => device.quota.set(Some(device.used() + rng.random_range(0..200))),
            1 | 2 => device.quota.set(None),
            3..=5 => backups.push(tab.records.backup()),
            6..=8 => drop(backups.choose(&mut rng).map(|backup| tab.records.restore(backup))),
            _ => tab.act(),
        }
        reached.refusals += usize::from(tab.records.has_unsaved());
        reached.interruptions += usize::from(tab.host.was_interrupted.take());
        if tab.host.is_dead.get() {
            reached.kills += 1;
            *tab = Tab::open(device, &expected, rng.random());
        } else {
            tab.note_what_is_saved();
        }
    }

    devices.iter().for_each(|device| device.quota.set(None));
    for tab in &tabs {
        let mut tab = tab.borrow_mut();
        tab.plan(Fault::None);
        tab.records.save_unsaved();
        assert!(!tab.records.has_unsaved(), "seed {seed}: there is room, but something is unsaved");
        tab.note_what_is_saved();
    }
    let last: Vec<_> = devices.iter().map(|device| Tab::open(device, &expected, rng.random()).records).collect();
    let backups: Vec<_> = last.iter().map(|records| records.backup()).collect();
    for records in &last {
        backups.iter().for_each(|backup| drop(records.restore(backup).unwrap()));
    }
    let expected = expected.borrow();
    expected.check(&last).unwrap_or_else(|fault| panic!("seed {seed}: {fault}"));
    reached.finished += expected.finished.len();
    reached.deleted += expected.deleted.len();
    reached.corrected += expected.corrected.len();
}

#[test]
fn devices_converge_with_no_finished_game_lost_or_doubled() {
    let sequences = std::env::var("ORAKSIL_SEQUENCES").map_or(300, |count| count.parse().unwrap());
    let mut reached = Reached::default();
    (0..sequences).for_each(|seed| run(seed, &mut reached));
    println!("{reached:?}");
    let Reached { kills, interruptions, refusals, finished, deleted, corrected } = reached;
    assert!([kills, interruptions, refusals, finished, deleted, corrected].iter().all(|&count| count > 50));
}
