//! The picture reader. Random pixels never hold a grid, so the input is a set of tiles and a board to lay them on.

#![no_main]

use oraksil_minesweeper_coach::numbers_fit;
use oraksil_minesweeper_picture::{Pixels, read};

const TILE: usize = 8;
const TILES: usize = 6;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&[width, height, pitch, offset], rest)) = bytes.split_first_chunk() else { return };
    let Some((tiles, board)) = rest.split_at_checked(TILES * TILE * TILE).filter(|(_, board)| !board.is_empty()) else {
        return;
    };
    let [width, height, pitch, offset] = [width, height, 1 + pitch % 40, offset].map(usize::from);
    let shade = |at: usize| {
        let (x, y) = (at % width + offset, at / width + offset);
        let tile = usize::from(board[(y / pitch * 16 + x / pitch) % board.len()]) % TILES;
        tiles[(tile * TILE + y % pitch * TILE / pitch) * TILE + x % pitch * TILE / pitch]
    };
    let rgba: Vec<u8> = (0..width * height).map(shade).flat_map(|shade| [shade, shade, !shade, 255]).collect();
    if let Ok(reading) = Pixels::from_rgba(width as u32, height as u32, &rgba).and_then(read) {
        assert_eq!([reading.faces.len(), reading.looks.len()], [reading.size.area(); 2]);
        assert!(!reading.doubtful.is_empty() || numbers_fit(reading.size, reading.clues()));
    }
});
