//! The card beside a finished board: the result, the verdict on a loss, and the figures.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local};
use oraksil_records::{
    Id,
    minesweeper::{Ending, Outcome, standing::Standing},
};
use oraksil_text::minesweeper::{self as words, play as text};
use oraksil_web::{
    lang,
    widgets::{Best, Mood, ResultCard},
};

use crate::{current::CurrentGame, figures, results, verdict::Explanation};

/// Long enough for the last move to be painted before past results are read.
const AFTER_PAINT: Duration = Duration::from_millis(30);

/// It waits until the last move is painted, and takes no focus, so the next game is never held up.
pub fn view(current: CurrentGame, explanation: Explanation) -> AnyView {
    let (shown, shows_all) = (RwSignal::new(None), RwSignal::new(false));
    Effect::new(move || {
        current.round.track();
        shown.maybe_update(|game| game.take().is_some());
        if let (true, Some(game)) = (current.status.get().is_over(), current.recorded()) {
            let show = async move {
                results::load_after(game).await;
                if current.recorded() == Some(game) {
                    shown.set(Some(game));
                }
            };
            set_timeout(move || spawn_local(show), AFTER_PAINT);
        }
    });
    let ending = move || {
        let game = shown.get()?;
        let outcome = current.attempt.read_untracked().outcome()?;
        Some(view! {
            <div class="ending" tabindex="0" role="group" aria-label=text::result(lang()) data-testid="measures">
                {card(game, outcome, explanation, shows_all)}
            </div>
        })
    };
    ending.into_any()
}

fn card(game: Id, outcome: Outcome, explanation: Explanation, shows_all: RwSignal<bool>) -> AnyView {
    let lang = lang();
    let time = |millis| words::time(lang, millis);
    let standing = results::standing(game);
    let best = match standing {
        Some(Standing::NewBest { by_ms }) => Some(by_ms.map(time).map_or(Best::First, Best::ImprovedBy)),
        Some(Standing::Behind { best_ms }) if best_ms == outcome.millis => Some(Best::Equalled),
        Some(Standing::Behind { best_ms }) => Some(Best::StandsAt(time(best_ms))),
        _ => None,
    };
    let note = match standing {
        Some(Standing::DailyStreak(days)) => view! { <p class="best new">{text::streak(lang, days)}</p> }.into_any(),
        _ if outcome.ending == Ending::Lost => explanation.card(),
        _ => ().into_any(),
    };
    let (mood, title) = if outcome.ending == Ending::Won {
        (Mood::Won, words::you_won(lang))
    } else {
        (Mood::Lost, words::you_lost(lang))
    };
    let figures = figures::view(&outcome, &results::form(game), shows_all);
    view! { <ResultCard mood title figure=time(outcome.millis) best>{note} {figures}</ResultCard> }.into_any()
}
