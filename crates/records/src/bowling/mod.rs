//! Bowling: cards, bowlers, leagues and the matches under way.

mod cards;
mod club;
mod corrections;
mod evening;
mod frozen;
mod import;
mod in_play;
mod roster;

pub use cards::{CARDS, CORRECTIONS, card, card_entries, cards, change_card, is_deleted, remove_card};
pub use club::{Club, is_club_key};
pub use evening::OpenEvening;
pub use import::Snapshot;
pub use in_play::{Baseline, GAMES, amend, delete_card, forget_changed, leave, matches, newer, reopen, save};
use oraksil_bowling::{BowlerId, Card, Line};
pub use roster::*;
use rustc_hash::FxHashSet;

use crate::{Entry, Import, Records, Setting};

pub const ENTRY: Setting<BallEntry> = Setting::new("bowling-entry", BallEntry::Count);
/// The score that the coach helps to reach, or 0 for none.
pub const TARGET: Setting<u16> = Setting::new("bowling-target", 0);

choices! {
    /// How a ball is entered: as a count, or as the pins left standing.
    pub enum BallEntry { Count = "count", Pins = "pins" }
}

/// Takes back an import. A bowler whom it brought stays if they have since bowled, or joined another line-up.
pub fn undo_import(records: &Records, import: &Entry<Import>) {
    let before = Club::read(records);
    records.undo_import(import);
    forget_changed(records);
    club::remove_stranded_entrants(records, import.created, &before.cards, &cards(records));

    let (mut kept, in_use) = (roster(records), bowlers_in_use(records));
    for bowler in before.roster.bowlers().iter().filter(|bowler| in_use.contains(&bowler.id)) {
        if kept.get(bowler.id).is_none() {
            kept.put(bowler.clone());
        }
    }
    save_roster(records, &kept);
}

/// Takes a bowler off the list. Their games stay, and so does their name for as long as anything shows it.
pub fn remove_bowler(records: &Records, bowler: BowlerId) {
    if bowlers_in_use(records).contains(&bowler) {
        records.put(&FORMER_MEMBERS, record_id(bowler), &());
    } else {
        records.delete(&BOWLERS, record_id(bowler));
    }
}

/// Everyone on a card, in a match or in a line-up.
fn bowlers_in_use(records: &Records) -> FxHashSet<BowlerId> {
    let Club { mut cards, entrants, .. } = Club::read(records);
    cards.extend(records.saved(&GAMES).into_iter().map(|play| play.card().clone()));
    let players = cards.iter().flat_map(Card::lines).flat_map(Line::players);
    players.chain(entrants.iter().map(|entrant| &entrant.player)).map(|player| player.id).collect()
}
