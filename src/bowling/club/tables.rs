//! The tables and lists that the club's pages share.

use leptos::prelude::*;
use oraksil_bowling::{Evening, Ranking};
use oraksil_text::{
    Say,
    bowling::{club as text, results::RankedTable},
};
use oraksil_web::{
    bowling::{address, titles::evening_title},
    lang,
    widgets::{Choice, ShowMore},
};

const FIRST_EVENINGS: usize = 10;

/// A table scrolls sideways on a narrow screen, so it can be reached by keyboard.
pub fn scrolling(label: &'static str, table: AnyView) -> AnyView {
    view! { <div class="scrolls" role="region" aria-label=label tabindex="0">{table}</div> }.into_any()
}

/// Nothing, if it has no rows.
pub fn ranked(table: RankedTable) -> Option<AnyView> {
    let RankedTable { caption, headings, rows } = Some(table).filter(|table| !table.rows.is_empty())?;
    let row = |cells: Vec<String>| {
        let mut cells = cells.into_iter();
        let (rank, name) = (cells.next(), cells.next());
        view! { <tr><td>{rank}</td><th scope="row">{name}</th>{cells.map(|cell| view! { <td>{cell}</td> }).collect_view()}</tr> }
    };
    let table = view! {
        <table class="table figures ranked">
            <caption>{caption}</caption>
            <thead><tr>{headings.into_iter().map(|heading| view! { <th scope="col">{heading}</th> }).collect_view()}</tr></thead>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    };
    Some(scrolling(caption, table.into_any()))
}

pub fn rankings() -> Vec<(Ranking, String)> {
    Ranking::ALL.map(|ranking| (ranking, ranking.say(lang()))).to_vec()
}

pub fn ranking_choice(ranking: RwSignal<Ranking>) -> AnyView {
    view! { <Choice label=text::rank_by(lang()) options=rankings() value=ranking unlabelled=true /> }.into_any()
}

pub fn link_row(address: String, title: String, note: String) -> AnyView {
    view! { <li><a href=address><strong class="grow">{title}</strong><span class="muted">{note}</span></a></li> }
        .into_any()
}

pub fn evenings<'a>(evenings: impl IntoIterator<Item = &'a Evening>) -> AnyView {
    let evenings: Vec<_> = evenings.into_iter().map(|evening| (evening.id.clone(), evening.rows.len())).collect();
    let (shown, total) = (RwSignal::new(FIRST_EVENINGS), evenings.len());
    let rows = move || {
        let rows = evenings.iter().take(shown.get());
        rows.map(|(id, bowlers)| {
            link_row(address::of_evening(id), evening_title(id), text::bowler_count(lang(), *bowlers))
        })
        .collect_view()
    };
    view! {
        <h2>{text::evenings(lang())}</h2>
        <ul class="list links">{rows}</ul>
        <ShowMore shown total />
    }
    .into_any()
}
