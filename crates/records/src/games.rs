//! Games under way, and other things that are saved at every change, such as drafts.

use crate::{
    copy::{RecordCopy, Version, Winners},
    id::Id,
    log::{Bytes, Log, Place},
    record::{Rank, Record},
    records::Records,
    saved::Saved,
    v1::Source,
};

/// Enough for the screens of several tabs and ways to play.
const MOST_IDLE: usize = 8;

/// A log of games under way. A game that ends gets a result of the same id in another log, and stays here only for as
/// long as it is on the screen. So finding the games under way never reads the results.
pub struct Games<T> {
    pub log: Log<T>,
    pub(crate) results: Option<Place>,
}

impl<T> Games<T> {
    /// For things that have no result.
    pub const fn new(log: Log<T>) -> Self {
        Self { log, results: None }
    }

    pub const fn with_results<R>(log: Log<T>, results: &Log<R>) -> Self {
        Self { log, results: Some(results.place) }
    }
}

impl Records {
    /// Gives a value its id. It is stored by its first [`Records::save`].
    pub fn begin<T>(&self, value: T) -> Saved<T> {
        Saved::new(self.new_id(), value)
    }

    /// Stores a change. Nothing is read, so this takes the same time however much is stored.
    pub fn save<T: Record>(&self, games: &Games<T>, game: &mut Saved<T>) {
        (game.version, game.touched) = (game.version.changed(game.rank()), self.next_date());
        game.is_stored = true;
        let frozen = Bytes::of(&game.value);
        let (key, is_lasting) = self.write_copy(games.log.place, frozen.copy(game.id, game.version, game.touched));
        self.replace_written(&mut game.written, key, is_lasting);
    }

    /// All of them, the one last saved first.
    pub fn saved<T: Record>(&self, games: &Games<T>) -> Vec<Saved<T>> {
        let snapshot = self.snapshot(games.log.place);
        snapshot.winners().by_date().iter().rev().filter_map(|copy| self.load(games, copy)).collect()
    }

    pub fn find_saved<T: Record>(&self, games: &Games<T>, id: Id) -> Option<Saved<T>> {
        self.load(games, &self.snapshot(games.log.place).winner(id)?)
    }

    /// What another tab has made of `game`, if it has changed it.
    pub fn newer<T: Record>(&self, games: &Games<T>, game: &Saved<T>) -> Option<Saved<T>> {
        let snapshot = self.snapshot(games.log.place);
        let differs = |copy: &RecordCopy| (copy.version, copy.date()) != (game.version, game.touched);
        self.load(games, &snapshot.winner(game.id).filter(|copy| copy.version >= game.version).filter(differs)?)
    }

    /// Whether `game` has been discarded, or has gone on under another id.
    pub fn is_gone<T>(&self, games: &Games<T>, game: &Saved<T>) -> bool {
        let snapshot = self.snapshot(games.log.place);
        snapshot.winner(game.id).is_some_and(|copy| copy.value.is_none() && copy.version >= game.version)
    }

    /// Throws `game` away as it stands, so that no backup brings it back. If another tab or device changes it further,
    /// that copy is kept.
    pub fn discard<T>(&self, games: &Games<T>, game: &Saved<T>) {
        self.write_gone(games.log.place, game.id, game.version);
        self.forget(games, game);
    }

    /// Saves something that two tabs could change in two ways, both worth keeping, such as a draft. At the first
    /// change in this tab it takes a new id, and the old one is discarded as it stood.
    pub fn save_as_own<T: Record>(&self, games: &Games<T>, game: &mut Saved<T>) {
        if !game.written.is_empty() {
            return self.save(games, game);
        }
        let (id, version, was_saved) = (game.id, game.version, game.is_stored());
        (game.id, game.version, game.written) = (self.new_id(), Version::default(), Vec::new());
        self.save(games, game);
        if was_saved && !self.has_unsaved() {
            self.write_gone(games.log.place, id, version);
            self.forget_version(games.log.place, id, version);
        }
    }

