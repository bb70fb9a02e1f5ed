//! A club's evenings, its season and its rules.

use oraksil_bowling::{Grid, GridError, Name, PasteError, PastedColumn, Ranking};

use super::{setup, sheets::mapping};
use crate::{Lang, Say, plural};

messages! {
    tab { "클럽", "Club" }
    introduction {
        "모임의 점수를 표 하나에 입력하면 순위, 핸디캡, 시즌 기록이 나옵니다. 엑셀에서 복사해 붙여 넣어도 됩니다.",
        "Type or paste an evening’s scores into one grid, and get its standings, the next handicaps and the season table."
    }
    league_name { "클럽·리그 이름", "Club or league" }
    date_missing { "날짜를 입력하세요.", "Enter the date." }
    open_evening { "점수 입력", "Enter scores" }
    seasons { "시즌 기록", "Season tables" }
    season { "시즌 기록", "Season table" }
    evenings { "모임", "Evenings" }
    evening_count(count: usize) { "모임 {count}회", "{count} evening{s}", s = plural(count) }
    bowler_count(count: usize) { "{count}명", "{count} bowler{s}", s = plural(count) }

    show { "보기", "Show" }
    line_up { "명단", "Line-up" }
    scores { "점수", "Scores" }
    standings { "순위", "Standings" }
    add_bowler { "선수 이름", "Add a bowler" }
    nobody_yet {
        "이름을 입력해 선수를 추가하거나, 엑셀에서 이름과 점수를 복사해 붙여 넣으세요.",
        "Add bowlers by name, or paste names and scores from a spreadsheet."
    }
    grid_hint {
        "Enter는 아래 칸, Tab은 옆 칸으로 갑니다. 결석한 팀원에게는 B(에버리지 − 10)나 B150을 입력하세요.",
        "Enter moves down and Tab across. For an absent team member, type B (their average less 10) or B150."
    }
    line_up_hint {
        "에버리지와 핸디캡은 이전 모임의 기록으로 계산합니다. 고치면 이 모임에 적용됩니다.",
        "Averages and handicaps come from earlier evenings. Type over one to change it for this evening."
    }
    game(number: u16) { "{number}G", "G{number}" }
    add_game { "게임 추가", "Add a game" }
    team_count { "팀 수", "Teams" }
    draw_teams { "에버리지로 팀 뽑기", "Draw teams by average" }
    bad_team_count(most: usize) { "팀 수는 2부터 선수 수({most})까지입니다.", "There can be from 2 teams to as many as there are bowlers ({most})." }
    work_out_again { "에버리지·핸디캡 다시 계산", "Work out averages and handicaps again" }
    remove_with_games(name: &str) { "{name} 선수와 이 모임의 점수를 삭제할까요?", "Remove {name}, and their games of this evening?" }
    move_evening { "날짜나 리그 바꾸기", "Change the date or league" }
    join_evenings(evening: &str) {
        "‘{evening}’ 모임이 이미 있습니다. 두 모임을 합칠까요? 다시 나눌 수 없습니다.",
        "There is already an evening for {evening}. Join the two? They cannot be parted again."
    }
    join { "합치기", "Join them" }
    delete_evening { "이 모임의 명단과 점수를 모두 삭제할까요?", "Delete this evening’s line-up and all its games?" }

    paste { "붙여넣기", "Paste" }
    pasted_text { "엑셀이나 메신저에서 복사한 이름과 점수", "Names and scores, copied from a spreadsheet or a message" }
    paste_example { "김철수 180 190 200", "Mike 180 190 200" }
    column(number: usize) { "{number}번째 열", "Column {number}" }
    first_game { "첫 게임 번호", "First game" }
    skipped_lines(lines: &str) { "제목으로 보고 건너뜁니다: {lines}", "Skipped as headings: {lines}" }
    new_bowlers(names: &str) { "새 선수: {names}", "New bowlers: {names}" }
    enter_pasted { "표에 넣기", "Put in the grid" }

    rank_by { "순위 기준", "Rank by" }
    rank { "순위", "Rank" }
    name { "이름", "Name" }
    total { "합계", "Total" }
    short_average { "에버", "Avg" }
    short_handicap { "핸디", "Hcp" }
    points { "승점", "Points" }
    points_won(points: &str) { "승점 {points}", "{points} pt{s}", s = if points == "1" { "" } else { "s" } }
    bowlers { "개인", "Bowlers" }
    teams { "팀", "Teams" }
    high_game(names: &str, pins: u16) { "하이 게임: {names} {pins}", "High game: {names}, {pins}" }
    no_scores { "아직 끝난 게임이 없습니다.", "No game is finished yet." }
    points_hint {
        "각 게임과 합계에서 상대를 하나 이길 때마다 승점 1점, 비기면 0.5점을 받습니다.",
        "In each game and in the series, every rival beaten is worth a point, and a tie half a point."
    }
    newcomer_hint {
        "에버리지가 없는 선수는 이날 친 게임의 평균을 기준으로 합니다.",
        "A bowler with no average yet is measured against their own games of the evening."
    }
    share_text { "글로 공유", "Share as text" }

    change { "변동", "Change" }
    attended { "참석", "Attended" }
    high_series { "하이 시리즈", "High series" }
    next_handicap { "다음 핸디", "Next handicap" }
    export { "CSV로 내보내기", "Export as CSV" }

    rules { "리그 규칙", "League rules" }
    cap { "핸디캡 상한", "Highest handicap" }
    averaging { "에버리지 기준", "Averages come from" }
    whole_season { "시즌 전체", "The whole season" }
    recent_evenings { "최근 모임", "Recent evenings" }
    entered_averages { "직접 입력한 시작 에버리지", "The averages entered for members" }
    window { "최근 모임 수", "Number of evenings" }
    bad_window { "최근 모임 수는 1부터 255까지의 정수여야 합니다.", "The number of evenings is a whole number from 1 to 255." }
    members { "회원", "Members" }
    bonus { "보너스", "Bonus" }
    rules_hint {
        "이미 입력한 게임의 핸디캡은 그대로입니다. 보너스는 게임마다 핸디캡에 더해집니다.",
        "Games already entered keep their handicaps. A bonus is added to the member’s handicap in every game."
    }

    evening_full(most: usize) { "한 모임에는 {most}명까지 넣을 수 있습니다.", "An evening has at most {most} bowlers." }
    no_such_game(most: u16) { "게임 번호는 1부터 {most}까지입니다.", "An evening’s games are numbered 1 to {most}." }
    no_such_row {
        "이 줄의 선수가 없습니다. 이름도 함께 붙여 넣거나 선수를 먼저 추가하세요.",
        "This line has no bowler. Paste the names too, or add the bowlers first."
    }
    ball_by_ball(name: Name, number: u16) {
        "{name}의 {number}번째 게임은 투구별로 기록되어 있습니다. 점수표를 열어 고치세요.",
        "Game {number} of {name} was scored ball by ball. Open its card to correct it."
    }
    paste_too_large {
        "한 모임의 점수로는 너무 많습니다. 시즌 전체는 ‘파일’에서 가져오세요.",
        "That is more than one evening holds. Import a whole season under Files."
    }
    in_line(line: usize, cell: &str, reason: &str) { "{line}번째 줄의 ‘{cell}’: {reason}", "Line {line}, ‘{cell}’: {reason}" }
}

