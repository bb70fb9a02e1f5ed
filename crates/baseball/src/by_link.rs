//! A match between two people on different devices. Each keeps a copy, and they send it back and forth in links.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use crate::{Code, Ending, Game, InvalidCode, Origin, Rules, Side, Status};

/// What a player is called: one line of up to twenty characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nickname(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a nickname has 1 to 20 characters")]
pub struct InvalidNickname;

impl Nickname {
    pub const LONGEST: usize = 20;
}

impl FromStr for Nickname {
    type Err = InvalidNickname;

    fn from_str(typed: &str) -> Result<Self, InvalidNickname> {
        let words = typed.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
        let name = words.collect::<Vec<_>>().join(" ");
        (1..=Self::LONGEST).contains(&name.chars().count()).then_some(Self(name)).ok_or(InvalidNickname)
    }
}

impl fmt::Display for Nickname {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// Chosen at random for this match, since nicknames may be alike.
    pub id: u32,
    pub name: Nickname,
}

/// The game in which each side guesses. It is there once the other side has chosen its secret.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round(pub [Option<Game>; 2]);

impl Round {
    pub fn game(&self, side: Side) -> Option<&Game> {
        self.0[side as usize].as_ref()
    }

    /// Once both games are over, the side that found its secret in fewer tries wins.
    pub fn ending(&self) -> Option<Ending> {
        let tries = |side| {
            let game = self.game(side).filter(|game| game.is_over())?;
            Some(if game.status() == Status::Won { game.tries() } else { usize::MAX })
        };
        Some(match tries(Side::First)?.cmp(&tries(Side::Second)?) {
            Ordering::Less => Ending::Winner(Side::First),
            Ordering::Equal => Ending::Draw,
            Ordering::Greater => Ending::Winner(Side::Second),
        })
    }
}

/// What a match waits for, as its owner sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Nobody has taken up the invitation on this device yet.
    Join,
    Solve,
    ChooseSecret,
    /// The friend has to open this side's link, and send one back.
    Wait,
    /// Choosing a secret now starts a rematch.
    Finished(Ending),
}

/// One person's copy of a match. The first side is the one that sent the invitation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkMatch {
    rules: Rules,
    host: Player,
    guest: Option<Player>,
    /// At least one. All but the last have ended.
    rounds: Vec<Round>,
    owner: Side,
}

impl LinkMatch {
    /// # Errors
    /// The secret does not fit the rules.
    pub fn invite(rules: Rules, host: Player, secret: Code) -> Result<Self, InvalidCode> {
        let first = Round([None, Some(Game::new(rules, secret, Origin::Chosen)?)]);
        Ok(Self { rules, host, guest: None, rounds: vec![first], owner: Side::First })
    }

    /// Puts a match together again, unless play could never have led to it.
    pub fn from_parts(host: Player, guest: Option<Player>, rounds: Vec<Round>, owner: Side) -> Option<Self> {
        let rules = rounds.first()?.game(Side::Second)?.rules();
        let (last, earlier) = rounds.split_last()?;
        let is_invitation = matches!(&rounds[..], [Round([None, Some(game)])] if game.tries() == 0 && !game.is_over());
        let is_sound = (guest.is_some() || is_invitation)
            && *last != Round::default()
            && earlier.iter().all(|round| round.ending().is_some())
            && rounds.iter().flat_map(|round| round.0.iter().flatten()).all(|game| game.rules() == rules);
        is_sound.then_some(Self { rules, host, guest, rounds, owner })
    }

    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The side whose copy this is.
    pub const fn owner(&self) -> Side {
        self.owner
    }

    pub const fn player(&self, side: Side) -> Option<&Player> {
        match side {
            Side::First => Some(&self.host),
            Side::Second => self.guest.as_ref(),
        }
    }

    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    fn last(&self) -> &Round {
        self.rounds.last().expect("a match has a round")
    }

