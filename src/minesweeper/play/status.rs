//! The line under the board, which says what is being played.

use leptos::prelude::*;
use oraksil_minesweeper::files::Diagram;
use oraksil_records::minesweeper::{Attempt, Origin};
use oraksil_text::{
    Lang, common,
    minesweeper::{self as words, coach::percent, play as text},
    qna,
};
use oraksil_web::{
    lang,
    minesweeper::board::Phase,
    qna::ask_about::{Exhibit, ask_about},
    shell::clock,
};

use crate::{coach::Coach, current::CurrentGame, new_game};

pub fn view(current: CurrentGame, coach: Coach) -> AnyView {
    let lang = lang();
    let line = Memo::new(move |_| {
        let attempt = current.attempt.read();
        match (current.phase.get(), coach.remote_risk()) {
            (Phase::Dealing, _) => text::dealing(lang).into(),
            (Phase::Paused, _) => text::paused(lang).into(),
            (Phase::Ready, _) if attempt.start().is_some() => {
                format!("{} · {}", kind(&attempt, lang), text::start_here(lang))
            }
            (_, Some(risk)) => text::other_cells(lang, &percent(risk)),
            (_, None) => kind(&attempt, lang),
        }
    });
    let has_position = move || matches!(current.phase.get(), Phase::Playing | Phase::Lost) && !current.can_take_back();
    let ask = move |_| {
        let diagram = Diagram::of(&current.attempt.read_untracked().game);
        ask_about(Exhibit::Minesweeper(diagram));
    };
    view! {
        <div class="status-row">
            <p class="status" role="status" data-testid="status">{move || line.get()}</p>
            <button type="button" class="text-button" hidden=move || !current.can_take_back() on:click=move |_| current.take_back()>
                {text::take_back(lang)}
            </button>
            <button type="button" class="text-button" data-testid="ask-about" hidden=move || !has_position() on:click=ask>
                {qna::ask_about(lang)}
            </button>
        </div>
    }
    .into_any()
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
