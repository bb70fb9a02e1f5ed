//! A game, a line at a time.

use std::{path::PathBuf, time::Instant};

use oraksil_minesweeper::{
    Action, Cell, Deal, Game, Layout, NeedsLayout, Rules, Setup, Status, Tile,
    advice::{HintStep, HintSteps, Mark},
    files::MAX_FILE_BYTES,
};
use oraksil_minesweeper_coach as coach;
use oraksil_records::{
    Records, Saved,
    minesweeper::progress::CAUSES,
    minesweeper::standing::Standing,
    minesweeper::{self as stored, Attempt, GAMES, Origin, RESULTS},
};
use oraksil_text::{
    Say,
    minesweeper::{self as words, coach as advice, play::streak, terminal as text},
};

use super::{command::Command, deal::lay_mines, grid, options::BoardOptions};
use crate::{
    console::{Console, Outcome, read_file},
    home,
    language::lang,
};

#[derive(Default, PartialEq, clap::Args)]
pub struct Options {
    #[command(flatten)]
    choice: BoardOptions,
    #[arg(long, value_name = "FILE.mbf", conflicts_with = "BoardOptions", help = text::board_help(lang()))]
    board: Option<PathBuf>,
    #[arg(long, conflicts_with_all = ["BoardOptions", "board"], help = oraksil_text::storage::resume_help(lang()))]
    resume: bool,
}

pub fn run(options: Options, console: &mut Console) -> Outcome {
    let deal = options.choice.deal()?;
    let fresh = match options.board {
        Some(path) => {
            let layout = Layout::from_mbf(&read_file(&path, MAX_FILE_BYTES)?)?;
            Attempt::on(layout, None, Origin::Known, Rules::default())
        }
        None => dealt(options.choice.setup()?, deal)?,
    };
    let records = home::records();
    let attempt = home::resumed(&records, &GAMES, options.resume, console)?.unwrap_or_else(|| records.begin(fresh));
    console.say(text::greeting(lang()))?;
    // If the input ends or the program is stopped, the game stays under way.
    CurrentGame::new(&records, attempt, deal).play(console)
}

fn dealt(setup: Setup, deal: Deal) -> Outcome<Attempt> {
    let setup = Setup::for_deal(setup.size(), setup.mines(), deal)?;
    Ok(Attempt::new(Game::new(setup, Rules::default()), Origin::Dealt(deal)))
}

struct CurrentGame<'a> {
    records: &'a Records,
    attempt: Saved<Attempt>,
    deal: Deal,
    /// When the clock started, or started again.
    began: Option<Instant>,
    /// The game's clock at that moment.
    earlier_ms: u32,
    /// The hint for the board as it stands.
    hint: Option<HintSteps>,
}

impl<'a> CurrentGame<'a> {
    fn new(records: &'a Records, attempt: Saved<Attempt>, deal: Deal) -> Self {
        let earlier_ms = attempt.game.last_event().map_or(0, |event| event.time_ms).saturating_add(attempt.idle_ms);
        let began = attempt.game.first_opened().map(|_| Instant::now());
        Self { records, attempt, deal, began, earlier_ms, hint: None }
    }

    fn save(&mut self) {
        self.attempt.idle_ms = 0;
        stored::save(self.records, &mut self.attempt);
    }

    fn mark_helped(&mut self) {
        self.attempt.helped = true;
        self.save();
    }

    fn game(&self) -> &Game {
        &self.attempt.game
    }

    fn play(&mut self, console: &mut Console) -> Outcome {
        self.show(&[], console)?;
        while !self.game().status().is_over() {
            match console.ask(">", |line| Command::parse(line, self.game().size()))? {
                Command::Act(action, cell) => self.act(action, cell, console)?,
                Command::Hint | Command::Odds if self.game().status() == Status::Ready => {
                    console.say(text::open_a_cell_first(lang()))?;
                }
                Command::Hint => self.show_hint(console)?,
                Command::Odds => self.show_odds(console)?,
                Command::NewGame(level) => {
                    let next = match level {
                        Some(level) => dealt(level.setup(), level.deal(self.deal))?,
                        None => dealt(self.game().setup(), self.present_deal())?,
                    };
                    stored::leave(self.records, &self.attempt);
                    *self = Self::new(self.records, self.records.begin(next), self.deal);
                    self.show(&[], console)?;
                }
                Command::Help => console.say(text::help(lang()))?,
                Command::Quit => {
                    stored::leave(self.records, &self.attempt);
                    return Ok(());
                }
            }
        }
        self.finish(console)
    }

