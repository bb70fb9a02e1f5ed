//! The player's own Minesweeper replays, and the cause of each loss.

use std::cell::Cell;

use leptos::task::spawn_local;
use oraksil_jobs::minesweeper::ExplainLoss;
use oraksil_minesweeper::{Replay, advice::Loss};
use oraksil_records::minesweeper::progress::{CAUSES, Cause};
use oraksil_records::minesweeper::replays::{KEPT, LATEST, continues, game_named, shelf_name, surplus};
use oraksil_records::minesweeper::{GAMES, Outcome, RESULTS, sequels, settle};
use oraksil_records::{Entry, Id, decode, encode};
use oraksil_text::storage::replays_not_saved;

use crate::records;
use crate::shell::{
    boot, shelf,
    storage::read_in_slices,
    worker::{NoAnswer, ask},
};

/// Finding the surplus reads every result, so it is done for the first game of a visit and then only this often.
const GAMES_BETWEEN_TRIMS: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Missing {
    NotStored,
    Unreadable,
}

/// Stores the replay of a game that has just been recorded.
pub fn keep(game: Id, replay: &Replay) {
    thread_local!(static GAMES: Cell<usize> = const { Cell::new(0) });
    let replay = replay.clone();
    spawn_local(async move {
        let (name, encoded) = (shelf_name(game), encode(&replay));
        // Another tab may have played the same game further.
        let is_wanted = shelf::get(&name).await.is_none_or(|stored| continues(&encoded, &stored));
        if is_wanted && shelf::write(&[(&name, Some(&encoded))]).await.is_err() {
            boot::warn(|lang| replays_not_saved(lang).into());
        }
        if GAMES.replace(GAMES.get() + 1).is_multiple_of(GAMES_BETWEEN_TRIMS) {
            trim().await;
        }
    });
}

/// Judges stored losses, and says whether any now has its cause.
pub async fn judge_stored(games: Vec<Id>) -> bool {
    let mut any = false;
    for game in games {
        if let Ok(replay) = load(game).await {
            any |= judge(game, replay).await.is_ok();
        }
    }
    any
}

/// Has the coach explain a lost game, and records the cause.
///
/// # Errors
/// The coach did not answer.
pub async fn judge(game: Id, replay: Replay) -> Result<Option<Loss>, NoAnswer> {
    let loss = ask(ExplainLoss(replay)).await?;
    records().add(&CAUSES, game, &loss.as_ref().map_or(Cause::Unknown, |loss| loss.headline.into()));
    Ok(loss)
}

/// # Errors
/// See [`Missing`].
pub async fn load(game: Id) -> Result<Replay, Missing> {
    match shelf::get(&shelf_name(game)).await {
        Some(stored) => decode(&stored).ok_or(Missing::Unreadable),
        // The game on the screen can be reviewed even where IndexedDB is blocked.
        None => {
            let attempt = records().find_saved(&GAMES, game).filter(|attempt| attempt.game.status().is_over());
            attempt.and_then(|attempt| attempt.game.replay()).ok_or(Missing::NotStored)
        }
    }
}

/// Every result, from the oldest. It is here because only a replay can show that two results are one game's.
pub async fn read_results() -> Vec<Entry<Outcome>> {
    for sequel in sequels(&records()) {
        settle(&records(), &sequel, load(sequel.id).await.ok().as_ref());
    }
    read_in_slices(&RESULTS).await
}

/// Whether a list of past games may change with what is stored under `key`.
pub fn is_key_of_past_games(key: &str) -> bool {
    RESULTS.is_at(key) || CAUSES.is_at(key)
}

/// The games that have a replay.
pub async fn stored() -> Vec<Id> {
    shelf::names().await.iter().filter_map(|name| game_named(name)).collect()
}

pub async fn remove(games: &[Id]) {
    let names: Vec<String> = games.iter().map(|&game| shelf_name(game)).collect();
    let _ = shelf::write(&names.iter().map(|name| (name.as_str(), None)).collect::<Vec<_>>()).await;
}

async fn trim() {
    let stored = stored().await;
    if stored.len() > LATEST {
        let results = read_in_slices(&RESULTS).await;
        remove(&surplus(&stored, &results, &records().read(&KEPT))).await;
    }
}
