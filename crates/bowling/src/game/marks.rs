//! Balls and games as people write them.

use std::num::IntErrorKind;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Game, Scoring, TENTH, Throw, ThrowError};

/// Frames are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum MarksError {
    #[error("{0:?} is not a mark")]
    Unknown(char),
    #[error("one ball was expected")]
    NotOneBall,
    #[error("10 could be a strike, or one pin and a miss")]
    AmbiguousTen,
    #[error("frame {} lacks a ball", frame + 1)]
    ShortFrame { frame: usize },
    #[error("frame {}: {error}", frame + 1)]
    Impossible { frame: usize, error: ThrowError },
}

/// Reads one ball: a count of pins, or a mark.
impl FromStr for Throw {
    type Err = MarksError;

    fn from_str(typed: &str) -> Result<Self, MarksError> {
        let typed: String = typed.trim().chars().map(narrow).collect();
        Self::from_number(&typed).map_or_else(
            || match throws(&typed)?[..] {
                [throw] => Ok(throw),
                _ => Err(MarksError::NotOneBall),
            },
            Ok,
        )
    }
}

impl Throw {
    /// Reads any whole number as a count of pins. One that no ball can have is refused when it is bowled.
    pub fn from_number(typed: &str) -> Option<Self> {
        let too_long = |kind| matches!(kind, IntErrorKind::PosOverflow | IntErrorKind::NegOverflow);
        match typed.trim().parse::<i16>() {
            Ok(count) => Some(Self::Count(u8::try_from(count).unwrap_or(u8::MAX))),
            Err(error) => too_long(*error.kind()).then_some(Self::Count(u8::MAX)),
        }
    }
}

impl Game {
    /// Reads a game, whole or begun, as [`Game::roll_marks`] does.
    ///
    /// # Errors
    /// Names the first mark that is unknown or impossible.
    pub fn from_marks(scoring: Scoring, marks: &str) -> Result<Self, MarksError> {
        let mut game = Self::new(scoring);
        game.roll_marks(marks).map(|()| game)
    }

    /// Bowls balls written by frame (`X 7/ 9- F8`), run together (`X7/9-`) or one by one (`10 7 3 9 0`). Spaces,
    /// commas, semicolons and `|` separate; `G` is a miss; `S8`, `(8)` and `⑧` are splits.
    ///
    /// # Errors
    /// Names the first mark that is unknown or impossible. The balls before it stay bowled.
    pub fn roll_marks(&mut self, marks: &str) -> Result<(), MarksError> {
        let marks: String = marks.chars().map(narrow).collect();
        let words = marks.split(|c: char| c.is_whitespace() || ",;|".contains(c));
        let words = words.map(|word| Ok((word, throws(word)?))).collect::<Result<Vec<_>, _>>()?;
        let one_by_one = words.iter().all(|(word, throws)| *word == "10" || throws.len() <= 1);
        let writes_strikes = words.iter().any(|(_, throws)| throws.contains(&Throw::Strike));
        for (word, throws) in words {
            match (word, self.next()) {
                ("10", _) if one_by_one => self.roll_written(Throw::Strike)?,
                ("10", _) if !writes_strikes => return Err(MarksError::AmbiguousTen),
                (_, Some(spot)) if throws.len() > 1 && spot.ball > 0 && spot.frame < TENTH => {
                    return Err(MarksError::ShortFrame { frame: spot.frame });
                }
                _ => throws.into_iter().try_for_each(|throw| self.roll_written(throw))?,
            }
        }
        Ok(())
    }

    /// [`Game::roll`], with the frame named in the error.
    ///
    /// # Errors
    /// As for [`Game::roll`].
    pub fn roll_written(&mut self, throw: Throw) -> Result<(), MarksError> {
        let frame = self.next().map_or(TENTH, |spot| spot.frame);
        self.roll(throw).map_err(|error| MarksError::Impossible { frame, error })
    }

    /// Marks cannot say which pins were left. This takes them from `earlier`, for each frame that reads the same there.
    #[must_use]
    pub fn keeping_leaves_of(mut self, earlier: &Self) -> Self {
        for frame in 0..=TENTH {
            let marks_a_split =
                self.frame(frame).iter().zip(earlier.frame(frame)).any(|(a, b)| a.is_split() && !b.is_split());
            if self.scoring == earlier.scoring
                && self.frame_marks(frame) == earlier.frame_marks(frame)
                && !marks_a_split
            {
                self.balls[frame] = earlier.balls[frame];
            }
        }
        self
    }

    /// One frame as the board shows it, such as `9|/` or `X|7|2`.
    pub fn frame_marks(&self, frame: usize) -> String {
        self.frame(frame).iter().map(|ball| ball.mark().to_string()).collect::<Vec<_>>().join("|")
    }

    /// The frames begun, such as `X 7/ 9-`.
    pub fn marks(&self) -> String {
        (0..self.frames_begun()).map(|frame| self.frame_marks(frame).replace('|', "")).collect::<Vec<_>>().join(" ")
    }
}

/// Korean keyboards can type the full-width forms of ASCII.
fn narrow(c: char) -> char {
    if matches!(c, '！'..='～') { char::from((c as u32 - '！' as u32) as u8 + b'!') } else { c }
}

fn throws(word: &str) -> Result<Vec<Throw>, MarksError> {
    let mut marks = word.chars().filter(|&mark| mark != ')');
    let mut throws = Vec::new();
    while let Some(mark) = marks.next() {
        throws.push(match mark.to_ascii_uppercase() {
            '0'..='9' => Throw::Count(mark as u8 - b'0'),
            '-' | '–' | '—' | 'G' => Throw::Count(0),
            'X' | '×' => Throw::Strike,
            '/' => Throw::Spare,
            'F' => Throw::Foul,
            '①'..='⑨' => Throw::Split((mark as u32 - '①' as u32) as u8 + 1),
            'S' | '(' => {
                let count = marks.next().and_then(|digit| digit.to_digit(10)).ok_or(MarksError::Unknown(mark))?;
                Throw::Split(count as u8)
            }
            _ => return Err(MarksError::Unknown(mark)),
        });
    }
    Ok(throws)
}
