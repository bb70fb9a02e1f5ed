//! Minesweeper's slots in release 0.1.0. They held no ids, so every device makes the same ones from their contents.

use oraksil_minesweeper::{Game, files::Diagram};

use super::{attempt::Attempt, outcome::Origin};
use crate::{
    id::Id,
    record::{Frozen, Record},
    v1::{Source, parse, parse_as},
};

pub const GAME: Source = Source::Slot("minesweeper", |_, bytes, converted| {
    let (attempt, result): (Frozen<Attempt>, Option<Id>) = parse(bytes)?;
    let attempt = Attempt::thaw(attempt)?;
    let game = &attempt.game;
    let first_event = game.events().first().map(|event| (event.time_ms, event.at.x, event.at.y));
    let own = Id::of(&(game.setup().freeze(), game.layout().map(Record::freeze), attempt.origin.freeze(), first_event));
    // That release gave a game its id only when it ended. From then on, that is the game.
    if result.is_some() {
        converted.delete(own);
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
