//! Pairing each game of a file with the stored game that it is.

use oraksil_bowling::{Event, Scoring, Subject};
use rustc_hash::{FxHashMap, FxHashSet};

use super::entries::{Day, Entry, SheetEntry, StoredEntry};

/// What two games of one bowler and evening must share to be paired.
#[derive(Clone, Copy)]
struct Likeness {
    number: Number,
    pins: bool,
    event: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Number {
    OfEvening,
    /// A sheet of the second series alone numbers its games from 1.
    OfSeries,
    /// For games whose numbers were made up by counting rows, which change when a bad row is mended.
    Any,
}

type Key<'a> = (&'a Subject, Day, Option<u16>, Option<u16>, Option<(&'a Event, Scoring)>);

impl Likeness {
    fn key(self, entry: &Entry, day: Day) -> Key<'_> {
        let number = match self.number {
            Number::OfEvening => Some(entry.number),
            Number::OfSeries => Some(entry.occasion.game),
            Number::Any => None,
        };
        let event = self.event.then_some((&entry.occasion.event, entry.scoring));
        (&entry.subject, day, number, self.pins.then_some(entry.pins), event)
    }
}

struct Pairing<'a> {
    sheet: &'a [SheetEntry],
    stored: &'a [StoredEntry],
    days: &'a [Option<Day>],
    pairs: Vec<Option<usize>>,
    is_taken: Vec<bool>,
}

/// For each game of the sheet, the place of the stored one that it is. `days` has the stored evening to look in.
///
/// Equal scores are paired first, and the rest by their numbers. Each stored game is paired once, so two equal games in
/// a file stay two.
pub fn find(sheet: &[SheetEntry], stored: &[StoredEntry], days: &[Option<Day>]) -> Vec<Option<usize>> {
    let mut pairing =
        Pairing { sheet, stored, days, pairs: vec![None; sheet.len()], is_taken: vec![false; stored.len()] };
    for event in [true, false] {
        for number in [Number::OfEvening, Number::OfSeries, Number::Any] {
            pairing.pair(
                Likeness { number, pins: true, event },
                |game| number != Number::Any || !game.states_number,
                |_| true,
            );
        }
    }
    // Another event's games of the same day are other games, unless those paired so far show that it is this one.
    let paired = || pairing.pairs.iter().flatten().map(|&place| &stored[place].entry);
    let evenings: FxHashSet<_> = paired().map(|entry| (entry.day, &entry.occasion.event)).collect();
    let series: FxHashSet<_> = paired().map(|entry| (entry.day, &entry.subject)).collect();
    let is_of_evening = |entry: &Entry| evenings.contains(&(entry.day, &entry.occasion.event));
    let by_number = |event| Likeness { number: Number::OfEvening, pins: false, event };
    pairing.pair(by_number(true), |_| true, |_| true);
    pairing.pair(by_number(false), |_| true, is_of_evening);
    pairing.pair(by_number(false), |game| !game.states_event, |_| true);
    let any_left = Likeness { number: Number::Any, pins: false, event: true };
    pairing.pair(any_left, |game| !game.states_number, |entry| series.contains(&(entry.day, &entry.subject)));
    pairing.pairs
}

impl Pairing<'_> {
    fn pair(&mut self, likeness: Likeness, of_sheet: impl Fn(&SheetEntry) -> bool, of_stored: impl Fn(&Entry) -> bool) {
        let open = (0..self.sheet.len()).filter(|&place| self.pairs[place].is_none() && of_sheet(&self.sheet[place]));
        let open: Vec<_> = open.filter_map(|place| Some((place, self.days[place]?))).collect();
        if open.is_empty() {
            return;
        }
        let days: FxHashSet<_> = open.iter().map(|&(_, day)| day).collect();
        let mut free: FxHashMap<Key, Vec<usize>> = FxHashMap::default();
        for (place, StoredEntry { entry, .. }) in self.stored.iter().enumerate().rev() {
            if !self.is_taken[place] && days.contains(&entry.day) && of_stored(entry) {
                free.entry(likeness.key(entry, entry.day)).or_default().push(place);
            }
        }
        for (place, day) in open {
            self.pairs[place] = free.get_mut(&likeness.key(&self.sheet[place].entry, day)).and_then(Vec::pop);
            self.pairs[place].into_iter().for_each(|stored| self.is_taken[stored] = true);
        }
    }
}
