//! Every game, from the latest, each with its review.

use leptos::{prelude::*, task::spawn_local};
use oraksil_records::minesweeper::Outcome;
use oraksil_records::minesweeper::replays::KEPT;
use oraksil_records::{Entry, Id};
use oraksil_text::minesweeper::{deal_name, records as text, setup_name};
use oraksil_web::{
    lang,
    minesweeper::{game_row::game_row, replays},
    records,
    widgets::{Choice, DeleteButton, ShowMore},
};

use super::games::{Filter, Games};

const SHOWN_AT_FIRST: usize = 15;

#[component]
pub fn History(games: Games) -> impl IntoView {
    let lang = lang();
    let (filter, shown) = (games.filter, RwSignal::new(SHOWN_AT_FIRST));
    let is_editing = RwSignal::new(false);
    let listed = Memo::new(move |_| listed(games, filter.get()));
    let total = Signal::derive(move || listed.read().len());
    let rows = move || {
        let results = games.results.read();
        let page: Vec<_> =
            listed.read().iter().take(shown.get()).filter_map(|&index| results.get(index).cloned()).collect();
        page.into_iter().map(|game| row(games, game, is_editing)).collect_view()
    };
    let filters = vec![
        (Filter::All, text::every_game(lang)),
        (Filter::Fastest, text::fastest(lang)),
        (Filter::Kept, text::kept_only(lang)),
    ];
    view! {
        <section class="card">
            <div class="row history-heading">
                <h2 class="grow">{text::history(lang)}</h2>
                <button
                    type="button"
                    class="button quiet"
                    aria-pressed=move || is_editing.get().to_string()
                    on:click=move |_| is_editing.update(|is_editing| *is_editing = !*is_editing)
                >
                    {text::edit(lang)}
                </button>
            </div>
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

fn row(games: Games, game: Entry<Outcome>, is_editing: RwSignal<bool>) -> AnyView {
    let id = game.id;
    let bin = move || view! { <DeleteButton question=text::delete_game(lang()) on_delete=move || delete(games, id) /> };
    view! {
        <li data-testid="past-game">
            {move || game_row(&game, games.causes.read().of(id), games.with_replays.read().contains(&id))}
            {move || is_editing.get().then(bin)}
        </li>
    }
    .into_any()
}

fn delete(games: Games, id: Id) {
    oraksil_records::minesweeper::delete(&records(), id);
    games.results.write().retain(|game| game.id != id);
    spawn_local(async move { replays::remove(&[id]).await });
}
