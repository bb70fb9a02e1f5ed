//! What is wrong with a sheet, or with one of its rows.

use oraksil_bowling::{
    Label,
    sheet::{DateOrder, Fault, MAX_BOWLERS, MAX_BYTES, MAX_ROWS, MAX_UNPACKED_BYTES, Note, SheetError},
};

use super::wording::{list, place};
use crate::{Lang, Say};

impl Say for DateOrder {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::MonthDayYear => lang.pick("월/일/연", "month/day/year"),
            Self::DayMonthYear => lang.pick("일/월/연", "day/month/year"),
            Self::YearMonthDay => lang.pick("연/월/일", "year/month/day"),
        }
        .into()
    }
}

messages! {
    empty { "파일이 비어 있습니다.", "The file is empty." }
    too_large(megabytes: usize, rows: usize) {
        "파일이 너무 큽니다. {megabytes} MB, {rows}게임, 3천만 칸까지 읽을 수 있습니다.",
        "The file is too large. A sheet may have {megabytes} MB, {rows} games and 30 million cells."
    }
    too_many_bowlers(most: usize) { "한 파일에서 선수 {most}명까지 가져올 수 있습니다.", "A sheet may name at most {most} bowlers." }
    unpacks_too_large(megabytes: usize) {
        "통합 문서가 너무 큽니다. 압축을 푼 크기로 {megabytes} MB까지 읽을 수 있습니다. 표에서 멀리 떨어진 칸이 있으면 지워 주세요.",
        "The workbook is too large. It may unpack to {megabytes} MB. Delete any stray cell that is far from its table."
    }
    not_a_spreadsheet {
        "스프레드시트가 아닙니다. CSV, 엑셀(.xlsx, .xls), OpenDocument(.ods) 파일을 읽을 수 있습니다.",
        "This is not a spreadsheet. The kinds that are read are CSV, Excel (.xlsx, .xls) and OpenDocument (.ods)."
    }
    damaged {
        "통합 문서가 손상되어 열 수 없습니다. 엑셀에서 열어 다시 저장해 보세요.",
        "The workbook is damaged and cannot be opened. Try saving it again from your spreadsheet program."
    }
    locked { "통합 문서에 암호가 걸려 있습니다. 암호 없이 저장해 주세요.", "The workbook has a password. Save a copy without one." }
    no_such_sheet(name: &str, sheets: &str) { "‘{name}’ 시트가 없습니다. 시트: {sheets}", "There is no sheet “{name}”. The sheets are: {sheets}" }
    no_sheets { "CSV 파일에는 고를 시트가 없습니다.", "A CSV file has no sheets to choose from." }
    no_such_column(heading: &str) { "‘{heading}’ 열이 없습니다.", "There is no column “{heading}”." }
    summary {
        "여러 게임을 합친 요약표이고, 게임 목록이 아닙니다. 게임별 점수가 있는 표를 가져오세요.",
        "This is a summary of many games, not a list of games. Import a sheet that has the score of each game."
    }
    not_unicode {
        "유니코드 파일이 아니어서 인코딩을 알아야 읽을 수 있습니다. 한국어 엑셀은 보통 CP949로 저장합니다.",
        "This file is not Unicode, so its encoding must be chosen. Korean Excel saves as CP949."
    }
    wrong_encoding(label: &str) { "이 파일의 인코딩은 {label} 방식이 아닙니다.", "This file is not in the encoding {label}." }
    unknown_encoding(label: &str) { "알 수 없는 인코딩입니다: {label}", "There is no encoding called {label}." }
    no_header {
        "‘이름, 날짜, 점수’나 ‘1게임, 2게임’, ‘1프레임 1구’ 같은 열 제목이 없어 점수가 있는 열을 찾지 못했습니다.",
        "The headings are missing, or none is known to mean scores, as in “Name, Date, Score”, “Game 1, Game 2” or “Frame 1 Ball 1”."
    }
    row_per_frame {
        "프레임마다 한 행을 쓴 표는 읽을 수 없습니다. 한 게임을 한 행에 적어 주세요.",
        "This sheet has a row for each frame. Only sheets with a whole game in a row can be read."
    }
    missing_column(frame: usize) { "{frame}프레임의 열이 빠져 있습니다.", "A column of frame {frame} is missing." }
    no_bowler_column { "이름 열이 없어 누구의 게임인지 알 수 없습니다.", "The sheet has no column of names to say whose games these are." }
}

impl Say for SheetError {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Empty => empty(lang).into(),
            Self::TooLarge => too_large(lang, MAX_BYTES / 1_000_000, MAX_ROWS),
            Self::TooManyBowlers => too_many_bowlers(lang, MAX_BOWLERS),
            Self::UnpacksTooLarge => unpacks_too_large(lang, MAX_UNPACKED_BYTES / 1_000_000),
            Self::NotASpreadsheet => not_a_spreadsheet(lang).into(),
            Self::Damaged => damaged(lang).into(),
            Self::Locked => locked(lang).into(),
            Self::NotUnicode => not_unicode(lang).into(),
            Self::WrongEncoding(label) => wrong_encoding(lang, label),
            Self::UnknownEncoding(label) => unknown_encoding(lang, label),
            Self::NoHeader => no_header(lang).into(),
            Self::RowPerFrame => row_per_frame(lang).into(),
            Self::Summary => summary(lang).into(),
            Self::NoSuchSheet { name, sheets } => match list(sheets.iter().filter(|it| !it.is_empty()).cloned()) {
                Some(sheets) => no_such_sheet(lang, name, &sheets),
                None => no_sheets(lang).into(),
            },
            Self::NoSuchColumn(heading) => no_such_column(lang, heading),
            Self::MissingColumn { row, frame } => {
                format!("{}: {}", place(lang, "", *row), missing_column(lang, *frame))
            }
            Self::NoBowlerColumn => no_bowler_column(lang).into(),
            Self::Unanswered(questions) => questions.iter().map(|it| it.say(lang)).collect::<Vec<_>>().join(" "),
        }
    }
}

