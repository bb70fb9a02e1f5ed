//! The figures of a finished game, and the latest games like it.

use leptos::prelude::*;
use oraksil_records::minesweeper::{Ending, Outcome, form::Form};
use oraksil_text::minesweeper::figures::{self as text, Figure};
use oraksil_web::lang;

/// How many figures a beginner is shown beside the time. The others are one tap away.
const FIRST_FEW: usize = 2;

/// `shows_all` outlives the view, so that the player's choice holds for the games that follow.
pub fn view(game: &Outcome, form: &Form, shows_all: RwSignal<bool>) -> AnyView {
    let lang = lang();
    let is_beginner = form.is_beginner;
    let figure = |(place, Figure { name, value, meaning }): (usize, Figure)| {
        let is_hidden = move || place >= FIRST_FEW && is_beginner && !shows_all.get();
        view! {
            <div title=meaning hidden=is_hidden>
                <dt>{name}</dt>
                <dd>{value}</dd>
            </div>
        }
    };
    let figures = text::figures(lang, game, form).into_iter().enumerate().map(figure).collect_view();
    let past = |game: &Outcome| {
        let class = if game.ending == Ending::Won { "won" } else { "lost" };
        let (short, long) = text::past_game(lang, game);
        view! { <li class=class aria-label=long.clone() title=long>{short}</li> }
    };
    let strip = (form.latest.len() > 1).then(|| {
        view! { <ol class="strip" data-testid="latest" aria-label=text::latest_games(lang)>{form.latest.iter().map(past).collect_view()}</ol> }
    });
    view! {
        <div class="figures">
            <dl>{figures}</dl>
            <button
                type="button"
                class="button quiet"
                hidden=!is_beginner
                aria-expanded=move || if shows_all.get() { "true" } else { "false" }
                on:click=move |_| shows_all.update(|shown| *shown = !*shown)
            >
                {move || if shows_all.get() { text::fewer(lang) } else { text::more(lang) }}
            </button>
            {strip}
        </div>
    }
    .into_any()
}
