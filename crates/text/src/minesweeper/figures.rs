//! The figures beside a finished board.

use oraksil_minesweeper::measures::Performance;
use oraksil_records::minesweeper::{Ending, Outcome, form::Form};

use super::review::measures::{rate, share};
use super::time;
use crate::Lang;

pub struct Figure {
    pub name: &'static str,
    pub value: String,
    pub meaning: &'static str,
}

messages! {
    more { "지표 더 보기", "More figures" }
    fewer { "지표 접기", "Fewer figures" }
    latest_games { "최근 게임, 오래된 것부터", "Latest games, oldest first" }
    won_in(time: &str) { "승리, {time}", "Won in {time}" }
    lost_at(share: &str) { "패배, {share} 진행", "Lost, {share} done" }
    place(place: usize, wins: usize) { "{wins}승 중 {place}위", "{place} of {wins}" }
}

/// What stands beside the time. The ones that mean most to a beginner come first. A figure that has no data is left out.
#[rustfmt::skip]
pub fn figures(lang: Lang, game: &Outcome, form: &Form) -> Vec<Figure> {
    let (is_won, rates) = (game.ending == Ending::Won, performance(game));
    let seconds = |millis: u32| format!("{}{}", rate(f64::from(millis) / 1000.0), lang.pick("초", " s"));
    let bbbv = if is_won { game.bbbv.to_string() } else { format!("{} / {}", game.solved_bbbv, game.bbbv) };
    let estimate = rates.estimated_seconds().filter(|_| !is_won && game.millis > 0);
    let figures = [
        (Some(bbbv), ("3BV", "왼쪽 클릭만으로 판을 다 여는 최소 횟수"), ("3BV", "The fewest left clicks that clear the board")),
        (Some(game.clicks.to_string()), ("클릭", "헛클릭 포함"), ("Clicks", "Wasted ones included")),
        (rates.bbbv_per_second().map(rate), ("3BV/s", "1초에 해결한 3BV"), ("3BV/s", "The 3BV solved each second")),
        (rates.efficiency().map(share), ("효율", "클릭 한 번에 해결한 3BV"), ("Efficiency", "The 3BV solved for each click")),
        (estimate.map(|estimate| seconds((estimate * 1000.0) as u32)),
            ("예상 시간", "이 속도로 끝까지 했을 때"), ("Est. time", "For the whole board, at this pace")),
        (form.place.map(|found| place(lang, found, form.wins)),
            ("순위", "같은 판과 배치에서 이긴 내 게임 중 시간 순위"), ("Rank", "By time, among your wins on this board and deal")),
        (form.mean_of_5_ms.map(seconds), ("최근 5승", "최근 다섯 번 승리의 평균 시간"), ("Last 5 wins", "Their mean time")),
        (form.mean_of_12_ms.map(seconds), ("최근 12승", "최근 열두 번 승리의 평균 시간"), ("Last 12 wins", "Their mean time")),
    ];
    let said = |(value, ko, en): (Option<String>, (_, _), (_, _))| {
        Some(Figure { name: lang.pick(ko.0, en.0), value: value?, meaning: lang.pick(ko.1, en.1) })
    };
    figures.into_iter().filter_map(said).collect()
}

/// A game of the strip: as its whole seconds or a cross, and in words.
pub fn past_game(lang: Lang, game: &Outcome) -> (String, String) {
    if game.ending == Ending::Won {
        ((game.millis / 1000).to_string(), won_in(lang, &time(lang, game.millis)))
    } else {
        ("×".into(), lost_at(lang, &share(f64::from(game.solved_bbbv) / f64::from(game.bbbv.max(1)))))
    }
}

fn performance(game: &Outcome) -> Performance {
    let clicks = game.clicks as usize;
    Performance {
        bbbv: game.bbbv.into(),
        solved_bbbv: game.solved_bbbv.into(),
        millis: game.millis,
        clicks,
        effective_clicks: clicks,
    }
}
