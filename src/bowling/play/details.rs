//! Correcting a card's date, event, teams, handicaps and notes, and setting the score to aim for.

use leptos::{ev::SubmitEvent, prelude::*};
use oraksil_bowling::{Details, Line, OccasionDraft, Points};
use oraksil_text::{
    Say,
    bowling::{page, setup as text},
    common,
};
use oraksil_web::{bowling::loading::club_at_once, lang, widgets::Alert};

use super::scorer::Scorer;
use crate::{
    fields::{TextField, balls_of, earlier, optional, required, teams_of},
    occasion,
};

pub fn form(scorer: Scorer, target: RwSignal<u16>, open: RwSignal<bool>) -> impl IntoView {
    let (card, club) = (scorer.card.get(), club_at_once());
    let occasion = RwSignal::new(OccasionDraft::from(card.occasion()));
    let fields =
        |line: &Line| [line.team.to_string(), line.handicap.to_string(), line.ball.to_string()].map(RwSignal::new);
    let lines: Vec<_> = card.lines().iter().map(fields).collect();

    let (teams, balls) = (earlier(&club.cards, teams_of), earlier(&club.cards, balls_of));
    let fieldset = |(line, &[team, handicap, ball]): (&Line, &[RwSignal<String>; 3])| {
        let (teams, balls) = (teams.clone(), balls.clone());
        view! {
            <fieldset class="entrant stack">
                <legend><strong>{line.title(&scorer.roster.read_value())}</strong></legend>
                <div class="pair">
                    <TextField label=text::team(lang()) value=team earlier=teams />
                    <TextField label=text::handicap(lang()) value=handicap numeric=true />
                </div>
                <TextField label=text::ball(lang()) value=ball earlier=balls />
            </fieldset>
        }
    };
    let fieldsets = card.lines().iter().zip(&lines).map(fieldset).collect_view();

    let refusal = RwSignal::new(String::new());
    let typed_target = RwSignal::new(if target.get() > 0 { target.get().to_string() } else { String::new() });
    let save = move || {
        let aim = optional(page::target(lang()), typed_target)?;
        let details = lines.iter().map(|&[team, handicap, ball]| {
            Ok(Details {
                team: required(text::team(lang()), team)?,
                handicap: optional(text::handicap(lang()), handicap)?.unwrap_or_default(),
                ball: required(text::ball(lang()), ball)?,
            })
        });
        scorer.amend(
            occasion.get().read().map_err(|error| error.say(lang()))?,
            &details.collect::<Result<Vec<_>, String>>()?,
        );
        target.set(aim.map_or(0, Points::get));
        Ok(())
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        save().map_or_else(|reason| refusal.set(reason), |()| open.set(false));
    };
    view! {
        <form class="stack" on:submit=submit>
            {occasion::view(occasion, &club.cards)}
            <p class="muted small">{text::whole_series_moves(lang())}</p>
            {fieldsets}
            <TextField label=page::target(lang()) value=typed_target numeric=true />
            <p class="muted small">{page::target_hint(lang())}</p>
            <Alert message=refusal />
            <button class="button primary">{common::save(lang())}</button>
        </form>
    }
}
