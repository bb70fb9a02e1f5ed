//! `oraksil bowling`.

mod board;
mod calendar;
mod play;
mod read;
mod records;
mod score;
mod sheet_options;
mod standings;

use clap::{Subcommand, ValueEnum};
use oraksil_bowling::Scoring;
use oraksil_text::bowling::{sheets, terminal as text};

use crate::{
    console::{Console, Outcome},
    language::lang,
};

pub use score::shield_misses;

#[derive(Default, clap::Args)]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[arg(long, global = true, value_enum, default_value_t, help = text::scoring_help(lang()))]
    scoring: ScoringName,
    #[arg(long, help = oraksil_text::storage::resume_help(lang()))]
    resume: bool,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = text::score_help(lang()))]
    Score(score::Arguments),
    #[command(about = text::records_help(lang()))]
    Records,
    #[command(about = text::standings_help(lang()))]
    Standings(standings::Arguments),
    #[command(about = sheets::terminal::read_help(lang()))]
    Read(sheet_options::SheetOptions),
    #[command(about = sheets::terminal::import_help(lang()))]
    Import(read::ImportArguments),
    #[command(about = oraksil_text::storage::undo_import_help(lang()))]
    UndoImport,
    #[command(about = sheets::terminal::export_help(lang()))]
    Export(read::Target),
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum ScoringName {
    #[default]
    Traditional,
    CurrentFrame,
    NoTap,
}

pub fn run(arguments: Arguments, console: &mut Console) -> Outcome {
    let scoring = match arguments.scoring {
        ScoringName::Traditional => Scoring::Traditional,
        ScoringName::CurrentFrame => Scoring::CurrentFrame,
        ScoringName::NoTap => Scoring::NoTap,
    };
    match arguments.command {
        None => play::run(scoring, arguments.resume, console),
        Some(Command::Score(arguments)) => score::run(arguments, scoring, console),
        Some(Command::Records) => records::run(scoring, console),
        Some(Command::Standings(arguments)) => standings::run(arguments, scoring, console),
        Some(Command::Read(options)) => read::show(&options, scoring, console),
        Some(Command::Import(arguments)) => read::import(&arguments, scoring, console),
        Some(Command::UndoImport) => records::undo_import(console),
        Some(Command::Export(target)) => read::export(target, console),
    }
}
