//! The event, the scoring, handicaps and teams.

use leptos::prelude::*;
use oraksil_bowling::{Allowance, BowlerId, Label, League, Points, Scoring, Seat};
use oraksil_text::{Say, bowling::setup as text};
use oraksil_web::{
    lang,
    shell::random,
    widgets::{Select, Toggle, keyed},
};

use super::form::Form;
use crate::{
    fields::{TextField, balls_of, earlier, field_of, linked, team_draw, teams_of, written},
    occasion,
};

pub fn view(form: Form, refusal: RwSignal<String>) -> impl IntoView {
    let opened = RwSignal::new(false);
    let summary = move || {
        let setup = form.setup.read();
        let event = setup.occasion.event().name().map(Label::to_string);
        let scoring = (setup.scoring != Scoring::Traditional).then(|| setup.scoring.say(lang()));
        let baker = setup.baker.then(|| text::baker_team(lang()).into());
        [event, scoring, baker].into_iter().flatten().collect::<Vec<_>>().join(" · ")
    };
    let is_built = Memo::new(move |_| opened.get());
    view! {
        <details on:toggle=move |_| opened.set(true)>
            <summary>{text::options(lang())}" "<small class="muted">{summary}</small></summary>
            {move || is_built.get().then(|| untrack(|| fields(form, refusal)))}
        </details>
    }
}

fn fields(form: Form, refusal: RwSignal<String>) -> AnyView {
    let scorings = Scoring::ALL.map(|scoring| (scoring, scoring.say(lang()))).to_vec();
    let scoring = field_of(form.setup, |setup| &mut setup.scoring);
    let baker = field_of(form.setup, |setup| &mut setup.baker);
    let handicapped = form.over_league(|setup| &mut setup.handicapped, |league| league.handicapped);
    let basis = form.over_league(|setup| &mut setup.basis, |league| league.basis.to_string());
    let percent = form.over_league(|setup| &mut setup.percent, |league| league.percent.get().to_string());
    let bowlers = Signal::derive(move || form.setup.read().seats.len());
    let draw = Callback::new(move |teams| {
        let season = form.season.get();
        let drawn = form.setup.write().draw_teams(teams, &season, &mut random::rng());
        refusal.set(drawn.err().map(|error| error.say(lang())).unwrap_or_default());
    });
    let headings = [text::team, text::starting_average, text::fixed_handicap, text::ball, text::absent];
    view! {
        <div class="stack">
            {occasion::view(field_of(form.setup, |setup| &mut setup.occasion), &form.club.read_value().cards)}
            <Select label=text::scoring(lang()) options=scorings value=scoring />
            <Toggle label=text::baker(lang()) value=baker />
            <Toggle label=text::handicapped(lang()) value=handicapped />
            <div class="pair" hidden=move || !handicapped.get()>
                <TextField label=text::basis(lang()) value=basis numeric=true />
                <TextField label=text::percent(lang()) value=percent numeric=true />
            </div>
            <div class="seats" hidden=move || bowlers.get() == 0>
                <div class="seat headings" aria-hidden="true">
                    {headings.map(|heading| view! { <span>{heading(lang())}</span> })}
                </div>
                {keyed(move || form.seated(), move |id| seat_fields(form, id))}
            </div>
            <div hidden=move || 2 > bowlers.get()>{team_draw(bowlers, draw, refusal)}</div>
        </div>
    }
    .into_any()
}

fn seat_fields(form: Form, id: BowlerId) -> Option<AnyView> {
    let seat = form.seat(id)?;
    let standing = Memo::new(move |_| {
        let (setup, season) = (form.setup.read(), form.season.get());
        Some(setup.standing(id, &setup.league(season.league()).ok()?, &season))
    });
    let summary = move || {
        let (average, handicap) = standing.get()?;
        let average = average.map(|average| text::average_is(lang(), average) + " · ").unwrap_or_default();
        Some(average + &text::handicap_is(lang(), handicap))
    };
    let over_league = |field: fn(&mut Seat) -> &mut Option<String>, saved: fn(Allowance) -> Option<Points>| {
        let saved = move || written(saved(form.season.read().league().allowance(id)));
        linked(
            move || field(&mut seat.get()).take().unwrap_or_else(saved),
            move |typed| *field(&mut seat.write()) = Some(typed),
        )
    };
    let starting_average = over_league(|seat| &mut seat.starting_average, |saved| saved.starting_average);
    let fixed_handicap = over_league(|seat| &mut seat.fixed_handicap, |saved| saved.fixed_handicap);
    let usual_blind = move || written(standing.get().and_then(|(average, _)| average).map(League::blind));
    let blind =
        linked(move || seat.get().blind.unwrap_or_else(usual_blind), move |typed| seat.write().blind = Some(typed));
    let (team, ball) = (field_of(seat, |seat| &mut seat.team), field_of(seat, |seat| &mut seat.ball));
    let absent = field_of(seat, |seat| &mut seat.absent);
    let [teams, balls] = [teams_of, balls_of].map(|of_card| earlier(&form.club.read_value().cards, of_card));
    let title = seat.get_untracked().bowler.title();
    let row = view! {
        <div class="seat" role="group" aria-label=title.clone()>
            <p><strong>{title.clone()}</strong>" "<small class="muted">{summary}</small></p>
            <TextField label=text::team(lang()) value=team earlier=teams />
            <TextField label=text::starting_average(lang()) value=starting_average numeric=true />
            <TextField label=text::fixed_handicap(lang()) value=fixed_handicap numeric=true />
            <TextField label=text::ball(lang()) value=ball earlier=balls />
            <Toggle label=text::absent(lang()) value=absent />
            <div class="blind" hidden=move || !absent.get() || form.setup.read().baker>
                <TextField label=text::blind_score(lang()) value=blind numeric=true />
            </div>
        </div>
    };
    Some(row.into_any())
}
