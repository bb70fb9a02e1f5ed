//! The club's first page: open an evening, or a season.

use std::sync::Arc;

use leptos::{ev::SubmitEvent, prelude::*};
use oraksil_bowling::{EveningId, Event, EventKind, OccasionDraft, Scoring};
use oraksil_records::bowling::Club;
use oraksil_text::{
    Say,
    bowling::{club as text, setup},
};
use oraksil_web::{
    bowling::{address, titles::season_title},
    lang,
    shell::{clock, route},
    widgets::Alert,
};

use super::tables;
use crate::fields::{DayField, TextField, distinct};

pub fn view(club: Arc<Club>) -> AnyView {
    let mut evenings = club.evenings(|_, _| true);
    evenings.reverse();
    let seasons = distinct(evenings.iter().map(|evening| EveningId { day: None, ..evening.id.clone() }));
    let (practice, leagues): (Vec<_>, Vec<_>) = seasons.into_iter().partition(|id| id.event == Event::Practice);
    let season = |id: &EveningId| {
        let count = evenings.iter().filter(|it| it.id.event == id.event && it.id.scoring == id.scoring).count();
        tables::link_row(address::of_season(id), season_title(id), text::evening_count(lang(), count))
    };
    let lists = (!evenings.is_empty()).then(|| {
        let season_rows = leagues.iter().chain(&practice).map(season).collect_view();
        view! {
            <h2>{text::seasons(lang())}</h2>
            <ul class="list links">{season_rows}</ul>
            {tables::evenings(&evenings)}
        }
    });
    view! { <div class="stack narrow">{form(leagues)} {lists}</div> }.into_any()
}

/// `seasons` are those of leagues and tournaments, the latest first.
fn form(seasons: Vec<EveningId>) -> AnyView {
    let names = distinct(seasons.iter().map(|season| season.event.say(lang())));
    let name = RwSignal::new(names.first().cloned().unwrap_or_default());
    let (day, refusal) = (RwSignal::new(Some(clock::today())), RwSignal::new(String::new()));
    let chosen = move || {
        let typed =
            OccasionDraft { kind: EventKind::League, event_name: name.get(), day: day.get(), ..Default::default() };
        let event = typed.read().map_err(|error| error.say(lang()))?.event;
        let day = Some(typed.day.ok_or(text::date_missing(lang()))?);
        let known = seasons.iter().find(|season| season.event.name() == event.name()).cloned();
        Ok(EveningId { day, ..known.unwrap_or(EveningId { day, event, scoring: Scoring::Traditional }) })
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        chosen().map_or_else(|reason| refusal.set(reason), |id| route::go(&address::of_evening(&id)));
    };
    view! {
        <form class="stack" on:submit=submit>
            <p class="muted">{text::introduction(lang())}</p>
            <div class="pair">
                <TextField label=text::league_name(lang()) value=name earlier=names />
                <DayField label=setup::date(lang()) day />
            </div>
            <button class="button primary start">{text::open_evening(lang())}</button>
            <Alert message=refusal />
        </form>
    }
    .into_any()
}
