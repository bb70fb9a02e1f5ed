//! The shapes that clubs give their sheets and workbooks.

use oraksil_bowling::sheet::{Choices, Question, SheetError, Source};
use oraksil_bowling_sheets::{Reading, parse_iso};

use crate::support::*;

/// Two evenings of two games, the second of which Joon missed.
const SEASON: [&str; 6] = [
    "Joon 2026-03-05 142",
    "Joon 2026-03-05 166",
    "Mina 2026-03-05 171",
    "Mina 2026-03-05 203",
    "Mina 2026-03-19 158",
    "Mina 2026-03-19 190",
];

fn sorted(reading: &Reading) -> Vec<String> {
    let mut games = summary(reading);
    games.sort();
    games
}

fn assert_season(source: &Source, choices: &Choices) {
    let reading = read_source(source, choices).unwrap_or_else(|error| panic!("{error} in {source:?}"));
    assert_eq!(sorted(&reading), SEASON, "{source:?}");
    assert_eq!(faults(&reading), [], "{source:?}");
}

fn questions(source: &Source) -> Vec<Question> {
    match read_source(source, &Choices::default()) {
        Err(SheetError::Unanswered(questions)) => questions,
        other => panic!("nothing is asked about {source:?}: {other:?}"),
    }
}

#[test]
fn evenings_or_bowlers_may_head_the_columns() {
    for file in [
        "Name,2026-03-05,2026-03-05,2026-03-19,2026-03-19,Total\nMina,171,203,158,190,722\nJoon,142,166,,,308",
        "Name,46086,,46100,,Average\nMina,171,203,158,190,180.5\nJoon,142,166,-,-,154",
        "Name,5 Mar 2026,,,19 Mar 2026,,\n,G1,G2,Total,G1,G2,Total\nMina,171,203,374,158,190,348\nJoon,142,166,308,,,0",
        "2026 시즌\n,,3월 5일,,,3월 19일,,\n번호,이름,1,2,합계,1,2,합계\n1,Mina,171,203,374,158,190,348\n2,Joon,142,166,308,불참,,",
        "2026년\n이름,3/5 1G,3/5 2G,3/5 합계,3/19 1G,3/19 2G,3/19 합계\nMina,171,203,374,158,190,348\nJoon,142,166,308,,,",
        "Season 2026\nBowler,Week 1 (3/5),,Week 3 (3/19),\nMina,171,203,158,190\nJoon,142,166,,",
        "이름,게임,2026-03-05,2026-03-19\nMina,1G,171,158\n,2G,203,190\n,합계,374,348\nJoon,1G,142,\n,2G,166,",
        "Date,Mina,,,Joon,,\n,G1,G2,Total,G1,G2,Total\n2026-03-05,171,203,374,142,166,308\n2026-03-19,158,190,348,,,",
        "타임스탬프,이름을 입력하세요,1G,2G\n2026-03-05,Mina,171,203\n2026-03-05,Joon,142,166\n2026-03-19,Mina,158,190",
        "2026 동호회\n일자,3/5\n이름,1G,2G\nMina,171,203\nJoon,142,166\n\n일자,3/19\n이름,1G,2G\nMina,158,190",
        "성명＼날짜,2026-03-05,,2026-03-19,\nMina,171,203,158,190\nJoon,142,166,,",
        "2026-03-19,1G,2G\nMina,158,190\nJoon,,\n\n2026-03-05,1G,2G\nMina,171,203\nJoon,142,166",
        "이름,1회,1회,2회,2회\n,2026-03-05,2026-03-05,2026-03-19,2026-03-19\nMina,171,203,158,190\nJoon,142,166,,",
    ] {
        assert_season(&source(file).unwrap(), &Choices::default());
    }
}

#[test]
fn weeks_follow_the_date_of_the_first() {
    let choices = Choices { date: parse_iso("2026-03-05"), ..Choices::default() };
    for file in [
        "Name,W1G1,W1G2,W3G1,W3G2\nMina,171,203,158,190\nJoon,142,166,,",
        "Name,Week 1,,Week 3,\n,Game 1,Game 2,Game 1,Game 2\nMina,171,203,158,190\nJoon,142,166,,",
        "Week,Name,G1,G2\n1,Mina,171,203\n1,Joon,142,166\n3,Mina,158,190",
    ] {
        assert_season(&source(file).unwrap(), &choices);
        let series: Vec<_> = Club::with(file).0.cards.iter().map(|card| card.occasion().series).collect();
        assert_eq!(series, [1, 1, 3, 3], "{file}");
    }
}

#[test]
fn a_missing_year_is_asked_for() {
    for source in [
        source("이름,3/5,,3/19,\nMina,171,203,158,190\nJoon,142,166,,").unwrap(),
        source("날짜,이름,1G,2G\n3월 5일,Mina,171,203\n,Joon,142,166\n3월 19일,Mina,158,190").unwrap(),
        workbook(&[("3월5일", "이름,1G,2G\nMina,171,203\nJoon,142,166"), ("0319", "이름,1G,2G\nMina,158,190")]),
    ] {
        assert!(matches!(questions(&source)[..], [Question::Year { .. }]));
        assert_season(&source, &Choices { year: Some(2026), ..Choices::default() });
    }
}

