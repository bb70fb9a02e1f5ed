//! Keeping score at the prompt.

use std::ops::ControlFlow;

use oraksil_bowling::{Card, CardError, Label, Line, MarksError, Match, Name, Occasion, Roster, Scoring, Throw, Turn};
use oraksil_records::{Records, Saved, bowling as stored};
use oraksil_text::{
    Say,
    bowling::{self as text, terminal},
};

use super::{board, calendar::today};
use crate::{
    console::{Console, Outcome},
    home,
    language::lang,
};

/// As many lines as fit a terminal together with the prompt.
const MOST_PLAYERS: usize = 8;

pub fn run(scoring: Scoring, resume: bool, console: &mut Console) -> Outcome {
    let records = home::records();
    let mut play = match home::resumed(&records, &stored::GAMES, resume, console)? {
        Some(play) => stored::newer(&records, &play).unwrap_or(play),
        None => records.begin(Match::new(set_up(&records, scoring, console)?)),
    };
    // If the input ends or the program is stopped, the match stays under way.
    bowl(&records, &mut play, console)?;
    stored::leave(&records, &play);
    Ok(())
}

fn set_up(records: &Records, scoring: Scoring, console: &mut Console) -> Outcome<Card> {
    let mut roster = stored::roster(records);
    let lines = ask_players(&mut roster, scoring, console)?;
    stored::save_roster(records, &roster);
    let occasion = Occasion::on(today()).in_new_series(stored::cards(records).iter().map(Card::occasion));
    Ok(Card::new(occasion, scoring, lines)?)
}

fn ask_players(roster: &mut Roster, scoring: Scoring, console: &mut Console) -> Outcome<Vec<Line>> {
    let count = console.ask(terminal::ask_count(lang()), |typed| {
        let count = typed.parse().ok().filter(|count| (1..=MOST_PLAYERS).contains(count));
        count.ok_or_else(|| text::player_count(lang(), MOST_PLAYERS))
    })?;
    let mut lines: Vec<Line> = Vec::new();
    for number in 1..=count {
        let name = console.ask(&terminal::ask_name(lang(), number), |typed| match typed.parse::<Name>() {
            Ok(name) if lines.iter().any(|line| line.name() == name) => Err(CardError::Twice(name).say(lang())),
            parsed => parsed.map_err(|error| error.say(lang())),
        })?;
        lines.push(Line::blank(roster.find_or_add(Some(name), &Label::default()), scoring));
    }
    Ok(lines)
}

fn bowl(records: &Records, play: &mut Saved<Match>, console: &mut Console) -> Outcome {
    console.say(terminal::instructions(lang()))?;
    let mut baseline = stored::Baseline::of(records, play);
    loop {
        let lines = play.card().lines().iter();
        console.say(board::draw(lines.filter_map(|line| Some((line.name().to_string(), line.score.game()?)))))?;
        let Some(Turn { line, spot }) = play.turn() else {
            return console.say(text::result(lang(), play.card(), &stored::roster(records)));
        };
        if let Some(need) = play.card().need_to_win(line) {
            console.say(format_args!("{}: {}", text::to_win(lang()), need.say(lang())))?;
        }
        let prompt =
            text::turn(lang(), &play.card().lines()[line].name().to_string(), spot.frame + 1, spot.ball + 1) + ":";
        if console.ask(&prompt, |typed| obey(play, typed))?.is_break() {
            return Ok(());
        }
        stored::save(records, play, &mut baseline);
    }
}

fn obey(play: &mut Match, typed: &str) -> Result<ControlFlow<()>, String> {
    match typed {
        "q" | "Q" => return Ok(ControlFlow::Break(())),
        "u" | "U" if play.can_undo() => play.undo(),
        "u" | "U" => return Err(terminal::nothing_to_undo(lang()).into()),
        _ => {
            let throw: Throw = typed.parse().map_err(|error: MarksError| error.say(lang()))?;
            play.roll(throw).map_err(|error| error.say(lang()))?;
        }
    }
    Ok(ControlFlow::Continue(()))
}
