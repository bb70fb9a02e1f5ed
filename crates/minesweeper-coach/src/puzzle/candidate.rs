//! Small boards that may make a puzzle: games played until the reasoning below a theme runs out.

use oraksil_minesweeper::advice::Finding;
use oraksil_minesweeper::learn::{PuzzleBoard, Theme};
use oraksil_minesweeper::{Cell, Layout, Size};
use rand::RngExt;
use rand_pcg::Pcg32;

use crate::deduction::Knowledge;

const MINE_PERCENT: u32 = 24;

/// What is planted on the board: `o` is open, `.` is closed and safe, and `*` is a mine. These patterns are too
/// rare to wait for.
fn planted(theme: Theme, rng: &mut Pcg32) -> &'static [&'static str] {
    match theme {
        Theme::OneTwo if rng.random() => &["oooo", "oooo", ".*.*"],
        Theme::OneTwo => &["oooo", "oooo", "..**"],
        Theme::OneTwoOne => &["ooooo", "ooooo", ".*.*."],
        Theme::OneTwoTwoOne => &["oooooo", "oooooo", "..**.."],
        _ => &["ooo", "ooo", "ooo"],
    }
}

/// A board on which simpler reasoning than `theme` finds no safe cell. Whether the theme finds one is not yet known.
pub(super) fn deal(theme: Theme, rng: &mut Pcg32) -> Option<PuzzleBoard> {
    // Seven cells of 44 pixels fit the narrowest phone.
    let size = Size::new(rng.random_range(5..=7), rng.random_range(4..=6)).ok()?;
    let mut mined: Vec<bool> = (0..size.area()).map(|_| rng.random_ratio(MINE_PERCENT, 100)).collect();
    let start = plant(planted(theme, rng), size, &mut mined, rng);
    let layout = Layout::new(size, (0..size.area()).filter(|&cell| mined[cell])).ok()?;

    let mut knowledge = Knowledge::new(size);
    open(&mut knowledge, &layout, start);
    // Nothing is simpler than one number, so that theme's game just stops early.
    let steps = if theme == Theme::OneNumber { rng.random_range(0..8) } else { u32::MAX };
    let uses_pairs = theme >= Theme::Chain;
    for _ in 0..steps {
        let Some(step) = (if uses_pairs { knowledge.next_step() } else { knowledge.next_one_clue_step() }) else {
            break;
        };
        step.mines().for_each(|mine| knowledge.settle(mine, Finding::Mine));
        open(&mut knowledge, &layout, step.safe().collect());
    }
    let has_promise =
        if uses_pairs { knowledge.unsettled_cells().next().is_some() } else { knowledge.next_step().is_some() };
    has_promise.then(|| PuzzleBoard::new(layout, |cell| knowledge.number(cell).is_some()))
}

/// Draws `rows` somewhere, perhaps with an outer row or column off the board, and returns the cells to open.
fn plant(rows: &[&str], size: Size, mined: &mut [bool], rng: &mut Pcg32) -> Vec<Cell> {
    let top = rng.random_range(0..=size.height() + 1 - rows.len());
    let left = rng.random_range(0..=size.width() + 2 - rows[0].len());
    let mut start = Vec::new();
    for (row, symbols) in (top..).zip(rows) {
        for (column, symbol) in (left..).zip(symbols.bytes()) {
            let Some(cell) = size.cell(row.wrapping_sub(1), column.wrapping_sub(1)) else { continue };
            mined[cell] = symbol == b'*';
            if symbol == b'o' {
                start.push(cell);
            }
        }
    }
    start
}

/// Opens safe cells, and around every zero.
fn open(knowledge: &mut Knowledge, layout: &Layout, mut cells: Vec<Cell>) {
    while let Some(cell) = cells.pop() {
        if let Some(number) = layout.clue(cell).filter(|_| knowledge.number(cell).is_none()) {
            knowledge.open(cell, number);
            if number == 0 {
                cells.extend(knowledge.unsettled_neighbours(cell));
            }
        }
    }
}
