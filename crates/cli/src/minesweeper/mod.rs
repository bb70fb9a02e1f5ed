//! `oraksil minesweeper`.

mod analyze;
mod autoplay;
mod clicks;
mod command;
mod deal;
mod grid;
mod insights;
mod options;
mod play;
mod position_file;
mod puzzle;
mod read;
mod review;

use oraksil_text::minesweeper::terminal as text;

use crate::{
    console::{Console, Outcome, Stop},
    language::lang,
};

#[derive(Default, clap::Args)]
pub struct Arguments {
    #[command(subcommand)]
    tool: Option<Tool>,
    #[command(flatten)]
    play: play::Options,
}

#[derive(clap::Subcommand)]
enum Tool {
    #[command(about = oraksil_text::minesweeper::analysis::analyze_about(lang()))]
    Analyze(analyze::Arguments),
    #[command(about = oraksil_text::minesweeper::analysis::autoplay_about(lang()))]
    Autoplay(autoplay::Arguments),
    #[command(about = oraksil_text::minesweeper::clicks::command_help(lang()))]
    Clicks(clicks::Arguments),
    #[command(about = text::deal_about(lang()))]
    Deal(deal::Arguments),
    #[command(about = oraksil_text::minesweeper::learn::puzzle_about(lang()))]
    Puzzle(puzzle::Arguments),
    #[command(about = oraksil_text::minesweeper::budget::command_help(lang()))]
    Insights(insights::Arguments),
    #[command(about = oraksil_text::minesweeper::reading::command_help(lang()))]
    Read(read::Arguments),
    #[command(about = oraksil_text::minesweeper::review::command_help(lang()))]
    Review(review::Arguments),
}

pub fn run(arguments: Arguments, console: &mut Console) -> Outcome {
    let Some(tool) = arguments.tool else { return play::run(arguments.play, console) };
    if arguments.play != play::Options::default() {
        return Err(Stop::Refused(text::options_after_command(lang()).into()));
    }
    match tool {
        Tool::Analyze(arguments) => analyze::run(arguments, console),
        Tool::Autoplay(arguments) => autoplay::run(arguments, console),
        Tool::Clicks(arguments) => clicks::run(arguments, console),
        Tool::Deal(arguments) => deal::run(arguments, console),
        Tool::Puzzle(arguments) => puzzle::run(arguments, console),
        Tool::Insights(arguments) => insights::run(arguments, console),
        Tool::Read(arguments) => read::run(arguments, console),
        Tool::Review(arguments) => review::run(arguments, console),
    }
}
