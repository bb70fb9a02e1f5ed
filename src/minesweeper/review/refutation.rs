//! The layout that shows a move was not certain.

use leptos::prelude::*;
use oraksil_jobs::puzzles::Refute;
use oraksil_minesweeper::advice::{Finding, JudgedMove, Verdict};
use oraksil_minesweeper::learn::Refutation;
use oraksil_minesweeper::{Cell, ClickKind, Game, Position, Size, Tile};
use oraksil_text::minesweeper::learn as text;
use oraksil_web::{
    lang,
    minesweeper::board::{Minefield, Overlay, Picture},
    shell::{
        asking::{Asker, in_words},
        worker,
    },
    widgets::Dialog,
};

struct Drawn(Position, Refutation);

impl Picture for Drawn {
    fn size(&self) -> Size {
        self.0.size()
    }

    fn tile(&self, cell: Cell) -> Tile {
        self.1.tile(cell, self.0.clue(cell).map_or(Tile::Closed, Tile::Open))
    }
}

/// A button for a guess or a mistake, and nothing for any other move. `game` stands just before the move.
pub fn show_layout(game: Signal<Game>, judged: &JudgedMove) -> Option<AnyView> {
    if matches!(judged.verdict, Verdict::First | Verdict::Safe | Verdict::Unknown) {
        return None;
    }
    let (kind, cell) = (judged.kind, judged.at.cell);
    let open = RwSignal::new(false);
    let content = move || {
        let found = RwSignal::new(None);
        Asker::default().wait_for(refute(game.get_untracked(), kind, cell), move |answer| found.set(Some(answer)));
        move || found.get().map(|found| found.map_or_else(|why| view! { <p role="alert">{why}</p> }.into_any(), draw))
    };
    let button = view! {
        <button type="button" class="button" on:click=move |_| open.set(true)>{text::show_layout(lang())}</button>
        <Dialog open title=text::possible_layout(lang())>{content()}</Dialog>
    };
    Some(button.into_any())
}

/// A chord calls several cells safe, and any one of them that may be a mine refutes it.
async fn refute(game: Game, kind: ClickKind, cell: Cell) -> Result<(Position, Refutation), String> {
    let (cells, called) = match kind {
        ClickKind::Open => (vec![cell], Finding::Safe),
        ClickKind::Flag => (vec![cell], Finding::Mine),
        ClickKind::Chord => {
            (game.size().neighbours(cell).filter(|&cell| game.tile(cell).can_open()).collect(), Finding::Safe)
        }
    };
    let position = game.position();
    for cell in cells {
        if let Some(layout) = in_words(worker::ask(Refute(position.clone(), cell, called)).await)? {
            return Ok((position, Refutation { layout, cell }));
        }
    }
    Err(text::no_layout(lang()).into())
}

fn draw((position, refutation): (Position, Refutation)) -> AnyView {
    let words = text::refuted(lang(), refutation.called());
    let overlay = Overlay { focus: Some(refutation.cell), ..Overlay::default() };
    let picture = RwSignal::new(Drawn(position, refutation));
    view! {
        <p role="status">{words}</p>
        <div class="refutation"><Minefield<Drawn> picture overlay /></div>
    }
    .into_any()
}
