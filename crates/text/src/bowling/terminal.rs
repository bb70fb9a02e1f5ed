//! `oraksil bowling`.

messages! {
    score_help { "투구를 채점합니다", "Score a game's balls" }
    balls_help { "핀 수(10 7 3 9) 또는 기호(\"X 7/ 9\")", "Counts of pins (10 7 3 9) or marks (\"X 7/ 9\")" }
    scoring_help { "채점 방식", "How games are scored" }
    records_help { "지난 게임과 에버리지를 보여 줍니다", "Show past games and averages" }

    standings_help { "한 모임의 순위를 보여 줍니다", "Show the standings of one evening" }
    date_help { "모임 날짜 (예: 2026-03-19). 없으면 마지막 모임", "The evening’s date, such as 2026-03-19; the latest if left out" }
    by_help { "순위 기준. 없으면 리그의 기준", "What to rank by; the league’s own way if left out" }
    teams_help { "팀 순위를 보여 줍니다", "Rank the teams" }
    league_help { "리그나 대회의 이름. 연습은 \"\"", "The league or tournament, or \"\" for practice" }
    no_evening { "조건에 맞는 모임이 없습니다. oraksil bowling records로 날짜를 확인하세요.", "No evening with a finished game fits. oraksil bowling records lists the dates." }
    several_events(names: &str) { "그날 모임이 여럿입니다. --league로 하나를 고르세요: {names}", "That day has several events. Choose one with --league: {names}" }
    no_teams { "이 모임에는 팀이 없습니다.", "That evening has no teams." }

    ask_count { "몇 명이 치나요? (1~8)", "How many players? (1-8)" }
    ask_name(number: usize) { "{number}번 선수의 이름은? (영문 세 글자)", "Name of player {number} (three English letters):" }
    instructions {
        "쓰러뜨린 핀 수나 X(스트라이크), /(스페어), -(미스), F(파울)를 입력하세요. u는 되돌리기, q는 종료입니다.",
        "Enter the pins knocked down, X (strike), / (spare), - (miss) or F (foul). u undoes a ball, and q quits."
    }
    nothing_to_undo { "되돌릴 투구가 없습니다.", "There is no ball to undo." }
    score_so_far(score: u16, highest: u16) { "현재 {score}점, 최대 {highest}점", "{score} so far, and at most {highest}." }
    score_final(score: u16) { "최종 {score}점", "Final score: {score}" }
}
