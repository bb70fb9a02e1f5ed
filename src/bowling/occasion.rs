//! The fields for when, where and for what a card is bowled.

use leptos::prelude::*;
use oraksil_bowling::{Card, EventKind, OccasionDraft};
use oraksil_text::{bowling::setup as text, common};
use oraksil_web::{lang, widgets::Choice};

use crate::fields::{DayField, TextField, earlier, field_of};

/// `cards` lend their answers as suggestions.
pub fn event_and_date(draft: RwSignal<OccasionDraft>, cards: &[Card]) -> AnyView {
    let kinds = vec![
        (EventKind::Practice, common::practice(lang())),
        (EventKind::League, text::league(lang())),
        (EventKind::Tournament, text::tournament(lang())),
    ];
    let kind = field_of(draft, |draft| &mut draft.kind);
    let (name, day) = (field_of(draft, |draft| &mut draft.event_name), field_of(draft, |draft| &mut draft.day));
    let events = earlier(cards, |card| card.occasion().event.name().into_iter().collect());
    view! {
        <Choice label=text::event(lang()) options=kinds value=kind />
        <div hidden=move || kind.get() == EventKind::Practice>
            <TextField label=text::event_name(lang()) value=name earlier=events />
        </div>
        <DayField label=text::date(lang()) day />
    }
    .into_any()
}

pub fn view(draft: RwSignal<OccasionDraft>, cards: &[Card]) -> AnyView {
    let (place, lane) = (field_of(draft, |draft| &mut draft.place), field_of(draft, |draft| &mut draft.lane));
    let places = earlier(cards, |card| vec![&card.occasion().place]);
    let lanes = earlier(cards, |card| vec![&card.occasion().lane]);
    view! {
        {event_and_date(draft, cards)}
        <div class="pair">
            <TextField label=text::place(lang()) value=place earlier=places />
            <TextField label=text::lane(lang()) value=lane earlier=lanes />
        </div>
    }
    .into_any()
}
