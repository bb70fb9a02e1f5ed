//! Matches on the score board.

use oraksil_bowling::{Card, Details, Match, Occasion};

use super::{
    cards::{self, CARDS, add_correction, card_entries, change_card, changed_parts, corrections_to},
    corrections::{corrected, settled_parts},
};
use crate::{
    Entry, Games, Id, Log, Record, Records, Saved, Setting, Stage,
    record::Frozen,
    v1::{Source, parse},
};

pub const GAMES: Games<Match> = Games::with_results(Log::with_older("bowling-games", &[OLD_SLOT]), &CARDS);

/// When release 0.1.0 last changed its one match, in milliseconds since 1970.
const OLD_LAST_MOVE: Setting<u64> = Setting::new("bowling-last-move", 0);
const OLD_SLOT: Source = Source::Slot("bowling", |records, bytes, converted| {
    let (id, _is_recorded, play): (Id, bool, Frozen<Match>) = parse(bytes)?;
    converted.add(id, records.setting(&OLD_LAST_MOVE), &Match::thaw(play)?);
    Some(())
});

/// A series goes on past midnight, or under an earlier date, until it has rested for this long.
const EVENING_MS: u64 = 6 * 60 * 60 * 1000;

/// What a change to a match is compared with. It is read once, so that saving a ball reads nothing.
#[derive(Clone, Debug)]
pub struct Baseline {
    card: Card,
    /// The ids of the card's stored corrections.
    corrections: Vec<Id>,
}

impl Baseline {
    /// Take it when a match is opened, and again whenever [`newer`] replaces the match.
    pub fn of(records: &Records, play: &Saved<Match>) -> Self {
        let corrections = corrections_to(records, play.id()).iter().map(|part| part.id(play.id())).collect();
        Self { card: play.card().clone(), corrections }
    }
}

/// Saves a match, and brings `baseline` up to date. The match is recorded once it is complete, and a change to
/// something that was already settled is stored as a correction.
pub fn save(records: &Records, play: &mut Saved<Match>, baseline: &mut Baseline) {
    let (id, was_finished) = (play.id(), play.saved_rank().stage == Stage::Finished);
    let before = std::mem::replace(&mut baseline.card, play.card().clone());
    let settled = settled_parts(&before);
    let mut batch = records.batch();
    for part in changed_parts(&before, play.card()) {
        let part_id = part.id(id);
        let was_settled = baseline.corrections.contains(&part_id) || settled.iter().any(|old| old.id(id) == part_id);
        if was_finished || was_settled || part.is_behind(&before) {
            baseline.corrections.push(part_id);
            add_correction(&mut batch, id, part);
        }
    }
    batch.write();
    if !was_finished && (play.card().is_complete() || play.saved_rank().stage == Stage::Abandoned) {
        records.add(&CARDS, id, play.card());
    }
    records.save(&GAMES, play);
}

/// Takes a match off the board for good. What was bowled of an unfinished card is recorded as it stands.
pub fn leave(records: &Records, play: &Saved<Match>) {
    if play.is_under_way() {
        records.add(&CARDS, play.id(), play.card());
    }
    records.put_away(&GAMES, play);
}

/// The saved matches, the latest first. A blank or finished card of an earlier evening is left out, since its next
/// game would join the wrong series.
pub fn matches(records: &Records, today: i32) -> Vec<Saved<Match>> {
    let is_current = |play: &Saved<Match>| {
        play.is_under_way()
            || play.card().occasion().day() == Some(today)
            || records.host.now().abs_diff(play.touched()) < EVENING_MS
    };
    records.saved(&GAMES).into_iter().filter(is_current).map(|play| with_corrections(records, play)).collect()
}

/// Opens a recorded card for correction, where an unfinished correction left it.
pub fn reopen(records: &Records, id: Id) -> Option<Saved<Match>> {
    let card = cards::card(records, id)?;
    let saved = records.find_saved(&GAMES, id).filter(|play| play.saved_rank() >= card.rank());
    let rank = card.rank();
    Some(saved.map_or_else(|| Saved::new(id, Match::new(card)).at_least(rank), |play| with_corrections(records, play)))
}

/// What other tabs have made of a match, if anything.
pub fn newer(records: &Records, play: &Saved<Match>) -> Option<Saved<Match>> {
    let saved = records.newer(&GAMES, play);
    let is_moved_on = saved.is_some();
    let latest = with_corrections(records, saved.unwrap_or_else(|| play.clone()));
    (is_moved_on || latest.card() != play.card()).then_some(latest)
}

/// Lays corrections made elsewhere over the settled parts. If there are any, earlier moves can no longer be undone.
fn with_corrections(records: &Records, mut play: Saved<Match>) -> Saved<Match> {
    let (id, settled) = (play.id(), settled_parts(play.card()));
    let mut parts = corrections_to(records, id);
    parts.retain(|part| settled.iter().any(|own| own.id(id) == part.id(id) && !own.is_same(part)));
    if !parts.is_empty() {
        *play = Match::new(corrected(play.card(), &parts));
    }
    play
}

/// Corrects a match's card, but for its scores. A new date or event goes to the rest of its series too, which on
/// another day follows the series already there. Call [`save`] afterwards.
pub fn amend(records: &Records, play: &mut Saved<Match>, entered: Occasion, details: &[Details]) {
    let (id, card) = (play.id(), play.card().clone());
    let others = card_entries(records).into_iter().filter(|entry| entry.id != id);
    let (series, others): (Vec<_>, Vec<_>) = others.partition(|entry| entry.value.shares_series(&card));
    let is_moved = entered.day() != card.occasion().day();
    let entered = entered.in_new_series(others.iter().map(|entry| entry.value.occasion()));
    let moved = |before: &Occasion| {
        let (when, series) = if is_moved { (entered.when, entered.series) } else { (before.when, before.series) };
        Occasion { when, series, event: entered.event.clone(), ..before.clone() }
    };
    let unrecorded = records.saved(&GAMES).into_iter().filter(|mate| mate.saved_rank().stage == Stage::UnderWay);
    let unrecorded = unrecorded.map(|mate| (mate.id(), with_corrections(records, mate).card().clone()));
    let mates = series.into_iter().map(|Entry { id, value, .. }| (id, value)).chain(unrecorded);
    let mut batch = records.batch();
    for (mate_id, mate) in mates.filter(|(mate_id, mate)| *mate_id != id && mate.shares_series(&card)) {
        let mut amended = mate.clone();
        amended.amend(moved(mate.occasion()), &[]);
        change_card(&mut batch, mate_id, &mate, &amended);
    }
    batch.write();
    let (place, lane) = (entered.place.clone(), entered.lane.clone());
    play.amend(Occasion { place, lane, ..moved(card.occasion()) }, details);
}

/// Takes the matches whose cards have been deleted or given other lines off the board.
pub fn forget_changed(records: &Records) {
    records.forget_ended(&GAMES);
    let bowlers = |card: &Card| card.lines().iter().map(|line| line.by.clone()).collect::<Vec<_>>();
    for play in records.saved(&GAMES) {
        if records.find(&CARDS, play.id()).is_some_and(|card| bowlers(&card.value) != bowlers(play.card())) {
            records.forget(&GAMES, &play);
        }
    }
}

/// Deletes a card, and with it the match that is still on the score board, if that is the same game.
pub fn delete_card(records: &Records, id: Id) {
    let mut batch = records.batch();
    cards::remove_card(&mut batch, id);
    batch.write();
    records.forget_ended(&GAMES);
}
