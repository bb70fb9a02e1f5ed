//! Records in the user's data folder: a file for each key.

use std::{
    cell::RefCell,
    fs,
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    time::{SystemTime, UNIX_EPOCH},
};

use etcetera::BaseStrategy;
use oraksil_records::{Host, PREFIX, Records, StoreError, Trouble};
use oraksil_text::{Say, terminal as text};
use rand::SeedableRng;
use rand_pcg::Pcg64;
use tempfile::NamedTempFile;

use crate::{console, language::lang};

pub fn records() -> Records {
    let chosen = std::env::var_os("ORAKSIL_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
    let usual = || etcetera::choose_base_strategy().map(|base| base.data_dir()).unwrap_or_default().join("oraksil");
    Records::new(Folder { path: chosen.unwrap_or_else(usual), reported: RefCell::default() })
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

/// `bytes` on disk beside `path`, ready to be renamed into place.
pub fn staged(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let mut file = NamedTempFile::new_in(std::path::absolute(path)?.parent().unwrap_or(path))?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}

struct Folder {
    path: PathBuf,
    reported: RefCell<Vec<Trouble>>,
}

impl Host for Folder {
    fn keys(&self) -> Vec<String> {
        let files = fs::read_dir(&self.path).into_iter().flatten().flatten();
        files.filter_map(|file| file.file_name().into_string().ok()).filter(|name| name.starts_with(PREFIX)).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        let path = self.path.join(key);
        match fs::read(&path) {
            Ok(bytes) => Some(String::from_utf8_lossy(&bytes).into_owned()),
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => None,
            Err(error) => {
                console::warn(&text::cannot_read(lang(), &path.display(), &error));
                None
            }
        }
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        let path = self.path.join(key);
        let written =
            fs::create_dir_all(&self.path).and_then(|()| Ok(staged(&path, value.as_bytes())?.persist(&path)?));
        written.map(drop).map_err(|error| match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => StoreError::Full,
            _ => StoreError::Blocked,
        })
    }

    fn remove(&self, key: &str) {
        // A file that stays only offers a finished game again.
        let _ = fs::remove_file(self.path.join(key));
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
            console::warn(&format!("{} ({})", trouble.say(lang()), self.path.display()));
        }
    }
}
