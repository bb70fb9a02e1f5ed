//! Exact odds, reasons, best guesses and no-guess boards for Minesweeper.

mod autoplay;
mod budget;
mod certain;
mod clicks;
mod deduction;
mod guess;
mod hint;
mod no_guess;
mod odds;
mod puzzle;
mod refute;
mod review;

pub use autoplay::{Autoplayer, first_click};
pub use budget::{time_budget, timed_game};
pub use certain::{certainties, usual_total};
pub use clicks::{fewest_clicks, lost_clicks};
#[cfg(feature = "training")]
#[doc(hidden)]
pub use guess::Trainer;
pub use guess::{best_move, outlook};
pub use hint::{deductions, explain, hint, hint_steps};
pub use no_guess::{daily, deal_graded, deal_no_guess};
pub use odds::{Odds, any_total::numbers_fit, odds};
pub use puzzle::{drill, lesson_puzzle, pose, puzzle, puzzle_near};
pub use refute::refute;
pub use review::{explain_loss, headline, review};
