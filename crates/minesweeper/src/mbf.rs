//! MBF, the board file that other programs exchange and that a shared link carries.

use serde::{Deserialize, Serialize};

use crate::{InvalidLayout, InvalidSize, Layout, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum InvalidMbf {
    #[error("the length does not match the number of mines")]
    WrongLength,
    #[error(transparent)]
    Size(#[from] InvalidSize),
    #[error(transparent)]
    Layout(#[from] InvalidLayout),
}

impl Layout {
    /// Reads a width, a height, a big-endian count of mines, and a column and row for each.
    ///
    /// ```
    /// let layout = oraksil_minesweeper::Layout::from_mbf(&[3, 2, 0, 1, 2, 0]).unwrap();
    /// assert_eq!(layout.mines().collect::<Vec<_>>(), [2]);
    /// ```
    ///
    /// # Errors
    /// The bytes are too few or too many, or describe no playable board.
    pub fn from_mbf(bytes: &[u8]) -> Result<Self, InvalidMbf> {
        let (&[width, height, high, low], mines) = bytes.split_first_chunk().ok_or(InvalidMbf::WrongLength)?;
        if mines.len() != 2 * usize::from(u16::from_be_bytes([high, low])) {
            return Err(InvalidMbf::WrongLength);
        }
        let size = Size::try_from((width, height))?;
        let cells: Option<Vec<_>> = mines.chunks(2).map(|mine| size.cell(mine[1].into(), mine[0].into())).collect();
        Ok(Self::new(size, cells.ok_or(InvalidLayout::MineOffBoard)?)?)
    }

    pub fn to_mbf(&self) -> Vec<u8> {
        let (width, height) = self.size().into();
        let mut bytes = vec![width, height];
        bytes.extend((self.mine_count() as u16).to_be_bytes());
        for mine in self.mines() {
            let (row, column) = self.size().row_and_column(mine);
            bytes.extend([column as u8, row as u8]);
        }
        bytes
    }
}
