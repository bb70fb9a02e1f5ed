//! Lessons, puzzles and the rush, in words that fit any game.

use crate::plural;

messages! {
    back { "배우기 목록으로", "Back to Learn" }
    lessons { "레슨", "Lessons" }
    lessons_done(done: usize, all: usize) { "{all}개 중 {done}개 완료", "{done} of {all} done" }
    done { "완료", "Done" }
    start_with(lesson: &str) { "첫 레슨: {lesson}", "First lesson: {lesson}" }
    next_lesson(lesson: &str) { "다음 레슨: {lesson}", "Next lesson: {lesson}" }
    step(number: usize, all: usize) { "{number} / {all}", "{number} of {all}" }
    next { "다음", "Next" }
    lesson_done { "레슨을 마쳤습니다!", "Lesson done!" }
    practise { "퍼즐로 연습하기", "Practise with puzzles" }
    puzzles_of(theme: &str) { "{theme} 퍼즐", "Puzzles: {theme}" }

    puzzles { "퍼즐", "Puzzles" }
    puzzles_about { "내 실력에 맞춰 끝없이 나옵니다", "Endless puzzles at your level" }
    theme { "주제", "Theme" }
    any_theme { "모든 주제", "Any theme" }
    your_rating(points: u16, provisional: bool) {
        "레이팅 {points}{doubt}", "Rating {points}{doubt}", doubt = if provisional { "?" } else { "" }
    }
    puzzle_rating(points: u16) { "퍼즐 레이팅 {points}", "rated {points}" }
    unrated { "링크로 연 퍼즐은 레이팅과 무관합니다.", "A puzzle from a link is unrated." }
    next_puzzle { "다음 퍼즐", "Next puzzle" }
    skip { "건너뛰기", "Skip" }
    share_puzzle { "이 퍼즐 공유", "Share this puzzle" }
    retry { "다시 시도", "Try again" }

    rush { "퍼즐 러시", "Puzzle rush" }
    rush_about { "3분 동안 몇 개나 풀 수 있을까요?", "How many can you solve in three minutes?" }
    rush_rules {
        "풀수록 어려워집니다. 세 번 틀리면 끝나고, 레이팅에는 반영되지 않습니다.",
        "They get harder as you go, and three misses end it. Your rating does not change."
    }
    start { "시작", "Start" }
    again { "한 번 더", "Go again" }
    see_result { "결과 보기", "See the result" }
    time_left { "남은 시간", "Time left" }
    solved { "푼 퍼즐", "Solved" }
    lives { "남은 기회", "Lives" }
    best(solved: u16) { "최고 {solved}개", "Best: {solved}" }
    rush_over { "러시 끝!", "Rush over!" }
    puzzle_count(count: u64) { "{count}개", "{count} puzzle{s}", s = plural(count) }
    rush_shared(solved: u16) {
        "오락실 퍼즐 러시에서 3분 동안 {solved}개를 풀었습니다.",
        "I solved {solved} puzzle{s} in Oraksil's three-minute rush.", s = plural(solved)
    }

    drill { "오답 노트", "Your mistakes" }
    drill_about { "진 판을 1일, 3일, 7일 뒤에 다시 풉니다", "Lost games come back after 1, 3 and 7 days" }
    due(count: usize) { "복습할 판 {count}개", "{count} due" }
    your_mistake { "내가 놓친 자리를 잘라 내어 돌려 놓았습니다.", "This is the spot that you missed, cropped and rotated." }
    same_theme { "같은 추론이 필요한 새 퍼즐입니다.", "Here is a new puzzle that needs the same reasoning." }
    whole_game { "이 게임 복기하기", "Review the whole game" }
    none_due { "오늘 복습할 판이 없습니다.", "Nothing is due today." }
    due_again(days: u32) { "다음 복습은 {days}일 뒤입니다.", "The next is due in {days} day{s}.", s = plural(days) }
    no_mistakes {
        "피할 수 있었는데 진 판이 생기면 여기에서 다시 풀어 봅니다.",
        "When you lose a game that logic could have saved, it comes back here."
    }
}
