//! RAWVF, the replay as text: a header, the board, and a line for each event.

use std::iter::Peekable;

use oraksil_minesweeper::files::{FileError, Format, Mode, OtherRule, Recording};
use oraksil_minesweeper::{Action, Event, Layout, Point, Rules, Size};

use crate::lines::{self, Line};
use crate::recorder::{CLASSIC_CELL_PIXELS, Recorder, player_name};

/// Some programs state the time as Windows shows it, up to a second above the true one.
const STATED_TIME_SLACK_MS: i64 = 1500;

#[derive(Default)]
struct Header<'a> {
    width: Option<usize>,
    height: Option<usize>,
    mines: Option<usize>,
    cell_pixels: Option<u16>,
    time_ms: Option<i64>,
    rules: Rules,
    known_board: bool,
    player: &'a str,
}

/// # Errors
/// The text is no RAWVF file, or one that is cut short, has a line that cannot be read, or follows other rules.
pub fn read(file: &[u8]) -> Result<Recording, FileError> {
    let text = lines::decode(file);
    let mut lines = lines::of(&text).peekable();
    let header = header(&mut lines)?;
    let layout = layout(&header, &mut lines)?;

    let mut recorder = Recorder::new(header.cell_pixels.unwrap_or(CLASSIC_CELL_PIXELS), file.len() / 32);
    let last_ms = events(lines, &mut recorder)?;
    let replay = recorder.finish(layout, header.rules)?;
    // Nothing marks the end of the events, so a cut between two lines shows only as a game that stops early.
    let stops_early = header.time_ms.is_some_and(|stated| last_ms + STATED_TIME_SLACK_MS < stated);
    if stops_early && !replay.final_game().status().is_over() {
        return Err(FileError::Truncated);
    }
    let mode = if header.known_board { Mode::KNOWN_BOARD } else { Mode::STANDARD };
    Ok(Recording { replay, mode, player: player_name(header.player.as_bytes()), started_at: None })
}

/// Whether the line is the heading of the board or of the events, which only RAWVF has.
pub(crate) fn is_heading(line: &str) -> bool {
    starts(line, "board") || starts(line, "events")
}

fn starts(line: &str, part: &str) -> bool {
    line.strip_suffix(':').is_some_and(|key| key.trim_end().eq_ignore_ascii_case(part))
}

fn header<'a>(lines: &mut Peekable<impl Iterator<Item = Line<'a>>>) -> Result<Header<'a>, FileError> {
    let mut header = Header::default();
    let mut refused = None;
    while let Some(&line) = lines.peek() {
        // One converter writes no heading above the board.
        let is_first_row = header.width == Some(line.text.len()) && line.text.chars().all(|it| it == '0' || it == '*');
        if is_first_row || lines.next().is_some_and(|line| starts(line.text, "board")) {
            return refused.map_or(Ok(header), |rule| Err(FileError::OtherRules(rule)));
        }
        let Some((key, value)) = line.text.split_once(':') else { continue };
        let value = value.trim();
        let is = |word: &str| value.eq_ignore_ascii_case(word);
        let on = !["", "off", "0", "no", "false"].into_iter().any(is);
        let number = || value.parse::<u16>().map_err(|_| line.unreadable());
        match key.trim().to_ascii_lowercase().as_str() {
            "width" => header.width = Some(number()?.into()),
            "height" => header.height = Some(number()?.into()),
            "mines" => header.mines = Some(number()?.into()),
            "squaresize" if number()? == 0 => return Err(line.unreadable()),
            "squaresize" => header.cell_pixels = Some(number()?),
            "time" => header.time_ms = milliseconds(value),
            "marks" | "questionmarks" => header.rules.question_marks = on,
            "superclick" => header.rules.click_chords = on,
            "mode" => header.known_board = is("upk"),
            "player" => header.player = value,
            "lives" if on => refused = Some(OtherRule::ExtraLives),
            "autoflag" | "superflag" if on => refused = Some(OtherRule::AutomaticFlags),
            "lawnmower" | "elmartechnique" | "nonomouse" if on => refused = Some(OtherRule::OtherMouse),
            "level" if is("marathon") => refused = Some(OtherRule::Marathon),
            _ => {}
        }
    }
    Err(if header.width.is_some() { FileError::Truncated } else { FileError::Misnamed(Format::Rawvf) })
}

