//! The parameters of a link that starts a game.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};

use crate::{Cell, Deal, Grade, InvalidMbf, InvalidSize, Layout, Level, Preset, Setup, Size, TooManyMines};

/// The game that a link asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    Dealt(Setup, Deal),
    /// Exactly this layout, perhaps with a safe cell to start from.
    Board(Layout, Option<Cell>),
    Daily(Level),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvalidLink {
    #[error("there is no such level")]
    UnknownLevel,
    #[error("there is no such deal")]
    UnknownDeal,
    #[error("there is no such grade, or the deal has none")]
    UnknownGrade,
    #[error("the size or the number of mines is missing or unreadable")]
    UnreadableSize,
    #[error("the board is not base64url")]
    UnreadableBoard,
    #[error("the start is not a safe cell of the board")]
    UnsafeStart,
    #[error(transparent)]
    Size(#[from] InvalidSize),
    #[error(transparent)]
    Mines(#[from] TooManyMines),
    #[error(transparent)]
    Board(#[from] InvalidMbf),
}

impl Link {
    /// Reads the values that `parameter` gives by name. A link that names only a deal keeps the `present` board, and
    /// one with none of our parameters, such as a messenger adds, asks for nothing.
    ///
    /// # Errors
    /// Names the first parameter that is wrong.
    pub fn read(parameter: &dyn Fn(&str) -> Option<String>, present: Setup) -> Result<Option<Self>, InvalidLink> {
        if let Some(name) = parameter("daily") {
            return Ok(Some(Self::Daily(Level::named(name.trim()).ok_or(InvalidLink::UnknownLevel)?)));
        }
        if let Some(board) = parameter("mbf") {
            return read_board(&board, parameter("start")).map(Some);
        }
        let deal =
            parameter("deal").map(|name| Deal::named(name.trim()).ok_or(InvalidLink::UnknownDeal)).transpose()?;
        let needs =
            parameter("needs").map(|name| Grade::named(name.trim()).ok_or(InvalidLink::UnknownGrade)).transpose()?;
        let names_a_deal = deal.is_some() || needs.is_some();
        let deal = Deal::asked_for(deal, needs).ok_or(InvalidLink::UnknownGrade)?;
        let (size, mines) = match (parameter("level"), parameter("size"), parameter("mines")) {
            (None, None, None) if !names_a_deal => return Ok(None),
            (None, None, None) => (present.size(), present.mines()),
            (Some(name), ..) => {
                let preset = Preset::named(name.trim()).ok_or(InvalidLink::UnknownLevel)?;
                return Ok(Some(Self::Dealt(preset.setup(), preset.deal(deal))));
            }
            (None, size, mines) => {
                let sides = size.and_then(|size| pair(&size, &['x', 'X', '×']));
                let ((width, height), mines) =
                    sides.zip(mines.as_deref().and_then(number)).ok_or(InvalidLink::UnreadableSize)?;
                (Size::new(width, height)?, mines)
            }
        };
        Ok(Some(Self::Dealt(Setup::for_deal(size, mines, deal)?, deal)))
    }

    /// The query that reads as [`Link::Board`].
    pub fn board_query(layout: &Layout, start: Cell) -> String {
        let (row, column) = layout.size().row_and_column(start);
        format!("mbf={}&start={row},{column}", URL_SAFE_NO_PAD.encode(layout.to_mbf()))
    }
}

fn read_board(board: &str, start: Option<String>) -> Result<Link, InvalidLink> {
    let bytes = URL_SAFE_NO_PAD.decode(board.trim().trim_end_matches('=')).or(Err(InvalidLink::UnreadableBoard))?;
    let layout = Layout::from_mbf(&bytes)?;
    let safe_cell = |start: String| {
        let cell = pair(&start, &[',']).and_then(|(row, column)| layout.size().cell(row, column));
        cell.filter(|&cell| !layout.is_mine(cell)).ok_or(InvalidLink::UnsafeStart)
    };
    let start = start.map(safe_cell).transpose()?;
    Ok(Link::Board(layout, start))
}

fn number(text: &str) -> Option<usize> {
    text.trim().parse().ok()
}

fn pair(text: &str, separators: &[char]) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(separators)?;
    number(first).zip(number(second))
}
