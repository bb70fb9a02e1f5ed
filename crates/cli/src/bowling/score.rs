//! `oraksil bowling score`.

use std::ffi::OsString;

use oraksil_bowling::{Game, Scoring, Throw};
use oraksil_text::bowling::terminal as text;
use serde::Serialize;

use super::board;
use crate::{
    console::{Console, Outcome},
    language::lang,
};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(required = true, help = text::balls_help(lang()))]
    balls: Vec<String>,
}

#[derive(Serialize)]
struct Scored<'a> {
    totals: &'a [Option<u16>],
    complete: bool,
    score: u16,
    max: u16,
}

/// Puts a space before balls that begin with a miss, such as `-/`, which clap would take for options. Its own way to
/// allow them would take a later `--json` for a ball. A `--` before the first ball keeps its usual meaning.
pub fn shield_misses(arguments: impl Iterator<Item = OsString>) -> impl Iterator<Item = OsString> {
    let (mut in_score, mut has_ball) = (false, false);
    arguments.map(move |argument| {
        let Some(word) = argument.to_str() else { return argument };
        let is_marks = in_score && word.chars().all(|c| c.is_ascii_digit() || "xXfFgGsS()/-|,; ".contains(c));
        let shielded = is_marks && word.starts_with('-') && (has_ball || word != "--");
        in_score |= word == "score";
        has_ball |= is_marks;
        if shielded { format!(" {word}").into() } else { argument }
    })
}

pub fn run(arguments: Arguments, scoring: Scoring, console: &mut Console) -> Outcome {
    let mut game = Game::new(scoring);
    for written in &arguments.balls {
        match Throw::from_number(written) {
            Some(count) => game.roll_written(count)?,
            None => game.roll_marks(written)?,
        }
    }
    let (complete, score, max) = (game.is_complete(), game.score(), game.highest());
    if console.json {
        return console.say_json(&Scored { totals: &game.totals()[..game.frames_begun()], complete, score, max });
    }
    console.say(board::draw([(String::new(), &game)]))?;
    console.say(if complete { text::score_final(lang(), score) } else { text::score_so_far(lang(), score, max) })
}
