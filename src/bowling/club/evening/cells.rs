//! A table of fields that behaves like a spreadsheet. Its listeners are on the table, not on each field.

use leptos::prelude::*;
use oraksil_bowling::{Row, Subject};
use oraksil_text::bowling::club as text;
use oraksil_web::{lang, widgets::keyed};
use wasm_bindgen::JsCast;

use super::{
    column::Column,
    editor::Editor,
    sheet::{Pasted, Sheet},
};
use crate::club::gradual::RowLimit;

/// What a row shows. It is drawn again only when this changes.
#[derive(Clone, PartialEq)]
pub struct Shown {
    pub place: usize,
    pub title: String,
    pub row: Row,
}

impl Shown {
    /// `at` is the column's place among the table's columns.
    pub fn field(&self, at: usize, column: Column) -> AnyView {
        view! {
            <input
                type="text"
                inputmode=(column != Column::Team).then_some("numeric")
                enterkeyhint="next"
                autocomplete="off"
                data-cell=format!("{} {at}", self.place)
                aria-label=format!("{}, {}", self.title, column.heading())
                prop:value=column.text(&self.row)
            />
        }
        .into_any()
    }
}

/// `cells` draws what follows a row's name: its `columns`, and one more under `last_heading`.
pub fn table(
    editor: Editor,
    limit: RowLimit,
    columns: Vec<Column>,
    last_heading: AnyView,
    cells: Callback<Shown, AnyView>,
    on_paste: Callback<Pasted>,
) -> AnyView {
    let headings = columns.iter().map(|column| view! { <th scope="col">{column.heading()}</th> }).collect_view();
    // A row's fields and buttons are never handed on to another bowler.
    let bowlers = Memo::new(move |_| {
        let open = editor.open.read();
        open.grid().evening().rows.iter().take(limit.get()).map(|row| row.subject.clone()).collect::<Vec<_>>()
    });
    let sheet = Sheet::new(editor, columns, bowlers);
    let row = move |(place, _): (usize, Subject)| {
        let shown = Memo::new(move |_| {
            let open = editor.open.read();
            let row = open.grid().evening().rows.get(place)?.clone();
            Some(Shown { place, title: row.title(open.roster()), row })
        });
        move || shown.get().map(|shown| view! { <tr><th scope="row">{shown.title.clone()}</th>{cells.run(shown)}</tr> })
    };
    view! {
        <div class="scrolls">
            <table
                class="score-grid"
                data-testid="grid"
                on:change=move |event| _ = sheet.take_change(&event)
                on:input=move |event| _ = sheet.take_typing(&event)
                on:keydown=move |event| _ = sheet.step(&event)
                on:focusin=move |event| _ = sheet.select(&event)
                on:paste=move |event| _ = sheet.paste(event.unchecked_ref(), on_paste)
            >
                <thead><tr><th scope="col">{text::name(lang())}</th>{headings}<th scope="col">{last_heading}</th></tr></thead>
                <tbody>{keyed(move || bowlers.get().into_iter().enumerate(), row)}</tbody>
            </table>
        </div>
    }
    .into_any()
}
