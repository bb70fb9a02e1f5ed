//! Every game, from the latest, each with its review.

use leptos::{prelude::*, task::spawn_local};
use oraksil_records::minesweeper::progress::Cause;
use oraksil_records::minesweeper::replays::KEPT;
use oraksil_records::minesweeper::{Ending, Origin, Outcome};
use oraksil_records::{Entry, Id};
use oraksil_text::minesweeper::{daily, deal_name, setup_name, time};
use oraksil_text::{
    common,
    minesweeper::{records as text, review},
};
use oraksil_web::{
    lang,
    minesweeper::replays,
    records,
    shell::clock,
    widgets::{Choice, DeleteButton, ShowMore},
};

use super::games::{Games, review_link};

const SHOWN_AT_FIRST: usize = 15;

#[derive(Clone, Copy, PartialEq)]
enum Filter {
    All,
    /// The ranked wins of the chosen board and deal from the fastest, which is where a mistaken best time is found.
    Fastest,
    Kept,
}

#[component]
pub fn History(games: Games) -> impl IntoView {
    let lang = lang();
    let (filter, shown) = (RwSignal::new(Filter::All), RwSignal::new(SHOWN_AT_FIRST));
    let listed = Memo::new(move |_| listed(games, filter.get()));
    let total = Signal::derive(move || listed.read().len());
    let rows = move || {
        let results = games.results.read();
        let page: Vec<_> =
            listed.read().iter().take(shown.get()).filter_map(|&index| results.get(index).cloned()).collect();
        page.into_iter().map(|game| row(games, game)).collect_view()
    };
    let filters = vec![
        (Filter::All, text::every_game(lang)),
        (Filter::Fastest, text::fastest(lang)),
        (Filter::Kept, text::kept_only(lang)),
    ];
    view! {
        <section class="card">
            <h2>{text::history(lang)}</h2>
            <Choice label=text::show(lang) options=filters value=filter unlabelled=true />
            <p class="muted small" hidden=move || filter.get() != Filter::Fastest>
                {move || text::fastest_of(lang, &setup_name(lang, games.setup.get()), deal_name(lang, games.deal.get()))}
            </p>
            <p class="muted" hidden=move || { total.get() > 0 }>{text::no_history(lang)}</p>
            <ul class="list games-played">{rows}</ul>
            <ShowMore shown total />
        </section>
    }
}

/// Indices into the results.
fn listed(games: Games, filter: Filter) -> Vec<usize> {
    let results = games.results.read();
    let mut listed: Vec<usize> = (0..results.len()).rev().collect();
    match filter {
        Filter::All => {}
        Filter::Fastest => {
            let (setup, deal) = (games.setup.get(), games.deal.get());
            listed.retain(|&index| results[index].value.sets_time(setup, deal));
            listed.sort_unstable_by_key(|&index| (results[index].value.millis, index));
        }
        Filter::Kept => {
            let kept = records().read(&KEPT);
            listed.retain(|&index| kept.iter().any(|kept| kept.id == results[index].id));
        }
    }
    listed
}

fn row(games: Games, Entry { id, created, value: game }: Entry<Outcome>) -> AnyView {
    let lang = lang();
    let ending = move || {
        let (class, name) = match (game.ending, games.causes.read().of(id)) {
            (Ending::Won, _) => ("badge good", text::won(lang)),
            (Ending::Abandoned, _) => ("badge", text::abandoned(lang)),
            (Ending::Lost, Some(Cause::Avoidable)) => ("badge bad", text::lost_avoidably(lang)),
            (Ending::Lost, Some(Cause::PoorGuess)) => ("badge warn", text::lost_to_a_poor_guess(lang)),
            (Ending::Lost, Some(Cause::BadLuck)) => ("badge warn", text::lost_to_luck(lang)),
            (Ending::Lost, _) => ("badge", text::lost(lang)),
        };
        view! { <span class=class>{name}</span> }
    };
    let origin = match game.origin {
        Origin::Dealt(deal) => deal_name(lang, deal),
        Origin::Daily { .. } => daily(lang),
        Origin::Known | Origin::Imported => common::practice(lang),
    };
    let details = [Some(origin), game.helped.then(|| text::helped(lang)), Some(&clock::moment_text(created))]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" · ");
    let has_no_replay = move || !games.with_replays.read().contains(&id);
    view! {
        <li data-testid="game">
            <div class="grow">
                <div class="row">
                    <strong>{setup_name(lang, game.setup)}</strong>
                    <span>{time(lang, game.millis)}</span>
                    {ending}
                </div>
                <p class="muted small">{details}</p>
            </div>
            <a class="button" href=review_link(id) hidden=has_no_replay>{review::review(lang)}</a>
            <DeleteButton question=text::delete_game(lang) on_delete=move || delete(games, id) />
        </li>
    }
    .into_any()
}

fn delete(games: Games, id: Id) {
    oraksil_records::minesweeper::delete(&records(), id);
    games.results.write().retain(|game| game.id != id);
    spawn_local(async move { replays::remove(&[id]).await });
}
