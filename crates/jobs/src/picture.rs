//! Reading a Minesweeper board from a screenshot, in a worker that starts only when there is one.

use oraksil_minesweeper::reading::{PictureError, Reading};
use serde::{Deserialize, Serialize};

/// A picture crosses in bands of rows, so that the page never stalls on copying it. The worker keeps one at a time.
#[derive(Serialize, Deserialize)]
pub struct SendRows {
    /// How many bytes of the picture come before these.
    pub offset: usize,
    /// Copied as one block, and not byte by byte.
    #[serde(with = "serde_bytes")]
    pub rgba: Vec<u8>,
}

/// Reads the picture that was sent, and then forgets it.
#[derive(Serialize, Deserialize)]
pub struct ReadPicture {
    pub width: u32,
    pub height: u32,
}

crate::jobs!("picture-worker": SendRows => (), ReadPicture => Result<Reading, PictureError>);
