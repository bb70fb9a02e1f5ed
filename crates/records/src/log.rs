//! Records of one kind.

use std::marker::PhantomData;

use crate::{
    chunk::{Copies, winners},
    copy::{RecordCopy, Value, Version, Winners},
    host::Trouble,
    id::Id,
    key::{CHUNK_VERSION, Key, of_version},
    line,
    order::sorted_by,
    record::{Record, from_format},
    records::Records,
    v1::Source,
};

pub struct Log<T> {
    pub(crate) place: Place,
    record: PhantomData<fn() -> T>,
}

/// Where a log's copies are, whatever their type.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub name: &'static str,
    pub older: &'static [Source],
}

impl<T> Log<T> {
    /// `name` is lower-case words joined by `-`, and starts with the name of its [`crate::Topic`].
    pub const fn new(name: &'static str) -> Self {
        Self::with_older(name, &[])
    }

    pub(crate) const fn with_older(name: &'static str, older: &'static [Source]) -> Self {
        Self { place: Place { name, older }, record: PhantomData }
    }

    /// Whether some of it is stored under `key`.
    pub fn is_at(&self, key: &str) -> bool {
        let Place { name, older } = self.place;
        let mut own = older.iter().map(|source| source.key(name)).chain([Key::log(name, CHUNK_VERSION)]);
        Key::parse(key).is_some_and(|key| own.any(|own| own == key))
    }
}

/// A record as it now stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry<T> {
    pub id: Id,
    /// When it was made, in milliseconds since 1970.
    pub created: u64,
    pub value: T,
}

/// Every copy in a log, as read at one moment.
pub(crate) struct Snapshot(Vec<Copies>);

impl Snapshot {
    fn new(mut older: Vec<Copies>, chunks: Vec<Copies>) -> Self {
        // Chunks seldom overlap in time, so this leaves little to do when their copies are sorted.
        let first_date = |copies: &Copies| copies.iter().map(|copy| copy.date()).find(|&date| date > 0);
        older.extend(sorted_by(chunks, |copies| (first_date(copies).unwrap_or(0), 0)));
        Self(older)
    }

    pub fn winners(&self) -> Winners<'_> {
        winners(self.0.iter())
    }

    /// Those that have lost too.
    pub fn copies(&self) -> impl Iterator<Item = RecordCopy<'_>> {
        self.0.iter().flat_map(Copies::iter)
    }

    pub fn winner(&self, id: Id) -> Option<RecordCopy<'_>> {
        let copies = self.copies().filter(|copy| copy.id == id);
        copies.reduce(|best, copy| if copy.beats(&best) { copy } else { best })
    }
}

/// A value in its frozen form, ready to be a copy's.
pub(crate) struct Bytes {
    pub format: u8,
    pub bytes: Vec<u8>,
}

impl Bytes {
    pub fn of<T: Record>(value: &T) -> Self {
        Self { format: T::FORMAT, bytes: line::to_bytes(&value.freeze()) }
    }

    pub fn copy(&self, id: Id, version: Version, date: u64) -> RecordCopy<'_> {
        RecordCopy { id, version, value: Some(Value { date, format: self.format, bytes: &self.bytes }) }
    }
}

impl Records {
    /// Every record that is not deleted, from the oldest.
    pub fn read<T: Record>(&self, log: &Log<T>) -> Vec<Entry<T>> {
        let snapshot = self.snapshot(log.place);
        let copies = snapshot.winners().by_date();
        let mut entries = Vec::with_capacity(copies.len());
        entries.extend(copies.iter().filter_map(|copy| self.entry(log, copy)));
        entries
    }

    /// As [`Self::read`], but awaits `pause` after each small part of the work.
    pub async fn read_in_slices<T: Record>(&self, log: &Log<T>, mut pause: impl AsyncFnMut()) -> Vec<Entry<T>> {
        const ENTRIES_IN_A_SLICE: usize = 500;
        let snapshot = self.snapshot_in_slices(log.place, &mut pause).await;
        pause().await;
        let winners = snapshot.winners();
        pause().await;
        let copies = winners.by_date();
        let mut entries = Vec::with_capacity(copies.len());
        for slice in copies.chunks(ENTRIES_IN_A_SLICE) {
            pause().await;
            entries.extend(slice.iter().filter_map(|copy| self.entry(log, copy)));
        }
        entries
    }

