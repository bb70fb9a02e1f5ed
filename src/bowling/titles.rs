//! What cards, evenings and lines are called.

use oraksil_bowling::{By, Card, EveningId, Event, Line, Roster, Scoring};
use oraksil_text::{
    Say,
    bowling::{page as text, setup},
};

use crate::{lang, shell::clock};

pub fn joined(parts: impl IntoIterator<Item = String>) -> String {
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
