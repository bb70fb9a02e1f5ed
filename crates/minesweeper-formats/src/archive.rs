//! A ZIP of replays.

use std::io::{Cursor, Read};
use std::sync::Arc;

use oraksil_minesweeper::files::{MAX_ARCHIVE_BYTES, MAX_FILE_BYTES, NoGame, Recording, is_clutter};
use zip::{ZipArchive, result::ZipError};

/// Its files are unpacked one at a time, by any number of threads.
pub struct Archive {
    zip: ZipArchive<Cursor<Arc<[u8]>>>,
    /// Each file's place in the ZIP, and its path.
    files: Vec<(usize, String)>,
}

impl Archive {
    /// # Errors
    /// The bytes are too many, or are no ZIP.
    pub fn open(bytes: Vec<u8>) -> Result<Self, NoGame> {
        if bytes.len() > MAX_ARCHIVE_BYTES {
            return Err(NoGame::ArchiveTooLarge);
        }
        let zip = ZipArchive::new(Cursor::new(Arc::from(bytes))).map_err(|_| NoGame::DamagedArchive)?;
        let names = zip.file_names().map(|name| name.map(String::from).map_err(|_| NoGame::DamagedArchive));
        let mut files: Vec<_> = names.collect::<Result<Vec<_>, _>>()?.into_iter().enumerate().collect();
        files.retain(|(_, name)| !name.ends_with(['/', '\\']) && !is_clutter(name));
        Ok(Self { zip, files })
    }

    pub fn file_count(&self) -> usize {
        self.files.len()
    }

    /// The path of a file, and its game.
    ///
    /// # Panics
    /// `number` is not below [`Self::file_count`].
    pub fn game(&self, number: usize) -> (&str, Result<Recording, NoGame>) {
        let (index, name) = &self.files[number];
        (name, self.unpack(*index).and_then(|bytes| crate::read_game(name, &bytes)))
    }

    /// Stops one byte past the limit, whatever size the ZIP claims.
    fn unpack(&self, index: usize) -> Result<Vec<u8>, NoGame> {
        let (mut zip, mut bytes) = (self.zip.clone(), Vec::new());
        let file = zip.by_index(index).map_err(|error| match error {
            ZipError::Io(_) | ZipError::InvalidArchive(_) => NoGame::DamagedArchive,
            _ => NoGame::CannotUnpack,
        })?;
        file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(|_| NoGame::DamagedArchive)?;
        Ok(bytes)
    }
}
