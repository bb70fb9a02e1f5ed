//! One game, and one evening, in the many ways that bowlers write them down.

use oraksil_bowling::{
    Event, Game, Score, Scoring,
    sheet::{Note, Report, Role},
};
use oraksil_bowling_sheets::{Reading, Who};

use crate::support::*;

const MARKS: &str = "X 7/ 9- X -8 8/ F6 X X X81";
const BOXES: &str = "10,,7,3,9,0,10,,0,8,8,2,F,6,10,,10,,10,8,1";
const RUNNING: &str = "20,39,48,66,74,84,90,120,148,167";

fn ball_headings(heading: impl Fn(usize, usize) -> String) -> String {
    let boxes = (1..=10).flat_map(|frame| [(frame, 1), (frame, 2)]).chain([(10, 3)]);
    boxes.map(|(frame, ball)| heading(frame, ball)).collect::<Vec<_>>().join(",")
}

fn numbered(prefix: &str, last: usize, separator: &str) -> String {
    (1..=last).map(|number| format!("{prefix}{number}")).collect::<Vec<_>>().join(separator)
}

fn assert_one_game(file: &str, expected: &Score) {
    let Reading { games, report, .. } = sheet(file);
    assert_eq!(report, Report::default(), "{file}");
    let found: Vec<_> = games.iter().map(|game| (game.bowler(), &game.score)).collect();
    assert_eq!(found, [(Some("Mina".into()), expected)], "{file}");
}

#[test]
fn every_layout_of_balls_gives_the_same_game() {
    let balls = ball_headings(|frame, ball| format!("F{frame}B{ball}"));
    let frames = numbered("Frame ", 10, ",");
    let merged = numbered("", 10, ",,") + ",,";
    let layouts = [
        (balls.clone(), BOXES),
        (balls.clone(), "X,,7,/,9,-,,x,-,8,8,/,f,6,X,,X,,X,8,1"),
        (balls.clone(), "10,0,7,3,9,0,10,NA,0,8,8,2,F,6,10,-,10.0,0,10,8,1"),
        (balls, "10,,7,3,9,,10,,0,8,8,2,F,6,10,,10,,10,8,1"),
        (ball_headings(|frame, ball| format!("{frame}-{ball}")), BOXES),
        (ball_headings(|frame, ball| format!("{frame}프레임 {ball}구")), BOXES),
        (ball_headings(|frame, ball| format!("Frame {frame} Ball {ball} Pins")), BOXES),
        (ball_headings(|frame, ball| format!("Ball {ball} Frame {frame}")), BOXES),
        (ball_headings(|frame, ball| format!("{frame}프레임 {}", ["초구", "커버", "보너스"][ball - 1])), BOXES),
        (merged, BOXES),
        (numbered("Roll ", 21, ","), BOXES),
        (numbered("Roll ", 21, ","), "10,7,3,9,0,10,0,8,8,2,F,6,10,10,10,8,1,,,,"),
        (numbered("", 21, ","), "10,7,3,9,0,10,0,8,8,2,F,6,10,10,10,8,1,0,0,0,0"),
        (frames.clone(), "X,7/,9-,X,'-8,8/,F6,X,X,X81"),
        (frames.clone(), "10,7-3,9-0,10,0-8,8-2,F-6,10,10,10-8-1"),
        (numbered("", 10, ","), "X,7|/,9 0,X,\"0,8\",8 /,F 6,X,X,X 8 1"),
        (numbered("", 12, ","), "X,7/,9-,X,-8,8/,F6,X,X,X,8,1"),
        (numbered("F", 10, ",") + ",Bonus", "X,7/,9-,X,-8,8/,F6,X,X,X,81"),
        (
            ball_headings(|frame, ball| format!("{frame}-{ball}")).replace("10-3", "11-1,11-2"),
            "10,,7,3,9,0,10,,0,8,8,2,F,6,10,,10,,10,,8,1",
        ),
        ("Marks".into(), MARKS),
        ("Game".into(), "X7/9-X-88/F6XXX81"),
        ("Rolls".into(), "\"[10, 7, 3, 9, 0, 10, 0, 8, 8, 2, F, 6, 10, 10, 10, 8, 1]\""),
    ];
    let expected = Game::from_marks(Scoring::Traditional, MARKS).unwrap().into();
    for (headings, cells) in layouts {
        assert_one_game(&format!("Name,{headings},Total\nMina,{cells},167\n"), &expected);
    }

    let (upper, lower) = (numbered("Frame ", 10, ",,"), ball_headings(|_, ball| ball.to_string()));
    assert_one_game(&format!("Name,{upper},,,Total\n,{lower},\nMina,{BOXES},167"), &expected);
    let repeated = ball_headings(|frame, _| format!("Frame {frame}"));
    assert_one_game(&format!("Name,{repeated},Total\n,{lower},\nMina,{BOXES},167"), &expected);
    assert_one_game(&format!("Name,Score\nMina,{MARKS}"), &expected);
}

