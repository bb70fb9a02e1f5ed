//! How the player is doing on one board and deal.

use leptos::prelude::*;
use oraksil_minesweeper::{Deal, Level};
use oraksil_records::minesweeper::Outcome;
use oraksil_records::minesweeper::progress::Progress;
use oraksil_text::minesweeper::{coach::percent, deal_name, setup_name, time};
use oraksil_text::minesweeper::{
    records as text,
    review::{self, measures},
};
use oraksil_web::{
    lang,
    widgets::{LineChart, Select, Stat},
};

use super::games::Games;

#[component]
pub fn ProgressCard(games: Games) -> impl IntoView {
    let lang = lang();
    let Games { setup, deal, .. } = games;
    let kinds = games.kinds.get_value();
    let boards = with_others(&Level::ALL.map(Level::setup), kinds.iter().map(|&(setup, _)| setup));
    let boards = boards.into_iter().map(|setup| (setup, setup_name(lang, setup))).collect();
    let deals = with_others(&Deal::ALL, kinds.iter().map(|&(_, deal)| deal));
    let deals = deals.into_iter().map(|deal| (deal, deal_name(lang, deal))).collect();
    let progress = move || Progress::of(&games.results.read(), &games.causes.read(), setup.get(), deal.get());
    view! {
        <section class="card" data-testid="progress">
            <h2>{text::progress(lang)}</h2>
            <div class="row board-and-deal">
                <Select label=text::board(lang) options=boards value=setup />
                <Select label=text::deal(lang) options=deals value=deal />
            </div>
            {move || figures(&progress())}
            <p class="muted small">{text::what_counts(lang)}</p>
        </section>
    }
}

fn with_others<T: Copy + PartialEq>(usual: &[T], others: impl Iterator<Item = T>) -> Vec<T> {
    let mut all = usual.to_vec();
    for other in others {
        if !all.contains(&other) {
            all.push(other);
        }
    }
    all
}

fn figures(progress: &Progress) -> AnyView {
    let lang = lang();
    let &Progress { games, streak, best_streak, judged_losses, avoidable_losses, ref wins } = progress;
    if games == 0 {
        return view! { <p class="muted">{text::no_games(lang)}</p> }.into_any();
    }
    let share = |part: usize, whole: usize| (whole > 0).then(|| percent(part as f64 / whole as f64));
    let timed = |millis: Option<u32>| millis.map(|millis| time(lang, millis));
    let stats = [
        (text::games(lang), Some(games.to_string())),
        (text::win_rate(lang), share(wins.len(), games)),
        (text::streak(lang), Some(streak.to_string())),
        (text::best_streak(lang), Some(best_streak.to_string())),
        (text::best_time(lang), timed(progress.best_ms())),
        (text::median_time(lang), timed(progress.median_ms())),
        (text::best_without_flags(lang), timed(progress.best_ms_without_flags())),
        (text::avoidable_losses(lang), share(avoidable_losses, judged_losses)),
    ];
    let stat = |(label, value): (&'static str, Option<String>)| value.map(|value| view! { <Stat label>{value}</Stat> });
    let drill = (avoidable_losses > 0).then(|| {
        view! {
            <div class="row">
                <p class="grow small">{text::how_counted(lang, avoidable_losses, judged_losses)}</p>
                <a class="button" href="#/learn/minesweeper/drill">{oraksil_text::learn::drill(lang)}</a>
            </div>
        }
    });
    view! {
        <dl class="stats four-across">{stats.map(stat)}</dl>
        {drill}
        {(wins.len() > 1).then(|| charts(wins))}
    }
    .into_any()
}

fn charts(wins: &[Outcome]) -> AnyView {
    let times = wins.iter().map(|win| f64::from(win.millis)).collect();
    let timed = wins.iter().filter(|win| win.millis > 0);
    let speeds = timed.map(|win| 1000.0 * f64::from(win.solved_bbbv) / f64::from(win.millis)).collect();
    view! {
        <LineChart label=text::time_chart(lang()) values=times format=|millis| review::seconds(lang(), millis as u32) />
        <LineChart label=text::speed_chart(lang()) values=speeds format=measures::rate />
    }
    .into_any()
}
