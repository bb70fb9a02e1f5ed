//! One evening, as a grid of bowlers by games.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::{Card, Event, Label, Line, Name, Player, Points, Ratio, Roster, Score, Scoring, Subject};

/// All the cards of one day, event and scoring are one evening, on however many lanes they were bowled.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct EveningId {
    /// Counted from 1970-01-01. An event's undated games are one evening, before all the others.
    pub day: Option<i32>,
    pub event: Event,
    pub scoring: Scoring,
}

impl EveningId {
    pub fn of(card: &Card) -> Self {
        Self { day: card.occasion().day(), event: card.occasion().event.clone(), scoring: card.scoring() }
    }

    pub fn holds(&self, card: &Card) -> bool {
        card.occasion().day() == self.day && card.scoring() == self.scoring && card.occasion().event == self.event
    }
}

/// A bowler's place in an evening's line-up, which they can have before they have a score.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub evening: EveningId,
    pub player: Player,
    pub team: Label,
    /// The average to go by on this evening, in place of the league's own.
    pub average: Option<Points>,
    /// The handicap of the bowler's first game, in place of the league's own.
    pub handicap: Option<Points>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Scored ball by ball, to the end.
    Finished,
    Unfinished,
    /// Only the total was entered.
    Total,
    Blind,
}

/// One game in the grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bowled {
    /// Which of the bowler's games of the evening it is, from 1. With the bowler and the evening, this identifies it.
    pub number: u16,
    /// The place of its card among the cards that the evening was made from, and of its line on that card.
    pub card: usize,
    pub line: usize,
    pub series: u16,
    pub outcome: Outcome,
    /// Without handicap.
    pub pins: u16,
    pub handicap: Points,
    pub team: Label,
}

impl Bowled {
    /// Whether it belongs in an average: it was really bowled, to its end.
    pub const fn counts(&self) -> bool {
        matches!(self.outcome, Outcome::Finished | Outcome::Total)
    }
}

/// A bowler, or a Baker team, with their games of the evening.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub subject: Subject,
    pub name: Name,
    pub team: Label,
    /// The average that the bowler came with. A [`Season`](crate::Season) fills it in.
    pub average: Option<Points>,
    /// The handicap of the bowler's latest game, which their next one gets too. A [`Season`](crate::Season) fills it
    /// in before their first.
    pub handicap: Option<Points>,
    /// In the order of their numbers.
    pub games: Vec<Bowled>,
}

impl Row {
    /// `None` for a Baker team.
    pub const fn player(&self) -> Option<Player> {
        if let Subject::Bowler(id) = self.subject { Some(Player { id, name: self.name }) } else { None }
    }

    pub fn title(&self, roster: &Roster) -> String {
        match self.player() {
            Some(player) => roster.title(player),
            None if self.team.is_empty() => self.name.to_string(),
            None => self.team.to_string(),
        }
    }

    pub fn game(&self, number: u16) -> Option<&Bowled> {
        self.games.iter().find(|game| game.number == number)
    }

    /// Pins over the games that count.
    pub fn pins(&self) -> Ratio {
        self.games.iter().filter(|game| game.counts()).map(|game| game.pins).collect()
    }

    pub fn high_game(&self) -> Option<u16> {
        self.games.iter().filter(|game| game.counts()).map(|game| game.pins).max()
    }

    /// Games are numbered as on their cards, so that a latecomer has no first game, and a second series counts on
    /// from the first.
    fn number_games(&mut self) {
        tiny_sort::stable::sort_by_key(&mut self.games, |game| (game.series, game.number));
        let mut last = 0u16;
        for game in &mut self.games {
            game.number = game.number.max(last.saturating_add(1));
            last = game.number;
        }
        if let Some(latest) = self.games.last() {
            (self.team, self.handicap) = (latest.team.clone(), Some(latest.handicap));
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Evening {
    pub id: EveningId,
    /// The line-up in its order, and then the others in the order of their cards.
    pub rows: Vec<Row>,
}

impl Evening {
    /// Every evening for whose event and scoring `wanted` holds, the earliest first.
    pub fn all(cards: &[Card], entrants: &[Entrant], wanted: impl Fn(&Event, Scoring) -> bool) -> Vec<Self> {
        let mut grids: BTreeMap<EveningId, Rows> = BTreeMap::new();
        for entrant in entrants.iter().filter(|entrant| wanted(&entrant.evening.event, entrant.evening.scoring)) {
            grids.entry(entrant.evening.clone()).or_default().enter(entrant);
        }
        for (place, card) in cards.iter().enumerate() {
            if wanted(&card.occasion().event, card.scoring()) {
                grids.entry(EveningId::of(card)).or_default().add(place, card);
            }
        }
        grids.into_iter().map(|(id, rows)| rows.finish(id)).collect()
    }

    /// One evening from its own line-up and cards, each card with the place by which [`Bowled::card`] is to know it.
    pub fn of<'a>(id: EveningId, entrants: &[Entrant], cards: impl IntoIterator<Item = (usize, &'a Card)>) -> Self {
        let mut rows = Rows::default();
        entrants.iter().for_each(|entrant| rows.enter(entrant));
        cards.into_iter().for_each(|(place, card)| rows.add(place, card));
        rows.finish(id)
    }

    pub fn row(&self, subject: &Subject) -> Option<&Row> {
        self.rows.iter().find(|row| row.subject == *subject)
    }

    /// The number of the last game that anyone has.
    pub fn games(&self) -> u16 {
        self.rows.iter().filter_map(|row| row.games.last()).map(|game| game.number).max().unwrap_or(0)
    }
}

#[derive(Default)]
struct Rows {
    rows: Vec<Row>,
    places: FxHashMap<Subject, usize>,
}

impl Rows {
    fn of(&mut self, subject: Subject, name: Name) -> &mut Row {
        let place = *self.places.entry(subject).or_insert_with_key(|subject| {
            let (subject, team) = (subject.clone(), Label::default());
            self.rows.push(Row { subject, name, team, average: None, handicap: None, games: Vec::new() });
            self.rows.len() - 1
        });
        &mut self.rows[place]
    }

    fn enter(&mut self, entrant: &Entrant) {
        let row = self.of(Subject::Bowler(entrant.player.id), entrant.player.name);
        (row.team, row.average, row.handicap) = (entrant.team.clone(), entrant.average, entrant.handicap);
    }

    fn finish(mut self, id: EveningId) -> Evening {
        self.rows.iter_mut().for_each(Row::number_games);
        Evening { id, rows: self.rows }
    }

    fn add(&mut self, place: usize, card: &Card) {
        for (index, line) in card.lines().iter().enumerate() {
            self.of(Subject::of(line), line.name()).games.push(Bowled {
                number: card.occasion().game,
                card: place,
                line: index,
                series: card.occasion().series,
                outcome: outcome(line),
                pins: line.score.scratch(),
                handicap: line.handicap,
                team: line.team.clone(),
            });
        }
    }
}

fn outcome(line: &Line) -> Outcome {
    match &line.score {
        Score::Balls(game) if game.is_complete() => Outcome::Finished,
        Score::Balls(_) => Outcome::Unfinished,
        Score::Total(_) => Outcome::Total,
        Score::Blind(_) => Outcome::Blind,
    }
}
