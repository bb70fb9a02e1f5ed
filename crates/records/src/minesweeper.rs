//! Minesweeper's results, its game under way, and its options.

use oraksil_minesweeper::{Cell, Deal, Game, Layout, Level, Rules, Setup, Status, files::Diagram, measures::Survey};
use serde::{Deserialize, Serialize};

use crate::{Entry, Id, Log, Records, Setting, Slot};

pub const RESULTS: Log<Outcome> = Log::new("minesweeper", 1);
/// The game on the screen. A finished one stays until the next begins.
pub const SITTING: Slot<Sitting> = Slot::new("minesweeper", 1);
/// A half-played game that another screen offers as practice, through the link `#/minesweeper?practice=1`.
pub const OFFERED: Slot<Game> = Slot::new("minesweeper-offered", 1);
/// What is drawn on the analysis board.
pub const ANALYSED: Slot<Diagram> = Slot::new("review-board", 1);

choices! {
    pub enum CellSize { Fit = "fit", Tiny = "16", Small = "24", Medium = "32", Large = "44" }
}

/// The deal last chosen, which the next new game uses.
pub const DEAL: Setting<Deal> = Setting::new("minesweeper-deal", Deal::Classic);
pub const CELL_SIZE: Setting<CellSize> = Setting::new("minesweeper-cell-size", CellSize::Fit);
pub const CLICK_CHORDS: Setting<bool> = Setting::new("minesweeper-click-chords", true);
pub const QUESTION_MARKS: Setting<bool> = Setting::new("minesweeper-question-marks", false);
pub const LONG_PRESS_MS: Setting<u16> = Setting::new("minesweeper-long-press", 350);

/// The rules that the player has chosen.
pub fn rules(records: &Records) -> Rules {
    Rules { question_marks: records.setting(&QUESTION_MARKS), click_chords: records.setting(&CLICK_CHORDS) }
}

/// Where a game's layout came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    /// It was dealt at the first click.
    Dealt(Deal),
    /// The puzzle of a local date, in days since 1970-01-01.
    Daily { day: i32 },
    /// A link, a file, a retry or an undone loss: practice.
    Known,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Won,
    Lost,
    /// Replaced by another game after its first cell was opened.
    Abandoned,
}

/// What is kept of every game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub setup: Setup,
    pub origin: Origin,
    pub ending: Ending,
    /// Whether a hint or the odds were shown.
    pub helped: bool,
    pub millis: u32,
    pub bbbv: u16,
    pub solved_bbbv: u16,
    pub clicks: u32,
    pub used_flags: bool,
}

impl Outcome {
    /// The deal whose records this game counts towards: none for practice, a daily puzzle or a game with help.
    pub fn ranked_deal(&self) -> Option<Deal> {
        match self.origin {
            Origin::Dealt(deal) if !self.helped => Some(deal),
            _ => None,
        }
    }

    /// Whether it competes for the best time of this set-up and deal.
    pub fn sets_time(&self, setup: Setup, deal: Deal) -> bool {
        self.ending == Ending::Won && self.setup == setup && self.ranked_deal() == Some(deal)
    }
}

/// The fastest ranked win; the earliest, of equals.
pub fn best_time(results: &[Entry<Outcome>], setup: Setup, deal: Deal) -> Option<&Entry<Outcome>> {
    results.iter().filter(|entry| entry.value.sets_time(setup, deal)).min_by_key(|entry| entry.value.millis)
}

/// For how many days in a row a level's daily puzzle has been solved. An unsolved `today` does not yet break it.
pub fn daily_streak(results: &[Entry<Outcome>], level: Level, today: i32) -> usize {
    let solved = results.iter().filter_map(|entry| match entry.value {
        Outcome { origin: Origin::Daily { day }, ending: Ending::Won, setup, .. } if setup == level.setup() => {
            Some(day)
        }
        _ => None,
    });
    let solved: Vec<i32> = solved.collect();
    let earlier = (i32::MIN..today).rev().take_while(|day| solved.contains(day)).count();
    earlier + usize::from(solved.contains(&today))
}

/// A game, with all that is needed to take it up again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sitting {
    pub game: Game,
    pub origin: Origin,
    pub helped: bool,
    /// Playing time since the game's last event.
    pub idle_ms: u32,
    start: Option<Cell>,
    recorded: Option<Id>,
}

impl Sitting {
    pub fn new(game: Game, origin: Origin) -> Self {
        Self { game, origin, helped: false, idle_ms: 0, start: None, recorded: None }
    }

    /// A fresh game on `layout`, perhaps with a cell marked to start from.
    pub fn on(layout: Layout, start: Option<Cell>, origin: Origin, rules: Rules) -> Self {
        Self { start, ..Self::new(Game::on(layout, rules), origin) }
    }

    /// The cell marked to start from.
    pub fn start(&self) -> Option<Cell> {
        self.start.filter(|&cell| cell < self.game.size().area())
    }

    /// Whether both are one game, begun and with a result at stake. Practice on one layout may well be two games.
    pub fn is_same_game(&self, other: &Self) -> bool {
        let identity = |sitting: &Self| (sitting.origin, sitting.game.first_opened());
        self.origin != Origin::Known
            && self.game.first_opened().is_some()
            && identity(self) == identity(other)
            && self.game.layout() == other.game.layout()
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
            millis: game.time_ms(),
            bbbv: survey.bbbv() as u16,
            solved_bbbv: survey.solved_bbbv(|cell| game.tile(cell).clue().is_some()) as u16,
            clicks: game.clicks().total(),
            used_flags: game.used_flags(),
        })
    }

    /// Adds the outcome to the results, unless that has been done or there is none.
    pub fn record(&mut self, records: &Records) -> Option<(Id, Outcome)> {
        let outcome = self.recorded.is_none().then(|| self.outcome())??;
        Some((*self.recorded.insert(records.append(&RESULTS, &outcome)), outcome))
    }

    /// The id of its result, once recorded.
    pub fn recorded(&self) -> Option<Id> {
        self.recorded
    }
}