    /// How many rounds ended so.
    pub fn count(&self, ending: Ending) -> usize {
        self.rounds.iter().filter(|round| round.ending() == Some(ending)).count()
    }

    /// The fewest tries in which the owner found a secret, in the rounds before the one at `index`.
    pub fn best_before(&self, index: usize) -> Option<usize> {
        let games = self.rounds.iter().take(index).filter_map(|round| round.game(self.owner));
        games.filter(|game| game.status() == Status::Won).map(Game::tries).min()
    }

    pub fn step(&self) -> Step {
        match (self.last().game(self.owner), self.last().game(self.owner.other())) {
            _ if self.player(self.owner).is_none() => Step::Join,
            (Some(own), _) if !own.is_over() => Step::Solve,
            (_, None) => Step::ChooseSecret,
            _ => self.last().ending().map_or(Step::Wait, Step::Finished),
        }
    }

    /// Does nothing unless the step is [`Step::Join`].
    pub fn join(&mut self, guest: Player) {
        if self.step() == Step::Join {
            self.guest = Some(guest);
        }
    }

    /// The owner's game in the last round.
    pub fn own_game(&self) -> Option<&Game> {
        self.last().game(self.owner)
    }

    /// The game to play while the step is [`Step::Solve`].
    pub fn game_to_solve(&mut self) -> Option<&mut Game> {
        let is_solving = self.step() == Step::Solve;
        self.rounds.last_mut()?.0[self.owner as usize].as_mut().filter(|_| is_solving)
    }

    /// Sets the friend a secret, in this round or in a rematch. At any other step it does nothing.
    ///
    /// # Errors
    /// The secret does not fit the rules.
    pub fn choose_secret(&mut self, secret: Code) -> Result<(), InvalidCode> {
        let game = Game::new(self.rules, secret, Origin::Chosen)?;
        match self.step() {
            Step::ChooseSecret => {}
            Step::Finished(_) => self.rounds.push(Round::default()),
            Step::Join | Step::Solve | Step::Wait => return Ok(()),
        }
        self.rounds.last_mut().expect("a match has a round").0[self.owner.other() as usize] = Some(game);
        Ok(())
    }

    /// The copy to send.
    pub fn for_friend(&self) -> Self {
        Self { owner: self.owner.other(), ..self.clone() }
    }

    /// Whether both are copies of one match. An invitation that several people take up becomes a match with each.
    pub fn is_same(&self, other: &Self) -> bool {
        let guests = self.guest.as_ref().zip(other.guest.as_ref());
        self.host.id == other.host.id && self.rules == other.rules && guests.is_none_or(|(a, b)| a.id == b.id)
    }

    /// Adds what another copy of the same match holds beyond this one. No name, secret or finished game is changed,
    /// so an old link, or the same link twice, does nothing.
    pub fn add(&mut self, other: &Self) {
        if !self.is_same(other) {
            return;
        }
        self.guest = self.guest.take().or_else(|| other.guest.clone());
        for (index, theirs) in other.rounds.iter().enumerate() {
            if index == self.rounds.len() && self.last().ending().is_some() {
                self.rounds.push(Round::default());
            }
            let Some(ours) = self.rounds.get_mut(index) else { return };
            for (ours, theirs) in ours.0.iter_mut().zip(&theirs.0) {
                let finishes = |ours: &Game, theirs: &Game| {
                    !ours.is_over() && theirs.is_over() && ours.secret() == theirs.secret()
                };
                if ours.as_ref().is_none_or(|ours| theirs.as_ref().is_some_and(|theirs| finishes(ours, theirs))) {
                    ours.clone_from(theirs);
                }
            }
        }
    }

    /// A count that rises with every move of either side.
    pub fn progress(&self) -> usize {
        let games = self.rounds.iter().flat_map(|round| round.0.iter().flatten());
        usize::from(self.guest.is_some())
            + games.map(|game| 1 + game.tries() + usize::from(game.is_over())).sum::<usize>()
    }
}