    fn present_deal(&self) -> Deal {
        if let Origin::Dealt(deal) = self.attempt.origin { deal } else { self.deal }
    }

    fn elapsed_ms(&self) -> u32 {
        let since = self.began.map_or(0, |began| began.elapsed().as_millis().try_into().unwrap_or(u32::MAX));
        self.earlier_ms.saturating_add(since)
    }

    fn act(&mut self, action: Action, cell: Cell, console: &mut Console) -> Outcome {
        let time_ms = self.elapsed_ms();
        let deal = self.present_deal();
        let game = &mut self.attempt.game;
        let click = match game.act(action, cell, time_ms) {
            Ok(click) => click,
            Err(NeedsLayout { first }) => {
                game.lay(lay_mines(game.setup(), deal, first, home::random())?).expect("it was dealt to fit");
                return self.act(action, cell, console);
            }
        };
        if !click.is_some_and(|click| click.effective) {
            return console.say(match (action, game.tile(cell)) {
                (Action::Chord, Tile::Open(_)) => text::chord_did_nothing(lang()),
                (Action::Chord, _) => text::chord_needs_a_number(lang()),
                (_, Tile::Flag) => text::is_flagged(lang()),
                _ => text::already_open(lang()),
            });
        }
        self.began = self.began.or(game.first_opened().map(|_| Instant::now()));
        self.hint = None;
        self.save();
        self.show(&[], console)
    }

    fn show(&self, marks: &[(Cell, Mark)], console: &mut Console) -> Outcome {
        let game = self.game();
        let time_ms = if game.status().is_over() { game.time_ms() } else { self.elapsed_ms() };
        console.say(grid::board(game, marks))?;
        console.say(text::status(lang(), game.mines_left(), time_ms / 1000))
    }

    /// Each request gives away one more step: that a move exists, where to look, and then each deduction.
    fn show_hint(&mut self, console: &mut Console) -> Outcome {
        let mut steps = match self.hint.take() {
            Some(under_way) => under_way,
            None => match coach::hint_steps(&self.game().position(), &Vec::from_iter(self.game().flags())) {
                Ok(steps) => steps.expect("a game under way has a safe cell"),
                Err(error) => return console.say(error.say(lang())),
            },
        };
        self.mark_helped();
        if !steps.is_first() {
            self.show(&steps.marks(), console)?;
        }
        let sentence = advice::hint_step(lang(), &steps, &grid::marked_number);
        if steps.is_last() {
            console.say(sentence)?;
            if let HintStep::Choose(outlook) = steps.step() {
                console.say(grid::guesses(self.game().size(), outlook))?;
            }
            let (row, column) = self.game().size().row_and_column(steps.hint().cell());
            let letter = if self.game().tile(steps.hint().cell()) == Tile::Flag { 'f' } else { 'o' };
            console.say(text::the_move(lang(), letter, row, column))?;
        } else {
            console.say(text::with_more_to_come(lang(), &sentence))?;
        }
        steps.advance();
        self.hint = Some(steps);
        Ok(())
    }

    fn show_odds(&mut self, console: &mut Console) -> Outcome {
        let position = self.game().position();
        match coach::odds(&position) {
            Ok(odds) => {
                self.mark_helped();
                console.say(grid::odds(&position, &odds))?;
                console.say(text::odds_legend(lang()))
            }
            Err(error) => console.say(error.say(lang())),
        }
    }

    fn finish(&self, console: &mut Console) -> Outcome {
        let (records, id) = (self.records, self.attempt.id());
        stored::leave(records, &self.attempt);
        if self.game().status() == Status::Lost {
            let replay = self.game().replay().expect("a finished game has its layout");
            let headline = coach::headline(&replay);
            records.add(&CAUSES, id, &headline.into());
            console.say(headline.say(lang()))?;
            return console.say(text::game_over(lang()));
        }
        let time = words::time(lang(), self.game().time_ms());
        stored::settle_from_shelf(records);
        console.say(match Standing::of(id, &records.read(&RESULTS)) {
            Some(Standing::NewBest { by_ms }) => {
                let margin = by_ms.map(|by_ms| format!(" (-{})", words::time(lang(), by_ms)));
                format!("{} {time}{}", words::new_best_time(lang()), margin.unwrap_or_default())
            }
            Some(Standing::Behind { best_ms }) => text::time_and_best(lang(), &time, &words::time(lang(), best_ms)),
            Some(Standing::DailyStreak(days)) => format!("{time} ({})", streak(lang(), days)),
            Some(Standing::Unranked) => text::unranked_time(lang(), &time),
            None => time,
        })?;
        console.say(text::you_win(lang()))
    }
}
