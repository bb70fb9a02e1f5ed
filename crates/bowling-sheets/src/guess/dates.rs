//! The dates of a whole file. None is settled until all can say which part of a date is the day.

use oraksil_bowling::sheet::{Choices, Content, DateOrder, Fault, Period, Question};

use super::{period::Evening, tables::Draft};
use crate::{
    cell,
    date::{self, Sequence, Style, Written},
    grid::Workbook,
    read,
};

/// Dates the tables and their columns. Gives the order of a date's parts, and what must be asked.
pub fn settle(workbook: &Workbook, drafts: &mut [Draft], choices: &Choices) -> (Option<DateOrder>, Vec<Question>) {
    // A year in one title of a workbook holds for the sheets that have none.
    let mut year = drafts.iter().find_map(|draft| draft.table.year);
    for draft in drafts.iter_mut() {
        year = draft.table.year.or(year);
        draft.table.year = year;
        let has_evenings = draft.evenings.iter().any(|evening| matches!(evening, Some(Evening::Date(_))));
        if draft.table.has_own_dates() || has_evenings {
            draft.title_date = None;
        }
    }

    let (mut written, mut questions) = (Vec::new(), Vec::new());
    for draft in drafts.iter().filter(|draft| draft.table.content == Content::Games) {
        let Draft { table, title_date, evenings, .. } = draft;
        let headings = evenings.iter().filter_map(|evening| match evening {
            Some(Evening::Date(text)) => Some((table.id.row, text.clone())),
            _ => None,
        });
        // The title of a single sheet is no reason to ask for a year: its games can be kept without a date.
        let title = title_date
            .clone()
            .filter(|date| workbook.sheets.len() > 1 || table.year.is_some() || !date::lacks_year(date));
        let title = title
            .filter(|_| choices.date_of(table.id).is_none())
            .map(|date| (draft.title_row.unwrap_or(table.id.row), date));
        let (before, mut yearless) = (written.len(), None);
        for (row, text) in title.into_iter().chain(headings).chain(read::written_dates(workbook, table)) {
            match Written::parse(row, &text, "", Style::of(table, choices.date_order)) {
                Ok(date) => written.push(date),
                Err(Fault::NoYear(_)) => {
                    yearless.get_or_insert_with(|| Question::Year { row, written: cell::quote(&text) });
                }
                Err(_) => {}
            }
        }
        // Among full dates, a row's date that lacks its year is only that row's fault.
        let must_ask = written.len() == before || !table.has_own_dates();
        questions.extend(yearless.filter(|_| must_ask && questions.is_empty()));
    }
    let order = choices.date_order.or_else(|| {
        date::settle(&written).unwrap_or_else(|question| {
            questions.push(question);
            None
        })
    });
    date_tables(drafts, order, choices);
    (order, questions)
}

fn date_tables(drafts: &mut [Draft], order: Option<DateOrder>, choices: &Choices) {
    let (mut titles, mut stated_year) = (Sequence::new(Style::default(), order), None);
    // A date that is chosen also holds for the tables below that had the same title, such as a ranking.
    let mut chosen = None;
    for Draft { table, title_date, evenings, .. } in drafts {
        let place = (table.id.sheet, title_date.clone());
        chosen =
            choices.date_of(table.id).map(|when| (when, place.clone())).or(chosen.filter(|(_, above)| *above == place));
        let style = Style::of(table, order);
        if std::mem::replace(&mut stated_year, style.year) != style.year {
            titles = Sequence::new(style, order);
        }
        titles.style.year_may_lead = style.year_may_lead;
        let title = title_date.as_ref().and_then(|date| titles.next(date, "").ok());
        table.when = chosen.as_ref().map(|(when, _)| *when).or(title).or(choices.date);

        let week = |evening: &Option<Evening>| if let Some(Evening::Week(week)) = evening { Some(*week) } else { None };
        let (first_week, mut headings) = (evenings.iter().filter_map(week).min(), Sequence::new(style, order));
        for (column, evening) in table.columns.iter_mut().zip(evenings) {
            column.period = match evening {
                Some(Evening::Date(text)) => Period { when: headings.next(text, "").ok(), week: None },
                Some(Evening::Week(week)) => {
                    let weeks = i32::from(*week - first_week.unwrap_or(*week));
                    Period { when: table.when.and_then(|first| date::weeks_later(first, weeks)), week: Some(*week) }
                }
                None => Period::default(),
            };
        }
    }
}
