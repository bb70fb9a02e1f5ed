//! Each measure of a game, with its value and what it means.

use oraksil_minesweeper::measures::{Difficulty, Summary};

use crate::Lang;
use crate::minesweeper::{figures::Figure, time};

messages! {
    title { "지표", "Measures" }
    more { "더 많은 지표", "More measures" }
}

/// A rate to two decimals, in whole numbers so that the page need not link the formatting of floats.
pub fn rate(value: f64) -> String {
    let hundredths = (value * 100.0 + 0.5) as u64;
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}

/// A share as a whole percentage, which may pass 100.
pub fn share(value: f64) -> String {
    format!("{}%", (value * 100.0 + 0.5) as u64)
}

fn measure(lang: Lang, value: impl ToString, [ko, en]: [(&'static str, &'static str); 2]) -> Figure {
    Figure { name: lang.pick(ko.0, en.0), value: value.to_string(), meaning: lang.pick(ko.1, en.1) }
}

/// A figure that has no data is left out.
fn known(lang: Lang, value: Option<String>, words: [(&'static str, &'static str); 2]) -> Option<Figure> {
    value.map(|value| measure(lang, value, words))
}

#[rustfmt::skip]
pub fn bbbv(lang: Lang, board: &Difficulty) -> Figure {
    measure(lang, board.bbbv, [
        ("3BV", "왼쪽 클릭만으로 판을 다 여는 데 필요한 최소 횟수"),
        ("3BV", "The fewest left clicks that clear this board"),
    ])
}

/// The measures of a board besides its 3BV.
#[rustfmt::skip]
pub fn of_board(lang: Lang, board: &Difficulty) -> Vec<Figure> {
    vec![
        measure(lang, board.openings, [
            ("오프닝", "한 번 클릭하면 한꺼번에 열리는 빈 구역의 수"),
            ("Openings", "Empty areas that open with one click"),
        ]),
        measure(lang, board.islands, [
            ("섬", "어느 오프닝에도 닿지 않은 숫자 덩어리의 수"),
            ("Islands", "Groups of numbers that no opening uncovers"),
        ]),
        measure(lang, board.zini, [
            ("ZiNi", "지뢰 위치를 알고 깃발과 동시 클릭을 쓸 때의 최소 클릭 어림값"),
            ("ZiNi", "About the fewest clicks with flags and chords, knowing the mines"),
        ]),
        measure(lang, board.human_zini, [
            ("Human ZiNi", "오프닝을 먼저 열고, 열린 숫자에서만 동시 클릭할 때의 ZiNi"),
            ("Human ZiNi", "ZiNi when openings come first, and only open numbers are chorded"),
        ]),
    ]
}

/// The measures that every player asks for.
#[rustfmt::skip]
pub fn of_game(lang: Lang, game: &Summary) -> Vec<Figure> {
    let (rates, clicks) = (game.performance(), game.clicks);
    let measures = [
        Some(measure(lang, time(lang, game.time_ms), [
            ("시간", "첫 칸을 연 때부터 끝날 때까지"),
            ("Time", "From the first opened cell to the end"),
        ])),
        Some(bbbv(lang, &game.board)),
        known(lang, (!game.won).then(|| game.solved_bbbv.to_string()), [
            ("해결한 3BV", "3BV 가운데 끝낸 만큼"),
            ("Solved 3BV", "The part of the 3BV that was done"),
        ]),
        known(lang, rates.bbbv_per_second().map(rate), [
            ("3BV/s", "속도: 1초에 해결한 3BV"),
            ("3BV/s", "Speed: the 3BV solved each second"),
        ]),
        Some(measure(lang, format!("{} ({}+{}+{})", clicks.total(), clicks.left, clicks.right, clicks.double), [
            ("클릭", "왼쪽 + 오른쪽 + 동시 클릭, 헛클릭 포함"),
            ("Clicks", "Left + right + chords, wasted ones included"),
        ])),
        known(lang, rates.efficiency().map(share), [
            ("효율", "클릭 한 번에 해결한 3BV(IOE). 동시 클릭을 잘 쓰면 100%를 넘습니다"),
            ("Efficiency", "3BV solved for each click (IOE); good chords lift it past 100%"),
        ]),
    ];
    measures.into_iter().flatten().collect()
}

/// The measures of the ranking sites.
#[rustfmt::skip]
pub fn for_experts(lang: Lang, game: &Summary) -> Vec<Figure> {
    let rates = game.performance();
    let estimate = rates.estimated_seconds().filter(|_| !game.won).map(|seconds| time(lang, (seconds * 1000.0) as u32));
    let measures = [
        known(lang, estimate, [
            ("예상 시간", "이 속도로 끝까지 갔다면 걸렸을 시간"),
            ("Estimated time", "What the whole board would have taken at this pace"),
        ]),
        known(lang, rates.correctness().map(share), [
            ("정확도", "판을 바꾼 클릭의 비율"),
            ("Correctness", "The share of clicks that changed the board"),
        ]),
        known(lang, rates.throughput().map(rate), [
            ("처리량", "판을 바꾼 클릭 한 번에 해결한 3BV"),
            ("Throughput", "3BV solved for each click that changed the board"),
        ]),
        known(lang, rates.rqp().map(rate), [
            ("RQP", "(시간 + 1초) ÷ 3BV/s. 낮을수록 좋습니다"),
            ("RQP", "(Time + 1 s) ÷ 3BV/s; lower is better"),
        ]),
        known(lang, rates.qg().map(rate), [
            ("QG", "시간의 1.7제곱 ÷ 해결한 3BV. 낮을수록 좋습니다"),
            ("QG", "Time to the power 1.7 ÷ solved 3BV; lower is better"),
        ]),
        known(lang, rates.stnb(game.setup.size(), game.setup.mines()).map(rate), [
            ("STNB", "난이도가 달라도 비교할 수 있는 속도 점수. 높을수록 좋습니다"),
            ("STNB", "A speed score that compares across levels; higher is better"),
        ]),
    ];
    of_board(lang, &game.board).into_iter().chain(measures.into_iter().flatten()).collect()
}
