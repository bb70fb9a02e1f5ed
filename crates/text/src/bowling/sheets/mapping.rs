//! How a sheet is read, and what is asked about it.

use oraksil_bowling::sheet::{Column, Content, Detail, Field, Mapping, Question, Role, RowUse, Table, column_letters};

use super::wording::{list, place};
use crate::{Lang, Say};

messages! {
    how_read { "표를 이렇게 읽습니다", "How the sheet is read" }
    how_to_change { "열과 행의 메뉴로 바꿀 수 있습니다.", "Change any column or row with its menu." }
    sheets { "읽을 시트", "Sheets to read" }
    table { "표", "Table" }
    read_table { "이 표 읽기", "Read this table" }
    table_date { "이 표의 날짜", "Date of this table" }
    first_week { "첫 주의 날짜", "Date of the first week" }
    year { "연도", "Year" }
    row_heading { "행", "Row" }
    row(number: usize) { "{number}행", "Row {number}" }
    column(letters: &str) { "{letters}열", "Column {letters}" }
    title_row { "제목", "Title" }
    yes_games { "예, 읽기", "Yes, read" }
    no_games { "아니요, 건너뛰기", "No, skip" }
    show_in_sheet { "표에서 보기", "Show on the sheet" }
    rows(first: usize, last: usize) { "{first}~{last}행", "rows {first}–{last}" }
    rows_from(first: usize, last: usize, column: &str) { "{column}열부터 {first}~{last}행", "rows {first}–{last} from column {column}" }
    skipped_rows(rows: &str) { "게임이 아니어서 건너뛴 행: {rows}", "Rows skipped because they are not games: {rows}" }
    unread_columns(headings: &str) { "읽지 않은 열: {headings}", "Columns not read: {headings}" }
    unread_tables(tables: &str) { "읽지 않은 표: {tables}", "Tables not read: {tables}" }

    game(number: usize) { "{number}게임", "Game {number}" }
    frame(number: usize) { "{number}프레임", "Frame {number}" }
    frame_score(number: usize) { "{number}프레임 점수", "Frame {number} score" }
    ball(frame: usize, ball: usize) { "{frame}프레임 {ball}구", "Frame {frame} ball {ball}" }
    roll(number: usize) { "{number}번째 투구", "Roll {number}" }

    ask_column(name: &str) { "‘{name}’ 열은 게임 점수인가요?", "Does the column “{name}” hold the scores of games?" }
    ask_table(place: &str) {
        "{place}: 이 표는 따로 친 게임인가요? 다른 표의 게임을 평균 내거나 핸디캡을 더한 숫자일 수도 있습니다.",
        "{place}: Does this table hold more games? It may instead be averages, points, or other games with their handicap."
    }
    ask_rows(place: &str, start: &str) {
        "{place}: ‘{start}’부터는 게임인가요? 시상이나 합계일 수도 있습니다.",
        "{place}: Are the rows from “{start}” games? They may be awards or sums."
    }
    ask_date_order(written: &str, orders: &str) {
        "날짜 ‘{written}’의 순서를 파일만으로는 알 수 없습니다({orders}).",
        "The file does not settle whether the date “{written}” is {orders}."
    }
    ask_number_in_name(written: &str) {
        "‘{written}’의 괄호 안 숫자는 핸디캡일 수도, 이름의 일부일 수도 있습니다.",
        "The number in “{written}” may be a handicap, or part of the name."
    }
    number_in_name { "이름 뒤의 숫자", "A number after a name is" }
    is_handicap { "핸디캡", "The handicap" }
    is_part_of_name { "이름의 일부", "Part of the name" }
    ask_year(written: &str) { "날짜 ‘{written}’의 연도가 파일에 없습니다.", "The file does not give the year of the date “{written}”." }
}

impl Say for Question {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Column { column, heading, .. } if heading.is_empty() => ask_column(lang, &column_letters(*column)),
            Self::Column { heading, .. } => ask_column(lang, heading),
            Self::Table { table, sheet } => ask_table(lang, &place(lang, sheet, table.row)),
            Self::Rows { sheet, rows, start, .. } => ask_rows(lang, &place(lang, sheet, rows[0]), start),
            Self::DateOrder { row, written, readings } => {
                let orders: Vec<_> = readings.iter().map(|(order, _)| order.say(lang)).collect();
                let question = ask_date_order(lang, written, &orders.join(lang.pick(" 또는 ", " or ")));
                format!("{}: {question}", place(lang, "", *row))
            }
            Self::Year { written, .. } => ask_year(lang, written),
            Self::NumberInName { written } => ask_number_in_name(lang, written),
        }
    }
}

impl Say for Content {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Games => lang.pick("게임", "games"),
            Self::Members => lang.pick("회원과 에버리지", "members and averages"),
            Self::Copy => lang.pick("다른 표의 사본", "a copy of other games"),
            Self::Summary => lang.pick("합계나 평균", "sums or averages"),
            Self::RowPerFrame => lang.pick("프레임마다 한 행", "a row for each frame"),
            Self::NoScores => lang.pick("점수 열 없음", "no column of scores"),
            Self::LeftOut => lang.pick("읽지 않음", "left out"),
        }
        .into()
    }
}

