//! The season table.

use leptos::{prelude::*, task::spawn_local};
use oraksil_bowling::{EveningId, Ranking, Roster, Season, SeasonColumn, SeasonRow};
use oraksil_jobs::bowling::ExportTable;
use oraksil_text::{
    bowling::{club as text, results},
    common,
};
use oraksil_web::{
    bowling::{
        loading::{club_changes, with_club},
        titles::season_title,
    },
    lang, records,
    shell::{boot, files, worker},
    widgets::{IconButton, icon},
};

use super::{gradual::RowLimit, rules, tables};

/// The column that the table is sorted by, and whether it is reversed.
type Order = (SeasonColumn, bool);

pub fn view(id: EveningId) -> AnyView {
    let changed = club_changes();
    let (order, limit) = (RwSignal::new((SeasonColumn::Average, false)), RowLimit::default());
    let page = move || {
        changed.track();
        let id = id.clone();
        with_club(move |club| {
            let season = club.season(&records(), &id.event, id.scoring);
            page(season_title(&id), season, &club.roster, order, limit, Callback::new(move |()| changed.notify()))
        })
    };
    page.into_any()
}

fn page(
    title: String,
    season: Season,
    roster: &Roster,
    order: RwSignal<Order>,
    limit: RowLimit,
    on_rules: Callback<()>,
) -> AnyView {
    let ranking = season.league().rules.ranking;
    let rows = season.table(ranking, |row| row.title(roster));
    let is_empty = rows.is_empty();
    limit.raise_to(rows.len());
    let rows = Memo::new(move |_| {
        let (mut rows, (column, reversed)) = (rows.clone(), order.get());
        column.sort(&mut rows, reversed);
        rows
    });
    let figures = if is_empty {
        view! { <p class="empty">{text::no_scores(lang())}</p> }.into_any()
    } else {
        figures(&season, ranking, rows, order, limit)
    };
    view! {
        <div class="stack club">
            <div class="club-head">
                <h2 class="grow">{title}</h2>
                {(!is_empty).then(|| view! { <IconButton path=icon::DOWNLOAD label=text::export(lang()) on:click=move |_| export(&rows.read()) /> })}
                {rules::button(season.league().event.clone(), on_rules)}
            </div>
            {figures}
            {tables::evenings(season.evenings().iter().rev())}
        </div>
    }
    .into_any()
}

fn figures(
    season: &Season,
    ranking: Ranking,
    rows: Memo<Vec<SeasonRow>>,
    order: RwSignal<Order>,
    limit: RowLimit,
) -> AnyView {
    let heading = move |column: SeasonColumn| {
        let direction = move || {
            let (_, reversed) = Some(order.get()).filter(|&(sorted, _)| sorted == column)?;
            Some(if reversed == (column == SeasonColumn::Name) { "descending" } else { "ascending" })
        };
        let sort = move |_| order.update(|order| *order = (column, *order == (column, false)));
        view! {
            <th scope="col" aria-sort=direction>
                <button type="button" on:click=sort>{results::season_heading(lang(), column)}</button>
            </th>
        }
    };
    let row = |row: &SeasonRow| {
        let [name, figures @ ..] = SeasonColumn::ALL.map(|column| results::season_cell(row, column));
        view! { <tr><th scope="row">{name}</th>{figures.map(|figure| view! { <td>{figure}</td> })}</tr> }
    };
    let table = view! {
        <table class="table figures season" data-testid="season">
            <thead><tr>{SeasonColumn::ALL.map(heading)}</tr></thead>
            <tbody>{move || rows.read().iter().take(limit.get()).map(row).collect::<Vec<_>>()}</tbody>
        </table>
    };
    view! {
        {tables::scrolling(text::season(lang()), table.into_any())}
        {tables::ranked(results::season_teams(lang(), &season.team_table(ranking), ranking))}
        <p class="muted small">{text::points_hint(lang())}</p>
    }
    .into_any()
}

fn export(rows: &[SeasonRow]) {
    let headings = SeasonColumn::ALL.map(|column| results::season_heading(lang(), column).into()).into();
    let row = |row: &SeasonRow| {
        let [name, figures @ ..] = SeasonColumn::ALL.map(|column| results::season_cell(row, column));
        (name, figures.into())
    };
    let job = ExportTable { headings, rows: rows.iter().map(row).collect() };
    spawn_local(async move {
        match worker::ask(job).await {
            Ok(csv) => files::download("oraksil-season.csv", "text/csv", csv.as_bytes()),
            Err(_) => boot::toast(common::no_answer(lang())),
        }
    });
}
