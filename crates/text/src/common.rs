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
}
