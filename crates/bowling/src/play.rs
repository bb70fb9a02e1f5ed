//! A card being bowled.

use serde::{Deserialize, Serialize};

use crate::{Card, Details, Occasion, Rack, Score, Spot, Throw, ThrowError};

/// The place of a ball on a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    pub line: usize,
    pub spot: Spot,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    /// Bowls a ball, or corrects one.
    Throw(Turn, Throw),
    /// Replaces a whole line's score.
    Enter { line: usize, score: Score },
}

/// A card as it was set up, and the moves made on it since.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "(Card, Vec<Move>)", into = "(Card, Vec<Move>)")]
pub struct Match {
    start: Card,
    moves: Vec<Move>,
    card: Card,
}

impl Match {
    pub fn new(card: Card) -> Self {
        Self { start: card.clone(), moves: Vec::new(), card }
    }

    pub const fn card(&self) -> &Card {
        &self.card
    }

    /// Whether the card began complete, and a correction has left it waiting for balls.
    pub fn is_half_corrected(&self) -> bool {
        self.start.is_complete() && !self.card.is_complete()
    }

    /// The ball to ask for: everyone bowls a frame before anyone bowls the next, so a gap that a correction left
    /// comes first.
    pub fn turn(&self) -> Option<Turn> {
        let lines = self.card.lines().iter().enumerate();
        let turns = lines.filter_map(|(index, line)| Some(Turn { line: index, spot: line.score.game()?.next()? }));
        turns.min_by_key(|turn| turn.spot.frame)
    }

    /// The ball that picking a frame means: its missing one if it is the line's next, or else its first, to correct.
    pub fn pick(&self, line: usize, frame: usize) -> Option<Turn> {
        let game = self.card.lines().get(line)?.score.game()?;
        let first = (frame < game.frames_begun()).then_some(Spot { frame, ball: 0 });
        Some(Turn { line, spot: game.next().filter(|next| next.frame == frame).or(first)? })
    }

    /// The ball that follows `turn` in its frame. Whoever corrects a frame or bowls it out of turn goes on with it.
    pub fn after(&self, turn: Turn) -> Option<Turn> {
        let next = Turn { spot: Spot { ball: turn.spot.ball + 1, ..turn.spot }, ..turn };
        self.rack(next).map(|_| next)
    }

    pub fn rack(&self, turn: Turn) -> Option<Rack> {
        self.card.lines().get(turn.line)?.score.game()?.rack(turn.spot)
    }

    /// Bowls the ball whose turn it is.
    ///
    /// # Errors
    /// The card is complete, or the pins standing do not allow the throw.
    pub fn roll(&mut self, throw: Throw) -> Result<(), ThrowError> {
        self.apply(Move::Throw(self.turn().ok_or(ThrowError::GameOver)?, throw))
    }

    /// # Errors
    /// The move does not fit the card. Nothing changes then.
    pub fn apply(&mut self, made: Move) -> Result<(), ThrowError> {
        let scoring = self.card.scoring();
        let (Move::Throw(Turn { line, .. }, _) | Move::Enter { line, .. }) = made;
        match (&made, self.card.score_mut(line)) {
            (&Move::Throw(turn, throw), Some(Score::Balls(game))) => game.set(turn.spot, throw)?,
            (Move::Enter { score, .. }, Some(old)) if score.game().is_none_or(|game| game.scoring() == scoring) => {
                old.clone_from(score);
            }
            _ => return Err(ThrowError::NoSuchBall),
        }
        self.moves.push(made);
        Ok(())
    }

    /// See [`Card::amend`]. It is no move, so undoing leaves it.
    pub fn amend(&mut self, occasion: Occasion, details: &[Details]) {
        self.start.amend(occasion.clone(), details);
        self.card.amend(occasion, details);
    }

    pub fn can_undo(&self) -> bool {
        !self.moves.is_empty()
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) {
        self.moves.pop();
        *self =
            (self.start.clone(), std::mem::take(&mut self.moves)).try_into().expect("these moves were legal before");
    }
}

impl TryFrom<(Card, Vec<Move>)> for Match {
    type Error = ThrowError;

    fn try_from((start, moves): (Card, Vec<Move>)) -> Result<Self, ThrowError> {
        let mut replayed = Self::new(start);
        moves.into_iter().try_for_each(|made| replayed.apply(made)).map(|()| replayed)
    }
}

impl From<Match> for (Card, Vec<Move>) {
    fn from(played: Match) -> Self {
        (played.start, played.moves)
    }
}
