//! Number baseball's slots in release 0.1.0. They held no ids, so every device makes the same ones from their contents.

use oraksil_baseball::{Game, Side};

use super::{
    frozen::FrozenOrigin,
    in_play::{Assisted, Match, Role, Round},
};
use crate::{
    handover::Handover,
    id::Id,
    log::Log,
    record::Record,
    records::Records,
    v1::{Converted, Source, parse_as},
};

pub const HANDOVER_LOG: Log<Handover> = Log::new("baseball-handovers");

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

fn round(records: &Records, bytes: &[u8], converted: &mut Converted) -> Option<()> {
    let round: Round = parse_as(bytes)?;
    let (game, id) = (&round.game, opening(&round.game));
    if game.rank().is_under_way() {
        records.note_handover(&HANDOVER_LOG, id, kind(game), game.tries(), beginning(game, game.tries())?);
    }
    converted.add(id, 0, &round);
    Some(())
}

/// Tells which of the slots a game was played in. Not its secret, which a later game there may well have again.
pub fn kind(game: &Game) -> Id {
    Id::of(&FrozenOrigin::from(game.origin()))
}

/// A digest of the rules, the secret and the first `moves` guesses.
pub fn beginning(game: &Game, moves: usize) -> Option<Id> {
    let guesses: Vec<_> = game.turns().map(|turn| turn.guess.freeze()).collect();
    Some(Id::of(&(opening(game), guesses.get(..moves)?)))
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