fn layout<'a>(header: &Header, lines: &mut impl Iterator<Item = Line<'a>>) -> Result<Layout, FileError> {
    let (width, height) = header.width.zip(header.height).ok_or(FileError::MissingSize)?;
    let size = Size::new(width, height)?;
    let mut mines = Vec::new();
    for row in 0..height {
        let line = lines.next().ok_or(FileError::Truncated)?;
        if line.text.ends_with(':') {
            return Err(FileError::RowCount { expected: height, found: row });
        }
        for (column, symbol) in line.row(width)?.enumerate() {
            match symbol {
                '*' => mines.push(row * width + column),
                '0'..='8' | '.' => {}
                _ => return Err(line.unreadable()),
            }
        }
    }
    match header.mines {
        Some(expected) if expected != mines.len() => Err(FileError::MineCount { expected, found: mines.len() }),
        _ => Ok(Layout::new(size, mines)?),
    }
}

/// Records the mouse events, and returns the time that the file gives the last.
fn events<'a>(lines: impl Iterator<Item = Line<'a>>, recorder: &mut Recorder) -> Result<i64, FileError> {
    let mut lines = lines.filter(|line| matches!(line.text.as_bytes()[0], b'0'..=b'9' | b'-' | b'*')).peekable();
    let (mut first_ms, mut last_ms) = (None, None);
    while let Some(line) = lines.next() {
        let is_last = lines.peek().is_none();
        let unreadable = || if is_last { FileError::Truncated } else { line.unreadable() };
        let mut words = line.text.split_ascii_whitespace();
        let (seconds, name) = words.next().zip(words.next()).ok_or_else(unreadable)?;
        let Some(action) = action(name) else {
            let is_scroll = matches!(name, "sx" | "sy");
            let is_game_event = name.len() > 2 && !line.text.contains('(');
            if is_scroll || is_game_event {
                continue;
            }
            return Err(unreadable());
        };

        // Events before the clock starts have negative times.
        let stated_ms = milliseconds(seconds).ok_or_else(unreadable)?;
        let since_first = stated_ms - *first_ms.get_or_insert(stated_ms.min(0));
        let time_ms = u32::try_from(since_first).map_err(|_| FileError::TimeRunsBackwards)?;
        last_ms = Some(stated_ms);
        if action == Action::ToggleQuestionMarks {
            recorder.push(Event { time_ms, action, at: recorder.last().map_or(Point::default(), |last| last.at) });
        } else {
            let (x, y) = pixel(line.text).ok_or_else(unreadable)?;
            recorder.push_at_pixel(time_ms, action, x, y);
        }
    }
    last_ms.ok_or(FileError::Truncated)
}

fn action(name: &str) -> Option<Action> {
    let letters: [u8; 2] = name.as_bytes().try_into().ok()?;
    Some(match &letters.map(|letter| letter.to_ascii_lowercase()) {
        b"mv" => Action::Move,
        b"lc" => Action::LeftDown,
        b"lr" => Action::LeftUp,
        b"rc" => Action::RightDown,
        b"rr" => Action::RightUp,
        b"mc" => Action::MiddleDown,
        b"mr" => Action::MiddleUp,
        b"sc" => Action::ShiftLeftDown,
        b"pf" => Action::Flag,
        b"mt" => Action::ToggleQuestionMarks,
        _ => return None,
    })
}

/// Seconds in decimal, read without the rounding of a float. Digits beyond a thousandth are dropped.
fn milliseconds(seconds: &str) -> Option<i64> {
    let (sign, digits) = seconds.strip_prefix('-').map_or((1, seconds), |digits| (-1, digits));
    let (whole, fraction) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
    let mut total = i64::from(whole.parse::<u32>().ok()?) * 1000;
    for (digit, worth) in fraction.chars().zip([100, 10, 1]) {
        total += i64::from(digit.to_digit(10)?) * worth;
    }
    Some(sign * total)
}

fn pixel(line: &str) -> Option<(i32, i32)> {
    let (inside, _) = line.split_once('(')?.1.split_once(')')?;
    let mut numbers = inside.split_ascii_whitespace().map(|number| number.parse().ok());
    numbers.next()?.zip(numbers.next()?)
}
