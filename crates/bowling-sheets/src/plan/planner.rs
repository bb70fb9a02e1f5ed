//! Carrying out what is decided for each game: adding it, correcting it, or keeping it.

use oraksil_bowling::{
    EveningId, Event, Line, Occasion, Score, Scoring, Subject,
    sheet::{Correction, Stored},
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    averages::Lineups,
    cards::Cards,
    entries::{Day, Entry, SheetEntry, StoredEntry},
};
use oraksil_bowling::Roster;

/// A stored game, and what the file would make of it.
pub struct Versions<'a> {
    before: &'a StoredEntry,
    occasion: Occasion,
    scoring: Scoring,
    line: Line,
    pub differ: bool,
}

impl Versions<'_> {
    pub fn correction(&self, roster: &Roster) -> Correction {
        let before = &self.before.entry;
        Correction {
            bowler: before.line.title(roster),
            day: self.occasion.day(),
            game: before.number,
            before: before.line.score.clone(),
            after: self.line.score.clone(),
        }
    }
}

fn evening_of(occasion: &Occasion, scoring: Scoring) -> EveningId {
    EveningId { day: occasion.day(), event: occasion.event.clone(), scoring }
}

pub struct Planner<'a> {
    pub cards: Cards<'a>,
    pub lineups: Lineups<'a>,
    /// The stored games, by bowler, day, event, series and number.
    taken: FxHashSet<(&'a Subject, Option<i32>, &'a Event, u16, u16)>,
    /// The last stored series of each day, and of the undated games.
    last_series: FxHashMap<Option<i32>, u16>,
    pub new_games: usize,
    pub corrected_games: usize,
    pub known_games: usize,
}

impl<'a> Planner<'a> {
    pub fn new(stored: &'a Stored, known: &'a [StoredEntry]) -> Self {
        let (mut taken, mut last_series) = (FxHashSet::default(), FxHashMap::<_, u16>::default());
        for StoredEntry { entry: Entry { subject, occasion, .. }, .. } in known {
            taken.insert((subject, occasion.day(), &occasion.event, occasion.series, occasion.game));
            let last = last_series.entry(occasion.day()).or_default();
            *last = occasion.series.max(*last);
        }
        let (cards, lineups) = (Cards::new(&stored.cards), Lineups::new(&stored.entrants));
        Self { cards, lineups, taken, last_series, new_games: 0, corrected_games: 0, known_games: 0 }
    }

    /// What the sheet does not say stays as it is stored: its total is no reason to lose the balls.
    pub fn versions(&self, game: &SheetEntry, stored: &'a StoredEntry) -> Versions<'a> {
        let (new, old) = (&game.entry, &stored.entry);
        let keeps_score = match (&new.line.score, &old.line.score) {
            (one, other) if one == other => new.scoring == Scoring::default(),
            (Score::Total(_), Score::Balls(balls)) => new.pins == old.pins && balls.is_complete(),
            // Only our own export is sure to have the pins that were left.
            (Score::Balls(one), Score::Balls(other)) => game.card.is_none() && one.marks() == other.marks(),
            _ => false,
        };
        let (score, scoring) =
            if keeps_score { (&old.line.score, old.scoring) } else { (&new.line.score, new.scoring) };
        let line = Line {
            score: score.clone(),
            team: if new.line.team.is_empty() { &old.line.team } else { &new.line.team }.clone(),
            handicap: if new.line.handicap.get() == 0 { old.line.handicap } else { new.line.handicap },
            by: old.line.by.clone(),
            ball: old.line.ball.clone(),
        };
        let occasion = Occasion {
            when: if new.occasion.day() == old.occasion.day() {
                old.occasion.when
            } else {
                new.occasion.when.or(old.occasion.when)
            },
            event: if game.states_event { &new.occasion.event } else { &old.occasion.event }.clone(),
            ..old.occasion.clone()
        };
        let average =
            game.average.and_then(|_| self.lineups.average(&evening_of(&old.occasion, old.scoring), &old.line));
        let differ = (&line, &occasion, scoring) != (&old.line, &old.occasion, old.scoring)
            || (average.is_some() && average != game.average && old.occasion.when.is_some());
        Versions { before: stored, occasion, scoring, line, differ }
    }

    pub fn keep(&mut self, game: &SheetEntry, versions: &Versions) {
        let Entry { occasion, scoring, line, .. } = &versions.before.entry;
        self.known_games += 1;
        let evening = evening_of(occasion, *scoring);
        if game.average.is_some() && self.lineups.average(&evening, line).is_none() {
            self.lineups.enter(evening, line, game.average);
        }
    }

    pub fn correct(&mut self, game: &SheetEntry, Versions { before, occasion, scoring, line, .. }: &Versions) {
        let (from, to) = (evening_of(&before.entry.occasion, before.entry.scoring), evening_of(occasion, *scoring));
        self.corrected_games += 1;
        let (has_moved, average) = (from != to, game.average.or_else(|| self.lineups.average(&from, line)));
        self.cards.replace(before.card, before.line, (!has_moved).then(|| line.clone()));
        if has_moved {
            self.cards.add(occasion.clone(), *scoring, game.card, line.clone());
            self.lineups.withdraw(from, line);
        }
        self.lineups.enter(to, line, average);
    }

    /// `stored_day` is the stored evening that the game belongs to, if it belongs to one.
    pub fn add(&mut self, game: &SheetEntry, stored_day: Option<Day>) {
        let Entry { subject, occasion, .. } = &game.entry;
        let series = match stored_day {
            Some(Day::Undated { series }) => series,
            Some(Day::Dated(_)) => occasion.series,
            None => return self.add_as_other_series(game),
        };
        let is_free = |&number: &u16| !self.taken.contains(&(subject, occasion.day(), &occasion.event, series, number));
        let number = (occasion.game..=u16::MAX).find(is_free).unwrap_or(u16::MAX);
        self.put(game, Occasion { series, game: number, ..occasion.clone() });
    }

    pub fn add_as_other_series(&mut self, game: &SheetEntry) {
        let occasion = &game.entry.occasion;
        let last = self.last_series.get(&occasion.day()).copied().unwrap_or(0);
        self.put(game, Occasion { series: occasion.series.saturating_add(last), ..occasion.clone() });
    }

    fn put(&mut self, game: &SheetEntry, occasion: Occasion) {
        let Entry { scoring, line, .. } = &game.entry;
        self.new_games += 1;
        self.lineups.enter(evening_of(&occasion, *scoring), line, game.average);
        self.cards.add(occasion, *scoring, game.card, line.clone());
    }
}
