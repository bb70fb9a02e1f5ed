//! What is reported or asked, rather than guessed.

use oraksil_bowling::{
    MarksError, ThrowError,
    sheet::{Choices, DateOrder, Fault, MAX_BOWLERS, MAX_ROWS, Note, Question, SheetError, Stored},
};
use oraksil_bowling_sheets::plan;
use proptest::{prelude::*, test_runner::RngSeed};

use crate::support::*;

fn plan_of(file: &str) -> Result<oraksil_bowling::sheet::Import, SheetError> {
    plan(&plain(file)?, &Stored::default(), &Choices::default())
}

fn balls_header() -> String {
    let frames: String = (1..=10).map(|frame| format!(",F{frame}B1,F{frame}B2")).collect();
    format!("Name,Date,Score{frames},F10B3,F1B1 Pins,Frame 2 Score")
}

/// A row that starts with the given cells and goes on with eight frames of nine and a miss.
fn balls_row(start: &str, end: &str) -> String {
    format!("{start}{},{end}", ",9,0".repeat(8))
}

#[test]
fn a_bad_row_is_reported_and_the_others_are_read() {
    let too_many = MarksError::Impossible { frame: 1, error: ThrowError::TooMany { standing: 3 } };
    let cases = [
        (balls_row("Mina,2024-02-13,91,9,0,9,0", ""), Fault::TotalDisagrees { stated: 91, counted: 90 }),
        (balls_row("Mina,2024-02-13,,9,0,7,4", ""), Fault::Marks(too_many)),
        (balls_row("Mina,2024-02-13,,9,,9,0", ""), Fault::MissingBall { frame: 1 }),
        (balls_row("Mina,2024-02-13,,9,0,,9", ""), Fault::MissingBall { frame: 2 }),
        (balls_row("Mina,2024-02-13,,10,5,9,0", ""), Fault::ExtraBall { frame: 1 }),
        (balls_row("Mina,2024-02-13,,9,0,9,0", "5"), Fault::ExtraBall { frame: 10 }),
        (balls_row("Mina,2024-02-13,,9,0,?,0", ""), Fault::BadBall { frame: 2, written: "?".into() }),
        (balls_row("Kim, Mina,2024-02-13,90,9,0,9,0", ",,18"), Fault::TooManyCells),
        ("Mina,2024-02-13,301".into(), Fault::BadScore("301".into())),
        ("Mina,2024-02-30,150".into(), Fault::BadDate("2024-02-30".into())),
        ("Mina,2/13,150".into(), Fault::NoYear("2/13".into())),
        (",2024-02-13,150".into(), Fault::NoBowler),
        (format!("{},2024-02-13,150", "n".repeat(201)), Fault::LongText),
        ("Mina,2024-02-13,\"150\nSora,2024-02-13,160".into(), Fault::StrayQuote),
    ];
    for (row, fault) in cases {
        let sheet = plain(format!("{}\nJoon,2024-02-13,120\n\n{row}\n", balls_header())).unwrap();
        assert_eq!((sheet.games.len(), faults(&sheet)), (1, vec![(4, fault)]), "{row}");
    }
}

#[test]
fn an_odd_row_is_read_with_a_note() {
    let cases = [
        (balls_row("Mina,2024-02-13,90,9,0,9,0", ",7-10"), Note::PinsDisagree { frame: 1 }),
        (
            balls_row("Mina,2024-02-13,90,9,0,9,0", ",,19"),
            Note::FrameScoreDisagrees { frame: 2, stated: 19, counted: 18 },
        ),
        ("Mina,,150".into(), Note::DateFromAbove),
    ];
    for (row, note) in cases {
        let sheet = plain(format!("{}\nJoon,2024-02-13,120\n{row}", balls_header())).unwrap();
        assert_eq!((sheet.games.len(), notes(&sheet)), (2, vec![(3, note)]), "{row}");
    }

    let sheet = plain("Name,Hdcp,G1,G2,Series\nA,,150,0,150\nB,,150,160,301\nC,-5,150,160,310\nD,20,,,").unwrap();
    let series = Note::SeriesDisagrees { stated: 301, counted: 310 };
    let expected = [(2, Note::ZeroIsNoGame), (3, series), (4, Note::BadHandicap("-5".into())), (5, Note::NoScore)];
    assert_eq!((sheet.games.len(), notes(&sheet)), (5, expected.into()));
}

#[test]
fn the_total_of_several_games_is_not_taken_for_one() {
    assert_eq!(plain("Name,Games,Total pins\nMina,2,250"), Err(SheetError::Summary));
    let file = "Name,Home,Away,Total,Best\nMina,120,130,250,130";
    assert_eq!(scores(&read_with(file, &answering(&mapping(file).questions, true)).unwrap()), [120, 130]);
}

#[test]
fn frames_that_may_be_balls_or_points_are_not_guessed() {
    let sheet = plain("Name,1,2,3,4,5,6,7,8,9,10\nMina,20,18,17,20,30,30,27,18,16,18").unwrap();
    assert_eq!(faults(&sheet), [(2, Fault::BallsOrPoints)]);
}

