//! Setting a game up, and saved bowlers.

use oraksil_bowling::{Name, Points};

messages! {
    who_bowls { "누가 치나요?", "Who is bowling?" }
    board_name { "전광판 이름", "Board name" }
    name_example { "김철수", "Mike" }
    name_missing { "선수 이름을 입력하세요.", "Enter a bowler’s name." }
    add { "추가", "Add" }
    add_player(name: &str) { "{name} 추가", "Add {name}" }
    remove_player(name: &str) { "{name} 빼기", "Remove {name}" }
    same_as_last { "지난번과 같게", "Same as last time" }
    start { "시작", "Start" }

    options { "리그, 팀, 채점 방식", "League, teams and scoring" }
    event { "종류", "Bowled for" }
    league { "리그", "League" }
    tournament { "대회", "Tournament" }
    event_name { "리그·대회 이름", "Name of the league or tournament" }
    event_name_missing { "리그나 대회의 이름을 입력하세요.", "Enter the name of the league or tournament." }
    scoring { "채점 방식", "Scoring" }
    baker { "베이커 (팀원이 한 프레임씩 번갈아 칩니다)", "Baker (a team shares one game, a frame each)" }
    baker_team { "베이커", "Baker" }
    date { "날짜", "Date" }
    place { "볼링장", "Bowling centre" }
    lane { "레인 메모", "Lane note" }
    handicapped { "에버리지로 핸디캡 계산", "Handicaps from averages" }
    basis { "기준 점수", "Basis" }
    percent { "비율 (%)", "Percent" }
    handicap { "핸디캡", "Handicap" }
    whole_series_moves {
        "날짜와 종류는 같은 시리즈의 다른 게임에도 적용됩니다.", "The date and the event also change for the other games of this series."
    }
    team { "팀", "Team" }
    ball { "볼 메모", "Ball note" }
    starting_average { "시작 에버리지", "Starting average" }
    fixed_handicap { "고정 핸디캡", "Fixed handicap" }
    absent { "결석", "Absent" }
    blind_score { "블라인드 점수", "Blind score" }
    blind_missing(name: Name) {
        "{name} 선수는 에버리지가 없습니다. 블라인드 점수를 입력하세요.", "{name} has no average yet, so enter their blind score."
    }
    average_is(average: Points) { "에버리지 {average}", "average {average}" }
    handicap_is(handicap: Points) { "핸디캡 {handicap}", "handicap {handicap}" }

    no_bowlers { "게임을 한 선수는 여기에 저장됩니다.", "Everyone who bowls is saved here." }
    new_bowler { "선수 추가", "Add a bowler" }
    bowler { "선수", "Bowler" }
    edit_bowler(name: &str) { "{name} 수정", "Edit {name}" }
    full_name { "이름", "Name" }
    board_name_hint { "전광판 이름은 영문 세 글자입니다.", "A board name is three English letters." }
    bowler_exists { "같은 이름의 선수가 이미 있습니다.", "A bowler with these names is already saved." }
    delete_bowler(name: &str) { "{name} 선수를 목록에서 삭제할까요? 게임 기록은 남습니다.", "Remove {name} from the list? Their games are kept." }
}
