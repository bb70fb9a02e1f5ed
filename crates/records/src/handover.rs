//! Games that release 0.1.0 left under way, and that a tab of it may still end.
//!
//! That release gives a result a random id, and then starts another game in the slot, so nothing that it stores ties
//! the result to the game. The slot is therefore noted when it is first read. The next result of the same kind from
//! that release is the same game's if it begins with the same moves.

use serde::{Deserialize, Serialize};

use crate::{
    chunk::Copies,
    copy::{RecordCopy, Version},
    games::Games,
    id::Id,
    log::{Bytes, Log},
    record::{Rank, Record, Stage},
    records::Records,
};

/// What a slot held. It is stored under the game's id, and is its own frozen form.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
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

impl Record for Handover {
    type Frozen = Self;

    fn freeze(&self) -> Self {
        *self
    }

    fn thaw(frozen: Self) -> Option<Self> {
        Some(frozen)
    }

    fn rank(&self) -> Rank {
        Rank::new(if self.result.is_some() { Stage::Finished } else { Stage::UnderWay }, 0)
    }
}

/// Where one game's handovers are, and what they are about.
pub(crate) struct Handovers<T: 'static, R: 'static> {
    pub log: Log<Handover>,
    pub games: &'static Games<T>,
    pub results: &'static Log<R>,
    pub kind: fn(&R) -> Id,
}

/// A result of release 0.1.0 that may be that of a game which it handed over.
pub struct Sequel<R> {
    pub id: Id,
    pub(crate) value: R,
    version: Version,
    game: Id,
    /// That of the result which the game has under its own id.
    own_version: Option<Version>,
    handover: Handover,
}

impl Records {
    /// Notes a game that a slot holds under way. Upgrading must need no room, so without any this waits for a later read.
    pub(crate) fn note_handover(&self, log: &Log<Handover>, game: Id, kind: Id, moves: usize, beginning: Id) {
        if self.find(log, game).is_none() {
            let note = Bytes::of(&Handover { since: self.host.now(), kind, moves, beginning, result: None });
            let copies = Copies::from_iter([note.copy(game, Version::default(), 0)]);
            let _ = self.write_all(&self.new_chunks(log.place.name, &copies));
        }
    }

    pub(crate) fn sequels<T, R: Record>(&self, handovers: &Handovers<T, R>) -> Vec<Sequel<R>> {
        let notes = self.read(&handovers.log);
        if notes.is_empty() {
            return Vec::new();
        }
        let results = self.snapshot(handovers.results.place);
        let value_of = |copy: &RecordCopy| Some(self.entry(handovers.results, copy)?.value);
        let mut sequels = Vec::new();
        for note in notes {
            let (game, handover) = (note.id, note.value);
            let next_of_its_kind = || {
                let later = results.copies().filter(|copy| is_of_0_1_0(copy) && copy.date() >= handover.since);
                let alike =
                    later.filter(|copy| value_of(copy).is_some_and(|it| (handovers.kind)(&it) == handover.kind));
                alike.min_by_key(RecordCopy::date).map(|copy| copy.id)
            };
            let Some(copy) = handover.result.or_else(next_of_its_kind).and_then(|id| results.winner(id)) else {
                continue;
            };
            let Some(value) = value_of(&copy) else { continue };
            let own_version = results.winner(game).filter(|own| own.value.is_some()).map(|own| own.version);
            sequels.push(Sequel { id: copy.id, value, version: copy.version, game, own_version, handover });
        }
        sequels
    }

    /// If `sequel` is the game's, leaves the game with one result, and gives the id of the one that has gone.
    /// `beginning` gives the digest of the sequel up to some number of moves.
    pub(crate) fn settle<T: Record, R: Record>(
        &self,
        handovers: &Handovers<T, R>,
        sequel: &Sequel<R>,
        beginning: &dyn Fn(usize) -> Option<Id>,
    ) -> Option<Id> {
        let &Sequel { id, game, handover, .. } = sequel;
        if handover.result.is_none() {
            if beginning(handover.moves) != Some(handover.beginning) {
                return None;
            }
            self.add(&handovers.log, game, &Handover { result: Some(id), ..handover });
        }
        let ranked = Version { rank: sequel.value.rank(), ..sequel.version };
        let Some(own_version) = sequel.own_version else {
            let overtaken = self.find_saved(handovers.games, game).filter(|saved| saved.saved_rank() < ranked.rank);
            overtaken.inspect(|saved| self.forget(handovers.games, saved));
            return None;
        };
        // This is no deletion, so a better copy of the loser, from another tab or device, still counts.
        let (loser, version) = if ranked > own_version { (game, own_version) } else { (id, sequel.version) };
        self.write_gone(handovers.results.place, loser, version);
        Some(loser)
    }
}

/// Later releases give every result its rank. A restored copy keeps its version, so this holds of those too.
fn is_of_0_1_0(result: &RecordCopy) -> bool {
    result.value.is_some() && result.version.rank == Rank::default()
}