#[test]
fn frames_that_hold_points_give_only_the_total() {
    let expected = Score::Total(167.try_into().unwrap());
    let frames = numbered("F", 10, ",");
    assert_one_game(&format!("Name,{frames}\nMina,{RUNNING}"), &expected);
    assert_one_game(&format!("Name,{frames},Total\nMina,20,19,9,18,8,10,6,30,28,19,167"), &expected);
}

#[test]
fn pins_and_split_marks_are_kept() {
    let headings = ball_headings(|frame, ball| format!("F{frame}B{ball}"));
    let file = format!("Name,{headings},F2B1 Pins,F6B1 Split\nMina,{BOXES},3-6-10,1");
    let sheet = sheet(&file);
    let game = sheet.games[0].score.game().unwrap();
    assert_eq!(game.frame(1)[0].left(), Some("3-6-10".parse().unwrap()));
    assert_eq!([1, 5].map(|frame| game.frame(frame)[0].is_split()), [false, true]);
}

#[test]
fn an_evening_reads_the_same_however_it_is_saved() {
    let files = [
        "Date,Bowler,Score\n2024-02-13,Mina,183\n2024-02-13,Mina,170\n2024-02-13,준호,201",
        "\u{feff}sep=;\r\nSCORE ; bowler ;DATE;\r\n183;Mina;13.2.2024;\r\n;;;\r\n170; Mina ;13.2.2024;\r\n201;준호;13.2.2024;\r\n",
        "Tuesday league\n\nDate\tPlayer\tG1\tG2\tSeries\nFeb 13 2024\tMina\t183\t170\t353\nFeb 13 2024\t준호\t201\t-\t201\n\tTeam total\t384\t170\t554",
        "2월 정기전,,,,,\n날짜,이름,1게임,2게임,합계,평균\n2024. 2. 13,Mina,183,170,353,176.5\n,준호,201,,201,201\n평균,,192,170,,",
        ",,Game,,\nDate,Name,1,2,Total\n2/13/24,Mina,183,170,353\nDate,Name,1,2,Total\n2/13/24,준호,201,,201",
        "Date|Name|Game 1|Game 2\n45335|Mina|183|170\nSecond squad\nName|Score|Date\n준호|201|45335",
        "Year,Month,Day,Name,Score\n2024,2,13,Mina,183\n2024,2,13,Mina,170\n2024,2,13,\u{110c}\u{116e}\u{11ab}\u{1112}\u{1169},201",
        "Name,Date,Game,Score\nMina,2024-02-13,1,183\n,,2,170\n,,Series,353\n준호,2024-02-13,1,201\n,,2,0",
        "Tuesday league, 13 February 2024\nName,G1,G2\nMina,183,170\n준호,201,",
        "Name,G1,G2\nWeek 1 - 2/13/2024\nMina,183,170\nSquad B\n준호,201,\nScratch,384,170\nPoints won,1,0",
        "날짜,이름,1G,2G\n2024-02-13 19시,Mina,183,170\n,준호,201,\n,계,384,170\n,핸디캡,20,20\n,Max,201,170\n,Sum,384,170",
        "Date,Mina,준호\n2024-02-13,183,-\n2024-02-13,170,201",
        "Date,Mina,Sora,Dad\n2024-02-13,183,,\n2024-02-13,170,-,\n\nDate,준호,Mina\n2024-02-13,201,-",
        "Date,Name,Game,Pins,Total\n2024-02-13,Mina,1,183,183\n2024-02-13,Mina,2,170,353\n2024-02-13,준호,1,201,201",
        "Date,Name,G1,G2\n2024-02-13,Mina,183,170\n2024-02-13,준호,201,\nHigh game\nName,Score\n준호,201\nTeam,Won,Lost,Points\nOwls,5,2,20",
        ",Date,Score\nMina,20240213,183\nMina,20240213,170\n준호,20240213,201",
    ];
    for file in files {
        let sheet = sheet(file);
        assert_eq!(summary(&sheet), ["Mina 2024-02-13 183", "Mina 2024-02-13 170", "준호 2024-02-13 201"], "{file}");
        assert_eq!(sheet.report.faults, [], "{file}");
    }
}

#[test]
fn the_mapping_has_the_rows_and_columns_that_are_passed_over() {
    let file = "Name,Score,Mood\nMax,183,good\nAverage,183,\nTotal,183,";
    assert_eq!(summary(&sheet(file)), ["Max  183"]);
    let table = &mapping(file).tables[0];
    assert_eq!((&table.skipped[..], table.columns[2].role), (&[3, 4][..], Role::Ignore));
}

#[test]
fn a_team_game_is_no_team_total() {
    assert_eq!(summary(&sheet("Game type,Frame 1 Bowler,Score\nTeam,Mina,150")), ["Mina  150"]);
}

#[test]
fn running_totals_under_the_marks_are_no_second_game() {
    let sheet = sheet(&format!("{}\n{}\n{RUNNING}", numbered("", 10, ","), MARKS.replace(' ', ",")));
    assert_eq!((sheet.games.len(), sheet.report), (1, Report::default()));
}

