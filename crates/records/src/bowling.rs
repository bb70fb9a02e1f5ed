//! Bowling: cards, bowlers, leagues and the match under way.

use oraksil_bowling::{Bowler, BowlerId, Card, Details, Event, League, Match, Occasion, Roster};
use serde::{Deserialize, Serialize};

use crate::{Entry, Id, Log, Records, Setting, Slot};

pub const CARDS: Log<Card> = Log::new("bowling-cards", 1);
/// A bowler's record has the bowler's own id, so that devices that know the same person agree on it.
const BOWLERS: Log<Bowler> = Log::new("bowling-bowlers", 1);
const LEAGUES: Log<League> = Log::new("bowling-leagues", 1);
pub const UNDER_WAY: Slot<Sitting> = Slot::new("bowling", 1);

pub const ENTRY: Setting<BallEntry> = Setting::new("bowling-entry", BallEntry::Count);
/// The score that the coach helps to reach, or 0 for none.
pub const TARGET: Setting<u16> = Setting::new("bowling-target", 0);

/// When the match under way last changed, in milliseconds since 1970.
const LAST_MOVE: Setting<u64> = Setting::new("bowling-last-move", 0);
/// A series goes on past midnight, or under an earlier date, until it has rested for this long.
const EVENING_MS: u64 = 6 * 60 * 60 * 1000;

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

    /// Corrects the card, but for its scores. A new date or event goes to the rest of its series too, which on
    /// another day follows the series already there. Call [`Self::record`] afterwards.
    pub fn amend(&mut self, records: &Records, entered: Occasion, details: &[Details]) {
        let card = self.play.card().clone();
        let others = records.read(&CARDS).into_iter().filter(|entry| entry.id != self.id);
        let (series, others): (Vec<_>, Vec<_>) = others.partition(|entry| entry.value.shares_series(&card));
        let is_moved = entered.day() != card.occasion().day();
        let entered = entered.in_new_series(others.iter().map(|entry| entry.value.occasion()));
        let moved = |before: &Occasion| {
            let (when, series) = if is_moved { (entered.when, entered.series) } else { (before.when, before.series) };
            Occasion { when, series, event: entered.event.clone(), ..before.clone() }
        };
        for Entry { id, value: mut mate, .. } in series {
            let occasion = moved(mate.occasion());
            if occasion != *mate.occasion() {
                mate.amend(occasion, &[]);
                records.put(&CARDS, id, &mate);
            }
        }
        let is_mate = |other: &Self| other.id != self.id && other.play.card().shares_series(&card);
        if let Some(mut mate) = records.load(&UNDER_WAY).filter(is_mate) {
            mate.play.amend(moved(mate.play.card().occasion()), &[]);
            records.save(&UNDER_WAY, &mate);
        }
        let (place, lane) = (entered.place.clone(), entered.lane.clone());
        self.play.amend(Occasion { place, lane, ..moved(card.occasion()) }, details);
    }

    /// Whether its game has since been finished, corrected or deleted, as a backup's may have been.
    pub(crate) fn is_outdated(&self, records: &Records) -> bool {
        let is_own = |card: Card| self.recorded && (card == *self.play.card() || self.play.is_half_corrected());
        records.look_up(&CARDS, self.id).is_some_and(|card| !card.is_some_and(is_own))
    }

    /// Ends the sitting. What was bowled of an unfinished card is recorded as it stands.
    pub fn leave(self, records: &Records) {
        if !self.recorded && !self.play.card().is_blank() {
            records.put(&CARDS, self.id, self.play.card());
        }
    }
}

/// The match to go on with. Between games, an earlier evening's is over: its next game would join the wrong series.
pub fn under_way(records: &Records, today: i32) -> Option<Sitting> {
    let is_same_evening = records.host.now().abs_diff(records.setting(&LAST_MOVE)) < EVENING_MS;
    records.load(&UNDER_WAY).filter(|sitting| {
        let card = sitting.play.card();
        !(card.is_blank() || card.is_complete()) || card.occasion().day() == Some(today) || is_same_evening
    })
}

pub fn save_under_way(records: &Records, sitting: &Sitting) {
    records.save(&UNDER_WAY, sitting);
    records.set_setting(&LAST_MOVE, records.host.now());
}

/// Every recorded card, in the order in which they were recorded.
pub fn cards(records: &Records) -> Vec<Card> {
    records.read(&CARDS).into_iter().map(|entry| entry.value).collect()
}

/// What a sheet is matched with: every card, and the corrected games also as they were first recorded.
pub fn cards_to_match(records: &Records) -> Vec<Card> {
    let before_correction = |first: Card, latest: &Card| {
        let identity = |card: &Card| (card.occasion().day(), card.occasion().event.clone());
        let is_moved = identity(&first) != identity(latest);
        let lines = first.lines().iter().zip(latest.lines());
        let changed = lines.filter(|(line, now)| is_moved || line.score != now.score || line.team != now.team);
        Card::new(first.occasion().clone(), first.scoring(), changed.map(|(line, _)| line.clone()).collect()).ok()
    };
    let versions = records.read_with_originals(&CARDS).into_iter();
    versions
        .flat_map(|(latest, first)| {
            first.and_then(|first| before_correction(first, &latest)).into_iter().chain([latest])
        })
        .collect()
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
