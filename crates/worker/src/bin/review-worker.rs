//! Judges Minesweeper games, and reads and writes their files.

use oraksil_jobs::review::{Explain, JudgeLoss, ReadFile, ReviewGame, WriteEvf, WriteMine};
use oraksil_minesweeper_coach as coach;
use oraksil_minesweeper_formats as formats;
use oraksil_worker::Desk;

fn main() {
    Desk::default()
        .answers(|ReviewGame(replay)| coach::review(&replay))
        .answers(|JudgeLoss(replay)| coach::headline(&replay))
        .answers(|Explain(position, cell)| coach::explain(&position, cell))
        .answers(|ReadFile { name, bytes }| formats::read(&name, &bytes))
        .answers(|WriteEvf(recording)| formats::evf::write(&recording))
        .answers(|WriteMine(diagram)| formats::mine::write(&diagram))
        .open();
}