#[test]
fn what_surrounds_the_games_is_passed_over() {
    let second = "\n2026-03-19 정기전\n이름,1G,2G\nMina,158,190";
    for first in [
        "순위,이름,1G,2G,합계\n1,Mina,171,203,374\n2,Joon,142,166,308\n,합 계,313,369,682\n,평 균,156.5,184.5,341",
        "팀,이름,1G,2G\nA,Mina,171,203\n,Joon,142,166\n,,313,369",
        "이름,1G,2G\nMina,171,203\nJoon,142,166\n불꽃팀,313,369",
        "이름,1G,2G\nMina,171,203\nJoon,142,166\n\n우승,Mina,374\n장소,가상볼링장",
        "이름,1G,2G\nMina,171,203\nJoon,142,166\n시상\nMina,203",
        "이름,1G,2G,핸디,1G,2G\nMina,181,213,10,171,203\nJoon,162,186,20,142,166",
        "이름,1G,2G,,이름,1G,2G\nMina,171,203,,Joon,142,166",
        "순위,이름,1G,2G,,순위,이름,1G,2G\n2,Joon,142,166,,1,Mina,171,203\n1,Mina,171,203,,2,Joon,142,166",
        "이름,1G,2G\nMina,171,203\nJoon,142,166\n\n순위,이름,총점,에버\n1,Mina,374,187\n2,Joon,308,154",
        "이름,1G,2G\nMina,171,203\nJoon,142,166\n팀전\n이름,1G,2G\nMina,-9,23\nJoon,-8,16",
        "남자부\n이름,1G,2G\nJoon,142,166\n여자부\n이름,1G,2G\nMina,171,203",
        "이름,1G,2G\nMina,171,203\n,181,213\nJoon,142,166\n,20,20",
        "Team 1,,Lanes 3-4\nName,Hdcp,-1-,-2-\nMina,9,171,203\nJoon,40,142,166\nTotal,,313,369\nMatch,,1,0\n\nFee,,20000",
        "이름,1게임,,2게임,\n,점수,핸디포함,점수,핸디포함\nMina,171,181,203,213\nJoon,142,162,166,186",
        "Name,G1,G2,Notes\nMina,171,203,\nJoon,142,166,\nAwards,,,by the club\nMina,203,,",
        "구분,Mina,Joon\n1G,171,142\n2G,203,166\n합계,374,308",
        "이름,점수,,합계\nMina,171,203,374\nJoon,142,166,308",
        "Bowler,Games,,Series\nMina,171,203,374\nJoon,142,166,308",
        "성명(핸디),1SET,2SET\nMina,171,203\nJoon,142,166",
        ",Mina,Joon\n1게임,171,142\n2게임,203,166\n합계,374,308",
    ] {
        assert_season(&workbook(&[("Sheet1", &format!("2026-03-05 정기전\n{first}{second}"))]), &Choices::default());
    }
}

#[test]
fn sheets_that_only_sum_up_the_others_are_passed_over() {
    let evenings =
        [("2026-03-05", "Name,G1,G2\nMina,171,203\nJoon,142,166"), ("2026-03-19", "Name,G1,G2\nMina,158,190")];
    for other in [
        "Name,Games,Total,Average\nMina,4,722,180.5\nJoon,2,308,154",
        "Name,Week 1,Week 2\nMina,374,348\nJoon,308,",
        "Name,2026-03-05,2026-03-19\nMina,187.5,174.3\nJoon,154,",
        "High games\nName,Score\nMina,203\nJoon,166",
        "Name,2026-03-05,,2026-03-19,\nMina,171,203,158,190\nJoon,142,166,,",
        "Name,Phone,Age\nMina,010-1234-5678,45\nJoon,010-2345-6789,52",
        "Date,Item,Total\n2026-03-05,Lanes,120\n2026-03-19,Prizes,80",
        "Name,Total\nMina,2\nJoon,1",
        "이름,기본 에버,1회,2회\nMina,180,187.5,174\nJoon,150,154.5,",
        "Rules of the club",
        "",
    ] {
        assert_season(&workbook(&[("Other", other), evenings[0], evenings[1]]), &Choices::default());
        assert_season(&workbook(&[evenings[0], evenings[1], ("Other", other)]), &Choices::default());
    }
}

