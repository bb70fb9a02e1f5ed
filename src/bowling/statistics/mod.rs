//! Bowling's Review: how a bowler has been doing.

mod filters;
mod leaves;

use std::sync::Arc;

use leptos::prelude::*;
use oraksil_bowling::Statistics;
use oraksil_records::bowling::Club;
use oraksil_text::bowling::{page, statistics as text};
use oraksil_web::{
    bowling::no_games,
    lang,
    shell::clock,
    widgets::{LineChart, Stat},
};

use filters::Chosen;

pub fn view(club: Arc<Club>) -> AnyView {
    let club = StoredValue::new(club);
    let Some((controls, chosen)) = filters::new(club) else {
        return no_games::view(text::to_come(lang()));
    };
    let report = move || {
        let work_out = |Chosen { title, filter }| (title, Statistics::new(&filter, &club.read_value().cards));
        let (own, other) = chosen.get();
        untrack(|| match other {
            Some(other) => comparison([own, other].map(work_out)),
            None => report(work_out(own).1),
        })
    };
    view! { <div class="statistics stack">{controls} {report}</div> }.into_any()
}

fn report(statistics: Statistics) -> AnyView {
    if statistics.trend.is_empty() {
        return view! { <p class="empty">{text::none_chosen(lang())}</p> }.into_any();
    }
    let figures = text::figures(lang(), &statistics, &text::series_lengths(&statistics)).into_iter();
    let figures = figures.filter_map(|(label, value)| value.map(|value| view! { <Stat label>{value}</Stat> }));
    view! {
        <dl class="stats">{figures.collect_view()}</dl>
        {trend(text::trend(lang()).into(), &statistics)}
        {leaves::table(statistics.leaves)}
    }
    .into_any()
}

fn comparison(both: [(String, Statistics); 2]) -> AnyView {
    let mut lengths: Vec<u32> = both.iter().flat_map(|(_, statistics)| text::series_lengths(statistics)).collect();
    tiny_sort::stable::sort(&mut lengths);
    lengths.dedup();
    let [own, other] = both.each_ref().map(|(_, statistics)| text::figures(lang(), statistics, &lengths));
    let rows = own.into_iter().zip(other).filter(|((_, own), (_, other))| own.is_some() || other.is_some());
    let rows = rows.map(
        |((label, own), (_, other))| view! { <tr><th scope="row">{label}</th><td>{own}</td><td>{other}</td></tr> },
    );
    let headings = both.each_ref().map(|(title, _)| view! { <th scope="col">{title.clone()}</th> });
    view! {
        <table class="table figures comparison" data-testid="comparison">
            <thead><tr><td></td>{headings}</tr></thead>
            <tbody>{rows.collect_view()}</tbody>
        </table>
        <div class="charts">{both.map(|(title, statistics)| trend(title, &statistics))}</div>
    }
    .into_any()
}

/// The scores in order, over the dates of the first, the middle and the last game.
fn trend(label: String, Statistics { trend, .. }: &Statistics) -> Option<AnyView> {
    let last = trend.len().checked_sub(1).filter(|&last| last > 0)?;
    let mut days = [0, last / 2, last].map(|game| trend[game].0).to_vec();
    days.dedup();
    let dates =
        days.into_iter().map(|day| view! { <span>{day.map_or(page::no_date(lang()).into(), clock::day_text)}</span> });
    let values: Vec<f64> = trend.iter().map(|&(_, score)| score.into()).collect();
    let chart = view! {
        <div class="dated-chart">
            <LineChart label values format=|score| (score.round() as u16).to_string() />
            <p class="dates">{dates.collect_view()}</p>
        </div>
    };
    Some(chart.into_any())
}
