//! The names that players give to numbers in a line along a wall of closed cells.

use oraksil_minesweeper::Cell;
use oraksil_minesweeper::advice::Pattern;

use crate::deduction::Knowledge;

/// Longest first. Each begins with the filled number of a pair, and goes on through the hungry one.
const PATTERNS: [(Pattern, &[i8]); 4] = [
    (Pattern::OneTwoTwoOne, &[1, 2, 2, 1]),
    (Pattern::OneTwoOne, &[1, 2, 1]),
    (Pattern::OneTwo, &[1, 2]),
    (Pattern::OneOne, &[1, 1]),
];

/// The pattern that a pair of numbers begins, if any, and the numbers to show: the pattern's, or just the pair.
pub(super) fn recognise(knowledge: &Knowledge, filled: Cell, hungry: Cell) -> (Option<Pattern>, Vec<Cell>) {
    let size = knowledge.size();
    let place = |cell| {
        let (row, column) = size.row_and_column(cell);
        (row as isize, column as isize)
    };
    let (row, column) = place(filled);
    let (down, right) = (place(hungry).0 - row, place(hungry).1 - column);
    let along = |steps: isize| size.cell((row + steps * down) as usize, (column + steps * right) as usize);
    let side_of_line = |cell| (place(cell).0 - row) * right + (place(cell).1 - column) * down;

    let matches = |(pattern, needs): (Pattern, &[i8])| {
        let line = (0..).zip(needs).map(|(steps, &need)| {
            along(steps).filter(|&clue| knowledge.is_live(clue) && knowledge.missing(clue) == need)
        });
        let clues: Vec<Cell> = line.collect::<Option<_>>()?;
        let mut sides = clues.iter().flat_map(|&clue| knowledge.unsettled_neighbours(clue)).map(side_of_line);
        let wall = sides.next()?;
        (wall != 0 && sides.all(|side| side == wall)).then_some((Some(pattern), clues))
    };
    let side_by_side = down.abs() + right.abs() == 1;
    side_by_side.then(|| PATTERNS.into_iter().find_map(matches)).flatten().unwrap_or((None, vec![filled, hungry]))
}
