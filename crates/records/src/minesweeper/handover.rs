//! Telling whether a result of release 0.1.0 is that of the game which it left under way.
//!
//! A result holds no layout and no moves, and many games have the same figures. So only its replay can tell.

use oraksil_minesweeper::Replay;

use super::{
    logs::{GAMES, RESULTS},
    replays::shelf_name,
    v1::{HANDOVER_LOG, beginning, kind},
};
use crate::{Id, Record, Records, SHELF_PREFIX, Sequel, decode, handover::Handovers, v1::parse_as};

const HANDOVERS: Handovers = Handovers {
    log: HANDOVER_LOG.place,
    games: GAMES.log.place,
    results: RESULTS.place,
    describe: |bytes| parse_as(bytes).map(|outcome| (kind(&outcome), outcome.rank())),
};

/// Whether release 0.1.0 left `game` under way, so that it may have another result there.
pub fn was_handed_over(records: &Records, game: Id) -> bool {
    records.snapshot(HANDOVERS.log).winner(game).is_some()
}

/// Give each of these to [`settle`] before listing [`RESULTS`]. There are none unless release 0.1.0 is still in use.
pub fn sequels(records: &Records) -> Vec<Sequel> {
    records.sequels(&HANDOVERS)
}

/// If `replay`, which is the sequel's, shows that a game has two results, leaves it with one.
pub fn settle(records: &Records, sequel: &Sequel, replay: Option<&Replay>) {
    records.settle(&HANDOVERS, sequel, &|moves| beginning(replay?, moves));
}

/// Settles what can be, where the replays are stored with the records.
pub fn settle_from_shelf(records: &Records) {
    let replay = |game: Id| decode(&records.get(&format!("{SHELF_PREFIX}{}", shelf_name(game)))?);
    sequels(records).iter().for_each(|sequel| settle(records, sequel, replay(sequel.id).as_ref()));
}
