//! What typing, keys and pasting do in an evening's table.

use leptos::prelude::*;
use oraksil_bowling::{Points, Subject};
use oraksil_web::shell::events::{is_submit, listen};
use wasm_bindgen::{JsCast, prelude::wasm_bindgen};
use web_sys::{DataTransfer, Event, HtmlElement, HtmlInputElement, KeyboardEvent};

use super::{column::Column, editor::Editor};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = Event)]
    type PasteEvent;
    #[wasm_bindgen(method, getter, js_name = clipboardData)]
    fn clipboard(this: &PasteEvent) -> Option<DataTransfer>;
}

/// Text that was pasted over several cells, with the row and column where it begins.
pub type Pasted = (String, usize, Column);

struct Cell {
    input: HtmlInputElement,
    subject: Subject,
    row: usize,
    at: usize,
    column: Column,
}

#[derive(Clone, Copy)]
pub struct Sheet {
    editor: Editor,
    columns: StoredValue<Vec<Column>>,
    bowlers: Memo<Vec<Subject>>,
    /// The cell whose text has been changed, and not yet entered.
    typing: StoredValue<Option<Cell>, LocalStorage>,
    /// The cells that hold refused text.
    refused: StoredValue<Vec<Cell>, LocalStorage>,
}

impl Sheet {
    pub fn new(editor: Editor, columns: Vec<Column>, bowlers: Memo<Vec<Subject>>) -> Self {
        let (typing, refused) = (StoredValue::new_local(None), StoredValue::new_local(Vec::new()));
        let sheet = Self { editor, columns: StoredValue::new(columns), bowlers, typing, refused };
        // Back, a reload and another app all leave a field without its reporting a change.
        let commit_typing =
            move || _ = sheet.typing.try_update_value(Option::take).flatten().map(|it| sheet.commit(it));
        on_cleanup(commit_typing);
        listen(&window(), "pagehide", move |_: Event| commit_typing());
        listen(&document(), "visibilitychange", move |_: Event| commit_typing());
        let put_back =
            move || std::mem::take(&mut *refused.write_value()).iter().for_each(|it| _ = sheet.show_held(it));
        Effect::watch(move || editor.undone.track(), move |(), _, _| put_back(), false);
        sheet
    }

    fn cell(self, event: &Event) -> Option<Cell> {
        let input: HtmlInputElement = event.target()?.dyn_into().ok()?;
        let address = input.get_attribute("data-cell")?;
        let (row, at) = address.split_once(' ')?;
        let (row, at): (usize, usize) = (row.parse().ok()?, at.parse().ok()?);
        let subject = self.bowlers.try_read_untracked()?.get(row)?.clone();
        Some(Cell { input, subject, row, at, column: *self.columns.try_read_value()?.get(at)? })
    }

    /// What the evening has for a cell.
    fn held(self, cell: &Cell) -> Option<String> {
        Some(cell.column.text(self.editor.open.try_read_untracked()?.grid().evening().row(&cell.subject)?))
    }

    fn show_held(self, cell: &Cell) -> Option<()> {
        cell.input.set_value(&self.held(cell)?);
        cell.input.remove_attribute("aria-invalid").ok()
    }

    /// Enters what the field holds. Refused text stays in it, marked, and gives `None`.
    fn commit(self, cell: Cell) -> Option<()> {
        self.typing.try_set_value(None);
        let typed = cell.input.value();
        if typed == self.held(&cell)? {
            self.editor.refusal.set(String::new());
        } else if !self.editor.try_edit(&|grid, _| cell.column.enter(grid, &cell.subject, &typed)) {
            cell.input.set_attribute("aria-invalid", "true").ok()?;
            self.refused.try_update_value(|refused| refused.push(cell));
            return None;
        }
        self.show_held(&cell)
    }

    pub fn select(self, event: &Event) -> Option<()> {
        self.cell(event).map(|cell| cell.input.select())
    }

    pub fn take_change(self, event: &Event) -> Option<()> {
        self.commit(self.cell(event)?)
    }

    /// Three digits are a whole score, which is saved without waiting for the field to be left.
    pub fn take_typing(self, event: &Event) -> Option<()> {
        let cell = self.cell(event)?;
        let typed = cell.input.value();
        if cell.column != Column::Team && typed.len() == 3 && typed.parse::<Points>().is_ok() {
            return self.commit(cell);
        }
        self.typing.set_value(Some(cell));
        Some(())
    }

    /// Enter and the arrows move up and down. Enter at the foot of a column goes to the head of the next.
    pub fn step(self, event: &KeyboardEvent) -> Option<()> {
        let Cell { input, row, at, .. } = self.cell(event).filter(|_| !event.is_composing())?;
        let rows = self.editor.open.read_untracked().grid().evening().rows.len();
        let column = |at: usize, from: usize| (from..rows).map(move |row| (row, at));
        let way: Vec<(usize, usize)> = match event.key().as_str() {
            "ArrowDown" => column(at, row + 1).collect(),
            "Enter" if is_submit(event) && !event.shift_key() => column(at, row + 1).chain(column(at + 1, 0)).collect(),
            "ArrowUp" | "Enter" => (0..row).rev().map(|row| (row, at)).collect(),
            _ => return None,
        };
        event.prevent_default();
        self.take_change(event)?;
        // A game that was scored ball by ball has no field, and is passed over.
        let table = input.closest("table").ok()??;
        let next =
            way.into_iter().find_map(|(row, at)| table.query_selector(&format!("[data-cell='{row} {at}']")).ok()?);
        next?.unchecked_into::<HtmlElement>().focus().ok()
    }

    pub fn paste(self, event: &Event, on_paste: Callback<Pasted>) -> Option<()> {
        let Cell { row, column, .. } = self.cell(event)?;
        on_paste.run((take_pasted_block(event)?, row, column));
        Some(())
    }
}

/// The text of a paste that spans several cells, which is then kept out of the field that it was pasted into.
pub fn take_pasted_block(event: &Event) -> Option<String> {
    let pasted = event.unchecked_ref::<PasteEvent>().clipboard()?.get_data("text/plain").ok()?;
    pasted.trim().contains(['\t', '\n']).then(|| {
        event.prevent_default();
        pasted
    })
}
