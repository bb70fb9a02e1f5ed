//! The games that were bowled side by side.

mod line;
mod link;
mod occasion;
mod sides;
mod subject;

use serde::{Deserialize, Serialize};

pub use line::{By, Details, Line, Points, Score};
pub use link::BadLink;
pub use occasion::{Event, Occasion, When};
pub use sides::Side;
pub use subject::Subject;

use crate::{FRAMES, Game, Name, Scoring};

/// Lines under the same scoring.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Card {
    occasion: Occasion,
    scoring: Scoring,
    lines: Vec<Line>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum CardError {
    #[error("a card has 1 to {} lines", Card::MAX_LINES)]
    PlayerCount,
    #[error("{0} is on the card twice")]
    Twice(Name),
    #[error("a Baker line-up has at most {FRAMES} places")]
    LongLineup,
    #[error("every game on a card has the same scoring")]
    MixedScoring,
}

impl Card {
    pub const MAX_LINES: usize = 100;

    /// # Errors
    /// Names the first rule of a card that the lines break.
    pub fn new(occasion: Occasion, scoring: Scoring, lines: Vec<Line>) -> Result<Self, CardError> {
        if !(1..=Self::MAX_LINES).contains(&lines.len()) {
            return Err(CardError::PlayerCount);
        }
        for (index, line) in lines.iter().enumerate() {
            if matches!(line.by, By::Bowler(_)) && lines[..index].iter().any(|earlier| earlier.by == line.by) {
                return Err(CardError::Twice(line.name()));
            }
            if line.players().len() > FRAMES {
                return Err(CardError::LongLineup);
            }
            if line.score.game().is_some_and(|game| game.scoring() != scoring) {
                return Err(CardError::MixedScoring);
            }
        }
        Ok(Self { occasion, scoring, lines })
    }

    pub const fn occasion(&self) -> &Occasion {
        &self.occasion
    }

    pub const fn scoring(&self) -> Scoring {
        self.scoring
    }

    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    pub fn is_complete(&self) -> bool {
        self.lines.iter().all(|line| line.score.is_complete())
    }

    /// Whether nothing at all has been bowled.
    pub fn is_blank(&self) -> bool {
        self.lines.iter().all(|line| match &line.score {
            Score::Balls(game) => game.frames_begun() == 0,
            Score::Total(_) => false,
            Score::Blind(_) => true,
        })
    }

    /// A blank card for the same bowlers' next game of the series. Handicaps stay, and whoever was absent still is.
    #[must_use]
    pub fn next_game(&self) -> Self {
        let lines = self.lines.iter().map(|line| Line {
            score: if let Score::Blind(blind) = line.score {
                Score::Blind(blind)
            } else {
                Game::new(self.scoring).into()
            },
            ..line.clone()
        });
        Self { occasion: self.occasion.next_game(), scoring: self.scoring, lines: lines.collect() }
    }

    /// Corrects all but the bowlers and their scores. Lines past the end of `details` stay as they are.
    pub fn amend(&mut self, occasion: Occasion, details: &[Details]) {
        self.occasion = occasion;
        for (line, Details { team, handicap, ball }) in self.lines.iter_mut().zip(details.iter().cloned()) {
            (line.team, line.handicap, line.ball) = (team, handicap, ball);
        }
    }

    /// Whether both are games of one dated series, with someone in common.
    pub fn shares_series(&self, other: &Self) -> bool {
        let series = |occasion: &Occasion| (occasion.day(), occasion.series);
        self.occasion.when.is_some()
            && series(&self.occasion) == series(&other.occasion)
            && self.occasion.event == other.occasion.event
            && self.lines.iter().any(|line| other.lines.iter().any(|theirs| Subject::of(theirs) == Subject::of(line)))
    }

    /// For each line, the scores of its bowler's earlier games of the series among `cards`, in order.
    pub fn earlier_games(&self, cards: &[Self]) -> Vec<Vec<u16>> {
        let is_earlier = |card: &&Self| card.occasion.game < self.occasion.game && card.shares_series(self);
        let mut earlier: Vec<_> = cards.iter().filter(is_earlier).collect();
        tiny_sort::stable::sort_by_key(&mut earlier, |card| card.occasion.game);
        let scores = |line: &Line| {
            let own =
                earlier.iter().flat_map(|card| &card.lines).filter(|other| Subject::of(other) == Subject::of(line));
            own.filter_map(|other| other.score.for_average()).collect()
        };
        self.lines.iter().map(scores).collect()
    }

    /// The card without one line, unless that is its only one.
    pub(crate) fn without_line(mut self, line: usize) -> Option<Self> {
        self.lines.remove(line);
        (!self.lines.is_empty()).then_some(self)
    }

    /// The caller keeps each line's bowler, and gives it no balls under another scoring.
    pub(crate) fn lines_mut(&mut self) -> &mut [Line] {
        &mut self.lines
    }

    pub(crate) fn score_mut(&mut self, line: usize) -> Option<&mut Score> {
        self.lines.get_mut(line).map(|line| &mut line.score)
    }
}

#[derive(Deserialize)]
struct Unchecked {
    occasion: Occasion,
    scoring: Scoring,
    lines: Vec<Line>,
}

impl TryFrom<Unchecked> for Card {
    type Error = CardError;

    fn try_from(Unchecked { occasion, scoring, lines }: Unchecked) -> Result<Self, CardError> {
        Self::new(occasion, scoring, lines)
    }
}
