//! Reads a Minesweeper board from the pixels of a screenshot.

use std::cell::RefCell;

use oraksil_jobs::picture::{ReadPicture, SendRows};
use oraksil_minesweeper_picture::{Pixels, read};
use oraksil_worker::Desk;

thread_local!(static RGBA: RefCell<Vec<u8>> = RefCell::default());

fn main() {
    Desk::default()
        .answers(|SendRows { offset, rgba }| {
            RGBA.with_borrow_mut(|picture| {
                picture.truncate(offset);
                picture.extend(rgba);
            })
        })
        .answers(|ReadPicture { width, height }| read(Pixels::from_rgba(width, height, &RGBA.take())?))
        .open();
}