messages! {
    stray_quote {
        "홀로 있는 따옴표(\")가 뒤의 행을 삼켜 읽을 수 없습니다. 따옴표 대신 값을 적어 주세요.",
        "A lone quotation mark (\") swallows the rows after it. Write the value in its place."
    }
    too_many_cells {
        "칸이 열 제목보다 많습니다. 이름 안에 쉼표가 있는지 확인하세요.", "There are more cells than headings. A name may have a comma in it."
    }
    no_bowler { "선수 이름이 없습니다.", "The bowler’s name is missing." }
    long_text(most: usize) { "이름이나 메모가 {most}자를 넘습니다.", "A name or note is longer than {most} characters." }
    bad_date(written: &str) { "날짜로 읽을 수 없습니다: {written}", "“{written}” is not a date." }
    no_year(written: &str) { "날짜에 연도가 없습니다: {written}", "The date “{written}” has no year." }
    date_out_of_order(written: &str) { "고른 날짜 순서에 맞지 않습니다: {written}", "“{written}” is not a date in the order chosen." }
    bad_score(written: &str) { "0부터 300까지의 점수가 아닙니다: {written}", "“{written}” is not a score from 0 to 300." }
    bad_ball(frame: usize, written: &str) {
        "{frame}프레임에 핀 수도 기호도 아닌 값이 있습니다: {written}", "Frame {frame} has “{written}”, which is neither a count nor a mark."
    }
    missing_ball(frame: usize) { "{frame}프레임에 빠진 투구가 있습니다.", "Frame {frame} lacks a ball." }
    extra_ball(frame: usize) { "{frame}프레임에 투구가 너무 많습니다.", "Frame {frame} has a ball too many." }
    balls_or_points {
        "프레임의 숫자가 투구인지 점수인지 알 수 없습니다. 총점 열을 추가해 주세요.",
        "The numbers in the frames could be balls or points. Add a column with the game’s total."
    }
    total_disagrees(stated: u16, counted: u16) {
        "적힌 총점은 {stated}점이지만 투구를 계산하면 {counted}점입니다.", "The stated total is {stated}, but the balls come to {counted}."
    }
}

impl Say for Fault {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::StrayQuote => stray_quote(lang).into(),
            Self::TooManyCells => too_many_cells(lang).into(),
            Self::NoBowler => no_bowler(lang).into(),
            Self::LongText => long_text(lang, Label::MAX_CHARS),
            Self::BadDate(written) => bad_date(lang, written),
            Self::NoYear(written) => no_year(lang, written),
            Self::DateOutOfOrder(written) => date_out_of_order(lang, written),
            Self::BadScore(written) => bad_score(lang, written),
            Self::BadBall { frame, written } => bad_ball(lang, *frame, written),
            Self::MissingBall { frame } => missing_ball(lang, *frame),
            Self::ExtraBall { frame } => extra_ball(lang, *frame),
            Self::Marks(error) => error.say(lang),
            Self::BallsOrPoints => balls_or_points(lang).into(),
            Self::TotalDisagrees { stated, counted } => total_disagrees(lang, *stated, *counted),
        }
    }
}

messages! {
    no_score { "점수가 없어 건너뛰었습니다.", "There is no score, so the row is skipped." }
    date_from_above { "날짜가 비어 있어 위 행의 날짜를 썼습니다.", "The date is empty, so the one above is used." }
    bowler_from_above { "이름이 비어 있어 위 행의 선수로 보았습니다.", "The name is empty, so the one above is used." }
    zero_is_no_game { "0점은 치지 않은 게임으로 보고 건너뛰었습니다.", "A score of 0 is taken for a game not bowled." }
    bad_handicap(written: &str) {
        "핸디캡이 0부터 300까지의 정수가 아니어서 뺐습니다: {written}", "The handicap “{written}” is not from 0 to 300, and is left out."
    }
    several_bowlers { "여러 사람이 친 게임이어서 처음 친 사람의 기록으로 넣었습니다.", "Several people bowled this game. It goes to the one who began it." }
    pins_disagree(frame: usize) {
        "{frame}프레임의 남은 핀이 투구와 맞지 않아 핀 수만 읽었습니다.", "The pins left in frame {frame} do not fit its balls, so only the count is kept."
    }
    frame_score_disagrees(frame: usize, stated: u32, counted: u16) {
        "{frame}프레임에 적힌 점수는 {stated}점이지만 투구를 계산하면 {counted}점입니다.",
        "The stated score at frame {frame} is {stated}, but the balls come to {counted}."
    }
    series_disagrees(stated: u32, counted: u32) {
        "적힌 합계는 {stated}점이지만 게임을 더하면 {counted}점입니다.", "The stated series is {stated}, but its games come to {counted}."
    }
}

impl Say for Note {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::NoScore => no_score(lang).into(),
            Self::DateFromAbove => date_from_above(lang).into(),
            Self::BowlerFromAbove => bowler_from_above(lang).into(),
            Self::ZeroIsNoGame => zero_is_no_game(lang).into(),
            Self::BadHandicap(written) => bad_handicap(lang, written),
            Self::SeveralBowlers => several_bowlers(lang).into(),
            Self::PinsDisagree { frame } => pins_disagree(lang, *frame),
            Self::FrameScoreDisagrees { frame, stated, counted } => {
                frame_score_disagrees(lang, *frame, *stated, *counted)
            }
            Self::SeriesDisagrees { stated, counted } => series_disagrees(lang, *stated, *counted),
        }
    }
}
