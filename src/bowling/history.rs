//! Recorded bowling games, as both the bowling screen and the records screen show them: a table for each evening.

use leptos::prelude::*;
use oraksil_bowling::{
    Bowled, By, Card, Evening, EveningId, Event, Grid, Line, Outcome, Ranking, Roster, Row, Scoring,
};
use oraksil_records::bowling::{Club, OpenEvening};
use oraksil_text::{
    Say,
    bowling::{self as words, club as club_text, page as text, setup},
};

use super::address;
use crate::{
    lang, records,
    shell::clock,
    widgets::{DeleteButton, ShowMore},
};

const FIRST_EVENINGS: usize = 8;
const FIRST_ROWS: usize = 12;
/// Further games go on in another row, so that a table fits a phone.
const GAMES_IN_A_ROW: u16 = 5;

fn joined(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

fn unusual_scoring(scoring: Scoring) -> String {
    if scoring == Scoring::Traditional { String::new() } else { scoring.say(lang()) }
}

pub fn season_title(id: &EveningId) -> String {
    joined([id.event.say(lang()), unusual_scoring(id.scoring)])
}

/// When and for what an evening was bowled, leaving out what is usual.
pub fn evening_title(id: &EveningId) -> String {
    let event = if id.event == Event::Practice { String::new() } else { id.event.say(lang()) };
    joined([id.day.map_or(text::no_date(lang()).into(), clock::day_text), event, unusual_scoring(id.scoring)])
}

/// A card's evening, its number and its place.
pub fn heading(card: &Card) -> String {
    let (occasion, evening) = (card.occasion(), evening_title(&EveningId::of(card)));
    joined([evening, text::game_number(lang(), occasion.game), occasion.place.to_string(), occasion.lane.to_string()])
}

/// The fullest name of whoever bowled a line, where nothing else shows that it is a Baker team.
pub fn title(line: &Line, roster: &Roster) -> String {
    match line.by {
        By::Bowler(player) => roster.title(player),
        By::Baker { .. } if line.team.is_empty() => setup::baker_team(lang()).into(),
        By::Baker { .. } => format!("{} ({})", line.team, setup::baker_team(lang())),
    }
}

pub fn view(club: RwSignal<Club>) -> AnyView {
    let evenings = Memo::new(move |_| {
        let mut evenings = club.read().evenings(|_, _| true);
        evenings.retain(|evening| evening.games() > 0);
        evenings
    });
    let shown = RwSignal::new(FIRST_EVENINGS);
    let total = Signal::derive(move || evenings.read().len());
    let tables = move || {
        let evenings = evenings.read();
        evenings
            .iter()
            .rev()
            .take(shown.get())
            .map(|evening| untrack(|| section(evening.clone(), club)))
            .collect::<Vec<_>>()
    };
    view! {
        <div class="stack narrow">
            <p class="empty" hidden=move || total.get() != 0>{words::no_games(lang())}</p>
            <div class="stack" data-testid="bowling-history">{tables}</div>
            <ShowMore shown total />
        </div>
    }
    .into_any()
}

fn section(evening: Evening, club: RwSignal<Club>) -> AnyView {
    let (id, title) = (evening.id.clone(), evening_title(&evening.id));
    let address = address::of_evening(&id);
    let delete = move || {
        OpenEvening::open(&records(), &id).change(&records(), &Grid::clear);
        club.set(Club::read(&records()));
    };
    let teams = evening.team_standings(Ranking::Handicap);
    let teams = joined(teams.iter().map(|team| format!("{} {}", team.who, team.total)));
    let columns = evening.games().min(GAMES_IN_A_ROW);
    let headings =
        (1..=columns).map(|number| view! { <th scope="col">{club_text::game(lang(), number)}</th> }).collect_view();
    // Each line of the table is a bowler, and how many of their games come before it.
    let mut lines = Vec::new();
    for (place, row) in evening.rows.iter().enumerate() {
        lines.extend(row.games.iter().map(|game| (place, (game.number - 1) / columns * columns)));
    }
    lines.dedup();
    let (shown, total) = (RwSignal::new(FIRST_ROWS), lines.len());
    let rows = move || {
        let lines = lines.iter().take(shown.get());
        lines
            .map(|&(place, before)| row(&evening.rows[place], before, columns, &club.read_untracked()))
            .collect::<Vec<_>>()
    };
    view! {
        <section class="past-evening">
            <div class="row">
                <h3 class="grow"><a href=address>{title}</a></h3>
                <DeleteButton question=club_text::delete_evening(lang()) on_delete=delete />
            </div>
            {(!teams.is_empty()).then(|| view! { <p class="small">{teams}</p> })}
            <table class="table figures">
                <thead><tr><td></td>{headings}<th scope="col">{club_text::total(lang())}</th></tr></thead>
                <tbody>{rows}</tbody>
            </table>
            <ShowMore shown total />
        </section>
    }
    .into_any()
}

fn row(row: &Row, before: u16, columns: u16, club: &Club) -> AnyView {
    let link = |game: &Bowled| {
        let note = match (game.outcome, game.handicap.get()) {
            (Outcome::Unfinished, _) => Some(words::unfinished(lang()).into()),
            (Outcome::Blind, _) => Some(text::blind(lang()).into()),
            (_, handicap) => (handicap > 0).then(|| format!("+{handicap}")),
        };
        let address = format!("#/bowling/game/{}", club.ids[game.card]);
        view! { <a href=address>{game.pins}{note.map(|note| view! { " "<small>{note}</small> })}</a> }
    };
    let cells = (1..=columns).map(|column| view! { <td>{row.game(before.saturating_add(column)).map(link)}</td> });
    let is_last = row.games.last().is_some_and(|game| game.number - before <= columns);
    let pins = Some(row.pins()).filter(|pins| is_last && pins.count > 0).map(|pins| pins.sum);
    view! { <tr><th scope="row">{row.title(&club.roster)}</th>{cells.collect_view()}<td>{pins}</td></tr> }.into_any()
}
