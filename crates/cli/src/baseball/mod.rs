//! `oraksil baseball`.

mod guess;
mod hint;
mod play;
mod strategy;

use oraksil_baseball::Rules;
use oraksil_text::baseball::terminal as text;

use crate::console::{Console, Outcome};
use crate::language::lang;

#[derive(Default, clap::Args)]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[arg(long, global = true, value_name = "N", help = text::digits_help(lang()))]
    digits: Option<usize>,
    #[arg(long, global = true, help = text::zero_help(lang()))]
    zero: bool,
    #[arg(long, help = text::nine_innings_help(lang()))]
    nine_innings: bool,
}

#[derive(clap::Subcommand)]
enum Command {
    #[command(about = text::hint_help(lang()))]
    Hint(hint::Arguments),
    #[command(about = text::guess_help(lang()))]
    Guess,
    #[command(about = text::strategy_help(lang()))]
    Strategy(strategy::Arguments),
}

pub fn run(arguments: Arguments, console: &mut Console) -> Outcome {
    let rules = Rules::default().with_zero(arguments.zero).with_limit(arguments.nine_innings);
    let rules = rules.with_length(arguments.digits.unwrap_or(rules.length()))?;
    match arguments.command {
        None => play::run(rules, console),
        Some(Command::Hint(arguments)) => hint::run(arguments, rules, console),
        Some(Command::Guess) => guess::run(rules, console),
        Some(Command::Strategy(arguments)) => strategy::run(arguments, rules, console),
    }
}

fn is_quit(line: &str) -> bool {
    matches!(line, "q" | "Q" | "ㅂ")
}
