//! Number baseball's results, its games under way, and the rules last chosen.

mod frozen;
mod in_play;
mod options;
mod v1;

use std::collections::BTreeMap;

pub use in_play::{Assisted, Match, Role, Round};
pub use options::*;
use oraksil_baseball::{Day, Game, Origin};

use crate::{Entry, Games, Id, Log, Record, Records, Saved, line, v1::Source};

/// Whole games, so that any of them can be reviewed later. Read them with [`results`].
pub const RESULTS: Log<Game> = Log::with_older("baseball", &[Source::PLAIN_LOG]);
/// Plain games, daily puzzles and challenges, which their origin tells apart.
pub const GAMES: Games<Round> = Games::with_results(Log::with_older("baseball-games", &v1::ROUNDS), &RESULTS);
pub const DUELS: Games<Match> = Games::new(Log::with_older("baseball-duels", &[v1::DUEL]));
pub const ASSISTED: Games<Assisted> = Games::new(Log::with_older("baseball-assisted", &v1::ASSISTED));

/// Saves a game after any change. If that ended it, and a guess was made, it is recorded.
pub fn save(records: &Records, round: &mut Saved<Round>) {
    if round.is_newly_finished() && round.game.tries() > 0 {
        records.add(&RESULTS, round.id(), &round.game);
    }
    records.save(&GAMES, round);
}

/// Takes a game off the screen for good. If it was under way, it is recorded as given up.
pub fn leave(records: &Records, round: &Saved<Round>) {
    if round.is_under_way() {
        let mut game = round.game.clone();
        game.give_up();
        records.add(&RESULTS, round.id(), &game);
    }
    records.put_away(&GAMES, round);
}

/// A day's puzzle as far as it has been played, here or on a device whose backup was restored.
pub fn daily(records: &Records, day: Day) -> Saved<Round> {
    let is_that_day = |game: &Game| game.origin() == Origin::Daily(day);
    let result = results(records).into_iter().find(|result| is_that_day(&result.value));
    let mut saved = records.saved(&GAMES);
    saved.retain(|round| is_that_day(&round.game) && result.as_ref().is_none_or(|result| result.value == round.game));
    let furthest = saved.into_iter().max_by_key(|round| round.rank());
    let recorded = || result.map(|result| Saved::new(result.id, result.value.into()));
    furthest.or_else(recorded).unwrap_or_else(|| records.begin(Game::daily(day).into()))
}

/// Every result, from the oldest. Where a day's puzzle was played on two devices, the games are weighed as two copies
/// of one game are.
pub fn results(records: &Records) -> Vec<Entry<Game>> {
    let mut results = records.read(&RESULTS);
    let weight = |entry: &Entry<Game>| (entry.value.rank(), line::to_bytes(&entry.value.freeze()), entry.id);
    let mut dailies = BTreeMap::new();
    for entry in &results {
        if let Origin::Daily(day) = entry.value.origin() {
            let best = dailies.entry(day).or_insert_with(|| weight(entry));
            *best = weight(entry).max(best.clone());
        }
    }
    results.retain(|entry| match entry.value.origin() {
        Origin::Daily(day) => dailies[&day].2 == entry.id,
        _ => true,
    });
    results
}

/// Deletes a result, with any other of the same day's puzzle.
pub fn delete(records: &Records, game: Id) {
    let all = records.read(&RESULTS);
    let daily = all.iter().find(|entry| entry.id == game).map(|entry| entry.value.origin());
    let daily = daily.filter(|origin| matches!(origin, Origin::Daily(_)));
    let mut batch = records.batch();
    for entry in all.iter().filter(|entry| entry.id == game || Some(entry.value.origin()) == daily) {
        batch.delete(&RESULTS, entry.id);
    }
    batch.write();
    records.forget_ended(&GAMES);
}
