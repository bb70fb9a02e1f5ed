//! Reads and writes spreadsheets of bowling games.

use oraksil_bowling_sheets::{export, preview};
use oraksil_jobs::bowling::{ExportSheet, PreviewSheet};
use oraksil_worker::Desk;

fn main() {
    Desk::default()
        .answers(|job: PreviewSheet| preview(&job.source, &job.choices, &job.stored, job.table, job.rows))
        .answers(|job: ExportSheet| export(&job.roster, &job.cards))
        .open();
}
