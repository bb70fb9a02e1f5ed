//! What is on the analysis board, and what was there before. Nothing that replaces a drawing loses it.

use leptos::prelude::*;
use oraksil_minesweeper::files::Diagram;
use oraksil_records::{
    Id, Saved,
    minesweeper::{DRAWINGS, add_drawing},
};
use oraksil_text::{common, minesweeper::review as text};
use oraksil_web::{
    lang, records,
    shell::resume,
    widgets::{IconButton, Resumable, UnderWay, icon},
};

/// The name under which a tab remembers its drawing.
pub const DRAWING_PLACE: &str = "drawing";

#[derive(Clone, Copy)]
pub struct Drawings {
    shown: RwSignal<Saved<Diagram>>,
}

impl Drawings {
    pub fn new(blank: Diagram) -> Self {
        let drawings = Self { shown: RwSignal::new(records().begin(blank)) };
        drawings.reopen();
        drawings
    }

    pub fn shown(self) -> Diagram {
        Diagram::clone(&self.shown.read_untracked())
    }

    /// Shows the drawing that this tab was last given.
    pub fn reopen(self) {
        if let Some(drawing) = resume::arriving(DRAWING_PLACE, records().saved(&DRAWINGS)) {
            self.shown.set(drawing);
        }
    }

    /// Saves a change to the drawing that is shown.
    pub fn change(self, diagram: &Diagram) {
        if **self.shown.read_untracked() != *diagram {
            let mut shown = self.shown.write();
            Diagram::clone_from(&mut shown, diagram);
            records().save_as_own(&DRAWINGS, &mut shown);
            resume::remember(DRAWING_PLACE, shown.id());
        }
    }

    /// Shows another drawing, and keeps this one.
    pub fn replace(self, diagram: Diagram) {
        self.show(add_drawing(&records(), diagram));
    }

    fn show(self, drawing: Saved<Diagram>) {
        resume::remember(DRAWING_PLACE, drawing.id());
        self.shown.set(drawing);
    }
}

/// Undo, which goes to the drawing before this one, and the list of all the others.
#[component]
pub fn EarlierDrawings(drawings: Drawings, on_change: Callback<()>) -> impl IntoView {
    let lang = lang();
    let shown = Memo::new(move |_| drawings.shown.read().id());
    let before = Memo::new(move |_| {
        let shown = shown.get();
        records().saved(&DRAWINGS).iter().map(Saved::id).skip_while(|&id| id != shown).nth(1)
    });
    let line = move |drawing: &Saved<Diagram>| {
        let (size, open) = (drawing.position.size(), drawing.position.clues().iter().flatten().count());
        Resumable::new(drawing, text::drawing(lang, size.width(), size.height(), open))
    };
    let others = Memo::new(move |_| {
        let shown = shown.get();
        records().saved(&DRAWINGS).iter().filter(|drawing| drawing.id() != shown).map(line).collect()
    });
    let resume = Callback::new(move |id: Id| {
        records().find_saved(&DRAWINGS, id).into_iter().for_each(|drawing| drawings.show(drawing));
        on_change.run(());
    });
    view! {
        <IconButton
            path=icon::UNDO
            label=common::undo(lang)
            attr:disabled=move || before.get().is_none()
            on:click=move |_| before.get().into_iter().for_each(|id| resume.run(id))
        />
        <UnderWay others resume name=text::other_drawings(lang) />
    }
}
