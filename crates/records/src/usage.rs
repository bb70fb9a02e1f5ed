//! What uses the space, and erasing all of one game's records.

use crate::{
    key::{Key, SHELF_PREFIX},
    records::Records,
    v1::Fate,
};

/// What stored things are about. The name of each log starts with its topic's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Minesweeper,
    Baseball,
    Bowling,
    Qna,
}

impl Topic {
    pub const ALL: [Self; 4] = [Self::Minesweeper, Self::Baseball, Self::Bowling, Self::Qna];

    /// The topic of a name on the shelf, or of a log or a slot.
    pub fn of_name(name: &str) -> Option<Self> {
        match name.split('-').next()? {
            "minesweeper" | "review" => Some(Self::Minesweeper),
            "baseball" => Some(Self::Baseball),
            "bowling" => Some(Self::Bowling),
            "qna" => Some(Self::Qna),
            _ => None,
        }
    }

    /// Settings and damaged values have none.
    fn of_key(key: &str) -> Option<Self> {
        let record = || Key::parse(key).filter(|key| ["log", "slot"].contains(&key.kind)).map(|key| key.name);
        Self::of_name(key.strip_prefix(SHELF_PREFIX).or_else(record)?)
    }
}

impl Records {
    /// The characters that a topic takes, or with `None`, that everything else does. `length_of` measures a key's
    /// value, which a front end can do without reading it.
    pub fn used_by(&self, topic: Option<Topic>, length_of: impl Fn(&str) -> usize) -> usize {
        let keys = self.host.lasting().keys();
        keys.iter().filter(|key| Topic::of_key(key) == topic).map(|key| key.len() + length_of(key)).sum()
    }

    /// Removes every record of a topic from this device. Unlike deleting, it leaves no marks, so a backup brings the
    /// records back. What was deleted before stays deleted.
    pub fn erase(&self, topic: Topic) {
        for log in self.log_names().iter().filter(|log| Topic::of_name(log) == Some(topic)) {
            for chunk in self.chunks(log) {
                self.shrink(&chunk, &|copy| copy.value.is_none().then_some(copy));
            }
            self.rewrite_older(log, &|_| Fate::LosesRecord);
        }
        let is_log = |key: &str| Key::parse(key).is_some_and(|key| key.kind == "log");
        self.keys()
            .iter()
            .filter(|key| Topic::of_key(key) == Some(topic) && !is_log(key))
            .for_each(|key| self.remove(key));
        self.save_unsaved();
    }
}
