//! The event, the scoring, handicaps and teams.

use leptos::prelude::*;
use oraksil_bowling::{Label, Scoring};
use oraksil_text::{Say, bowling::setup as text};
use oraksil_web::{
    lang,
    widgets::{Select, Toggle},
};

use super::form::{Entrant, Form};
use crate::fields::{TextField, balls_of, earlier, teams_of};

pub fn view(form: Form) -> impl IntoView {
    let opened = RwSignal::new(false);
    let summary = move || {
        let event = form.occasion.event_so_far().name().map(Label::to_string);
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
    let scorings = Scoring::ALL.map(|scoring| (scoring, scoring.say(lang()))).to_vec();
    view! {
        <div class="stack">
            {form.occasion.view(&form.cards.read_value())}
            <Select label=text::scoring(lang()) options=scorings value=form.scoring />
            <Toggle label=text::baker(lang()) value=form.baker />
            <Toggle label=text::handicapped(lang()) value=form.handicapped />
            <div class="pair" hidden=move || !form.handicapped.get()>
                <TextField label=text::basis(lang()) value=form.basis numeric=true />
                <TextField label=text::percent(lang()) value=form.percent numeric=true />
            </div>
            <For each=move || form.entrants.get() key=|entrant| (entrant.team, entrant.player) children=move |it| entrant_fields(form, it) />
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
    let [teams, balls] = [teams_of, balls_of].map(|of_card| earlier(&form.cards.read_value(), of_card));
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