    /// Takes a game that has ended, or was never begun, off the screen.
    pub fn put_away<T>(&self, games: &Games<T>, game: &Saved<T>) {
        if !self.has_unsaved() || game.version.rank == Rank::default() {
            return self.forget(games, game);
        }
        // Its result may be only in memory, and then the stored game is all that would outlive the tab.
        game.written.iter().for_each(|key| self.host.unsaved().remove(key));
    }

    /// Frees a game's space, and leaves no mark.
    pub fn forget<T>(&self, games: &Games<T>, game: &Saved<T>) {
        self.forget_version(games.log.place, game.id, game.version);
    }

    /// Forgets the games that the results show to have ended elsewhere, or to have been deleted.
    pub fn forget_ended<T>(&self, games: &Games<T>) {
        let saved = self.snapshot(games.log.place);
        let saved = saved.winners().by_date();
        // A result that is only in memory must not cost the game that is stored.
        let Some(results) = games.results.filter(|_| !saved.is_empty() && !self.has_unsaved()) else { return };
        let results = self.snapshot(results);
        for game in saved {
            if results.winner(game.id).is_some_and(|result| has_overtaken(&result, &game)) {
                self.forget_version(games.log.place, game.id, game.version);
            }
        }
    }

    /// Forgets the games that have ended elsewhere, and all but the latest few of those that closed tabs have left
    /// finished or not begun. Things that have no results are never forgotten unasked.
    pub fn tidy<T: Record>(&self, games: &Games<T>) {
        if games.results.is_none() {
            return;
        }
        let (under_way, idle): (Vec<_>, Vec<_>) = self.saved(games).into_iter().partition(Saved::is_under_way);
        idle.iter().skip(MOST_IDLE).for_each(|game| self.put_away(games, game));
        if !under_way.is_empty() {
            self.forget_ended(games);
        }
    }

    pub(crate) fn write_gone(&self, place: Place, id: Id, version: Version) {
        self.write_copy(place, RecordCopy { id, version, value: None });
    }

    fn load<T: Record>(&self, games: &Games<T>, copy: &RecordCopy) -> Option<Saved<T>> {
        let entry = self.entry(&games.log, copy)?;
        Some(Saved {
            version: copy.version,
            touched: entry.created,
            is_stored: true,
            ..Saved::new(entry.id, entry.value)
        })
    }

    /// While storage is full, the last copy that reached it stays.
    fn replace_written(&self, written: &mut Vec<String>, key: String, is_lasting: bool) {
        let is_replaced = |old: &mut String| is_lasting || self.host.unsaved().get(old).is_some();
        written.extract_if(.., is_replaced).for_each(|old| self.remove(&old));
        written.push(key);
    }

    pub(crate) fn forget_version(&self, place: Place, id: Id, version: Version) {
        let is_forgotten = |copy: &RecordCopy| copy.id == id && copy.version <= version && copy.value.is_some();
        for chunk in self.chunks(place.name) {
            self.shrink(&chunk, &|copy| (!is_forgotten(&copy)).then_some(copy));
        }
        for &source in place.older.iter().filter(|source| matches!(source, Source::Slot(..))) {
            let copies = source.read(self, place.name);
            let values = || copies.iter().filter(|copy| copy.value.is_some());
            let Some(held) = values().next().filter(|_| values().all(|copy| is_forgotten(&copy))) else { continue };
            if !held.version.rank.is_under_way() {
                self.remove(&source.key(place.name).text());
            } else if self.snapshot(place).winner(id) == Some(held) {
                // A tab of release 0.1.0 may still be playing it, and the slot is all that it has.
                self.write_gone(place, id, held.version);
            }
        }
    }
}

/// Whether `result` shows that `game` has ended since, or has been deleted.
pub(crate) fn has_overtaken(result: &RecordCopy, game: &RecordCopy) -> bool {
    result.version.is_deleted() || result.version.rank > game.version.rank
}

/// Whether `results` hold all that `game` does.
pub(crate) fn is_recorded(results: &Winners, game: &RecordCopy) -> bool {
    results.get(game.id).is_some_and(|result| result.version.rank >= game.version.rank)
}
