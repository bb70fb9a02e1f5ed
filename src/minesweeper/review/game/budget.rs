//! Where the time of the game in view went.

use leptos::prelude::*;
use oraksil_minesweeper::advice::TimedGame;
use oraksil_text::minesweeper::{budget as text, review};
use oraksil_web::lang;

use super::asking::Answer;
use crate::review::spending::{Spending, SpendingTable};

#[component]
pub fn BudgetPanel(timed: Answer<TimedGame>) -> impl IntoView {
    let lang = lang();
    let content = move || match timed.get() {
        Some(Ok(TimedGame { budget, .. })) => {
            let parts = budget.largest_first().into_iter().map(|(expense, millis)| (Some(expense), millis));
            let rows = parts.chain([(None, budget.total_ms())]);
            let rows = rows.map(|(expense, millis)| Spending { expense, millis: millis.into(), earlier: None });
            view! { <SpendingTable heading=text::time(lang) rows=rows.collect() /> }.into_any()
        }
        Some(Err(why)) => view! { <p role="alert">{why}</p> }.into_any(),
        None => view! { <p class="muted">{review::reviewing(lang)}</p> }.into_any(),
    };
    view! {
        <section class="card moments">
            <h2>{text::title(lang)}</h2>
            <div class="rows">{content}</div>
        </section>
        <a class="button" href="#/review/insights">{text::over_many_games(lang)}</a>
    }
}
