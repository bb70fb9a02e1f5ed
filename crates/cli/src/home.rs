//! Records in the user's data folder.

use std::{
    cell::RefCell,
    path::PathBuf,
    rc::Rc,
    time::{SystemTime, UNIX_EPOCH},
};

use etcetera::BaseStrategy;
use oraksil_records::{Games, Host, MemoryStore, Record, Records, Saved, Store, Trouble};
use oraksil_text::{Say, storage, terminal as text};
use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::{
    console::{self, Console, Outcome, Stop},
    folder::Folder,
    language::lang,
};

fn open() -> (Records, Rc<Folder>) {
    let chosen = std::env::var_os("ORAKSIL_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
    let usual = || etcetera::choose_base_strategy().map(|base| base.data_dir()).unwrap_or_default().join("oraksil");
    let folder = Rc::new(Folder::new(chosen.unwrap_or_else(usual)));
    let home = Home { folder: Rc::clone(&folder), unsaved: MemoryStore::default(), reported: RefCell::default() };
    (Records::new(home), folder)
}

/// Records for a game or a listing. Other processes may write meanwhile, and their records merge with these.
pub fn records() -> Records {
    let (records, folder) = open();
    if folder.path.exists() {
        folder.hold();
        records.compact();
        folder.release();
    }
    if let Some(why) = why_unreadable(&folder) {
        console::warn(&why);
    }
    records
}

/// Does `work` that depends on everything that is stored, while no other process can write.
///
/// # Errors
/// Some of the records cannot be read, or `work` failed.
pub fn with_all_records<T>(work: impl FnOnce(&Records) -> Outcome<T>) -> Outcome<T> {
    let (records, folder) = open();
    folder.hold();
    folder.keys().iter().for_each(|key| drop(folder.get(key)));
    why_unreadable(&folder).map_or_else(|| work(&records), |why| Err(Stop::Refused(why)))
}

fn why_unreadable(folder: &Folder) -> Option<String> {
    folder.unreadable.take().map(|(path, error)| text::cannot_read(lang(), &path.display(), &error))
}

/// With `--resume`, the latest game under way. Without it, says if there is one.
pub fn resumed<T: Record>(
    records: &Records,
    games: &Games<T>,
    resume: bool,
    console: &mut Console,
) -> Outcome<Option<Saved<T>>> {
    records.tidy(games);
    let under_way: Vec<Saved<T>> = records.saved(games).into_iter().filter(Saved::is_under_way).collect();
    match under_way.len() {
        0 if resume => Err(Stop::Refused(storage::nothing_to_resume(lang()).into())),
        _ if resume => Ok(under_way.into_iter().next()),
        0 => Ok(None),
        count => console.say(storage::can_resume(lang(), count)).map(|()| None),
    }
}

pub fn random() -> u64 {
    getrandom::u64().expect("the operating system provides randomness")
}

pub fn rng() -> Pcg64 {
    Pcg64::seed_from_u64(random())
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64
}

struct Home {
    folder: Rc<Folder>,
    unsaved: MemoryStore,
    reported: RefCell<Vec<Trouble>>,
}

impl Host for Home {
    fn lasting(&self) -> &dyn Store {
        &*self.folder
    }

    fn unsaved(&self) -> &dyn Store {
        &self.unsaved
    }

    fn now(&self) -> u64 {
        now()
    }

    fn random(&self) -> u64 {
        random()
    }

    fn report(&self, trouble: Trouble) {
        if !self.reported.borrow().contains(&trouble) {
            self.reported.borrow_mut().push(trouble);
            console::warn(&format!("{} ({})", trouble.say(lang()), self.folder.path.display()));
        }
    }
}
