//! The line under the board, which says what is being played and how it ended, the notes on a finished game, and sharing it.

use std::time::Duration;

use leptos::prelude::*;
use oraksil_minesweeper::{Level, Status, files::Diagram};
use oraksil_records::minesweeper::{Attempt, Ending, Origin, standing::Standing};
use oraksil_text::{
    Lang, common,
    minesweeper::{self as words, coach::percent, play as text},
    qna,
};
use oraksil_web::{
    lang,
    minesweeper::board::Phase,
    qna::ask_about::{Exhibit, ask_about},
    shell::{clock, files},
};

use crate::{coach::Coach, current::CurrentGame, figures, link, new_game, results, verdict::Explanation};

/// Long enough for the winning move to be painted before past results are read.
const AFTER_PAINT: Duration = Duration::from_millis(30);

pub fn status_line(current: CurrentGame, coach: Coach) -> AnyView {
    let lang = lang();
    let remote_risk = Memo::new(move |_| coach.remote_risk());
    let line = Memo::new(move |_| {
        let attempt = current.attempt.read();
        match current.phase.get() {
            Phase::Dealing => text::dealing(lang).into(),
            Phase::Paused => text::paused(lang).into(),
            Phase::Won => format!("{} {}", words::you_won(lang), words::time(lang, attempt.game.time_ms())),
            Phase::Lost => words::you_lost(lang).into(),
            Phase::Ready if attempt.start().is_some() => {
                format!("{} · {}", kind(&attempt, lang), text::start_here(lang))
            }
            Phase::Ready | Phase::Playing => {
                remote_risk.get().map_or_else(|| kind(&attempt, lang), |risk| text::other_cells(lang, &percent(risk)))
            }
        }
    });
    let standing = RwSignal::new(String::new());
    let recorded = move || current.recorded();
    let show_standing = move |game| {
        if let Some(found) = results::standing(game).filter(|_| recorded() == Some(game)) {
            standing.set(format!(" · {}", standing_in_words(found, lang)));
        }
    };
    Effect::new(move || {
        standing.set(String::new());
        if let (Status::Won, Some(game)) = (current.status.get(), recorded()) {
            set_timeout(move || show_standing(game), AFTER_PAINT);
        }
    });
    let class = move || match current.status.get() {
        Status::Won => "status won",
        Status::Lost => "status lost",
        Status::Ready | Status::Playing => "status",
    };
    let has_position = move || matches!(current.phase.get(), Phase::Playing | Phase::Lost) && !current.can_take_back();
    let ask = move |_| {
        let diagram = Diagram::of(&current.attempt.read_untracked().game);
        ask_about(Exhibit::Minesweeper(diagram));
    };
    view! {
        <div class="status-row">
            <p class=class role="status" data-testid="status">{move || line.get() + &standing.read()}</p>
            <button type="button" class="status-link" hidden=move || !current.can_take_back() on:click=move |_| current.take_back()>
                {text::take_back(lang)}
            </button>
            <button type="button" class="status-link" data-testid="ask-about" hidden=move || !has_position() on:click=ask>
                {qna::ask_about(lang)}
            </button>
        </div>
    }
    .into_any()
}

/// The verdict and the figures. They wait until the last move is painted, and take no focus, so the next game is never held up.
pub fn notes(current: CurrentGame, explanation: Explanation) -> AnyView {
    let (shown, shows_all) = (RwSignal::new(None), RwSignal::new(false));
    Effect::new(move || {
        current.round.track();
        shown.maybe_update(|game| game.take().is_some());
        if let (true, Some(game)) = (current.status.get().is_over(), current.recorded()) {
            set_timeout(move || _ = shown.try_set(current.recorded().filter(|&now| now == game)), AFTER_PAINT);
        }
    });
    let notes = move || {
        let game = shown.get()?;
        let outcome = current.attempt.read_untracked().outcome()?;
        Some(view! {
            <div class="ending" tabindex="0" role="group" aria-label=text::result(lang())>
                {(outcome.ending == Ending::Lost).then(|| explanation.card())}
                {figures::view(&outcome, &results::form(game), shows_all)}
            </div>
        })
    };
    notes.into_any()
}

fn standing_in_words(standing: Standing, lang: Lang) -> String {
    match standing {
        Standing::NewBest => words::new_best_time(lang).into(),
        Standing::Behind { best_ms } => text::best(lang, &words::time(lang, best_ms)),
        Standing::DailyStreak(days) => text::streak(lang, days),
        Standing::Unranked => common::practice(lang).into(),
    }
}

fn kind(attempt: &Attempt, lang: Lang) -> String {
    let setup = attempt.game.setup();
    let origin = match attempt.origin {
        Origin::Dealt(deal) => words::deal_name(lang, deal).into(),
        Origin::Daily { day } if day == clock::today() => format!("{} · {}", words::daily(lang), clock::day_text(day)),
        Origin::Daily { day } => text::daily_of(lang, &clock::day_text(day)),
        Origin::Known | Origin::Imported => common::practice(lang).into(),
    };
    let parts = [
        (setup.level().is_none() && !new_game::is_evil(attempt)).then(|| words::setup_name(lang, setup)),
        Some(origin),
        (attempt.helped && attempt.origin != Origin::Known).then(|| text::with_help(lang).into()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// Copies the result of a daily puzzle that has been solved, or else a link to the board.
pub fn share(current: CurrentGame) {
    let attempt = current.attempt.read_untracked();
    let Some((layout, start)) = new_game::finished_board(&attempt) else { return };
    let link = link::to_board(&layout, start);
    let (Origin::Daily { day }, Some(level)) = (attempt.origin, attempt.game.setup().level()) else {
        return files::copy(link);
    };
    files::copy(daily_result(level, day).unwrap_or(link));
}

/// It tells of the first win, however often the puzzle has been played since.
fn daily_result(level: Level, day: i32) -> Option<String> {
    let (lang, tries) = (lang(), results::tries(level, day));
    let win = tries.iter().position(|outcome| outcome.ending == Ending::Won)?;
    let title = text::daily_title(lang, &clock::day_text(day), words::level_name(lang, level));
    let mut facts = vec![words::time(lang, tries[win].millis), text::tries(lang, win + 1)];
    facts.extend(tries[..=win].iter().any(|outcome| outcome.helped).then(|| text::with_help(lang).into()));
    facts.push(text::streak(lang, results::streak(level, day)));
    let link = link::to_daily(level, day);
    Some(format!("{title}\n{}\n{link}", facts.join(" · ")))
}
