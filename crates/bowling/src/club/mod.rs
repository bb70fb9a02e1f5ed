//! A club's evenings and its season. Both are worked out from the cards, so a game is never stored twice.

mod evening;
mod league;
mod season;
mod standings;

pub use evening::{Bowled, Entrant, Evening, EveningId, Outcome, Row};
pub use league::{Allowance, Averaging, HouseRules, League, Percent};
pub use season::Season;
pub use standings::{Placing, Ranking, TeamPoints};
