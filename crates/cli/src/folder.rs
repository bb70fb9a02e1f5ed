//! A folder as a store: a file for each key, written under a lock.

use std::{
    cell::RefCell,
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use oraksil_records::{PREFIX, Store, StoreError};

const LOCK: &str = "lock";
/// Every value is written here first and then renamed, so a kill leaves at most this one file behind.
const STAGING: &str = "writing";

pub struct Folder {
    pub path: PathBuf,
    /// The lock, while it is held for more than one write.
    held: RefCell<Option<File>>,
    /// The first thing that could not be read, and why.
    pub unreadable: RefCell<Option<(PathBuf, io::Error)>>,
}

impl Folder {
    pub fn new(path: PathBuf) -> Self {
        Self { path, held: RefCell::default(), unreadable: RefCell::default() }
    }

    /// Keeps other processes from writing for as long as this folder lives, and clears up after one that was killed.
    /// A folder that cannot be locked cannot be written either, which its first write reports.
    pub fn hold(&self) {
        if let Ok(lock) = self.lock() {
            let _ = fs::remove_file(self.path.join(STAGING));
            self.held.replace(lock);
        }
    }

    pub fn release(&self) {
        self.held.take();
    }

    /// Waits for the lock, unless it is held already. Dropping the file releases it, and so does any end of the process.
    fn lock(&self) -> io::Result<Option<File>> {
        if self.held.borrow().is_some() {
            return Ok(None);
        }
        fs::create_dir_all(&self.path)?;
        let lock = File::options().create(true).append(true).open(self.path.join(LOCK))?;
        lock.lock()?;
        Ok(Some(lock))
    }

    fn write(&self, key: &str, value: &str) -> io::Result<()> {
        let _lock = self.lock()?;
        let staging = self.path.join(STAGING);
        let written = File::create(&staging).and_then(|mut file| file.write_all(value.as_bytes()).and(file.sync_all()));
        written.and_then(|()| fs::rename(&staging, self.path.join(key))).inspect_err(|_| _ = fs::remove_file(&staging))
    }

    /// What is not there is no failure: the folder is made by the first write, and another process may remove a key.
    fn noting_failure<T>(&self, path: &Path, read: io::Result<T>) -> Option<T> {
        let note = |error: io::Error| {
            if error.kind() != ErrorKind::NotFound {
                self.unreadable.borrow_mut().get_or_insert((path.to_owned(), error));
            }
        };
        read.map_err(note).ok()
    }
}

impl Store for Folder {
    fn keys(&self) -> Vec<String> {
        let files = fs::read_dir(&self.path).and_then(Iterator::collect::<io::Result<Vec<_>>>);
        let files = self.noting_failure(&self.path, files).into_iter().flatten();
        files.filter_map(|file| file.file_name().into_string().ok()).filter(|name| name.starts_with(PREFIX)).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        let path = self.path.join(key);
        Some(String::from_utf8_lossy(&self.noting_failure(&path, fs::read(&path))?).into_owned())
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        self.write(key, value).map_err(|error| match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => StoreError::Full,
            _ => StoreError::Blocked,
        })
    }

    fn remove(&self, key: &str) {
        let path = self.path.join(key);
        // A file that stays holds only copies that have lost.
        if path.exists() {
            let _ = self.lock().and_then(|_lock| fs::remove_file(path));
        }
    }
}
