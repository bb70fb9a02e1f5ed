//! Records that pile up. Nothing is ever rewritten: an edit or a deletion is a later line with the same id.
//!
//! Each [`Records`] appends to small chunks of its own. So saving takes the same time however much is stored, two
//! tabs cannot erase each other's lines, and merging two devices is taking the union of their lines.

use std::{cmp::Reverse, marker::PhantomData, ops::Range};

use rustc_hash::{FxBuildHasher, FxHashMap};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{Id, Records, StoreError, key::Key, line};

/// A chunk is closed once it has this many characters.
const CHUNK_SIZE: usize = 16 * 1024;

pub struct Log<T> {
    key: Key,
    record: PhantomData<fn() -> T>,
}

impl<T> Log<T> {
    /// `name` is lower-case words joined by `-`. Any change to the bytes of `T` needs a new `version`.
    pub const fn new(name: &'static str, version: u32) -> Self {
        Self { key: Key { kind: "log", name, version }, record: PhantomData }
    }

    /// Whether the keys of its chunks start with `key`.
    pub(crate) fn is_at(&self, key: &str) -> bool {
        self.key.text() == key
    }
}

/// A record as it now stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry<T> {
    pub id: Id,
    /// When it was first written, in milliseconds since 1970.
    pub created: u64,
    pub value: T,
}

/// What comes before the record in a line.
#[derive(Serialize, Deserialize)]
struct Head {
    id: Id,
    written: u64,
    /// How far the line's stamp is ahead of `written`. Stamps order lines; they rise even when the clock falls.
    lead: u64,
    deleted: bool,
}

/// What one or more intact lines say of an id. Its record is a range of a shared buffer.
struct Standing {
    id: u64,
    /// The stamp and date of the earliest line.
    first: (u64, u64),
    latest_stamp: u64,
    record: Option<Range<usize>>,
    first_record: Option<Range<usize>>,
}

impl Standing {
    fn parse(line: &str, buffer: &mut Vec<u8>) -> Option<Self> {
        let start = buffer.len();
        line::unseal(line, buffer).then_some(())?;
        let (head, record): (Head, _) = postcard::take_from_bytes(&buffer[start..]).ok()?;
        let stamp = head.written.checked_add(head.lead)?;
        let record = (!head.deleted).then(|| buffer.len() - record.len()..buffer.len());
        Some(Self {
            id: head.id.into(),
            first: (stamp, head.written),
            latest_stamp: stamp,
            first_record: record.clone(),
            record,
        })
    }

    fn merge(&mut self, other: Self, buffer: &[u8]) {
        // The bytes break ties, so that every device picks the same line.
        let rank = |line: &Self| (line.latest_stamp, Reverse(line.record.clone().map(|range| &buffer[range])));
        if other.first < self.first {
            (self.first, self.first_record) = (other.first, other.first_record.clone());
        }
        if rank(&other) > rank(self) {
            (self.latest_stamp, self.record) = (other.latest_stamp, other.record);
        }
    }
}

impl Records {
    /// Every record that is not deleted, in the order they were first written.
    pub fn read<T: DeserializeOwned>(&self, log: &Log<T>) -> Vec<Entry<T>> {
        let (standings, buffer) = self.standings(log.key);
        let mut entries = Vec::with_capacity(standings.len());
        let mut unreadable = String::new();
        for Standing { id, first: (_, created), record, .. } in standings {
            let Some(record) = record else { continue };
            match line::from_bytes(&buffer[record.clone()]) {
                Some(value) => entries.push(Entry { id: id.into(), created, value }),
                None => push_line(&mut unreadable, &line::seal(buffer[record].to_vec())),
            }
        }
        self.keep_lines_aside(log.key, &unreadable);
        entries
    }

    /// The readable records that are not deleted, each with its first version if it has been changed since.
    pub(crate) fn read_with_originals<T: DeserializeOwned>(&self, log: &Log<T>) -> Vec<(T, Option<T>)> {
        let (standings, buffer) = self.standings(log.key);
        let versions = |Standing { record, first_record, .. }| {
            let latest = &buffer[record?];
            let first = first_record.map(|first| &buffer[first]).filter(|&first| first != latest);
            Some((line::from_bytes(latest)?, first.and_then(line::from_bytes)))
        };
        standings.into_iter().filter_map(versions).collect()
    }

    /// `None` if the log has never had the record `id`, and `Some(None)` if it is deleted.
    pub(crate) fn look_up<T: DeserializeOwned>(&self, log: &Log<T>, id: Id) -> Option<Option<T>> {
        let (standings, buffer) = self.standings(log.key);
        let standing = standings.into_iter().find(|standing| standing.id == u64::from(id))?;
        standing.record.map_or(Some(None), |record| line::from_bytes(&buffer[record]).map(Some))
    }

