//! Choosing the games that statistics are about.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use crate::{Card, Event, Label, Line, Ratio, Scoring, Subject};

impl Subject {
    /// Everyone on `cards`, each with their latest line, and whoever has bowled most first.
    pub fn all<'a>(cards: impl IntoIterator<Item = &'a Card>) -> Vec<(Self, &'a Line)> {
        let mut found = FxHashMap::default();
        for (order, line) in cards.into_iter().flat_map(Card::lines).enumerate() {
            let (games, _, latest) = found.entry(Self::of(line)).or_insert((0, order, line));
            (*games, *latest) = (*games + 1, line);
        }
        let mut found: Vec<_> = found.into_iter().collect();
        tiny_sort::stable::sort_by_key(&mut found, |&(_, (games, order, _))| (Reverse(games), order));
        found.into_iter().map(|(subject, (_, _, line))| (subject, line)).collect()
    }
}

/// One subject's games under one scoring. Each other field narrows the choice when it is set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Filter {
    pub subject: Subject,
    pub scoring: Scoring,
    pub days: Option<RangeInclusive<i32>>,
    /// Which series of the day.
    pub series: Option<u16>,
    pub event: Option<Event>,
    pub place: Option<Label>,
    pub lane: Option<Label>,
    pub ball: Option<Label>,
}

impl Filter {
    /// All of a subject's traditional games.
    pub const fn of(subject: Subject) -> Self {
        let scoring = Scoring::Traditional;
        Self { subject, scoring, days: None, series: None, event: None, place: None, lane: None, ball: None }
    }

    /// All of a subject's games under the first scoring in which they have finished one.
    pub fn usual<'a>(subject: Subject, cards: impl IntoIterator<Item = &'a Card> + Clone) -> Self {
        let all = Scoring::ALL.map(|scoring| Self { scoring, ..Self::of(subject.clone()) });
        all.into_iter().find(|filter| filter.games(cards.clone()).next().is_some()).unwrap_or(Self::of(subject))
    }

    /// Pins over games, and the high game, without the work of whole [`Statistics`](crate::Statistics).
    pub fn summary<'a>(&self, cards: impl IntoIterator<Item = &'a Card>) -> (Ratio, Option<u16>) {
        let mut pins = Ratio::default();
        let high_game = self.games(cards).map(|(_, _, score)| score).inspect(|&score| pins.add(score)).max();
        (pins, high_game)
    }

    /// The high game among `cards` of whoever bowled `line`, under `scoring`.
    pub fn high_game_of<'a>(line: &Line, scoring: Scoring, cards: impl IntoIterator<Item = &'a Card>) -> Option<u16> {
        Self { scoring, ..Self::of(Subject::of(line)) }.summary(cards).1
    }

    /// The chosen games that belong in an average, each with its score.
    pub(super) fn games<'a>(
        &self,
        cards: impl IntoIterator<Item = &'a Card>,
    ) -> impl Iterator<Item = (&'a Card, &'a Line, u16)> {
        cards.into_iter().filter(|card| self.admits(card)).flat_map(|card| {
            let lines = card.lines().iter().filter(|line| Subject::of(line) == self.subject);
            lines
                .filter(|line| fits(self.ball.as_ref(), &line.ball))
                .filter_map(move |line| Some((card, line, line.score.for_average()?)))
        })
    }

    fn admits(&self, card: &Card) -> bool {
        let occasion = card.occasion();
        card.scoring() == self.scoring
            && self.days.as_ref().is_none_or(|days| occasion.day().is_some_and(|day| days.contains(&day)))
            && fits(self.series, occasion.series)
            && fits(self.event.as_ref(), &occasion.event)
            && fits(self.place.as_ref(), &occasion.place)
            && fits(self.lane.as_ref(), &occasion.lane)
    }
}

fn fits<T: PartialEq>(wanted: Option<T>, found: T) -> bool {
    wanted.is_none_or(|wanted| wanted == found)
}
