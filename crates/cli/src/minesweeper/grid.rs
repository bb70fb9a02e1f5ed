//! A board as rows of text.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};
use oraksil_minesweeper::{
    Cell, Game, Position, Size, Tile,
    advice::{Mark, Outlook},
};
use oraksil_minesweeper_coach::Odds;
use oraksil_text::minesweeper::coach::{outlook as text, percent};
use terminal_size::terminal_size;

use crate::language::lang;

pub fn board(game: &Game, marks: &[(Cell, Mark)]) -> String {
    let size = game.size();
    let roomy = 1 + digits(size.width());
    let fits =
        terminal_size().is_none_or(|(columns, _)| digits(size.height()) + roomy * size.width() <= columns.0.into());
    grid(size, if fits { roomy } else { 2 }, |cell| {
        let (symbol, style) = look(game.tile(cell));
        match marks.iter().find(|&&(marked, _)| marked == cell).and_then(|&(_, mark)| sign(mark)) {
            Some(sign) => (format!("{sign}{symbol}"), style.invert()),
            None => (symbol.into(), style),
        }
    })
}

/// Each mark has a sign of its own before the cell, as colour may be off.
fn sign(mark: Mark) -> Option<char> {
    Some(match mark {
        Mark::Clue => '+',
        Mark::Partner => '#',
        Mark::Shared => '/',
        Mark::Safe | Mark::KnownSafe | Mark::SupposedSafe | Mark::Guess | Mark::Pointed | Mark::Start => '>',
        Mark::Mine | Mark::KnownMine | Mark::SupposedMine => '*',
        Mark::Candidate(place) => Mark::letter(place),
        Mark::TossUp => '=',
        Mark::Silent => '~',
        Mark::Support | Mark::Doubt => return None,
    })
}

/// A number in a sentence, written as its cell is.
pub fn marked_number(number: u8, mark: Mark) -> String {
    let style = look(Tile::Open(number)).1.invert();
    format!("{style}{}{number}{style:#}", sign(mark).unwrap_or(' '))
}

/// A line for each of the leading guesses, and one for each kind of warning that is marked.
pub fn guesses(size: Size, outlook: &Outlook) -> String {
    let guesses = outlook.candidates.iter().zip(0..).map(|(guess, place)| {
        let (row, column) = size.row_and_column(guess.cell);
        let win = guess.win.map(|win| format!(", {} {}", text::win_heading(lang(), outlook), percent(win)));
        let risk = format!("{} {}", text::risk(lang()), percent(guess.risk));
        format!("{} ({row} {column}): {risk}{}", Mark::letter(place), win.unwrap_or_default())
    });
    let warnings =
        text::warnings(lang(), outlook).map(|(mark, words)| format!("{} {words}", sign(mark).unwrap_or(' ')));
    guesses.chain(warnings).collect::<Vec<_>>().join("\n")
}

/// Closed cells as two digits of percent, which only a certainty rounds to `00` or `**`.
pub fn odds(position: &Position, odds: &Odds) -> String {
    grid(position.size(), 3, |cell| match odds.probability(cell) {
        None => (look(position.clue(cell).map_or(Tile::Closed, Tile::Open)).0.into(), Style::new().dimmed()),
        Some(_) if odds.is_safe(cell) => ("00".into(), AnsiColor::Green.on_default().bold()),
        Some(_) if odds.is_mine(cell) => ("**".into(), AnsiColor::Red.on_default()),
        Some(chance) => (format!("{:02.0}", (chance * 100.0).clamp(1.0, 99.0)), Style::new()),
    })
}

fn look(tile: Tile) -> (char, Style) {
    use AnsiColor::{Blue, BrightBlue, BrightMagenta, BrightRed, Cyan, Green, Magenta, Red, Yellow};
    let colours = [BrightBlue, Green, BrightRed, Magenta, Yellow, Cyan, BrightMagenta, Blue];
    match tile {
        Tile::Closed | Tile::Pressed | Tile::Question => ('.', Style::new()),
        Tile::Open(0) => (' ', Style::new()),
        Tile::Open(number) => (char::from(b'0' + number), colours[usize::from(number) - 1].on_default()),
        Tile::Flag => ('F', Yellow.on_default().bold()),
        Tile::WrongFlag => ('!', Red.on_default().bold()),
        Tile::Mine => ('*', Style::new().bold()),
        Tile::Exploded => ('@', Red.on_default().invert()),
    }
}

/// Cells `pitch` columns apart, under column numbers that are written downward where they would not fit across.
fn grid(size: Size, pitch: usize, draw: impl Fn(Cell) -> (String, Style)) -> String {
    let (margin, places) = (digits(size.height()), digits(size.width()));
    let labels: Vec<String> = (0..size.width()).map(|column| format!("{column:>places$}")).collect();
    let across = if places < pitch { places } else { 1 };
    let heading = (0..places).step_by(across).map(|first| {
        let parts = labels.iter().map(|label| format!("{:>pitch$}", &label[first..first + across]));
        " ".repeat(margin) + &parts.collect::<String>()
    });
    let rows = (0..size.height()).map(|row| {
        (0..size.width()).fold(format!("{row:>margin$}"), |mut line, column| {
            let (text, style) = draw(row * size.width() + column);
            let gap = pitch - text.len();
            write!(line, "{:gap$}{style}{text}{style:#}", "").expect("a string takes any text");
            line
        })
    });
    heading.chain(rows).collect::<Vec<_>>().join("\n")
}

/// The digits in the last of `count` numbers that start from 0.
fn digits(count: usize) -> usize {
    (count - 1).to_string().len()
}
