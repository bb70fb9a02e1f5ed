//! Merging a backup in.

use std::collections::BTreeSet;

use crate::{
    backup::Backup,
    baseball, bowling,
    chunk::Copies,
    copy::RecordCopy,
    games::{has_overtaken, is_recorded},
    general::LAST_BACKUP,
    host::{Store, StoreError},
    id::Id,
    key::{CHUNK_VERSION, Key, PROBE, SHELF_PREFIX},
    log::{Place, Snapshot},
    memory::{MemoryHost, MemoryStore},
    minesweeper::{self, replays},
    qna,
    records::Records,
    v1::OldLog,
};

/// The logs that release 0.1.0 had records of, each with the log of its results if it holds games under way.
/// Any other log is merged just by its name.
const LOGS: [(Place, Option<Place>); 16] = [
    (minesweeper::RESULTS.place, None),
    (minesweeper::GAMES.log.place, minesweeper::GAMES.results),
    (minesweeper::OFFERED.log.place, None),
    (minesweeper::DRAWINGS.log.place, None),
    (minesweeper::progress::CAUSES.place, None),
    (replays::KEPT.place, None),
    (baseball::RESULTS.place, None),
    (baseball::GAMES.log.place, baseball::GAMES.results),
    (baseball::DUELS.log.place, baseball::DUELS.results),
    (baseball::ASSISTED.log.place, None),
    (bowling::CARDS.place, None),
    (bowling::GAMES.log.place, bowling::GAMES.results),
    (bowling::BOWLERS.place, None),
    (bowling::LEAGUES.place, None),
    (qna::EVENTS.place, None),
    (qna::DRAFTS.log.place, None),
];

/// These hold nothing of the player's, so they count as nothing added, and alone are no reason to refuse a backup.
const HANDOVERS: [&str; 2] = [minesweeper::HANDOVER_LOG.place.name, baseball::HANDOVER_LOG.place.name];

/// What restoring did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    /// Records, changes, deletions and other values that were not here before.
    pub added: usize,
    /// The backup's records that have since been deleted here, and stay so.
    pub still_deleted: BTreeSet<Id>,
}

impl Restored {
    /// Whether a name on the shelf is that of a deleted game's replay.
    pub fn is_of_deleted_game(&self, name: &str) -> bool {
        replays::game_named(name).is_some_and(|game| self.still_deleted.contains(&game))
    }
}

impl Records {
    /// Merges a backup in. Logs gain the copies that beat their own, and a setting is taken only where there is none.
    ///
    /// # Errors
    /// It would not fit, and nothing was changed.
    pub fn restore(&self, backup: &Backup) -> Result<Restored, StoreError> {
        let file = MemoryStore::default();
        file.values.borrow_mut().clone_from(&backup.values);
        let their_host = MemoryHost { lasting: file.clone(), ..MemoryHost::default() };
        let theirs = Records::new(their_host.clone());
        // The backup's slots are noted as they are read, with a time at which their games had no result yet.
        their_host.clock.set(after_last_old_result(&theirs));
        let [mut merge, mut handovers] =
            [(); 2].map(|()| Merge { ours: self, theirs: &theirs, writes: Vec::new(), restored: Restored::default() });

        for (log, results) in LOGS {
            merge.log(log.name, [self, &theirs].map(|side| side.snapshot(log)), results);
        }
        for name in theirs.log_names().iter().filter(|&name| LOGS.iter().all(|(log, _)| log.name != name)) {
            let merge = if HANDOVERS.contains(&name.as_str()) { &mut handovers } else { &mut merge };
            merge.log(name, [self, &theirs].map(|side| side.snapshot_of(name)), None);
        }
        // Reading the logs has put their damaged lines under keys of their own, so those come along here.
        file.keys().iter().for_each(|key| merge.value(key));

        // A game stored without its handover could get a second result.
        if !merge.writes.is_empty() {
            merge.writes.append(&mut handovers.writes);
        }
        self.write_all(&merge.writes)?;
        let _ = self.write_all(&handovers.writes);
        minesweeper::settle_from_shelf(self);
        baseball::settle(self);
        self.forget_ended(&minesweeper::GAMES);
        self.forget_ended(&baseball::GAMES);
        self.forget_ended(&bowling::GAMES);
        self.compact();
        Ok(merge.restored)
    }
}

fn after_last_old_result(records: &Records) -> u64 {
    let logs = [minesweeper::RESULTS.place, baseball::RESULTS.place].map(|log| OldLog::read(records, log.name));
    logs.iter().filter_map(OldLog::last_stamp).max().map_or(0, |stamp| stamp.saturating_add(1))
}

/// Works out what a restore must write.
struct Merge<'a> {
    ours: &'a Records,
    theirs: &'a Records,
    writes: Vec<(String, String)>,
    restored: Restored,
}

impl Merge<'_> {
    fn log(&mut self, name: &str, [ours, theirs]: [Snapshot; 2], results: Option<Place>) {
        let (ours, mut copies) = (ours.winners(), theirs.winners().by_date());
        let is_deleted_here = |copy: &&RecordCopy| {
            copy.value.is_some() && ours.get(copy.id).is_some_and(|own| own.version.is_deleted() && own.beats(copy))
        };
        if name != replays::KEPT.place.name {
            self.restored.still_deleted.extend(copies.iter().filter(is_deleted_here).map(|copy| copy.id));
        }
        copies.retain(|copy| ours.get(copy.id).is_none_or(|own| copy.beats(own)));
        if let Some(results) = results.filter(|_| !copies.is_empty()) {
            let results = [self.ours, self.theirs].map(|side| side.snapshot(results));
            let [our_results, their_results] = results.each_ref().map(Snapshot::winners);
            copies.retain(|game| {
                let mut results = [&our_results, &their_results].into_iter().filter_map(|side| side.get(game.id));
                !is_recorded(&our_results, game) && !results.any(|result| has_overtaken(result, game))
            });
        }
        self.restored.added += copies.len();
        self.writes.extend(self.ours.new_chunks(name, &Copies::from_iter(copies)));
    }

    /// Takes a setting, a replay, something damaged, or something of a later release.
    fn value(&mut self, key: &str) {
        let is_merged =
            Key::parse(key).is_some_and(|key| ["log", "slot"].contains(&key.kind) && key.version <= CHUNK_VERSION);
        let is_of_that_device = LAST_BACKUP.is_at(key) || key == PROBE;
        if is_merged || is_of_that_device || self.restored.is_of_deleted_game(key.trim_start_matches(SHELF_PREFIX)) {
            return;
        }
        let Some(value) = self.theirs.get(key) else { return };
        let is_wanted = |own: String| key.starts_with(SHELF_PREFIX) && replays::continues(&value, &own);
        if self.ours.get(key).is_none_or(is_wanted) {
            self.restored.added += 1;
            self.writes.push((key.to_owned(), value));
        }
    }
}
