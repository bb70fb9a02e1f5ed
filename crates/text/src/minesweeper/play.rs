//! The Minesweeper screen, and its options.

use oraksil_minesweeper::InvalidLink;

use crate::{Lang, Say, plural};

messages! {
    cells_to_go(count: usize) { "{count}칸 남음", "{count} cell{s} to go", s = crate::plural(count) }
    seconds { "걸린 시간(초)", "Seconds" }
    tap_does { "누를 때 할 일", "What a tap does" }
    dig { "열기", "Dig" }
    flag { "깃발", "Flag" }
    hint { "힌트", "Hint" }
    step_back { "이전 단계", "Previous step" }
    lesson(name: &str) { "레슨: {name}", "Lesson: {name}" }
    guessing { "찍기", "Guessing" }
    why { "왜요?", "Why?" }
    got_it { "알겠어요", "Got it" }
    practise_this { "연습하기", "Practise this" }
    marked_was_safe { "표시된 칸이 안전했습니다.", "The marked cell was safe." }
    result { "결과", "Result" }
    take_back { "이전 게임으로", "Back to last game" }
    other_cells(risk: &str) { "나머지 칸은 모두 {risk}", "All other cells: {risk}" }
    daily_of(date: &str) { "{date}의 퍼즐", "Daily puzzle of {date}" }
    undo_daily {
        "되돌리면 연습이 되어, 다 풀어도 퍼즐을 푼 것으로 치지 않습니다. 기록에 남기려면 재도전하세요.",
        "After an undo this is practice, and clearing it will not solve the daily puzzle. To solve it, use Retry."
    }
    odds { "확률", "Odds" }
    pause { "일시정지", "Pause" }
    resume { "계속하기", "Resume" }
    review { "복기", "Review" }
    retry { "재도전", "Retry" }
    next_game { "다음 판", "Next" }

    paused { "일시정지했습니다", "Paused" }
    dealing { "판을 만드는 중…", "Dealing…" }
    start_here { "표시된 칸에서 시작하세요", "Start at the marked cell" }
    with_help { "도움 받음", "With help" }
    best(time: &str) { "최고 {time}", "Best {time}" }
    streak(days: usize) { "{days}일 연속", "{days}-day streak" }
    tries(count: usize) { "{count}번째 도전", "{count} attempt{s}", s = plural(count) }
    daily_title(date: &str, level: &str) {
        "오락실 오늘의 지뢰찾기 · {date} · {level}", "Oraksil daily Minesweeper · {date} · {level}"
    }
    new_game_ready { "새 게임이 준비되었습니다", "New game ready" }
    nothing_changed { "바뀐 것이 없습니다", "Nothing changed" }
    marked(state: &str, left: i32) { "{state}. 남은 지뢰 {left}개", "{state}. {left} mine{s} left", s = plural(left) }
    open_a_cell_first { "먼저 한 칸을 여세요.", "Open a cell first." }
    abandon_practice { "하던 게임을 그만두고 새로 시작할까요?", "Give up the game under way?" }
    abandon_game {
        "하던 게임을 그만두고 새로 시작할까요? 그만둔 게임은 패배로 남습니다.",
        "Give up the game under way? It will count as lost."
    }

    choose_game { "게임 고르기", "Choose a game" }
    deal { "배치 방식", "Deal" }
    needs { "필요한 추론", "Needs" }
    any_grade { "상관없음", "Any" }
    level { "난이도", "Level" }
    custom { "맞춤", "Custom" }
    custom_board { "크기 직접 정하기", "Custom board" }
    width { "가로", "Width" }
    height { "세로", "Height" }
    mines { "지뢰", "Mines" }
    start { "시작", "Start" }
    whole_numbers { "세 칸 모두 정수로 입력하세요.", "Enter a whole number in each box." }
    solved { "완료", "Solved" }
    unsolved { "풀기 전", "Unsolved" }

    bad_link(cause: &str) { "이 링크로는 게임을 열 수 없습니다. {cause}", "This link cannot start a game. {cause}" }
    unknown_level {
        "난이도는 beginner, intermediate, expert, evil 중 하나여야 합니다. evil에는 오늘의 퍼즐이 없습니다.",
        "The level must be beginner, intermediate, expert or evil. Evil has no daily puzzle."
    }
    unknown_deal {
        "배치는 classic, opening, no-guess 중 하나여야 합니다.", "The deal must be classic, opening or no-guess."
    }
    unknown_grade {
        "needs는 pairs, chain, count 중 하나여야 하고, no-guess 배치에만 쓸 수 있습니다.",
        "What a board needs must be pairs, chain or count, and its deal no-guess."
    }
    bad_size {
        "크기와 지뢰 수는 size=40x30&mines=200처럼 적어야 합니다.",
        "It needs a size and a number of mines, such as size=40x30&mines=200."
    }
    bad_board { "판 데이터가 잘렸거나 손상되었습니다.", "Its board is cut short or damaged." }
    bad_date { "날짜는 date=2027-01-02처럼 적어야 합니다.", "It needs a real date, such as date=2027-01-02." }
    not_out_yet(date: &str) { "{date}의 퍼즐은 아직 나오지 않았습니다.", "The puzzle of {date} is not out yet." }
    bad_start { "시작 칸이 판 위의 안전한 칸이 아닙니다.", "Its start is not a safe cell of the board." }
    nothing_offered { "연습할 장면을 복기에서 다시 고르세요.", "Choose the position again in the review." }

    goal {
        "지뢰가 없는 칸을 모두 열면 이깁니다. 숫자는 둘레 여덟 칸에 있는 지뢰의 수입니다.",
        "Open every cell that has no mine. A number counts the mines in the eight cells around it."
    }
    chords {
        "지뢰에는 깃발을 꽂으세요. 숫자만큼 깃발을 꽂은 뒤 그 숫자를 누르면 둘레의 나머지 칸이 한꺼번에 열립니다.",
        "Flag the mines you find. Once a number has all its flags, press it to chord: its other neighbours open."
    }
    by_mouse {
        "왼쪽 버튼은 열기, 오른쪽 버튼은 깃발입니다. 양쪽 버튼이나 가운데 버튼으로도 둘레를 열 수 있습니다.",
        "The left button opens and the right one flags. Both together, or the middle one, also chord."
    }
    by_touch {
        "누르면 아래에서 고른 동작을, 길게 누르면 반대 동작을 합니다. 끌어서 옮기고 두 손가락으로 확대합니다.",
        "A tap does what the switch shows, and a long press does the other. Drag to pan, and pinch to zoom."
    }
    help_costs { "힌트나 확률을 본 게임은 최고 기록에 오르지 않습니다.", "A game with hints or odds sets no best time." }
    options_in_settings { "설정 바꾸기", "Change options" }
    keyboard { "키보드", "Keyboard" }
    key_move { "한 칸 이동", "Move" }
    key_jump { "멀리 이동", "Jump" }
    key_open { "열기, 숫자에서는 둘레 열기", "Open, or chord on a number" }
    key_chord { "둘레 열기", "Chord" }
    key_retry { "끝난 판 재도전", "Retry a finished board" }
    key_undo { "패배나 새 게임 되돌리기", "Undo a loss, or a new game" }
    key_zoom { "확대, 축소, 원래 크기", "Zoom in, out, reset" }

    cell_size { "칸 크기(픽셀)", "Cell size in pixels" }
    fit_to_screen { "화면에 맞춤", "Fit the screen" }
    click_chords { "숫자를 한 번 눌러 둘레 열기", "Chord by pressing a number" }
    question_marks { "깃발 다음에 물음표 표시", "Question marks after flags" }
    dim_satisfied { "깃발을 다 꽂은 숫자 흐리게", "Dim numbers that have all their flags" }
    pointer_keys { "마우스가 가리키는 칸에 쓰는 키", "Keys that act under the mouse" }
    no_key { "없음", "None" }
    space_key { "스페이스", "Space" }
    long_press { "길게 누르는 시간", "Long press time" }
}

impl Say for InvalidLink {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::UnknownLevel => unknown_level(lang).into(),
            Self::UnknownDeal => unknown_deal(lang).into(),
            Self::UnknownGrade => unknown_grade(lang).into(),
            Self::UnreadableSize => bad_size(lang).into(),
            Self::UnreadableBoard => bad_board(lang).into(),
            Self::UnsafeStart => bad_start(lang).into(),
            Self::Size(error) => error.say(lang),
            Self::Mines(error) => error.say(lang),
            Self::Board(error) => error.say(lang),
        }
    }
}
