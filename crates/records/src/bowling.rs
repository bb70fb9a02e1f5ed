//! Bowling: cards, bowlers, leagues and the match under way.

use oraksil_bowling::{Bowler, BowlerId, Card, Event, League, Match, Roster};
use serde::{Deserialize, Serialize};

use crate::{Id, Log, Records, Setting, Slot};

pub const CARDS: Log<Card> = Log::new("bowling-cards", 1);
/// A bowler's record has the bowler's own id, so that devices that know the same person agree on it.
const BOWLERS: Log<Bowler> = Log::new("bowling-bowlers", 1);
const LEAGUES: Log<League> = Log::new("bowling-leagues", 1);
pub const UNDER_WAY: Slot<Sitting> = Slot::new("bowling", 1);

pub const ENTRY: Setting<BallEntry> = Setting::new("bowling-entry", BallEntry::Count);
/// The score that the coach helps to reach, or 0 for none.
pub const TARGET: Setting<u16> = Setting::new("bowling-target", 0);

choices! {
    /// How a ball is entered: as a count, or as the pins left standing.
    pub enum BallEntry { Count = "count", Pins = "pins" }
}

/// A match, with the record that it becomes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sitting {
    id: Id,
    recorded: bool,
    pub play: Match,
}

impl Sitting {
    pub fn new(records: &Records, card: Card) -> Self {
        Self { id: records.new_id(), recorded: false, play: Match::new(card) }
    }

    /// Opens a recorded card for correction.
    pub fn reopen(id: Id, card: Card) -> Self {
        Self { id, recorded: true, play: Match::new(card) }
    }

    pub const fn id(&self) -> Id {
        self.id
    }

    /// Call after every move. A card is recorded once it is complete, and from then on its record follows it,
    /// except that a finished game from the history stays as it was until its correction is whole.
    pub fn record(&mut self, records: &Records) {
        self.recorded |= self.play.card().is_complete();
        if self.recorded && !self.play.is_half_corrected() {
            records.put(&CARDS, self.id, self.play.card());
        }
    }

    /// Ends the sitting. What was bowled of an unfinished card is recorded as it stands.
    pub fn leave(self, records: &Records) {
        if !self.recorded && !self.play.card().is_blank() {
            records.put(&CARDS, self.id, self.play.card());
        }
    }
}

/// Every recorded card, in the order in which they were recorded.
pub fn cards(records: &Records) -> Vec<Card> {
    records.read(&CARDS).into_iter().map(|entry| entry.value).collect()
}

/// Records many cards at once, with the bowlers on them. Says whether all reached lasting storage.
pub fn add_cards(records: &Records, roster: &Roster, cards: &[Card]) -> bool {
    save_roster(records, roster) & records.put_all(&CARDS, cards.iter().map(|card| (records.new_id(), card)))
}

/// Deletes a card, and with it the match that is still on the score board, if that is the same game.
pub fn delete_card(records: &Records, id: Id) {
    records.delete(&CARDS, id);
    if records.load(&UNDER_WAY).is_some_and(|sitting| sitting.id == id) {
        records.clear(&UNDER_WAY);
    }
}

pub fn roster(records: &Records) -> Roster {
    records.read(&BOWLERS).into_iter().map(|entry| entry.value).collect()
}

/// Saves the bowlers who are new or renamed. Says whether they reached lasting storage.
pub fn save_roster(records: &Records, changed: &Roster) -> bool {
    let saved = roster(records);
    let unsaved = changed.bowlers().iter().filter(|&bowler| saved.get(bowler.id) != Some(bowler));
    records.put_all(&BOWLERS, unsaved.map(|bowler| (record_id(bowler.id), bowler)))
}

/// Takes a bowler off the roster. Their cards stay.
pub fn remove_bowler(records: &Records, bowler: BowlerId) {
    records.delete(&BOWLERS, record_id(bowler));
}

fn record_id(bowler: BowlerId) -> Id {
    u64::from(bowler).into()
}

/// The settings saved for an event, or else its defaults.
pub fn league(records: &Records, event: &Event) -> League {
    let saved = records.read(&LEAGUES).into_iter().rfind(|entry| entry.value.event == *event);
    saved.map_or_else(|| League::new(event.clone()), |entry| entry.value)
}

pub fn save_league(records: &Records, league: &League) {
    let saved = records.read(&LEAGUES).into_iter().rfind(|entry| entry.value.event == league.event);
    if *league != self::league(records, &league.event) {
        records.put(&LEAGUES, saved.map_or_else(|| records.new_id(), |entry| entry.id), league);
    }
}
