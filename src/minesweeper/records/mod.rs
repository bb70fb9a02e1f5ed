//! Minesweeper's records: best times, progress, and every game played.

mod best_times;
mod games;
mod history;
mod progress;

use leptos::{prelude::*, task::spawn_local};
use oraksil_records::Entry;
use oraksil_records::minesweeper::Outcome;
use oraksil_records::minesweeper::progress::{CAUSES, Causes};
use oraksil_text::minesweeper::{records as text, review};
use oraksil_web::{
    lang,
    minesweeper::replays,
    shell::{
        events::after_frame,
        storage::{read_in_slices, when_read},
    },
};

use best_times::BestTimes;
use games::Games;

#[component]
pub fn Section() -> impl IntoView {
    when_read(replays::read_results(), Box::new(cards))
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
    // The history is below the fold.
    let is_drawn = RwSignal::new(false);
    after_frame(move || {
        is_drawn.try_set(true);
        spawn_local(fill_in(games));
    });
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
