//! What an import would add, and what it would leave out.

use leptos::prelude::*;
use oraksil_bowling::{Bowler, Card, Line, Roster, Score, sheet::Import};
use oraksil_text::{
    Say,
    bowling::{page, sheets as text, unfinished},
};
use oraksil_web::{
    bowling::history,
    lang,
    shell::clock,
    widgets::{ShowMore, Stat},
};

const FIRST_ROWS: usize = 8;

type Planned = RwSignal<Option<Import>>;

#[component]
pub fn Preview(import: Planned) -> impl IntoView {
    let lang = lang();
    let planned = import.read_untracked();
    let Import { roster, new_bowlers, known_games, report, .. } = planned.as_ref()?;
    let (new_games, known_games, faults) = (planned.as_ref()?.new_games(), *known_games, report.faults.len());
    let newcomers = roster.bowlers()[roster.bowlers().len() - new_bowlers..].iter().map(Bowler::title);
    let newcomers = text::list(newcomers).map(|names| text::new_bowlers(lang, &names));
    let remarks = newcomers.into_iter().chain(text::passed_over(lang, report));
    Some(view! {
        <dl class="stats">
            <Stat label=text::new_games(lang)>{new_games}</Stat>
            <Stat label=text::known_games(lang)>{known_games}</Stat>
            <Stat label=text::rows_left_out(lang)>{faults}</Stat>
        </dl>
        {(faults > 0).then(|| view! {
            <div class="callout bad stack" data-testid="faults">
                <h3>{text::faults(lang, faults)}</h3>
                {row_list(report.faults.clone())}
                <p class="small">{text::mend_later(lang)}</p>
            </div>
        })}
        {(!report.notes.is_empty()).then(|| view! {
            <div class="callout warn stack" data-testid="notes">
                <h3>{text::notes(lang, report.notes.len())}</h3>
                {row_list(report.notes.clone())}
            </div>
        })}
        {(new_games > 0).then(|| games(import, new_games))}
        {remarks.map(|remark| view! { <p class="muted small">{remark}</p> }).collect_view()}
    })
}

fn row_list<T: Say + Send + Sync + 'static>(rows: Vec<(usize, T)>) -> AnyView {
    let (shown, total) = (RwSignal::new(FIRST_ROWS), rows.len());
    let item = |(row, what): &(usize, T)| view! { <li>{text::about_row(lang(), *row, what)}</li> };
    view! {
        <ul>{move || rows.iter().take(shown.get()).map(item).collect_view()}</ul>
        <ShowMore shown total />
    }
    .into_any()
}

fn games(import: Planned, total: usize) -> AnyView {
    let lang = lang();
    let shown = RwSignal::new(FIRST_ROWS);
    let rows = move || {
        let planned = import.read();
        let Import { cards, roster, .. } = planned.as_ref()?;
        let lines = cards.iter().flat_map(|card| card.lines().iter().map(move |line| (card, line)));
        Some(lines.take(shown.get()).map(|(card, line)| game(card, line, roster)).collect_view())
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
            <td><bdi>{history::title(line, roster)}</bdi> <span class="detail muted">{detail}</span></td>
            <td>{line.score.scratch()}</td>
        </tr>
    }
    .into_any()
}
