//! The line under the board, which says what is being played and how it ended, and sharing a finished game.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local};
use oraksil_minesweeper::Status;
use oraksil_records::minesweeper::{Origin, Sitting};
use oraksil_text::{
    Lang, common,
    minesweeper::{self as words, play as text},
};
use oraksil_web::{
    lang,
    minesweeper::lobby::{self, Answer, Request},
    shell::files,
};

use crate::{link, start, table::Table};

/// Long enough for the winning move to be painted before past results are read.
const AFTER_PAINT: Duration = Duration::from_millis(30);

pub fn status_line(table: Table) -> AnyView {
    let lang = lang();
    let line = Memo::new(move |_| {
        let sitting = table.sitting.read();
        match table.status.get() {
            _ if table.dealing.get() => text::dealing(lang).into(),
            _ if table.paused.get() => text::paused(lang).into(),
            Status::Won => format!("{} {}", words::you_won(lang), words::time(lang, sitting.game.time_ms())),
            Status::Lost => words::you_lost(lang).into(),
            Status::Ready if sitting.start().is_some() => {
                format!("{} · {}", kind(&sitting, lang), text::start_here(lang))
            }
            Status::Ready | Status::Playing => kind(&sitting, lang),
        }
    });
    let standing = RwSignal::new(String::new());
    let recorded = move || table.sitting.try_with_untracked(|sitting| sitting.recorded()).flatten();
    let show_standing = move |game| {
        spawn_local(async move {
            if let Some(words) = words_for(Request::Standing(game)).await.filter(|_| recorded() == Some(game)) {
                standing.set(format!(" · {words}"));
            }
        });
    };
    Effect::new(move || {
        standing.set(String::new());
        if let (Status::Won, Some(game)) = (table.status.get(), recorded()) {
            set_timeout(move || show_standing(game), AFTER_PAINT);
        }
    });
    let class = move || match table.status.get() {
        Status::Won => "status won",
        Status::Lost => "status lost",
        Status::Ready | Status::Playing => "status",
    };
    view! { <p class=class role="status" data-testid="status">{move || line.get() + &standing.read()}</p> }.into_any()
}

fn kind(sitting: &Sitting, lang: Lang) -> String {
    let setup = sitting.game.setup();
    let origin = match sitting.origin {
        Origin::Dealt(deal) => words::deal_name(lang, deal),
        Origin::Daily { .. } => words::daily(lang),
        Origin::Known => common::practice(lang),
    };
    let parts = [
        setup.level().is_none().then(|| words::setup_name(lang, setup)),
        Some(origin.into()),
        (sitting.helped && sitting.origin != Origin::Known).then(|| text::with_help(lang).into()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// Copies the result of a daily puzzle that has been solved, or else a link to the board.
pub fn share(table: Table) {
    let sitting = table.sitting.read_untracked();
    let Some((layout, start)) = start::finished_board(&sitting) else { return };
    let link = link::to_board(&layout, start);
    let (Origin::Daily { day }, Some(level)) = (sitting.origin, sitting.game.setup().level()) else {
        return files::copy(link);
    };
    spawn_local(async move { files::copy(words_for(Request::DailyResult(level, day)).await.unwrap_or(link)) });
}

async fn words_for(request: Request) -> Option<String> {
    if let Ok(Answer::Words(words)) = lobby::ask(&request).await { Some(words) } else { None }
}
