//! Freeing the space of copies that have lost, and joining small chunks.
//!
//! There is no lock, and the program may be killed at any write. Three rules make that safe:
//! - Nothing is ever added to a chunk. New copies go under a new key, so removing a chunk removes only what was read.
//! - A copy is dropped only if a copy that beats it is in lasting storage.
//! - When copies move, their new chunk is written before the old ones are removed.

use rustc_hash::FxHashMap;

use crate::{
    chunk::{CHUNK_SIZE, Copies, winners},
    copy::{RecordCopy, Winners},
    host::Store,
    id::Id,
    key::{CHUNK_VERSION, Key, PROBE},
    order::sorted_by,
    record::Rank,
    records::{Chunk, Records},
    v1::{self, Fate, OldLog},
};

/// Joining is worth its writes once a log has this many chunks that are less than half full.
const MOST_SMALL_CHUNKS: usize = 8;

impl Records {
    /// The names of the stored logs.
    pub fn log_names(&self) -> Vec<String> {
        let mut names: Vec<String> = Vec::new();
        for key in self.keys() {
            let log = Key::parse(&key).filter(|key| key.kind == "log" && key.version <= CHUNK_VERSION);
            names.extend(log.map(|log| log.name.to_owned()).filter(|name| !names.contains(name)));
        }
        names
    }

    pub fn compact(&self) {
        self.log_names().iter().for_each(|log| self.compact_log(log));
    }

    /// Frees what it can of one log. It needs no room, so it also works when storage is full.
    pub fn compact_log(&self, log: &str) {
        // It is there only if a program was killed while it was looking for room.
        self.host.lasting().remove(PROBE);
        let unsaved = self.host.unsaved().keys();
        let (mut in_memory, mut stored): (Vec<Chunk>, Vec<Chunk>) =
            self.chunks(log).into_iter().partition(|chunk| unsaved.contains(&chunk.key));
        let older = OldLog::read(self, log).copies(|_| Rank::default());
        let older_marks: Copies = older.iter().filter(|copy| copy.version.is_deleted()).collect();

        let lasting = winners(stored.iter().map(|chunk| &chunk.copies).chain([&older_marks]));
        let waiting = winners(in_memory.iter().map(|chunk| &chunk.copies));
        let remaining = |chunk: &Chunk| self.shrink(chunk, &|copy| replacement(copy, &lasting, &waiting));
        let remaining: Vec<Option<Copies>> = stored.iter().map(remaining).collect();
        if !older.is_empty() {
            self.shrink_older(log, &older, &lasting, &waiting);
        }

        for (chunk, copies) in stored.iter_mut().zip(remaining) {
            if let Some(copies) = copies {
                (chunk.size, chunk.copies) = (copies.lines().iter().map(String::len).sum(), copies);
            }
        }
        // A mark under a key of its own is longer than a small record, so those that wait share one.
        in_memory.retain(|chunk| chunk.is_replaceable && chunk.copies.iter().all(|copy| copy.value.is_none()));
        self.move_together(self.host.unsaved(), log, &in_memory);
        // Joining frees room, but needs some first, which the waiting writes would take.
        self.join(log, stored);
        self.save_unsaved();
    }

    /// Puts `replacement` of each copy in its place. Gives what remains, if that changed the chunk.
    pub(crate) fn shrink(&self, chunk: &Chunk, replacement: &Replacement) -> Option<Copies> {
        if !chunk.is_replaceable || chunk.copies.iter().all(|copy| replacement(copy) == Some(copy)) {
            return None;
        }
        let remaining: Copies = chunk.copies.iter().filter_map(replacement).collect();
        self.overwrite(&chunk.key, &remaining.lines().join("\n"));
        Some(remaining)
    }

