//! The sheet itself, with a menu over each column and beside each row that says how it is read.

use leptos::prelude::*;
use oraksil_bowling::sheet::{Column, ColumnChoice, ColumnName, Content, Role, RowUse, Table, column_letters};
use oraksil_text::{Say, bowling::sheets::mapping as text};
use oraksil_web::{
    lang,
    shell::clock,
    widgets::{ShowMore, keyed},
};

use super::{
    draft::Draft,
    menu::menu,
    table_controls::{sheet_buttons, table_controls, table_menu},
};

/// A table with more columns than this has a stray cell far to its right.
const MOST_COLUMNS: usize = 400;

#[component]
pub fn SheetGrid(draft: Draft, sheets: Vec<String>) -> impl IntoView {
    let lang = lang();
    let total = Signal::derive(move || draft.preview.read().as_ref().map_or(0, |preview| preview.excerpt.total));
    let table = Memo::new(move |_| draft.with_table(Table::clone));
    // Keyed, so that a menu stays in the page, and keeps the focus, when its choice has been read.
    let columns = move || {
        let table = table.read();
        table
            .iter()
            .flat_map(|table| table.columns.iter().take(MOST_COLUMNS).map(|column| column.index))
            .collect::<Vec<_>>()
    };
    let rows = move || {
        let preview = draft.preview.read();
        preview.iter().flat_map(|preview| preview.excerpt.rows.iter().map(|(number, _)| *number)).collect::<Vec<_>>()
    };
    let id = Memo::new(move |_| table.read().as_ref().map(|table| table.id));
    let is_unread =
        move || table.read().as_ref().is_some_and(|it| !it.content.is_read() && it.content != Content::NoScores);
    view! {
        <div class="stack" data-testid="mapping">
            <div>
                <h3>{text::how_read(lang)}</h3>
                <p class="muted small">{text::how_to_change(lang)}</p>
            </div>
            {sheet_buttons(draft, sheets)}
            <div class="fields">
                {table_menu(draft)}
                {move || id.get().map(|id| table_controls(draft, id, table))}
            </div>
            <div class="sheet" class:unread=is_unread hidden=move || id.get().is_none() tabindex="0" role="group" aria-label=text::how_read(lang)>
                <table>
                    <thead>
                        <tr>
                            <th scope="col">{text::row_heading(lang)}</th>
                            {keyed(columns, move |index| column_head(draft, table, index))}
                        </tr>
                    </thead>
                    <tbody>
                        {keyed(rows, move |number| row(draft, table, number))}
                    </tbody>
                </table>
            </div>
            <ShowMore shown=draft.rows total />
        </div>
    }
    .into_any()
}

fn column_head(draft: Draft, table: Memo<Option<Table>>, index: usize) -> AnyView {
    let column =
        Memo::new(move |_| table.read().as_ref()?.columns.iter().find(|column| column.index == index).cloned());
    let role = move || column.read().as_ref().map_or(Role::Ignore, |column| column.role);
    let roles = move || {
        let unusual = Some(role()).filter(|&role| Role::choices().all(|other| other != role));
        unusual.into_iter().chain(Role::choices()).collect::<Vec<_>>()
    };
    let options = Signal::derive(move || {
        let (roles, role) = (roles(), role());
        (roles.iter().map(|role| role.say(lang())).collect(), roles.iter().position(|&it| it == role).unwrap_or(0))
    });
    let pick = move |place: usize| {
        let Some((Column { heading, .. }, &role)) = column.get().zip(roles().get(place)) else { return };
        draft.choose(|choices| choices.columns.push(ColumnChoice { column: ColumnName::At(index, heading), role }));
    };
    let day = move || column.read().as_ref()?.period.when.map(|when| format!(" · {}", clock::day_text(when.day())));
    let letters = column_letters(index);
    view! {
        <th scope="col" class:read=move || role() != Role::Ignore>
            <span>{letters.clone()} {day}</span>
            {menu(Some(text::column(lang(), &letters)), options, Callback::new(pick))}
        </th>
    }
    .into_any()
}

fn row(draft: Draft, table: Memo<Option<Table>>, number: usize) -> AnyView {
    let row_use = Memo::new(move |_| table.read().as_ref()?.row_use(number));
    let uses = move || match row_use.get() {
        Some(_) => vec![Some(RowUse::Games), Some(RowUse::Skip), Some(RowUse::Headings)],
        None => vec![None, Some(RowUse::Headings)],
    };
    let options = Signal::derive(move || {
        let name = |it: &Option<RowUse>| it.map_or_else(|| text::title_row(lang()).into(), |it| it.say(lang()));
        (uses().iter().map(name).collect(), uses().iter().position(|&it| it == row_use.get()).unwrap_or(0))
    });
    let pick = move |place: usize| {
        let Some((sheet, &Some(wanted))) = draft.with_table(|table| table.id.sheet).zip(uses().get(place)) else {
            return;
        };
        draft.choose(|choices| choices.rows.push((sheet, number, wanted)));
    };
    let cells = move || {
        let (preview, table) = (draft.preview.read(), table.read());
        let (_, cells) = preview.as_ref()?.excerpt.rows.iter().find(|(row, _)| *row == number)?;
        let cell = |(text, column): (&String, &Column)| {
            view! { <td class:read=column.role != Role::Ignore>{text.clone()}</td> }
        };
        Some(cells.iter().zip(&table.as_ref()?.columns).take(MOST_COLUMNS).map(cell).collect_view())
    };
    let kind = move || match row_use.get() {
        Some(RowUse::Games) => "games",
        Some(RowUse::Headings) => "headings",
        Some(RowUse::Skip) => "skipped",
        None => "title",
    };
    view! {
        <tr data-use=kind>
            <th scope="row">
                <div><span>{number}</span> {menu(Some(text::row(lang(), number)), options, Callback::new(pick))}</div>
            </th>
            {cells}
        </tr>
    }
    .into_any()
}