    async fn snapshot_in_slices(&self, place: Place, pause: &mut impl AsyncFnMut()) -> Snapshot {
        let (name, mut chunks, mut seen) = (place.name, Vec::new(), Vec::new());
        // During a pause, a copy may move or be replaced. It is then under a new key, so go on until none is new.
        let older = loop {
            let keys = self.keys_of_log(name);
            let unseen: Vec<_> = of_version(&keys, CHUNK_VERSION).filter(|&key| !seen.contains(key)).collect();
            if unseen.is_empty() {
                break self.older(place, &keys);
            }
            let is_catching_up = !seen.is_empty();
            for key in unseen {
                if !is_catching_up {
                    pause().await;
                }
                chunks.extend(self.get(key).map(|text| self.chunk(name, key.clone(), &text).copies));
                seen.push(key.clone());
            }
        };
        Snapshot::new(older, chunks)
    }

    /// Whether anything has been written to a log, even if it has since been deleted. Nothing is decoded.
    pub fn has_used<T>(&self, log: &Log<T>) -> bool {
        self.keys().iter().any(|key| log.is_at(key))
    }

    pub fn find<T: Record>(&self, log: &Log<T>, id: Id) -> Option<Entry<T>> {
        self.entry(log, &self.snapshot(log.place).winner(id)?)
    }

    /// Adds a record under a new id.
    pub fn append<T: Record>(&self, log: &Log<T>, value: &T) -> Id {
        let id = self.new_id();
        self.add(log, id, value);
        id
    }

    /// Offers a copy of the record `id`, which counts unless the record is deleted or a copy of higher rank exists.
    /// Nothing is read, so this takes the same time however much is stored.
    pub fn add<T: Record>(&self, log: &Log<T>, id: Id, value: &T) {
        let version = Version { rank: value.rank(), ..Version::default() };
        self.write_copy(log.place, Bytes::of(value).copy(id, version, self.next_date()));
    }

    /// Replaces the record `id`, or makes it, even if it was once deleted.
    pub fn put<T: Record>(&self, log: &Log<T>, id: Id, value: &T) {
        let mut batch = self.batch();
        batch.put(log, id, value);
        batch.write();
    }

    /// Deletes a record for good, so that no backup brings it back, and frees its space.
    pub fn delete<T>(&self, log: &Log<T>, id: Id) {
        let mut batch = self.batch();
        batch.delete(log, id);
        batch.write();
    }

    pub(crate) fn snapshot(&self, place: Place) -> Snapshot {
        let keys = self.keys_of_log(place.name);
        let older = self.older(place, &keys);
        Snapshot::new(older, self.chunks_among(place.name, keys).into_iter().map(|chunk| chunk.copies).collect())
    }

    /// `keys` are the log's. Listing them is slow in a browser, so it is not done again for a version that has none.
    fn older(&self, place: Place, keys: &[String]) -> Vec<Copies> {
        let may_exist = |source: &&Source| matches!(source, Source::Slot(..)) || of_version(keys, 1).next().is_some();
        place.older.iter().filter(may_exist).map(|source| source.read(self, place.name)).collect()
    }

    /// Without what release 0.1.0 stored.
    pub(crate) fn snapshot_of(&self, log: &str) -> Snapshot {
        Snapshot::new(Vec::new(), self.chunks(log).into_iter().map(|chunk| chunk.copies).collect())
    }

    /// Gives the key that it is under, and whether it reached lasting storage.
    pub(crate) fn write_copy(&self, place: Place, copy: RecordCopy) -> (String, bool) {
        // A game stored without its handover could get a second result.
        let handover = copy.value.and_then(|_| self.take_held_back(copy.id));
        handover.iter().flatten().for_each(|(key, text)| _ = self.write(key, text));
        let (key, chunk) = self.new_chunks(place.name, &Copies::from_iter([copy])).remove(0);
        let is_lasting = self.write(&key, &chunk);
        (key, is_lasting)
    }

    pub(crate) fn entry<T: Record>(&self, log: &Log<T>, copy: &RecordCopy) -> Option<Entry<T>> {
        let Value { date, format, bytes } = copy.value?;
        if format > T::FORMAT {
            self.host.report(Trouble::Newer);
            return None;
        }
        let value = from_format(format, bytes);
        if value.is_none() {
            self.keep_aside(log.place.name, &line::seal(bytes.to_vec()));
        }
        Some(Entry { id: copy.id, created: date, value: value? })
    }
}
