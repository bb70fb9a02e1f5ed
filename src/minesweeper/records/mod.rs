//! Minesweeper's records: best times, progress, and every game played.

mod games;
mod history;
mod progress;

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local};
use oraksil_minesweeper::{Deal, Level};
use oraksil_records::minesweeper::progress::Causes;
use oraksil_records::minesweeper::{RESULTS, best_time};
use oraksil_text::minesweeper::records as text;
use oraksil_text::minesweeper::{deal_name, level_name, time};
use oraksil_web::{lang, minesweeper::replays, records};

use games::{Games, review_link};

#[component]
pub fn Section() -> impl IntoView {
    let games = Games {
        results: RwSignal::new(records().read(&RESULTS)),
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
    let cell = move |level: Level, deal: Deal| {
        let best = Memo::new(move |_| {
            best_time(&games.results.read(), level.setup(), deal).map(|best| (best.id, best.value.millis))
        });
        let content = move || match best.get() {
            Some((id, millis)) if games.with_replays.read().contains(&id) => {
                view! { <a href=review_link(id)>{time(lang, millis)}</a> }.into_any()
            }
            Some((_, millis)) => time(lang, millis).into_any(),
            None => text::NONE.into_any(),
        };
        view! { <td data-testid=(deal == Deal::Classic).then(|| format!("best-{}", level.name()))>{content}</td> }
    };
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
        </section>
    }
}
