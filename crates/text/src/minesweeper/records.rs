//! Minesweeper on the records screen.

messages! {
    best_times { "최고 기록", "Best times" }
    progress { "실력 변화", "Progress" }
    history { "지난 게임", "History" }
    board { "판", "Board" }
    deal { "배치 방식", "Deal" }
    games { "게임", "Games" }
    win_rate { "승률", "Win rate" }
    streak { "현재 연승", "Streak" }
    best_streak { "최다 연승", "Best streak" }
    best_time { "최고 기록", "Best time" }
    median_time { "중앙값", "Median time" }
    best_without_flags { "깃발 없이 최고", "Best without flags" }
    avoidable_losses { "피할 수 있던 패배", "Avoidable losses" }
    how_counted(avoidable: usize, judged: usize) {
        "판정한 패배 {judged}번 가운데 {avoidable}번은 논리로 피할 수 있었습니다.",
        "Logic could have prevented {avoidable} of the {judged} judged loss{es}.", es = if judged == 1 { "" } else { "es" }
    }
    what_counts {
        "중간에 그만둔 게임은 패배로 셉니다. 연습, 오늘의 퍼즐, 도움을 받은 게임은 세지 않습니다.",
        "An abandoned game counts as lost. Practice, daily puzzles and games with help are not counted."
    }
    time_chart { "이긴 게임의 시간", "Time of each win" }
    speed_chart { "이긴 게임의 3BV/s", "3BV/s of each win" }
    no_games { "아직 이 조건으로 한 게임이 없습니다.", "No game of this kind has been played yet." }
    no_history { "아직 여기에 보일 게임이 없습니다.", "There is no game here yet." }
    no_results {
        "아직 끝낸 게임이 없습니다. 한 판을 마치면 승률과 실력 변화가 여기에 쌓입니다.",
        "You have not finished a game yet. Your win rate and your progress will appear here."
    }
    edit { "편집", "Edit" }
    won { "승리", "Won" }
    lost { "패배", "Lost" }
    abandoned { "중단", "Abandoned" }
    lost_avoidably { "피할 수 있던 패배", "Avoidable loss" }
    lost_to_a_poor_guess { "아쉬운 찍기", "Poor guess" }
    lost_to_luck { "운 나쁜 패배", "Bad luck" }
    helped { "도움 받음", "With help" }
    every_game { "모든 게임", "All" }
    fastest { "빠른 순", "Fastest" }
    fastest_of(board: &str, deal: &str) {
        "{board} · {deal}에서 이긴 게임입니다. 판과 배치 방식은 ‘실력 변화’에서 고릅니다.",
        "Wins of {board} · {deal}. Choose another board or deal under Progress."
    }
    kept_only { "보관함", "Kept" }
    show { "보기", "Show" }
    delete_game { "이 게임의 기록과 리플레이를 삭제할까요?", "Delete this game's record and its replay?" }
}
