//! The names that values are stored under: `oraksil.KIND.NAME.vVERSION`, and for a log `.CHUNK` after that.
//!
//! The version is in the key so that no release ever writes over another's format.

/// Starts every key: all GitHub Pages sites of one owner share one localStorage.
pub const PREFIX: &str = "oraksil.";
/// Starts the keys of large values, such as replays, which the page keeps in IndexedDB.
pub const SHELF_PREFIX: &str = "oraksil.shelf.";
/// Starts the key of every chunk of every log.
pub const LOG_PREFIX: &str = "oraksil.log.";
pub(crate) const SLOT_PREFIX: &str = "oraksil.slot.";
pub(crate) const DAMAGED_PREFIX: &str = "oraksil.damaged.";

/// A log, slot or setting, at the version that this release reads and writes.
#[derive(Clone, Copy)]
pub(crate) struct Key {
    pub kind: &'static str,
    pub name: &'static str,
    pub version: u32,
}

impl Key {
    pub fn text(self) -> String {
        format!("{PREFIX}{}.{}.v{}", self.kind, self.name, self.version)
    }

    /// The version of `stored`, if it is a key of the same kind and name.
    pub fn version_of(self, stored: &str) -> Option<u32> {
        let rest = [PREFIX, self.kind, ".", self.name, ".v"]
            .into_iter()
            .try_fold(stored, |rest, part| rest.strip_prefix(part))?;
        rest.split('.').next()?.parse().ok()
    }
}

/// Whether `key` is one of ours, and is safe as a file name on every system.
pub(crate) fn is_well_formed(key: &str) -> bool {
    key.starts_with(PREFIX)
        && key.len() <= 120
        && key.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_".contains(&byte))
}
