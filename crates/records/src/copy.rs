//! One copy of a record, and the rule that decides between copies.

use std::cmp::Reverse;

use rustc_hash::{FxBuildHasher, FxHashMap};
use serde::{Deserialize, Serialize};

use crate::{id::Id, order::sorted_by, record::Rank};

/// Decides between copies, field by field. No clock has a part in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Version {
    /// Goes up by one when the record is deleted, and again if it is made anew on purpose. So it is odd while the
    /// record is deleted, and a deletion beats any copy that has not heard of it.
    pub life: u32,
    /// The highest that the record has had, so that taking a move back is not mistaken for an old copy.
    pub rank: Rank,
    pub changes: u32,
}

impl Version {
    pub fn is_deleted(self) -> bool {
        self.life % 2 == 1
    }

    pub fn deleted(self) -> Self {
        Self { life: self.life | 1, ..Self::default() }
    }

    /// For a deletion under a key of its own. It beats the mark that takes the record's place while it waits for room,
    /// so that only one of the two stays.
    pub fn deleted_firmly(self) -> Self {
        Self { changes: 1, ..self.deleted() }
    }

    /// The version of the next change, which gives the record a value of this `rank`.
    pub fn changed(self, rank: Rank) -> Self {
        Self {
            life: self.life.saturating_add(self.life % 2),
            rank: self.rank.max(rank),
            changes: self.changes.saturating_add(1),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RecordCopy<'a> {
    pub id: Id,
    pub version: Version,
    /// Absent from a copy that only says that the record is gone.
    #[serde(borrow)]
    pub value: Option<Value<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Value<'a> {
    /// Milliseconds since 1970.
    pub date: u64,
    pub format: u8,
    pub bytes: &'a [u8],
}

impl RecordCopy<'_> {
    pub fn date(&self) -> u64 {
        self.value.map_or(0, |value| value.date)
    }

    /// Whether this copy is the record rather than `other`. Between equal versions that truly differ, the later
    /// format and then the greater bytes win, which every device sees alike.
    pub fn beats(&self, other: &Self) -> bool {
        let order = |copy: &Self| {
            let content = copy.value.map(|value| (value.format, value.bytes, Reverse(value.date)));
            (copy.version, copy.value.is_none(), content)
        };
        order(self) > order(other)
    }
}

/// The winning copy of each record.
pub(crate) struct Winners<'a> {
    copies: Vec<RecordCopy<'a>>,
    places: FxHashMap<u64, u32>,
}

impl<'a> Winners<'a> {
    pub fn with_capacity(capacity: usize) -> Self {
        let places = FxHashMap::with_capacity_and_hasher(capacity, FxBuildHasher);
        Self { copies: Vec::with_capacity(capacity), places }
    }

    pub fn offer(&mut self, copy: RecordCopy<'a>) {
        let place = *self.places.entry(copy.id.into()).or_insert(self.copies.len() as u32);
        match self.copies.get_mut(place as usize) {
            Some(known) if copy.beats(known) => *known = copy,
            Some(_) => {}
            None => self.copies.push(copy),
        }
    }

    pub fn get(&self, id: Id) -> Option<&RecordCopy<'a>> {
        self.places.get(&id.into()).map(|&place| &self.copies[place as usize])
    }

    /// Whether some copy here beats `copy`.
    pub fn beat(&self, copy: &RecordCopy) -> bool {
        self.get(copy.id).is_some_and(|winner| winner.beats(copy))
    }

    /// From the oldest.
    pub fn by_date(self) -> Vec<RecordCopy<'a>> {
        sorted_by(self.copies, |copy| (copy.date(), copy.id.into()))
    }
}
