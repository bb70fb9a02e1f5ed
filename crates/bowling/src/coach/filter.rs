//! Choosing the games that statistics are about.

use std::ops::RangeInclusive;

use crate::{BowlerId, By, Card, Event, Label, Line, Scoring};

/// Whose games. A Baker game is its team's, and never a member's.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    Bowler(BowlerId),
    Baker(Label),
}

impl Subject {
    pub fn of(line: &Line) -> Self {
        match line.by {
            By::Bowler(player) => Self::Bowler(player.id),
            By::Baker { .. } => Self::Baker(line.team.clone()),
        }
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

    /// The chosen games that belong in an average, each with its score.
    pub(crate) fn games<'a>(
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
