//! Statistics, and what to practise.

use oraksil_bowling::{Ratio, Statistics};

use crate::{Lang, plural};

messages! {
    period { "기간", "Period" }
    all_time { "전체 기간", "All time" }
    last_days(days: i32) { "최근 {days}일", "Last {days} days" }
    between_dates { "직접 지정", "Between dates" }
    from { "시작일", "From" }
    to { "종료일", "To" }
    more_filters { "비교하기, 조건 더 보기", "Compare, and more filters" }
    any { "전체", "Any" }
    series { "시리즈", "Series" }
    series_on(day: &str, number: u16) { "{day} · {number}번째", "{day} · no. {number}" }
    none_chosen { "조건에 맞는 끝난 게임이 없습니다.", "No finished game fits these choices." }

    games { "게임", "Games" }
    average { "에버리지", "Average" }
    high_game { "하이 게임", "High game" }
    high_series(games: u32) { "하이 시리즈 ({games}게임)", "High series ({games} games)" }
    strikes { "스트라이크", "Strikes" }
    spares { "스페어 처리", "Spares" }
    single_pins { "싱글 핀 처리", "Single pins" }
    makeable { "스플릿 뺀 스페어 처리", "Makeable spares" }
    clean_games { "올 커버 게임", "Clean games" }
    compare_with { "비교 대상", "Compare with" }
    nobody { "비교 안 함", "No comparison" }
    splits { "스플릿", "Splits" }
    opens { "오픈", "Opens" }
    first_ball { "초구 평균", "First ball" }
    trend { "점수 흐름", "Score trend" }

    to_come {
        "게임을 마치면 에버리지, 스트라이크와 스페어 비율, 점수 흐름을 여기에서 볼 수 있습니다.",
        "Finish a game, and your average, your strike and spare rates and the trend of your scores appear here."
    }
    leaves { "남은 핀별 처리율", "Spares by leave" }
    leave { "남은 핀", "Leave" }
    tries { "시도", "Tries" }
    converted { "처리율", "Made" }
    cost { "게임당 손해", "Pins lost per game" }
    summary(pins: Ratio, high: u16) {
        "{games}게임 · 에버리지 {average} · 하이 게임 {high}", "{games} game{s} · average {average} · high game {high}",
        games = pins.count, s = plural(games), average = decimal(pins, 1)
    }
}

/// The length of a league night.
const USUAL_SERIES: u32 = 3;

/// The lengths of series worth showing: the usual one, and the one with the most pins.
pub fn series_lengths(statistics: &Statistics) -> Vec<u32> {
    let most_pins = statistics.high_series.iter().map(|series| series.pins).max();
    let shown = statistics.high_series.iter().filter(|it| it.games == USUAL_SERIES || Some(it.pins) == most_pins);
    shown.map(|series| series.games).collect()
}

/// Each figure's name, and its value if there is data for it.
pub fn figures(lang: Lang, statistics: &Statistics, series_lengths: &[u32]) -> Vec<(String, Option<String>)> {
    let known = |ratio: Ratio| (ratio.count > 0).then_some(ratio);
    let rate = |name: &str, ratio| (name.to_owned(), known(ratio).map(percentage));
    let series = series_lengths.iter().map(|&games| {
        let best = statistics.high_series.iter().find(|series| series.games == games);
        (high_series(lang, games), best.map(|series| series.pins.to_string()))
    });
    let scores = [
        (average(lang).into(), known(statistics.average).map(|pins| decimal(pins, 1))),
        (games(lang).into(), Some(statistics.average.count.to_string())),
        (high_game(lang).into(), statistics.high_game.map(|pins| pins.to_string())),
    ];
    let rates = [
        rate(strikes(lang), statistics.strikes),
        rate(spares(lang), statistics.spares),
        rate(single_pins(lang), statistics.single_pins),
        rate(makeable(lang), statistics.makeable),
        rate(opens(lang), statistics.opens),
        rate(splits(lang), statistics.splits),
        (clean_games(lang).into(), known(statistics.clean_games).map(|clean| format!("{}/{}", clean.sum, clean.count))),
        (first_ball(lang).into(), known(statistics.first_ball).map(|pins| decimal(pins, 2))),
    ];
    scores.into_iter().chain(series).chain(rates).collect()
}

const UNKNOWN: &str = "–";

/// A ratio to `places` decimal places.
pub fn decimal(ratio: Ratio, places: u32) -> String {
    let (scale, places) = (10u32.pow(places), places as usize);
    ratio.scaled(scale).map_or(UNKNOWN.into(), |scaled| format!("{}.{:0places$}", scaled / scale, scaled % scale))
}

pub fn percentage(ratio: Ratio) -> String {
    ratio.scaled(100).map_or(UNKNOWN.into(), |percent| format!("{percent}%"))
}
