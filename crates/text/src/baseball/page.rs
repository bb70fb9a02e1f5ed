//! Number baseball in the page.

use oraksil_baseball::{Duel, Ending, Game, Mark, Rules, Side, Strength, Zero};

use crate::{Lang, plural};

messages! {
    game_so_far(rules: &str, guesses: usize) { "{rules} · {guesses}회까지", "{rules} · after inning {guesses}" }
    solo_tab { "혼자", "Solo" }
    daily_tab { "오늘", "Daily" }
    duel_tab { "대결", "Duel" }
    link_tab { "링크 대결", "By link" }
    more_tab { "더 보기", "More" }
    modes { "게임 방식", "Ways to play" }
    computer { "컴퓨터", "Computer" }
    computer_guesses { "컴퓨터가 맞히기", "The computer guesses" }
    computer_is { "숫자를 하나 생각하면 컴퓨터가 맞혀 봅니다.", "Think of a number, and the computer works it out." }
    helper { "도우미", "Helper" }
    helper_is { "다른 곳에서 하는 게임의 다음 수를 알려 줍니다.", "Get the best next guess for a game played elsewhere." }
    challenge_is { "내가 정한 숫자를 링크로 보냅니다. 링크를 받은 사람은 누구나 풀 수 있습니다.", "Choose a secret, and send a link that anyone can play." }
    qna_is { "막힌 게임을 친구에게 물어봅니다.", "Ask a friend when you are stuck." }

    find_secret(length: usize, range: &str) {
        "{range} 중 서로 다른 숫자 {length}개를 맞혀 보세요.", "Find the secret: {length} different digits from {range}."
    }
    zero_not_first { "0은 맨 앞에 오지 않습니다.", "It does not start with 0." }
    third_out_loses { "아웃이 세 번이면 집니다.", "The third out loses." }
    strike_means { "스트라이크: 숫자와 자리가 모두 맞음", "Strike: right digit, right place" }
    ball_means { "볼: 숫자는 있지만 자리가 다름", "Ball: right digit, wrong place" }
    out_means { "아웃: 맞는 숫자가 하나도 없음", "Out: no right digit" }
    example { "정답이 713일 때 123을 부르면 1스트라이크(3) 1볼(1)입니다.", "If the secret is 713, then 123 gets 1 strike (3) and 1 ball (1)." }
    memo_help {
        "메모판의 숫자를 누르면 없음·있음을, 칸을 누르면 그 자리가 아님을 표시합니다. 연필을 켜면 키패드로도 할 수 있습니다. 메모는 도움으로 치지 않습니다.",
        "In the memo grid, press a digit to mark it out or in, and a cell to cross it out of that place. With the pencil on, the keypad does the same. Notes do not count as help."
    }
    coach_help {
        "전구를 누르면 코치가 확실한 사실을 하나씩, 마지막에 최선의 수를 알려 줍니다. 그 게임은 연습이 됩니다.",
        "The bulb gives one certain fact at a time, and then the best guess. The game then counts as practice."
    }
    guess_keys { "키보드: 숫자와 Enter로 부르고, M으로 연필을 켜고 끕니다.", "Keys: digits and Enter to guess, and M for the pencil." }
    computer_help {
        "컴퓨터가 숫자를 부르면 그 결과를 누르세요. 메모판에는 컴퓨터가 알아낸 것이 표시됩니다.",
        "When the computer guesses, press the result that it gets. The grid shows what it has worked out."
    }
    helper_help {
        "다른 곳에서 부른 숫자를 입력하거나 추천된 수를 고른 뒤, 받은 결과를 누르세요. 메모판에는 확실한 것이 표시됩니다.",
        "Type the guess that you made elsewhere, or take the one suggested, and then press the result that it got. The grid shows what is certain."
    }
    correction_help {
        "이닝 옆의 연필로 그 결과를 고칠 수 있고, 되돌리기는 마지막 입력을 취소합니다.",
        "The pencil beside an inning corrects its result, and Undo takes back the last entry."
    }
    result_keys { "키보드: 결과는 스트라이크 수와 볼 수를 차례로 누릅니다.", "Keys: to give a result, press the number of strikes and then of balls." }

    zero { "숫자 0", "Zero" }
    zero_never { "안 씀", "Never" }
    zero_later { "맨 앞 제외", "Not first" }
    zero_anywhere { "어디든", "Anywhere" }
    innings { "이닝 제한", "Innings" }
    no_limit { "제한 없음", "No limit" }
    lose_at_third_out { "3아웃이면 패배", "Lose at the third out" }
    length { "자리수", "Digits" }
    start { "시작", "Start" }
    counts_as_given_up { "하던 게임은 포기한 것으로 기록됩니다.", "The game under way will be recorded as given up." }
    counts_as_unfinished { "하던 대결은 중단된 것으로 기록됩니다.", "The duel under way will be recorded as unfinished." }
    will_be_lost { "지금까지의 진행은 지워집니다.", "What has been played so far will be cleared." }
    give_up { "포기하기", "Give up" }
    give_up_question { "포기하고 정답을 볼까요?", "Give up and see the secret?" }

    guesses { "지금까지 부른 숫자", "Guesses so far" }
    inning(number: usize) { "{number}회", "Inning {number}" }
    innings_left(count: usize) { "{count}이닝 남음", "{count} inning{s} left", s = plural(count) }
    inning_head { "이닝", "Inning" }
    result_head { "결과", "Result" }
    outs_made(count: usize) { "{count}아웃", "{count} of 3 outs" }
    your_guess { "부를 숫자", "Your guess" }
    keypad { "숫자 키패드", "Keypad" }
    erase { "지우기", "Erase" }
    enter { "입력", "Enter" }

    memo { "메모", "Memo" }
    memo_target { "메모할 내용", "What to mark" }
    in_or_out { "유무", "In/out" }
    mark_digits { "숫자를 누르면 없음, 있음, 모름 순으로 바뀝니다.", "Press a digit to mark it out, in, or unknown." }
    mark_place(number: usize) { "{number}번째 자리가 아닌 숫자를 누르세요.", "Press the digits that are not in place {number}." }
    marked_in { "있음", "in" }
    marked_out { "없음", "out" }
    here { "이 자리", "here" }
    not_here { "아님", "not here" }
    not_in_place(number: usize) { "{number}번째 자리 아님", "not in place {number}" }

    coach { "코치", "Coach" }
    coach_question { "코치에게 물으면 이 게임은 연습으로 기록됩니다.", "If you ask the coach, this game counts as practice." }
    ask_coach { "물어보기", "Ask" }
    thinking { "생각 중…", "Thinking…" }
    try_again { "다시 시도", "Try again" }
    use_guess { "이 숫자 쓰기", "Use it" }
    note_it { "메모하고 다음", "Note it" }
    skip_to_guess { "최선의 수 보기", "Best guess" }
    split(guess: &str) { "{guess}의 결과별 남는 후보", "Secrets left by each result of {guess}" }
    certain { "확실한 것", "What is certain" }
    chances { "자리별 확률", "Chance of each digit in each place" }
    digit { "숫자", "Digit" }

    review { "복기", "Review" }
    review_of(name: &str) { "복기: {name}", "Review: {name}" }
    skill { "실력", "Skill" }
    luck { "운", "Luck" }
    lucky { "행운", "Lucky" }
    unlucky { "불운", "Unlucky" }
    review_key(par: &str) {
        "실력은 매번 최선의 수를 고르면 100, 아무것도 알려 주지 않는 수만 고르면 0입니다. 운은 50이 보통입니다. 코치는 평균 {par}번에 맞힙니다.",
        "Skill is 100 for the best guesses, and 0 for guesses that tell nothing. Average luck is 50. The coach takes {par} tries on average."
    }
    estimates_key { "≈는 탐색을 끝내지 못한 추정값입니다.", "≈ marks an estimate, where the search did not finish." }
    only_first_turns(count: usize) { "처음 {count}번만 복기합니다.", "Only the first {count} guesses are reviewed." }
    narrowed(before: usize, after: usize) { "후보 {before}개 → {after}개", "Secrets: {before} → {after}" }
    was_best { "최선", "Best" }
    better_was(guess: &str) { "더 좋은 수: {guess}", "Better: {guess}" }
    no_such_game { "이 게임의 기록을 찾을 수 없습니다.", "This game is not in your records." }

    example_review { "복기 예시", "An example review" }
    no_game_to_review {
        "게임을 끝내면 코치가 한 수씩 평가하고 실력과 운을 가려 줍니다.",
        "Finish a game, and the coach will judge each guess and tell skill from luck."
    }
    other_games { "다른 게임", "Other games" }

    not_a_record(kinds: &str) { "{kinds}: 최고 기록에는 넣지 않습니다.", "{kinds}: not counted for your best." }
    found_it(count: usize) {
        "숫자야구, 저는 {count}번 만에 맞혔어요. 같은 숫자에 도전해 보세요!",
        "I found this secret in {tries}. Can you?", tries = super::tries(Lang::En, count)
    }
    missed_it { "숫자야구, 저는 못 맞혔어요. 같은 숫자에 도전해 보세요!", "I could not find this secret. Can you?" }
    share_heading(date: &str) { "오락실 숫자야구 {date}", "Oraksil number baseball, {date}" }
    todays_puzzle { "오늘의 문제 풀기", "Today's puzzle" }
    challenge_friend { "도전장 보내기", "Challenge a friend" }
    challenge_secret { "친구가 맞힐 숫자", "The secret for your friend" }
    challenge_ready(secret: &str) { "정답이 {secret}인 도전장입니다.", "This link holds the secret {secret}." }

    opponent { "상대", "Opponent" }
    rookie { "신인", "Rookie" }
    regular { "주전", "Regular" }
    ace { "에이스", "Ace" }
    friend { "친구", "Friend" }
    rookie_is { "최근 두 번의 결과만 기억하는 컴퓨터입니다.", "A computer that remembers only its last two results." }
    regular_is { "정답일 수 있는 숫자만 부르는 컴퓨터입니다.", "A computer that always guesses a number that could be right." }
    ace_is { "코치의 최선의 수로 승부하는 컴퓨터입니다.", "A computer that plays the coach's best guess." }
    friend_is { "이 기기에서 친구와 번갈아 부릅니다.", "Take turns with a friend on this device." }
    duel_rule {
        "서로의 숫자를 번갈아 부릅니다. 같은 이닝에 둘 다 맞히면 무승부입니다.",
        "Take turns guessing each other's secret. If you both find it in the same inning, it is a draw."
    }
    you { "나", "You" }
    player(number: usize) { "{number}번 선수", "Player {number}" }
    your_secret { "내 비밀 숫자를 정하세요", "Choose your secret" }
    secret_of(name: &str) { "{name}의 비밀 숫자를 몰래 입력하세요", "{name}, enter your secret in private" }
    at_bat(name: &str) { "{name} 차례", "{name} to guess" }
    wait_for_opponent { "상대가 아직 생각 중입니다.", "Your opponent is still thinking." }
    concede_question { "이 대결을 포기할까요?", "Give up this duel?" }
    last_try(finder: &str, name: &str) { "{finder} 정답! {name}의 마지막 기회", "{finder} found it. Last try for {name}" }
    who_concedes { "누가 포기하나요?", "Who gives up?" }
    concedes(name: &str) { "{name} 포기", "{name} gives up" }
    unfinished { "중단", "Unfinished" }
    duel_with(name: &str) { "대결: {name}", "Duel: {name}" }
    you_win { "이겼습니다!", "You win!" }
    wins(name: &str) { "{name} 승리!", "{name} wins!" }
    draw { "무승부입니다.", "It is a draw." }

    keep_in_mind(length: usize, range: &str) {
        "{range} 중 서로 다른 숫자 {length}개를 생각하세요. 컴퓨터가 부르면 결과를 알려 주세요.",
        "Think of {length} different digits from {range}. The computer guesses, and you give the results."
    }
    helper_intro {
        "다른 곳에서 부른 숫자와 그 결과를 입력하세요.",
        "Enter each guess that you made elsewhere, and its result."
    }
    result_of { "이 숫자의 결과는?", "What does it get?" }
    correct_result(inning: usize) { "{inning}회 결과 고치기", "Correct inning {inning}" }
    remove_turn { "이 줄 지우기", "Remove this guess" }
    computer_found_it { "컴퓨터가 맞혔습니다", "The computer found it" }
    details { "자세히 보기", "Details" }

    rules { "규칙", "Rules" }
    wins_count { "성공", "Solved" }
    mean_tries { "평균 시도", "Average" }
    best_tries { "최고 기록", "Best" }
    histogram { "시도 횟수별 비율", "Wins by number of tries" }
    coach_series(mean: &str) { "코치 ({mean})", "Coach ({mean})" }
    perfect_series(mean: &str) { "완벽한 플레이 ({mean})", "Perfect play ({mean})" }
    not_counted { "연습, 도전장, 대결은 통계에 넣지 않습니다.", "Practice games, challenges and duels are left out of these figures." }
    history { "지난 게임", "History" }
    delete_question { "이 게임 기록을 삭제할까요?", "Delete this game from your records?" }
    play_now { "숫자야구 하러 가기", "Play number baseball" }
}

