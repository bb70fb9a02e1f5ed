//! One file on its way in: what the person has said about it, and what the reader makes of that.

use leptos::prelude::*;
use oraksil_bowling::sheet::{Choices, Import, Mapping, Preview, Table, TableId};

/// So many rows of a table are shown at first.
const FIRST_ROWS: usize = 14;

#[derive(Clone, Copy)]
pub struct Draft {
    pub choices: RwSignal<Choices>,
    /// The table to show, once the person has picked one.
    pub table: RwSignal<Option<TableId>>,
    pub rows: RwSignal<usize>,
    /// The last answer, which stays in view while the next is worked out.
    pub preview: RwSignal<Option<Preview>>,
}

impl Draft {
    pub fn new() -> Self {
        let (choices, table, preview) = Default::default();
        Self { choices, table, rows: RwSignal::new(FIRST_ROWS), preview }
    }

    /// Changes a choice. The table in view stays in view, unless it was only shown for a question.
    pub fn choose(self, change: impl FnOnce(&mut Choices)) {
        self.table.set(untrack(|| self.with_table(|table| table.id)));
        self.choices.update(change);
    }

    pub fn show(self, table: TableId) {
        self.rows.set(FIRST_ROWS);
        self.table.set(Some(table));
    }

    pub fn with_mapping<T>(self, look: impl FnOnce(&Mapping) -> T) -> Option<T> {
        self.preview.read().as_ref().map(|preview| look(&preview.mapping))
    }

    /// Looks at the table in view.
    pub fn with_table<T>(self, look: impl FnOnce(&Table) -> T) -> Option<T> {
        self.preview.read().as_ref().and_then(|preview| preview.mapping.tables.get(preview.shown)).map(look)
    }

    pub fn with_import<T>(self, look: impl FnOnce(&Import) -> T) -> Option<T> {
        self.preview.read().as_ref().and_then(|preview| preview.import.as_ref().ok()).map(look)
    }

    /// A signal for a form control to write to. Its first value is the one that the choices start with.
    pub fn control<T>(self, first: T, apply: impl Fn(&mut Choices, T) + 'static) -> RwSignal<T>
    where
        T: Clone + Send + Sync + 'static,
    {
        let value = RwSignal::new(first);
        Effect::watch(move || value.get(), move |now, _, _| self.choose(|choices| apply(choices, now.clone())), false);
        value
    }
}
