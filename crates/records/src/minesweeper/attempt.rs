//! A game on the screen.

use oraksil_minesweeper::{Action, Cell, Click, Event, Game, Layout, NeedsLayout, Rules, Status, measures::Survey};

use super::outcome::{Ending, Origin, Outcome};

/// A game, with all that is needed to take it up again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub game: Game,
    pub origin: Origin,
    pub helped: bool,
    /// Playing time since the game's last event.
    pub idle_ms: u32,
    pub(super) start: Option<Cell>,
}

impl Attempt {
    pub fn new(game: Game, origin: Origin) -> Self {
        Self { game, origin, helped: false, idle_ms: 0, start: None }
    }

    /// A fresh game on `layout`, perhaps with a cell marked to start from.
    pub fn on(layout: Layout, start: Option<Cell>, origin: Origin, rules: Rules) -> Self {
        Self { start, ..Self::new(Game::on(layout, rules), origin) }
    }

    /// The cell marked to start from.
    pub fn start(&self) -> Option<Cell> {
        self.start.filter(|&cell| cell < self.game.size().area())
    }

    /// Plays an event. A marked start is part of the game, so a first move elsewhere opens it first, and is judged
    /// by what it shows.
    ///
    /// # Errors
    /// As for [`Game::play`].
    pub fn play(&mut self, event: Event) -> Result<Option<Click>, NeedsLayout> {
        let Some(start) = self.start().filter(|_| self.game.status() == Status::Ready) else {
            return self.game.play(event);
        };
        let before = self.game.clone();
        let click = self.game.play(event)?;
        let Some(chosen) = self.game.first_opened().filter(|&chosen| chosen != start) else { return Ok(click) };
        self.game = before;
        self.game.let_go();
        let mut click = None;
        for cell in [start, chosen] {
            if self.game.tile(cell).can_open() {
                click = self.game.act(Action::Open, cell, event.time_ms)?;
            }
        }
        Ok(click)
    }

    /// The result as of now: a game still being played counts as abandoned, and one not begun has none.
    pub fn outcome(&self) -> Option<Outcome> {
        let game = &self.game;
        let ending = match game.status() {
            Status::Ready => return None,
            Status::Playing => Ending::Abandoned,
            Status::Won => Ending::Won,
            Status::Lost => Ending::Lost,
        };
        let survey = Survey::of(game.layout()?);
        Some(Outcome {
            setup: game.setup(),
            origin: self.origin,
            ending,
            helped: self.helped,
            millis: game.time_ms().saturating_add(if ending == Ending::Abandoned { self.idle_ms } else { 0 }),
            bbbv: survey.bbbv() as u16,
            solved_bbbv: survey.solved_bbbv(|cell| game.tile(cell).clue().is_some()) as u16,
            clicks: game.clicks().total(),
            used_flags: game.used_flags(),
        })
    }
}
