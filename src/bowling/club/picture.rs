//! An evening's standings as a PNG.

use oraksil_text::bowling::results::RankedTable;

use crate::canvas::{Align, Canvas, MARGIN};

const ROW: f64 = 56.0;
const RANK_WIDTH: f64 = 90.0;
const NAME_WIDTH: f64 = 300.0;
const FIGURE_WIDTH: f64 = 110.0;

/// `notes` stand under the title.
pub fn share(title: &str, notes: &str, tables: &[RankedTable]) {
    let tables = || tables.iter().filter(|table| !table.rows.is_empty());
    let figures = tables().map(|table| table.headings.len() - 2).max().unwrap_or(0).max(3);
    let width = RANK_WIDTH + NAME_WIDTH + FIGURE_WIDTH * figures as f64;
    let rows = 2.0 + tables().map(|table| table.rows.len() as f64 + 1.5).sum::<f64>();
    let Some(canvas) = Canvas::new(width, rows * ROW) else { return };
    canvas.write(title, (MARGIN, MARGIN + ROW / 2.0), Align::Left, 38, width);
    canvas.write(notes, (MARGIN, MARGIN + 1.4 * ROW), Align::Left, 24, width);
    let mut top = MARGIN + 2.0 * ROW;
    for table in tables() {
        top += ROW / 2.0;
        for (index, cells) in [&table.headings].into_iter().chain(&table.rows).enumerate() {
            if index % 2 == 1 {
                canvas.shade(MARGIN, top, width, ROW);
            }
            row(&canvas, cells, top + ROW / 2.0, width, if index == 0 { 22 } else { 28 });
            top += ROW;
        }
    }
    canvas.share("oraksil-standings.png");
}

fn row(canvas: &Canvas, cells: &[String], middle: f64, width: f64, size: u8) {
    let [rank, name, figures @ ..] = cells else { return };
    canvas.write(rank, (MARGIN + RANK_WIDTH / 2.0, middle), Align::Centre, size, RANK_WIDTH);
    canvas.write(name, (MARGIN + RANK_WIDTH, middle), Align::Left, size, NAME_WIDTH);
    for (from_right, figure) in figures.iter().rev().enumerate() {
        let centre = MARGIN + width - FIGURE_WIDTH * (from_right as f64 + 0.5);
        canvas.write(figure, (centre, middle), Align::Centre, size, FIGURE_WIDTH);
    }
}
