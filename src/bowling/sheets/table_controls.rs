//! Which sheets and tables are read, which is in view, and its date.

use leptos::prelude::*;
use oraksil_bowling::{
    When,
    sheet::{Content, Table, TableId},
};
use oraksil_text::bowling::sheets::mapping as text;
use oraksil_web::lang;

use super::{draft::Draft, menu::menu};
use crate::fields::DayField;

pub fn sheet_buttons(draft: Draft, names: Vec<String>) -> AnyView {
    let (all, has_several) = (StoredValue::new(names.clone()), names.len() > 1);
    let button = |(index, name): (usize, String)| {
        let is_read = move || draft.choices.read().reads_sheet(&all.read_value()[index]).to_string();
        let toggle = move |_| all.with_value(|all| draft.choose(|choices| choices.toggle_sheet(&all[index], all)));
        view! { <button type="button" class="button" aria-pressed=is_read on:click=toggle>{name}</button> }
    };
    view! {
        <fieldset class="field" hidden=!has_several>
            <legend>{text::sheets(lang())}</legend>
            <div class="sheet-names">{has_several.then(|| names.into_iter().enumerate().map(button).collect_view())}</div>
        </fieldset>
    }
    .into_any()
}

pub fn table_menu(draft: Draft) -> AnyView {
    let names = Memo::new(move |_| {
        let names: Option<Vec<_>> = draft
            .with_mapping(|mapping| mapping.tables.iter().map(|it| text::table_name(lang(), mapping, it)).collect());
        (names.unwrap_or_default(), draft.preview.read().as_ref().map_or(0, |preview| preview.shown))
    });
    let pick = move |place: usize| {
        if let Some(id) = draft.with_mapping(|mapping| mapping.tables.get(place).map(|table| table.id)).flatten() {
            draft.show(id);
        }
    };
    view! {
        <label class="field wide" hidden=move || names.read().0.len() < 2>
            <span>{text::table(lang())}</span>
            {menu(None, names.into(), Callback::new(pick))}
        </label>
    }
    .into_any()
}

/// Whether the table is read, and its date if its rows and columns have none.
pub fn table_controls(draft: Draft, id: TableId, table: Memo<Option<Table>>) -> AnyView {
    let lang = lang();
    let content = move || table.read().as_ref().map_or(Content::NoScores, |table| table.content);
    let toggle = move |event| draft.choose(|choices| choices.tables.push((id, event_target_checked(&event))));
    let guessed_day = Memo::new(move |_| {
        let is_chosen = draft.choices.read().date_of(id).is_some();
        let table = table.read();
        let table = table.as_ref().filter(|table| !table.has_own_dates() && table.content != Content::Members)?;
        Some((table.has_weeks(), table.when.filter(|_| !is_chosen).map(When::day), is_chosen))
    });
    // Once a date is being typed, the field is left alone.
    let field = Memo::new(move |before: Option<&Option<(bool, Option<i32>)>>| match (guessed_day.get()?, before) {
        ((.., true), Some(&Some(before))) => Some(before),
        ((has_weeks, day, _), _) => {
            Some((has_weeks, day.or_else(|| draft.choices.read_untracked().date_of(id).map(When::day))))
        }
    });
    let date = move || {
        let (has_weeks, day) = field.get()?;
        let day = draft.control(day, move |choices, day: Option<i32>| {
            choices.table_dates.retain(|(table, _)| *table != id);
            choices.table_dates.extend(day.and_then(|day| When::new(day, None).ok()).map(|when| (id, when)));
        });
        Some(view! { <DayField label=if has_weeks { text::first_week(lang) } else { text::table_date(lang) } day /> })
    };
    view! {
        {date}
        <label class="toggle" hidden=move || content() == Content::NoScores>
            <span>{text::read_table(lang)}</span>
            <input type="checkbox" role="switch" prop:checked=move || content().is_read() on:change=toggle />
        </label>
    }
    .into_any()
}
