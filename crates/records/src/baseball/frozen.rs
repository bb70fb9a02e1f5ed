//! The frozen forms of number baseball's values. Nothing here may change the bytes that a released form has.

use oraksil_baseball::{
    Clues, Code, Day, Digit, Duel, Game, Mark, MemoPad, Origin, Rules, Score, Side, Status, Strength, Turn,
};
use serde::{Deserialize, Serialize};

use super::in_play::{Assisted, Match, Role, Round};
use crate::record::{Frozen, Rank, Record, Stage};

frozen_enum!(Strength as FrozenStrength { Rookie, Regular, Ace });
frozen_enum!(Mark as FrozenMark { Unknown, In, Out });
frozen_enum!(Role as FrozenRole { Guesser, Helper });

/// The number that links carry too, whose meaning the engine promises to keep.
impl Record for Rules {
    type Frozen = u16;

    fn freeze(&self) -> u16 {
        (*self).into()
    }

    fn thaw(number: u16) -> Option<Self> {
        number.try_into().ok()
    }
}

/// The digits as a decimal number, after a leading 1.
impl Record for Code {
    type Frozen = u32;

    fn freeze(&self) -> u32 {
        (*self).into()
    }

    fn thaw(number: u32) -> Option<Self> {
        number.try_into().ok()
    }
}

#[derive(Serialize, Deserialize)]
pub(super) enum FrozenOrigin {
    Random,
    Daily(u16),
    Chosen,
}

