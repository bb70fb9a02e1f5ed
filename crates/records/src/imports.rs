//! Batches that can be undone as a whole.

use serde::{Deserialize, Serialize};

use crate::{
    batch::{Batch, LogChanges, appended_id},
    chunk::Copies,
    copy::{RecordCopy, Value},
    host::StoreError,
    id::Id,
    log::{Entry, Log},
    record::Rank,
    records::Records,
};

/// Each is stored under the id of its batch.
pub const IMPORTS: Log<Import> = Log::new("bowling-imports");

/// What it takes to undo an import.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Import {
    /// The name of the file.
    pub name: String,
    logs: Vec<Changed>,
}

frozen_as_they_are!(Import);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Changed {
    log: String,
    appended: usize,
    /// The records that it replaced, made or deleted, as they were before.
    replaced: Vec<(Id, Option<Before>)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Before {
    rank: Rank,
    date: u64,
    format: u8,
    bytes: Vec<u8>,
}

impl Batch<'_> {
    /// Like [`Batch::write_whole`], and adds an [`Import`] that can undo it.
    ///
    /// # Errors
    /// Nothing was changed.
    pub fn write_as_import(mut self, name: &str) -> Result<(), StoreError> {
        let import = Import { name: name.to_owned(), logs: self.logs.iter().map(|log| self.changed(log)).collect() };
        self.put(&IMPORTS, self.id, &import);
        // It is written first, so that an import that is cut short can be undone too.
        self.logs.rotate_right(1);
        self.write_whole()
    }

    fn changed(&self, log: &LogChanges) -> Changed {
        let mut replaced = Vec::new();
        if !log.replaced.is_empty() {
            let snapshot = self.records.snapshot(log.place);
            let winners = snapshot.winners();
            let before = |copy: &RecordCopy| {
                let Value { date, format, bytes } = copy.value?;
                Some(Before { rank: copy.version.rank, date, format, bytes: bytes.to_vec() })
            };
            replaced.extend(log.replaced.iter().map(|&(id, _)| (id, winners.get(id).and_then(before))));
        }
        Changed { log: log.place.name.to_owned(), appended: log.appended.len(), replaced }
    }
}

impl Records {
    /// Deletes what an import added, and puts back what it changed.
    pub fn undo_import(&self, import: &Entry<Import>) {
        for Changed { log, appended, replaced } in &import.value.logs {
            // The import wrote a copy of each of these records, so version 1 has nothing later to say of them.
            let snapshot = self.snapshot_of(log);
            let winners = snapshot.winners();
            let added = (0..*appended).map(|index| (appended_id(import.id, index), None));
            let changes = added.chain(replaced.iter().map(|(id, before)| (*id, before.as_ref())));
            let undone = changes.map(|(id, before)| {
                let version = winners.get(id).map(|copy| copy.version).unwrap_or_default();
                match before {
                    Some(&Before { rank, date, format, ref bytes }) => {
                        RecordCopy { id, version: version.changed(rank), value: Some(Value { date, format, bytes }) }
                    }
                    None => RecordCopy { id, version: version.deleted_firmly(), value: None },
                }
            });
            self.new_chunks(log, &Copies::from_iter(undone)).iter().for_each(|(key, text)| _ = self.write(key, text));
            self.compact_log(log);
        }
        self.delete(&IMPORTS, import.id);
    }
}
