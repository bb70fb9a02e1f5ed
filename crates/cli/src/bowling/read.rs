//! `oraksil bowling read`, `import` and `export`.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use oraksil_bowling::{
    Label, Score, Scoring,
    sheet::{Choices, DateOrder, MAX_BYTES, Report, SheetError},
};
use oraksil_bowling_sheets::{Sheet, SheetGame};
use oraksil_records::bowling as stored;
use oraksil_text::{
    Say,
    bowling::{page, sheets as text},
};
use serde::Serialize;
use serde_json::json;
use unicode_width::UnicodeWidthStr;

use crate::{
    console::{self, Console, Outcome, Stop},
    home,
    language::lang,
};

#[derive(clap::Args)]
pub struct Source {
    #[arg(help = text::file_help(lang()))]
    file: PathBuf,
    #[arg(long, help = text::encoding_help(lang()))]
    encoding: Option<String>,
    #[arg(long, value_parser = date_orders(), help = text::date_order_help(lang()))]
    date_order: Option<DateOrder>,
    #[arg(long, help = text::bowler_help(lang()))]
    bowler: Option<Label>,
}

#[derive(clap::Args)]
pub struct Target {
    #[arg(help = text::file_help(lang()))]
    file: PathBuf,
}

fn date_orders() -> impl TypedValueParser<Value = DateOrder> {
    let named = |name: String| DateOrder::ALL.into_iter().find(|order| order.name() == name).ok_or(name);
    PossibleValuesParser::new(DateOrder::ALL.map(DateOrder::name)).try_map(named)
}

#[derive(Serialize)]
struct Printed<'a> {
    bowler: Option<String>,
    date: Option<String>,
    score: u16,
    totals: &'a [Option<u16>],
}

pub fn show(source: Source, scoring: Scoring, console: &mut Console) -> Outcome {
    let Sheet { games, report } = open(source, scoring)?;
    if console.json {
        for game in &games {
            let totals =
                game.score.game().map(|game| game.totals()[..game.frames_begun()].to_vec()).unwrap_or_default();
            console.say_json(&Printed {
                bowler: game.bowler(),
                date: game.date(),
                score: game.score.scratch(),
                totals: &totals,
            })?;
        }
    } else {
        let widest = games.iter().filter_map(|game| Some(game.bowler()?.width())).max().unwrap_or_default();
        games.iter().try_for_each(|game| console.say(line(game, widest).trim_end()))?;
    }
    finish(&report)
}

pub fn import(source: Source, scoring: Scoring, console: &mut Console) -> Outcome {
    let name = source.file.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let sheet = open(source, scoring)?;
    let import = home::with_all_records(|records| {
        let import = sheet.import(&stored::roster(records), &stored::cards(records)).map_err(with_remedy)?;
        if !import.cards.is_empty() {
            stored::import(records, &name, &import.roster, &import.cards)?;
        }
        Ok(import)
    })?;
    let (added, known) = (import.new_games(), import.known_games);
    if console.json {
        console.say_json(&json!({ "added": added, "known": known }))?;
    } else {
        console.say(text::imported(lang(), added))?;
        (known > 0).then(|| console.say(text::already_stored(lang(), known))).transpose()?;
    }
    finish(&import.report)
}

pub fn export(Target { file }: Target, console: &mut Console) -> Outcome {
    let records = home::records();
    let cards = stored::cards(&records);
    if cards.is_empty() {
        return Err(Stop::Refused(text::nothing_to_export(lang()).into()));
    }
    console::write_new_file(&file, oraksil_bowling_sheets::export(&stored::roster(&records), &cards).as_bytes())?;
    let games = cards.iter().map(|card| card.lines().len()).sum();
    if console.json { console.say_json(&json!({ "games": games })) } else { console.say(text::exported(lang(), games)) }
}

fn open(Source { file, encoding, date_order, bowler }: Source, scoring: Scoring) -> Outcome<Sheet> {
    let choices = Choices { encoding, date_order, bowler: bowler.unwrap_or_default(), scoring };
    let sheet = oraksil_bowling_sheets::read(&console::read_file(&file, MAX_BYTES)?, &choices).map_err(with_remedy)?;
    if sheet.games.is_empty() && sheet.report.faults.is_empty() {
        return Err(Stop::Refused(text::no_games(lang()).into()));
    }
    Ok(sheet)
}

/// Adds the option that answers what the file leaves open.
fn with_remedy(error: SheetError) -> Stop {
    let option = match &error {
        SheetError::NotUnicode => "--encoding cp949|windows-1252|…".into(),
        SheetError::NoBowlerColumn => "--bowler NAME".into(),
        SheetError::AmbiguousDate { readings, .. } => {
            format!("--date-order {}", readings.iter().map(|(order, _)| order.name()).collect::<Vec<_>>().join("|"))
        }
        _ => return error.into(),
    };
    Stop::Refused(format!("{} {}", error.say(lang()), text::give_option(lang(), &option)))
}

fn line(game: &SheetGame, name_width: usize) -> String {
    let detail = match &game.score {
        Score::Balls(game) => game.marks(),
        Score::Total(_) => String::new(),
        Score::Blind(_) => page::blind(lang()).into(),
    };
    let name = console::padded(&game.bowler().unwrap_or_default(), name_width);
    format!("{:10}  {name}  {:3}  {detail}", game.date().unwrap_or_default(), game.score.scratch())
}

/// Reports on the rows, and fails if any was left out.
fn finish(report: &Report) -> Outcome {
    text::passed_over(lang(), report).iter().for_each(|line| console::warn(line));
    report.notes.iter().for_each(|(row, note)| console::warn(&text::about_row(lang(), *row, note)));
    report.faults.iter().for_each(|(row, fault)| console::warn(&text::about_row(lang(), *row, fault)));
    match report.faults.len() {
        0 => Ok(()),
        count => Err(Stop::Refused(text::faults(lang(), count))),
    }
}
