//! A position as it was read from a picture or from loose text, which a person can check and overrule. The readers are
//! in `oraksil-minesweeper-picture` and `oraksil-minesweeper-formats`; these types are here so that a screen can show
//! a reading without linking them.

use serde::{Deserialize, Serialize};

use crate::diagram::Diagram;
use crate::{Cell, InvalidPosition, Level, Position, Size, Tile};

/// The largest picture that is read. A 6K screen has 20 million pixels.
pub const MAX_MEGAPIXELS: usize = 25;

/// What a cell of a game in progress shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Face {
    Closed,
    Flag,
    Open(u8),
}

impl Face {
    pub const BLANK: Self = Self::Open(0);

    /// The number on an open cell.
    pub fn clue(self) -> Option<u8> {
        if let Self::Open(number) = self { Some(number) } else { None }
    }

    /// `.` for a closed cell, `F` for a flag, and otherwise the number.
    pub fn symbol(self) -> char {
        match self {
            Self::Closed => '.',
            Self::Flag => 'F',
            Self::Open(number) => char::from(b'0' + number),
        }
    }
}

impl From<Face> for Tile {
    fn from(face: Face) -> Self {
        match face {
            Face::Closed => Self::Closed,
            Face::Flag => Self::Flag,
            Face::Open(number) => Self::Open(number),
        }
    }
}

/// A reader's best guess at a position. Each list by cell is in reading order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    pub size: Size,
    pub faces: Vec<Face>,
    /// The mine total, where the source states it.
    pub mines: Option<usize>,
    /// Cells with the same number here look alike in the source, so one correction serves them all.
    pub looks: Vec<u32>,
    /// The cells that a person should check.
    pub doubtful: Vec<Cell>,
    pub source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    /// A picture, and where in it the board lies.
    Picture(Frame),
    /// Text, and the symbol of the doubtful cells, which could mean either open or closed.
    Text { ambiguous: Option<char> },
}

/// A rectangle of a picture, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
}

impl Reading {
    /// The position with a total of `mines`.
    ///
    /// # Errors
    /// There are more mines than cells.
    pub fn diagram(&self, mines: usize) -> Result<Diagram, InvalidPosition> {
        let position = Position::new(self.size, mines, self.clues())?;
        Ok(Diagram { position, flags: (0..self.faces.len()).filter(|&cell| self.faces[cell] == Face::Flag).collect() })
    }

    /// Each cell's number, or `None` where it is not open.
    pub fn clues(&self) -> Vec<Option<u8>> {
        self.faces.iter().map(|face| face.clue()).collect()
    }

    /// Where a cell lies in the picture, if the source is one.
    pub fn frame_of(&self, cell: Cell) -> Option<Frame> {
        let Source::Picture(Frame { left, top, width, height }) = self.source else { return None };
        let (row, column) = self.size.row_and_column(cell);
        let (columns, rows) = (self.size.width() as i32, self.size.height() as i32);
        let (left, top) = (left + width * column as i32 / columns, top + height * row as i32 / rows);
        Some(Frame { left, top, width: width / columns, height: height / rows })
    }

    /// The cells that look like `cell` in the source, itself among them.
    pub fn alike(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        (0..self.looks.len()).filter(move |&other| self.looks[other] == self.looks[cell])
    }

    /// Takes a person's word for what a cell shows, and perhaps for all that look like it.
    pub fn correct(&mut self, cell: Cell, face: Face, with_alike: bool) {
        if !with_alike {
            self.looks[cell] = self.looks.iter().max().map_or(0, |look| look + 1);
        }
        let corrected: Vec<Cell> = self.alike(cell).collect();
        corrected.iter().for_each(|&cell| self.faces[cell] = face);
        self.doubtful.retain(|cell| corrected.binary_search(cell).is_err());
    }

    /// A line of [`Face::symbol`]s for each row.
    pub fn rows(&self) -> Vec<String> {
        self.faces.chunks(self.size.width()).map(|row| row.iter().map(|face| face.symbol()).collect()).collect()
    }
}

impl From<&Diagram> for Reading {
    fn from(Diagram { position, flags }: &Diagram) -> Self {
        let mut faces: Vec<Face> = position.clues().iter().map(|clue| clue.map_or(Face::Closed, Face::Open)).collect();
        for &flag in flags {
            if let Some(face @ Face::Closed) = faces.get_mut(flag) {
                *face = Face::Flag;
            }
        }
        let looks = faces.iter().map(|face| face.symbol().into()).collect();
        let (mines, source) = (known_total(position), Source::Text { ambiguous: None });
        Self { size: position.size(), faces, mines, looks, doubtful: Vec::new(), source }
    }
}

/// A position's mine total. Files, links and the analysis board write an unknown one as 0, which no number allows.
pub fn known_total(position: &Position) -> Option<usize> {
    Some(position.mine_count()).filter(|&mines| mines > 0 || position.clues().iter().all(|&clue| clue < Some(1)))
}

/// The blanks beside a cell that is not open. There should be none, since a blank opens all the cells around it.
pub fn unflooded(size: Size, faces: &[Face]) -> impl Iterator<Item = Cell> {
    let touches_closed = move |cell| size.neighbours(cell).any(|other| faces[other].clue().is_none());
    (0..faces.len()).filter(move |&cell| faces[cell] == Face::BLANK && touches_closed(cell))
}

/// The mine total that boards of a standard size have, upright or turned on their side as on a phone.
pub fn standard_total(size: Size) -> Option<usize> {
    // The beginner's board of early Windows, and Google's three levels.
    const OTHER_PROGRAMS: [(usize, usize, usize); 4] = [(8, 8, 10), (10, 8, 10), (18, 14, 40), (24, 20, 99)];
    let levels = Level::ALL.map(Level::setup).map(|setup| (setup.size().width(), setup.size().height(), setup.mines()));
    let sides = (size.width().max(size.height()), size.width().min(size.height()));
    levels.into_iter().chain(OTHER_PROGRAMS).find(|&(long, short, _)| (long, short) == sides).map(|(.., mines)| mines)
}

/// Why a picture gave no reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum PictureError {
    #[error("the picture has more than {MAX_MEGAPIXELS} million pixels")]
    TooLarge,
    #[error("the picture is damaged, or of a kind that cannot be decoded")]
    Undecodable,
    #[error("there is no Minesweeper board in the picture")]
    NoBoard,
    #[error("the board runs off the edge of the picture")]
    CutOff,
    #[error("the cells of the board cannot be read")]
    Illegible,
}

/// Checks a picture's sides, which its file states before any pixel is decoded.
///
/// # Errors
/// The picture has more than [`MAX_MEGAPIXELS`].
pub fn check_picture_size(width: u32, height: u32) -> Result<(), PictureError> {
    let is_too_large = u64::from(width) * u64::from(height) > MAX_MEGAPIXELS as u64 * 1_000_000;
    if is_too_large { Err(PictureError::TooLarge) } else { Ok(()) }
}
