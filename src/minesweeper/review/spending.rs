//! A table of where the time went.

use leptos::prelude::*;
use oraksil_minesweeper::advice::Expense;
use oraksil_text::{Say, minesweeper::budget as text};
use oraksil_web::lang;

pub struct Spending {
    /// `None` for the whole game.
    pub expense: Option<Expense>,
    pub millis: f64,
    /// The time in earlier games, and the change since then if it is more than chance.
    pub earlier: Option<(f64, Option<f64>)>,
}

/// Each kind of reasoning links to its puzzles.
#[component]
pub fn SpendingTable(heading: &'static str, rows: Vec<Spending>) -> impl IntoView {
    let lang = lang();
    let longest = rows.iter().filter(|row| row.expense.is_some()).fold(1.0, |most, row| row.millis.max(most));
    let is_compared = rows.iter().any(|row| row.earlier.is_some());
    let row = move |Spending { expense, millis, earlier }| {
        let name = expense.map_or_else(|| text::whole_game(lang).into(), |expense| expense.say(lang));
        let name = match expense.and_then(Expense::theme) {
            Some(theme) => view! { <a href=theme.puzzles_link()>{name}</a> }.into_any(),
            None => name.into_any(),
        };
        let share = format!("{}%", (100.0 * millis / longest) as u32);
        let earlier = earlier.map(|(earlier, change)| {
            let tone = change.map(|change| if change < 0.0 { "faster" } else { "slower" });
            view! {
                <td class="muted">{text::rounded(lang, earlier)}</td>
                <td class=tone>{change.map(|change| text::signed(lang, change))}</td>
            }
        });
        view! {
            <tr class:total=expense.is_none()>
                <th scope="row">{name} {expense.map(|_| view! { <span class="bar" style:width=share></span> })}</th>
                <td>{text::rounded(lang, millis)}</td>
                {earlier}
            </tr>
        }
    };
    let headings = [text::spent_on(lang), heading, text::earlier(lang), text::change(lang)];
    let headings = headings.into_iter().take(if is_compared { 4 } else { 2 });
    view! {
        <table class="table spending" data-testid="spending">
            <thead><tr>{headings.map(|name| view! { <th scope="col">{name}</th> }).collect_view()}</tr></thead>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}