impl From<Origin> for FrozenOrigin {
    fn from(origin: Origin) -> Self {
        match origin {
            Origin::Random => Self::Random,
            Origin::Daily(Day(day)) => Self::Daily(day),
            Origin::Chosen => Self::Chosen,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct FrozenGame {
    rules: u16,
    secret: u32,
    origin: FrozenOrigin,
    guesses: Vec<u32>,
    gave_up: bool,
    helped: bool,
}

/// A stored game is played again, so that it obeys the rules whatever the bytes were.
impl Record for Game {
    type Frozen = FrozenGame;

    fn freeze(&self) -> FrozenGame {
        FrozenGame {
            rules: self.rules().freeze(),
            secret: self.secret().freeze(),
            origin: self.origin().into(),
            guesses: self.turns().map(|turn| turn.guess.freeze()).collect(),
            gave_up: self.status() == Status::GaveUp,
            helped: self.was_helped(),
        }
    }

    fn thaw(frozen: FrozenGame) -> Option<Self> {
        let origin = match frozen.origin {
            FrozenOrigin::Random => Origin::Random,
            FrozenOrigin::Daily(day) => Origin::Daily(Day(day)),
            FrozenOrigin::Chosen => Origin::Chosen,
        };
        let mut game = Self::new(Rules::thaw(frozen.rules)?, Code::thaw(frozen.secret)?, origin).ok()?;
        if frozen.helped {
            game.take_help();
        }
        for guess in frozen.guesses {
            game.guess(Code::thaw(guess)?).ok()?;
        }
        if frozen.gave_up {
            game.give_up();
        }
        Some(game)
    }

    fn rank(&self) -> Rank {
        let stage = match self.status() {
            Status::Playing => Stage::UnderWay,
            Status::GaveUp => Stage::Abandoned,
            _ => Stage::Finished,
        };
        Rank::new(stage, self.tries())
    }
}

const DIGITS: usize = 10;
const PLACES: usize = 5;

/// Each digit's mark, and for each place a bit for every digit that is crossed out there.
impl Record for MemoPad {
    type Frozen = ([FrozenMark; DIGITS], [u16; PLACES]);

    fn freeze(&self) -> Self::Frozen {
        let crossed =
            |place| (0..DIGITS as Digit).filter(|&digit| self.is_crossed(digit, place)).map(|digit| 1 << digit).sum();
        (std::array::from_fn(|digit| self.mark(digit as Digit).freeze()), std::array::from_fn(crossed))
    }

    fn thaw((marks, crossed): Self::Frozen) -> Option<Self> {
        let mut memo = Self::default();
        for (digit, mark) in (0..).zip(marks) {
            let mark = Mark::thaw(mark)?;
            while memo.mark(digit) != mark {
                memo.cycle(digit);
            }
            (0..PLACES).filter(|&place| crossed[place] >> digit & 1 == 1).for_each(|place| memo.toggle(digit, place));
        }
        Some(memo)
    }
}

frozen_struct!(Round as FrozenRound { game: Game, memo: MemoPad }, rank: |round: &Round| round.game.rank());

impl Record for Match {
    type Frozen = ([FrozenGame; 2], Option<FrozenStrength>, [Frozen<MemoPad>; 2]);

    fn freeze(&self) -> Self::Frozen {
        (
            Side::BOTH.map(|side| self.duel.game(side).freeze()),
            self.computer.freeze(),
            self.memos.map(|memo| memo.freeze()),
        )
    }

    fn thaw(([first, second], computer, [first_memo, second_memo]): Self::Frozen) -> Option<Self> {
        Some(Self {
            duel: Duel::try_from([Game::thaw(first)?, Game::thaw(second)?]).ok()?,
            computer: Record::thaw(computer)?,
            memos: [MemoPad::thaw(first_memo)?, MemoPad::thaw(second_memo)?],
        })
    }

    fn rank(&self) -> Rank {
        let games = Side::BOTH.map(|side| self.duel.game(side));
        let stage = match self.duel.ending() {
            None => Stage::UnderWay,
            Some(_) if games.iter().any(|game| game.status() == Status::GaveUp) => Stage::Abandoned,
            Some(_) => Stage::Finished,
        };
        Rank::new(stage, games.iter().map(|game| game.tries()).sum())
    }
}

/// The rules, and each guess with its strikes and balls.
impl Record for Clues {
    type Frozen = (u16, Vec<(u32, u8, u8)>);

    fn freeze(&self) -> Self::Frozen {
        let turn = |&Turn { guess, score }| (Code::freeze(&guess), Score::strikes(score) as u8, score.balls() as u8);
        (self.rules().freeze(), self.turns().iter().map(turn).collect())
    }

    fn thaw((rules, turns): Self::Frozen) -> Option<Self> {
        let turn =
            |(guess, strikes, balls)| Some(Turn { guess: Code::thaw(guess)?, score: Score::new(strikes, balls) });
        Self::of(Rules::thaw(rules)?, turns.into_iter().map(turn).collect::<Option<_>>()?).ok()
    }
}

frozen_struct!(
    Assisted as FrozenAssisted { role: Role, clues: Clues },
    rank: |Assisted { clues, .. }: &Assisted| {
        Rank::new(if clues.is_solved() { Stage::Finished } else { Stage::UnderWay }, clues.turns().len())
    }
);

#[cfg(test)]
mod tests {
    use super::*;

    fn decode<T: Record>(parts: &[&[u8]]) -> Option<T> {
        crate::record::from_format(1, &parts.concat())
    }

    /// Three digits from 1 to 9; the secret 713; chosen by a person; the guess 123; not given up; no help.
    const UNDER_WAY: &[u8] = &[12, 0xb1, 0x0d, 2, 1, 0xe3, 0x08, 0, 0];
    /// 1 is out and 2 is in; 3 is not in the first place.
    const MEMO: &[u8] = &[0, 2, 1, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0];

    #[test]
    fn version_1_results_stay_readable() {
        let game: Game = decode(&[&[19, 0x8b, 0x4f, 1, 0xd4, 0xa2, 0x01, 1, 0xe2, 0x57, 1, 1]]).unwrap();
        assert_eq!((game.rules(), game.origin()), (Rules::DAILY, Origin::Daily(Day(20820))));
        assert_eq!(
            (game.secret().to_string(), game.status(), game.was_helped()),
            ("0123".into(), Status::GaveUp, true)
        );
        let turn = game.turns().next().unwrap();
        assert_eq!((turn.guess.to_string(), turn.score), ("1234".into(), Score::new(0, 3)));
    }

    #[test]
    fn version_1_slots_stay_readable() {
        let round: Round = decode(&[UNDER_WAY, MEMO]).unwrap();
        assert_eq!((round.game.tries(), round.memo.mark(1), round.memo.mark(2)), (1, Mark::Out, Mark::In));
        assert!(round.memo.is_crossed(3, 0) && !round.memo.is_crossed(3, 1));

        let stored: Match = decode(&[UNDER_WAY, UNDER_WAY, &[1, 2], MEMO, MEMO]).unwrap();
        assert_eq!((stored.duel.at_bat(), stored.computer), (Some(Side::First), Some(Strength::Ace)));
        assert_eq!(decode(&[&[12, 1, 0xe3, 0x08, 1, 1]]), Some(round.game.clues()));
    }

    #[test]
    fn games_that_break_the_rules_are_not_read() {
        let guessed_twice: &[u8] = &[12, 0xb1, 0x0d, 0, 2, 0xe3, 0x08, 0xe3, 0x08, 0, 0];
        assert_eq!(decode::<Game>(&[guessed_twice]), None);
        assert_eq!(decode::<Game>(&[&[16], &UNDER_WAY[1..]]), None, "four digits, but a secret of three");
        assert_eq!(decode::<Clues>(&[&[12, 1, 0xe3, 0x08, 2, 1]]), None, "two strikes and a ball");
    }
}
