//! `oraksil bowling records` and `undo-import`.

use oraksil_bowling::{Card, Filter, Scoring, Subject};
use oraksil_records::{IMPORTS, Saved, Stage, bowling as stored};
use oraksil_text::bowling::{self as text, statistics};
use oraksil_text::storage;
use serde_json::json;

use super::calendar;
use crate::{
    console::{Console, Outcome, Stop},
    home,
    language::lang,
};

pub fn run(scoring: Scoring, console: &mut Console) -> Outcome {
    let records = home::records();
    let mut cards = stored::cards(&records);
    let under_way = records.saved(&stored::GAMES).into_iter().filter(|play| play.saved_rank().stage == Stage::UnderWay);
    cards.extend(under_way.filter(Saved::is_under_way).map(|play| play.card().clone()));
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

pub fn undo_import(console: &mut Console) -> Outcome {
    let name = home::with_all_records(|records| {
        let latest = records.read(&IMPORTS).pop().ok_or_else(|| Stop::Refused(storage::no_import(lang()).into()))?;
        stored::undo_import(records, &latest);
        if records.has_unsaved() { Err(Stop::Refused(storage::blocked(lang()).into())) } else { Ok(latest.value.name) }
    })?;
    if console.json {
        console.say_json(&json!({ "undone": name }))
    } else {
        console.say(storage::import_undone(lang()))
    }
}

fn list(card: &Card, console: &mut Console) -> Outcome {
    let day = card.occasion().day().map(|day| calendar::date(day).to_string());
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