impl Say for Ranking {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Scratch => lang.pick("스크래치", "Scratch"),
            Self::Handicap => lang.pick("핸디캡 포함", "With handicap"),
            Self::OverAverage => lang.pick("에버 대비", "Over average"),
        }
        .into()
    }
}

impl Say for PastedColumn {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Name => name(lang),
            Self::Team => setup::team(lang),
            Self::Average => short_average(lang),
            Self::Handicap => short_handicap(lang),
            Self::Game => lang.pick("게임", "Game"),
            Self::Ignored => lang.pick("무시", "Ignore"),
        }
        .into()
    }
}

impl Say for GridError {
    fn say(&self, lang: Lang) -> String {
        match *self {
            Self::Full => evening_full(lang, Grid::MAX_ROWS),
            Self::NoSuchGame => no_such_game(lang, Grid::MAX_GAMES),
            Self::NoSuchRow => no_such_row(lang).into(),
            Self::BallByBall(name, number) => ball_by_ball(lang, name, number),
            Self::NoAverage(name) => setup::blind_missing(lang, name),
            Self::Value(error) => error.say(lang),
        }
    }
}

impl Say for PasteError {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::TooLarge => paste_too_large(lang).into(),
            Self::Cell { line, cell, error } => in_line(lang, *line, cell, &error.say(lang)),
            Self::NumberInName { written } => mapping::ask_number_in_name(lang, written),
        }
    }
}
