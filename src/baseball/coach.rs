//! The coach's best guess, and what stands behind it.

use leptos::prelude::*;
use oraksil_baseball::advice::Advice;
use oraksil_baseball::{Code, Rules};
use oraksil_text::Say;
use oraksil_text::baseball::{self as words, page as text, reasons, short_score};
use oraksil_text::minesweeper::coach::percent;
use oraksil_web::baseball::scoreboard::digits;
use oraksil_web::lang;
use oraksil_web::widgets::{Dialog, IconButton, ShowMore, icon};

const FIRST_SHOWN: usize = 100;

/// The guess, how its results would split the secrets, and a way to the rest.
pub fn best_guess(rules: Rules, advice: &Advice, choose: Callback<Code>) -> AnyView {
    let lang = lang();
    let (best, open, whole) = (advice.best, RwSignal::new(false), advice.clone());
    view! {
        <div class="best-guess" data-testid="advice" data-exact=best.exact.to_string()>
            <p class="caption">{words::best_guess(lang)} " · " {words::secrets_left(lang, advice.secrets.len())}</p>
            <div class="row">
                {digits(best.guess)}
                <button class="button primary" on:click=move |_| choose.run(best.guess)>{text::use_guess(lang)}</button>
                <IconButton path=icon::CHART label=text::details(lang) on:click=move |_| open.set(true) />
            </div>
            <p class="reason">{reasons::why_best(lang, advice)}</p>
            {split(advice)}
        </div>
        <Dialog open title=text::coach(lang)>{details(rules, whole.clone())}</Dialog>
    }
    .into_any()
}

/// A bar for each result, as long as the number of secrets that it would leave.
fn split(advice: &Advice) -> impl IntoView + use<> {
    let (lang, parts) = (lang(), advice.split());
    let (_, most) = parts[0];
    let row = |(score, count): (_, usize)| {
        view! {
            <tr>
                <th scope="row">{short_score(lang, score)}</th>
                <td><span class="bar" style:width=format!("{}%", 80 * count / most)></span> {count}</td>
            </tr>
        }
    };
    view! {
        <table class="bar-chart split">
            <caption>{text::split(lang, &advice.best.guess.to_string())}</caption>
            <tbody>{parts.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}

/// The split, what is certain, each digit's chances, and the secrets themselves.
fn details(rules: Rules, advice: Advice) -> impl IntoView {
    let lang = lang();
    let places = || 0..rules.length();
    let heads = places().map(|place| view! { <th scope="col">{text::place(lang, place)}</th> }).collect_view();
    let row = |digit| {
        let cells = places().map(|place| chance_cell(advice.chance(digit, place))).collect_view();
        view! { <tr><th scope="row">{digit}</th>{cells}</tr> }
    };
    let rows = rules.digits().map(row).collect_view();
    let facts: Vec<_> = advice.deductions.hints(rules).map(|hint| view! { <li>{hint.say(lang)}</li> }).collect();
    let facts = (!facts.is_empty()).then(|| view! { <h3>{text::certain(lang)}</h3> <ul class="facts">{facts}</ul> });
    let (split, mean) = (split(&advice), advice.best.say(lang));
    let (shown, total) = (RwSignal::new(FIRST_SHOWN), advice.secrets.len());
    let secrets = move || {
        advice.secrets.iter().take(shown.get()).map(|code| view! { <li>{code.to_string()}</li> }).collect_view()
    };
    view! {
        {split}
        <p class="muted small">{mean}</p>
        {facts}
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
