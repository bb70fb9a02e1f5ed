//! The set-up form's signals. Its rules are [`Setup`]'s.

use std::sync::Arc;

use leptos::prelude::*;
use oraksil_bowling::{BowlerId, Card, Event, League, Season, Seat, Setup, SetupError};
use oraksil_records::bowling::{self as stored, Club};
use oraksil_web::records;

use crate::fields::linked;

#[derive(Clone, Copy)]
pub struct Form {
    pub setup: RwSignal<Setup>,
    pub club: StoredValue<Arc<Club>>,
    /// That of the chosen event and scoring.
    pub season: Memo<Arc<Season>>,
}

impl Form {
    pub fn new(mut setup: Setup, club: Arc<Club>) -> Self {
        setup.follow(&club.roster);
        let (setup, club) = (RwSignal::new(setup), StoredValue::new(club));
        let chosen = Memo::new(move |_| setup.with(|setup| (setup.occasion.event(), setup.scoring)));
        let season = Memo::new(move |_| {
            Arc::new(match chosen.get() {
                // A handicap given in practice lasts only for its series.
                (Event::Practice, scoring) => {
                    Season::new(League::new(Event::Practice), scoring, &club.read_value().cards, &[])
                }
                (event, scoring) => club.read_value().season(&records(), &event, scoring),
            })
        });
        Self { setup, club, season }
    }

    /// A control for something that follows the chosen league until it is typed over.
    pub fn over_league<T>(self, field: fn(&mut Setup) -> &mut Option<T>, saved: fn(&League) -> T) -> RwSignal<T>
    where
        T: Clone + PartialEq + Send + Sync + 'static,
    {
        let get = move || field(&mut self.setup.get()).take().unwrap_or_else(|| saved(self.season.read().league()));
        linked(get, move |value| *field(&mut self.setup.write()) = Some(value))
    }

    pub fn seated(self) -> Vec<BowlerId> {
        self.setup.read().seats.iter().map(|seat| seat.bowler.id).collect()
    }

    /// A signal for one bowler's row. Once they are removed, it keeps what it last held.
    pub fn seat(self, id: BowlerId) -> Option<RwSignal<Seat>> {
        let find = move || self.setup.read().seats.iter().find(|seat| seat.bowler.id == id).cloned();
        let first = untrack(find)?;
        let set = move |changed: Seat| {
            if let Some(seat) = self.setup.write().seats.iter_mut().find(|seat| seat.bowler.id == id) {
                *seat = changed;
            }
        };
        Some(linked(move || find().unwrap_or_else(|| first.clone()), set))
    }

    /// Makes the card, and saves its bowlers and its league.
    pub fn start(self) -> Result<Card, SetupError> {
        let started = self.setup.read().start(&self.season.get(), &self.club.read_value().cards)?;
        stored::save_members(&records(), &started.bowlers);
        started.league.iter().for_each(|league| stored::save_league(&records(), league));
        Ok(started.card)
    }
}
