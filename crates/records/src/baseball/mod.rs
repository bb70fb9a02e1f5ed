//! Number baseball's results, its games under way, and the rules last chosen.

mod frozen;
mod history;
mod in_play;
pub mod matches;
mod options;
mod v1;

use std::collections::BTreeMap;

pub use history::{History, Past, best_before, best_duel_before};
pub use in_play::{Assisted, Match, Role, Round};
pub use options::*;
use oraksil_baseball::{Challenge, Day, Game, Origin, Side};
pub(crate) use v1::HANDOVER_LOG;

use crate::{
    Entry, Games, Id, Log, Record, Records, Saved,
    handover::Handovers,
    line,
    v1::{Source, parse_as},
};

/// Whole games, so that any of them can be reviewed later. Read them with [`results`].
pub const RESULTS: Log<Game> = Log::with_older("baseball", &[Source::PLAIN_LOG]);
/// Plain games, daily puzzles and challenges, which their origin tells apart.
pub const GAMES: Games<Round> = Games::with_results(Log::with_older("baseball-games", &v1::ROUNDS), &RESULTS);
/// Duels on this device. Those by link are in [`matches`].
pub const DUEL_RESULTS: Log<Match> = Log::new("baseball-duel-results");
pub const DUELS: Games<Match> = Games::with_results(Log::with_older("baseball-duels", &[v1::DUEL]), &DUEL_RESULTS);
pub const ASSISTED: Games<Assisted> = Games::new(Log::with_older("baseball-assisted", &v1::ASSISTED));
const HANDOVERS: Handovers = Handovers {
    log: HANDOVER_LOG.place,
    games: GAMES.log.place,
    results: RESULTS.place,
    describe: |bytes| parse_as(bytes).map(|game| (v1::kind(&game), game.rank())),
};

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

/// Saves a duel after any change. If that ended it, it is recorded.
pub fn save_duel(records: &Records, duel: &mut Saved<Match>) {
    if duel.is_newly_finished() {
        records.add(&DUEL_RESULTS, duel.id(), duel);
    }
    records.save(&DUELS, duel);
}

/// Takes a duel off the screen for good. If a guess was made, it is recorded as it stands.
pub fn leave_duel(records: &Records, left: &Saved<Match>) {
    if left.duel.game(Side::First).tries() > 0 {
        records.add(&DUEL_RESULTS, left.id(), left);
    }
    records.discard(&DUELS, left);
}

pub fn delete_duel(records: &Records, duel: Id) {
    records.delete(&DUEL_RESULTS, duel);
    records.forget_ended(&DUELS);
}

pub fn daily(records: &Records, day: Day) -> Saved<Round> {
    as_far_as_played(records, results(records), Game::daily(day))
}

/// A game that can be played only once, as far as that has been done here or on a device whose backup was restored.
pub fn as_far_as_played(records: &Records, results: Vec<Entry<Game>>, unplayed: Game) -> Saved<Round> {
    let is_it = |game: &Game| game.origin() == unplayed.origin() && Challenge::from(game) == Challenge::from(&unplayed);
    let result = results.into_iter().rfind(|result| is_it(&result.value));
    let mut saved = records.saved(&GAMES);
    saved.retain(|round| is_it(&round.game) && result.as_ref().is_none_or(|result| result.value == round.game));
    let furthest = saved.into_iter().max_by_key(|round| round.rank());
    let recorded = || result.map(|result| Saved::new(result.id, result.value.into()));
    furthest.or_else(recorded).unwrap_or_else(|| records.begin(unplayed.into()))
}

/// Leaves one result to each game that release 0.1.0 has ended too. Gives the ids of those that have gone.
pub(crate) fn settle(records: &Records) -> Vec<Id> {
    let settle = |sequel| records.settle(&HANDOVERS, &sequel, &|moves| v1::beginning(&parse_as(&sequel.bytes)?, moves));
    records.sequels(&HANDOVERS).into_iter().filter_map(settle).collect()
}

/// Every result, from the oldest. Where a day's puzzle was played on two devices, the games are weighed as two copies
/// of one game are.
pub fn results(records: &Records) -> Vec<Entry<Game>> {
    results_among(records, records.read(&RESULTS))
}

/// As [`results`], for a caller that has read [`RESULTS`] itself.
pub fn results_among(records: &Records, mut results: Vec<Entry<Game>>) -> Vec<Entry<Game>> {
    let gone = settle(records);
    results.retain(|entry| !gone.contains(&entry.id));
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
