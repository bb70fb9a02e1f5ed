//! The coach's review of a game, and two games side by side.

use leptos::prelude::*;
use oraksil_baseball::Game;
use oraksil_baseball::advice::{Review, Verdict};
use oraksil_jobs::baseball::ReviewGame;
use oraksil_text::Say;
use oraksil_text::baseball::{self as words, hundredths, page as text, reasons};
use oraksil_web::baseball::scoreboard::{Scoreboard, digits, inning, score};
use oraksil_web::lang;
use oraksil_web::widgets::{Dialog, Stat};

use crate::asked::Asked;

/// A result that saved or cost this many guesses is called lucky or unlucky.
const NOTABLE_LUCK: f64 = 0.4;

/// The games of a duel's two sides, under their names, each with its skill and a way to its review.
pub fn side_by_side(sides: [(String, Game); 2]) -> AnyView {
    let side = |(name, game): (String, Game)| {
        view! {
            <section data-testid="side">
                <h3><bdi>{name.clone()}</bdi> <small>" → " {game.secret().to_string()}</small></h3>
                <Scoreboard label=name.clone() rules=game.rules() turns=game.clues().turns().to_vec() />
                <p class="summary">{words::outcome(lang(), &game)} " " {skill_of(game.clone())}</p>
                {review_button(&name, game)}
            </section>
        }
        .into_any()
    };
    view! { <div class="sides">{sides.map(side)}</div> }.into_any()
}

fn review_button(name: &str, game: Game) -> impl IntoView + use<> {
    let (lang, open) = (lang(), RwSignal::new(false));
    let title = text::review_of(lang, name);
    view! {
        <button class="button" aria-label=title.clone() disabled=game.tries() == 0 on:click=move |_| open.set(true)>
            {text::review(lang)}
        </button>
        <Dialog open title>{panel(game.clone())}</Dialog>
    }
}

pub fn panel(game: Game) -> AnyView {
    let lang = lang();
    let is_cut_short = game.tries() > Review::MAX_TURNS;
    Asked::new(move || Some(ReviewGame(game.clone()))).view(move |review| {
        view! {
            {scores(&review)}
            <ol class="verdicts">{review.verdicts.iter().enumerate().map(verdict).collect_view()}</ol>
            <p class="muted small">
                {text::review_key(lang, &hundredths(review.par))} " "
                {(!review.is_exact()).then(|| text::estimates_key(lang))} " "
                {is_cut_short.then(|| text::only_first_turns(lang, Review::MAX_TURNS))}
            </p>
        }
        .into_any()
    })
}

/// Skill and luck, and the game in one sentence.
fn scores(review: &Review) -> impl IntoView + use<> {
    let lang = lang();
    let figure = |label, score: u8| {
        view! {
            <Stat label>
                {score} <small>" / 100"</small>
                <span class="gauge" style=("--score", format!("{score}%"))></span>
            </Stat>
        }
    };
    view! {
        <div class="stack" data-testid="review">
            <dl class="stats">
                {review.skill().map(|skill| figure(text::skill(lang), skill))}
                {figure(text::luck(lang), review.luck)}
            </dl>
            <p>{review.say(lang)}</p>
        </div>
    }
}

fn verdict((index, verdict): (usize, &Verdict)) -> impl IntoView + use<> {
    let lang = lang();
    let (class, judgement) = if verdict.best == verdict.turn.guess {
        ("badge good", text::was_best(lang).to_owned())
    } else {
        let skill = format!("{}{}", if verdict.exact { "" } else { "≈" }, verdict.skill);
        ("badge warn", format!("{} {skill} · {}", text::skill(lang), text::better_was(lang, &verdict.best.to_string())))
    };
    let fortune = (verdict.saved.abs() >= NOTABLE_LUCK)
        .then(|| if verdict.saved > 0.0 { text::lucky(lang) } else { text::unlucky(lang) });
    let ruled_out = verdict.ruled_out.as_ref().map(|why| reasons::ruled_out(lang, verdict.turn.guess, why));
    view! {
        <li data-testid="verdict">
            <div class="turn">{inning(index)} {digits(verdict.turn.guess)} {score(verdict.turn.score)}</div>
            <p class="row">
                <span class="grow">{text::narrowed(lang, verdict.before, verdict.after)}</span>
                {fortune.map(|word| view! { <span class="badge">{word}</span> })}
                <span class=class>{judgement}</span>
            </p>
            {ruled_out.map(|sentence| view! { <p class="muted">{sentence}</p> })}
        </li>
    }
}

/// The skill of a finished game, once the coach has judged it.
fn skill_of(game: Game) -> impl IntoView {
    let review = Asked::new(move || Some(ReviewGame(game.clone())));
    view! { <span data-testid="skill">{move || Some(format!("{} {}", text::skill(lang()), review.get()?.skill()?))}</span> }
}
