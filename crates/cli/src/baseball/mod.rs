//! `oraksil baseball`.

mod guess;
mod hint;
mod keys;
mod play;
mod strategy;

use oraksil_baseball::{InvalidRules, Rules, Zero};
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
    #[arg(long, global = true, help = text::no_leading_zero_help(lang()))]
    no_leading_zero: bool,
    #[arg(long, global = true, value_name = "N", help = text::innings_help(lang()))]
    innings: Option<usize>,
    #[arg(long, global = true, conflicts_with = "innings", help = text::nine_innings_help(lang()))]
    nine_innings: bool,
    #[arg(long, global = true, help = text::three_outs_help(lang()))]
    three_outs: bool,
    #[arg(long, help = oraksil_text::storage::resume_help(lang()))]
    resume: bool,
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

impl Arguments {
    fn rules(&self) -> Result<Rules, InvalidRules> {
        let zero = match (self.no_leading_zero, self.zero) {
            (true, _) => Zero::NotFirst,
            (false, true) => Zero::Anywhere,
            (false, false) => Zero::Never,
        };
        let rules = Rules::default().with_zero(zero).with_three_outs(self.three_outs);
        let innings = self.innings.or(self.nine_innings.then_some(Rules::INNINGS));
        rules.with_length(self.digits.unwrap_or(rules.length()))?.with_innings(innings)
    }
}

pub fn run(arguments: Arguments, console: &mut Console) -> Outcome {
    let rules = arguments.rules()?;
    match arguments.command {
        None => play::run(rules, arguments.resume, console),
        Some(Command::Hint(arguments)) => hint::run(arguments, rules, console),
        Some(Command::Guess) => guess::run(rules, console),
        Some(Command::Strategy(arguments)) => strategy::run(arguments, rules, console),
    }
}
