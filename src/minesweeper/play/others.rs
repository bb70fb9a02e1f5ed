//! The other games that are under way, in other tabs or from a backup.

use leptos::prelude::*;
use oraksil_records::{
    Saved,
    minesweeper::{Attempt, GAMES},
};
use oraksil_text::minesweeper::{self as words, play as text};
use oraksil_web::{
    lang, records,
    widgets::{Resumable, UnderWay},
};

use crate::current::CurrentGame;

pub fn view(current: CurrentGame) -> impl IntoView {
    let others = Memo::new(move |_| {
        current.changes.track();
        current.round.track();
        let own = current.attempt.read_untracked().id();
        records().saved(&GAMES).iter().filter(|other| other.id() != own && other.is_under_way()).map(line).collect()
    });
    let resume =
        Callback::new(move |id| records().find_saved(&GAMES, id).into_iter().for_each(|it| current.switch_to(it)));
    view! { <UnderWay others resume /> }
}

fn line(attempt: &Saved<Attempt>) -> Resumable {
    let (lang, game) = (lang(), &attempt.game);
    let (board, time) = (words::setup_name(lang, game.setup()), words::time(lang, game.time_ms()));
    Resumable::new(attempt, format!("{board} · {time} · {}", text::cells_to_go(lang, game.safe_cells_left())))
}
