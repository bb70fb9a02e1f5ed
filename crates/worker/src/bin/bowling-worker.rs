//! Reads and writes spreadsheets of bowling games.

use oraksil_bowling_sheets::{export, read};
use oraksil_jobs::bowling::{ExportSheet, PreviewSheet};
use oraksil_worker::Desk;

fn main() {
    Desk::default()
        .answers(|job: PreviewSheet| read(&job.file, &job.choices)?.import(&job.roster, &job.stored))
        .answers(|job: ExportSheet| export(&job.roster, &job.cards))
        .open();
}