/// A sentence about the secret, followed by any rule that is easy to miss.
fn with_fine_print(lang: Lang, rules: Rules, sentence: fn(Lang, usize, &str) -> String) -> String {
    let sentence = sentence(lang, rules.length(), &super::digit_range(lang, *rules.digits().start()));
    let zero = (rules.zero() == Zero::NotFirst).then(|| zero_not_first(lang));
    let outs = rules.has_three_outs().then(|| third_out_loses(lang));
    [Some(sentence.as_str()), zero, outs].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

pub fn goal(lang: Lang, rules: Rules) -> String {
    with_fine_print(lang, rules, find_secret)
}

pub fn think_of(lang: Lang, rules: Rules) -> String {
    with_fine_print(lang, rules, keep_in_mind)
}

pub fn zero_rule(lang: Lang, zero: Zero) -> &'static str {
    match zero {
        Zero::Never => zero_never(lang),
        Zero::NotFirst => zero_later(lang),
        Zero::Anywhere => zero_anywhere(lang),
    }
}

/// How near a game is to each of its limits.
pub fn limits_left(lang: Lang, game: &Game) -> impl Iterator<Item = String> + use<> {
    let outs = game.rules().has_three_outs().then(|| outs_made(lang, game.outs()));
    game.innings_left().map(|count| innings_left(lang, count)).into_iter().chain(outs)
}

