//! An evening that is being edited. Each edit stores only what it changed, and can be undone.

use std::convert::Infallible;

use oraksil_bowling::{Bowled, Card, Entrant, EveningId, Grid, Label, Roster};

use super::{
    CARDS, Club, change_card,
    club::{put_entrant, remove_entrant},
    forget_changed, put_league, put_members, remove_card,
};
use crate::{Batch, Id, Records};

/// How many edits can be undone.
const UNDO_STEPS: usize = 50;

pub struct OpenEvening {
    grid: Grid,
    roster: Roster,
    /// The id of each of the grid's cards.
    ids: Vec<Id>,
    /// The grid before each edit, the latest last.
    earlier: Vec<Grid>,
}

impl OpenEvening {
    pub fn open(records: &Records, id: &EveningId) -> Self {
        Self::of(records, &Club::read(records), id)
    }

    /// `club` must be what is stored now.
    pub fn of(records: &Records, club: &Club, id: &EveningId) -> Self {
        let season = club.season(records, &id.event, id.scoring);
        let held = club.ids.iter().zip(&club.cards).filter(|(_, card)| id.holds(card));
        let (ids, cards) = held.map(|(&id, card)| (id, card.clone())).unzip();
        let entrants = club.entrants.iter().filter(|entrant| entrant.evening == *id).cloned().collect();
        Self { grid: Grid::new(season, id.day, cards, entrants), roster: club.roster.clone(), ids, earlier: Vec::new() }
    }

    pub const fn grid(&self) -> &Grid {
        &self.grid
    }

    pub const fn roster(&self) -> &Roster {
        &self.roster
    }

    pub fn card_id(&self, game: &Bowled) -> Id {
        self.ids[game.card]
    }

    /// Makes and stores an edit, which may add bowlers to the roster.
    ///
    /// # Errors
    /// Passes on the edit's own. Nothing changes then.
    pub fn edit<E>(
        &mut self,
        records: &Records,
        edit: &dyn Fn(&mut Grid, &mut Roster) -> Result<(), E>,
    ) -> Result<(), E> {
        let (mut grid, mut roster) = (self.grid.clone(), self.roster.clone());
        edit(&mut grid, &mut roster)?;
        self.roster = roster;
        let before = self.replace(records, grid);
        if self.earlier.len() == UNDO_STEPS {
            self.earlier.remove(0);
        }
        self.earlier.push(before);
        Ok(())
    }

    /// As [`Self::edit`], for an edit that cannot fail.
    pub fn change(&mut self, records: &Records, change: &dyn Fn(&mut Grid)) {
        let Ok(()) = self.edit::<Infallible>(records, &|grid, _| {
            change(grid);
            Ok(())
        });
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn undo(&mut self, records: &Records) {
        if let Some(grid) = self.earlier.pop() {
            self.replace(records, grid);
        }
    }

    /// Stores how `grid` differs from the present one, which it gives back.
    fn replace(&mut self, records: &Records, grid: Grid) -> Grid {
        let mut batch = records.batch();
        let lines_were_removed = self.store_cards(&mut batch, grid.cards());
        store_line_up(&mut batch, self.grid.entrants(), grid.entrants());
        let joined = grid.evening().rows.iter().filter(|row| self.grid.evening().row(&row.subject).is_none());
        let joined: Vec<_> = joined.filter_map(|row| self.roster.get(row.player()?.id).cloned()).collect();
        if !joined.is_empty() {
            put_members(&mut batch, &joined);
        }
        if grid.league() != self.grid.league() {
            put_league(&mut batch, grid.league());
        }
        batch.write();
        if lines_were_removed {
            forget_changed(records);
        }
        std::mem::replace(&mut self.grid, grid)
    }

    /// Says whether any line was removed.
    fn store_cards(&mut self, batch: &mut Batch, cards: &[Option<Card>]) -> bool {
        let mut lines_were_removed = false;
        for place in 0..cards.len().max(self.ids.len()) {
            let [before, after] = [self.grid.cards(), cards].map(|cards| cards.get(place).and_then(Option::as_ref));
            match (self.ids.get(place).copied(), before, after) {
                (None, _, Some(after)) => self.ids.push(batch.append_with_id(&CARDS, after)),
                (None, _, None) => self.ids.push(batch.records.new_id()),
                (Some(id), None, Some(after)) => batch.put(&CARDS, id, after),
                (Some(id), Some(before), Some(after)) if !is_same(before, after) => {
                    change_card(batch, id, before, after)
                }
                (Some(id), Some(_), None) => remove_card(batch, id),
                _ => {}
            }
            let lines = |card: Option<&Card>| card.map_or(0, |card| card.lines().len());
            lines_were_removed |= lines(after) < lines(before);
        }
        lines_were_removed
    }
}

/// Names are equal however they are spelled, but a team or an event that is respelled must still be stored.
fn is_same(before: &Card, after: &Card) -> bool {
    let [old_event, new_event] = [before, after].map(|card| card.occasion().event.name().map(Label::as_str));
    let mut lines = before.lines().iter().zip(after.lines());
    before == after && old_event == new_event && lines.all(|(old, new)| old.team.as_str() == new.team.as_str())
}

fn store_line_up(batch: &mut Batch, before: &[Entrant], after: &[Entrant]) {
    let counterpart = |entrant: &Entrant, others: &'_ [Entrant]| {
        others.iter().position(|other| other.player.id == entrant.player.id && other.evening == entrant.evening)
    };
    for gone in before.iter().filter(|old| counterpart(old, after).is_none()) {
        remove_entrant(batch, gone);
    }
    for new in after {
        let old = counterpart(new, before).map(|place| &before[place]);
        if old.is_none_or(|old| old != new || old.team.as_str() != new.team.as_str()) {
            put_entrant(batch, new);
        }
    }
}
