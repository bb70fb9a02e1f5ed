//! The classic mouse: which presses and releases make a click.

use serde::{Deserialize, Serialize};

use crate::Action;

/// The three things that a click can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ClickKind {
    Open,
    Flag,
    Chord,
}

/// Which cells look pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Press {
    /// The one under the pointer.
    Cell,
    /// That one and its neighbours.
    Around,
}

/// The buttons held, and what releasing them will do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Mouse {
    left: bool,
    right: bool,
    middle: bool,
    release: Release,
}

/// What the next release of the left or right button does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Release {
    #[default]
    Nothing,
    Opens,
    Chords,
    /// Counts a right press that marked nothing, and has not become part of a chord.
    Wastes,
}

/// A click that the buttons have completed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Intent {
    Click(ClickKind),
    WastedFlag,
}

impl Mouse {
    /// Follows one action. `markable` says whether the pointer is on a cell that can take or lose a flag.
    pub fn follow(&mut self, action: Action, markable: bool) -> Option<Intent> {
        let click = |kind| Some(Intent::Click(kind));
        match action {
            Action::LeftDown | Action::ShiftLeftDown => {
                self.left = true;
                let chords = self.right || action == Action::ShiftLeftDown;
                self.release = if chords { Release::Chords } else { Release::Opens };
            }
            Action::RightDown => {
                self.right = true;
                if self.left {
                    self.release = Release::Chords;
                } else if markable {
                    return click(ClickKind::Flag);
                } else {
                    self.release = Release::Wastes;
                }
            }
            Action::LeftUp if self.left => {
                self.left = false;
                return self.released();
            }
            Action::RightUp if self.right => {
                self.right = false;
                return self.released();
            }
            Action::MiddleDown => self.middle = true,
            Action::MiddleUp if self.middle => {
                self.middle = false;
                return click(ClickKind::Chord);
            }
            Action::Cancel => *self = Self::default(),
            Action::Open => return click(ClickKind::Open),
            Action::Flag => return click(ClickKind::Flag),
            Action::Chord => return click(ClickKind::Chord),
            _ => {}
        }
        None
    }

    fn released(&mut self) -> Option<Intent> {
        match std::mem::take(&mut self.release) {
            Release::Nothing => None,
            Release::Opens => Some(Intent::Click(ClickKind::Open)),
            Release::Chords => Some(Intent::Click(ClickKind::Chord)),
            Release::Wastes => Some(Intent::WastedFlag),
        }
    }

    pub fn press(self) -> Option<Press> {
        match self.release {
            _ if self.middle => Some(Press::Around),
            Release::Chords => Some(Press::Around),
            Release::Opens => Some(Press::Cell),
            Release::Nothing | Release::Wastes => None,
        }
    }

    pub fn is_held(self) -> bool {
        self.left || self.right || self.middle
    }
}

impl ClickKind {
    /// Its name in the terminal program's JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Flag => "flag",
            Self::Chord => "chord",
        }
    }
}

impl From<ClickKind> for Action {
    fn from(kind: ClickKind) -> Self {
        match kind {
            ClickKind::Open => Self::Open,
            ClickKind::Flag => Self::Flag,
            ClickKind::Chord => Self::Chord,
        }
    }
}
