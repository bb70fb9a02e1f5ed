//! Reads a Minesweeper board from the pixels of a screenshot.

use oraksil_jobs::picture::ReadPicture;
use oraksil_minesweeper_picture::{Pixels, read};
use oraksil_worker::Desk;

fn main() {
    Desk::default()
        .answers(|ReadPicture { width, height, rgba }| read(Pixels::from_rgba(width, height, &rgba)?))
        .open();
}
