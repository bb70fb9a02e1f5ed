//! What a post shows besides its text.

use oraksil_baseball::Clues;
use oraksil_minesweeper::{Cell, files::Diagram};
use oraksil_qna::Attachment;

use crate::{
    line,
    record::{self, Record},
};

/// Neither kind of position has room for a hidden mine or a secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Exhibit {
    Minesweeper(Diagram),
    Baseball(Clues),
    /// A cell of the question's position, which an answer points at.
    Cell(Cell),
}

frozen_enum!(Exhibit as FrozenExhibit { Minesweeper(diagram: Diagram), Baseball(clues: Clues), Cell(cell: usize) });

impl Exhibit {
    /// The innings of a game, less a winning guess, which is the secret itself.
    pub fn innings(mut clues: Clues) -> Self {
        if clues.is_solved() {
            clues.remove(clues.turns().len() - 1);
        }
        Self::Baseball(clues)
    }

    pub fn to_attachment(&self) -> Attachment {
        Attachment(line::to_bytes(&self.freeze()))
    }

    /// `None` if the post has no attachment, or one that this release cannot read.
    pub fn of(attachment: &Attachment) -> Option<Self> {
        record::from_format(Self::FORMAT, &attachment.0)
    }
}
