//! Bowling: each bowler's average, and the games.

mod history;

use std::sync::Arc;

use leptos::prelude::*;
use oraksil_bowling::{Filter, Subject};
use oraksil_records::bowling::Club;
use oraksil_text::bowling::{page, setup, statistics as text};
use oraksil_web::{
    bowling::{loading::with_club, no_games, titles::title},
    lang,
    widgets::ShowMore,
};

const FIRST_BOWLERS: usize = 5;

#[component]
pub fn Section() -> impl IntoView {
    with_club(section)
}

fn section(club: Arc<Club>) -> AnyView {
    if club.cards.is_empty() {
        return no_games::view(page::records_to_come(lang()));
    }
    let club = StoredValue::new(club);
    view! { {averages(club)} {history::view(club)} }.into_any()
}

fn averages(club: StoredValue<Arc<Club>>) -> Option<AnyView> {
    let bowlers: Vec<_> = club.with_value(|club| {
        Subject::all(&club.cards).into_iter().map(|(subject, line)| (subject, title(line, &club.roster))).collect()
    });
    let row = move |(subject, name): &(Subject, String)| {
        let cards = &club.read_value().cards;
        let (pins, high_game) = Filter::usual(subject.clone(), cards).summary(cards);
        let figures = [pins.count.to_string(), text::decimal(pins, 1), high_game?.to_string()];
        Some(view! { <tr><th scope="row">{name.clone()}</th>{figures.map(|figure| view! { <td>{figure}</td> })}</tr> })
    };
    bowlers.iter().find_map(row)?;
    let (shown, total) = (RwSignal::new(FIRST_BOWLERS), bowlers.len());
    let rows = move || bowlers.iter().take(shown.get()).filter_map(row).collect::<Vec<_>>();
    let headings = [setup::bowler, text::games, text::average, text::high_game];
    let table = view! {
        <div class="card">
            <table class="table figures averages" data-testid="averages">
                <thead><tr>{headings.map(|heading| view! { <th scope="col">{heading(lang())}</th> })}</tr></thead>
                <tbody>{rows}</tbody>
            </table>
            <ShowMore shown total />
        </div>
    };
    Some(table.into_any())
}
