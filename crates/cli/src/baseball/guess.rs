//! `oraksil baseball guess`: the computer finds the player's number.

use oraksil_baseball::{Clues, Code, Contradiction, Rules, Score, Turn};
use oraksil_baseball_coach::{Effort, advise};
use oraksil_text::Say;
use oraksil_text::baseball::{self as words, terminal as text};

use super::keys::{is_quit, is_undo};
use crate::console::{Console, Outcome, Stop};
use crate::language::lang;

pub fn run(rules: Rules, console: &mut Console) -> Outcome {
    let mut clues = Clues::new(rules);
    console.say(text::think_of(lang(), &rules.say(lang())))?;
    loop {
        let played = clues.turns().len();
        match advise(&clues, Effort::QUICK) {
            Err(contradiction) => correct(&mut clues, &contradiction, console)?,
            Ok(_) if clues.is_solved() => return console.say(words::computer_found_in(lang(), played)),
            Ok(advice) => match ask_score(rules, played, advice.best.guess, console)? {
                Some(score) => clues.push(Turn { guess: advice.best.guess, score })?,
                None => _ = clues.remove(played.saturating_sub(1)),
            },
        }
    }
}

/// `None` asks to go back a step.
fn ask_score(rules: Rules, index: usize, guess: Code, console: &mut Console) -> Outcome<Option<Score>> {
    console.ask(&text::score_prompt(lang(), index + 1, &guess.to_string()), |line| match line {
        _ if is_undo(line) => Ok(Ok(None)),
        _ if is_quit(line) => Ok(Err(Stop::Quiet)),
        _ => rules.parse_score(line).map(|score| Ok(Some(score))).map_err(|error| error.say(lang())),
    })?
}

fn correct(clues: &mut Clues, contradiction: &Contradiction, console: &mut Console) -> Outcome {
    console.say(contradiction.say(lang()))?;
    for &index in &contradiction.turns {
        let turn = clues.turns()[index];
        console.say(format!("  {}. {}  {}", index + 1, turn.guess, turn.score.say(lang())))?;
    }
    let played = clues.turns().len();
    let index = console.ask(text::correction_prompt(lang()), |line| match line.parse::<usize>() {
        Ok(inning) if (1..=played).contains(&inning) => Ok(Ok(inning - 1)),
        _ if is_quit(line) => Ok(Err(Stop::Quiet)),
        _ => Err(words::invalid(lang(), &text::inning_range(lang(), played))),
    })??;
    if let Some(score) = ask_score(clues.rules(), index, clues.turns()[index].guess, console)? {
        clues.correct(index, score)?;
    }
    Ok(())
}
