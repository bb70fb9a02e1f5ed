//! Number baseball's slots in release 0.1.0. They held no ids, so every device makes the same ones from their contents.

use oraksil_baseball::{Game, Side};

use super::in_play::{Assisted, Match, Role, Round};
use crate::{
    id::Id,
    record::Record,
    records::Records,
    v1::{Converted, Source, parse_as},
};

pub const ROUNDS: [Source; 3] =
    [Source::Slot("baseball", round), Source::Slot("baseball-daily", round), Source::Slot("baseball-challenge", round)];

pub const DUEL: Source = Source::Slot("baseball-duel", |_, bytes, converted| {
    let played: Match = parse_as(bytes)?;
    let [first, second] = Side::BOTH.map(|side| played.duel.game(side));
    converted.add(Id::of(&(opening(first), second.secret().freeze())), 0, &played);
    Some(())
});

pub const ASSISTED: [Source; 2] = [
    Source::Slot("baseball-computer", |_, bytes, converted| assisted(Role::Guesser, bytes, converted)),
    Source::Slot("baseball-helper", |_, bytes, converted| assisted(Role::Helper, bytes, converted)),
];

fn round(_: &Records, bytes: &[u8], converted: &mut Converted) -> Option<()> {
    let round: Round = parse_as(bytes)?;
    converted.add(opening(&round.game), 0, &round);
    Some(())
}

/// An id that stays the same from a game's first guess on.
fn opening(game: &Game) -> Id {
    let unplayed = Game::new(game.rules(), game.secret(), game.origin()).ok();
    Id::of(&(unplayed.freeze(), game.turns().next().map(|turn| turn.guess).freeze()))
}

fn assisted(role: Role, bytes: &[u8], converted: &mut Converted) -> Option<()> {
    converted.add(Id::of(&(role.freeze(), bytes)), 0, &Assisted { role, clues: parse_as(bytes)? });
    Some(())
}
