//! The terminal's `analyze` and `autoplay` commands.

use std::fmt::Display;

use crate::plural;

const EXAMPLE: &str = r#"{"width": 3, "height": 2, "mines": 1, "rows": ["01.", "01."]}"#;

messages! {
    analyze_about { "칸마다 지뢰일 정확한 확률과 최선의 수 계산", "Give each cell's exact chance of a mine, and the best move" }
    file_help {
        "스크린샷, 또는 글자로 쓴 판 (생략하면 표준 입력에서 한 줄에 하나씩 JSON을 읽음)",
        "A screenshot, or a position as text (default: JSON lines from standard input)"
    }
    odds_only_help { "최선의 수는 찾지 않음", "Leave out the best move" }
    awaiting_lines() { "한 줄에 판 하나씩 입력하세요. 예: {EXAMPLE}", "Type a position on each line, such as {EXAMPLE}" }
    pipe_json {
        "JSON은 표준 입력으로 넣어 주세요: oraksil minesweeper analyze < 파일",
        "JSON lines are read from standard input: oraksil minesweeper analyze < FILE"
    }
    use_review {
        "국면이 아니라 리플레이나 판 파일입니다. oraksil minesweeper review로 열어 주세요.",
        "This file is a replay or a board, not a position. Open it with: oraksil minesweeper review FILE"
    }
    not_json() {
        "판을 읽을 수 없습니다. 표준 입력으로는 {EXAMPLE} 같은 JSON만 읽으니, 그림이나 글 파일은 인수로 주세요.",
        "This is not a position in JSON, such as {EXAMPLE}. Give a picture or a text file as an argument."
    }
    not_a_position(cause: &dyn Display) {
        "판을 읽을 수 없습니다 ({cause}). 예: {EXAMPLE}", "This is not a position ({cause}). One looks like {EXAMPLE}"
    }
    rows_do_not_fit(width: usize, height: usize) {
        "rows에는 {width}칸짜리 행이 {height}개 있어야 합니다.",
        "\"rows\" must hold {height} row{s} of {width} cell{t}.", s = plural(height), t = plural(width)
    }
    unknown_symbol(symbol: char) {
        "알 수 없는 칸 {symbol:?}: 열린 칸은 0~8, 닫힌 칸은 마침표로 적어 주세요.",
        "{symbol:?} is not a cell: write 0 to 8 for an open one, and a dot for a closed one."
    }
    on_line(number: usize, reason: &str) { "{number}번째 줄: {reason}", "Line {number}: {reason}" }
    lines_refused(count: usize) { "{count}줄을 분석하지 못했습니다.", "{count} line{s} could not be analysed.", s = plural(count) }
    nothing_to_open { "닫힌 칸은 모두 지뢰입니다.", "Every closed cell is a mine." }
    safe_move(row: usize, column: usize) { "{row}행 {column}열은 안전합니다.", "Row {row}, column {column} is safe." }
    best_guess(row: usize, column: usize, risk: &str) {
        "안전한 칸이 없습니다. 이길 가능성이 가장 높은 칸은 {row}행 {column}열이고, 지뢰일 확률은 {risk}입니다.",
        "No cell is safe. The best guess is row {row}, column {column}, with a risk of {risk}."
    }

    autoplay_about { "코치가 스스로 플레이한 승률 측정", "Let the coach play, and count its wins" }
    games_help { "플레이할 게임 수", "How many games to play" }
    seed_help { "같은 시드는 같은 결과를 냄 (기본값: 무작위)", "The same seed gives the same result (default: random)" }
    threads_help { "쓸 스레드 수 (기본값: 모든 코어)", "How many threads to use (default: every core)" }
    no_threads(cause: &dyn Display) { "스레드를 시작할 수 없습니다: {cause}", "Cannot start the threads: {cause}" }
    won(board: &str, wins: u64, games: u64, low: f64, high: f64) {
        "{board}: {games}판 중 {wins}판 승리, {rate:.2}% (95% 신뢰구간 {low:.2}~{high:.2}%)",
        "{board}: won {wins} of {games}, {rate:.2}% (95% confidence: {low:.2}% to {high:.2}%)",
        rate = 100.0 * wins as f64 / games as f64
    }
    given_up(count: u64) {
        "{count}판은 경우의 수가 너무 많아 중단했고, 패배로 셌습니다.", "Given up as too complex to count, and counted as lost: {count}"
    }
    pace(seed: u64, rate: f64) { "시드 {seed}, 초당 {rate:.1}판", "Seed {seed}, {rate:.1} games a second" }
}
