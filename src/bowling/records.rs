//! Bowling: each bowler's average, and the games.

use leptos::prelude::*;
use oraksil_bowling::{Filter, Subject};
use oraksil_records::bowling::Club;
use oraksil_text::bowling::{page, statistics as text};
use oraksil_web::{bowling::history, lang, records};

/// The others are on the bowling screen's statistics.
const MOST_BOWLERS: usize = 8;

#[component]
pub fn Section() -> impl IntoView {
    let club = RwSignal::new(Club::read(&records()));
    let summary = move || {
        let Club { cards, roster, .. } = &*club.read();
        let rows = Subject::all(cards).into_iter().take(MOST_BOWLERS).filter_map(|(subject, line)| {
            let (pins, high_game) = Filter::usual(subject, cards).summary(cards);
            let (name, figures) = (history::title(line, roster), text::summary(lang(), pins, high_game?));
            Some(view! { <li><span class="grow"><strong>{name}</strong><br />{figures}</span></li> })
        });
        let rows: Vec<_> = rows.collect();
        (!rows.is_empty()).then(|| {
            view! {
                <div class="card">
                    <ul class="list">{rows}</ul>
                    <a class="button" href="#/bowling/stats">{page::all_statistics(lang())}</a>
                </div>
            }
        })
    };
    view! { {summary} {history::view(club)} }
}
