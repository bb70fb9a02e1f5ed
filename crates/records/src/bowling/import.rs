//! Storing what a sheet adds and corrects.

use oraksil_bowling::sheet::{Import, Stored};

use super::{
    cards::{CARDS, change_card, remove_card},
    club::{Club, is_club_key, put_entrant, remove_entrant},
    in_play::forget_changed,
    roster::{LEAGUES, league, put_league, put_roster},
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
        let Club { cards, ids, entrants, roster } = Club::read(records);
        let leagues = records.read(&LEAGUES).iter().map(|entry| league(records, &entry.value.event)).collect();
        Self { stored: Stored { roster, cards, leagues, entrants }, ids }
    }

    /// Whether a change under this key of storage may put a snapshot out of date.
    pub fn depends_on(key: &str) -> bool {
        is_club_key(key)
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
        import.withdrawn.iter().for_each(|entrant| remove_entrant(&mut batch, entrant));
        import.entrants.iter().for_each(|entrant| put_entrant(&mut batch, entrant));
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