    /// Gives each line of a version 1 log the fate of its record.
    pub(crate) fn rewrite_older(&self, log: &str, fate_of: &dyn Fn(Id) -> Fate) {
        for (key, chunk) in self.texts(Key::log(log, 1)) {
            let rewritten = v1::rewritten(&chunk, fate_of);
            if rewritten.len() < chunk.len() {
                self.overwrite(&key, &rewritten);
            }
        }
    }

    fn overwrite(&self, key: &str, shorter: &str) {
        if shorter.is_empty() {
            self.remove(key);
        } else {
            let is_waiting = self.host.unsaved().get(key).is_some();
            // Storage that refuses even a shorter value keeps the longer, which holds nothing wrong.
            let _ = if is_waiting { self.host.unsaved() } else { self.host.lasting() }.set(key, shorter);
        }
    }

    fn shrink_older(&self, log: &str, older: &Copies, lasting: &Winners, waiting: &Winners) {
        let older = winners([older].into_iter());
        let is_deleted_by = |marks: &Winners, id| {
            let life = older.get(id).map_or(0, |copy| copy.version.life);
            marks.get(id).is_some_and(|mark| mark.version.is_deleted() && mark.version.life >= life)
        };
        self.rewrite_older(log, &|id| match id {
            _ if is_deleted_by(lasting, id) => Fate::LosesRecord,
            _ if is_deleted_by(waiting, id) => Fate::BecomesMark,
            _ => Fate::Stays,
        });
    }

    /// Joins the small chunks if there are many, and otherwise those that repeat a copy. The result is written first,
    /// so where room is short it joins only the smallest.
    fn join(&self, log: &str, mut chunks: Vec<Chunk>) {
        chunks.retain(|chunk| chunk.is_replaceable && !chunk.copies.is_empty());
        let is_small = |chunk: &Chunk| chunk.size < CHUNK_SIZE / 2;
        if chunks.iter().filter(|chunk| is_small(chunk)).count() >= MOST_SMALL_CHUNKS {
            chunks.retain(is_small);
        } else {
            let mut counts: FxHashMap<u64, u32> = FxHashMap::default();
            let copies = chunks.iter().flat_map(|chunk| chunk.copies.iter());
            copies.for_each(|copy| *counts.entry(copy.id.into()).or_default() += 1);
            chunks.retain(|chunk| chunk.copies.iter().any(|copy| counts[&copy.id.into()] > 1));
        }
        let mut chunks = sorted_by(chunks, |chunk| (chunk.size as u64, 0));
        while !self.move_together(self.host.lasting(), log, &chunks) && chunks.len() > 2 {
            chunks.truncate(chunks.len().div_ceil(2));
        }
    }

    /// Says whether `store` had room.
    fn move_together(&self, store: &dyn Store, log: &str, chunks: &[Chunk]) -> bool {
        let joined = Copies::from_iter(winners(chunks.iter().map(|chunk| &chunk.copies)).by_date());
        let joined = self.new_chunks(log, &joined);
        let fits = joined.iter().all(|(key, text)| store.set(key, text).is_ok());
        if fits {
            chunks.iter().for_each(|chunk| store.remove(&chunk.key));
        } else {
            joined.iter().for_each(|(key, _)| store.remove(key));
        }
        fits
    }
}

/// What takes a copy's place in its chunk: itself, something shorter, or nothing.
pub(crate) type Replacement<'f> = dyn for<'a> Fn(RecordCopy<'a>) -> Option<RecordCopy<'a>> + 'f;

/// A deletion that found no room takes the place of the record itself, which is longer.
fn replacement<'a>(copy: RecordCopy<'a>, lasting: &Winners, waiting: &Winners) -> Option<RecordCopy<'a>> {
    match waiting.get(copy.id) {
        _ if lasting.beat(&copy) => None,
        Some(mark) if mark.value.is_none() && mark.beats(&copy) => {
            let version = if mark.version.is_deleted() { mark.version.deleted() } else { mark.version };
            Some(RecordCopy { id: mark.id, version, value: None })
        }
        _ => Some(copy),
    }
}
