//! The line under the board, which says what is being played and how it ended, and sharing a finished game.

use std::time::Duration;

use leptos::prelude::*;
use oraksil_minesweeper::Status;
use oraksil_records::minesweeper::{Ending, Origin, Sitting};
use oraksil_text::{Lang, common, minesweeper as words, minesweeper_page as text};
use oraksil_web::{
    browser::{clock, files},
    lang,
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
    let show_standing = move || {
        if let Some(words) = table.sitting.try_with_untracked(|sitting| standing_of(table, sitting, lang)).flatten() {
            standing.set(format!(" · {words}"));
        }
    };
    Effect::new(move || {
        standing.set(String::new());
        if table.status.get() == Status::Won {
            set_timeout(show_standing, AFTER_PAINT);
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

/// What a win amounts to.
fn standing_of(table: Table, sitting: &Sitting, lang: Lang) -> Option<String> {
    let setup = sitting.game.setup();
    Some(match sitting.origin {
        _ if sitting.game.status() != Status::Won => return None,
        Origin::Daily { day } => text::streak(lang, table.results.streak(setup.level()?, day)),
        Origin::Dealt(deal) if !sitting.helped => match table.results.best(setup, deal)? {
            (id, _) if Some(id) == sitting.recorded() => words::new_best_time(lang).into(),
            (_, millis) => text::best(lang, &words::time(lang, millis)),
        },
        _ => common::practice(lang).into(),
    })
}

/// Copies the result of a daily puzzle that has been solved, or else a link to the board.
pub fn share(table: Table) {
    let sitting = table.sitting.read_untracked();
    let board = || start::finished_board(&sitting).map(|(layout, start)| link::to_board(&layout, start));
    daily_result(table, &sitting, lang()).or_else(board).into_iter().for_each(files::copy);
}

/// It tells of the first win, however often the puzzle has been played since.
fn daily_result(table: Table, sitting: &Sitting, lang: Lang) -> Option<String> {
    let (Origin::Daily { day }, Some(level)) = (sitting.origin, sitting.game.setup().level()) else { return None };
    let tries = table.results.tries(level, day);
    let win = tries.iter().position(|outcome| outcome.ending == Ending::Won)?;
    let title = text::daily_title(lang, &clock::day_text(day), words::level_name(lang, level));
    let mut facts = vec![words::time(lang, tries[win].millis), text::tries(lang, win + 1)];
    facts.extend(tries[..=win].iter().any(|outcome| outcome.helped).then(|| text::with_help(lang).into()));
    facts.push(text::streak(lang, table.results.streak(level, day)));
    Some(format!("{title}\n{}\n{}", facts.join(" · "), link::to_daily(level)))
}
