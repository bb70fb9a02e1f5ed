//! Number baseball's results, its games under way, and the rules last chosen.

use oraksil_baseball::{Clues, Duel, Game, MemoPad, Rules, Strength};
use serde::{Deserialize, Serialize};

use crate::{Log, Records, Setting, Slot};

/// Whole games, so that any of them can be reviewed later.
pub const RESULTS: Log<Game> = Log::new("baseball", 1);

// Each way to play has its own slot, so that starting one never ends another.
pub const SOLO: Slot<Sitting> = Slot::new("baseball", 1);
pub const DAILY: Slot<Sitting> = Slot::new("baseball-daily", 1);
pub const CHALLENGE: Slot<Sitting> = Slot::new("baseball-challenge", 1);
pub const DUEL: Slot<Match> = Slot::new("baseball-duel", 1);
/// The computer's guesses at a number that the player keeps in mind.
pub const COMPUTER: Slot<Clues> = Slot::new("baseball-computer", 1);
/// A game played elsewhere.
pub const HELPER: Slot<Clues> = Slot::new("baseball-helper", 1);

const LENGTH: Setting<usize> = Setting::new("baseball-length", Rules::MIN_LENGTH);
const ZERO: Setting<bool> = Setting::new("baseball-zero", false);
const LIMITED: Setting<bool> = Setting::new("baseball-nine-innings", false);

/// The rules for the next game.
pub fn rules(records: &Records) -> Rules {
    let rules = Rules::default().with_zero(records.setting(&ZERO)).with_limit(records.setting(&LIMITED));
    rules.with_length(records.setting(&LENGTH)).unwrap_or(rules)
}

pub fn set_rules(records: &Records, rules: Rules) {
    records.set_setting(&LENGTH, rules.length());
    records.set_setting(&ZERO, rules.has_zero());
    records.set_setting(&LIMITED, rules.is_limited());
}

/// Adds a game to the results if it is over, and a guess was made.
pub fn record(records: &Records, game: &Game) {
    if game.is_over() && game.tries() > 0 {
        records.append(&RESULTS, game);
    }
}

/// A game on the screen. A finished one stays until the next begins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sitting {
    pub game: Game,
    pub memo: MemoPad,
}

impl Sitting {
    /// Whether its game is under way, and yet among the results, as a backup's may be. Only a daily puzzle can tell:
    /// an earlier game may well have had the same secret and opening.
    pub(crate) fn is_outdated(&self, records: &Records) -> bool {
        !self.game.is_over() && records.read(&RESULTS).iter().any(|result| result.value.continues(&self.game))
    }
}

impl From<Game> for Sitting {
    fn from(game: Game) -> Self {
        Self { game, memo: MemoPad::default() }
    }
}

/// A duel on the screen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    pub duel: Duel,
    /// The strength of the second side, unless that is a friend.
    pub computer: Option<Strength>,
    pub memos: [MemoPad; 2],
}

#[cfg(test)]
mod tests {
    use oraksil_baseball::{Day, Mark, Origin, Score, Side, Status};

    use super::*;

    fn decode<T: serde::de::DeserializeOwned>(parts: &[&[u8]]) -> Option<T> {
        postcard::from_bytes(&parts.concat()).ok()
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
        let sitting: Sitting = decode(&[UNDER_WAY, MEMO]).unwrap();
        assert_eq!((sitting.game.tries(), sitting.memo.mark(1), sitting.memo.mark(2)), (1, Mark::Out, Mark::In));
        assert!(sitting.memo.is_crossed(3, 0) && !sitting.memo.is_crossed(3, 1));

        let stored: Match = decode(&[UNDER_WAY, UNDER_WAY, &[1, 2], MEMO, MEMO]).unwrap();
        assert_eq!((stored.duel.at_bat(), stored.computer), (Some(Side::First), Some(Strength::Ace)));
        assert_eq!(decode(&[&[12, 1, 0xe3, 0x08, 1, 1]]), Some(sitting.game.clues()));
    }

    #[test]
    fn games_that_break_the_rules_are_not_read() {
        let guessed_twice: &[u8] = &[12, 0xb1, 0x0d, 0, 2, 0xe3, 0x08, 0xe3, 0x08, 0, 0];
        assert_eq!(decode::<Game>(&[guessed_twice]), None);
        assert_eq!(decode::<Game>(&[&[16], &UNDER_WAY[1..]]), None, "four digits, but a secret of three");
        assert_eq!(decode::<Clues>(&[&[12, 1, 0xe3, 0x08, 2, 1]]), None, "two strikes and a ball");
    }
}
