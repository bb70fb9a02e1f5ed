//! Insights: where the time goes over many games, the player's own or another program's.

mod batch;
mod report;

use leptos::prelude::*;
use oraksil_minesweeper::advice::Insight;
use oraksil_text::minesweeper::{budget as text, review};
use oraksil_web::{
    lang,
    shell::route,
    widgets::{Choice, FilesButton, Picks, ShowMore},
};
use web_sys::File;

use batch::Batch;

const REFUSALS_AT_FIRST: usize = 20;

#[derive(Clone, Copy, Default, PartialEq)]
enum Source {
    #[default]
    OwnGames,
    Files,
}

// Outside the view, so that the files need not be read again after a look at something else. Nothing of them is stored.
thread_local! {
    static SOURCE: ArcRwSignal<Source> = ArcRwSignal::default();
    static FILES: ArcRwSignal<Option<Batch>> = ArcRwSignal::default();
}

/// Shows the insights of these replays and ZIPs, in place of any opened before.
pub fn open(files: Vec<File>) {
    FILES.with(|batch| batch.write().replace(Batch::of_files(files))).inspect(Batch::stop);
    SOURCE.with(|source| source.set(Source::Files));
    route::go("#/review/insights");
}

#[component]
pub fn Insights() -> impl IntoView {
    let lang = lang();
    let source = RwSignal::from(SOURCE.with(Clone::clone));
    let options = vec![(Source::OwnGames, text::my_games(lang)), (Source::Files, text::from_files(lang))];
    view! {
        <div class="stack narrow insights">
            <Choice label=text::source(lang) options value=source unlabelled=true />
            {move || if source.get() == Source::OwnGames { own_games() } else { files() }}
        </div>
    }
}

fn own_games() -> AnyView {
    let batch = untrack(Batch::of_own_games);
    let left_behind = batch.clone();
    on_cleanup(move || left_behind.stop());
    outcome(batch, || {
        view! {
            <div class="empty">
                <p>{text::no_own_games(lang())}</p>
                <a class="button primary" href="#/minesweeper">{review::play_minesweeper(lang())}</a>
            </div>
        }
        .into_any()
    })
}

fn files() -> AnyView {
    let lang = lang();
    let nothing_found =
        || view! { <p class="callout bad" role="alert">{text::no_replays(oraksil_web::lang())}</p> }.into_any();
    view! {
        <p class="muted small">{text::about_files(lang)}</p>
        <div class="row">
            <FilesButton label=text::pick_files(lang) picks=Picks::Many on_files=open />
            <FilesButton label=text::pick_folder(lang) picks=Picks::Folder on_files=open />
        </div>
        {move || FILES.with(|batch| batch.get()).map(|batch| outcome(batch, nothing_found))}
    }
    .into_any()
}

/// A batch's progress, and then its report.
fn outcome(batch: Batch, without_games: fn() -> AnyView) -> AnyView {
    let (lang, tally) = (lang(), RwSignal::from(batch.0.clone()));
    let is_running = Memo::new(move |_| tally.read().is_running);
    let content = move || {
        if is_running.get() {
            let batch = batch.clone();
            return view! {
                <div class="row reading">
                    <label class="grow">
                        {move || tally.with(|tally| text::progress(lang, tally.done(), tally.total))}
                        <progress max=move || tally.read().total.max(1) value=move || tally.read().done()></progress>
                    </label>
                    <button type="button" class="button" on:click=move |_| batch.stop()>{text::stop(lang)}</button>
                </div>
            }
            .into_any();
        }
        let tally = tally.read_untracked();
        let insights = Insight::of(tally.games.iter().copied());
        let stopped = (tally.done() < tally.total).then(|| text::progress(lang, tally.done(), tally.total));
        view! {
            {stopped.map(|words| view! { <p class="callout warn">{words}</p> })}
            {if insights.is_empty() { without_games() } else { view! { <report::Report insights /> }.into_any() }}
            {(!tally.refusals.is_empty()).then(|| refusals(tally.refusals.clone()))}
        }
        .into_any()
    };
    content.into_any()
}

fn refusals(refusals: Vec<String>) -> AnyView {
    let (shown, total) = (RwSignal::new(REFUSALS_AT_FIRST), refusals.len());
    let items = move || refusals.iter().take(shown.get()).map(|why| view! { <li>{why.clone()}</li> }).collect_view();
    view! {
        <section class="card" data-testid="not-read">
            <h2>{text::not_read(lang(), total)}</h2>
            <ul class="not-read small">{items}</ul>
            <ShowMore shown total />
        </section>
    }
    .into_any()
}