#[test]
fn what_may_be_games_or_not_is_asked_about() {
    let (first, second) =
        ("2026-03-05\nName,G1,G2\nMina,171,203\nJoon,142,166", "2026-03-19\nName,G1,G2\nMina,158,190");
    let with_handicap = format!("{first}\nWith their pins added\nMina,181,213\nJoon,162,186");
    let under_headings = format!("{first}\nName,G1,G2\nMina,181,213\nJoon,162,186");
    let beside = "2026-03-05\nName,G1,G2,G1,G2\nMina,171,203,150,133\nJoon,142,166,171,120";
    for source in [
        workbook(&[("A", &with_handicap), ("B", second)]),
        workbook(&[("A", &under_headings), ("B", second)]),
        workbook(&[("A", first), ("B", second), ("Fees", "Date,Paid,Spent\n2026-03-05,120,90\n2026-03-19,150,75")]),
        workbook(&[("A", beside), ("B", second)]),
        workbook(&[("A", first), ("B", second), ("Means", "Name,Week 1,Week 2\nMina,187,174\nJoon,154,150")]),
        workbook(&[("A", first), ("B", second), ("Means", "Name,2026-03-05,2026-03-19\nMina,187,174\nJoon,154,150")]),
    ] {
        assert_season(&source, &answering(&questions(&source), false));
        let reading = read_source(&source, &answering(&questions(&source), true)).unwrap();
        assert_eq!(reading.games.len(), SEASON.len() + 4, "{source:?}");
    }
}

#[test]
fn a_game_under_an_odd_heading_is_not_lost_in_silence() {
    for file in [
        "Name,Score,Score,Score\nMina,150,160,170",
        "Name,Scores,,,Note\nMina,150,160,170,",
        "Name,G1,G2,Playoff,Total\nMina,150,160,170,480",
        "Name,Eins,Zwei,Drei\nMina,150,160,170",
    ] {
        assert_eq!(scores(&read_with(file, &answering(&mapping(file).questions, true)).unwrap()), [150, 160, 170]);
    }
}

#[test]
fn a_long_undated_log_keeps_the_scores_that_come_again() {
    let evening =
        |week: u16| (0..3).map(|game| format!("Ann,{}\n", 140 + (week * 7 + game * 11) % 61)).collect::<String>();
    let first: String = (0..30).map(evening).collect();
    for between in ["\n", "Next evening\n", "Name,Score\n"] {
        let file = format!(
            "Name,Score\n{first}{}",
            (30..52).map(|week| format!("{between}{}", evening(week))).collect::<String>()
        );
        assert_eq!(sheet(&file).games.len(), 156, "{between}");
    }
}

#[test]
fn each_bowler_may_have_a_sheet_or_a_table() {
    let source = workbook(&[
        ("Mina", "Date,G1,G2\n2026-03-05,171,203\n2026-03-19,158,190"),
        ("Joon", "Date,G1,G2\n2026-03-05,142,166"),
    ]);
    let tables = "Mina\nDate,G1,G2\n2026-03-05,171,203\n2026-03-19,158,190\n\nJoon\nDate,G1,G2\n2026-03-05,142,166";
    for source in [source, workbook(&[("Bowlers", tables)])] {
        assert_season(&source, &Choices { titles_name_bowlers: true, ..Choices::default() });
    }
}

#[test]
fn a_team_may_be_written_once() {
    let reading = sheet("Team,Name,Score\nRed,Amy,150\n,Ben,151\nBlue,Cal,152\n,Dee,153");
    assert_eq!(reading.games.iter().map(|game| game.team.as_str()).collect::<Vec<_>>(), ["Red", "Red", "Blue", "Blue"]);
}

#[test]
fn a_bowlers_own_average_is_told_from_the_evenings() {
    let average =
        |source: Source| read_source(&source, &Choices::default()).unwrap().games[0].average.map(|it| it.get());
    assert_eq!(average(source("Name,Avg,G1,G2\nMina,165.8,171,203").unwrap()), Some(165));
    assert_eq!(average(source("Name,G1,G2,Avg\nMina,171,203,187").unwrap()), None);
    assert_eq!(average(source("Name,Avg,G1,G2\nMina,187,171,203").unwrap()), None);
    assert_eq!(average(workbook(&[("A", "Name,G1,G2\nMina,171,203"), ("B", "이 름,에버\nmina,165")])), Some(165));
}

#[test]
fn a_number_after_a_name_is_asked_about() {
    let file = "이름,게임,점수\n김철수(10),1,180\n,2,190\n이 영 희 (+20),1,150\n박민준,1,170\nAmy (Red),1,160";
    let asked = vec![Question::NumberInName { written: "김철수(10)".into() }];
    assert_eq!(plain(file).err(), Some(SheetError::Unanswered(asked)));
    let read = |is_handicap| {
        let reading = read_with(file, &Choices { handicap_in_name: Some(is_handicap), ..Choices::default() }).unwrap();
        reading.games.iter().map(|game| format!("{} {}", game.bowler().unwrap(), game.handicap)).collect::<Vec<_>>()
    };
    assert_eq!(read(true), ["김철수 10", "김철수 10", "이영희 20", "박민준 0", "Amy (Red) 0"]);
    assert_eq!(read(false)[..2], ["김철수(10) 0", "김철수(10) 0"]);
    assert_eq!(summary(&sheet("이름,핸디,점수\n김철수(85),10,180")), ["김철수(85)  180"]);
}
