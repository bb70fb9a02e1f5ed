//! Duels by link: the copy that this device keeps, and the link that carries it to a friend.

use oraksil_baseball::by_link::{LinkMatch, Player, Round};
use oraksil_baseball::{Game, MemoPad, Side};
use oraksil_link::{BadToken, Format};
use serde::{Deserialize, Serialize};

use super::frozen::FrozenGame;
use crate::record::{Rank, Record, Stage};
use crate::{Games, Id, Log, Records, Setting};

/// A match is never over, since there can always be a rematch. So it has no result apart from itself.
pub const MATCHES: Games<KeptMatch> = Games::new(Log::new("baseball-matches"));
pub static NICKNAME: Setting<String> = Setting::new("baseball-nickname", String::new());

/// Room for about a thousand rounds.
const LINK: Format<FrozenMatch> = Format::new("baseball match 1", 64_000);
/// No file that holds a match's link is larger.
pub const LARGEST_FILE: usize = LINK.longest_token() + oraksil_link::LONGEST_LINK;

/// A match, with its owner's notes on the secret that they are solving.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptMatch {
    pub played: LinkMatch,
    pub memo: MemoPad,
}

/// The token that gives the friend their copy.
///
/// # Errors
/// The match has grown too large.
pub fn token(played: &LinkMatch) -> Result<String, BadToken> {
    LINK.pack(&played.for_friend().freeze())
}

/// # Errors
/// The token is damaged or too large, or holds a match that play could not have led to.
pub fn read_token(token: &str) -> Result<LinkMatch, BadToken> {
    LinkMatch::thaw(LINK.unpack(token)?).ok_or(BadToken::Damaged)
}

/// Adds what has arrived to this device's copy of the same match, if it has one.
pub fn receive(records: &Records, arrived: &LinkMatch) -> Option<Id> {
    let copies = records.saved(&MATCHES).into_iter().filter(|kept| kept.played.is_same(arrived));
    let mut kept = copies.max_by_key(|kept| kept.played.progress())?;
    let before = kept.played.clone();
    kept.played.add(arrived);
    if kept.played != before {
        records.save(&MATCHES, &mut kept);
    }
    Some(kept.id())
}

/// Stores a match that this device does not have.
pub fn keep(records: &Records, played: LinkMatch) -> Id {
    let mut kept = records.begin(KeptMatch { played, memo: MemoPad::default() });
    records.save(&MATCHES, &mut kept);
    kept.id()
}

/// The form in links as well as in storage.
#[derive(Serialize, Deserialize)]
pub struct FrozenMatch {
    host: (u32, String),
    guest: Option<(u32, String)>,
    rounds: Vec<[Option<FrozenGame>; 2]>,
    is_hosts_copy: bool,
}

impl Record for LinkMatch {
    type Frozen = FrozenMatch;

    fn freeze(&self) -> FrozenMatch {
        let player = |side| self.player(side).map(|player| (player.id, player.name.to_string()));
        let round = |round: &Round| Side::BOTH.map(|side| round.game(side).map(Game::freeze));
        FrozenMatch {
            host: player(Side::First).expect("a match has a host"),
            guest: player(Side::Second),
            rounds: self.rounds().iter().map(round).collect(),
            is_hosts_copy: self.owner() == Side::First,
        }
    }

    fn thaw(frozen: FrozenMatch) -> Option<Self> {
        let player = |(id, name): (u32, String)| Some(Player { id, name: name.parse().ok()? });
        let round = |[first, second]: [_; 2]| Some(Round([Record::thaw(first)?, Record::thaw(second)?]));
        let guest = match frozen.guest {
            Some(guest) => Some(player(guest)?),
            None => None,
        };
        let rounds = frozen.rounds.into_iter().map(round).collect::<Option<_>>()?;
        Self::from_parts(
            player(frozen.host)?,
            guest,
            rounds,
            if frozen.is_hosts_copy { Side::First } else { Side::Second },
        )
    }
}

frozen_struct!(
    KeptMatch as FrozenKeptMatch { played: LinkMatch, memo: MemoPad },
    rank: |kept: &KeptMatch| Rank::new(Stage::UnderWay, kept.played.progress())
);
