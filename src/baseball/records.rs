//! Number baseball's records: figures for each set of rules, and the games themselves.

#[path = "duel_list.rs"]
mod duel_list;

use leptos::prelude::*;
use leptos::task::spawn_local;
use oraksil_baseball::{Game, Rules, Tally};
use oraksil_jobs::baseball::Par;
use oraksil_records::Entry;
use oraksil_records::baseball as stored;
use oraksil_text::Say;
use oraksil_text::baseball::{self as words, hundredths, page as text};
use oraksil_text::minesweeper::coach::percent;
use oraksil_web::baseball::match_list::MatchList;
use oraksil_web::shell::{clock, worker};
use oraksil_web::widgets::{BarChart, DeleteButton, Select, Series, ShowMore, Stat};
use oraksil_web::{lang, records};

const FIRST_SHOWN: usize = 20;
/// The histogram's last row holds this many tries or more.
const LAST_ROW: usize = 10;

#[component]
pub fn Section() -> impl IntoView {
    let lang = lang();
    let entries = RwSignal::new(stored::results(&records()));
    let tallies = Memo::new(move |_| Tally::by_rules(entries.read().iter().map(|entry| &entry.value)));
    let total = Memo::new(move |_| entries.read().len());
    let shown = RwSignal::new(FIRST_SHOWN);
    let chosen = RwSignal::new(stored::rules(&records()));

    let figures = move || {
        let tallies = tallies.get();
        let first = *tallies.keys().next()?;
        if !tallies.contains_key(&chosen.get_untracked()) {
            chosen.set(first);
        }
        let options = tallies.keys().map(|&rules| (rules, rules.say(lang))).collect();
        Some(view! {
            <section class="card">
                <Select label=text::rules(lang) options value=chosen />
                {move || tallies.get(&chosen.get()).map(|tally| summary(chosen.get(), tally.clone()))}
                <p class="muted small">{text::not_counted(lang)}</p>
            </section>
        })
    };
    let newest = move || entries.read().iter().rev().take(shown.get()).cloned().collect::<Vec<_>>();
    view! {
        <div class="empty" hidden=move || total.get() != 0>
            <p>{words::no_records(lang)}</p>
            <a class="button primary" href="#/baseball">{text::play_now(lang)}</a>
        </div>
        {figures}
        <section class="card" hidden=move || total.get() == 0>
            <h2>{text::history(lang)}</h2>
            <ul class="list">
                <For each=newest key=|entry| entry.id children=move |entry| history_row(entry, entries) />
            </ul>
            <ShowMore shown total />
        </section>
        <MatchList />
        <duel_list::DuelList />
    }
}

fn summary(rules: Rules, tally: Tally) -> impl IntoView {
    let lang = lang();
    let or_dash = |figure: Option<String>| figure.unwrap_or_else(|| "–".to_owned());
    let figures = [
        (text::games(lang), tally.games().to_string()),
        (text::wins_count(lang), tally.wins().to_string()),
        (text::mean_tries(lang), or_dash(tally.mean().map(hundredths))),
        (text::best_tries(lang), or_dash(tally.best().map(|best| best.to_string()))),
    ];
    // Without the worker, the player's own bars still show.
    let par = RwSignal::new(None);
    spawn_local(async move { _ = par.try_set(worker::ask(Par(rules)).await.ok()) });
    let histogram = move || {
        let coach = par.get().map(|par: Tally| {
            let name = if rules.length() < Rules::MAX_LENGTH { text::perfect_series } else { text::coach_series };
            series(name(lang, &or_dash(par.mean().map(hundredths))), &par)
        });
        let series = [series(text::you(lang).to_owned(), &tally)].into_iter().chain(coach).collect();
        let rows = (1..LAST_ROW).map(|tries| tries.to_string()).chain([format!("{LAST_ROW}+")]).collect();
        view! { <BarChart label=text::histogram(lang) rows series /> }
    };
    view! {
        <dl class="stats">{figures.map(|(label, figure)| view! { <Stat label>{figure}</Stat> })}</dl>
        {histogram}
    }
}

fn series(name: String, tally: &Tally) -> Series {
    let mut counts: Vec<usize> = (1..LAST_ROW).map(|tries| tally.wins_in(tries)).collect();
    counts.push(tally.wins() - counts.iter().sum::<usize>());
    let bar = |count: usize| {
        let share = count as f64 / tally.wins().max(1) as f64;
        (share, if count == 0 { String::new() } else { percent(share) })
    };
    Series { name, bars: counts.into_iter().map(bar).collect() }
}

fn history_row(Entry { id, created, value: game }: Entry<Game>, entries: RwSignal<Vec<Entry<Game>>>) -> impl IntoView {
    let lang = lang();
    let delete = move || {
        stored::delete(&records(), id);
        entries.write().retain(|entry| entry.id != id);
    };
    let remarks = words::remarks(lang, &game).map(|remark| view! { " " <span class="badge">{remark}</span> });
    view! {
        <li data-testid="baseball-game">
            <div class="grow">
                <p><b>{words::tries(lang, game.tries())}</b> {remarks.collect_view()}</p>
                <p class="muted small">{game.rules().say(lang)} " · " {clock::moment_text(created)}</p>
            </div>
            <a class="button quiet" href=format!("#/baseball/review/{id}")>{text::review(lang)}</a>
            <DeleteButton question=text::delete_question(lang) on_delete=delete />
        </li>
    }
}
