use oraksil_minesweeper::files::{FileError, Format, Mode, Recording};
use oraksil_minesweeper::{Action, Layout, Rules, Size};

use super::codes::{CONVERTED, END, GAP, NEWEST_VERSION, bit_of};
use crate::bytes::Bytes;
use crate::recorder::{NUMBERED_ACTIONS, Recorder, player_name};

/// A first byte above this is taken for another kind of file, not for a later version.
const LAST_PLAUSIBLE_VERSION: u8 = 8;

struct Credits<'a> {
    player: &'a [u8],
    started_micros: Option<u64>,
}

/// # Errors
/// The bytes are no EVF file, or one that is cut short, damaged or played by other rules.
pub fn read(file: &[u8]) -> Result<Recording, FileError> {
    let bytes = &mut Bytes::new(file);
    let version = bytes.u8()?;
    if version > LAST_PLAUSIBLE_VERSION {
        return Err(FileError::Misnamed(Format::Evf));
    } else if version > NEWEST_VERSION {
        return Err(FileError::UnknownVersion { format: Format::Evf, version: version.into() });
    }
    let summary = bytes.u8()?;
    if version >= 3 {
        // The specification and its library disagree on the bit for question marks, and real files leave it clear.
        let _settings = bytes.u8()?;
    }
    let [height, width] = bytes.array()?;
    let size = Size::try_from((width, height))?;
    let mine_count = bytes.u16()?.into();
    let cell_pixels = Some(bytes.u8()?).filter(|&pixels| pixels > 0).ok_or(bytes.damaged(1))?;
    let mode = Mode::numbered(bytes.u16()?).map_err(FileError::OtherRules)?;
    let _bbbv_and_time = bytes.take(if version == 4 { 6 } else { 5 })?;

    let credits = if version == 4 { credits(bytes, summary)? } else { old_credits(bytes, version)? };
    let layout = layout(bytes, size, mine_count)?;
    let mut recorder = Recorder::new(cell_pixels.into(), bytes.rest.len() / 6);
    if version == 4 { events(bytes, &mut recorder) } else { old_events(bytes, &mut recorder) }?;
    Ok(Recording {
        replay: recorder.finish(layout, Rules::default())?,
        mode,
        player: player_name(credits.player),
        started_at: credits.started_micros.filter(|&micros| micros > 0).map(|micros| micros / 1000),
    })
}

fn credits<'a>(bytes: &mut Bytes<'a>, summary: u8) -> Result<Credits<'a>, FileError> {
    let (_country, started, _ended) = (bytes.take(2)?, bytes.array()?, bytes.take(8)?);
    skip_strings(bytes, if summary & CONVERTED == 0 { 1 } else { 3 })?;
    let player = bytes.until(0)?;
    skip_strings(bytes, 2)?;
    skip_counted_bytes(bytes)?;
    Ok(Credits { player, started_micros: Some(u64::from_be_bytes(started)) })
}

fn old_credits<'a>(bytes: &mut Bytes<'a>, version: u8) -> Result<Credits<'a>, FileError> {
    skip_strings(bytes, 1)?;
    let player = bytes.until(0)?;
    skip_strings(bytes, 2)?;
    let started = bytes.until(0)?;
    skip_strings(bytes, if version >= 2 { 3 } else { 2 })?;
    Ok(Credits { player, started_micros: str::from_utf8(started).ok().and_then(|digits| digits.parse().ok()) })
}

fn layout(bytes: &mut Bytes, size: Size, expected: usize) -> Result<Layout, FileError> {
    let bitmap = bytes.take(size.area().div_ceil(8))?;
    let is_mine = |(byte, bit): (usize, u8)| bitmap[byte] & bit != 0;
    let layout = Layout::new(size, (0..size.area()).filter(|&cell| is_mine(bit_of(cell))))?;
    match layout.mine_count() {
        found if found == expected => Ok(layout),
        found => Err(FileError::MineCount { expected, found }),
    }
}

/// Version 4: times and places are differences from the event before.
fn events(bytes: &mut Bytes, recorder: &mut Recorder) -> Result<(), FileError> {
    let metric_names = bytes.u16()?;
    skip_strings(bytes, metric_names)?;
    let (mut time_ms, mut x, mut y) = (0u32, 0i32, 0i32);
    loop {
        let code = bytes.u8()?;
        let wait = match code {
            END => return skip_counted_bytes(bytes),
            GAP => bytes.u16()?,
            _ => bytes.u8()?.into(),
        };
        time_ms = time_ms.saturating_add(wait.into());
        match code {
            // A change of the game's state, of a cell's look, or of a metric.
            GAP | 81..=83 | 99 => {}
            100..=121 => _ = bytes.take(2)?,
            200 => _ = bytes.take(10)?,
            201 => _ = (bytes.take(2)?, bytes.until(0)?),
            _ => {
                let action = action(code, recorder).ok_or_else(|| bytes.damaged(2))?;
                (x, y) = (x.saturating_add(bytes.i16()?.into()), y.saturating_add(bytes.i16()?.into()));
                recorder.push_at_pixel(time_ms, action, x, y);
            }
        }
    }
}

fn old_events(bytes: &mut Bytes, recorder: &mut Recorder) -> Result<(), FileError> {
    const CHECKSUM_BYTES: usize = 32;
    loop {
        match bytes.u8()? {
            0 => return bytes.take(CHECKSUM_BYTES).map(drop),
            255 => return Ok(()),
            code => {
                let action = action(code, recorder).ok_or_else(|| bytes.damaged(1))?;
                recorder.push_at_pixel(bytes.u24()?, action, bytes.u16()?.into(), bytes.u16()?.into());
            }
        }
    }
}

fn action(code: u8, mouse: &Recorder) -> Option<Action> {
    let either = |condition, then, otherwise| if condition { then } else { otherwise };
    Some(match code {
        1..=7 => NUMBERED_ACTIONS[usize::from(code - 1)],
        8 => Action::Flag,
        // The second button of a chord, not saying which.
        9 => either(mouse.left_held(), Action::RightDown, Action::LeftDown),
        // A button changed, not saying how.
        10 => either(mouse.left_held(), Action::LeftUp, Action::LeftDown),
        11 => either(mouse.right_held, Action::RightUp, Action::RightDown),
        12 => either(mouse.middle_held, Action::MiddleUp, Action::MiddleDown),
        _ => return None,
    })
}

fn skip_strings(bytes: &mut Bytes, count: u16) -> Result<(), FileError> {
    (0..count).try_for_each(|_| bytes.until(0).map(drop))
}

fn skip_counted_bytes(bytes: &mut Bytes) -> Result<(), FileError> {
    let length = bytes.u16()?;
    bytes.take(length.into()).map(drop)
}
