//! Where a review begins: the player's latest games, and the way in for another program's.

use leptos::prelude::*;
use oraksil_records::Entry;
use oraksil_records::minesweeper::{
    Outcome,
    progress::{CAUSES, Causes},
};
use oraksil_text::minesweeper::review as text;
use oraksil_web::{
    lang,
    minesweeper::{game_row::game_row, replays},
    shell::{asking::Asker, other_tabs::settled_changes, storage::read_in_slices},
};

use crate::review::{
    example,
    opening::{OpenButton, Opened, ScreenshotButton},
};

const MOST_GAMES: usize = 8;

/// `refusal` says why the game that was asked for is not shown.
#[component]
pub fn Start(#[prop(optional)] refusal: Option<String>) -> impl IntoView {
    let lang = lang();
    view! {
        <div class="stack narrow">
            {refusal.map(|why| view! { <p class="callout warn" role="alert">{why}</p> })}
            <section class="drop-zone">
                <h2>{text::from_another_program(lang)}</h2>
                <p class="muted small">{text::drop_a_file(lang)}</p>
                <div class="row tools"><ScreenshotButton /> <OpenButton /></div>
            </section>
            <LatestGames />
        </div>
    }
}

#[component]
fn LatestGames() -> impl IntoView {
    let (latest, asker) = (RwSignal::new(None), Asker::default());
    let changes = settled_changes(replays::is_key_of_past_games);
    Effect::new(move || {
        changes.track();
        asker.wait_for(latest_games(), move |games| latest.set(Some(games)));
    });
    move || {
        let content = latest.with(|latest| {
            latest.as_ref().map(|(games, causes)| if games.is_empty() { invitation() } else { list(games, causes) })
        })?;
        Some(view! { <section class="card"><h2>{text::latest_games(lang())}</h2>{content}</section> })
    }
}

/// The latest games that can be reviewed, and why each was lost.
async fn latest_games() -> (Vec<Entry<Outcome>>, Causes) {
    let stored = replays::stored().await;
    if stored.is_empty() {
        return Default::default();
    }
    let games = replays::read_results().await.into_iter().rev().filter(|game| stored.contains(&game.id));
    (games.take(MOST_GAMES).collect(), Causes::new(read_in_slices(&CAUSES).await))
}

fn list(games: &[Entry<Outcome>], causes: &Causes) -> AnyView {
    let row =
        |game: &Entry<Outcome>| view! { <li data-testid="past-game">{game_row(game, causes.of(game.id), true)}</li> };
    view! {
        <ul class="list">{games.iter().map(row).collect_view()}</ul>
        <a class="button" href="#/records">{text::all_games(lang())}</a>
    }
    .into_any()
}

fn invitation() -> AnyView {
    let show_example = |_| example::recording().map(Opened::Game).into_iter().for_each(Opened::show);
    view! {
        <p class="muted">{text::introduction(lang())}</p>
        <div class="row tools">
            <a class="button primary" href="#/minesweeper">{text::play_minesweeper(lang())}</a>
            <button type="button" class="button" on:click=show_example>{text::see_an_example(lang())}</button>
        </div>
    }
    .into_any()
}
