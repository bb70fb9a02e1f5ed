//! The names that values are stored under: `oraksil.KIND.NAME.vVERSION`, and for a log `.CHUNK` after that.
//!
//! The version is in the key so that no release ever writes over another's format.

/// Starts every key: all GitHub Pages sites of one owner share one localStorage.
pub const PREFIX: &str = "oraksil.";
/// Starts the keys of large values, such as replays, which the page keeps in IndexedDB.
pub const SHELF_PREFIX: &str = "oraksil.shelf.";
/// Starts the key of every chunk of every log.
pub const LOG_PREFIX: &str = "oraksil.log.";
pub(crate) const DAMAGED_PREFIX: &str = "oraksil.damaged.";
/// Holds filler for a moment, to find out whether something will fit.
pub(crate) const PROBE: &str = "oraksil.probe";

/// The version of the chunks that this release writes.
pub(crate) const CHUNK_VERSION: u32 = 2;

/// The parts of a key.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Key<'a> {
    pub kind: &'a str,
    pub name: &'a str,
    pub version: u32,
}

impl<'a> Key<'a> {
    pub const fn log(name: &'a str, version: u32) -> Self {
        Self { kind: "log", name, version }
    }

    /// Only version 1 had slots.
    pub const fn slot(name: &'a str) -> Self {
        Self { kind: "slot", name, version: 1 }
    }

    pub fn parse(stored: &'a str) -> Option<Self> {
        let mut parts = stored.strip_prefix(PREFIX)?.split('.');
        let (kind, name) = (parts.next()?, parts.next()?);
        Some(Self { kind, name, version: parts.next()?.strip_prefix('v')?.parse().ok()? })
    }

    pub fn text(self) -> String {
        format!("{PREFIX}{}.{}.v{}", self.kind, self.name, self.version)
    }
}

pub(crate) fn of_version(keys: &[String], version: u32) -> impl Iterator<Item = &String> {
    keys.iter().filter(move |key| Key::parse(key).is_some_and(|key| key.version == version))
}

/// Whether `key` is one of ours, and is safe as a file name on every system.
pub(crate) fn is_well_formed(key: &str) -> bool {
    key.starts_with(PREFIX)
        && key.len() <= 120
        && key.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_".contains(&byte))
}
