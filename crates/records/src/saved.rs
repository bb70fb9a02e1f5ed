//! A game, a draft or a drawing, with what is needed to save it again.

use std::ops::{Deref, DerefMut};

use crate::{
    copy::Version,
    id::Id,
    record::{Rank, Record, Stage},
};

/// A value together with the id that it is saved under.
#[derive(Clone, Debug)]
pub struct Saved<T> {
    pub(crate) id: Id,
    pub(crate) version: Version,
    /// When it was last saved, in milliseconds since 1970, or 0 if that is not known.
    pub(crate) touched: u64,
    /// The keys that this tab has saved it under, which its next save replaces.
    pub(crate) written: Vec<String>,
    pub(crate) is_stored: bool,
    pub(crate) value: T,
}

impl<T> Saved<T> {
    /// A value that is not saved yet.
    pub const fn new(id: Id, value: T) -> Self {
        let rank = Rank { stage: Stage::UnderWay, moves: 0 };
        let version = Version { life: 0, rank, changes: 0 };
        Self { id, version, touched: 0, written: Vec::new(), is_stored: false, value }
    }

    pub const fn id(&self) -> Id {
        self.id
    }

    pub const fn touched(&self) -> u64 {
        self.touched
    }

    /// The highest rank at which it has been saved.
    pub const fn saved_rank(&self) -> Rank {
        self.version.rank
    }

    /// Whether it has ever been saved.
    pub const fn is_stored(&self) -> bool {
        self.is_stored
    }

    pub fn into_value(self) -> T {
        self.value
    }

    pub(crate) fn at_least(mut self, rank: Rank) -> Self {
        self.version.rank = self.version.rank.max(rank);
        self
    }
}

impl<T: Record> Saved<T> {
    /// Whether it has been begun, and has not ended.
    pub fn is_under_way(&self) -> bool {
        self.rank().is_under_way()
    }

    /// Whether it has ended since it was last saved.
    pub(crate) fn is_newly_finished(&self) -> bool {
        self.rank().stage > self.version.rank.stage
    }
}

impl<T> Deref for Saved<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> DerefMut for Saved<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.value
    }
}

/// The game that a screen opens with, of those `saved`: the one that this tab showed last, or else the latest that is
/// under way, or else the latest.
pub fn to_resume<T: Record>(mut saved: Vec<Saved<T>>, shown_last: Option<Id>) -> Option<Saved<T>> {
    let own = saved.iter().position(|game| Some(game.id) == shown_last);
    let index = own.or_else(|| saved.iter().position(Saved::is_under_way)).unwrap_or(0);
    (index < saved.len()).then(|| saved.swap_remove(index))
}
