//! Finding the stored evening that an evening of a file is, where the dates do not say.

use oraksil_bowling::Subject;
use rustc_hash::{FxHashMap, FxHashSet};

use super::entries::{Day, Entry};

/// A dated evening is looked for on other days only if it has so many games.
const TELLING_GAMES: usize = 3;

#[derive(Clone, Copy)]
pub struct Likeness {
    pub stored: Day,
    /// If not, the person is asked whether they are the same evening.
    pub is_sure: bool,
}

type Game<'a> = (&'a Subject, u16);

/// The games of each evening, in the order in which the evenings first appear.
fn by_day<'a>(entries: impl Iterator<Item = &'a Entry>) -> Vec<(Day, Vec<&'a Entry>)> {
    let (mut places, mut evenings) = (FxHashMap::default(), Vec::new());
    for entry in entries {
        let place = *places.entry(entry.day).or_insert(evenings.len());
        if place == evenings.len() {
            evenings.push((entry.day, Vec::new()));
        }
        evenings[place].1.push(entry);
    }
    evenings
}

/// The stored evening that each of the sheet's is like. A dated one is listed only if it is stored under another date.
///
/// Undated games are surely stored if an undated evening has exactly them, or is how they begin. They may be if it
/// shares at least half of the games that the two could share.
pub fn find<'a>(
    sheet: impl Iterator<Item = &'a Entry>,
    stored: impl Iterator<Item = &'a Entry>,
) -> FxHashMap<Day, Likeness> {
    let (mut sheet, stored) = (by_day(sheet), by_day(stored));
    let (sheet_days, stored_days): (FxHashSet<_>, FxHashSet<_>) =
        (sheet.iter().map(|(day, _)| *day).collect(), stored.iter().map(|(day, _)| *day).collect());
    let is_undated = |day: &Day| matches!(day, Day::Undated { .. });
    sheet.retain(|(day, games)| is_undated(day) || (!stored_days.contains(day) && games.len() >= TELLING_GAMES));
    let mut free: Vec<_> = stored.iter().map(|(day, _)| is_undated(day) || !sheet_days.contains(day)).collect();

    let mut evenings_with: FxHashMap<Game, Vec<usize>> = FxHashMap::default();
    for (place, (_, games)) in stored.iter().enumerate().filter(|&(place, _)| free[place] && !sheet.is_empty()) {
        games.iter().for_each(|game| evenings_with.entry((&game.subject, game.pins)).or_default().push(place));
    }
    let mut found = FxHashMap::default();
    for wanted in [Overlap::Equal, Overlap::Grown, Overlap::Half] {
        for (day, games) in &sheet {
            if found.contains_key(day) || (wanted != Overlap::Equal && !is_undated(day)) {
                continue;
            }
            let mut shared: FxHashMap<usize, usize> = FxHashMap::default();
            let places = games.iter().filter_map(|game| evenings_with.get(&(&game.subject, game.pins))).flatten();
            places.filter(|&&place| free[place]).for_each(|&place| *shared.entry(place).or_default() += 1);
            let mut candidates: Vec<_> = shared.into_iter().collect();
            tiny_sort::stable::sort_by_key(&mut candidates, |&(place, shared)| {
                (stored[place].0 != *day, usize::MAX - shared, place)
            });
            let fits = |&(place, _): &(usize, usize)| {
                let (stored_day, stored_games) = &stored[place];
                let is_comparable = (is_undated(day) && is_undated(stored_day))
                    || (wanted == Overlap::Equal && games.len() >= TELLING_GAMES);
                is_comparable && overlap(games, stored_games) == Some(wanted)
            };
            if let Some((place, _)) = candidates.into_iter().find(fits) {
                let is_sure = wanted != Overlap::Half && is_undated(day) && is_undated(&stored[place].0);
                found.insert(*day, Likeness { stored: stored[place].0, is_sure });
                free[place] = false;
            }
        }
    }
    found
}

#[derive(Clone, Copy, PartialEq)]
enum Overlap {
    Equal,
    /// The sheet has all that is stored, each game under the same number, and more.
    Grown,
    Half,
}

fn overlap(sheet: &[&Entry], stored: &[&Entry]) -> Option<Overlap> {
    let numbered = |game: &&'_ Entry| (game.subject.clone(), game.pins, game.number);
    let in_place = count_shared(sheet.iter().map(numbered), stored.iter().map(numbered));
    if in_place == stored.len() && (in_place == sheet.len() || in_place > 1) {
        return Some(if in_place == sheet.len() { Overlap::Equal } else { Overlap::Grown });
    }
    let same =
        count_shared(sheet.iter().map(|it| (&it.subject, it.pins)), stored.iter().map(|it| (&it.subject, it.pins)));
    let possible = count_shared(sheet.iter().map(|it| &it.subject), stored.iter().map(|it| &it.subject));
    (2 * same >= possible).then_some(Overlap::Half)
}

/// How many items the two have in common, each counting once.
fn count_shared<T: std::hash::Hash + Eq>(one: impl Iterator<Item = T>, other: impl Iterator<Item = T>) -> usize {
    let mut counts: FxHashMap<T, usize> = FxHashMap::default();
    one.for_each(|item| *counts.entry(item).or_default() += 1);
    other.filter(|item| counts.get_mut(item).filter(|count| **count > 0).map(|count| *count -= 1).is_some()).count()
}
