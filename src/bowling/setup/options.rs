//! The event, the scoring, handicaps and teams.

use leptos::prelude::*;
use oraksil_bowling::{Card, Label, Line, Scoring};
use oraksil_text::{Say, bowling::setup as text, common};
use oraksil_web::{
    lang,
    widgets::{Choice, Select, Toggle},
};

use super::form::{Entrant, EventKind, Form};
use crate::fields::{DayField, TextField, labels};

/// How many of the latest cards lend their answers as suggestions.
const RECENT_CARDS: usize = 300;

pub fn view(form: Form) -> impl IntoView {
    let opened = RwSignal::new(false);
    let summary = move || {
        let event = (form.kind.get() != EventKind::Practice).then(|| form.event_name.get());
        let scoring = Some(form.scoring.get()).filter(|&scoring| scoring != Scoring::Traditional);
        let baker = form.baker.get().then(|| text::baker_team(lang()).into());
        [event, scoring.map(|scoring| scoring.say(lang())), baker].into_iter().flatten().collect::<Vec<_>>().join(" · ")
    };
    let is_built = Memo::new(move |_| opened.get());
    view! {
        <details on:toggle=move |_| opened.set(true)>
            <summary>{text::options(lang())}" "<small class="muted">{summary}</small></summary>
            {move || is_built.get().then(|| untrack(|| fields(form)))}
        </details>
    }
}

fn fields(form: Form) -> AnyView {
    let kinds = vec![
        (EventKind::Practice, common::practice(lang())),
        (EventKind::League, text::league(lang())),
        (EventKind::Tournament, text::tournament(lang())),
    ];
    let scorings = Scoring::ALL.map(|scoring| (scoring, scoring.say(lang()))).to_vec();
    let is_named = Memo::new(move |_| form.kind.get() != EventKind::Practice);
    let event_name = move || {
        let earlier = earlier(form, |card| card.occasion().event.name().into_iter().collect());
        is_named.get().then(|| view! { <TextField label=text::event_name(lang()) value=form.event_name earlier /> })
    };
    let (places, lanes) =
        (earlier(form, |card| vec![&card.occasion().place]), earlier(form, |card| vec![&card.occasion().lane]));
    view! {
        <div class="stack">
            <Choice label=text::event(lang()) options=kinds value=form.kind />
            {event_name}
            <div class="pair">
                <Select label=text::scoring(lang()) options=scorings value=form.scoring />
                <DayField label=text::date(lang()) day=form.day />
                <TextField label=text::place(lang()) value=form.place earlier=places />
                <TextField label=text::lane(lang()) value=form.lane earlier=lanes />
            </div>
            <Toggle label=text::baker(lang()) value=form.baker />
            <Toggle label=text::handicapped(lang()) value=form.handicapped />
            <div class="pair" hidden=move || !form.handicapped.get()>
                <TextField label=text::basis(lang()) value=form.basis numeric=true />
                <TextField label=text::percent(lang()) value=form.percent numeric=true />
            </div>
            <For each=move || form.entrants.get() key=|entrant| entrant.team children=move |it| entrant_fields(form, it) />
        </div>
    }
    .into_any()
}

fn entrant_fields(form: Form, entrant: Entrant) -> AnyView {
    let player = entrant.player;
    let standing = move || {
        let league = form.league().ok()?;
        let average = form.average(&league, player);
        let handicap = text::handicap_is(lang(), league.handicap(player.id, average));
        Some(average.map(|average| text::average_is(lang(), average) + " · ").unwrap_or_default() + &handicap)
    };
    let teams = earlier(form, |card| card.lines().iter().map(|line: &Line| &line.team).collect());
    let balls = earlier(form, |card| card.lines().iter().map(|line| &line.ball).collect());
    view! {
        <fieldset class="entrant stack">
            <legend><strong>{player.name.to_string()}</strong>" "<span class="muted">{standing}</span></legend>
            <div class="pair">
                <TextField label=text::team(lang()) value=entrant.team earlier=teams />
                <TextField label=text::ball(lang()) value=entrant.ball earlier=balls />
                <TextField label=text::starting_average(lang()) value=entrant.starting_average numeric=true />
                <TextField label=text::fixed_handicap(lang()) value=entrant.fixed_handicap numeric=true />
            </div>
            <Toggle label=text::absent(lang()) value=entrant.absent />
            <div hidden=move || !entrant.absent.get() || form.baker.get()>
                <TextField label=text::blind_score(lang()) value=entrant.blind numeric=true />
                <p class="muted">{text::blind_default(lang())}</p>
            </div>
        </fieldset>
    }
    .into_any()
}

fn earlier(form: Form, of_card: fn(&Card) -> Vec<&Label>) -> Vec<String> {
    let cards = form.cards.read_value();
    labels(cards.iter().rev().take(RECENT_CARDS).flat_map(of_card)).into_iter().map(Label::to_string).collect()
}