#[test]
fn running_totals_may_repeat_the_name_and_hold_a_slip() {
    let game = format!("Date,Name,{}\n2024-02-13,Mina,{}", numbered("", 10, ","), MARKS.replace(' ', ","));
    let slipped = sheet(&format!("{game}\n2024-02-13,Mina,{}", RUNNING.replace("167", "168")));
    assert_eq!(summary(&slipped), ["Mina 2024-02-13 167"]);
    assert_eq!(notes(&slipped), [(3, Note::FrameScoreDisagrees { frame: 10, stated: 168, counted: 167 })]);
    assert_eq!(sheet(&format!("{game}\n2024-02-13,Joon,{RUNNING}")).games.len(), 2);
}

#[test]
fn people_whose_names_sound_like_sums_are_kept() {
    let names = ["포에버", "볼링최고", "Tom Overall", "Max", "Min", "Max"];
    let rows: String =
        names.iter().zip([150, 151, 152, 153, 140, 153]).map(|(name, score)| format!("\n,{name},{score}")).collect();
    let sheet = sheet(&format!("Date,Name,Score\n2024-02-13,Mina,183{rows}"));
    assert_eq!(sheet.games[1..].iter().map(|game| game.bowler().unwrap()).collect::<Vec<_>>(), names);
}

#[test]
fn without_dates_max_is_a_sum_only_among_other_sums() {
    assert_eq!(summary(&sheet("Name,Score\nMina,183\nMax,183")), ["Mina  183", "Max  183"]);
    assert_eq!(summary(&sheet("Name,Score\nMina,183\nMax,183\nAverage,183\nMin,183")), ["Mina  183"]);
}

#[test]
fn each_title_dates_the_games_below_it() {
    let sheet = sheet("2024년 3월 5일 정기전\n이름,점수\n민아,150\n2024년 3월 12일 정기전\n이름,점수\n민아,150");
    assert_eq!(summary(&sheet), ["민아 2024-03-05 150", "민아 2024-03-12 150"]);
}

#[test]
fn ten_numbered_games_are_not_frames() {
    let sheet = sheet(&format!("Name,{}\nMina{}", numbered("", 10, ","), ",180".repeat(10)));
    assert_eq!(summary(&sheet), ["Mina  180"; 10]);
}

#[test]
fn bowlers_may_head_the_columns() {
    let sheet = sheet("Date,Game,Mina,Max,Sora,Total,Notes\n2024-02-13,1,120,130,,250,\n2024-02-13,2,,140,90,230,Fun");
    assert_eq!(
        summary(&sheet),
        ["Mina 2024-02-13 120", "Max 2024-02-13 130", "Max 2024-02-13 140", "Sora 2024-02-13 90"]
    );
    assert_eq!(sheet.report, Report::default());
}

#[test]
fn the_scratch_score_is_preferred() {
    for file in [
        "Name,Scratch,Hdcp,Score\nMina,150,20,170",
        "Name,Score,Hdcp,Total\nMina,150,20,170",
        "Name,Pins,Hdcp,Total\nFirst squad\nMina,150,20,170",
        "이름,스크래치,핸디,총점\nMina,150,20,170",
        "이름,게임,핸디,합계\nMina,150,20,170",
    ] {
        assert_eq!(summary(&sheet(file)), ["Mina  150"], "{file}");
    }
}

#[test]
fn given_and_family_names_are_joined() {
    assert_eq!(summary(&sheet("Last name,First name,Score\nKim,Minsu,150")), ["Minsu Kim  150"]);
    assert_eq!(summary(&sheet("Last,First,Score\nKim,Minsu,150")), ["Minsu Kim  150"]);
    assert_eq!(summary(&sheet("성,이름,점수\n김,민수,150\n이,이민수,160")), ["김민수  150", "이민수  160"]);
}

#[test]
fn a_league_sheet_keeps_handicaps_and_blinds() {
    let sheet =
        sheet("League,Name,Hdcp,Game 1,Game 2,Total\nTuesday,Mina,30,183,b150,393\nTuesday,Joon,40,100,120,260");
    assert_eq!(sheet.report, Report::default());
    assert_eq!(sheet.games[1].score, Score::Blind(150.try_into().unwrap()));
    assert_eq!(sheet.games.iter().map(|game| game.handicap.get()).collect::<Vec<_>>(), [30, 30, 20, 20]);
    assert_eq!(sheet.games[0].event, Some(Event::League("Tuesday".parse().unwrap())));
}

#[test]
fn a_baker_game_is_its_teams() {
    let headings = (1..=10).map(|frame| format!("Frame{frame}Ball1Bowler")).collect::<Vec<_>>().join(",");
    let sheet = sheet(&format!("GameType,Team,{headings},Marks\nBaker,Owls,A,B,C,A,B,C,A,B,C,A,{MARKS}"));
    assert_eq!(summary(&sheet), ["Owls  167"]);
    assert!(matches!(&sheet.games[0].who, Who::Baker { lineup, .. } if lineup.len() == 3));
}
