//! Paints boards in made-up looks, with a dot-matrix font that shares nothing with the reader's drawings.

use image::{Rgba, RgbaImage};

pub const CELL: u32 = 28;
pub const CORNER: (u32, u32) = (45, 70);
const PAGE: [u8; 3] = [90, 90, 100];

/// Seven rows of five bits for the digits 1 to 8, and then for a flag.
const FONT: [[u8; 7]; 9] = [
    [4, 12, 4, 4, 4, 4, 14],
    [14, 17, 1, 2, 4, 8, 31],
    [30, 1, 1, 14, 1, 1, 30],
    [2, 6, 10, 18, 31, 2, 2],
    [31, 16, 30, 1, 1, 17, 14],
    [6, 8, 16, 30, 17, 17, 14],
    [31, 1, 2, 4, 8, 8, 8],
    [14, 17, 17, 14, 17, 17, 14],
    [24, 30, 31, 30, 16, 16, 16],
];

#[derive(Clone, Copy, Debug)]
pub enum Look {
    Bevelled,
    DarkTiles,
    Chequered,
    /// Closed cells grow darker towards their foot.
    Shaded,
    /// Closed cells have a stud in their middle.
    Studded,
    /// Open cells have no lines, and the page's own colour.
    Unlined,
}

/// `rows` are as `minesweeper read` prints them.
pub fn paint(rows: &[impl AsRef<str>], look: Look) -> RgbaImage {
    let (width, height) = (rows[0].as_ref().len() as u32 * CELL, rows.len() as u32 * CELL);
    RgbaImage::from_fn(width + 130, height + 100, |x, y| {
        let (x, y) = (x.wrapping_sub(CORNER.0), y.wrapping_sub(CORNER.1));
        let [red, green, blue] = if x < width && y < height {
            let symbol = rows[(y / CELL) as usize].as_ref().as_bytes()[(x / CELL) as usize];
            ink(symbol, look, x % CELL, y % CELL).unwrap_or_else(|| surface(symbol.is_ascii_digit(), look, x, y))
        } else {
            PAGE
        };
        Rgba([red, green, blue, 255])
    })
}

fn ink(symbol: u8, look: Look, x: u32, y: u32) -> Option<[u8; 3]> {
    let index = b"12345678F".iter().position(|&known| known == symbol)?;
    let (column, row) = (x.checked_sub(8)? * 2 / 5, y.checked_sub(5)? * 2 / 5);
    let is_inked = column < 5 && FONT[index].get(row as usize)? >> (4 - column) & 1 == 1;
    let colours = [[0, 0, 220], [0, 110, 0], [200, 0, 0], [90, 0, 120]];
    is_inked.then_some(if matches!(look, Look::DarkTiles | Look::Unlined) { [240; 3] } else { colours[index % 4] })
}

fn surface(is_open: bool, look: Look, x: u32, y: u32) -> [u8; 3] {
    let (near, far) = ((x % CELL).min(y % CELL), (x % CELL).max(y % CELL));
    let shade = 10 * ((x / CELL + y / CELL) % 2) as u8;
    match (look, is_open) {
        (Look::Bevelled, true) if near == 0 => [130; 3],
        (Look::Bevelled, false) if near < 3 => [250; 3],
        (Look::Bevelled, false) if far >= CELL - 3 => [130; 3],
        (Look::Bevelled, _) => [195; 3],
        (Look::DarkTiles, _) if near == 0 || far == CELL - 1 => [10; 3],
        (Look::DarkTiles, true) => [35, 35, 45],
        (Look::DarkTiles, false) => [40, 110, 130],
        (Look::Shaded | Look::Studded, _) if near == 0 || far == CELL - 1 => [60; 3],
        (Look::Shaded | Look::Studded, true) => [225; 3],
        (Look::Shaded, false) => [150, 190, 250].map(|top| top - 3 * (y % CELL) as u8),
        (Look::Studded, false) if near >= 10 && far < CELL - 10 => [170, 200, 250],
        (Look::Studded, false) => [120, 150, 210],
        (Look::Unlined, false) if near > 0 && far < CELL - 1 => [40, 150, 190],
        (Look::Unlined, _) => PAGE,
        (Look::Chequered, true) => [235 - shade, 225 - shade, 205 - shade],
        (Look::Chequered, false) => [130 - shade, 180 - shade, 230 - shade],
    }
}
