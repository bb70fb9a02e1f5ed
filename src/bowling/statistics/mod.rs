//! How a bowler has been doing, and what to practise.

mod filters;
mod leaves;

use leptos::prelude::*;
use oraksil_bowling::Statistics;
use oraksil_records::bowling as stored;
use oraksil_text::bowling::{
    self as words,
    statistics::{self as text, decimal, percentage},
};
use oraksil_web::{
    lang, records,
    widgets::{LineChart, Stat},
};

/// The length of a league night, whose best total is shown even when a longer series has more pins.
const USUAL_SERIES: u32 = 3;

pub fn view() -> AnyView {
    let cards = StoredValue::new(stored::cards(&records()));
    let Some((controls, filter)) = filters::new(cards) else {
        return view! { <p class="empty">{words::no_games(lang())}</p> }.into_any();
    };
    let report = move || {
        let statistics = Statistics::new(&filter.read(), &*cards.read_value());
        untrack(|| report(statistics))
    };
    view! { <div class="statistics stack">{controls} {report}</div> }.into_any()
}

fn report(statistics: Statistics) -> AnyView {
    let Some(high_game) = statistics.high_game else {
        return view! { <p class="empty">{text::none_chosen(lang())}</p> }.into_any();
    };
    let most_pins = statistics.high_series.iter().map(|series| series.pins).max();
    let series = statistics.high_series.iter().filter(|it| it.games == USUAL_SERIES || Some(it.pins) == most_pins);
    let series = series.map(|series| (text::high_series(lang(), series.games), series.pins.to_string()));
    let figure = |(label, value): (&str, String)| (label.to_owned(), value);
    let scores = [
        (text::average(lang()), decimal(statistics.average, 1)),
        (text::games(lang()), statistics.average.count.to_string()),
        (text::high_game(lang()), high_game.to_string()),
    ];
    let rates = [
        (text::strikes(lang()), percentage(statistics.strikes)),
        (text::spares(lang()), percentage(statistics.spares)),
        (text::opens(lang()), percentage(statistics.opens)),
        (text::splits(lang()), percentage(statistics.splits)),
        (text::first_ball(lang()), decimal(statistics.first_ball, 2)),
    ];
    let figures = scores.map(figure).into_iter().chain(series).chain(rates.map(figure));
    let trend: Vec<f64> = statistics.trend.iter().map(|&score| score.into()).collect();
    view! {
        <dl class="stats">{figures.map(|(label, value)| view! { <Stat label>{value}</Stat> }).collect_view()}</dl>
        {leaves::to_practise(&statistics.leaves)}
        {(trend.len() > 1)
            .then(|| view! { <LineChart label=text::trend(lang()) values=trend format=|score| (score.round() as u16).to_string() /> })}
        {leaves::table(statistics.leaves)}
    }
    .into_any()
}
