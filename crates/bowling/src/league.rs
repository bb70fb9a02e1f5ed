//! Handicaps and blind scores.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{BowlerId, Card, Event, Filter, Line, Points, Ratio, Scoring, Subject, ValueError};

/// An absent member is given their average less this.
const BLIND_PENALTY: u16 = 10;

/// 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Percent(u8);

impl Percent {
    pub const fn get(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for Percent {
    type Error = ValueError;

    fn try_from(percent: u8) -> Result<Self, ValueError> {
        (percent <= 100).then_some(Self(percent)).ok_or(ValueError::Percent)
    }
}

impl FromStr for Percent {
    type Err = ValueError;

    fn from_str(typed: &str) -> Result<Self, ValueError> {
        typed.trim().trim_end_matches('%').parse::<u8>().or(Err(ValueError::Percent))?.try_into()
    }
}

/// What was entered for one bowler in a league.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Allowance {
    pub bowler: BowlerId,
    /// Stands in until the bowler has finished a game in the league.
    pub starting_average: Option<Points>,
    /// Used whatever the average is.
    pub fixed_handicap: Option<Points>,
}

/// How an event, most often a league, works out handicaps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct League {
    pub event: Event,
    /// Whether averages give handicaps. Fixed ones apply either way.
    pub handicapped: bool,
    pub basis: Points,
    pub percent: Percent,
    pub allowances: Vec<Allowance>,
}

impl League {
    /// The common 90% of 220 for a league, and scratch for anything else.
    pub const fn new(event: Event) -> Self {
        let handicapped = matches!(event, Event::League(_));
        Self { event, handicapped, basis: Points(220), percent: Percent(90), allowances: Vec::new() }
    }

    pub fn allowance(&self, bowler: BowlerId) -> Allowance {
        let entered = self.allowances.iter().find(|allowance| allowance.bowler == bowler);
        entered.copied().unwrap_or(Allowance { bowler, starting_average: None, fixed_handicap: None })
    }

    pub fn allow(&mut self, allowance: Allowance) {
        if self.allowance(allowance.bowler) != allowance {
            self.allowances.retain(|other| other.bowler != allowance.bowler);
            self.allowances.push(allowance);
        }
    }

    /// A bowler's pins over games in this league, rounded down, or else their starting average.
    pub fn average<'a>(
        &self,
        bowler: BowlerId,
        scoring: Scoring,
        cards: impl IntoIterator<Item = &'a Card>,
    ) -> Option<Points> {
        let filter = Filter { scoring, event: Some(self.event.clone()), ..Filter::of(Subject::Bowler(bowler)) };
        let (pins, _) = filter.summary(cards);
        pins.floor().map(|average| Points(average as u16)).or(self.allowance(bowler).starting_average)
    }

    /// floor((basis − average) × percent) and never below zero, unless a handicap is fixed.
    pub fn handicap(&self, bowler: BowlerId, average: Option<Points>) -> Points {
        let short = average.filter(|_| self.handicapped).map_or(0, |average| self.basis.0.saturating_sub(average.0));
        self.allowance(bowler).fixed_handicap.unwrap_or(Points(short * u16::from(self.percent.0) / 100))
    }

    /// A line's handicap after `cards`. A Baker team's is the mean of its members', rounded down.
    pub fn handicap_of(&self, line: &Line, scoring: Scoring, cards: &[Card]) -> Points {
        let mut handicaps = Ratio::default();
        for player in line.players() {
            handicaps.add(self.handicap(player.id, self.average(player.id, scoring, cards)).0);
        }
        Points(handicaps.floor().unwrap_or(0) as u16)
    }

    /// The usual blind score for someone with this average.
    pub const fn blind(average: Points) -> Points {
        Points(average.0.saturating_sub(BLIND_PENALTY))
    }
}
