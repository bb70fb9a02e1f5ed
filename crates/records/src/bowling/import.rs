//! Storing what a sheet adds and corrects.

use oraksil_bowling::{
    Card,
    sheet::{Import, Stored},
};

use super::{
    cards::{CARDS, CORRECTIONS, card_entries, change_card, remove_card},
    in_play::forget_changed,
    roster::{BOWLERS, LEAGUES, league, put_league, put_roster, roster},
};
use crate::{Id, Records, StoreError};

/// The records as they were when an import was planned.
pub struct Snapshot {
    pub stored: Stored,
    /// The id of each of its cards.
    ids: Vec<Id>,
}

impl Snapshot {
    pub fn of(records: &Records) -> Self {
        let (ids, cards): (_, Vec<Card>) =
            card_entries(records).into_iter().map(|entry| (entry.id, entry.value)).unzip();
        let leagues = records.read(&LEAGUES).iter().map(|entry| league(records, &entry.value.event)).collect();
        Self { stored: Stored { roster: roster(records), cards, leagues, entrants: Vec::new() }, ids }
    }

    /// Whether a change under this key of storage may put a snapshot out of date.
    pub fn depends_on(key: &str) -> bool {
        CARDS.is_at(key) || CORRECTIONS.is_at(key) || BOWLERS.is_at(key) || LEAGUES.is_at(key)
    }

    /// Stores the import of the file `name`, in a way that [`super::undo_import`] can take back.
    ///
    /// # Errors
    /// It would not fit, and nothing was stored.
    pub fn import(&self, records: &Records, name: &str, import: &Import) -> Result<(), StoreError> {
        if import.is_all_known() {
            return Ok(());
        }
        let mut batch = records.batch();
        put_roster(&mut batch, &import.roster);
        import.leagues.iter().for_each(|league| put_league(&mut batch, league));
        import.new_cards.iter().for_each(|card| batch.append(&CARDS, card));
        for (place, card) in &import.changed_cards {
            match card {
                Some(card) => change_card(&mut batch, self.ids[*place], &self.stored.cards[*place], card),
                None => remove_card(&mut batch, self.ids[*place]),
            }
        }
        batch.write_as_import(name)?;
        forget_changed(records);
        Ok(())
    }
}
