//! Small charts. Their labels are HTML, so that they stay legible at any width.

use leptos::prelude::*;
use oraksil_text::common;

use crate::lang;

/// A longer trend is averaged down to this many points.
const MAX_POINTS: usize = 120;

/// Values in order, from the oldest, as a line.
#[component]
pub fn LineChart(
    #[prop(into)] label: String,
    values: Vec<f64>,
    /// Writes a value for the axis.
    format: fn(f64) -> String,
) -> impl IntoView {
    let mean = |run: &[f64]| run.iter().sum::<f64>() / run.len() as f64;
    let run = values.len().div_ceil(MAX_POINTS).max(1);
    let points: Vec<f64> = values.chunks(run).map(mean).collect();
    let label = if run > 1 { common::averaged(lang(), &label, run) } else { label };
    let (low, high) = (points.iter().copied().reduce(f64::min)?, points.iter().copied().reduce(f64::max)?);
    let place = |(index, value): (usize, &f64)| {
        let x = (1000 * index).checked_div(points.len() - 1).unwrap_or(500);
        let y = if high > low { (1000.0 * (high - value) / (high - low)) as usize } else { 500 };
        format!("{x} {y}")
    };
    let places: Vec<String> = points.iter().enumerate().map(place).collect();
    let description = format!("{label}: {} → {}", format(*points.first()?), format(*points.last()?));
    Some(view! {
        <figure class="line-chart">
            <figcaption>{label}</figcaption>
            <div class="axis" aria-hidden="true">
                <span>{format(high)}</span>
                <span>{format(low)}</span>
            </div>
            <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" role="img" aria-label=description>
                <path d=format!("M{}", places.join("L")) />
                <path class="latest" d=format!("M{}h0", places.last()?) />
            </svg>
        </figure>
    })
}

/// One column of a [`BarChart`]: for each row a length, and the words beside its bar.
pub struct Series {
    pub name: String,
    pub bars: Vec<(f64, String)>,
}

/// A table whose cells are bars on one scale.
#[component]
pub fn BarChart(#[prop(into)] label: String, rows: Vec<String>, series: Vec<Series>) -> impl IntoView {
    let longest = series.iter().flat_map(|series| &series.bars).fold(f64::MIN_POSITIVE, |most, bar| bar.0.max(most));
    let bar = |(length, words): &(f64, String)| {
        let share = format!("{}%", (60.0 * length / longest) as u32);
        view! { <td><span class="bar" style:width=share></span>{words.clone()}</td> }
    };
    let row = |(index, name): (usize, String)| {
        let bars = series.iter().filter_map(|series| series.bars.get(index)).map(bar).collect_view();
        view! { <tr><th scope="row">{name}</th>{bars}</tr> }
    };
    let heads = series.iter().map(|series| view! { <th scope="col">{series.name.clone()}</th> }).collect_view();
    view! {
        <table class="bar-chart">
            <caption>{label}</caption>
            <thead><tr><td></td>{heads}</tr></thead>
            <tbody>{rows.into_iter().enumerate().map(row).collect_view()}</tbody>
        </table>
    }
}