impl Say for RowUse {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Games => lang.pick("읽기", "Read"),
            Self::Skip => lang.pick("건너뜀", "Skip"),
            Self::Headings => lang.pick("열 제목", "Headings"),
        }
        .into()
    }
}

impl Say for Role {
    fn say(&self, lang: Lang) -> String {
        match *self {
            Self::Ignore => lang.pick("읽지 않음", "Not read").into(),
            Self::Field(field) => field_name(lang, field).into(),
            Self::Kind => lang.pick("게임 종류", "Kind of game").into(),
            Self::BowlerScores => lang.pick("개인 점수", "Own scores").into(),
            Self::Game(number) => game(lang, number),
            Self::Frame(index) => frame(lang, index + 1),
            Self::FrameScore(index) => frame_score(lang, index + 1),
            Self::Fill(_) => lang.pick("보너스 투구", "Bonus ball").into(),
            Self::Roll(number) => roll(lang, number),
            Self::Ball { frame, ball: index, detail } => {
                let detail = match detail {
                    Detail::Count => "",
                    Detail::Pins => lang.pick(" 남은 핀", " pins left"),
                    Detail::Split => lang.pick(" 스플릿", " split"),
                    Detail::Bowler => lang.pick(" 선수", " bowler"),
                };
                ball(lang, frame + 1, index + 1) + detail
            }
        }
    }
}

fn field_name(lang: Lang, field: Field) -> &'static str {
    let (korean, english) = match field {
        Field::Bowler => ("선수", "Bowler"),
        Field::GivenName => ("이름 (성 제외)", "First name"),
        Field::FamilyName => ("성", "Last name"),
        Field::BoardName => ("전광판 이름", "Board name"),
        Field::Lineup => ("베이커 순서", "Baker line-up"),
        Field::Team => ("팀", "Team"),
        Field::TeamOnce => ("팀 (첫 행에만)", "Team, written once"),
        Field::Date => ("날짜", "Date"),
        Field::Year => ("연", "Year"),
        Field::Month => ("월", "Month"),
        Field::Day => ("일", "Day"),
        Field::Time => ("시각", "Time"),
        Field::Week => ("주차", "Week"),
        Field::Score => ("점수", "Score"),
        Field::Total => ("합계", "Total"),
        Field::Marks => ("투구 기호", "Marks"),
        Field::Handicap => ("핸디캡", "Handicap"),
        Field::Average => ("기준 에버", "Average"),
        Field::GameNumber => ("게임 번호", "Game number"),
        Field::Series => ("시리즈 번호", "Series number"),
        Field::Card => ("점수판 번호", "Card number"),
        Field::League => ("리그", "League"),
        Field::Tournament => ("대회", "Tournament"),
        Field::Event => ("행사", "Event"),
        Field::Place => ("볼링장", "Centre"),
        Field::Lane => ("레인", "Lane"),
        Field::Ball => ("사용한 볼", "Ball used"),
    };
    lang.pick(korean, english)
}

/// Where a table is and what it holds: `March, rows 3–24 (games)`.
pub fn table_name(lang: Lang, mapping: &Mapping, table: &Table) -> String {
    let (first, last) = (table.id.row, table.rows.end.saturating_sub(1).max(table.id.row));
    let rows = match table.id.column {
        0 => rows(lang, first, last),
        column => rows_from(lang, first, last, &column_letters(column)),
    };
    let sheet = &mapping.sheets[table.id.sheet];
    format!("{sheet}{}{rows} ({})", if sheet.is_empty() { "" } else { ", " }, table.content.say(lang))
}

/// A line each for the tables, rows and columns that are passed over, if any are.
pub fn passed_over(lang: Lang, mapping: &Mapping) -> Vec<String> {
    let (read, unread): (Vec<_>, Vec<_>) = mapping.tables.iter().partition(|table| table.content.is_read());
    let with_games = || read.iter().filter(|table| table.content == Content::Games);
    let run = |rows: &[usize]| match rows {
        [first, .., last] => format!("{first}–{last}"),
        _ => rows[0].to_string(),
    };
    let rows_of = |table: &&Table| {
        let (sheet, rows) =
            (&mapping.sheets[table.id.sheet], list(table.skipped.chunk_by(|row, next| row + 1 == *next).map(run))?);
        Some(if sheet.is_empty() { rows } else { format!("{rows} ({sheet})") })
    };
    let is_unread = |column: &&Column| column.role == Role::Ignore && !column.heading.is_empty();
    let mut seen = std::collections::BTreeSet::new();
    let columns = with_games()
        .flat_map(|table| table.columns.iter().filter(is_unread))
        .filter(|it| seen.insert((it.index, &it.heading)));
    let columns = columns.map(|it| format!("{} ({})", it.heading, column_letters(it.index)));
    [
        list(unread.iter().map(|table| table_name(lang, mapping, table))).map(|all| unread_tables(lang, &all)),
        list(with_games().filter_map(rows_of)).map(|all| skipped_rows(lang, &all)),
        list(columns).map(|all| unread_columns(lang, &all)),
    ]
    .into_iter()
    .flatten()
    .collect()
}
