//! A table of fields that behaves like a spreadsheet. Its listeners are on the table, not on each field.

use leptos::prelude::*;
use oraksil_bowling::{Grid, GridError, Outcome, Points, Row, Subject};
use oraksil_text::bowling::{club as text, setup};
use oraksil_web::{lang, shell::events::is_submit, widgets::keyed};
use wasm_bindgen::{JsCast, prelude::wasm_bindgen};
use web_sys::{DataTransfer, Event, HtmlElement, HtmlInputElement, KeyboardEvent};

use super::editor::Editor;
use crate::{club::gradual::RowLimit, fields::written};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = Event)]
    type PasteEvent;
    #[wasm_bindgen(method, getter, js_name = clipboardData)]
    fn clipboard(this: &PasteEvent) -> Option<DataTransfer>;
}

#[derive(Clone, Copy, PartialEq)]
pub enum Column {
    Team,
    Average,
    Handicap,
    Game(u16),
}

impl Column {
    pub fn heading(self) -> String {
        match self {
            Self::Team => setup::team(lang()).into(),
            Self::Average => text::short_average(lang()).into(),
            Self::Handicap => text::short_handicap(lang()).into(),
            Self::Game(number) => text::game(lang(), number),
        }
    }

    fn text(self, row: &Row) -> String {
        match self {
            Self::Team => row.team.to_string(),
            Self::Average => written(row.average),
            Self::Handicap => written(row.handicap),
            Self::Game(number) => row.game(number).map_or_else(String::new, |game| {
                format!("{}{}", if game.outcome == Outcome::Blind { "B" } else { "" }, game.pins)
            }),
        }
    }

    fn enter(self, grid: &mut Grid, subject: &Subject, typed: &str) -> Result<(), GridError> {
        let points = || (!typed.trim().is_empty()).then(|| typed.parse::<Points>()).transpose();
        match self {
            Self::Team => grid.set_team(subject, &typed.parse()?),
            Self::Average => grid.set_average(subject, points()?),
            Self::Handicap => grid.set_handicap(subject, points()?),
            Self::Game(number) => grid.set_score(subject, number, typed.parse()?)?,
        }
        Ok(())
    }
}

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

/// Text that was pasted over several cells, with the row and column where it begins.
pub type Pasted = (String, usize, Column);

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
    let sheet = Sheet { editor, columns: StoredValue::new(columns) };
    let count = Memo::new(move |_| editor.open.read().grid().evening().rows.len().min(limit.get()));
    let row = move |place: usize| {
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
                on:change=move |event| _ = sheet.commit(&event)
                on:input=move |event| sheet.commit_if_whole(&event)
                on:keydown=move |event| _ = sheet.step(&event)
                on:focusin=move |event| _ = sheet.cell(&event).map(|cell| cell.input.select())
                on:paste=move |event| _ = sheet.paste(event.unchecked_ref(), on_paste)
            >
                <thead><tr><th scope="col">{text::name(lang())}</th>{headings}<th scope="col">{last_heading}</th></tr></thead>
                <tbody>{keyed(move || 0..count.get(), row)}</tbody>
            </table>
        </div>
    }
    .into_any()
}

struct Cell {
    input: HtmlInputElement,
    row: usize,
    at: usize,
    column: Column,
}

#[derive(Clone, Copy)]
struct Sheet {
    editor: Editor,
    columns: StoredValue<Vec<Column>>,
}

impl Sheet {
    fn cell(self, event: &Event) -> Option<Cell> {
        let input: HtmlInputElement = event.target()?.dyn_into().ok()?;
        let address = input.get_attribute("data-cell")?;
        let (row, at) = address.split_once(' ')?;
        let (row, at): (usize, usize) = (row.parse().ok()?, at.parse().ok()?);
        Some(Cell { input, row, at, column: *self.columns.try_read_value()?.get(at)? })
    }

    /// Enters what the field holds. Refused text stays in it, marked, and gives `None`.
    fn commit(self, event: &Event) -> Option<()> {
        let Cell { input, row, column, .. } = self.cell(event)?;
        let held = || {
            let open = self.editor.open.try_read_untracked()?;
            open.grid().evening().rows.get(row).map(|row| (row.subject.clone(), column.text(row)))
        };
        let ((subject, before), typed) = (held()?, input.value());
        if typed == before {
            self.editor.refusal.set(String::new());
        } else if self.editor.try_edit(&|grid, _| column.enter(grid, &subject, &typed)) {
            input.set_value(&held()?.1);
        } else {
            return input.set_attribute("aria-invalid", "true").ok().and(None);
        }
        input.remove_attribute("aria-invalid").ok()
    }

    /// Three digits are a whole score, which is saved without waiting for the field to be left.
    fn commit_if_whole(self, event: &Event) {
        let is_whole = |typed: String| typed.len() == 3 && typed.parse::<Points>().is_ok();
        if self.cell(event).is_some_and(|cell| cell.column != Column::Team && is_whole(cell.input.value())) {
            self.commit(event);
        }
    }

    /// Enter and the arrows move up and down. Enter at the foot of a column goes to the head of the next.
    fn step(self, event: &KeyboardEvent) -> Option<()> {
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
        self.commit(event)?;
        // A game that was scored ball by ball has no field, and is passed over.
        let table = input.closest("table").ok()??;
        let next =
            way.into_iter().find_map(|(row, at)| table.query_selector(&format!("[data-cell='{row} {at}']")).ok()?);
        next?.unchecked_into::<HtmlElement>().focus().ok()
    }

    fn paste(self, event: &Event, on_paste: Callback<Pasted>) -> Option<()> {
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
