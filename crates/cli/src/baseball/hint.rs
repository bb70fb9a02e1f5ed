//! `oraksil baseball hint`.

use oraksil_baseball::{Clues, Code, Rules, Turn};
use oraksil_baseball_coach::{Effort, advise};
use oraksil_text::Say;
use oraksil_text::baseball::{self as words, terminal as text};
use serde_json::json;

use crate::console::{Console, Outcome, Stop};
use crate::language::lang;

const MOST_LISTED: usize = 60;
const LISTED_PER_LINE: usize = 12;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_name = "GUESS=RESULT", help = text::turns_help(lang()))]
    turns: Vec<String>,
    #[arg(long, help = text::thorough_help(lang()))]
    thorough: bool,
}

pub fn run(arguments: Arguments, rules: Rules, console: &mut Console) -> Outcome {
    let mut clues = Clues::new(rules);
    for typed in &arguments.turns {
        clues.push(read_turn(rules, typed).map_err(|reason| Stop::Refused(format!("{typed}: {reason}")))?)?;
    }
    let advice = advise(&clues, if arguments.thorough { Effort::THOROUGH } else { Effort::QUICK })?;
    let (remaining, best) = (advice.secrets.len(), advice.best);
    if console.json {
        let guess = best.guess.to_string();
        return console.say_json(
            &json!({ "remaining": remaining, "best": guess, "exact": best.exact, "expected": best.expected }),
        );
    }
    console.say(words::secrets_left(lang(), remaining))?;
    if remaining <= MOST_LISTED {
        for line in advice.secrets.chunks(LISTED_PER_LINE) {
            console.say(format!("  {}", line.iter().map(Code::to_string).collect::<Vec<_>>().join(" ")))?;
        }
    }
    console.say(format!("{}: {}\n{}", words::best_guess(lang()), best.guess, best.say(lang())))
}

fn read_turn(rules: Rules, typed: &str) -> Result<Turn, String> {
    let (guess, score) = typed.split_once(['=', ':']).ok_or_else(|| words::invalid(lang(), text::turn_form(lang())))?;
    Ok(Turn {
        guess: rules.parse(guess).map_err(|error| error.say(lang()))?,
        score: rules.parse_score(score).map_err(|error| error.say(lang()))?,
    })
}
