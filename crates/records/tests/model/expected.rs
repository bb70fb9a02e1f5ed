//! What must be true in the end, kept as plain sets that know nothing of copies or chunks.

use std::collections::{BTreeMap, BTreeSet};

use oraksil_records::{Id, Record, Records, Saved, Stage, baseball, bowling, encode, minesweeper};

/// A match begins with nine frames of misses, so that it soon ends. These are the frames that get corrected.
pub const EARLY_FRAMES: usize = 3;

/// Something that a player did. It binds once their tab shows nothing as unsaved.
#[derive(Clone, Copy)]
pub enum Deed {
    Played(Id),
    Finished(Id),
    Deleted(Id),
    Corrected(Id, usize),
}

#[derive(Default)]
pub struct Expected {
    pub played: BTreeSet<Id>,
    pub finished: BTreeSet<Id>,
    pub deleted: BTreeSet<Id>,
    pub corrected: BTreeSet<(Id, usize)>,
    /// These were tried, whether or not they were saved.
    pub ever_played: BTreeSet<Id>,
    pub ever_deleted: BTreeSet<Id>,
    pub ever_corrected: BTreeSet<(Id, usize)>,
    pub ever_undone: BTreeSet<(Id, usize)>,
}

/// Each game's stage and whole stored value.
type Listing = Vec<(Id, Stage, String)>;

fn row(id: Id, value: &impl Record) -> (Id, Stage, String) {
    (id, value.rank().stage, encode(value))
}

fn results(records: &Records) -> Listing {
    let bowling = bowling::card_entries(records).into_iter().map(|entry| row(entry.id, &entry.value));
    let baseball = baseball::results(records).into_iter().map(|entry| row(entry.id, &entry.value));
    let minesweeper = records.read(&minesweeper::RESULTS).into_iter().map(|entry| row(entry.id, &entry.value));
    bowling.chain(baseball).chain(minesweeper).collect()
}

fn under_way(records: &Records) -> Listing {
    fn rows<T: Record>(saved: Vec<Saved<T>>) -> Listing {
        let unfinished = |game: &&Saved<T>| game.is_under_way() && game.saved_rank().stage == Stage::UnderWay;
        saved.iter().filter(unfinished).map(|game| row(game.id(), &**game)).collect()
    }
    let (bowling, baseball) = (rows(records.saved(&bowling::GAMES)), rows(records.saved(&baseball::GAMES)));
    [bowling, baseball, rows(records.saved(&minesweeper::GAMES))].concat()
}

impl Expected {
    pub fn tried(&mut self, deed: Deed) {
        match deed {
            Deed::Played(game) | Deed::Finished(game) => self.ever_played.insert(game),
            Deed::Deleted(game) => self.ever_deleted.insert(game),
            Deed::Corrected(game, frame) => self.ever_corrected.insert((game, frame)),
        };
    }

    pub fn saved(&mut self, deed: Deed) {
        match deed {
            Deed::Played(game) => self.played.insert(game),
            Deed::Finished(game) => self.finished.insert(game),
            Deed::Deleted(game) => self.deleted.insert(game),
            Deed::Corrected(game, frame) => self.corrected.insert((game, frame)),
        };
    }

    pub fn check(&self, devices: &[Records]) -> Result<(), String> {
        let require = |holds: bool, fault: &str, game: Id| if holds { Ok(()) } else { Err(format!("{game} {fault}")) };
        let all = [results(&devices[0]), under_way(&devices[0])].concat();
        if devices.iter().any(|records| [results(records), under_way(records)].concat() != all) {
            return Err("the devices differ".into());
        }
        let mut stages = BTreeMap::new();
        for &(game, stage, _) in &all {
            require(stages.insert(game, stage).is_none(), "is there twice", game)?;
            require(self.ever_played.contains(&game), "was never played", game)?;
            require(!self.deleted.contains(&game), "has come back", game)?;
        }
        for &game in self.played.difference(&self.ever_deleted) {
            require(stages.contains_key(&game), "is lost", game)?;
        }
        for &game in self.finished.difference(&self.ever_deleted) {
            require(stages.get(&game) == Some(&Stage::Finished), "has lost its end", game)?;
        }
        for card in bowling::card_entries(&devices[0]).iter().filter(|card| !self.ever_deleted.contains(&card.id)) {
            for frame in (0..EARLY_FRAMES).filter(|&frame| !self.ever_undone.contains(&(card.id, frame))) {
                let is_changed = card.value.lines()[0].score.game().unwrap().frame(frame)[0].count() != 0;
                require(is_changed || !self.corrected.contains(&(card.id, frame)), "has lost a correction", card.id)?;
                require(!is_changed || self.ever_corrected.contains(&(card.id, frame)), "has changed", card.id)?;
            }
        }
        Ok(())
    }
}
