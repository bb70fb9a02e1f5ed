//! Bowling: each bowler's average, and the games.

use leptos::prelude::*;
use oraksil_bowling::{Filter, Subject};
use oraksil_records::bowling as stored;
use oraksil_text::bowling::{page, statistics as text};
use oraksil_web::{
    bowling::history::{self, History},
    lang, records,
};

/// The others are on the bowling screen's statistics.
const MOST_BOWLERS: usize = 8;

#[component]
pub fn Section() -> impl IntoView {
    let entries = history::recorded();
    let summary = move || {
        let (entries, roster) = (entries.read(), stored::roster(&records()));
        let cards = || entries.iter().map(|entry| &entry.value);
        let rows = Subject::all(cards()).into_iter().take(MOST_BOWLERS).filter_map(|(subject, line)| {
            let (pins, high_game) = Filter::of(subject).summary(cards());
            let (name, figures) = (history::title(line, &roster), text::summary(lang(), pins, high_game?));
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
    view! { {summary} <History entries /> }
}
