//! What is wrong with a sheet, or with one of its rows.

use oraksil_bowling::{
    Label,
    sheet::{DateOrder, Fault, MAX_BOWLERS, MAX_BYTES, MAX_ROWS, Note, SheetError},
};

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
    in_row(row: usize, what: &str) { "{row}행: {what}", "Row {row}: {what}" }
    empty { "파일이 비어 있습니다.", "The file is empty." }
    too_large(megabytes: usize, rows: usize) {
        "파일이 너무 큽니다. {megabytes} MB, {rows}게임까지 읽을 수 있습니다.",
        "The file is too large. A sheet may have {megabytes} MB and {rows} games."
    }
    too_many_bowlers(most: usize) { "한 파일에서 선수 {most}명까지 가져올 수 있습니다.", "A sheet may name at most {most} bowlers." }
    workbook {
        "CSV가 아니라 통합 문서입니다. ‘다른 이름으로 저장’에서 CSV UTF-8 형식으로 저장해 주세요.",
        "This is a workbook, not a CSV file. Use Save As and choose CSV UTF-8."
    }
    not_unicode {
        "유니코드 파일이 아니어서 인코딩을 알아야 읽을 수 있습니다. 한국어 엑셀은 보통 CP949로 저장합니다.",
        "This file is not Unicode, so its encoding must be chosen. Korean Excel saves as CP949."
    }
    wrong_encoding(label: &str) { "이 파일의 인코딩은 {label} 방식이 아닙니다.", "This file is not in the encoding {label}." }
    unknown_encoding(label: &str) { "알 수 없는 인코딩입니다: {label}", "There is no encoding called {label}." }
    no_header {
        "점수가 있는 열을 찾지 못했습니다. 표의 첫 행에 ‘이름, 날짜, 점수’나 ‘1게임, 2게임’, ‘1프레임 1구’ 같은 열 제목이 있어야 합니다.",
        "No column of scores was found. The table needs a row of headings, such as “Name, Date, Score”, “Game 1, Game 2” or “Frame 1 Ball 1”."
    }
    row_per_frame {
        "프레임마다 한 행을 쓴 표는 읽을 수 없습니다. 한 게임을 한 행에 적어 주세요.",
        "This sheet has a row for each frame. Only sheets with a whole game in a row can be read."
    }
    column_per_period(heading: &str) {
        "‘{heading}’처럼 날짜나 주가 열 제목인 표는 읽을 수 없습니다. 날짜를 한 열에 적거나, 열 제목을 ‘1게임, 2게임’처럼 바꿔 주세요.",
        "Columns headed by dates or weeks, such as “{heading}”, cannot be read. Put the dates in a column, or head each game “Game 1”, “Game 2” and so on."
    }
    repeated_column(heading: &str) {
        "‘{heading}’ 열이 두 번 나옵니다. 하나를 지우거나 제목을 바꿔 주세요.", "The column “{heading}” is there twice. Remove or rename one."
    }
    missing_column(frame: usize) { "{frame}프레임의 열이 빠져 있습니다.", "A column of frame {frame} is missing." }
    no_bowler_column { "이름 열이 없어 누구의 게임인지 알 수 없습니다.", "The sheet has no column of names to say whose games these are." }
    ambiguous_date(written: &str, orders: &str) {
        "날짜 ‘{written}’의 순서를 파일만으로는 알 수 없습니다({orders}).",
        "The file does not settle whether the date “{written}” is {orders}."
    }
}

impl Say for SheetError {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Empty => empty(lang).into(),
            Self::TooLarge => too_large(lang, MAX_BYTES / 1_000_000, MAX_ROWS),
            Self::TooManyBowlers => too_many_bowlers(lang, MAX_BOWLERS),
            Self::Workbook => workbook(lang).into(),
            Self::NotUnicode => not_unicode(lang).into(),
            Self::WrongEncoding(label) => wrong_encoding(lang, label),
            Self::UnknownEncoding(label) => unknown_encoding(lang, label),
            Self::NoHeader => no_header(lang).into(),
            Self::RowPerFrame => row_per_frame(lang).into(),
            Self::ColumnPerPeriod { row, heading } => in_row(lang, *row, &column_per_period(lang, heading)),
            Self::RepeatedColumn { row, heading } => in_row(lang, *row, &repeated_column(lang, heading)),
            Self::MissingColumn { row, frame } => in_row(lang, *row, &missing_column(lang, *frame)),
            Self::NoBowlerColumn => no_bowler_column(lang).into(),
            Self::AmbiguousDate { row, written, readings } => {
                let orders: Vec<_> = readings.iter().map(|(order, _)| order.say(lang)).collect();
                in_row(lang, *row, &ambiguous_date(lang, written, &orders.join(lang.pick(" 또는 ", " or "))))
            }
        }
    }
}

messages! {
    unclosed_quote {
        "따옴표가 닫히지 않아 이 행부터 끝까지 읽을 수 없습니다.", "A quotation mark is never closed, so nothing from here on can be read."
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
    sum_of_games(total: u16) {
        "{total}점은 여러 게임의 합계로 보입니다. 게임별 점수 열의 제목을 ‘1게임, 2게임’처럼 바꿔 주세요.",
        "{total} seems to be the sum of several games. Head each game’s column “Game 1”, “Game 2” and so on."
    }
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
            Self::UnclosedQuote => unclosed_quote(lang).into(),
            Self::TooManyCells => too_many_cells(lang).into(),
            Self::NoBowler => no_bowler(lang).into(),
            Self::LongText => long_text(lang, Label::MAX_CHARS),
            Self::BadDate(written) => bad_date(lang, written),
            Self::NoYear(written) => no_year(lang, written),
            Self::DateOutOfOrder(written) => date_out_of_order(lang, written),
            Self::BadScore(written) => bad_score(lang, written),
            Self::SumOfGames(total) => sum_of_games(lang, *total),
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
    no_score { "점수가 없어 건너뛰었습니다.", "There is no score, so the row is passed over." }
    date_from_above { "날짜가 비어 있어 위 행의 날짜를 썼습니다.", "The date is empty, so the one above is used." }
    date_from_title(row: usize) {
        "이 행부터는 {row}행 제목에 적힌 날짜를 썼습니다.", "From here on, the date is that of the title in row {row}."
    }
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
            Self::DateFromTitle { row } => date_from_title(lang, *row),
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
