//! The `oraksil` terminal program.

mod backup;
mod baseball;
mod bowling;
mod console;
mod folder;
mod home;
mod language;
mod menu;
mod minesweeper;
mod usage;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use oraksil_text::terminal as text;

use console::{Console, Stop};
use language::lang;

#[derive(Parser)]
#[command(version, about = text::about(lang()), after_help = text::after_help(lang()))]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    // Declared for `--help` and for checking. `language` reads it earlier, since the help itself is translated.
    #[arg(long, global = true, value_parser = ["ko", "en"], ignore_case = true, help = text::lang_help(lang()))]
    lang: Option<String>,
    #[arg(long, global = true, help = text::json_help(lang()))]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = text::minesweeper_help(lang()))]
    Minesweeper(minesweeper::Arguments),
    #[command(about = text::baseball_help(lang()))]
    Baseball(baseball::Arguments),
    #[command(about = text::bowling_help(lang()))]
    Bowling(bowling::Arguments),
    #[command(about = text::backup_help(lang()))]
    Backup(backup::Arguments),
    #[command(about = text::restore_help(lang()))]
    Restore(backup::Arguments),
}

fn main() -> ExitCode {
    let arguments = Arguments::try_parse_from(bowling::shield_misses(std::env::args_os()));
    let arguments = arguments.unwrap_or_else(|error| usage::exit(error));
    let console = &mut Console::new(arguments.json);
    let outcome = match arguments.command {
        None => menu::run(console),
        Some(Command::Minesweeper(arguments)) => minesweeper::run(arguments, console),
        Some(Command::Baseball(arguments)) => baseball::run(arguments, console),
        Some(Command::Bowling(arguments)) => bowling::run(arguments, console),
        Some(Command::Backup(arguments)) => backup::write(arguments, console),
        Some(Command::Restore(arguments)) => backup::restore(arguments, console),
    };
    match outcome {
        Ok(()) | Err(Stop::Quiet) => ExitCode::SUCCESS,
        Err(Stop::Refused(reason)) => {
            console::warn(&reason);
            ExitCode::FAILURE
        }
    }
}