/// The name of one side of a duel, against the `computer` or else a friend.
pub fn duellist(lang: Lang, computer: Option<Strength>, side: Side) -> String {
    match (computer, side) {
        (None, _) => player(lang, side as usize + 1),
        (Some(_), Side::First) => you(lang).to_owned(),
        (Some(level), Side::Second) => strength(lang, level).to_owned(),
    }
}

/// `Duel: Ace`, or `Duel: Friend`.
pub fn duel_title(lang: Lang, computer: Option<Strength>) -> String {
    duel_with(lang, computer.map_or(friend(lang), |level| strength(lang, level)))
}

pub fn whose_turn(lang: Lang, computer: Option<Strength>, duel: &Duel) -> String {
    let side = duel.at_bat().filter(|_| computer.is_none()).unwrap_or(Side::First);
    let name = |side| duellist(lang, computer, side);
    if duel.is_last_chance() {
        return last_try(lang, &name(Side::First), &name(Side::Second));
    }
    let turn = if computer.is_some() { your_guess(lang).to_owned() } else { at_bat(lang, &name(side)) };
    [turn].into_iter().chain(limits_left(lang, duel.game(side))).collect::<Vec<_>>().join(" · ")
}

pub fn duel_result(lang: Lang, computer: Option<Strength>, ending: Option<Ending>) -> String {
    match ending {
        None => unfinished(lang).to_owned(),
        Some(Ending::Draw) => draw(lang).to_owned(),
        Some(Ending::Winner(Side::First)) if computer.is_some() => you_win(lang).to_owned(),
        Some(Ending::Winner(side)) => wins(lang, &duellist(lang, computer, side)),
    }
}

/// `index` counts from 0.
pub fn place(lang: Lang, index: usize) -> &'static str {
    lang.pick(["첫째", "둘째", "셋째", "넷째", "다섯째"][index], ["1st", "2nd", "3rd", "4th", "5th"][index])
}

pub fn strength(lang: Lang, strength: Strength) -> &'static str {
    match strength {
        Strength::Rookie => rookie(lang),
        Strength::Regular => regular(lang),
        Strength::Ace => ace(lang),
    }
}

pub fn opponent_is(lang: Lang, computer: Option<Strength>) -> &'static str {
    match computer {
        Some(Strength::Rookie) => rookie_is(lang),
        Some(Strength::Regular) => regular_is(lang),
        Some(Strength::Ace) => ace_is(lang),
        None => friend_is(lang),
    }
}

pub fn mark(lang: Lang, mark: Mark) -> Option<&'static str> {
    match mark {
        Mark::Unknown => None,
        Mark::In => Some(marked_in(lang)),
        Mark::Out => Some(marked_out(lang)),
    }
}
