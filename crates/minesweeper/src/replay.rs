//! A recorded game, and stepping through it.

use serde::{Deserialize, Serialize};

use crate::{Click, Event, Game, Layout, Rules, Status};

/// A layout and the events played on it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Replay {
    pub(crate) layout: Layout,
    pub(crate) rules: Rules,
    pub(crate) events: Vec<Event>,
}

#[derive(Deserialize)]
struct Unchecked(Layout, Rules, Vec<Event>);

impl TryFrom<Unchecked> for Replay {
    type Error = TimeRunsBackwards;

    fn try_from(Unchecked(layout, rules, events): Unchecked) -> Result<Self, TimeRunsBackwards> {
        Self::new(layout, rules, events)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("an event is earlier than the one before it")]
pub struct TimeRunsBackwards;

impl Replay {
    /// # Errors
    /// The events are not in order of time.
    pub fn new(layout: Layout, rules: Rules, events: Vec<Event>) -> Result<Self, TimeRunsBackwards> {
        if !events.is_sorted_by_key(|event| event.time_ms) {
            return Err(TimeRunsBackwards);
        }
        Ok(Self { layout, rules, events })
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The rules at the first event.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn playback(&self) -> Playback<'_> {
        Playback { events: self.events(), game: Game::on(self.layout.clone(), self.rules) }
    }

    /// The game after every event before the one at `index`.
    pub fn game_before(&self, index: usize) -> Game {
        let mut playback = self.playback();
        playback.by_ref().take(index).for_each(drop);
        playback.game
    }

    /// The game as it was left.
    pub fn final_game(&self) -> Game {
        self.game_before(self.events().len())
    }
}

impl Game {
    /// The game so far, once its mines are laid.
    pub fn replay(&self) -> Option<Replay> {
        Some(Replay { layout: self.layout()?.clone(), rules: self.first_rules, events: self.events().to_vec() })
    }

    /// A lost game as it stood before its fatal click.
    pub fn undo_loss(&self) -> Option<Self> {
        let replay = self.replay().filter(|_| self.status() == Status::Lost)?;
        let mut game = replay.game_before(self.events().len() - 1);
        game.let_go();
        Some(game)
    }
}

/// Plays a replay an event at a time, until the events or the game end.
#[derive(Clone, Debug)]
pub struct Playback<'a> {
    events: &'a [Event],
    game: Game,
}

/// One event of a replay, and the click that it completed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub index: usize,
    pub event: Event,
    pub click: Option<Click>,
}

impl Playback<'_> {
    /// The game after the latest step.
    pub fn game(&self) -> &Game {
        &self.game
    }
}

impl Iterator for Playback<'_> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let index = self.game.events().len();
        let event = *self.events.get(index).filter(|_| !self.game.status().is_over())?;
        let click = self.game.play(event).expect("a replay has its layout");
        Some(Step { index, event, click })
    }
}
