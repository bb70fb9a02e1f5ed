//! What the coach says about a position.

use leptos::prelude::*;
use oraksil_baseball::advice::Advice;
use oraksil_baseball::{Clues, Code, Rules};
use oraksil_jobs::baseball::Advise;
use oraksil_text::Say;
use oraksil_text::baseball::{self as words, page as text};
use oraksil_text::minesweeper::coach::percent;
use oraksil_web::lang;
use oraksil_web::widgets::ShowMore;

use crate::asked::Asked;
use crate::board::digits;

const FIRST_SHOWN: usize = 100;

#[component]
pub fn CoachPanel(clues: Clues, choose: Callback<Code>) -> impl IntoView {
    let rules = clues.rules();
    Asked::new(move || Some(Advise(clues.clone()))).view(move |answer| match answer {
        Ok(advice) => (best_guess(&advice, choose), details(rules, advice)).into_any(),
        Err(contradiction) => view! { <p role="alert">{contradiction.say(lang())}</p> }.into_any(),
    })
}

pub fn best_guess(advice: &Advice, choose: Callback<Code>) -> impl IntoView + use<> {
    let lang = lang();
    let best = advice.best;
    view! {
        <div class="callout best" role="status" data-testid="advice" data-exact=best.exact.to_string()>
            <p class="caption">{words::best_guess(lang)} " · " {words::secrets_left(lang, advice.secrets.len())}</p>
            {digits(best.guess)}
            <button class="button" on:click=move |_| choose.run(best.guess)>{text::use_guess(lang)}</button>
            <p class="small">{best.say(lang)}</p>
        </div>
    }
}

/// Each digit's chances, and the secrets themselves.
pub fn details(rules: Rules, advice: Advice) -> impl IntoView {
    let lang = lang();
    let places = || 0..rules.length();
    let heads = places().map(|place| view! { <th scope="col">{text::place(lang, place)}</th> }).collect_view();
    let row = |digit| {
        let cells = places().map(|place| chance_cell(advice.chance(digit, place))).collect_view();
        view! { <tr><th scope="row">{digit}</th>{cells}</tr> }
    };
    let rows = rules.digits().map(row).collect_view();
    let is_a_probe = advice.secrets.binary_search(&advice.best.guess).is_err();
    let (shown, total) = (RwSignal::new(FIRST_SHOWN), advice.secrets.len());
    let secrets = move || {
        advice.secrets.iter().take(shown.get()).map(|code| view! { <li>{code.to_string()}</li> }).collect_view()
    };
    view! {
        {is_a_probe.then(|| view! { <p class="muted small">{text::cannot_win_now(lang)}</p> })}
        <table class="chances">
            <caption>{text::chances(lang)}</caption>
            <thead><tr><th scope="col">{text::digit(lang)}</th>{heads}</tr></thead>
            <tbody>{rows}</tbody>
        </table>
        <h3>{words::secrets_left(lang, total)}</h3>
        <ul class="secrets">{secrets}</ul>
        <ShowMore shown total />
    }
}

fn chance_cell(chance: f64) -> impl IntoView {
    view! { <td class:none=chance == 0.0 style=("--chance", format!("{}%", (chance * 100.0) as u32))>{percent(chance)}</td> }
}
