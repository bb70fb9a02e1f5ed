//! Minesweeper's records: best times, progress, and every game played.

mod games;
mod history;
mod progress;

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local};
use oraksil_minesweeper::{Deal, Level, Setup};
use oraksil_records::Entry;
use oraksil_records::minesweeper::progress::{CAUSES, Causes};
use oraksil_records::minesweeper::{Outcome, RESULTS, best_time};
use oraksil_text::minesweeper::records as text;
use oraksil_text::minesweeper::{deal_name, level_name, review, setup_name, time};
use oraksil_web::{
    lang,
    minesweeper::{game_row::review_link, replays},
    shell::{asking::Asker, storage::read_in_slices},
};

use games::Games;

/// How many boards and deals outside the table get a row among the best times.
const MOST_OTHER_BESTS: usize = 12;

#[component]
pub fn Section() -> impl IntoView {
    let read = RwSignal::new(None);
    Asker::default().wait_for(read_in_slices(&RESULTS), move |results| read.set(Some(results)));
    move || {
        read.track();
        read.write_untracked().take().map(|results| untrack(|| cards(results)))
    }
}

fn cards(results: Vec<Entry<Outcome>>) -> AnyView {
    let games = Games::new(results);
    if games.results.read_untracked().is_empty() {
        let invitation = view! {
            <BestTimes games />
            <div class="empty">
                <p>{text::no_results(lang())}</p>
                <a class="button primary" href="#/minesweeper">{review::play_minesweeper(lang())}</a>
            </div>
        };
        return invitation.into_any();
    }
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
    .into_any()
}

/// Adds the replays and the causes, and then judges any loss that the coach never got to.
async fn fill_in(games: Games) {
    let stored = replays::stored().await;
    let causes = Causes::new(read_in_slices(&CAUSES).await);
    let Some(unjudged) = games.results.try_with_untracked(|results| causes.missing(results, &stored)) else { return };
    games.causes.set(causes);
    games.with_replays.set(stored);
    if replays::judge_stored(unjudged).await {
        games.causes.try_set(Causes::new(read_in_slices(&CAUSES).await));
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
    let has_time = move |setup, deal| best_time(&games.results.read_untracked(), setup, deal).is_some();
    let mut deals = Deal::ALL.to_vec();
    deals.retain(|&deal| deal == Deal::Classic || Level::ALL.iter().any(|level| has_time(level.setup(), deal)));
    let mut others = games.kinds.get_value();
    others.retain(|&(setup, deal)| {
        let is_in_table = setup.level().is_some() && Deal::ALL.contains(&deal);
        !is_in_table && has_time(setup, deal)
    });
    let others = others.into_iter().take(MOST_OTHER_BESTS).map(|(setup, deal)| {
        let name = format!("{} · {}", setup_name(lang, setup), deal_name(lang, deal));
        view! { <tr><th scope="row">{name}</th><td>{best(setup, deal)}</td></tr> }
    });
    let others: Vec<_> = others.collect();
    let rows = Level::ALL.map(|level| {
        let cells = deals.iter().map(|&deal| cell(level, deal)).collect_view();
        view! { <tr><th scope="row">{level_name(lang, level)}</th>{cells}</tr> }
    });
    let heads = deals.iter().map(|&deal| view! { <th scope="col">{deal_name(lang, deal)}</th> }).collect_view();
    view! {
        <section class="card">
            <h2>{text::best_times(lang)}</h2>
            <table class="table best-times">
                <thead><tr><td></td>{heads}</tr></thead>
                <tbody>{rows}</tbody>
            </table>
            {(!others.is_empty()).then(|| view! { <table class="table best-times" data-testid="other-bests"><tbody>{others}</tbody></table> })}
        </section>
    }
}
