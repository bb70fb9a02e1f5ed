//! What every screen that shows number baseball is made of: the innings, the memo grid and the keypad.

mod entry;
mod innings;
mod memo_grid;
mod pencil;
mod tiles;

pub use entry::Entry;
pub use innings::Scoreboard;
pub use memo_grid::MemoGrid;
pub use pencil::Pencil;
pub use tiles::{digits, inning, legend, score};
