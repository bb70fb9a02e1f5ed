//! All that a club's evenings and seasons are worked out from.

use oraksil_bowling::{BowlerId, Card, Entrant, Evening, EveningId, Event, Label, Line, Roster, Scoring, Season};
use rustc_hash::FxHashSet;

use super::{
    cards::{CARDS, CORRECTIONS, lay_corrections_over},
    roster::{BOWLERS, FORMER_MEMBERS, LEAGUES, league, roster},
};
use crate::{Batch, Entry, Id, Log, Record, Records};

/// The line-ups of evenings. An entrant's id follows from the evening and the bowler, so there is one of each.
const ENTRANTS: Log<Entrant> = Log::new("bowling-entrants");

fn entrants(records: &Records) -> Vec<Entrant> {
    records.read(&ENTRANTS).into_iter().map(|entry| entry.value).collect()
}

fn entrant_id(entrant: &Entrant) -> Id {
    place_id(&entrant.evening, entrant.player.id)
}

fn place_id(EveningId { day, event, scoring }: &EveningId, bowler: BowlerId) -> Id {
    let (is_tournament, name) = (matches!(event, Event::Tournament(_)), event.name().map(Label::key));
    Id::of(&(day, is_tournament, name, scoring.freeze(), bowler.freeze()))
}

pub(super) fn put_entrant(batch: &mut Batch, entrant: &Entrant) {
    batch.put(&ENTRANTS, entrant_id(entrant), entrant);
}

pub(super) fn remove_entrant(batch: &mut Batch, entrant: &Entrant) {
    batch.delete(&ENTRANTS, entrant_id(entrant));
}

/// Editing an evening puts everyone with a game in its line-up. This takes out those who were put there after `since`,
/// and who had a game of that evening `before` but have none `after`.
pub(super) fn remove_stranded_entrants(records: &Records, since: u64, before: &[Card], after: &[Card]) {
    let [before, after] = [before, after].map(|cards| {
        let mut places = FxHashSet::default();
        for card in cards {
            let evening = EveningId::of(card);
            places.extend(card.lines().iter().flat_map(Line::players).map(|player| place_id(&evening, player.id)));
        }
        places
    });
    let mut batch = records.batch();
    for Entry { id, created, .. } in records.read(&ENTRANTS) {
        if created >= since && before.contains(&id) && !after.contains(&id) {
            batch.delete(&ENTRANTS, id);
        }
    }
    batch.write();
}

/// Whether a club's evenings may change with what is stored under `key`. A match under way is not part of one yet.
pub fn is_club_key(key: &str) -> bool {
    let is_of_roster = BOWLERS.is_at(key) || FORMER_MEMBERS.is_at(key);
    is_of_roster || CARDS.is_at(key) || CORRECTIONS.is_at(key) || ENTRANTS.is_at(key) || LEAGUES.is_at(key)
}

#[derive(Clone, Debug)]
pub struct Club {
    /// In the order in which they were recorded.
    pub cards: Vec<Card>,
    /// The id of each of the cards.
    pub ids: Vec<Id>,
    pub entrants: Vec<Entrant>,
    pub roster: Roster,
}

impl Club {
    pub fn read(records: &Records) -> Self {
        Self::with_cards(records, records.read(&CARDS))
    }

    /// For a caller that has read [`CARDS`] itself.
    pub fn with_cards(records: &Records, recorded: Vec<Entry<Card>>) -> Self {
        let (ids, cards) =
            lay_corrections_over(records, recorded).into_iter().map(|entry| (entry.id, entry.value)).unzip();
        Self { cards, ids, entrants: entrants(records), roster: roster(records) }
    }

    /// See [`Evening::all`].
    pub fn evenings(&self, wanted: impl Fn(&Event, Scoring) -> bool) -> Vec<Evening> {
        Evening::all(&self.cards, &self.entrants, wanted)
    }

    pub fn has_evening(&self, id: &EveningId) -> bool {
        self.cards.iter().any(|card| id.holds(card)) || self.entrants.iter().any(|entrant| entrant.evening == *id)
    }

    pub fn season(&self, records: &Records, event: &Event, scoring: Scoring) -> Season {
        Season::new(league(records, event), scoring, &self.cards, &self.entrants)
    }
}
