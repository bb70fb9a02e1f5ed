//! What a player can ask of the board that they play on. All of it is off by default.

use oraksil_minesweeper::Action;

#[derive(Clone, Copy, Debug, Default)]
pub struct Habits {
    pub dims_satisfied: bool,
    /// The keys that dig, flag and chord at the cell under the mouse, in lower case.
    pub pointer_keys: [Option<char>; 3],
    /// Whether the zoom and the scroll outlive a reload.
    pub keeps_view: bool,
    /// Whether a wide board stays unturned on a phone, to match the same board in another program.
    pub never_turns: bool,
}

impl Habits {
    pub fn action_of(self, key: Option<char>) -> Option<Action> {
        let mut bound = self.pointer_keys.into_iter().zip([Action::Open, Action::Flag, Action::Chord]);
        bound.find(|&(bound, _)| bound.is_some() && bound == key).map(|(_, action)| action)
    }
}
