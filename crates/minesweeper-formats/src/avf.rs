//! AVF, the replays of Minesweeper Arbiter. The format is unpublished, and its parts are found by scanning.

use jiff::civil::{DateTime, date};
use oraksil_minesweeper::files::{FileError, Format, Mode, Recording};
use oraksil_minesweeper::{Action, Layout, Rules, Size};

use crate::bytes::Bytes;
use crate::recorder::{CLASSIC_CELL_PIXELS, Recorder, player_name};

const QUESTION_MARKS_ON: u8 = 17;
const RECORD_BYTES: usize = 8;

/// # Errors
/// The bytes are no AVF file, or one that is cut short or damaged.
pub fn read(file: &[u8]) -> Result<Recording, FileError> {
    let mut bytes = Bytes::new(file);
    let [version, _, _, _, _] = bytes.array()?;
    let layout = layout(&mut bytes)?;

    let options = bytes.skip_to(|next| matches!(next, [b'[', b'0'..=b'3', b'|']))?;
    let rules = Rules { question_marks: matches!(options, [.., QUESTION_MARKS_ON, _]), ..Rules::default() };
    let started_at = start(bytes.until(b']')?);
    bytes.skip_to(|next| matches!(next, [_, 0 | 1, 1]))?;

    let replay = events(&mut bytes, version)?.finish(layout, rules)?;
    Ok(Recording { replay, mode: Mode::STANDARD, player: player(bytes).unwrap_or_default(), started_at })
}

/// Reads a header such as `[2|18.10.2022.20:15:35:6606|…`. It names no time zone, so UTC stands in.
fn start(header: &[u8]) -> Option<u64> {
    let stamp = str::from_utf8(header.split(|&byte| byte == b'|').nth(1)?).ok()?;
    let parts: Vec<i16> = stamp.split(['.', ':']).map_while(|part| part.parse().ok()).collect();
    let small = |index: usize| i8::try_from(*parts.get(index)?).ok();
    let start = DateTime::new(*parts.get(2)?, small(1)?, small(0)?, small(3)?, small(4)?, small(5)?, 0).ok()?;
    start.duration_since(date(1970, 1, 1).into()).as_millis().try_into().ok()
}

fn layout(bytes: &mut Bytes) -> Result<Layout, FileError> {
    let (width, height, mines) = match bytes.u8()? {
        3 => (8, 8, 10),
        4 => (16, 16, 40),
        5 => (30, 16, 99),
        6 => (usize::from(bytes.u8()?) + 1, usize::from(bytes.u8()?) + 1, bytes.u16()?),
        _ => return Err(FileError::Misnamed(Format::Avf)),
    };
    let size = Size::new(width, height)?;
    let mines = bytes.cells(mines, size, |[row, column]| (row.wrapping_sub(1), column.wrapping_sub(1)))?;
    Ok(Layout::new(size, mines)?)
}

fn events(bytes: &mut Bytes, version: u8) -> Result<Recorder, FileError> {
    // Up to 0.44, the left button that remained after a chord opened a cell on release. Version 0 is FreeSweeper.
    let leftover_opens = (1..=44).contains(&version);
    let mut recorder = Recorder::new(CLASSIC_CELL_PIXELS, bytes.rest.len() / RECORD_BYTES);
    loop {
        let [kind, x_high, second_low, x_low, hundredths, y_high, second_high, y_low] = bytes.array()?;
        let Some(seconds) = u16::from_be_bytes([second_high, second_low]).checked_sub(1) else { return Ok(recorder) };
        let action = match kind {
            1 => Action::Move,
            3 => Action::LeftDown,
            5 | 21 => Action::LeftUp,
            9 => Action::RightDown,
            17 | 145 => Action::RightUp,
            33 => Action::MiddleDown,
            65 | 193 => Action::MiddleUp,
            11 => Action::ShiftLeftDown,
            _ => return Err(bytes.damaged(RECORD_BYTES)),
        };
        let time_ms = u32::from(seconds) * 1000 + u32::from(hundredths) * 10;
        let [x, y] = [[x_high, x_low], [y_high, y_low]].map(|pixel| i16::from_be_bytes(pixel).into());
        recorder.push_at_pixel(time_ms, action, x, y);
        if leftover_opens && action == Action::RightUp && recorder.left_held() {
            recorder.push_at_pixel(time_ms, Action::LeftDown, x, y);
        }
    }
}

/// The last line but one of the footer, which follows a checksum.
fn player(mut footer: Bytes) -> Option<String> {
    footer.skip_to(|next| next == b"cs=").ok()?;
    footer.take("cs=".len() + 17).ok()?;
    footer.rest.trim_ascii_end().rsplit(|&byte| byte == b'\r').nth(1).map(player_name)
}
