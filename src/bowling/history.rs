//! Recorded bowling games: a table for each evening.

use std::sync::Arc;

use leptos::prelude::*;
use oraksil_bowling::{Bowled, Evening, Outcome, Ranking, Row};
use oraksil_records::bowling::Club;
use oraksil_text::bowling::{self as words, club as club_text, page as text};
use oraksil_web::{
    bowling::{
        address,
        titles::{evening_title, joined},
    },
    lang,
    widgets::ShowMore,
};

const FIRST_EVENINGS: usize = 8;
const FIRST_ROWS: usize = 12;
/// Further games go on in another row, so that a table fits a phone.
const GAMES_IN_A_ROW: u16 = 5;

pub fn view(club: StoredValue<Arc<Club>>) -> AnyView {
    let mut evenings = club.read_value().evenings(|_, _| true);
    evenings.retain(|evening| evening.games() > 0);
    let (shown, total) = (RwSignal::new(FIRST_EVENINGS), evenings.len());
    let tables = move || {
        let latest = evenings.iter().rev().take(shown.get());
        latest.map(|evening| untrack(|| section(evening.clone(), club))).collect::<Vec<_>>()
    };
    view! {
        <div class="stack" data-testid="bowling-history">{tables}</div>
        <ShowMore shown total />
    }
    .into_any()
}

fn section(evening: Evening, club: StoredValue<Arc<Club>>) -> AnyView {
    let (address, title) = (address::of_evening(&evening.id), evening_title(&evening.id));
    let teams = evening.team_standings(Ranking::Handicap);
    let teams = joined(teams.iter().map(|team| format!("{} {}", team.who, team.total)));
    let columns = evening.games().min(GAMES_IN_A_ROW);
    let headings =
        (1..=columns).map(|number| view! { <th scope="col">{club_text::game(lang(), number)}</th> }).collect_view();
    // Each line of the table is a bowler, and how many of their games come before it.
    let mut lines = Vec::new();
    for (place, row) in evening.rows.iter().enumerate() {
        lines.extend(row.games.iter().map(|game| (place, (game.number - 1) / columns * columns)));
    }
    lines.dedup();
    let (shown, total) = (RwSignal::new(FIRST_ROWS), lines.len());
    let rows = move || {
        let lines = lines.iter().take(shown.get());
        lines.map(|&(place, before)| row(&evening.rows[place], before, columns, &club.read_value())).collect::<Vec<_>>()
    };
    view! {
        <section class="past-evening">
            <h3><a href=address>{title}</a></h3>
            {(!teams.is_empty()).then(|| view! { <p class="small">{teams}</p> })}
            <table class="table figures">
                <thead><tr><td></td>{headings}<th scope="col">{club_text::total(lang())}</th></tr></thead>
                <tbody>{rows}</tbody>
            </table>
            <ShowMore shown total />
        </section>
    }
    .into_any()
}

fn row(row: &Row, before: u16, columns: u16, club: &Club) -> AnyView {
    let link = |game: &Bowled| {
        let note = match (game.outcome, game.handicap.get()) {
            (Outcome::Unfinished, _) => Some(words::unfinished(lang()).into()),
            (Outcome::Blind, _) => Some(text::blind(lang()).into()),
            (_, handicap) => (handicap > 0).then(|| format!("+{handicap}")),
        };
        let address = format!("#/bowling/game/{}", club.ids[game.card]);
        view! { <a href=address data-testid="past-game">{game.pins}{note.map(|note| view! { " "<small>{note}</small> })}</a> }
    };
    let cells = (1..=columns).map(|column| view! { <td>{row.game(before.saturating_add(column)).map(link)}</td> });
    let is_last = row.games.last().is_some_and(|game| game.number - before <= columns);
    let pins = Some(row.pins()).filter(|pins| is_last && pins.count > 0).map(|pins| pins.sum);
    view! { <tr><th scope="row">{row.title(&club.roster)}</th>{cells.collect_view()}<td>{pins}</td></tr> }.into_any()
}
