//! What the games of one board size add up to.

use leptos::prelude::*;
use oraksil_minesweeper::advice::{Insight, Rate};
use oraksil_text::{
    Say,
    minesweeper::{budget as text, records, setup_name},
};
use oraksil_web::{lang, widgets::Select};

use crate::review::spending::{Spending, SpendingTable};

/// Begins with the board that was played most.
#[component]
pub fn Report(insights: Vec<Insight>) -> impl IntoView {
    let lang = lang();
    let chosen = RwSignal::new(0);
    let options: Vec<_> = insights.iter().map(|insight| setup_name(lang, insight.setup)).enumerate().collect();
    let choice = (options.len() > 1).then(|| view! { <Select label=records::board(lang) options value=chosen /> });
    view! {
        {choice}
        {move || figures(&insights[chosen.get()])}
    }
}

fn figures(insight: &Insight) -> AnyView {
    let (lang, comparison) = (lang(), insight.comparison());
    let practice = comparison.costliest_theme().map(|(theme, _)| {
        view! { <a class="button primary" href=theme.puzzles_link()>{text::practise_theme(lang, &theme.say(lang))}</a> }
    });
    let spending = |expense, now: Rate, earlier: Option<Rate>| Spending {
        expense,
        millis: now.millis,
        earlier: earlier.map(|earlier| (earlier.millis, now.change_since(earlier))),
    };
    let table = comparison.totals().map(|(now, earlier)| {
        let parts = comparison.rates().into_iter().map(|(expense, now, earlier)| spending(Some(expense), now, earlier));
        let rows = parts.chain([spending(None, now, earlier)]).collect();
        view! { <SpendingTable heading=text::per_game(lang) rows /> }
    });
    view! {
        <section class="card">
            <h2>{setup_name(lang, insight.setup)}</h2>
            <p class="finding" role="status" data-testid="finding">{text::finding(lang, &comparison)}</p>
            {practice}
            {table}
            <p class="muted small">{text::basis(lang, &comparison)} " " {text::how_losses_count(lang)}</p>
        </section>
    }
    .into_any()
}
