//! The review of a finished game.

use leptos::prelude::*;
use oraksil_baseball::Game;
use oraksil_baseball::advice::{Review, Verdict};
use oraksil_jobs::baseball::ReviewGame;
use oraksil_records::baseball::RESULTS;
use oraksil_text::Say;
use oraksil_text::baseball::{self as words, hundredths, page as text};
use oraksil_web::shell::clock;
use oraksil_web::widgets::{Dialog, Stat};
use oraksil_web::{lang, records};

use crate::asked::Asked;
use crate::board::{digits, inning, score};

/// Absent if no guess was made.
#[component]
pub fn ReviewButton(#[prop(into)] label: String, game: Game) -> impl IntoView {
    let open = RwSignal::new(false);
    let title = label.clone();
    (game.tries() > 0).then(|| {
        view! {
            <button class="button" on:click=move |_| open.set(true)>{label}</button>
            <Dialog open title>{panel(game.clone())}</Dialog>
        }
    })
}

/// The page that the records link to.
pub fn of_record(id: &str) -> AnyView {
    let lang = lang();
    let id = id.parse().ok();
    let Some(entry) = records().read(&RESULTS).into_iter().find(|entry| Some(entry.id) == id) else {
        return view! { <p class="empty" role="alert">{text::no_such_game(lang)}</p> }.into_any();
    };
    let game = entry.value;
    view! {
        <section class="card past" tabindex="0" aria-label=text::review(lang)>
            <h2>{text::review_of(lang, &clock::moment_text(entry.created))}</h2>
            <p class="muted">{game.rules().say(lang)} " · " {words::secret_was(lang, &game.secret().to_string())}</p>
            {panel(game)}
        </section>
    }
    .into_any()
}

fn panel(game: Game) -> AnyView {
    let lang = lang();
    let is_cut_short = game.tries() > Review::MAX_TURNS;
    Asked::new(move || Some(ReviewGame(game.clone()))).view(move |review| {
        let exact = review.is_exact();
        view! {
            <dl class="stats" data-testid="review">
                <Stat label=text::par(lang)>{hundredths(review.par)}</Stat>
                {[(text::skill(lang), -review.cost()), (text::luck(lang), review.saved())]
                    .map(|(label, gain)| view! { <Stat label>{signed(gain, exact)}</Stat> })}
            </dl>
            <ol class="verdicts">{review.verdicts.iter().enumerate().map(verdict).collect_view()}</ol>
            <p class="muted small">
                {text::review_key(lang)} " " {(!exact).then(|| text::estimates_key(lang))} " "
                {is_cut_short.then(|| text::only_first_turns(lang, Review::MAX_TURNS))}
            </p>
        }
        .into_any()
    })
}

fn verdict((index, verdict): (usize, &Verdict)) -> impl IntoView + use<> {
    let lang = lang();
    let (class, judgement) = if verdict.best == verdict.turn.guess {
        ("badge good", text::was_best(lang).to_owned())
    } else {
        ("badge warn", text::better_was(lang, &verdict.best.to_string()))
    };
    let contradiction = verdict.ruled_out.as_ref().map(|why| words::reasons::ruled_out(lang, verdict.turn.guess, why));
    view! {
        <li data-testid="verdict">
            <div class="turn">{inning(index)} {digits(verdict.turn.guess)} {score(verdict.turn.score)}</div>
            <p class="row">
                <span class="grow">{text::narrowed(lang, verdict.before, verdict.after)}</span>
                <span class=class>{judgement}</span>
            </p>
            <p class="muted">
                {text::skill(lang)} " " {signed(-verdict.cost, verdict.exact)} " · "
                {text::luck(lang)} " " {signed(verdict.saved, verdict.exact)}
            </p>
            {contradiction.map(|sentence| view! { <p class="muted">{sentence}</p> })}
        </li>
    }
}

/// Guesses saved, or with a minus, lost.
fn signed(gain: f64, exact: bool) -> String {
    format!("{}{}{}", if exact { "" } else { "≈" }, if gain >= 0.005 { "+" } else { "" }, hundredths(gain))
}
