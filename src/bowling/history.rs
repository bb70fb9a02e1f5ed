//! Recorded bowling games, as both the bowling screen and the records screen show them.

use std::cmp::Reverse;

use leptos::prelude::*;
use oraksil_bowling::{By, Card, Event, Line, Roster, Score, Scoring};
use oraksil_records::{Entry, bowling as stored};
use oraksil_text::{
    Say,
    bowling::{self as words, page as text, setup},
};

use crate::{
    lang, records,
    shell::clock,
    widgets::{DeleteButton, ShowMore},
};

const FIRST_ROWS: usize = 20;

/// When, where and for what a card was bowled, leaving out what is usual.
pub fn heading(card: &Card) -> String {
    let occasion = card.occasion();
    let parts = [
        Some(occasion.day().map_or(text::no_date(lang()).into(), clock::day_text)),
        (occasion.event != Event::Practice).then(|| occasion.event.say(lang())),
        Some(text::game_number(lang(), occasion.game)),
        (card.scoring() != Scoring::Traditional).then(|| card.scoring().say(lang())),
        Some(occasion.place.to_string()),
        Some(occasion.lane.to_string()),
    ];
    parts.into_iter().flatten().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

/// The fullest name of whoever bowled a line.
pub fn title(line: &Line, roster: &Roster) -> String {
    match line.by {
        By::Bowler(player) => roster.get(player.id).map_or_else(|| player.name.to_string(), |bowler| bowler.title()),
        By::Baker { .. } if line.team.is_empty() => setup::baker_team(lang()).into(),
        By::Baker { .. } => format!("{} ({})", line.team, setup::baker_team(lang())),
    }
}

/// The recorded cards, the newest first.
pub fn recorded() -> RwSignal<Vec<Entry<Card>>> {
    let mut entries = stored::card_entries(&records());
    entries.reverse();
    entries.sort_by_cached_key(|entry| Reverse(entry.value.occasion().order()));
    RwSignal::new(entries)
}

#[component]
pub fn History(entries: RwSignal<Vec<Entry<Card>>>) -> impl IntoView {
    let shown = RwSignal::new(FIRST_ROWS);
    let total = Signal::derive(move || entries.read().len());
    let rows = move || {
        let roster = stored::roster(&records());
        entries.read().iter().take(shown.get()).map(|entry| row(entry, &roster, entries)).collect::<Vec<_>>()
    };
    view! {
        <div class="stack narrow">
            <p class="empty" hidden=move || total.get() != 0>{words::no_games(lang())}</p>
            <ul class="list" data-testid="bowling-history">{rows}</ul>
            <ShowMore shown total />
        </div>
    }
}

fn score(line: &Line) -> String {
    let points = match line.handicap.get() {
        0 => line.total().to_string(),
        handicap => text::with_handicap(lang(), line.score.scratch(), handicap),
    };
    if matches!(line.score, Score::Blind(_)) { format!("{points} ({})", text::blind(lang())) } else { points }
}

fn row(entry: &Entry<Card>, roster: &Roster, entries: RwSignal<Vec<Entry<Card>>>) -> AnyView {
    let (id, card) = (entry.id, &entry.value);
    let scores = card.lines().iter().map(|line| format!("{} {}", title(line, roster), score(line)));
    let has_teams = card.sides().len() < card.lines().len();
    let state = match card.is_complete() {
        false => format!(" · {}", words::unfinished(lang())),
        true if has_teams => format!(" · {}", words::result(lang(), card)),
        true => String::new(),
    };
    let delete = move || {
        stored::delete_card(&records(), id);
        entries.write().retain(|entry| entry.id != id);
    };
    view! {
        <li>
            <a class="bowling-game" href=format!("#/bowling/game/{id}")>
                <strong>{scores.collect::<Vec<_>>().join(" · ")}</strong>
                <small class="muted">{heading(card) + &state}</small>
            </a>
            <DeleteButton question=text::delete_card(lang()) on_delete=delete />
        </li>
    }
    .into_any()
}
