//! Minesweeper's slots in release 0.1.0. They held no ids, so every device makes the same ones from their contents.

use oraksil_minesweeper::{Game, Replay, files::Diagram};

use super::{
    attempt::Attempt,
    frozen::steps,
    outcome::{Origin, Outcome},
};
use crate::{
    handover::Handover,
    id::Id,
    log::Log,
    record::{Frozen, Record},
    v1::{Source, parse, parse_as},
};

pub const HANDOVER_LOG: Log<Handover> = Log::new("minesweeper-handovers");

pub const GAME: Source = Source::Slot("minesweeper", |records, bytes, converted| {
    let (attempt, result): (Frozen<Attempt>, Option<Id>) = parse(bytes)?;
    let attempt = Attempt::thaw(attempt)?;
    let game = &attempt.game;
    let first_event = game.events().first().map(|event| (event.time_ms, event.at.x, event.at.y));
    let own = Id::of(&(game.setup().freeze(), game.layout().map(Record::freeze), attempt.origin.freeze(), first_event));
    // That release gave a game its id only when it ended. From then on, that is the game.
    if result.is_some() {
        converted.delete(own);
    } else if let Some((outcome, replay)) = attempt.outcome().zip(game.replay()) {
        let moves = game.events().len();
        records.note_handover(&HANDOVER_LOG, own, kind(&outcome), moves, beginning(&replay, moves)?);
    }
    converted.add(result.unwrap_or(own), 0, &attempt);
    Some(())
});

pub const OFFERED: Source = Source::Slot("minesweeper-offered", |_, bytes, converted| {
    converted.add(Id::of(&bytes), 0, &Attempt::new(parse_as::<Game>(bytes)?, Origin::Known));
    Some(())
});

pub const DRAWING: Source = Source::Slot("review-board", |_, bytes, converted| {
    converted.add(Id::of(&bytes), 0, &parse_as::<Diagram>(bytes)?);
    Some(())
});

/// What a result says that does not depend on how the game was played.
pub fn kind(outcome: &Outcome) -> Id {
    Id::of(&(outcome.setup.freeze(), outcome.origin.freeze(), outcome.bbbv))
}

/// A digest of the mines and of the first `moves` events, with their places and times.
pub fn beginning(replay: &Replay, moves: usize) -> Option<Id> {
    Some(Id::of(&(replay.layout().freeze(), steps(replay.events().get(..moves)?))))
}
