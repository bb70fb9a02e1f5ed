//! Saved bowlers.

use serde::{Deserialize, Serialize};

use crate::{Label, Name, Player};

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

impl From<BowlerId> for u64 {
    fn from(id: BowlerId) -> Self {
        id.0.into()
    }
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

    /// The full name, or the board name for want of one.
    pub fn title(&self) -> String {
        if self.full_name.is_empty() { self.name.to_string() } else { self.full_name.to_string() }
    }

    /// The id remembers it, given the board name: the present one, or else the one that `full_name` suggests.
    fn was_enrolled_as(&self, full_name: &Label, suggested: Option<Name>) -> bool {
        let mut names = suggested.into_iter().chain([self.name]);
        !full_name.is_empty() && names.any(|name| BowlerId::of(name, full_name) == self.id)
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

    /// Adds a bowler, or renames the one with the same id.
    pub fn put(&mut self, bowler: Bowler) {
        match self.0.iter_mut().find(|known| known.id == bowler.id) {
            Some(known) => *known = bowler,
            None => self.0.push(bowler),
        }
    }

    /// The bowler who goes by these names, added if new. A full name decides, whatever its case. Without one, the
    /// board name does; without a board name, a new bowler gets one that nobody else has. A full name of
    /// three capitals is taken for a board name. A bowler still answers to the full name that they were first given.
    pub fn enrol(&mut self, name: Option<Name>, full_name: &Label) -> Player {
        let spelled_out = full_name.as_str().parse::<Name>().ok();
        if name.is_none() && spelled_out.is_some_and(|name| name.to_string() == full_name.as_str()) {
            return self.enrol(spelled_out, &Label::default());
        }
        let namesakes = || self.0.iter().filter(|bowler| name.is_none_or(|name| name == bowler.name));
        let same = namesakes().find(|bowler| bowler.full_name.as_str().eq_ignore_ascii_case(full_name.as_str()));
        let known = same.or_else(|| match name {
            Some(_) => namesakes().find(|_| full_name.is_empty()),
            None => namesakes().find(|bowler| Some(bowler.name) == spelled_out && bowler.full_name.is_empty()),
        });
        let suggested = Name::suggestions(full_name.as_str()).next();
        let known = known.or_else(|| namesakes().find(|bowler| bowler.was_enrolled_as(full_name, suggested)));
        if let Some(bowler) = known {
            return bowler.player();
        }
        let name = name.unwrap_or_else(|| self.free_name(full_name));
        let player = Player { id: self.free_id(name, full_name), name };
        self.0.push(Bowler { id: player.id, name, full_name: full_name.clone() });
        player
    }

    fn free_name(&self, full_name: &Label) -> Name {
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

impl FromIterator<Bowler> for Roster {
    fn from_iter<I: IntoIterator<Item = Bowler>>(bowlers: I) -> Self {
        let mut roster = Self::default();
        bowlers.into_iter().for_each(|bowler| roster.put(bowler));
        roster
    }
}
