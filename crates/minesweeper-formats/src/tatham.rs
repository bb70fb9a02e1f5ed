//! The game IDs of Simon Tatham's Mines, such as `9x9n10:4,4,m0c2…`: a size, the first click, and a bit for each cell.

use oraksil_minesweeper::files::{Contents, FileError, Mode, Recording};
use oraksil_minesweeper::{Action, Cell, Game, Layout, Rules, Size};
use sha1_smol::Sha1;

/// The game after its first click, or only its board where the ID names none. `None` if `word`, which may be the
/// address of the game's web page, is no such ID.
pub fn read(word: &str) -> Option<Result<Contents, FileError>> {
    let id = word.rsplit_once(".html#").map_or(word, |(_, id)| id).replace("%23", "#").replace("%3A", ":");
    let (parameters, description) = id.split_once([':', '#'])?;
    let (width, rest) = parameters.split_once('x')?;
    let height = rest.split(['n', 'a']).next()?;
    let size = Size::new(width.parse().ok()?, height.parse().ok()?).ok().filter(|_| description.len() > 2)?;
    if !id.contains(':') || description.starts_with('r') {
        return Some(Err(FileError::SeedOnly));
    }
    let description = description.replace("%2C", ",");
    let described = describe(size, description.trim_end_matches(|last: char| !last.is_ascii_alphanumeric()));
    Some(described.ok_or(FileError::DamagedCode).and_then(|(mines, start)| begun(Layout::new(size, mines)?, start)))
}

fn describe(size: Size, description: &str) -> Option<(Vec<Cell>, Option<Cell>)> {
    let (start, bitmap) = match description.split(',').collect::<Vec<_>>()[..] {
        [column, row, bitmap] => (Some(size.cell(row.parse().ok()?, column.parse().ok()?)?), bitmap),
        [bitmap] => (None, bitmap),
        _ => return None,
    };
    let digits = bitmap.trim_start_matches(['m', 'u']).chars().map(|digit| Some(digit.to_digit(16)? as u8));
    let digits = digits.collect::<Option<Vec<u8>>>().filter(|digits| digits.len() == size.area().div_ceil(4))?;
    let mut bytes: Vec<u8> = digits.chunks(2).map(|pair| pair[0] << 4 | pair.get(1).unwrap_or(&0)).collect();
    if bitmap.starts_with('m') {
        unmask(&mut bytes, size.area());
    }
    Some(((0..size.area()).filter(|cell| bytes[cell / 8] << (cell % 8) & 0x80 != 0).collect(), start))
}

/// Against spoilers, each half of the bitmap is masked with hashes of the other half. Unused bits stay zero.
fn unmask(bytes: &mut [u8], bits: usize) {
    let mask = |target: &mut [u8], seed: &[u8]| {
        for (chunk, counter) in target.chunks_mut(20).zip(0..) {
            let hash = Sha1::from([seed, format!("{counter}").as_bytes()].concat()).digest().bytes();
            chunk.iter_mut().zip(hash).for_each(|(byte, mask)| *byte ^= mask);
        }
    };
    let unused = 8 * bytes.len() - bits;
    let (first, second) = bytes.split_at_mut(bytes.len() / 2);
    mask(second, first);
    if let Some(last) = second.last_mut() {
        *last &= 0xff << unused;
    }
    mask(first, second);
}

fn begun(layout: Layout, start: Option<Cell>) -> Result<Contents, FileError> {
    let Some(start) = start else { return Ok(Contents::Board(layout)) };
    if layout.is_mine(start) {
        return Err(FileError::DamagedCode);
    }
    let mut game = Game::on(layout, Rules::default());
    let replay = game.act(Action::Open, start, 0).ok().and_then(|_| game.replay()).ok_or(FileError::DamagedCode)?;
    Ok(Contents::Game(Recording { replay, mode: Mode::STANDARD, player: String::new(), started_at: None }))
}
