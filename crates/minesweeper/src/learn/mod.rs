//! What the lessons, the puzzles and the drill are made of. The coach makes puzzles; a screen only plays them.

mod theme;

pub use theme::Theme;
