//! Reading a Minesweeper board from a screenshot, in a worker that starts only when there is one.

use oraksil_minesweeper::reading::{PictureError, Reading};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct ReadPicture {
    pub width: u32,
    pub height: u32,
    /// Copied as one block, and not byte by byte.
    #[serde(with = "serde_bytes")]
    pub rgba: Vec<u8>,
}

crate::jobs!("picture-worker": ReadPicture => Result<Reading, PictureError>);
