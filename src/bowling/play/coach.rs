//! What the bowler at the line needs, in the last frames.

use leptos::{ev::SubmitEvent, prelude::*};
use oraksil_bowling::{Need, Points};
use oraksil_text::{
    Say,
    bowling::{self as words, page as text},
    common,
};
use oraksil_web::{lang, widgets::Alert};

use super::scorer::Scorer;
use crate::fields::{TextField, optional};

/// Someone who bowls alone and has set no target aims for the next multiple of this.
const MILESTONE: u16 = 50;

/// `target` is a scratch score, or 0 for none.
pub fn advice(scorer: Scorer, target: u16) -> Option<impl IntoView> {
    let (line, card) = (scorer.cursor.get()?.line, scorer.card.read());
    let game = card.lines()[line].score.game().filter(|game| game.is_closing())?;
    let milestone = (game.lowest() + 1).next_multiple_of(MILESTONE);
    let milestone = (card.sides().len() == 1 && milestone <= game.highest()).then_some(milestone);
    let target = (target > 0).then_some(target).or(milestone);
    let needs = [
        card.need_to_win(line).map(|need| (words::to_win(lang()).into(), need)),
        target.map(|target| (words::to_reach(lang(), target), game.need(target))),
    ];
    let sentence = |(aim, need): (String, Need)| view! { <p data-testid="need">{aim}": "<b>{need.say(lang())}</b></p> };
    Some(needs.into_iter().flatten().map(sentence).collect_view())
}

pub fn target_form(target: RwSignal<u16>, open: RwSignal<bool>) -> impl IntoView {
    let typed = RwSignal::new(if target.get() > 0 { target.get().to_string() } else { String::new() });
    let refusal = RwSignal::new(String::new());
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        match optional(text::target(lang()), typed) {
            Ok(points) => {
                target.set(points.map_or(0, Points::get));
                open.set(false);
            }
            Err(reason) => refusal.set(reason),
        }
    };
    view! {
        <form class="stack" on:submit=submit>
            <TextField label=text::target(lang()) value=typed numeric=true />
            <p class="muted">{text::target_hint(lang())}</p>
            <Alert message=refusal />
            <button class="button primary">{common::save(lang())}</button>
        </form>
    }
}
