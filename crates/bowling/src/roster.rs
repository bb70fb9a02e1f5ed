//! Saved bowlers.

use serde::{Deserialize, Serialize};

use crate::{Label, Name};

/// How many of the board names proposed for a full name are tried when looking for a renamed bowler.
const LIKELY_NAMES: usize = 8;

/// Stays the same when a bowler is renamed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct BowlerId(u32);

impl BowlerId {
    /// The id comes from the names (by FNV-1a), so that one person entered on two devices is one bowler once their
    /// backups are merged.
    fn of(name: Name, full_name: &Label) -> Self {
        let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        Self(name.0.into_iter().chain(full_name.as_str().bytes()).fold(0x811c_9dc5, mix))
    }
}

impl From<u32> for BowlerId {
    fn from(id: u32) -> Self {
        Self(id)
    }
}

impl From<BowlerId> for u64 {
    fn from(id: BowlerId) -> Self {
        id.0.into()
    }
}

/// A bowler on a card. It keeps the board name, so that a card can be shown without the roster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Player {
    pub id: BowlerId,
    pub name: Name,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bowler {
    pub id: BowlerId,
    pub name: Name,
    /// Empty when there is none.
    pub full_name: Label,
}

impl Bowler {
    pub fn player(&self) -> Player {
        Player { id: self.id, name: self.name }
    }

    /// Stricter than `==`, which overlooks case and spacing.
    pub fn is_spelled_like(&self, other: &Self) -> bool {
        self.name == other.name && self.full_name.as_str() == other.full_name.as_str()
    }

    /// The full name, or the board name for want of one.
    pub fn title(&self) -> String {
        if self.full_name.is_empty() { self.name.to_string() } else { self.full_name.to_string() }
    }
}

/// Bowlers with distinct ids, in the order in which they joined.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster(Vec<Bowler>);

impl Roster {
    pub fn bowlers(&self) -> &[Bowler] {
        &self.0
    }

    pub fn get(&self, id: BowlerId) -> Option<&Bowler> {
        self.0.iter().find(|bowler| bowler.id == id)
    }

    /// A player's full name, or their board name for want of one.
    pub fn title(&self, player: Player) -> String {
        self.get(player.id).map_or_else(|| player.name.to_string(), Bowler::title)
    }

    /// Adds a bowler, or renames the one with the same id.
    pub fn put(&mut self, bowler: Bowler) {
        match self.0.iter_mut().find(|known| known.id == bowler.id) {
            Some(known) => *known = bowler,
            None => self.0.push(bowler),
        }
    }

    /// The bowler who goes by these names. A full name decides, and a board name tells namesakes apart. Without a
    /// full name the board name decides.
    pub fn find(&self, name: Option<Name>, full_name: &Label) -> Option<&Bowler> {
        let (name, full_name) = &sort_out(name, full_name);
        let namesakes = || self.0.iter().filter(|bowler| name.is_none_or(|name| name == bowler.name));
        let same = namesakes().find(|bowler| bowler.full_name == *full_name);
        same.or_else(|| match name {
            Some(_) if full_name.is_empty() => namesakes().next(),
            Some(_) => None,
            None => {
                let spelled_out = full_name.key().parse::<Name>().ok()?;
                self.0.iter().find(|bowler| bowler.name == spelled_out && bowler.full_name.is_empty())
            }
        })
    }

    /// An id is made from the names first given, so it still tells who had them.
    fn first_enrolled_as(&self, name: Option<Name>, full_name: &Label) -> Option<&Bowler> {
        if let Some(name) = name {
            return self.get(BowlerId::of(name, full_name));
        }
        let proposed = Name::suggestions(full_name.as_str()).take(LIKELY_NAMES).chain(Name::suggestions("").next());
        let ids: Vec<BowlerId> = proposed.map(|name| BowlerId::of(name, full_name)).collect();
        self.0.iter().find(|bowler| ids.contains(&bowler.id) || bowler.id == BowlerId::of(bowler.name, full_name))
    }

    /// As [`Self::find_or_add`], but a renamed bowler still answers to the names that they were first given, as they
    /// must when an old sheet is read again.
    pub fn enrol(&mut self, name: Option<Name>, full_name: &Label) -> Player {
        let (name, full_name) = sort_out(name, full_name);
        let known = self.find(name, &full_name).or_else(|| self.first_enrolled_as(name, &full_name));
        known.map(Bowler::player).unwrap_or_else(|| self.find_or_add(name, &full_name))
    }

    /// The bowler whom [`Self::find`] finds, or else a new one. Without a board name, they get one that nobody has.
    pub fn find_or_add(&mut self, name: Option<Name>, full_name: &Label) -> Player {
        if let Some(bowler) = self.find(name, full_name) {
            return bowler.player();
        }
        let (name, ref full_name) = sort_out(name, full_name);
        let name = name.unwrap_or_else(|| self.free_name(full_name));
        let player = Player { id: self.free_id(name, full_name), name };
        self.0.push(Bowler { id: player.id, name, full_name: full_name.clone() });
        player
    }

    /// As [`Self::find_or_add`], for the one name that a person types. Three small letters are a board name too.
    pub fn find_or_add_typed(&mut self, typed: &Label) -> Player {
        let is_small = typed.as_str().bytes().all(|letter| letter.is_ascii_lowercase());
        match typed.as_str().parse() {
            Ok(name) if is_small && self.find(None, typed).is_none() => self.find_or_add(Some(name), &Label::default()),
            _ => self.find_or_add(None, typed),
        }
    }

    /// The most fitting board name that nobody has yet.
    pub fn free_name(&self, full_name: &Label) -> Name {
        let taken: rustc_hash::FxHashSet<Name> = self.0.iter().map(|bowler| bowler.name).collect();
        let suggestions = || Name::suggestions(full_name.as_str());
        let free = suggestions().find(|name| !taken.contains(name));
        free.or_else(|| suggestions().next()).expect("there is always a suggestion")
    }

    fn free_id(&self, name: Name, full_name: &Label) -> BowlerId {
        let BowlerId(mut id) = BowlerId::of(name, full_name);
        while self.get(BowlerId(id)).is_some() {
            id = id.wrapping_add(1);
        }
        BowlerId(id)
    }
}

/// Three capitals given as a full name are a board name.
fn sort_out(name: Option<Name>, full_name: &Label) -> (Option<Name>, Label) {
    match full_name.as_str().parse::<Name>() {
        Ok(capitals) if name.is_none() && capitals.to_string() == full_name.as_str() => {
            (Some(capitals), Label::default())
        }
        _ => (name, full_name.clone()),
    }
}

impl FromIterator<Bowler> for Roster {
    fn from_iter<I: IntoIterator<Item = Bowler>>(bowlers: I) -> Self {
        let mut roster = Self::default();
        bowlers.into_iter().for_each(|bowler| roster.put(bowler));
        roster
    }
}
