//! Number baseball's records: figures for each set of rules, and the games themselves.

use std::collections::BTreeMap;

use leptos::prelude::*;
use leptos::task::spawn_local;
use oraksil_baseball::{Rules, Tally};
use oraksil_jobs::baseball::Par;
use oraksil_records::baseball::{self as stored, History};
use oraksil_text::Say;
use oraksil_text::baseball::{self as words, hundredths, page as text};
use oraksil_text::minesweeper::coach::percent;
use oraksil_web::baseball::{loading::with_history, match_list::MatchList, past_games::PastGames};
use oraksil_web::shell::worker;
use oraksil_web::widgets::{BarChart, Select, Series, Stat};
use oraksil_web::{lang, records};

/// The histogram's last row holds this many tries or more.
const LAST_ROW: usize = 10;

#[component]
pub fn Section() -> impl IntoView {
    with_history(section)
}

fn section(history: History) -> AnyView {
    let lang = lang();
    let invitation = view! {
        <div class="empty">
            <p>{words::no_records(lang)}</p>
            <a class="button primary" href="#/baseball">{text::play_now(lang)}</a>
        </div>
    };
    view! {
        {(history.count() == 0).then_some(invitation)}
        {figures(Tally::by_rules(history.games.iter().map(|entry| &entry.value)))}
        <PastGames title=text::history(lang) history />
        <MatchList />
    }
    .into_any()
}

/// It starts with the rules last chosen, if any game was played under them.
fn figures(tallies: BTreeMap<Rules, Tally>) -> Option<AnyView> {
    let (lang, last) = (lang(), stored::rules(&records()));
    let chosen = RwSignal::new(if tallies.contains_key(&last) { last } else { *tallies.keys().next()? });
    let options = tallies.keys().map(|&rules| (rules, rules.say(lang))).collect();
    let card = view! {
        <section class="card">
            <Select label=text::rules(lang) options value=chosen />
            {move || tallies.get(&chosen.get()).map(|tally| summary(chosen.get(), tally.clone()))}
            <p class="muted small">{text::not_counted(lang)}</p>
        </section>
    };
    Some(card.into_any())
}

fn summary(rules: Rules, tally: Tally) -> impl IntoView {
    let lang = lang();
    let figures = [
        (text::wins_count(lang), Some(format!("{} / {}", tally.wins(), tally.games()))),
        (text::mean_tries(lang), tally.mean().map(hundredths)),
        (text::best_tries(lang), tally.best().map(|best| best.to_string())),
    ];
    // Without the worker, the player's own bars still show.
    let par = RwSignal::new(None);
    spawn_local(async move { _ = par.try_set(worker::ask(Par(rules)).await.ok()) });
    let histogram = move || {
        let coach = par.get().map(|par: Tally| {
            let name = if rules.length() < Rules::MAX_LENGTH { text::perfect_series } else { text::coach_series };
            (name(lang, &par.mean().map(hundredths).unwrap_or_default()), par)
        });
        let tallies: Vec<_> = [(text::you(lang).to_owned(), tally.clone())].into_iter().chain(coach).collect();
        let length = tallies.iter().map(|(_, tally)| rows_needed(tally)).max().unwrap_or(0);
        let series = tallies.into_iter().map(|(name, tally)| series(name, &tally, length)).collect();
        let rows = (1..LAST_ROW).map(|tries| tries.to_string()).chain([format!("{LAST_ROW}+")]).take(length).collect();
        view! { <BarChart label=text::histogram(lang) rows series /> }
    };
    view! {
        <dl class="stats">{figures.map(|(label, figure)| figure.map(|figure| view! { <Stat label>{figure}</Stat> }))}</dl>
        {histogram}
    }
}

/// The number of wins in each row of the histogram.
fn counts(tally: &Tally) -> Vec<usize> {
    let mut counts: Vec<usize> = (1..LAST_ROW).map(|tries| tally.wins_in(tries)).collect();
    counts.push(tally.wins() - counts.iter().sum::<usize>());
    counts
}

fn rows_needed(tally: &Tally) -> usize {
    counts(tally).iter().rposition(|&count| count > 0).map_or(0, |last| last + 1)
}

fn series(name: String, tally: &Tally, rows: usize) -> Series {
    let bar = |count: usize| {
        let share = count as f64 / tally.wins().max(1) as f64;
        (share, if count == 0 { String::new() } else { percent(share) })
    };
    Series { name, bars: counts(tally).into_iter().take(rows).map(bar).collect() }
}
