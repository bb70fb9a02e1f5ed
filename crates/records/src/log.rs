//! Records that pile up. Nothing is ever rewritten: an edit or a deletion is a later line with the same id.
//!
//! Each [`Records`] appends to small chunks of its own. So saving takes the same time however much is stored, two
//! tabs cannot erase each other's lines, and merging two devices is taking the union of their lines.

use std::{marker::PhantomData, ops::Range};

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

/// An intact line, whose record is a range of a shared buffer.
struct Line {
    id: u64,
    written: u64,
    stamp: u64,
    record: Option<Range<usize>>,
}

impl Line {
    fn parse(text: &str, buffer: &mut Vec<u8>) -> Option<Self> {
        let start = buffer.len();
        line::unseal(text, buffer).then_some(())?;
        let (head, record): (Head, _) = postcard::take_from_bytes(&buffer[start..]).ok()?;
        Some(Self {
            id: head.id.into(),
            written: head.written,
            stamp: head.written.checked_add(head.lead)?,
            record: (!head.deleted).then(|| buffer.len() - record.len()..buffer.len()),
        })
    }
}

impl Records {
    /// Every record that is not deleted, in the order they were first written.
    pub fn read<T: DeserializeOwned>(&self, log: &Log<T>) -> Vec<Entry<T>> {
        let (lines, buffer) = self.standing_lines(log.key);
        let mut entries = Vec::with_capacity(lines.len());
        let mut unreadable = String::new();
        for Line { id, written, record, .. } in lines {
            let Some(record) = record else { continue };
            match line::from_bytes(&buffer[record.clone()]) {
                Some(value) => entries.push(Entry { id: id.into(), created: written, value }),
                None => push_line(&mut unreadable, &line::seal(buffer[record].to_vec())),
            }
        }
        self.keep_lines_aside(log.key, &unreadable);
        entries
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

    /// For each id its last line, dated and ordered by its first.
    fn standing_lines(&self, key: Key) -> (Vec<Line>, Vec<u8>) {
        let (mut lines, mut buffer) = (Vec::new(), Vec::new());
        for chunk in self.keys_of(key).iter().filter_map(|key| self.host.get(key)) {
            let mut damaged = String::new();
            for text in lines_of(&chunk) {
                match Line::parse(text, &mut buffer) {
                    Some(line) => lines.push(line),
                    None => push_line(&mut damaged, text),
                }
            }
            self.keep_lines_aside(key, &damaged);
        }
        self.stamp.set(lines.iter().map(|line| line.stamp).fold(self.stamp.get(), u64::max));

        // The bytes break ties, so that every device picks the same line.
        let bytes = |line: &Line| line.record.clone().map(|range| &buffer[range]);
        lines.sort_unstable_by(|a, b| (a.id, a.stamp).cmp(&(b.id, b.stamp)).then_with(|| bytes(b).cmp(&bytes(a))));
        lines.dedup_by(|later, first| {
            if later.id == first.id {
                first.record = later.record.take();
            }
            later.id == first.id
        });
        lines.sort_unstable_by_key(|line| (line.stamp, line.id));
        (lines, buffer)
    }

    fn keep_lines_aside(&self, key: Key, lines: &str) {
        if !lines.is_empty() {
            self.keep_aside(key.name, lines);
        }
    }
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
