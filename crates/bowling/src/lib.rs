//! Ten-pin bowling: scoring, leagues and statistics.
//!
//! A [`Game`] is one bowler's ten frames. A [`Card`] is the games that were bowled side by side, with when and where;
//! it is what gets stored and shared. A [`Match`] is a card being bowled, which can be undone move by move. A [`Setup`]
//! makes the first card of a series.
//!
//! For a club, the cards of one day and event are an [`Evening`], which is ranked, and edited through a [`Grid`]. An
//! event's evenings are a [`Season`], which gives averages and handicaps by the rules of its [`League`].
//!
//! ```
//! use oraksil_bowling::{Game, Scoring};
//!
//! let game = Game::from_marks(Scoring::Traditional, "X 7/ 9")?;
//! assert_eq!(game.totals()[..3], [Some(20), Some(39), None]);
//! assert_eq!(game.highest(), 269);
//! # Ok::<(), oraksil_bowling::MarksError>(())
//! ```

mod card;
mod club;
mod coach;
mod game;
mod names;
mod pins;
mod play;
mod roster;
mod setup;
pub mod sheet;
mod value_error;

pub use card::{BadLink, By, Card, CardError, Details, Event, Line, Occasion, Points, Score, Side, Subject, When};
pub use club::{
    Allowance, Averaging, Bowled, Entrant, Evening, EveningId, Grid, GridError, HouseRules, League, Outcome, Paste,
    PasteError, PastedColumn, PastedRow, Percent, Placing, Ranking, Row, Season, SeasonColumn, SeasonRow, TeamPoints,
    TeamRow, Typed, draw_teams,
};
pub use coach::{Aim, Filter, Leave, Need, Practice, Ratio, SeriesTotal, SpareKind, Spares, Statistics, Step};
pub use game::{Ball, FRAMES, Game, Mark, MarksError, Rack, Scoring, Spot, Throw, ThrowError};
pub use names::{Label, Name};
pub use pins::{InvalidPins, Pins};
pub use play::{Match, Move, Turn};
pub use roster::{Bowler, BowlerId, Player, Roster};
pub use setup::{EventKind, Field, OccasionDraft, Seat, Setup, SetupError, Start};
pub use value_error::ValueError;
