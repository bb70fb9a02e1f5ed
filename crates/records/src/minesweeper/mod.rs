//! Minesweeper's results, its games under way, and its options.

mod attempt;
pub mod drills;
pub mod form;
mod frozen;
mod handover;
mod logs;
mod options;
mod outcome;
pub mod progress;
pub mod replays;
pub mod standing;
mod v1;

pub use attempt::Attempt;
pub use handover::{sequels, settle, settle_from_shelf, was_handed_over};
pub use logs::{DRAWINGS, GAMES, OFFERED, RESULTS};
pub use options::*;
use oraksil_minesweeper::{Status, files::Diagram};
pub use outcome::{Ending, Origin, Outcome, best_time, daily_streak};
pub(crate) use v1::HANDOVER_LOG;

use crate::{Id, Records, Saved};

/// About forty expert boards.
pub const MOST_DRAWN_CELLS: usize = 20_000;

/// Saves a game after a move. If the move ended it, records it and gives its result.
pub fn save(records: &Records, attempt: &mut Saved<Attempt>) -> Option<Outcome> {
    // A board that nobody has opened may have been copied to other devices, where it becomes other games.
    if attempt.saved_rank().moves == 0 && attempt.game.status() != Status::Ready {
        records.forget(&GAMES, attempt);
        *attempt = records.begin(Attempt::clone(attempt));
    }
    let outcome = attempt.is_newly_finished().then(|| result_of(attempt)).flatten();
    outcome.inspect(|outcome| records.add(&RESULTS, attempt.id(), outcome));
    records.save(&GAMES, attempt);
    outcome
}

/// Takes a game off the screen for good. If it was under way, records it as abandoned and gives that result.
pub fn leave(records: &Records, attempt: &Saved<Attempt>) -> Option<Outcome> {
    let outcome = result_of(attempt).filter(|outcome| outcome.ending == Ending::Abandoned);
    outcome.inspect(|outcome| records.add(&RESULTS, attempt.id(), outcome));
    records.put_away(&GAMES, attempt);
    outcome
}

fn result_of(attempt: &Attempt) -> Option<Outcome> {
    attempt.outcome().filter(|outcome| outcome.origin != Origin::Imported)
}

/// Goes on with a game that [`leave`] has just recorded as abandoned, as if it had never been left.
pub fn take_back(records: &Records, left: &Saved<Attempt>) -> Saved<Attempt> {
    // A deletion beats every copy of its id, so the game goes on under a new one.
    let mut attempt = records.begin(Attempt::clone(left));
    records.save(&GAMES, &mut attempt);
    records.pass_on_handover(&HANDOVER_LOG, left.id(), attempt.id());
    if records.find(&RESULTS, left.id()).is_some_and(|result| result.value.ending == Ending::Abandoned) {
        delete(records, left.id());
    }
    attempt
}

/// Puts a position on the analysis board. The earlier ones stay, as far as [`MOST_DRAWN_CELLS`] allows.
pub fn add_drawing(records: &Records, diagram: Diagram) -> Saved<Diagram> {
    let mut drawing = records.begin(diagram);
    records.save(&DRAWINGS, &mut drawing);
    let mut cells = 0;
    for earlier in records.saved(&DRAWINGS).iter().skip(1) {
        if cells > MOST_DRAWN_CELLS {
            records.forget(&DRAWINGS, earlier);
        }
        cells += earlier.position.size().area();
    }
    drawing
}

/// Deletes a game's result, and what else is kept about it apart from its replay.
pub fn delete(records: &Records, game: Id) {
    let mut batch = records.batch();
    batch.delete(&RESULTS, game);
    if records.find(&progress::CAUSES, game).is_some() {
        batch.delete(&progress::CAUSES, game);
    }
    if records.find(&replays::KEPT, game).is_some() {
        batch.delete(&replays::KEPT, game);
    }
    batch.write();
    records.forget_ended(&GAMES);
}
