//! What an import would add and correct, and what it would leave out.

use leptos::prelude::*;
use oraksil_bowling::{
    Bowler, Card, Line, Roster, Score,
    sheet::{Changed, Import, Mapping, RowId},
};
use oraksil_text::{
    Say,
    bowling::{page, sheets as text, unfinished},
};
use oraksil_web::{
    lang,
    shell::clock,
    widgets::{Choice, ShowMore, Stat},
};

use super::draft::Draft;

const FIRST_ROWS: usize = 5;

#[component]
pub fn Outcome(draft: Draft) -> impl IntoView {
    let lang = lang();
    let value = draft.control(None, |choices, changed| choices.changed = changed);
    let options = Changed::ALL.map(|changed| (Some(changed), changed.say(lang))).into();
    let has_changes = move || draft.with_import(Import::has_changed_games) == Some(true);
    let changes = move || {
        draft.with_import(|import| {
            let question = if import.resembles_stored { text::resembles(lang) } else { text::differs(lang) };
            view! {
                <p><strong>{question}</strong></p>
                {list(text::changes(lang, import, clock::day_text).collect())}
            }
        })
    };
    view! {
        <div class="stack" hidden=move || draft.with_import(|_| ()).is_none()>
            <h3>{text::outcome(lang)}</h3>
            {move || draft.with_import(figures)}
            <div class="callout warn stack" data-testid="changes" hidden=move || !has_changes()>
                {changes}
                <Choice label=text::what_to_do(lang) options value />
            </div>
            {move || draft.with_mapping(|mapping| draft.with_import(|import| details(draft, mapping, import)))}
        </div>
    }
    .into_any()
}

fn figures(import: &Import) -> AnyView {
    let (lang, changed, faults) = (lang(), import.corrections.len(), import.report.faults.len());
    let Import { new_games, known_games, .. } = *import;
    view! {
        <dl class="stats">
            <Stat label=text::new_games(lang)>{new_games}</Stat>
            <Stat label=text::known_games(lang)>{known_games}</Stat>
            {(changed > 0).then(|| view! { <Stat label=text::changed_games(lang)>{changed}</Stat> })}
            <Stat label=text::rows_left_out(lang)>{faults}</Stat>
        </dl>
    }
    .into_any()
}

fn details(draft: Draft, mapping: &Mapping, import: &Import) -> AnyView {
    let (lang, report) = (lang(), &import.report);
    let bowlers = import.roster.bowlers();
    let newcomers = text::list(bowlers[bowlers.len() - import.new_bowlers..].iter().map(Bowler::title));
    let remarks = [
        newcomers.map(|names| text::new_bowlers(lang, &names)),
        (import.handicapped_games > 0).then(|| text::handicapped_games(lang, import.handicapped_games)),
        (report.repeated_games > 0).then(|| text::repeated_games(lang, report.repeated_games)),
    ];
    let remarks = remarks.into_iter().flatten().chain(text::mapping::passed_over(lang, mapping));
    view! {
        {(!report.faults.is_empty()).then(|| view! {
            <div class="callout bad stack" data-testid="faults">
                <h4>{text::faults(lang, report.faults.len())}</h4>
                {about_rows(mapping, &report.faults)}
                <p class="small">{text::mend_later(lang)}</p>
            </div>
        })}
        {(!report.notes.is_empty()).then(|| view! {
            <div class="callout stack" data-testid="notes">
                <h4>{text::notes(lang, report.notes.len())}</h4>
                {about_rows(mapping, &report.notes)}
            </div>
        })}
        {(!import.new_cards.is_empty()).then(|| games(draft, import.new_cards.iter().map(|card| card.lines().len()).sum()))}
        {remarks.map(|remark| view! { <p class="muted small">{remark}</p> }).collect_view()}
    }
    .into_any()
}

fn about_rows(mapping: &Mapping, rows: &[(RowId, impl Say)]) -> AnyView {
    list(rows.iter().map(|(id, what)| text::about_row(lang(), mapping, *id, what)).collect())
}

fn list(lines: Vec<String>) -> AnyView {
    let (shown, total) = (RwSignal::new(FIRST_ROWS), lines.len());
    view! {
        <ul hidden=total == 0>{move || lines.iter().take(shown.get()).map(|line| view! { <li>{line.clone()}</li> }).collect_view()}</ul>
        <ShowMore shown total />
    }
    .into_any()
}

fn games(draft: Draft, total: usize) -> AnyView {
    let lang = lang();
    let shown = RwSignal::new(FIRST_ROWS);
    let rows = move || {
        draft.with_import(|Import { new_cards, roster, .. }| {
            let lines = new_cards.iter().flat_map(|card| card.lines().iter().map(move |line| (card, line)));
            lines.take(shown.get()).map(|(card, line)| game(card, line, roster)).collect_view()
        })
    };
    view! {
        <table class="table" aria-label=text::new_games(lang)>
            <thead>
                <tr>
                    <th scope="col">{text::date(lang)}</th>
                    <th scope="col">{text::bowler(lang)}</th>
                    <th scope="col">{text::score(lang)}</th>
                </tr>
            </thead>
            <tbody>{rows}</tbody>
        </table>
        <ShowMore shown total />
    }
    .into_any()
}

fn game(card: &Card, line: &Line, roster: &Roster) -> AnyView {
    let lang = lang();
    let detail = match &line.score {
        Score::Balls(game) if game.is_complete() => game.marks(),
        Score::Balls(_) => unfinished(lang).into(),
        Score::Total(_) => String::new(),
        Score::Blind(_) => page::blind(lang).into(),
    };
    view! {
        <tr data-testid="sheet-game">
            <td>{card.occasion().day().map_or_else(|| page::no_date(lang).into(), clock::day_text)}</td>
            <td><bdi>{line.title(roster)}</bdi> <span class="detail muted">{detail}</span></td>
            <td>{line.score.scratch()}</td>
        </tr>
    }
    .into_any()
}
