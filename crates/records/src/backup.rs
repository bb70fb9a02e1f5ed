//! Everything stored, as one JSON file.
//!
//! A backup carries values as they are stored, without decoding them, so it also carries those of later releases.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use serde::{Deserialize, Serialize};

use crate::{
    Id, Records, StoreError, baseball, bowling, decode,
    key::{self, LOG_PREFIX, SHELF_PREFIX},
    log::{lines_of, subject_of},
    replays,
};

const VERSION: u32 = 1;

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backup {
    oraksil_backup: u32,
    #[serde(default)]
    values: BTreeMap<String, String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvalidBackup {
    #[error("the file is too large to be a backup")]
    TooLarge,
    #[error("the file ends early")]
    Truncated,
    #[error("the file is not a backup")]
    Foreign,
    #[error("the backup is from a later release")]
    Newer,
}

/// What restoring did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    /// Records, edits, deletions and other values that were not here before.
    pub added: usize,
    /// Games under way that were left in the file, because another is under way here.
    pub games_left_out: usize,
    /// The backup's records that have since been deleted here, and stay so.
    pub still_deleted: BTreeSet<Id>,
}

impl Restored {
    /// Whether a name on the shelf is that of a deleted game's replay.
    pub fn is_of_deleted_game(&self, name: &str) -> bool {
        replays::game_named(name).is_some_and(|game| self.still_deleted.contains(&game))
    }
}

impl Backup {
    pub const MAX_MEGABYTES: usize = 200;
    pub const MAX_BYTES: usize = Self::MAX_MEGABYTES * 1_000_000;

    /// # Errors
    /// Says why these bytes are not a backup that this release can read.
    pub fn from_json(bytes: &[u8]) -> Result<Self, InvalidBackup> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(InvalidBackup::TooLarge);
        }
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let backup: Self = serde_json::from_slice(json)
            .map_err(|error| if error.is_eof() { InvalidBackup::Truncated } else { InvalidBackup::Foreign })?;
        if backup.oraksil_backup > VERSION {
            Err(InvalidBackup::Newer)
        } else if backup.values.keys().all(|key| key::is_well_formed(key)) {
            Ok(backup)
        } else {
            Err(InvalidBackup::Foreign)
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("a map of strings is always JSON")
    }

    /// Adds values that the host keeps apart, under [`SHELF_PREFIX`].
    pub fn add_shelf(&mut self, shelf: impl IntoIterator<Item = (String, String)>) {
        self.values.extend(shelf.into_iter().map(|(name, value)| (format!("{SHELF_PREFIX}{name}"), value)));
    }

    /// Takes out what [`Backup::add_shelf`] put in.
    pub fn take_shelf(&mut self) -> Vec<(String, String)> {
        let shelf = self.values.extract_if(.., |key, _| key.starts_with(SHELF_PREFIX));
        shelf.map(|(key, value)| (key[SHELF_PREFIX.len()..].to_owned(), value)).collect()
    }
}

impl Records {
    pub fn backup(&self) -> Backup {
        let keys = self.host.keys().into_iter().filter(|key| key::is_well_formed(key));
        let values = keys.filter_map(|key| self.host.get(&key).map(|value| (key, value))).collect();
        Backup { oraksil_backup: VERSION, values }
    }

    /// Merges a backup in. Logs gain the lines they lack; any other value is taken only where there is none.
    /// A bowling game or daily baseball puzzle under way, on either side, is dropped if the merged records show it to have ended.
    ///
    /// # Errors
    /// Storage refused a write. What was stored is intact, and restoring again later adds the rest.
    pub fn restore(&self, backup: &Backup) -> Result<Restored, StoreError> {
        let mut present = self.backup().values;
        let mut known: HashSet<(&str, &str)> = log_lines(&present).collect();
        let mut missing: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        for (log, line) in log_lines(&backup.values).filter(|&line| known.insert(line)) {
            missing.entry(log).or_default().push(line);
        }

        let mut restored = Restored { still_deleted: deleted_since(&backup.values, &present), ..Restored::default() };
        for (log, lines) in missing {
            restored.added += lines.len();
            self.append_lines(log, &mut lines.into_iter().map(str::to_owned))?;
        }
        for (key, _) in present.extract_if(.., |key, value| self.is_outdated(key, value)) {
            self.host.remove(&key);
        }
        for (key, value) in backup.values.iter().filter(|(key, _)| !key.starts_with(LOG_PREFIX)) {
            match present.get(key) {
                _ if self.is_outdated(key, value)
                    || restored.is_of_deleted_game(key.trim_start_matches(SHELF_PREFIX)) => {}
                None => {
                    self.write(key, value)?;
                    restored.added += 1;
                }
                Some(ours) if ours != value && key.starts_with(key::SLOT_PREFIX) => restored.games_left_out += 1,
                Some(_) => {}
            }
        }
        Ok(restored)
    }

    fn is_outdated(&self, key: &str, value: &str) -> bool {
        if bowling::UNDER_WAY.is_at(key) {
            return decode(value).is_some_and(|sitting: bowling::Sitting| sitting.is_outdated(self));
        }
        baseball::DAILY.is_at(key) && decode(value).is_some_and(|sitting: baseball::Sitting| sitting.is_outdated(self))
    }
}

/// The records that `now` has deleted, and that were alive in `before`.
fn deleted_since(before: &BTreeMap<String, String>, now: &BTreeMap<String, String>) -> BTreeSet<Id> {
    let subjects = |values| log_lines(values).filter_map(|(log, line)| Some((log, subject_of(line)?)));
    let deletions = |values| subjects(values).filter(|&(_, (_, deleted))| deleted).map(|(log, (id, _))| (log, id));
    let mut deleted: HashSet<_> = deletions(now).filter(|&(log, _)| !replays::KEPT.is_at(log)).collect();
    if deleted.is_empty() {
        return BTreeSet::new();
    }
    deletions(before).for_each(|known| _ = deleted.remove(&known));
    subjects(before)
        .map(|(log, (id, _))| (log, id))
        .filter(|record| deleted.contains(record))
        .map(|(_, id)| id)
        .collect()
}

/// Each line of each chunk, with the key of its log.
fn log_lines(values: &BTreeMap<String, String>) -> impl Iterator<Item = (&str, &str)> {
    let chunks = values.iter().filter(|(key, _)| key.starts_with(LOG_PREFIX));
    chunks.flat_map(|(key, chunk)| {
        let log = key.rsplit_once('.').map_or(key.as_str(), |(log, _chunk)| log);
        lines_of(chunk).map(move |line| (log, line))
    })
}
