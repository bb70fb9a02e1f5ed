//! The averages that a file gives: its members' to start from, and each bowler's on an evening.

use oraksil_bowling::{Allowance, BowlerId, By, Entrant, EveningId, Event, League, Line, Points};
use rustc_hash::{FxHashMap, FxHashSet};

use super::bowlers::Players;
use crate::games::Reading;

/// The stored line-ups, as an import changes them.
pub struct Lineups<'a> {
    stored: FxHashMap<(&'a EveningId, BowlerId), &'a Entrant>,
    settled: FxHashSet<(EveningId, BowlerId)>,
    pub entered: Vec<Entrant>,
    pub withdrawn: Vec<Entrant>,
}

impl<'a> Lineups<'a> {
    pub fn new(entrants: &'a [Entrant]) -> Self {
        let stored = entrants.iter().map(|entrant| ((&entrant.evening, entrant.player.id), entrant)).collect();
        Self { stored, settled: FxHashSet::default(), entered: Vec::new(), withdrawn: Vec::new() }
    }

    fn stored(&self, evening: &EveningId, line: &Line) -> Option<Entrant> {
        let By::Bowler(player) = line.by else { return None };
        self.stored.get(&(evening, player.id)).map(|&entrant| entrant.clone())
    }

    pub fn average(&self, evening: &EveningId, line: &Line) -> Option<Points> {
        self.stored(evening, line)?.average
    }

    /// Gives the line's bowler this average on that evening. Their first game of the evening decides.
    pub fn enter(&mut self, evening: EveningId, line: &Line, average: Option<Points>) {
        let (By::Bowler(player), Some(_)) = (&line.by, average) else { return };
        let before = self.stored(&evening, line);
        if self.settled.insert((evening.clone(), player.id)) && before.as_ref().is_none_or(|it| it.average != average) {
            let handicap = before.and_then(|entrant| entrant.handicap);
            self.entered.push(Entrant { evening, player: *player, team: line.team.clone(), average, handicap });
        }
    }

    /// Takes the line's bowler off the evening that their games have moved from.
    pub fn withdraw(&mut self, evening: EveningId, line: &Line) {
        let entrant = self.stored(&evening, line).filter(|entrant| self.settled.insert((evening, entrant.player.id)));
        self.withdrawn.extend(entrant);
    }
}

/// The leagues in which the file's members get new starting averages: those of its games, or else `otherwise`.
pub fn leagues(reading: &Reading, players: &Players, stored: &[League], otherwise: &Event) -> Vec<League> {
    let mut seen = FxHashSet::default();
    let events = reading.games.iter().filter_map(|game| game.event.as_ref()).filter(|&event| seen.insert(event));
    let mut events: Vec<_> = events.take_while(|_| !reading.members.is_empty()).collect();
    if events.is_empty() {
        events.push(otherwise);
    }
    let changed = |event: &Event| {
        let before =
            stored.iter().find(|league| league.event == *event).cloned().unwrap_or_else(|| League::new(event.clone()));
        let mut league = before.clone();
        for (person, average) in &reading.members {
            league.allow(Allowance { starting_average: Some(*average), ..league.allowance(players[person].id) });
        }
        let differs = |allowance: &Allowance| before.allowance(allowance.bowler) != *allowance;
        league.allowances.iter().any(differs).then_some(league)
    };
    events.into_iter().filter_map(changed).collect()
}
