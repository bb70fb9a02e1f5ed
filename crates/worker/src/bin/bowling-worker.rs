//! Reads and writes spreadsheets of bowling games.

use oraksil_bowling_sheets::{export, export_figures, preview};
use oraksil_jobs::bowling::{ExportSheet, ExportTable, PreviewSheet};
use oraksil_worker::Desk;

fn main() {
    Desk::default()
        .answers(|job: PreviewSheet| preview(&job.source, &job.choices, &job.stored, job.table, job.rows))
        .answers(|job: ExportSheet| export(&job.roster, &job.cards))
        .answers(|job: ExportTable| export_figures(&job.headings, &job.rows))
        .open();
}
