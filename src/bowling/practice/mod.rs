//! Bowling's Learn: what the bowler's own games say that they should practise, and how scoring works.

mod lesson;

use std::sync::Arc;

use leptos::prelude::*;
use oraksil_bowling::{Aim, Card, Leave, Practice, Ratio, Spares, Subject};
use oraksil_records::bowling::Club;
use oraksil_text::{
    Say,
    bowling::{page, practice as text, setup, statistics::decimal},
};
use oraksil_web::{bowling::titles::title, lang, widgets::Select};

use crate::chosen_bowler;
use crate::leave;

const MOST_LEAVES: usize = 4;

pub fn view(club: Arc<Club>) -> AnyView {
    let has_balls = |card: &&Card| card.lines().iter().any(|line| line.score.game().is_some());
    let finished = club.cards.iter().filter(has_balls).filter(|card| card.is_complete());
    let options: Vec<_> =
        Subject::all(finished).into_iter().map(|(subject, line)| (subject, title(line, &club.roster))).collect();
    let Some(chosen) = chosen_bowler::among(&options) else {
        return view! {
            <div class="practice stack">
                <h2>{text::scoring(lang())}</h2>
                {lesson::scoring()}
                {lesson::coach()}
                <a class="button primary start" href="#/bowling">{page::start_a_game(lang())}</a>
            </div>
        }
        .into_any();
    };
    let chooser = (options.len() > 1).then(|| view! { <Select label=setup::bowler(lang()) options value=chosen /> });
    let report = move || match Practice::new(chosen.get(), &club.cards) {
        Some(practice) => advice(&practice),
        None => view! { <p class="muted">{text::no_balls(lang())}</p> }.into_any(),
    };
    view! {
        <div class="practice stack">
            <h2>{text::title(lang())}</h2>
            {chooser}
            {report}
            <details>
                <summary>{text::scoring(lang())}</summary>
                <div class="stack">{lesson::scoring()}</div>
            </details>
        </div>
    }
    .into_any()
}

fn advice(Practice { games, spares, leaves }: &Practice) -> AnyView {
    if spares.is_empty() {
        return view! { <p class="callout good">{text::none_missed(lang())}</p> }.into_any();
    }
    let method = if *games == 1 { text::method_for_one(lang()).into() } else { text::method(lang(), *games) };
    let of_leave = |&Leave { pins, converted, cost }: &Leave| {
        let how = Aim::at(pins).map(|aim| aim.say(lang())).unwrap_or_default();
        item(Some(leave::drawing(pins).into_any()), leave::name(pins), converted, cost, how)
    };
    let of_kind = |&Spares { kind, converted, cost }: &Spares| {
        let (name, how) = text::kind(lang(), kind);
        item(None, name.into(), converted, cost, how.into())
    };
    let list = |heading: &'static str, id: &'static str, items: Vec<AnyView>| {
        (!items.is_empty()).then(|| view! { <h3>{heading}</h3><ol class="practise" data-testid=id>{items}</ol> })
    };
    view! {
        <p class="muted">{method}</p>
        {list(text::leaves(lang()), "leaves", leaves.iter().take(MOST_LEAVES).map(of_leave).collect())}
        {list(text::kinds(lang()), "spares", spares.iter().map(of_kind).collect())}
        {leaves.is_empty().then(|| view! { <p class="callout">{text::no_leaves(lang())}</p> })}
    }
    .into_any()
}

fn item(drawing: Option<AnyView>, name: String, converted: Ratio, cost: Ratio, how: String) -> AnyView {
    view! {
        <li>
            {drawing}
            <div>
                <p class="cost"><strong>{name}</strong>" "<span>{text::costs(lang(), &decimal(cost, 1))}</span></p>
                <p class="muted small">{text::made(lang(), converted.sum, converted.count)}</p>
                <p class="small">{how}</p>
            </div>
        </li>
    }
    .into_any()
}
