//! Games that release 0.1.0 left under way, and that a tab of it may still end.
//!
//! That release gives a result a random id, and then starts another game in the slot, so nothing that it stores ties
//! the result to the game. The slot is therefore noted when it is first read. The next result of the same kind from
//! that release is the same game's if it begins with the same moves.

use serde::{Deserialize, Serialize};

use crate::{
    chunk::Copies,
    copy::{RecordCopy, Value, Version},
    id::Id,
    line,
    log::{Bytes, Log, Place},
    record::Rank,
    records::{Records, Writes},
};

/// What a slot held. It is stored under the game's id, and is a frozen form.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Handover {
    /// A time at which the game had no result yet.
    since: u64,
    /// A digest of what any result of the game must say.
    kind: Id,
    moves: usize,
    /// A digest of the game up to that many moves.
    beginning: Id,
    /// The result that release 0.1.0 gave it, once that is known.
    result: Option<Id>,
}

frozen_as_they_are!(Handover);

/// Where one game's handovers are, and what they are about.
pub(crate) struct Handovers {
    pub log: Place,
    pub games: Place,
    pub results: Place,
    /// The kind and the rank of a result, from its bytes.
    pub describe: fn(&[u8]) -> Option<(Id, Rank)>,
}

/// A result of release 0.1.0 that may be that of a game which it handed over.
pub struct Sequel {
    pub id: Id,
    pub(crate) bytes: Vec<u8>,
    version: Version,
    game: Id,
    /// That of the result which the game has under its own id.
    own_version: Option<Version>,
    handover: Handover,
}

impl Records {
    /// Notes a game that a slot holds under way. Upgrading must need no room, so without any the note is held back
    /// until the slot is read again or the game is saved.
    pub(crate) fn note_handover(&self, log: &Log<Handover>, game: Id, kind: Id, moves: usize, beginning: Id) {
        if self.snapshot(log.place).winner(game).is_none() {
            let note = Bytes::of(&Handover { since: self.host.now(), kind, moves, beginning, result: None });
            let copies = Copies::from_iter([note.copy(game, Version::default(), 0)]);
            let writes = self.take_held_back(game).unwrap_or_else(|| self.new_chunks(log.place.name, &copies));
            if self.write_all(&writes).is_err() {
                self.held_back.borrow_mut().push((game, writes));
            }
        }
    }

    pub(crate) fn take_held_back(&self, game: Id) -> Option<Writes> {
        let mut held_back = self.held_back.borrow_mut();
        let place = held_back.iter().position(|&(id, _)| id == game)?;
        Some(held_back.swap_remove(place).1)
    }

    /// For a game that goes on under a new id.
    pub(crate) fn pass_on_handover(&self, log: &Log<Handover>, from: Id, to: Id) {
        if let Some(note) = self.snapshot(log.place).winner(from) {
            self.write_copy(log.place, RecordCopy { id: to, ..note });
        }
    }

    pub(crate) fn sequels(&self, handovers: &Handovers) -> Vec<Sequel> {
        let notes = self.snapshot(handovers.log);
        if notes.copies().next().is_none() {
            return Vec::new();
        }
        let results = self.snapshot(handovers.results);
        let sequel = |note: &RecordCopy| {
            let handover: Handover = line::from_bytes(note.value?.bytes)?;
            let may_follow = |Value { date, bytes, .. }: Value| {
                date >= handover.since && (handovers.describe)(bytes).is_some_and(|(kind, _)| kind == handover.kind)
            };
            let next_of_its_kind = || {
                let later = results.copies().filter(|copy| is_of_0_1_0(copy) && copy.value.is_some_and(may_follow));
                Some(later.min_by_key(RecordCopy::date)?.id)
            };
            let RecordCopy { id, version, value } = results.winner(handover.result.or_else(next_of_its_kind)?)?;
            let own_version = results.winner(note.id).filter(|own| own.value.is_some()).map(|own| own.version);
            Some(Sequel { id, bytes: value?.bytes.to_vec(), version, game: note.id, own_version, handover })
        };
        notes.winners().by_date().iter().filter_map(sequel).collect()
    }

    /// If `sequel` is the game's, leaves the game with one result, and gives the id of the one that has gone.
    /// `beginning` gives the digest of the sequel up to some number of moves.
    pub(crate) fn settle(
        &self,
        handovers: &Handovers,
        sequel: &Sequel,
        beginning: &dyn Fn(usize) -> Option<Id>,
    ) -> Option<Id> {
        let &Sequel { id, version, game, handover, .. } = sequel;
        if handover.result.is_none() {
            if beginning(handover.moves) != Some(handover.beginning) {
                return None;
            }
            let note = Bytes::of(&Handover { result: Some(id), ..handover });
            self.write_copy(handovers.log, note.copy(game, Version::default().changed(Rank::default()), 0));
        }
        let (_, rank) = (handovers.describe)(&sequel.bytes)?;
        let Some(own_version) = sequel.own_version else {
            let saved = self.snapshot(handovers.games).winner(game)?.version;
            if saved.rank < rank {
                self.forget_version(handovers.games, game, saved);
            }
            return None;
        };
        // This is no deletion, so a better copy of the loser, from another tab or device, still counts.
        let (loser, version) =
            if (Version { rank, ..version }) > own_version { (game, own_version) } else { (id, version) };
        self.write_gone(handovers.results, loser, version);
        Some(loser)
    }
}

/// Later releases give every result its rank. A restored copy keeps its version, so this holds of those too.
fn is_of_0_1_0(result: &RecordCopy) -> bool {
    result.version.rank == Rank::default()
}
