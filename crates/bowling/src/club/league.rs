//! A league's rules for averages, handicaps and blind scores.

use std::collections::BTreeMap;
use std::num::NonZeroU8;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{BowlerId, Event, Points, Ranking, ValueError};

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
    /// Stands in until the bowler has an earlier evening in the league.
    pub starting_average: Option<Points>,
    /// Used whatever the average is.
    pub fixed_handicap: Option<Points>,
}

/// Which games make a bowler's average for an evening. They are always from earlier evenings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Averaging {
    #[default]
    Season,
    /// The games of the last so many evenings at which the bowler bowled.
    Recent(NonZeroU8),
    /// The average entered for the bowler holds all season. Whoever has none is averaged over the season.
    Entered,
}

/// What a league may set besides its basis and percent.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HouseRules {
    /// The highest handicap that an average can give.
    pub cap: Option<Points>,
    pub averaging: Averaging,
    pub ranking: Ranking,
    /// Pins added to a member's handicap in every game.
    pub bonuses: BTreeMap<BowlerId, Points>,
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
    pub rules: HouseRules,
}

impl League {
    /// The common 90% of 220 for a league, and scratch for anything else.
    pub fn new(event: Event) -> Self {
        let handicapped = matches!(event, Event::League(_));
        Self {
            event,
            handicapped,
            basis: Points(220),
            percent: Percent(90),
            allowances: Vec::new(),
            rules: HouseRules::default(),
        }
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

    /// The average to go by, given the one that the bowler's earlier evenings make.
    pub fn average(&self, bowler: BowlerId, bowled: Option<Points>) -> Option<Points> {
        let entered = || self.allowance(bowler).starting_average;
        if self.rules.averaging == Averaging::Entered { entered().or(bowled) } else { bowled.or_else(entered) }
    }

    /// floor((basis − average) × percent), from zero up to the cap, or else the bowler's fixed handicap; and then
    /// their bonus.
    pub fn handicap(&self, bowler: BowlerId, average: Option<Points>) -> Points {
        let short = average.filter(|_| self.handicapped).map_or(0, |average| self.basis.0.saturating_sub(average.0));
        let earned = Points(short * u16::from(self.percent.0) / 100).min(self.rules.cap.unwrap_or(Points::MAX));
        let bonus = self.rules.bonuses.get(&bowler).copied().unwrap_or_default();
        Points(self.allowance(bowler).fixed_handicap.unwrap_or(earned).0 + bonus.0).min(Points::MAX)
    }

    /// The usual blind score for someone with this average.
    pub const fn blind(average: Points) -> Points {
        Points(average.0.saturating_sub(BLIND_PENALTY))
    }
}
