//! The way to stored data, and what it needs from a front end.

use std::cell::{Cell, RefCell};

use crate::{
    Id,
    key::{DAMAGED_PREFIX, Key},
    line,
};

/// What a front end provides: text under keys, a clock, randomness, and a way to warn the player.
pub trait Host {
    /// Every key that starts with [`crate::PREFIX`].
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// Replaces the value whole, or not at all.
    fn set(&self, key: &str, value: &str) -> Result<(), StoreError>;
    fn remove(&self, key: &str);
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
    fn random(&self) -> u64;
    fn report(&self, trouble: Trouble);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("storage is blocked")]
    Blocked,
    #[error("storage is full")]
    Full,
}

/// Something that the player should be told. Play goes on in every case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    NotSaved(StoreError),
    /// A stored value could not be read. It is kept, and is reported only the first time it is met.
    Damaged,
    /// A later release has stored data that this one cannot read. It is left alone.
    Newer,
}

/// Reads and writes logs, slots and settings. Failures go to [`Host::report`], so that callers just play on.
pub struct Records {
    pub(crate) host: Box<dyn Host>,
    /// Names the chunk that this instance appends to, in each log. Nobody else writes there.
    pub(crate) chunk: Cell<Id>,
    /// The highest stamp read or written, so that an edit outranks what it edits even if the clock is set back.
    pub(crate) stamp: Cell<u64>,
    /// Keys whose present value is readable or has been copied aside, and so may be replaced.
    replaceable: RefCell<Vec<String>>,
}

impl Records {
    pub fn new(host: impl Host + 'static) -> Self {
        let chunk = Cell::new(host.random().into());
        Self { host: Box::new(host), chunk, stamp: Cell::new(0), replaceable: RefCell::default() }
    }

    pub fn new_id(&self) -> Id {
        self.host.random().into()
    }

    /// How many unreadable values have been copied aside.
    pub fn damaged_count(&self) -> usize {
        self.host.keys().iter().filter(|key| key.starts_with(DAMAGED_PREFIX)).count()
    }

    pub(crate) fn write(&self, key: &str, value: &str) -> Result<(), StoreError> {
        self.host.set(key, value).inspect_err(|&error| self.host.report(Trouble::NotSaved(error)))
    }

    /// The stored keys of `key`'s own version. Later versions are reported.
    pub(crate) fn keys_of(&self, key: Key) -> Vec<String> {
        let mut stored = self.host.keys();
        if stored.iter().any(|stored| key.version_of(stored) > Some(key.version)) {
            self.host.report(Trouble::Newer);
        }
        stored.retain(|stored| key.version_of(stored) == Some(key.version));
        stored
    }

    /// Copies unreadable text to a key that nothing overwrites, and says whether it is safely there.
    pub(crate) fn keep_aside(&self, name: &str, text: &str) -> bool {
        let key = format!("{DAMAGED_PREFIX}{name}.{}", Id::from(u64::from(line::checksum(text.as_bytes()))));
        if self.host.get(&key).is_none() {
            self.host.report(Trouble::Damaged);
        }
        self.write(&key, text).is_ok()
    }

    /// Reads a slot or a setting.
    pub(crate) fn read_single<T>(&self, key: Key, parse: impl Fn(&str) -> Option<T>) -> Option<T> {
        let text = self.host.get(&key.text())?;
        let value = parse(&text);
        if value.is_none() {
            self.keep_aside(key.name, &text);
        }
        value
    }

    /// Replaces or removes a slot or a setting, unless that would destroy the only copy of something unreadable.
    pub(crate) fn write_single(&self, key: Key, value: Option<&str>, is_readable: &dyn Fn(&str) -> bool) -> bool {
        let stored = key.text();
        if !self.replaceable.borrow().contains(&stored) {
            if self.host.get(&stored).is_some_and(|old| !is_readable(&old) && !self.keep_aside(key.name, &old)) {
                return false;
            }
            self.replaceable.borrow_mut().push(stored.clone());
        }
        match value {
            Some(value) => self.write(&stored, value).is_ok(),
            None => {
                self.host.remove(&stored);
                true
            }
        }
    }
}