#[test]
fn an_open_date_order_is_asked_and_then_obeyed() {
    let file = "Name,Date,Score\nMina,2/6/2024,150\n";
    let readings = vec![(DateOrder::MonthDayYear, 19_759), (DateOrder::DayMonthYear, 19_876)];
    let question = Question::DateOrder { row: 2, written: "2/6/2024".into(), readings };
    assert_eq!(plain(file), Err(SheetError::Unanswered(vec![question])));

    let choices = Choices { date_order: Some(DateOrder::DayMonthYear), ..Choices::default() };
    let sheet = read_with(format!("{file}Mina,2/13/2024,160"), &choices).unwrap();
    assert_eq!(sheet.games.iter().map(|game| game.date().unwrap()).collect::<Vec<_>>(), ["2024-06-02"]);
    assert_eq!(faults(&sheet), [(3, Fault::DateOutOfOrder("2/13/2024".into()))]);
}

#[test]
fn text_that_is_not_unicode_needs_its_encoding() {
    let korean_excel = b"Name,Score\n\xb1\xe8\xb9\xce\xbc\xf6,150\n";
    let with = |label: &str| read_source(&oraksil_workbooks::open(korean_excel, Some(label))?, &Choices::default());
    assert_eq!(plain(korean_excel), Err(SheetError::NotUnicode));
    assert_eq!(with("CP949").unwrap().games[0].bowler().unwrap(), "김민수");
    assert_eq!(with("utf-8"), Err(SheetError::WrongEncoding("utf-8".into())));
    assert_eq!(with("klingon"), Err(SheetError::UnknownEncoding("klingon".into())));

    let unicode_text: Vec<_> = "\u{feff}이름\t점수\n김민수\t150".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let unmarked: Vec<_> = "Name,Score\nMina,150".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(plain(unmarked), Err(SheetError::NotUnicode));
    assert_eq!(plain(unicode_text).unwrap().games[0].bowler().unwrap(), "김민수");
}

#[test]
fn a_sheet_without_names_needs_a_bowler() {
    let file = "Score\n150\n";
    assert_eq!(plan_of(file), Err(SheetError::NoBowlerColumn));
    let choices = Choices { bowler: "Mina".parse().unwrap(), ..Choices::default() };
    assert_eq!(read_with(file, &choices).unwrap().games[0].bowler().unwrap(), "Mina");
}

#[test]
fn other_files_are_refused_whole() {
    assert_eq!(plain("\u{feff}\n"), Err(SheetError::Empty));
    assert_eq!(plain(b"PK\x03\x04\x14\0"), Err(SheetError::Damaged));
    assert_eq!(plain("7,150\n8,160"), Err(SheetError::NoHeader));
    assert_eq!(plain("Name,Frame,Ball 1,Ball 2,Score\nMina,1,9,0,9"), Err(SheetError::RowPerFrame));
    assert_eq!(plain(balls_header().replace("F4B2,", "")), Err(SheetError::MissingColumn { row: 1, frame: 4 }));
}

#[test]
fn sheets_past_the_limits_are_refused() {
    assert_eq!(plain(format!("Score\n{}", "99\n".repeat(MAX_ROWS + 1))), Err(SheetError::TooLarge));
    let wide_and_long = format!("Name,Score{}\n{}", ",".repeat(16_000), "Mina,150\n".repeat(2_000));
    assert_eq!(plain(wide_and_long), Err(SheetError::TooLarge));
    let crowd: String = (0..=MAX_BOWLERS).map(|number| format!("Bowler {number},150\n")).collect();
    assert_eq!(plan_of(&format!("Name,Score\n{crowd}")), Err(SheetError::TooManyBowlers));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(8), cases: 300, ..ProptestConfig::default() })]

    #[test]
    fn any_jumble_gives_games_of_at_most_300_or_an_error(
        header in prop::sample::select(vec![
            balls_header(),
            "Name,Date,Hdcp,G1,G2,Total".into(),
            "Name,Time,1,2,3,4,5,6,7,8,9,10".into(),
            ",Type,Marks,Score,Frame 1 Bowler,Frame 2 Bowler".into(),
            "Name,Week 1,,3/5/2024,Name,G1".into(),
            "Name,1,,2,,3,,4,,5,,6,,7,,8,,9,,10".into(),
        ]),
        body in "(((Mina|Baker|Total|Name|Score|Frame 1|X|/|-|F|S8|[0-9]|10|150|4294967295|2/13/2024|[0-9]{5,8}|7:|[ -~가-힣]|\"|')?,){1,26}\n){1,4}",
    ) {
        if let Ok(import) = plan_of(&format!("{header}\n{body}")) {
            prop_assert!(import.new_cards.iter().flat_map(|card| card.lines()).all(|line| line.score.scratch() <= 300));
        }
    }
}
