//! The fields for when, where and for what a card is bowled.

use leptos::prelude::*;
use oraksil_bowling::{Card, Event, Label, Occasion, When};
use oraksil_text::{Say, bowling::setup as text, common};
use oraksil_web::{lang, widgets::Choice};

use crate::fields::{DayField, TextField, earlier, optional, required};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Practice,
    League,
    Tournament,
}

#[derive(Clone, Copy)]
pub struct OccasionFields {
    kind: RwSignal<Kind>,
    event_name: RwSignal<String>,
    day: RwSignal<Option<i32>>,
    place: RwSignal<String>,
    pub lane: RwSignal<String>,
}

impl OccasionFields {
    pub fn on(day: Option<i32>) -> Self {
        let [event_name, place, lane] = [(); 3].map(|()| RwSignal::default());
        Self { kind: RwSignal::new(Kind::Practice), event_name, day: RwSignal::new(day), place, lane }
    }

    /// Takes what stays the same from week to week: the event and the place.
    pub fn repeat(self, occasion: &Occasion) {
        self.kind.set(match occasion.event {
            Event::Practice => Kind::Practice,
            Event::League(_) => Kind::League,
            Event::Tournament(_) => Kind::Tournament,
        });
        self.event_name.set(occasion.event.name().map(Label::to_string).unwrap_or_default());
        self.place.set(occasion.place.to_string());
    }

    /// The event, even while its name is missing or too long.
    pub fn event_so_far(self) -> Event {
        let name = self.event_name.read().parse().unwrap_or_default();
        match self.kind.get() {
            Kind::Practice => Event::Practice,
            Kind::League => Event::League(name),
            Kind::Tournament => Event::Tournament(name),
        }
    }

    /// What is entered, as the first game of a day, or else the refusal.
    pub fn read(self) -> Result<Occasion, String> {
        if self.kind.get() != Kind::Practice && optional::<Label>(text::event_name(lang()), self.event_name)?.is_none()
        {
            return Err(text::event_name_missing(lang()).into());
        }
        let when = self.day.get().map(|day| When::new(day, None)).transpose().map_err(|error| error.say(lang()))?;
        Ok(Occasion {
            event: self.event_so_far(),
            place: required(text::place(lang()), self.place)?,
            lane: required(text::lane(lang()), self.lane)?,
            ..Occasion::on(when)
        })
    }

    /// `cards` lend their answers as suggestions.
    pub fn view(self, cards: &[Card]) -> AnyView {
        let kinds = vec![
            (Kind::Practice, common::practice(lang())),
            (Kind::League, text::league(lang())),
            (Kind::Tournament, text::tournament(lang())),
        ];
        let events = earlier(cards, |card| card.occasion().event.name().into_iter().collect());
        let places = earlier(cards, |card| vec![&card.occasion().place]);
        let lanes = earlier(cards, |card| vec![&card.occasion().lane]);
        view! {
            <Choice label=text::event(lang()) options=kinds value=self.kind />
            <div hidden=move || self.kind.get() == Kind::Practice>
                <TextField label=text::event_name(lang()) value=self.event_name earlier=events />
            </div>
            <div class="pair">
                <DayField label=text::date(lang()) day=self.day />
                <TextField label=text::place(lang()) value=self.place earlier=places />
            </div>
            <TextField label=text::lane(lang()) value=self.lane earlier=lanes />
        }
        .into_any()
    }
}
