//! Keeping score in the page.

use oraksil_bowling::{Ball, Event, Mark};

use crate::{Lang, Say, common};

messages! {
    tab_score { "점수판", "Scoreboard" }
    tab_bowlers { "선수", "Bowlers" }
    tab_sheets { "파일", "Files" }
    start_a_game { "게임 시작하기", "Start a game" }
    import_games { "엑셀에서 가져오기", "Import a spreadsheet" }
    records_to_come {
        "게임을 마치면 에버리지와 하이 게임, 날짜별 점수가 여기에 모입니다.",
        "Finish a game, and each bowler’s average, high game and scores by date are kept here."
    }

    strike { "스트라이크", "Strike" }
    spare { "스페어", "Spare" }
    foul { "파울", "Foul" }
    miss { "미스", "Miss" }
    split { "스플릿", "Split" }
    keypad { "쓰러뜨린 핀 수", "Pins knocked down" }
    deck { "남은 핀을 누르세요", "Tap the pins left standing" }
    pin(number: u8) { "{number}번 핀", "Pin {number}" }
    enter_count(count: u8) { "{count}핀 입력", "Enter {count}" }
    entry { "입력 방식", "Enter by" }
    by_count { "숫자", "Count" }
    by_pins { "핀", "Pins" }
    frame_and_ball(frame: usize, ball: usize) { "{frame}프레임 {ball}구", "Frame {frame}, ball {ball}" }
    correcting { "고치는 중", "Correcting" }
    missing_ball { "빠진 투구를 입력하세요", "Enter the missing ball" }
    ball_number(number: usize) { "{number}구", "Ball {number}" }

    frame_of(name: &str, frame: usize) { "{name} {frame}프레임", "{name}, frame {frame}" }
    running_total(total: u16) { "합계 {total}", "total {total}" }
    highest(score: u16) { "최대 {score}", "max {score}" }
    with_handicap(scratch: u16, handicap: u16) { "{scratch} + 핸디 {handicap}", "{scratch} + {handicap} hcp" }
    series_so_far(games: &str, pins: u32) { "앞 게임 {games} · 누계 {pins}", "earlier {games} · series {pins}" }
    left_standing(pins: &str) { "남은 핀 {pins}", "leaving {pins}" }
    total_only { "총점만 기록", "Total only" }
    blind { "블라인드", "Blind" }
    game_number(number: u16) { "{number}번째 게임", "Game {number}" }
    no_date { "날짜 없음", "No date" }

    whole_game(name: &str) { "{name}의 게임 한 번에 입력", "Enter {name}’s whole game" }
    enter_game { "게임 한 번에 입력", "Enter a whole game" }
    as_marks { "기호", "Marks" }
    as_total { "총점", "Total" }
    marks_hint { "예: X 7/ 9- F8 S81 (S는 스플릿)", "For example: X 7/ 9- F8 S81 (S marks a split)" }
    blind_hint {
        "결석한 선수의 점수입니다. 팀 점수에는 들어가고 에버리지에는 들어가지 않습니다.",
        "For an absent bowler. It counts for the team, and stays out of their average."
    }

    edit_details { "게임 정보 고치기", "Edit the game’s details" }
    target { "목표 점수", "Target score" }
    target_hint {
        "9프레임부터 목표까지 필요한 투구를 알려 줍니다. 비워 두면 다음 50점 단위가 목표가 됩니다.",
        "From the ninth frame you are told what reaches it. Left empty, someone bowling alone aims for the next 50."
    }
    game_over { "게임 종료", "Game over" }
    perfect_game { "퍼펙트 게임!", "A perfect game!" }
    score(pins: u64) { "{pins}점", "{pins}" }
    next_game { "다음 게임", "Next game" }
    end_game { "게임 끝내기", "End the game" }
    end_game_question {
        "진행 중인 게임을 끝낼까요? 미완료로 기록에 남고, 에버리지에는 들어가지 않습니다.",
        "End this game? It is kept in the history as unfinished, and stays out of averages."
    }

    share { "점수표 공유", "Share the card" }
    share_link { "링크로 공유", "Share a link" }
    share_picture { "그림으로 공유", "Share a picture" }
    print { "인쇄", "Print" }
    shared_card { "공유받은 점수표입니다. 이 기기의 기록에는 들어가지 않습니다.", "A shared card. It is not part of your records." }
    no_such_card { "이 기기에 그 게임의 기록이 없습니다.", "That game is not among the records on this device." }
    delete_card { "이 게임의 기록을 삭제할까요?", "Delete this game from the records?" }

    how_to_score {
        "한 게임은 10프레임이고, 프레임마다 공을 두 번 던집니다. 스트라이크(X)는 다음 두 투구를, 스페어(/)는 다음 한 투구를 더 받습니다. 10프레임에서 스트라이크나 스페어를 하면 세 번 던집니다.",
        "A game is ten frames of two balls. A strike (X) also scores the next two balls, and a spare (/) the next one. Either in the tenth earns a third ball."
    }
    how_to_enter {
        "쓰러뜨린 핀 수를 누르거나, ‘핀’으로 바꿔 남은 핀을 누르세요. 남은 핀을 기록하면 스플릿이 표시되고, ‘배우기’에서 무엇을 연습할지 알려 줍니다.",
        "Tap the count, or switch to Pins and tap those left standing. With pins noted, splits are circled and Learn tells you what to practise."
    }
    how_to_correct {
        "프레임을 누르면 고칠 수 있습니다. 이름을 누르면 게임 전체를 기호나 총점으로 입력할 수 있습니다. 날짜를 누르면 리그, 핸디캡, 목표 점수를 고칠 수 있습니다.",
        "Tap a frame to correct it. Tap a name to enter a whole game as marks, or only its total. Tap the date to change the league, handicaps or target score."
    }
    how_to_type {
        "키보드: 0~9, X, /, -(미스), F(파울), Backspace(되돌리기)", "Keys: 0 to 9, X, /, - (miss), F (foul) and Backspace (undo)."
    }
}

/// As a screen reader should say it.
impl Say for Ball {
    fn say(&self, lang: Lang) -> String {
        let mark = match self.mark() {
            Mark::Strike => strike(lang).into(),
            Mark::Spare => spare(lang).into(),
            Mark::Foul => foul(lang).into(),
            Mark::Count(count) if self.is_split() => format!("{count} {}", split(lang)),
            Mark::Count(count) => count.to_string(),
        };
        match self.left().filter(|_| self.is_first()) {
            Some(pins) => format!("{mark} ({})", left_standing(lang, &pins.to_string())),
            None => mark,
        }
    }
}

impl Say for Event {
    fn say(&self, lang: Lang) -> String {
        self.name().map_or_else(|| common::practice(lang).into(), ToString::to_string)
    }
}
