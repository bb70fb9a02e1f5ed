//! `oraksil baseball hint`.

use oraksil_baseball::advice::{Advice, Choice};
use oraksil_baseball::{Clues, Code, Deduction, Fact, Rules, Turn};
use oraksil_baseball_coach::{Effort, advise};
use oraksil_text::Say;
use oraksil_text::baseball::{self as words, reasons, terminal as text};
use serde_json::{Map, Value, json};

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
    if console.json { console.say_json(&as_json(&advice)) } else { console.say(as_lines(rules, &advice).join("\n")) }
}

fn as_json(advice: &Advice) -> Value {
    let mut facts = Vec::new();
    let mut deductions: Vec<&Deduction> = advice.deductions.0.iter().collect();
    deductions.sort_by_key(|deduction| deduction.because.len());
    for Deduction { facts: proved, because, .. } in deductions {
        let entry = |it: &Fact| json!({ "digit": it.digit, "place": it.place, "holds": it.holds, "because": because });
        facts.extend(proved.iter().map(entry));
    }
    let split: Map<_, _> = advice.split().into_iter().map(|(score, count)| (score.to_string(), count.into())).collect();
    let Choice { guess, expected, risk, exact } = advice.best;
    json!({
        "remaining": advice.secrets.len(), "best": guess.to_string(), "exact": exact, "expected": expected,
        "risk": risk, "split": split, "facts": facts,
    })
}

fn as_lines(rules: Rules, advice: &Advice) -> Vec<String> {
    let mut lines: Vec<String> = advice.deductions.hints(rules).map(|hint| hint.say(lang())).collect();
    lines.push(words::secrets_left(lang(), advice.secrets.len()));
    if advice.secrets.len() <= MOST_LISTED {
        for line in advice.secrets.chunks(LISTED_PER_LINE) {
            lines.push(format!("  {}", line.iter().map(Code::to_string).collect::<Vec<_>>().join(" ")));
        }
    }
    lines.push(format!("{}: {}", words::best_guess(lang()), advice.best.guess));
    lines.extend([reasons::why_best(lang(), advice), advice.best.say(lang())]);
    lines
}

fn read_turn(rules: Rules, typed: &str) -> Result<Turn, String> {
    let (guess, score) = typed.split_once(['=', ':']).ok_or_else(|| words::invalid(lang(), text::turn_form(lang())))?;
    Ok(Turn {
        guess: rules.parse(guess).map_err(|error| error.say(lang()))?,
        score: rules.parse_score(score).map_err(|error| error.say(lang()))?,
    })
}