    /// Adds a record under a new id.
    pub fn append<T: Serialize>(&self, log: &Log<T>, value: &T) -> Id {
        let id = self.new_id();
        self.put(log, id, value);
        id
    }

    /// Adds the record `id`, or replaces it. Says whether it reached lasting storage.
    pub fn put<T: Serialize>(&self, log: &Log<T>, id: Id, value: &T) -> bool {
        self.put_all(log, [(id, value)])
    }

    /// Like [`Records::put`] for many records, with one write a chunk.
    pub fn put_all<'a, T: Serialize + 'a>(&self, log: &Log<T>, records: impl IntoIterator<Item = (Id, &'a T)>) -> bool {
        let mut lines = records.into_iter().map(|(id, value)| self.new_line(id, Some(line::to_bytes(value))));
        self.append_lines(&log.key.text(), &mut lines).is_ok()
    }

    /// Marks a record as deleted, so that no backup brings it back.
    pub fn delete<T>(&self, log: &Log<T>, id: Id) -> bool {
        self.append_lines(&log.key.text(), &mut std::iter::once(self.new_line(id, None))).is_ok()
    }

    fn new_line(&self, id: Id, record: Option<Vec<u8>>) -> String {
        let written = self.host.now();
        self.stamp.set(written.max(self.stamp.get().saturating_add(1)));
        let mut bytes =
            line::to_bytes(&Head { id, written, lead: self.stamp.get() - written, deleted: record.is_none() });
        bytes.extend(record.unwrap_or_default());
        line::seal(bytes)
    }

    /// Goes on after a failed write, since a host may hold refused chunks in memory.
    pub(crate) fn append_lines(&self, log: &str, lines: &mut dyn Iterator<Item = String>) -> Result<(), StoreError> {
        let mut lines = lines.peekable();
        let mut outcome = Ok(());
        while lines.peek().is_some() {
            let key = format!("{log}.{}", self.chunk.get());
            let mut chunk = self.host.get(&key).unwrap_or_default();
            if chunk.len() >= CHUNK_SIZE {
                self.chunk.set(self.new_id());
                continue;
            }
            while chunk.len() < CHUNK_SIZE
                && let Some(line) = lines.next()
            {
                push_line(&mut chunk, &line);
            }
            outcome = outcome.and(self.write(&key, &chunk));
        }
        outcome
    }

    /// Each id once, in the order of their earliest lines, and the buffer that holds their records.
    fn standings(&self, key: Key) -> (Vec<Standing>, Vec<u8>) {
        let mut buffer = Vec::new();
        let chunks = self.keys_of(key).into_iter().filter_map(|key| self.host.get(&key));
        let mut chunks: Vec<_> = chunks.map(|chunk| self.intact_lines(key, &chunk, &mut buffer)).collect();
        // Chunks seldom overlap in time, so this leaves the last sort little or nothing to do.
        chunks.sort_unstable_by_key(|lines| lines.first().map(|line| line.first.0));

        let count = chunks.iter().map(Vec::len).sum();
        let mut standings = Vec::<Standing>::with_capacity(count);
        let mut places = FxHashMap::with_capacity_and_hasher(count, FxBuildHasher);
        for line in chunks.into_iter().flatten() {
            self.stamp.set(self.stamp.get().max(line.latest_stamp));
            let place = *places.entry(line.id).or_insert(standings.len());
            match standings.get_mut(place) {
                Some(known) => known.merge(line, &buffer),
                None => standings.push(line),
            }
        }
        standings.sort_unstable_by_key(|standing| (standing.first.0, standing.id));
        (standings, buffer)
    }

    fn intact_lines(&self, key: Key, chunk: &str, buffer: &mut Vec<u8>) -> Vec<Standing> {
        let (mut intact, mut damaged) = (Vec::new(), String::new());
        for text in lines_of(chunk) {
            match Standing::parse(text, buffer) {
                Some(line) => intact.push(line),
                None => push_line(&mut damaged, text),
            }
        }
        self.keep_lines_aside(key, &damaged);
        intact
    }

    fn keep_lines_aside(&self, key: Key, lines: &str) {
        if !lines.is_empty() {
            self.keep_aside(key.name, lines);
        }
    }
}

/// The id in an intact line, and whether the line deletes that record.
pub(crate) fn subject_of(line: &str) -> Option<(Id, bool)> {
    Standing::parse(line, &mut Vec::new()).map(|standing| (standing.id.into(), standing.record.is_none()))
}

pub(crate) fn lines_of(chunk: &str) -> impl Iterator<Item = &str> {
    chunk.lines().filter(|line| !line.is_empty())
}

/// The break comes first, so that a new line is never joined to a torn one.
fn push_line(chunk: &mut String, line: &str) {
    if !chunk.is_empty() {
        chunk.push('\n');
    }
    chunk.push_str(line);
}
