//! The way to stored text, including text that is still waiting for room.

use std::cell::{Cell, RefCell};

use crate::{
    chunk::Copies,
    host::{Host, StoreError, Trouble},
    id::Id,
    key::{CHUNK_VERSION, DAMAGED_PREFIX, Key, LOG_PREFIX, PROBE, of_version},
    line,
};

/// Reads and writes logs, games and settings. A write that storage refuses waits in memory and is reported to the
/// host, so callers just play on.
pub struct Records {
    pub(crate) host: Box<dyn Host>,
    last_date: Cell<u64>,
    /// The handovers that had no room, each with its game's id.
    pub(crate) held_back: RefCell<Vec<(Id, Writes)>>,
}

/// Keys, and the text to store under each.
pub(crate) type Writes = Vec<(String, String)>;

/// What is stored under one key of a log.
pub(crate) struct Chunk {
    pub key: String,
    pub copies: Copies,
    /// In characters.
    pub size: usize,
    /// False while it holds the only copy of something damaged.
    pub is_replaceable: bool,
}

impl Records {
    pub fn new(host: impl Host + 'static) -> Self {
        Self { host: Box::new(host), last_date: Cell::new(0), held_back: RefCell::default() }
    }

    pub fn new_id(&self) -> Id {
        self.host.random().into()
    }

    /// Whether anything exists only in memory.
    pub fn has_unsaved(&self) -> bool {
        !self.host.unsaved().keys().is_empty()
    }

    /// Writes as much of what is waiting in memory as now fits.
    pub fn save_unsaved(&self) {
        let _ = self.write_waiting();
    }

    /// The shortest values go first. A result is shorter than its game, so no game is stored as finished without it.
    fn write_waiting(&self) -> Result<(), StoreError> {
        let unsaved = self.host.unsaved();
        let mut waiting: Vec<_> =
            unsaved.keys().into_iter().filter_map(|key| Some((unsaved.get(&key)?, key))).collect();
        while let Some(shortest) = (0..waiting.len()).min_by_key(|&index| waiting[index].0.len()) {
            let (value, key) = waiting.swap_remove(shortest);
            self.host.lasting().set(&key, &value)?;
            unsaved.remove(&key);
        }
        Ok(())
    }

    /// How many unreadable values have been copied aside.
    pub fn damaged_count(&self) -> usize {
        self.keys().iter().filter(|key| key.starts_with(DAMAGED_PREFIX)).count()
    }

    /// The time, but always later than the last, so that records made in one millisecond keep their order.
    pub(crate) fn next_date(&self) -> u64 {
        self.last_date.set(self.host.now().max(self.last_date.get() + 1));
        self.last_date.get()
    }

    pub(crate) fn keys(&self) -> Vec<String> {
        let mut keys = self.host.lasting().keys();
        let mut unsaved = self.host.unsaved().keys();
        unsaved.retain(|key| !keys.contains(key));
        keys.append(&mut unsaved);
        keys
    }

    pub(crate) fn get(&self, key: &str) -> Option<String> {
        self.host.unsaved().get(key).or_else(|| self.host.lasting().get(key))
    }

    /// Says whether the value reached lasting storage.
    pub(crate) fn write(&self, key: &str, value: &str) -> bool {
        if !self.has_unsaved() && self.host.lasting().set(key, value).is_ok() {
            return true;
        }
        self.host.unsaved().set(key, value).expect("memory takes every value");
        if let Err(error) = self.write_waiting() {
            self.host.report(Trouble::NotSaved(error));
        }
        self.host.unsaved().get(key).is_none()
    }

    pub(crate) fn remove(&self, key: &str) {
        self.host.unsaved().remove(key);
        self.host.lasting().remove(key);
    }

    /// Writes every value, or none if they will not all fit.
    pub(crate) fn write_all(&self, values: &[(String, String)]) -> Result<(), StoreError> {
        if values.is_empty() {
            return Ok(());
        }
        let size = values.iter().map(|(key, value)| key.len() + value.len()).sum();
        self.host.lasting().set(PROBE, &" ".repeat(size))?;
        self.host.lasting().remove(PROBE);
        values.iter().for_each(|(key, value)| _ = self.write(key, value));
        Ok(())
    }

    /// The keys and text that would add `copies` to a log. The keys are new, so no other tab writes to them.
    pub(crate) fn new_chunks(&self, log: &str, copies: &Copies) -> Writes {
        let prefix = Key::log(log, CHUNK_VERSION).text();
        copies.pack().into_iter().map(|chunk| (format!("{prefix}.{}", self.new_id()), chunk)).collect()
    }

    /// The keys of every version of a log.
    pub(crate) fn keys_of_log(&self, log: &str) -> Vec<String> {
        let (mut keys, prefix) = (self.keys(), format!("{LOG_PREFIX}{log}."));
        keys.retain(|key| key.starts_with(&prefix));
        if keys.iter().filter_map(|key| Key::parse(key)).any(|key| key.version > CHUNK_VERSION) {
            self.host.report(Trouble::Newer);
        }
        keys
    }

    /// The keys and text of one version of a log.
    pub(crate) fn texts(&self, log: Key) -> Vec<(String, String)> {
        self.texts_among(log, self.keys_of_log(log.name))
    }

    fn texts_among(&self, log: Key, mut keys: Vec<String>) -> Vec<(String, String)> {
        loop {
            let listed = || of_version(&keys, log.version);
            let texts: Vec<_> = listed().filter_map(|key| Some((key.clone(), self.get(key)?))).collect();
            if texts.len() == listed().count() {
                return texts;
            }
            // A key that has gone since it was listed had its copies moved by another process.
            let now = self.keys_of_log(log.name);
            if listed().all(|key| now.contains(key)) {
                return texts;
            }
            keys = now;
        }
    }

    pub(crate) fn chunks(&self, log: &str) -> Vec<Chunk> {
        self.chunks_among(log, self.keys_of_log(log))
    }

    pub(crate) fn chunks_among(&self, log: &str, keys: Vec<String>) -> Vec<Chunk> {
        let texts = self.texts_among(Key::log(log, CHUNK_VERSION), keys);
        texts.into_iter().map(|(key, text)| self.chunk(log, key, &text)).collect()
    }

    pub(crate) fn chunk(&self, log: &str, key: String, text: &str) -> Chunk {
        let mut damaged = String::new();
        let copies = Copies::unpack(text, &mut damaged);
        Chunk { key, copies, size: text.len(), is_replaceable: damaged.is_empty() || self.keep_aside(log, &damaged) }
    }

    /// Copies unreadable text to a key that nothing overwrites, and says whether it is safely there.
    pub(crate) fn keep_aside(&self, name: &str, text: &str) -> bool {
        let key = format!("{DAMAGED_PREFIX}{name}.{}", Id::from(u64::from(line::checksum(text.as_bytes()))));
        if self.get(&key).is_none() {
            self.host.report(Trouble::Damaged);
            self.write(&key, text);
        }
        self.host.lasting().get(&key).is_some()
    }
}
