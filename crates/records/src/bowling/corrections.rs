//! Corrections to cards. Each part of a card has a record of its own, so corrections to different parts both stand,
//! whichever tab or device made them.

use oraksil_bowling::{By, Card, Details, FRAMES, Game, Line, Occasion, Points, Score, Spot, Throw};

use crate::{id::Id, record::Record};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Correction {
    pub card: Id,
    pub part: Part,
}

/// A part of a card, with what it holds. A line is known by who bowls it, since lines can be removed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    Occasion(Occasion),
    Details(Id, Details),
    /// That a line is finished, and how its score is known.
    Finished(Id, Finish),
    /// A whole frame of a line.
    Frame(Id, usize, Vec<Throw>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Balls,
    Total(Points),
    Blind(Points),
}

frozen_struct!(Correction as FrozenCorrection { card: Id, part: Part });
frozen_enum!(Finish as FrozenFinish { Balls, Total(points: Points), Blind(points: Points) });
frozen_enum!(Part as FrozenPart {
    Occasion(occasion: Occasion),
    Details(line: Id, details: Details),
    Finished(line: Id, finish: Finish),
    Frame(line: Id, frame: usize, throws: Vec<Throw>),
});

impl Part {
    /// The id of this part's correction on `card`, whatever the part holds.
    pub fn id(&self, card: Id) -> Id {
        match *self {
            Self::Occasion(_) => Id::of(&(card, "occasion")),
            Self::Details(line, _) => Id::of(&(card, "details", line)),
            Self::Finished(line, _) => Id::of(&(card, "finish", line)),
            Self::Frame(line, frame, _) => Id::of(&(card, "frame", line, frame)),
        }
    }

    /// Whether this is a frame that its bowler had already gone past on `card`.
    pub fn is_behind(&self, card: &Card) -> bool {
        let Self::Frame(line, frame, _) = *self else { return false };
        let game = card.lines().iter().find(|other| line_id(other) == line).and_then(|line| line.score.game());
        game.is_some_and(|game| game.frames_begun() > frame + 1)
    }

    /// Names are equal however they are spelled, but a change of spelling is still a correction.
    pub fn is_same(&self, other: &Self) -> bool {
        Id::of(&self.freeze()) == Id::of(&other.freeze())
    }
}

fn line_id(line: &Line) -> Id {
    match line.by {
        By::Bowler(player) => u64::from(player.id).into(),
        By::Baker { name, .. } => Id::of(&name.freeze()),
    }
}

fn throws(game: &Game, frame: usize) -> Vec<Throw> {
    game.frame(frame).iter().map(|ball| ball.throw()).collect()
}

/// The parts of a card that are settled: all but the frames and lines that still wait for a ball.
pub fn settled_parts(card: &Card) -> Vec<Part> {
    let mut parts = vec![Part::Occasion(card.occasion().clone())];
    for line in card.lines() {
        let (id, Line { team, handicap, ball, .. }) = (line_id(line), line.clone());
        parts.push(Part::Details(id, Details { team, handicap, ball }));
        match &line.score {
            Score::Total(points) => parts.push(Part::Finished(id, Finish::Total(*points))),
            Score::Blind(points) => parts.push(Part::Finished(id, Finish::Blind(*points))),
            Score::Balls(game) => {
                let frames = (0..FRAMES).filter(|&frame| game.is_frame_complete(frame));
                parts.extend(frames.map(|frame| Part::Frame(id, frame, throws(game, frame))));
                parts.extend(game.is_complete().then_some(Part::Finished(id, Finish::Balls)));
            }
        }
    }
    parts
}

/// `card` with each of `parts` in place of its own.
pub fn corrected(card: &Card, parts: &[Part]) -> Card {
    let occasion =
        parts.iter().find_map(|part| if let Part::Occasion(occasion) = part { Some(occasion) } else { None });
    let lines = card.lines().iter().map(|line| corrected_line(card, line.clone(), parts)).collect();
    Card::new(occasion.unwrap_or(card.occasion()).clone(), card.scoring(), lines).unwrap_or_else(|_| card.clone())
}

fn corrected_line(card: &Card, mut line: Line, parts: &[Part]) -> Line {
    let own = line_id(&line);
    let mut frames: [Vec<Throw>; FRAMES] =
        std::array::from_fn(|frame| line.score.game().map(|game| throws(game, frame)).unwrap_or_default());
    let mut finish = match line.score {
        Score::Balls(_) => Finish::Balls,
        Score::Total(points) => Finish::Total(points),
        Score::Blind(points) => Finish::Blind(points),
    };
    for part in parts.iter().cloned() {
        match part {
            Part::Details(id, Details { team, handicap, ball }) if id == own => {
                (line.team, line.handicap, line.ball) = (team, handicap, ball);
            }
            Part::Finished(id, corrected) if id == own => finish = corrected,
            Part::Frame(id, frame, throws) if id == own && frame < FRAMES => frames[frame] = throws,
            _ => {}
        }
    }
    line.score = match finish {
        Finish::Balls => bowl(Game::new(card.scoring()), &frames).map_or(line.score, Score::from),
        Finish::Total(points) => Score::Total(points),
        Finish::Blind(points) => Score::Blind(points),
    };
    line
}

fn bowl(mut game: Game, frames: &[Vec<Throw>]) -> Option<Game> {
    for (frame, throws) in frames.iter().enumerate() {
        for (ball, &throw) in throws.iter().enumerate() {
            game.set(Spot { frame, ball }, throw).ok()?;
        }
    }
    Some(game)
}
