//! Number baseball in the terminal.

messages! {
    digits_help { "자리수: 3, 4, 5 (기본값: 3)", "Length of the secret: 3, 4 or 5 (default: 3)" }
    zero_help { "1~9 대신 0~9 사용", "Use the digits 0 to 9 instead of 1 to 9" }
    no_leading_zero_help { "0~9를 쓰되 맨 앞에는 0 금지", "Use the digits 0 to 9, but never 0 first" }
    innings_help { "N번 안에 맞혀야 하는 규칙 (1~99)", "Allow only N guesses (1 to 99)" }
    nine_innings_help { "--innings 9와 같음", "The same as --innings 9" }
    three_outs_help { "세 번째 아웃이면 패배", "Lose at the third out" }
    hint_help { "지금까지의 결과로 확실한 사실과 최선의 수 보기", "Show what is certain and why, and the best guess" }
    turns_help { "부른 숫자와 결과 (예: 123=1S1B 456=0S0B)", "Each guess and its result, such as 123=1S1B 456=0S0B" }
    thorough_help { "정확한 답을 위해 몇 초까지 더 탐색", "Search for up to a few seconds, to be exact more often" }
    guess_help { "내가 생각한 숫자를 컴퓨터가 맞히기", "Let the computer guess a number that you keep in mind" }
    strategy_help { "모든 정답에 대한 코치의 전략 출력", "Print the coach's strategy for every secret" }
    search_help { "저장된 전략 대신 새로 탐색", "Search afresh instead of reading the book" }
    threads_help { "탐색에 쓸 스레드 수 (기본값: 모든 코어)", "Threads for the search (default: all cores)" }
    book_help { "저장된 전략 파일의 형식으로 출력", "Print it in the form that the books have" }

    menu {
        "0. 자리수 설정  1. 게임 시작하기  2. 게임 기록 보기  3. 종료하기",
        "0. Set the digits  1. Play  2. Records  3. Quit"
    }
    menu_range { "0부터 3까지의 번호를 입력하세요.", "Type a number from 0 to 3." }
    length_prompt { "자리수를 입력하세요 (3~5):", "How many digits (3 to 5)?" }
    starting(rules: &str) {
        "게임을 시작합니다 ({rules}). 포기하려면 q를 입력하세요.", "A new game ({rules}). Type q to give up."
    }
    guess_prompt(inning: usize) { "[{inning}회] 숫자를 입력하세요:", "[{inning}] Your guess:" }
    record(number: usize, tries: usize) { "{number}번째 게임 : 시도 횟수 - {tries}", "Game {number} : tries - {tries}" }
    summary(rules: &str, games: usize, mean: &str, best: usize) {
        "{rules}: {games}게임, 평균 {mean}번, 최고 기록 {best}번", "{rules}: games {games}, mean {mean}, best {best}"
    }

    turn_form { "123=1S1B처럼 숫자와 결과를 =로 이어 쓰세요.", "Write a guess and its result like 123=1S1B." }
    think_of(rules: &str) {
        "숫자를 하나 생각하세요 ({rules}). 결과는 1S2B, 2B, 아웃처럼 답하세요. u는 되돌리기, q는 종료입니다.",
        "Think of a number ({rules}). Answer like 1S2B, 2B or out. Type u to undo, or q to quit."
    }
    score_prompt(inning: usize, guess: &str) { "[{inning}회] {guess}의 결과는?", "[{inning}] What does {guess} get?" }
    correction_prompt { "몇 회의 결과를 고칠까요?", "Which inning will you correct?" }
    inning_range(last: usize) { "1부터 {last}까지의 번호를 입력하세요.", "Type a number from 1 to {last}." }

    searching { "탐색 중", "Searching" }
    totals(secrets: usize, total: usize, mean: &str, worst: usize) {
        "정답 {secrets}개, 합계 {total}번, 평균 {mean}번, 최대 {worst}번",
        "{secrets} secrets, {total} guesses in total, {mean} on average, {worst} at most"
    }
    optimal { "이보다 합계가 적은 전략은 없습니다.", "No strategy has a lower total." }
    not_proved { "유망한 수만 탐색했으므로 최적임이 증명되지는 않았습니다.", "Only promising guesses were searched, so it is not proved optimal." }
}
