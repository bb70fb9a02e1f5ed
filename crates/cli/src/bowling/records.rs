//! `oraksil bowling records`.

use jiff::ToSpan;
use oraksil_bowling::{Card, Filter, Scoring, Subject};
use oraksil_records::bowling as stored;
use oraksil_text::bowling::{self as text, statistics};
use serde_json::json;

use super::EPOCH;
use crate::{
    console::{Console, Outcome},
    home,
    language::lang,
};

pub fn run(scoring: Scoring, console: &mut Console) -> Outcome {
    let records = home::records();
    let mut cards = stored::cards(&records);
    cards.retain(|card| card.scoring() == scoring);
    cards.sort_by_key(|card| card.occasion().order());
    cards.iter().try_for_each(|card| list(card, console))?;
    if console.json {
        return Ok(());
    }
    if cards.is_empty() {
        return console.say(text::no_games(lang()));
    }
    for bowler in stored::roster(&records).bowlers() {
        let (pins, high_game) = Filter { scoring, ..Filter::of(Subject::Bowler(bowler.id)) }.summary(&cards);
        if let Some(high_game) = high_game {
            console.say(format_args!("{}: {}", bowler.title(), statistics::summary(lang(), pins, high_game)))?;
        }
    }
    Ok(())
}

fn list(card: &Card, console: &mut Console) -> Outcome {
    let day = card.occasion().day().map(|day| EPOCH.saturating_add(day.days()).to_string());
    card.lines().iter().try_for_each(|line| {
        let (name, score, complete) = (line.name().to_string(), line.score.scratch(), line.score.is_complete());
        let marks = line.score.game().map(|game| game.marks());
        if console.json {
            return console
                .say_json(&json!({"bowler": name, "date": day, "score": score, "complete": complete, "marks": marks}));
        }
        let state = if complete { String::new() } else { format!("  ({})", text::unfinished(lang())) };
        let (day, marks) = (day.as_deref().unwrap_or_default(), marks.unwrap_or_default());
        console.say(format!("{day:10}  {name}  {score:3}  {marks}{state}").trim_end())
    })
}
