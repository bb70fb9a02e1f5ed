//! Several changes that are written together.

use crate::{
    chunk::Copies,
    copy::{RecordCopy, Version},
    host::StoreError,
    id::Id,
    log::{Bytes, Log, Place},
    record::{Rank, Record},
    records::Records,
};

/// Changes to any logs. Each log is read at most once, and written in as few chunks as will hold the changes.
#[must_use = "nothing is stored until the batch is written"]
pub struct Batch<'a> {
    pub(crate) records: &'a Records,
    pub(crate) id: Id,
    pub(crate) logs: Vec<LogChanges>,
}

pub(crate) struct LogChanges {
    pub place: Place,
    pub appended: Vec<(Rank, Bytes)>,
    /// A record's new value, or `None` to delete it.
    pub replaced: Vec<(Id, Option<(Rank, Bytes)>)>,
}

/// The ids of appended records follow from their batch's, so an import need only remember how many it added.
pub(crate) fn appended_id(batch: Id, index: usize) -> Id {
    Id::of(&(index, batch))
}

impl Records {
    pub fn batch(&self) -> Batch<'_> {
        Batch { records: self, id: self.new_id(), logs: Vec::new() }
    }
}

impl Batch<'_> {
    /// See [`Records::append`].
    pub fn append<T: Record>(&mut self, log: &Log<T>, value: &T) {
        self.changes_to(log.place).appended.push((value.rank(), Bytes::of(value)));
    }

    /// As [`Self::append`], for a record that is to be changed again.
    pub fn append_with_id<T: Record>(&mut self, log: &Log<T>, value: &T) -> Id {
        let index = self.changes_to(log.place).appended.len();
        self.append(log, value);
        appended_id(self.id, index)
    }

    /// See [`Records::put`].
    pub fn put<T: Record>(&mut self, log: &Log<T>, id: Id, value: &T) {
        self.changes_to(log.place).replaced.push((id, Some((value.rank(), Bytes::of(value)))));
    }

    /// See [`Records::delete`].
    pub fn delete<T>(&mut self, log: &Log<T>, id: Id) {
        self.changes_to(log.place).replaced.push((id, None));
    }

    /// Writes the changes. Whatever does not fit waits in memory.
    pub fn write(self) {
        self.chunks().iter().for_each(|(key, chunk)| _ = self.records.write(key, chunk));
        self.free_space();
    }

    /// Writes the changes if they all fit.
    ///
    /// # Errors
    /// Nothing was changed.
    pub fn write_whole(self) -> Result<(), StoreError> {
        self.records.write_all(&self.chunks())?;
        self.free_space();
        Ok(())
    }

    pub(crate) fn changes_to(&mut self, place: Place) -> &mut LogChanges {
        let index = self.logs.iter().position(|log| log.place.name == place.name).unwrap_or_else(|| {
            self.logs.push(LogChanges { place, appended: Vec::new(), replaced: Vec::new() });
            self.logs.len() - 1
        });
        &mut self.logs[index]
    }

    fn chunks(&self) -> Vec<(String, String)> {
        self.logs.iter().flat_map(|log| self.records.new_chunks(log.place.name, &self.copies(log))).collect()
    }

    fn copies(&self, log: &LogChanges) -> Copies {
        let mut copies = Copies::default();
        for (index, (rank, value)) in log.appended.iter().enumerate() {
            let version = Version { rank: *rank, ..Version::default() };
            copies.push(&value.copy(appended_id(self.id, index), version, self.records.next_date()));
        }
        if log.replaced.is_empty() {
            return copies;
        }
        let snapshot = self.records.snapshot(log.place);
        let winners = snapshot.winners();
        for &(id, ref change) in &log.replaced {
            let known = winners.get(id);
            let version = known.map(|known| known.version).unwrap_or_default();
            let date = known.and_then(|known| known.value).map_or_else(|| self.records.next_date(), |value| value.date);
            copies.push(&match change {
                Some((rank, value)) => value.copy(id, version.changed(*rank), date),
                None => RecordCopy { id, version: version.deleted_firmly(), value: None },
            });
        }
        copies
    }

    fn free_space(&self) {
        let deletes = |log: &&LogChanges| log.replaced.iter().any(|(_, change)| change.is_none());
        self.logs.iter().filter(deletes).for_each(|log| self.records.compact_log(log.place.name));
    }
}
