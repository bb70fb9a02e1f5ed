//! Words that several screens share.

messages! {
    minesweeper { "지뢰찾기", "Minesweeper" }
    baseball { "숫자야구", "Number baseball" }
    bowling { "볼링", "Bowling" }
    qna { "질문과 답변", "Q&A" }
    records { "기록", "Records" }
    settings { "설정", "Settings" }

    cancel { "취소", "Cancel" }
    close { "닫기", "Close" }
    delete { "삭제", "Delete" }
    edit { "수정", "Edit" }
    save { "저장", "Save" }
    undo { "되돌리기", "Undo" }
    new_game { "새 게임", "New game" }
    how_to_play { "게임 방법", "How to play" }
    practice { "연습", "Practice" }
    invalid_input { "올바르지 않은 입력값입니다.", "That input is not valid." }
    averaged(chart: &str, count: usize) { "{chart} ({count}개씩 평균)", "{chart} (averages of {count})" }
    show_more(left: usize) { "더 보기 ({left})", "Show more ({left})" }
    front_page { "첫 화면으로", "Go to the front page" }
    bad_link { "이 링크가 가리키는 화면이 없습니다.", "This link does not lead to a page of Oraksil." }
    first_best { "첫 기록입니다!", "Your first record!" }
    improved_best(margin: &str) { "최고 기록! {margin} 차이로 경신했습니다", "A new best, by {margin}!" }
    equalled_best { "최고 기록과 같습니다", "Level with your best" }
    standing_best(best: &str) { "최고 기록 {best}", "Your best is {best}" }
    share { "공유", "Share" }
    more { "더 보기", "More" }
    copied { "복사했습니다", "Copied" }
    copy_by_hand { "아래 내용을 복사하세요.", "Copy this:" }
    cannot_read(file: &str) { "{file} 파일을 읽을 수 없습니다.", "The file {file} could not be read." }
    no_answer {
        "계산을 마치지 못했습니다. 연결을 확인하고 다시 시도하세요.",
        "That could not be worked out. Check your connection and try again."
    }
}
