//! The help and hints of `oraksil bowling read`, `import` and `export`.

messages! {
    read_help { "점수표(CSV, 엑셀)의 게임을 보여 줍니다", "Show the games in a CSV file or a workbook" }
    import_help { "점수표(CSV, 엑셀)의 새 게임을 기록에 넣습니다", "Add the new games of a CSV file or a workbook to your records" }
    export_help { "기록된 게임을 CSV 파일로 씁니다", "Write your recorded games to a CSV file" }
    source_help { "CSV, .xlsx, .xls 또는 .ods 파일", "A CSV, .xlsx, .xls or .ods file" }
    target_help { "CSV 파일", "A CSV file" }
    encoding_help { "유니코드가 아닌 파일의 인코딩 (예: cp949)", "The encoding of a file that is not Unicode, such as cp949" }
    sheet_help { "이 시트만 읽습니다. 여러 번 쓸 수 있습니다", "Read only this sheet. May be repeated" }
    column_help(roles: &str) {
        "열의 제목이나 글자와 그 역할. 여러 번 쓸 수 있습니다. 역할: {roles}, 또는 ‘Frame 3’ 같은 열 제목",
        "A column’s heading or letter, and its role. May be repeated. Roles: {roles}, or a heading such as “Frame 3”"
    }
    table_help { "왼쪽 위 칸으로 가리킨 표를 읽거나 건너뜁니다 (예: Sheet1!A27=skip)", "Read or skip the table that starts at a cell, as in Sheet1!A27=skip" }
    rows_help { "행을 읽거나 건너뛰거나 열 제목으로 삼습니다 (예: 15-22=skip)", "Read rows, skip them or take one for the headings, as in 15-22=skip" }
    doubtful_help { "게임인지 확실하지 않은 열, 표, 행을 모두 이렇게 합니다", "What to do with every column, table and row that may or may not be games" }
    date_help { "날짜가 없는 게임의 날짜, 또는 첫 주의 날짜 (예: 2026-03-05)", "The date of games that have none, or of the first week, as in 2026-03-05" }
    date_order_help { "2/6/2024 같은 날짜의 순서", "The order of the parts of a date such as 2/6/2024" }
    year_help { "연도가 없는 날짜의 연도", "The year of dates that lack one" }
    bowler_help { "이름 열이 없는 표의 선수", "The bowler of a sheet that has no column of names" }
    titles_name_bowlers_help { "이름 열이 없는 표는 시트 이름이나 표 위의 제목을 선수 이름으로 봅니다", "Take the name of a sheet, or the caption above each of its tables, for the bowler’s" }
    number_in_name_help { "‘김철수(10)’처럼 이름 뒤 괄호에 적은 숫자의 뜻", "What a number in brackets after a name is, as in “Mina (10)”" }
    league_help { "게임을 넣을 리그", "The league to put the games in" }
    changed_help {
        "저장된 것과 다른 게임: 바로잡기, 그대로 두기, 다른 게임으로 추가",
        "For games that are stored otherwise: correct them, keep them, or add these as other games"
    }
    expected(form: &str) { "{form} 형식이어야 합니다", "expected {form}" }
    give_option(option: &str) { "{option} 옵션으로 지정하세요.", "Say which with {option}." }
    nothing_stored { "아무것도 저장하지 않았습니다.", "Nothing was stored." }
    no_games { "표에 게임이 없습니다.", "The sheet holds no games." }
}
