//! Everything stored, as one JSON file.
//!
//! A backup carries values as they are stored, without decoding them, so it also carries those of later releases.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    key::{self, PROBE, SHELF_PREFIX},
    records::Records,
};

const VERSION: u32 = 1;

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backup {
    oraksil_backup: u32,
    #[serde(default)]
    pub(crate) values: BTreeMap<String, String>,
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
    /// Everything stored, and everything that is waiting to be.
    pub fn backup(&self) -> Backup {
        let keys = self.keys().into_iter().filter(|key| key::is_well_formed(key) && key != PROBE);
        let values = keys.filter_map(|key| self.get(&key).map(|value| (key, value))).collect();
        Backup { oraksil_backup: VERSION, values }
    }
}
