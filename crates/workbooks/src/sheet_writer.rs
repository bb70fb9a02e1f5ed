//! A sheet's cells as CSV text.

use std::{fmt::Write, iter::repeat_n};

use calamine::{Data, ExcelDateTime};
use oraksil_bowling::sheet::SheetError;

pub struct SheetWriter {
    csv: String,
    /// The most bytes that `csv` may have.
    room: usize,
    /// The row and column of the last cell written.
    last: Option<(usize, usize)>,
}

impl SheetWriter {
    pub const fn with_room(room: usize) -> Self {
        Self { csv: String::new(), room, last: None }
    }

    /// Cells must come in the order of reading. An error such as `#DIV/0!` is left empty.
    pub fn put(&mut self, row: usize, column: usize, cell: &Data) -> Result<(), SheetError> {
        if matches!(cell, Data::Empty | Data::Error(_)) {
            return Ok(());
        }
        if self.last >= Some((row, column)) {
            return Err(SheetError::Damaged);
        }
        let (last_row, last_column) = self.last.replace((row, column)).unwrap_or_default();
        let (breaks, commas) = (row - last_row, if row == last_row { column - last_column } else { column });
        if self.csv.len().saturating_add(breaks).saturating_add(commas) > self.room {
            return Err(SheetError::UnpacksTooLarge);
        }
        self.csv.extend(repeat_n('\n', breaks).chain(repeat_n(',', commas)));
        match cell {
            Data::String(text) | Data::DateTimeIso(text) if text.contains([',', '"', '\r', '\n']) => {
                write!(self.csv, "\"{}\"", text.replace('"', "\"\""))
            }
            Data::DateTime(moment) => self.csv.write_str(&date_and_time(moment)),
            Data::DurationIso(time) => self.csv.write_str(&clock(time)),
            // A formula's 183 may be stored as 182.99999999999997.
            Data::Float(number) => write!(self.csv, "{}", (number * 1e6).round() / 1e6),
            other => write!(self.csv, "{other}"),
        }
        .expect("writing to a string cannot fail");
        Ok(())
    }

    pub fn finish(self) -> String {
        self.csv
    }
}

/// As `2024-02-13`, `19:30:00` or both.
fn date_and_time(moment: &ExcelDateTime) -> String {
    const END_OF_9999: f64 = 2_958_466.0;
    let days = moment.as_f64();
    if !(0.0..END_OF_9999).contains(&days) {
        return days.to_string();
    }
    let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
    let (date, time) = (format!("{year}-{month:02}-{day:02}"), format!("{hour:02}:{minute:02}:{second:02}"));
    match days {
        ..1.0 => time,
        _ if days.fract() == 0.0 => date,
        _ => format!("{date} {time}"),
    }
}

/// OpenDocument writes 19:30 as `PT19H30M00S`.
fn clock(duration: &str) -> String {
    duration.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty()).take(3).collect::<Vec<_>>().join(":")
}
