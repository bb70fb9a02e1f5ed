//! Recorded cards. Each is the card as it was first bowled, with its corrections laid over it.

use oraksil_bowling::Card;
use rustc_hash::FxHashMap;

use super::corrections::{Correction, Part, corrected, settled_parts};
use crate::{
    Batch, Entry, Id, Log, Record, Records,
    v1::{Source, parse_as},
};

/// Cards as they were first recorded. Read them with [`card_entries`].
pub const CARDS: Log<Card> = Log::with_older(
    "bowling-cards",
    &[Source::Log(|bytes| parse_as::<Card>(bytes).map(|card| card.rank()).unwrap_or_default())],
);
pub const CORRECTIONS: Log<Correction> = Log::new("bowling-corrections");

/// Every recorded card, in the order in which they were recorded.
pub fn card_entries(records: &Records) -> Vec<Entry<Card>> {
    lay_corrections_over(records, records.read(&CARDS))
}

pub(super) fn lay_corrections_over(records: &Records, mut entries: Vec<Entry<Card>>) -> Vec<Entry<Card>> {
    let mut corrections: FxHashMap<Id, Vec<Part>> = FxHashMap::default();
    for Entry { value: Correction { card, part }, .. } in records.read(&CORRECTIONS) {
        corrections.entry(card).or_default().push(part);
    }
    for entry in &mut entries {
        if let Some(parts) = corrections.get(&entry.id) {
            entry.value = corrected(&entry.value, parts);
        }
    }
    entries
}

pub fn cards(records: &Records) -> Vec<Card> {
    card_entries(records).into_iter().map(|entry| entry.value).collect()
}

pub fn card(records: &Records, id: Id) -> Option<Card> {
    Some(corrected(&records.find(&CARDS, id)?.value, &corrections_to(records, id)))
}

pub fn is_deleted(records: &Records, id: Id) -> bool {
    records.snapshot(CARDS.place).winner(id).is_some_and(|copy| copy.version.is_deleted())
}

pub(super) fn corrections_to(records: &Records, card: Id) -> Vec<Part> {
    let all = records.read(&CORRECTIONS).into_iter().map(|entry| entry.value);
    all.filter(|correction| correction.card == card).map(|correction| correction.part).collect()
}

/// The settled parts of `after` that `before` does not have.
pub(super) fn changed_parts(before: &Card, after: &Card) -> Vec<Part> {
    let (before, mut after) = (settled_parts(before), settled_parts(after));
    after.retain(|part| !before.iter().any(|old| old == part && old.is_same(part)));
    after
}

pub(super) fn add_correction(batch: &mut Batch, card: Id, part: Part) {
    batch.put(&CORRECTIONS, part.id(card), &Correction { card, part });
}

/// Changes a recorded card from `before`, as it was read, to `after`.
pub fn change_card(batch: &mut Batch, id: Id, before: &Card, after: &Card) {
    let parts = changed_parts(before, after);
    if Id::of(&corrected(before, &parts).freeze()) == Id::of(&after.freeze()) {
        return parts.into_iter().for_each(|part| add_correction(batch, id, part));
    }
    // It has other lines now, so the card itself is replaced.
    batch.put(&CARDS, id, after);
    delete_corrections(batch, id);
}

pub(super) fn delete_corrections(batch: &mut Batch, card: Id) {
    corrections_to(batch.records, card).iter().for_each(|part| batch.delete(&CORRECTIONS, part.id(card)));
}

/// Deletes a recorded card. Call [`super::forget_changed`] once the batch is written.
pub fn remove_card(batch: &mut Batch, id: Id) {
    batch.delete(&CARDS, id);
    delete_corrections(batch, id);
}
