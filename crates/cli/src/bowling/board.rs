//! The score board as text.

use oraksil_bowling::{FRAMES, Game};

/// A heading, and two rows for each named game: its marks, then its running totals.
pub fn draw<'a>(games: impl IntoIterator<Item = (String, &'a Game)>) -> String {
    let mut rows = vec![row("NAME", |frame| format!("{:02}", frame + 1))];
    for (name, game) in games {
        let totals = game.totals();
        rows.push(row(&name, |frame| game.frame_marks(frame)));
        rows.push(row("", |frame| totals[frame].map(|total| total.to_string()).unwrap_or_default()));
    }
    rows.join("\n")
}

/// Cells are six wide. Text starts in the third column, unless it is a three-ball tenth, which needs five.
fn row(head: &str, cell: impl Fn(usize) -> String) -> String {
    let cells: String = (0..FRAMES).map(|frame| format!("{:>6}|", format!("{:<4}", cell(frame)))).collect();
    format!("| {head:>4} |{cells}")
}
