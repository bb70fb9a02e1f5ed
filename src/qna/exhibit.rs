//! The position that a question shows, and the cell that an answer marks on it.

use leptos::prelude::*;
use oraksil_minesweeper::{Action, Cell, Size, Tile, files::Diagram};
use oraksil_records::qna::Exhibit;
use oraksil_text::{Say, minesweeper::review::place, qna as text};
use oraksil_web::{
    baseball::scoreboard::Scoreboard,
    lang,
    minesweeper::board::{Input, Mark, Minefield, Overlay, Picture},
};

/// Enough for an expert board's cells on a wide screen. A larger board pans.
const MOST_ROWS: usize = 16;

struct Shown(Size, Vec<Tile>);

impl Shown {
    fn of(Diagram { position, flags }: &Diagram) -> Self {
        let mut tiles: Vec<_> = position.clues().iter().map(|clue| clue.map_or(Tile::Closed, Tile::Open)).collect();
        for &flag in flags {
            if let Some(tile @ Tile::Closed) = tiles.get_mut(flag) {
                *tile = Tile::Flag;
            }
        }
        Self(position.size(), tiles)
    }

    /// The middle one of the numbers that still touch a closed cell. A board too large for its box starts there.
    fn middle_of_play(&self) -> Option<Cell> {
        let Self(size, tiles) = self;
        let touches_closed = |cell| size.neighbours(cell).any(|other| tiles[other] == Tile::Closed);
        let is_live = |&cell: &Cell| matches!(tiles[cell], Tile::Open(_)) && touches_closed(cell);
        let live: Vec<Cell> = (0..size.area()).filter(is_live).collect();
        live.get(live.len() / 2).copied()
    }
}

impl Picture for Shown {
    fn size(&self) -> Size {
        self.0
    }

    fn tile(&self, cell: Cell) -> Tile {
        self.1[cell]
    }
}

/// The size of the board that `exhibit` is, if it is one.
pub fn board_size(exhibit: Option<&Exhibit>) -> Option<Size> {
    if let Some(Exhibit::Minesweeper(diagram)) = exhibit { Some(diagram.position.size()) } else { None }
}

/// The cell that `exhibit` marks on a board of this size.
pub fn marked_cell(exhibit: Option<&Exhibit>, size: Option<Size>) -> Option<Cell> {
    if let Some(&Exhibit::Cell(cell)) = exhibit { size.filter(|size| cell < size.area()).map(|_| cell) } else { None }
}

/// In the words of the board's own announcements, which count from 1.
pub fn cell_name(size: Size, cell: Cell) -> String {
    let (row, column) = size.row_and_column(cell);
    place(lang(), row + 1, column + 1)
}

/// With `on_pick`, a tap or Enter picks a cell.
pub fn view(exhibit: &Exhibit, marked: Signal<Option<Cell>>, on_pick: Option<Callback<Cell>>) -> AnyView {
    let lang = lang();
    match exhibit {
        Exhibit::Minesweeper(diagram) => {
            let (size, mines) = (diagram.position.size(), diagram.position.mine_count());
            let shown = Shown::of(diagram);
            let (focus, picture) = (shown.middle_of_play(), RwSignal::new(shown));
            let overlay = Signal::derive(move || match marked.get() {
                Some(cell) => Overlay::of_cell(cell, Mark::Pointed),
                None => Overlay { focus, ..Overlay::default() },
            });
            let pick = move |input| {
                let cell = match input {
                    Input::Mouse(Action::LeftDown, point) => point.cell(size),
                    Input::Tap(cell) | Input::Key(Action::Open, cell) => Some(cell),
                    _ => None,
                };
                cell.zip(on_pick).into_iter().for_each(|(cell, on_pick)| on_pick.run(cell));
            };
            let board = match on_pick {
                Some(_) => view! { <Minefield<Shown> picture overlay on_input=pick /> },
                None => view! { <Minefield<Shown> picture overlay /> },
            };
            view! {
                <figure class="exhibit" data-testid="exhibit">
                    <div class="exhibit-board" style=("--rows", size.height().min(MOST_ROWS).to_string())>{board}</div>
                    <figcaption class="muted small">{text::board_caption(lang, size.width(), size.height(), mines)}</figcaption>
                </figure>
            }
            .into_any()
        }
        Exhibit::Baseball(clues) => {
            let (rules, turns) = (clues.rules(), clues.turns().to_vec());
            view! {
                <figure class="exhibit" data-testid="exhibit">
                    <Scoreboard label=text::innings(lang) rules turns=Signal::stored(turns) />
                    <figcaption class="muted small">{rules.say(lang)}</figcaption>
                </figure>
            }
            .into_any()
        }
        Exhibit::Cell(_) => ().into_any(),
    }
}
