//! A league's evenings in order, and the average and handicap that each bowler brings to each.

use rustc_hash::FxHashMap;

use crate::{Averaging, BowlerId, Card, Entrant, Evening, EveningId, League, Line, Points, Ratio, Scoring, Subject};

/// Every evening of one event under one scoring.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Season {
    league: League,
    scoring: Scoring,
    evenings: Vec<Evening>,
    /// Each subject's pins over games, for each day on which they finished a game, the earliest first.
    results: FxHashMap<Subject, Vec<(Option<i32>, Ratio)>>,
}

impl Season {
    /// `cards` and `entrants` may hold those of other events too.
    pub fn new(league: League, scoring: Scoring, cards: &[Card], entrants: &[Entrant]) -> Self {
        let mut evenings = Evening::all(cards, entrants, |event, its| *event == league.event && its == scoring);
        let mut season = Self { league, scoring, evenings: Vec::new(), results: FxHashMap::default() };
        for evening in &mut evenings {
            season.fill_in(evening);
            for row in evening.rows.iter().filter(|row| row.pins().count > 0) {
                season.results.entry(row.subject.clone()).or_default().push((evening.id.day, row.pins()));
            }
        }
        Self { evenings, ..season }
    }

    /// Gives the league's average and handicap to each row that lacks its own.
    pub(super) fn fill_in(&self, evening: &mut Evening) {
        for row in &mut evening.rows {
            row.average = row.average.or_else(|| self.average(&row.subject, evening.id.day));
            row.handicap = row.handicap.or_else(|| Some(self.league.handicap(row.player()?.id, row.average)));
        }
    }

    pub const fn league(&self) -> &League {
        &self.league
    }

    /// The earliest first.
    pub fn evenings(&self) -> &[Evening] {
        &self.evenings
    }

    pub fn evening(&self, day: Option<i32>) -> Option<&Evening> {
        self.evenings.iter().find(|evening| evening.id.day == day)
    }

    pub fn evening_id(&self, day: Option<i32>) -> EveningId {
        EveningId { day, event: self.league.event.clone(), scoring: self.scoring }
    }

    /// The average that a bowler brings to `day`, by the league's rules.
    pub fn average(&self, subject: &Subject, day: Option<i32>) -> Option<Points> {
        let bowled = self.bowled_before(subject, day);
        if let Subject::Bowler(bowler) = *subject { self.league.average(bowler, bowled) } else { bowled }
    }

    /// Pins over games on the evenings before `day` that the league looks at, rounded down.
    pub(crate) fn bowled_before(&self, subject: &Subject, day: Option<i32>) -> Option<Points> {
        let results = self.results.get(subject).map_or(&[][..], Vec::as_slice);
        let earlier = &results[..results.partition_point(|&(bowled, _)| bowled < day)];
        let window = match self.league.rules.averaging {
            Averaging::Recent(evenings) => usize::from(evenings.get()),
            Averaging::Season | Averaging::Entered => earlier.len(),
        };
        let pins: Ratio = earlier.iter().rev().take(window).map(|&(_, pins)| pins).sum();
        Points::mean(pins)
    }

    /// The average and the handicap with which a bowler bowls on `day`: those that the evening already holds for
    /// them, or else those that the earlier evenings give.
    pub fn standing(&self, bowler: BowlerId, day: Option<i32>) -> (Option<Points>, Points) {
        let subject = Subject::Bowler(bowler);
        match self.evening(day).and_then(|evening| evening.row(&subject)) {
            Some(row) => (row.average, row.handicap.unwrap_or_default()),
            None => {
                let average = self.average(&subject, day);
                (average, self.league.handicap(bowler, average))
            }
        }
    }

    /// The usual blind score on `day`. Someone with no average yet goes by their games of that evening.
    pub fn blind(&self, bowler: BowlerId, day: Option<i32>) -> Option<Points> {
        let tonight = || Points::mean(self.evening(day)?.row(&Subject::Bowler(bowler))?.pins());
        self.standing(bowler, day).0.or_else(tonight).map(League::blind)
    }

    /// A line's handicap on `day`. A Baker team's is the mean of its members', rounded down.
    pub fn handicap(&self, line: &Line, day: Option<i32>) -> Points {
        let handicaps = line.players().iter().map(|player| self.standing(player.id, day).1.get());
        Points::mean(handicaps.collect()).unwrap_or_default()
    }
}
