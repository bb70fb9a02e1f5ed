//! The best time of each board and deal. What has none is hidden, also when its last win is deleted.

use leptos::prelude::*;
use oraksil_minesweeper::{Deal, Level, Setup};
use oraksil_records::Id;
use oraksil_records::minesweeper::best_time;
use oraksil_text::minesweeper::{deal_name, level_name, records as text, setup_name, time};
use oraksil_web::{lang, minesweeper::game_row::review_link};

use super::games::Games;

/// How many boards and deals outside the table get a row among the best times.
const MOST_OTHER_BESTS: usize = 12;

/// The game that holds a best time, and that time in milliseconds.
type Best = Memo<Option<(Id, u32)>>;

#[component]
pub fn BestTimes(games: Games) -> impl IntoView {
    let lang = lang();
    let levels = Level::ALL.map(|level| Deal::ALL.map(|deal| best(games, level.setup(), deal)));
    let is_column_empty = move |column: usize| are_empty(&levels.map(|bests| bests[column]));
    let is_table_empty = move || are_empty(levels.as_flattened());

    let head = |(column, deal)| {
        view! { <th scope="col" hidden=move || is_column_empty(column)>{deal_name(lang, deal)}</th> }
    };
    let row = |(level, bests): (Level, [Best; Deal::ALL.len()])| {
        let cell = |(column, deal)| {
            let name = (deal == Deal::Classic).then(|| format!("best-{}", level.name()));
            view! { <td data-testid=name hidden=move || is_column_empty(column)>{figure(games, bests[column])}</td> }
        };
        let cells = Deal::ALL.into_iter().enumerate().map(cell).collect_view();
        view! { <tr hidden=move || are_empty(&bests)><th scope="row">{level_name(lang, level)}</th>{cells}</tr> }
    };

    let (names, others): (Vec<_>, Vec<_>) = outside_the_table(games).into_iter().unzip();
    let other_row = |(name, &best): (String, &Best)| {
        view! { <tr hidden=move || are_empty(&[best])><th scope="row">{name}</th><td>{figure(games, best)}</td></tr> }
    };
    let other_rows = names.into_iter().zip(&others).map(other_row).collect_view();
    let has_others = Signal::derive(move || !are_empty(&others));
    view! {
        <section class="card" data-testid="bests" hidden=move || is_table_empty() && !has_others.get()>
            <h2>{text::best_times(lang)}</h2>
            <table class="table best-times" hidden=is_table_empty>
                <thead><tr><td></td>{Deal::ALL.into_iter().enumerate().map(head).collect_view()}</tr></thead>
                <tbody>{Level::ALL.into_iter().zip(levels).map(row).collect_view()}</tbody>
            </table>
            <table class="table best-times" data-testid="other-bests" hidden=move || !has_others.get()>
                <tbody>{other_rows}</tbody>
            </table>
        </section>
    }
}

fn best(games: Games, setup: Setup, deal: Deal) -> Best {
    Memo::new(move |_| best_time(&games.results.read(), setup, deal).map(|best| (best.id, best.value.millis)))
}

fn are_empty(bests: &[Best]) -> bool {
    bests.iter().all(|best| best.read().is_none())
}

/// The best times of custom boards and graded deals, with their names.
fn outside_the_table(games: Games) -> Vec<(String, Best)> {
    let kinds = games.kinds.get_value().into_iter();
    kinds
        .filter(|(setup, deal)| setup.level().is_none() || !Deal::ALL.contains(deal))
        .map(|(setup, deal)| {
            (format!("{} · {}", setup_name(lang(), setup), deal_name(lang(), deal)), best(games, setup, deal))
        })
        .filter(|(_, best)| best.read_untracked().is_some())
        .take(MOST_OTHER_BESTS)
        .collect()
}

/// A time links to its review, if its replay is kept.
fn figure(games: Games, best: Best) -> impl IntoView {
    move || {
        let (id, millis) = best.get()?;
        let time = time(lang(), millis);
        let has_replay = games.with_replays.read().contains(&id);
        Some(if has_replay { view! { <a href=review_link(id)>{time}</a> }.into_any() } else { time.into_any() })
    }
}
