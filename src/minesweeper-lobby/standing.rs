//! What a win amounts to, beside the player's other games.

use oraksil_minesweeper::Level;
use oraksil_records::{
    Id,
    minesweeper::{Ending, Origin},
};
use oraksil_text::{
    common,
    minesweeper::{self as words, play as text},
};
use oraksil_web::{
    lang,
    shell::{clock, route},
};

use crate::results;

pub fn of_win(game: Id) -> Option<String> {
    let (lang, outcome) = (lang(), results::outcome(game)?);
    Some(match (outcome.origin, outcome.ranked_deal()) {
        (Origin::Daily { day }, _) => text::streak(lang, results::streak(outcome.setup.level()?, day)),
        (_, Some(deal)) => match results::best(outcome.setup, deal)? {
            (best, _) if best == game => words::new_best_time(lang).into(),
            (_, millis) => text::best(lang, &words::time(lang, millis)),
        },
        (_, None) => common::practice(lang).into(),
    })
}

/// It tells of the first win, however often the puzzle has been played since.
pub fn daily_result(level: Level, day: i32) -> Option<String> {
    let (lang, tries) = (lang(), results::tries(level, day));
    let win = tries.iter().position(|outcome| outcome.ending == Ending::Won)?;
    let title = text::daily_title(lang, &clock::day_text(day), words::level_name(lang, level));
    let mut facts = vec![words::time(lang, tries[win].millis), text::tries(lang, win + 1)];
    facts.extend(tries[..=win].iter().any(|outcome| outcome.helped).then(|| text::with_help(lang).into()));
    facts.push(text::streak(lang, results::streak(level, day)));
    let link = route::link(&format!("#/minesweeper?daily={}", level.name()));
    Some(format!("{title}\n{}\n{link}", facts.join(" · ")))
}
