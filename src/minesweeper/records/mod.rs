//! Minesweeper's records: best times, progress, and every game played.

mod games;
mod history;
mod progress;

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local};
use oraksil_minesweeper::{Deal, Level, Setup};
use oraksil_records::minesweeper::progress::{Causes, kinds_played};
use oraksil_records::minesweeper::{RESULTS, best_time};
use oraksil_text::minesweeper::records as text;
use oraksil_text::minesweeper::{deal_name, level_name, setup_name, time};
use oraksil_web::{lang, minesweeper::replays, records};

use games::{Games, review_link};

/// How many different boards and deals are offered, and how many of those get a row among the best times.
const MOST_KINDS: usize = 60;
const MOST_OTHER_BESTS: usize = 12;

#[component]
pub fn Section() -> impl IntoView {
    let results = records().read(&RESULTS);
    let kinds = kinds_played(&results, MOST_KINDS);
    let (setup, deal) = kinds.first().copied().unwrap_or((Level::Beginner.setup(), Deal::Classic));
    let games = Games {
        results: RwSignal::new(results),
        kinds: StoredValue::new(kinds),
        setup: RwSignal::new(setup),
        deal: RwSignal::new(deal),
        causes: RwSignal::default(),
        with_replays: RwSignal::default(),
    };
    // The history is below the fold, and its dates make the browser load its calendars.
    let is_drawn = RwSignal::new(false);
    let after_first_frame = move || {
        is_drawn.try_set(true);
        spawn_local(fill_in(games));
    };
    request_animation_frame(move || set_timeout(after_first_frame, Duration::ZERO));
    view! {
        <BestTimes games />
        <progress::ProgressCard games />
        {move || is_drawn.get().then(|| view! { <history::History games /> })}
    }
}

/// Adds the replays and the causes, and then judges any loss that the coach never got to.
async fn fill_in(games: Games) {
    let stored = replays::stored().await;
    let causes = Causes::read(&records());
    let Some(unjudged) = games.results.try_with_untracked(|results| causes.missing(results, &stored)) else { return };
    games.causes.set(causes);
    games.with_replays.set(stored);
    if replays::judge_stored(unjudged).await {
        games.causes.try_set(Causes::read(&records()));
    }
}

#[component]
fn BestTimes(games: Games) -> impl IntoView {
    let lang = lang();
    let best = move |setup: Setup, deal: Deal| {
        let best =
            Memo::new(move |_| best_time(&games.results.read(), setup, deal).map(|best| (best.id, best.value.millis)));
        move || match best.get() {
            Some((id, millis)) if games.with_replays.read().contains(&id) => {
                view! { <a href=review_link(id)>{time(lang, millis)}</a> }.into_any()
            }
            Some((_, millis)) => time(lang, millis).into_any(),
            None => text::NONE.into_any(),
        }
    };
    let cell = move |level: Level, deal: Deal| {
        let name = (deal == Deal::Classic).then(|| format!("best-{}", level.name()));
        view! { <td data-testid=name>{best(level.setup(), deal)}</td> }
    };
    let mut others = games.kinds.get_value();
    others.retain(|&(setup, deal)| {
        let is_in_table = setup.level().is_some() && Deal::ALL.contains(&deal);
        !is_in_table && best_time(&games.results.read_untracked(), setup, deal).is_some()
    });
    let others = others.into_iter().take(MOST_OTHER_BESTS).map(|(setup, deal)| {
        let name = format!("{} · {}", setup_name(lang, setup), deal_name(lang, deal));
        view! { <tr><th scope="row">{name}</th><td>{best(setup, deal)}</td></tr> }
    });
    let others: Vec<_> = others.collect();
    let row = move |level| {
        view! { <tr><th scope="row">{level_name(lang, level)}</th>{Deal::ALL.map(|deal| cell(level, deal))}</tr> }
    };
    let heads = Deal::ALL.map(|deal| view! { <th scope="col">{deal_name(lang, deal)}</th> });
    view! {
        <section class="card">
            <h2>{text::best_times(lang)}</h2>
            <table class="table best-times">
                <thead><tr><td></td>{heads}</tr></thead>
                <tbody>{Level::ALL.map(row)}</tbody>
            </table>
            {(!others.is_empty()).then(|| view! { <table class="table best-times" data-testid="other-bests"><tbody>{others}</tbody></table> })}
        </section>
    }
}
