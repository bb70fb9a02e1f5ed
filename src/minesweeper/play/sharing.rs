//! Sharing a finished game.

use leptos::prelude::*;
use oraksil_minesweeper::Level;
use oraksil_records::minesweeper::{Ending, Origin};
use oraksil_text::minesweeper::{self as words, play as text};
use oraksil_web::{
    lang,
    shell::{clock, share},
};

use crate::{current::CurrentGame, link, new_game, results};

/// Shares the result of a daily puzzle that has been solved, or else a link to the board.
pub fn share(current: CurrentGame) {
    let attempt = current.attempt.read_untracked();
    let Some((layout, start)) = new_game::finished_board(&attempt) else { return };
    share::text(match (attempt.origin, attempt.game.setup().level()) {
        (Origin::Daily { day }, Some(level)) => daily_result(level, day).unwrap_or_else(|| link::to_daily(level, day)),
        _ => link::to_board(&layout, start),
    });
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
