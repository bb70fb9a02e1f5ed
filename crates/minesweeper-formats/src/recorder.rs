//! Gathers a file's mouse events into a replay.

use oraksil_minesweeper::files::FileError;
use oraksil_minesweeper::{Action, Event, Layout, Point, Replay, Rules};

/// The cell size of the formats that state none.
pub const CLASSIC_CELL_PIXELS: u16 = 16;

/// The actions that EVF and RMV both number from 1.
pub const NUMBERED_ACTIONS: [Action; 7] = [
    Action::Move,
    Action::LeftDown,
    Action::LeftUp,
    Action::RightDown,
    Action::RightUp,
    Action::MiddleDown,
    Action::MiddleUp,
];

pub struct Recorder {
    events: Vec<Event>,
    cell_pixels: u16,
    /// `None` until the button is first used.
    left: Option<bool>,
    was_released: bool,
    pub right_held: bool,
    pub middle_held: bool,
}

impl Recorder {
    pub fn new(cell_pixels: u16, expected_events: usize) -> Self {
        let events = Vec::with_capacity(expected_events);
        Self { events, cell_pixels, left: None, was_released: false, right_held: false, middle_held: false }
    }

    pub fn left_held(&self) -> bool {
        self.left == Some(true)
    }

    pub fn push_at_pixel(&mut self, time_ms: u32, action: Action, x: i32, y: i32) {
        self.push(Event { time_ms, action, at: Point::from_pixels(x, y, self.cell_pixels) });
    }

    pub fn push(&mut self, event: Event) {
        // Arbiter starts its clock at the first release, and can stamp the press before it with a later time.
        if event.action == Action::LeftUp && !self.was_released {
            self.was_released = true;
            self.events.iter_mut().for_each(|earlier| earlier.time_ms = earlier.time_ms.min(event.time_ms));
        }
        match event.action {
            Action::LeftDown | Action::ShiftLeftDown => self.left = Some(true),
            // Some programs begin to record at the release that starts the clock.
            Action::LeftUp if self.left.replace(false).is_none() => {
                self.events.push(Event { action: Action::LeftDown, ..event });
            }
            Action::RightDown | Action::RightUp => self.right_held = event.action == Action::RightDown,
            Action::MiddleDown | Action::MiddleUp => self.middle_held = event.action == Action::MiddleDown,
            _ => {}
        }
        self.events.push(event);
    }

    pub fn last(&self) -> Option<&Event> {
        self.events.last()
    }

    pub fn finish(self, layout: Layout, rules: Rules) -> Result<Replay, FileError> {
        Replay::new(layout, rules, self.events).map_err(|_| FileError::TimeRunsBackwards)
    }
}

/// A name that is safe to show. Old programs wrote the player's own code page, which no file names.
pub fn player_name(bytes: &[u8]) -> String {
    const MAX_CHARACTERS: usize = 80;
    let name = str::from_utf8(bytes).ok().filter(|name| !name.contains(char::REPLACEMENT_CHARACTER));
    let name = name.unwrap_or_default().trim();
    name.chars().filter(|character| !character.is_control()).take(MAX_CHARACTERS).collect()
}
