//! Big-endian fields of a binary format.

use oraksil_minesweeper::files::FileError;
use oraksil_minesweeper::{Cell, InvalidLayout, Size};

/// What is left of a file, or of a section of one. Reading past its end is [`FileError::Truncated`].
#[derive(Clone, Copy)]
pub struct Bytes<'a> {
    pub rest: &'a [u8],
    /// Where `rest` ends in the file.
    end: usize,
}

impl<'a> Bytes<'a> {
    pub fn new(file: &'a [u8]) -> Self {
        Self { rest: file, end: file.len() }
    }

    /// The error for the last `length` bytes read making no sense.
    pub fn damaged(&self, length: usize) -> FileError {
        FileError::DamagedAt(self.end - self.rest.len() - length)
    }

    pub fn take(&mut self, length: usize) -> Result<&'a [u8], FileError> {
        self.rest.split_off(..length).ok_or(FileError::Truncated)
    }

    pub fn section(&mut self, length: usize) -> Result<Self, FileError> {
        Ok(Self { rest: self.take(length)?, end: self.end - self.rest.len() })
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], FileError> {
        let (array, rest) = self.rest.split_first_chunk().ok_or(FileError::Truncated)?;
        self.rest = rest;
        Ok(*array)
    }

    pub fn u8(&mut self) -> Result<u8, FileError> {
        self.array().map(u8::from_be_bytes)
    }

    pub fn u16(&mut self) -> Result<u16, FileError> {
        self.array().map(u16::from_be_bytes)
    }

    pub fn i16(&mut self) -> Result<i16, FileError> {
        self.array().map(i16::from_be_bytes)
    }

    pub fn u24(&mut self) -> Result<u32, FileError> {
        self.array().map(|[high, middle, low]| u32::from_be_bytes([0, high, middle, low]))
    }

    pub fn u32(&mut self) -> Result<u32, FileError> {
        self.array().map(u32::from_be_bytes)
    }

    /// The bytes before the next `terminator`, which is passed too.
    pub fn until(&mut self, terminator: u8) -> Result<&'a [u8], FileError> {
        let length = self.rest.iter().position(|&byte| byte == terminator).ok_or(FileError::Truncated)?;
        Ok(&self.take(length + 1)?[..length])
    }

    /// Passes everything before the first `N` bytes that `matches` accepts.
    pub fn skip_to<const N: usize>(&mut self, matches: impl Fn(&[u8; N]) -> bool) -> Result<&'a [u8], FileError> {
        self.take(self.rest.array_windows().position(matches).ok_or(FileError::Truncated)?)
    }

    /// `count` cells of two bytes each, which `row_and_column` interprets.
    pub fn cells(
        &mut self,
        count: u16,
        size: Size,
        row_and_column: impl Fn([u8; 2]) -> (u8, u8),
    ) -> Result<Vec<Cell>, FileError> {
        let (pairs, _) = self.take(2 * usize::from(count))?.as_chunks();
        let cell = |(row, column): (u8, u8)| size.cell(row.into(), column.into()).ok_or(InvalidLayout::MineOffBoard);
        Ok(pairs.iter().map(|&pair| cell(row_and_column(pair))).collect::<Result<_, _>>()?)
    }
}
