//! Bowlers and leagues.

use oraksil_bowling::{Bowler, BowlerId, Event, League, Roster};

use crate::{Batch, Id, Log, Record, Records, v1::Source};

/// A bowler's record has the bowler's own id, so that devices that know the same person agree on it.
pub const BOWLERS: Log<Bowler> = Log::with_older("bowling-bowlers", &[Source::PLAIN_LOG]);
pub const LEAGUES: Log<League> = Log::with_older("bowling-leagues", &[Source::PLAIN_LOG]);

/// The ids of bowlers who were taken off the list, but whose names are still needed for their games.
pub(super) const FORMER_MEMBERS: Log<()> = Log::new("bowling-former-members");

/// Everyone who has a name, former members included.
pub fn roster(records: &Records) -> Roster {
    records.read(&BOWLERS).into_iter().map(|entry| entry.value).collect()
}

/// Adds the bowlers who are new or renamed to a batch.
pub fn put_roster(batch: &mut Batch, changed: &Roster) {
    let saved = roster(batch.records);
    let spelling = |bowler: &Bowler| Id::of(&bowler.freeze());
    for bowler in changed.bowlers().iter().filter(|bowler| saved.get(bowler.id).map(spelling) != Some(spelling(bowler)))
    {
        batch.put(&BOWLERS, record_id(bowler.id), bowler);
    }
}

pub fn save_roster(records: &Records, changed: &Roster) {
    let mut batch = records.batch();
    put_roster(&mut batch, changed);
    batch.write();
}

/// The bowlers who are offered for a game.
pub fn members(records: &Records) -> Vec<Bowler> {
    let former: Vec<Id> = records.read(&FORMER_MEMBERS).into_iter().map(|entry| entry.id).collect();
    roster(records).bowlers().iter().filter(|bowler| !former.contains(&record_id(bowler.id))).cloned().collect()
}

/// Adds new, renamed or returning members to a batch.
pub fn put_members(batch: &mut Batch, bowlers: &[Bowler]) {
    put_roster(batch, &bowlers.iter().cloned().collect());
    for former in batch.records.read(&FORMER_MEMBERS) {
        if bowlers.iter().any(|bowler| record_id(bowler.id) == former.id) {
            batch.delete(&FORMER_MEMBERS, former.id);
        }
    }
}

pub fn save_members(records: &Records, bowlers: &[Bowler]) {
    let mut batch = records.batch();
    put_members(&mut batch, bowlers);
    batch.write();
}

pub(super) fn record_id(bowler: BowlerId) -> Id {
    u64::from(bowler).into()
}

/// The settings saved for an event, or else its defaults.
pub fn league(records: &Records, event: &Event) -> League {
    let saved = records.read(&LEAGUES).into_iter().rfind(|entry| entry.value.event == *event);
    saved.map_or_else(|| League::new(event.clone()), |entry| entry.value)
}

/// Adds a league's settings to a batch, if they have changed.
pub fn put_league(batch: &mut Batch, league: &League) {
    let records = batch.records;
    let saved = records.read(&LEAGUES).into_iter().rfind(|entry| entry.value.event == league.event);
    if *league != self::league(records, &league.event) {
        batch.put(&LEAGUES, saved.map_or_else(|| records.new_id(), |entry| entry.id), league);
    }
}

pub fn save_league(records: &Records, league: &League) {
    let mut batch = records.batch();
    put_league(&mut batch, league);
    batch.write();
}
