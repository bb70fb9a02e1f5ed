//! What a file leaves open. A question about the whole file stays in view once raised, so that its answer can be
//! changed. The answer about a column, a table or some rows is changed on the sheet.

use leptos::{ev::MouseEvent, html::Div, prelude::*};
use oraksil_bowling::{
    Bowler,
    sheet::{DateOrder, Question, SheetError},
};
use oraksil_records::bowling as stored;
use oraksil_text::{
    Say,
    bowling::sheets::{self as text, mapping},
};
use oraksil_web::{
    lang, records,
    shell::clock,
    widgets::{Choice, Toggle},
};

use super::draft::Draft;
use crate::fields::{TextField, number_in_name_choice};

/// Answers often settle the questions after them, so only so many are asked at once.
const QUESTIONS_AT_ONCE: usize = 3;

#[component]
pub fn Questions(draft: Draft) -> impl IntoView {
    let raised = move |is_wanted: fn(&Question) -> bool| {
        let now =
            move || draft.with_mapping(|mapping| mapping.questions.iter().find(|it| is_wanted(it)).cloned()).flatten();
        Memo::new(move |before: Option<&Option<Question>>| before.cloned().flatten().or_else(now))
    };
    let (order, year) =
        (raised(|it| matches!(it, Question::DateOrder { .. })), raised(|it| matches!(it, Question::Year { .. })));
    let number_in_name = raised(|it| matches!(it, Question::NumberInName { .. }));
    let lacks_bowler =
        move || draft.preview.read().as_ref().is_some_and(|it| it.import == Err(SheetError::NoBowlerColumn));
    let asks_bowler = Memo::new(move |before: Option<&bool>| before == Some(&true) || lacks_bowler());
    let area = NodeRef::new();
    let doubts = move || {
        let first = |questions: &[Question]| {
            questions.iter().filter(|it| it.table().is_some()).take(QUESTIONS_AT_ONCE).cloned().collect::<Vec<_>>()
        };
        draft
            .with_mapping(|mapping| first(&mapping.questions))
            .unwrap_or_default()
            .into_iter()
            .map(|it| ask_whether_games(draft, it, area))
            .collect_view()
    };
    view! {
        <div class="stack questions" data-testid="questions" aria-live="polite" tabindex="-1" node_ref=area>
            {move || year.get().map(|question| ask_year(draft, &question))}
            {move || order.get().map(|question| ask_date_order(draft, question))}
            {move || number_in_name.get().map(|question| ask_number_in_name(draft, &question))}
            {doubts}
            {move || asks_bowler.get().then(|| ask_bowler(draft))}
        </div>
    }
}

fn asking(question: String, answers: AnyView) -> AnyView {
    view! {
        <div class="callout warn stack">
            <p><strong>{question}</strong></p>
            {answers}
        </div>
    }
    .into_any()
}

/// The question goes once it is answered, so the focus moves to the `area` around it.
fn ask_whether_games(draft: Draft, question: Question, area: NodeRef<Div>) -> AnyView {
    let (lang, words, table) = (lang(), question.say(lang()), question.table());
    let question = StoredValue::new(question);
    let answer = move |click: MouseEvent, holds_games| {
        // The second click of two would answer the question that has just taken this one's place.
        if click.detail() < 2 {
            area.get().map(|area| area.focus());
            draft.choices.update(|choices| choices.answer(&question.read_value(), holds_games));
        }
    };
    let is_shown = move || draft.with_table(|table| table.id) == table;
    let answers = view! {
        <div class="row">
            <button type="button" class="button" on:click=move |click| answer(click, true)>{mapping::yes_games(lang)}</button>
            <button type="button" class="button" on:click=move |click| answer(click, false)>{mapping::no_games(lang)}</button>
            <button type="button" class="button quiet" hidden=is_shown on:click=move |_| table.into_iter().for_each(|it| draft.show(it))>
                {mapping::show_in_sheet(lang)}
            </button>
        </div>
    };
    asking(words, answers.into_any())
}

fn ask_date_order(draft: Draft, question: Question) -> Option<AnyView> {
    let words = question.say(lang());
    let Question::DateOrder { written, readings, .. } = question else { return None };
    let option =
        |(order, day): (DateOrder, i32)| (Some(order), format!("{} ({})", clock::day_text(day), order.say(lang())));
    let options = readings.into_iter().map(option).collect();
    let value = draft.control(None, |choices, order| choices.date_order = order);
    Some(asking(words, view! { <Choice label=text::date_means(lang(), &written) options value /> }.into_any()))
}

fn ask_year(draft: Draft, question: &Question) -> AnyView {
    let value = draft.control(String::new(), |choices, typed: String| {
        choices.year = typed.trim().parse().ok().filter(|year| (1900..3000).contains(year));
    });
    asking(question.say(lang()), view! { <TextField label=mapping::year(lang()) value numeric=true /> }.into_any())
}

fn ask_number_in_name(draft: Draft, question: &Question) -> AnyView {
    let value = draft.control(None, |choices, is_handicap| choices.handicap_in_name = is_handicap);
    asking(question.say(lang()), number_in_name_choice(value))
}

fn ask_bowler(draft: Draft) -> AnyView {
    let value =
        draft.control(String::new(), |choices, typed: String| choices.bowler = typed.parse().unwrap_or_default());
    let earlier = stored::roster(&records()).bowlers().iter().map(Bowler::title).collect();
    let by_title = draft.control(false, |choices, by_title| choices.titles_name_bowlers = by_title);
    let has_several = untrack(|| draft.with_mapping(|mapping| mapping.tables.len() > 1)) == Some(true);
    let field = view! {
        <div hidden=move || by_title.get()><TextField label=text::whose(lang()) value earlier /></div>
        {has_several.then(|| view! { <Toggle label=text::titles_name_bowlers(lang()) value=by_title /> })}
    };
    asking(SheetError::NoBowlerColumn.say(lang()), field.into_any())
}
