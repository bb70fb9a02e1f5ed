//! `oraksil bowling read`, `import` and `export`.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use oraksil_bowling::{
    Score, Scoring, When,
    sheet::{Changed, Choices, Import, MAX_BYTES, Mapping, Report, SheetError},
};
use oraksil_bowling_sheets::{Reading, SheetGame, guess, plan, read};
use oraksil_records::bowling as stored;
use oraksil_text::bowling::{
    page,
    sheets::{self as text, terminal},
};
use serde::Serialize;
use serde_json::json;
use unicode_width::UnicodeWidthStr;

use super::sheet_options::{SheetOptions, with_remedy};
use crate::{
    console::{self, Console, Outcome, Stop},
    home,
    language::lang,
};

#[derive(clap::Args)]
pub struct ImportArguments {
    #[command(flatten)]
    options: SheetOptions,
    #[arg(long, value_parser = answers_about_changes(), help = terminal::changed_help(lang()))]
    changed: Option<Changed>,
}

#[derive(clap::Args)]
pub struct Target {
    #[arg(help = terminal::target_help(lang()))]
    file: PathBuf,
}

fn answers_about_changes() -> impl TypedValueParser<Value = Changed> {
    let named = |name: String| Changed::ALL.into_iter().find(|changed| changed.name() == name).ok_or(name);
    PossibleValuesParser::new(Changed::ALL.map(Changed::name)).try_map(named)
}

#[derive(Serialize)]
struct Printed<'a> {
    bowler: Option<String>,
    date: Option<String>,
    score: u16,
    totals: &'a [Option<u16>],
}

pub fn show(options: &SheetOptions, scoring: Scoring, console: &mut Console) -> Outcome {
    let (_, mapping, Reading { games, report, .. }) = open(options, scoring)?;
    if games.is_empty() && report.faults.is_empty() {
        return Err(Stop::Refused(terminal::no_games(lang()).into()));
    }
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
    finish(&mapping, &report)
}

pub fn import(arguments: &ImportArguments, scoring: Scoring, console: &mut Console) -> Outcome {
    let (choices, mapping, reading) = open(&arguments.options, scoring)?;
    let choices = Choices { changed: arguments.changed, ..choices };
    let name = arguments.options.file.file_name().unwrap_or_default().to_string_lossy();
    let import = home::with_all_records(|records| {
        let snapshot = stored::Snapshot::of(records);
        let import = plan(&reading, &snapshot.stored, &choices).map_err(with_remedy)?;
        if import.has_changed_games() && choices.changed.is_none() {
            return Err(ask_about_changes(&import));
        }
        snapshot.import(records, &name, &import)?;
        Ok(import)
    })?;
    if console.json {
        let mut counts = json!({ "added": import.new_games, "known": import.known_games });
        if import.corrected_games > 0 {
            counts["corrected"] = import.corrected_games.into();
        }
        console.say_json(&counts)?;
    } else {
        console.say(text::done(lang(), &import))?;
        (import.known_games > 0).then(|| console.say(text::already_stored(lang(), import.known_games))).transpose()?;
    }
    if import.handicapped_games > 0 {
        console::warn(&text::handicapped_games(lang(), import.handicapped_games));
    }
    finish(&mapping, &import.report)
}

fn ask_about_changes(import: &Import) -> Stop {
    let date = |day| When::new(day, None).map(oraksil_bowling_sheets::iso).unwrap_or_default();
    text::changes(lang(), import, date).for_each(|line| console::warn(&line));
    let question = if import.resembles_stored { text::resembles(lang()) } else { text::differs(lang()) };
    let option = terminal::give_option(lang(), "--changed correct|keep|add");
    Stop::Refused(format!("{question} {} {option}", terminal::nothing_stored(lang())))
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

fn open(options: &SheetOptions, scoring: Scoring) -> Outcome<(Choices, Mapping, Reading)> {
    let (choices, mapping, reading) =
        read_by(&console::read_file(&options.file, MAX_BYTES)?, options, scoring).map_err(with_remedy)?;
    if reading.games.is_empty() && reading.members.is_empty() && reading.report.faults.is_empty() {
        return Err(Stop::Refused(terminal::no_games(lang()).into()));
    }
    Ok((choices, mapping, reading))
}

fn read_by(file: &[u8], options: &SheetOptions, scoring: Scoring) -> Result<(Choices, Mapping, Reading), SheetError> {
    let source = oraksil_workbooks::open(file, options.encoding.as_deref())?;
    let (workbook, mut choices) = (oraksil_bowling_sheets::open(&source)?, options.choices(&source, scoring)?);
    let mut mapping = guess(&workbook, &choices)?;
    // One answer can raise another question.
    while let Some(holds_games) = options.doubtful.filter(|_| mapping.questions.iter().any(|it| it.table().is_some())) {
        mapping.questions.iter().for_each(|question| choices.answer(question, holds_games));
        mapping = guess(&workbook, &choices)?;
    }
    read(&workbook, &mapping).map(|reading| (choices, mapping, reading))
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
fn finish(mapping: &Mapping, report: &Report) -> Outcome {
    text::mapping::passed_over(lang(), mapping).iter().for_each(|line| console::warn(line));
    if report.repeated_games > 0 {
        console::warn(&text::repeated_games(lang(), report.repeated_games));
    }
    report.notes.iter().for_each(|(row, note)| console::warn(&text::about_row(lang(), mapping, *row, note)));
    report.faults.iter().for_each(|(row, fault)| console::warn(&text::about_row(lang(), mapping, *row, fault)));
    match report.faults.len() {
        0 => Ok(()),
        count => Err(Stop::Refused(text::faults(lang(), count))),
    }
}
