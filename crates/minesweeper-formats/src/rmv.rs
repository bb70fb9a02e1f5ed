//! RMV versions 1 and 2, the replays of Viennasweeper.

use oraksil_minesweeper::files::{FileError, Format, Mode, Recording};
use oraksil_minesweeper::{Action, Event, Layout, Point, Rules, Size};

use crate::bytes::Bytes;
use crate::recorder::{CLASSIC_CELL_PIXELS, NUMBERED_ACTIONS, Recorder, player_name};

pub(crate) const MAGIC: &[u8] = b"*rmv";

/// Version 1 measures from the corner of the window, and the board begins here.
const BOARD_IN_WINDOW: (i32, i32) = (12, 56);

#[derive(Clone, Copy, PartialEq)]
enum Version {
    One,
    Two,
}

struct Sections<'a> {
    player: Bytes<'a>,
    board: Bytes<'a>,
    early_flags: Bytes<'a>,
    properties: Bytes<'a>,
    events: Bytes<'a>,
}

/// # Errors
/// The bytes are no RMV file, or one that is cut short, damaged or played by other rules.
pub fn read(file: &[u8]) -> Result<Recording, FileError> {
    let mut bytes = Bytes::new(file);
    if bytes.take(MAGIC.len())? != MAGIC {
        return Err(FileError::Misnamed(Format::Rmv));
    }
    let version = match bytes.u16()? {
        1 => Version::One,
        2 => Version::Two,
        version => return Err(FileError::UnknownVersion { format: Format::Rmv, version }),
    };
    let Sections { player, mut board, mut early_flags, mut properties, events } = sections(bytes, version)?;

    let [question_marks, _no_flags, mode, _level] = properties.array()?;
    let mode = Mode::numbered(mode.into()).map_err(FileError::OtherRules)?;
    let cell_pixels = match version {
        Version::One => CLASSIC_CELL_PIXELS,
        Version::Two => match properties.array()? {
            [_, _, 0] => return Err(properties.damaged(1)),
            [_bbbv_low, _bbbv_high, pixels] => pixels.into(),
        },
    };

    let dealt_at = board.u32()?;
    let size = Size::try_from((board.u8()?, board.u8()?))?;
    let cells = |list: &mut Bytes| list.u16().and_then(|count| list.cells(count, size, |[x, y]| (y, x)));
    let layout = Layout::new(size, cells(&mut board)?)?;

    let mut recorder = Recorder::new(cell_pixels, events.rest.len() / 8);
    if !early_flags.rest.is_empty() {
        for flag in cells(&mut early_flags)? {
            recorder.push(Event { time_ms: 0, action: Action::Flag, at: Point::centre(size, flag) });
        }
    }
    record(events, version, &mut recorder)?;
    Ok(Recording {
        replay: recorder.finish(layout, Rules { question_marks: question_marks != 0, ..Rules::default() })?,
        mode,
        player: name(player).unwrap_or_default(),
        started_at: Some(u64::from(dealt_at) * 1000),
    })
}

fn sections(mut bytes: Bytes, version: Version) -> Result<Sections, FileError> {
    // Version 2 names its program here. The file size that follows is wrong in real files.
    bytes.take(if version == Version::Two { 6 } else { 4 })?;
    // Either version has six short lengths, a long one for the events, and a short one for the checksum.
    let mut lengths = bytes.section(6 * 2 + 4 + 2)?;
    let mut short = || bytes.section(lengths.u16()?.into());
    if version == Version::One {
        let _result = short()?;
    }
    let (_program, player, board, early_flags, properties) = (short()?, short()?, short()?, short()?, short()?);
    if version == Version::Two {
        let _extensions = short()?;
    }
    let events = bytes.section(lengths.u32()? as usize)?;
    let _checksum = bytes.take(lengths.u16()?.into())?;
    Ok(Sections { player, board, early_flags, properties, events })
}

fn record(mut bytes: Bytes, version: Version, recorder: &mut Recorder) -> Result<(), FileError> {
    let (mut time_ms, mut x, mut y) = (0, 0, 0);
    loop {
        match (bytes.u8()?, version) {
            (0, Version::One) => _ = bytes.u32()?,
            (code @ 1..=7, _) => {
                time_ms = bytes.u24()?;
                let _buttons = bytes.u8()?;
                (x, y) = match version {
                    Version::One => {
                        (i32::from(bytes.u16()?) - BOARD_IN_WINDOW.0, i32::from(bytes.u16()?) - BOARD_IN_WINDOW.1)
                    }
                    Version::Two => (bytes.i16()?.into(), bytes.i16()?.into()),
                };
                recorder.push_at_pixel(time_ms, NUMBERED_ACTIONS[usize::from(code - 1)], x, y);
            }
            (28, Version::Two) => {
                let [wait, nibbles] = bytes.array()?;
                time_ms = time_ms.saturating_add(wait.into());
                x += i32::from(nibbles.cast_signed() >> 4);
                y += i32::from((nibbles << 4).cast_signed() >> 4);
                recorder.push_at_pixel(time_ms, Action::Move, x, y);
            }
            // What the program drew in a cell.
            (9..=14 | 18..=27, _) => _ = bytes.u16()?,
            (15..=17, _) => return Ok(()),
            _ => return Err(bytes.damaged(1)),
        }
    }
}

fn name(mut fields: Bytes) -> Option<String> {
    let (_count, length) = (fields.u16().ok()?, fields.u8().ok()?);
    fields.take(length.into()).ok().map(player_name)
}
