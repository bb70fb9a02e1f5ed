//! The menu, a game, and the records.

use anstyle::{AnsiColor, Style};
use oraksil_baseball::{Game, InvalidRules, Rules, Score, Status, Tally};
use oraksil_records::baseball::{self as stored, GAMES, Round};
use oraksil_records::{Records, Saved};
use oraksil_text::baseball::{self as words, terminal as text};
use oraksil_text::{Say, terminal::menu_prompt};

use super::keys::is_quit;
use crate::console::{Console, Outcome};
use crate::home;
use crate::language::lang;

enum Item {
    Length,
    Play,
    Records,
    Quit,
}

pub fn run(mut rules: Rules, resume: bool, console: &mut Console) -> Outcome {
    let records = home::records();
    if let Some(round) = home::resumed(&records, &GAMES, resume, console)? {
        play(round, &records, console)?;
    }
    loop {
        console.say(text::menu(lang()))?;
        match console.ask(menu_prompt(lang()), read_item)? {
            Item::Length => {
                rules = console.ask(text::length_prompt(lang()), |line| read_length(rules, line))?;
                console.say(rules.say(lang()))?;
            }
            Item::Play => play(records.begin(Game::random(rules, &mut home::rng()).into()), &records, console)?,
            Item::Records => list(&records, console)?,
            Item::Quit => return Ok(()),
        }
        console.say("")?;
    }
}

fn read_item(line: &str) -> Result<Item, String> {
    match line {
        "0" => Ok(Item::Length),
        "1" => Ok(Item::Play),
        "2" => Ok(Item::Records),
        _ if line == "3" || is_quit(line) => Ok(Item::Quit),
        _ => Err(words::invalid(lang(), text::menu_range(lang()))),
    }
}

fn read_length(rules: Rules, line: &str) -> Result<Rules, String> {
    line.parse()
        .or(Err(InvalidRules::Length))
        .and_then(|length| rules.with_length(length))
        .map_err(|error| error.say(lang()))
}

fn play(mut round: Saved<Round>, records: &Records, console: &mut Console) -> Outcome {
    let rules = round.game.rules();
    console.say(text::starting(lang(), &rules.say(lang())))?;
    round.game.turns().try_for_each(|turn| console.say(format!("{}  {}", turn.guess, coloured(turn.score))))?;
    while !round.game.is_over() {
        let game = &mut round.game;
        let score = console.ask(&text::guess_prompt(lang(), game.tries() + 1), |line| {
            if is_quit(line) {
                game.give_up();
                return Ok(None);
            }
            let guess = rules.parse(line).map_err(|error| error.say(lang()))?;
            game.guess(guess).map(Some).map_err(|error| error.say(lang()))
        })?;
        // Saved before anything is printed, since the reader may have left.
        stored::save(records, &mut round);
        if let Some(score) = score {
            console.say(coloured(score))?;
        }
    }
    stored::leave(records, &round);
    let game = &round.game;
    if game.status() == Status::Won {
        console.say(words::correct(lang()))?;
        console.say(words::found_in(lang(), game.tries()))
    } else {
        console.say(words::secret_was(lang(), &game.secret().to_string()))
    }
}

/// As on a scoreboard: strikes are yellow, balls green and outs red.
fn coloured(score: Score) -> String {
    let colour = match (score.strikes(), score.balls()) {
        (0, 0) => AnsiColor::Red,
        (0, _) => AnsiColor::Green,
        _ => AnsiColor::Yellow,
    };
    let style = Style::new().bold().fg_color(Some(colour.into()));
    format!("{style}{}{style:#}", score.say(lang()))
}

fn list(records: &Records, console: &mut Console) -> Outcome {
    let games: Vec<Game> = stored::results(records).into_iter().map(|entry| entry.value).collect();
    if games.is_empty() {
        return console.say(words::no_records(lang()));
    }
    let mut lines: Vec<String> = games.iter().zip(1..).map(|(game, number)| record_line(number, game)).collect();
    for (rules, tally) in Tally::by_rules(&games) {
        if let Some((mean, best)) = tally.mean().zip(tally.best()) {
            lines.push(text::summary(lang(), &rules.say(lang()), tally.games(), &words::hundredths(mean), best));
        }
    }
    console.say(lines.join("\n"))
}

fn record_line(number: usize, game: &Game) -> String {
    let rules = (game.rules() != Rules::default()).then(|| game.rules().say(lang()));
    let notes: Vec<String> = rules.into_iter().chain(words::remarks(lang(), game).map(str::to_owned)).collect();
    let line = text::record(lang(), number, game.tries());
    if notes.is_empty() { line } else { format!("{line} ({})", notes.join(", ")) }
}
