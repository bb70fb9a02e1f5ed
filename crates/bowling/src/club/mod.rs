//! A club's evenings and its season. Both are worked out from the cards, so a game is never stored twice.

mod draw;
mod evening;
mod grid;
mod league;
mod paste;
mod season;
mod standings;
mod summary;

pub use draw::draw_teams;
pub use evening::{Bowled, Entrant, Evening, EveningId, Outcome, Row};
pub use grid::{Grid, GridError, Typed};
pub use league::{Allowance, Averaging, HouseRules, League, Percent};
pub use paste::{Paste, PasteError, PastedColumn, PastedRow};
pub use season::Season;
pub use standings::{Placing, Ranking, TeamPoints};
pub use summary::{SeasonColumn, SeasonRow, TeamRow};
