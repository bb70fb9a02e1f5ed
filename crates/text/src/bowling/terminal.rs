//! `oraksil bowling`.

messages! {
    score_help { "투구를 채점합니다", "Score a game's balls" }
    balls_help { "핀 수(10 7 3 9) 또는 기호(\"X 7/ 9\")", "Counts of pins (10 7 3 9) or marks (\"X 7/ 9\")" }
    scoring_help { "채점 방식", "How games are scored" }
    records_help { "지난 게임과 에버리지를 보여 줍니다", "Show past games and averages" }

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
