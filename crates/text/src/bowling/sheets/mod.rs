//! Bowling games to and from spreadsheets.

mod problems;

use oraksil_bowling::sheet::Report;

use crate::{Lang, Say, plural};

messages! {
    import { "점수표 가져오기", "Import a sheet" }
    import_explained {
        "엑셀이나 구글 시트에 적어 온 기록을 CSV로 저장해 고르세요. 투구별 열, 프레임별 열, 기호, 총점만 적은 표를 모두 읽고, 가져오기 전에 미리 보여 드립니다.",
        "Save the sheet you keep in Excel or Google Sheets as CSV, and choose it here. It may have a column for each ball or frame, a column of marks, or totals only. You see a preview first."
    }
    choose_file { "CSV 파일 고르기", "Choose a CSV file" }
    reading { "읽는 중…", "Reading…" }
    encoding { "인코딩", "Encoding" }
    choose { "선택하세요", "Choose one" }
    check_names { "아래에서 이름이 제대로 보이는지 확인하세요.", "Check that the names below look right." }
    date_means(written: &str) { "{written}의 날짜", "{written} means" }
    whose { "누구의 게임인가요?", "Whose games are these?" }
    show_preview { "미리 보기", "Preview" }
    scoring { "채점 방식 (표에 적혀 있지 않을 때)", "Scoring, unless the sheet says" }
    new_games { "새 게임", "New games" }
    known_games { "이미 있음", "Already here" }
    rows_left_out { "빠지는 행", "Rows left out" }
    new_bowlers(names: &str) { "새 선수: {names}", "New bowlers: {names}" }
    date { "날짜", "Date" }
    bowler { "선수", "Bowler" }
    score { "점수", "Score" }
    faults(count: usize) { "가져오지 않는 행 {count}개", "{count} row{s} left out", s = plural(count) }
    notes(count: usize) { "확인할 점 {count}개", "{count} thing{s} to check", s = plural(count) }
    mend_later {
        "파일을 고쳐 다시 가져오면 빠진 게임만 추가됩니다.", "Mend the file and import it again to add only what is missing."
    }
    summary_rows(rows: &str) { "합계나 평균이라 건너뛴 행: {rows}", "Rows passed over as totals or averages: {rows}" }
    unread_columns(headings: &str) { "읽지 않은 열: {headings}", "Columns not read: {headings}" }
    nothing_new { "가져올 새 게임이 없습니다.", "There are no new games to import." }
    import_games(count: usize) { "{count}게임 가져오기", "Import {count} game{s}", s = plural(count) }
    imported(count: usize) { "{count}게임을 가져왔습니다.", "Imported {count} game{s}.", s = plural(count) }
    already_stored(count: usize) { "{count}게임은 이미 있습니다.", "Already stored: {count}." }
    not_all_saved {
        "게임을 다 저장하지 못했습니다. 저장 공간을 확보한 뒤 파일을 다시 가져오세요.",
        "Not every game could be saved. Make room in storage, then import the file again."
    }

    export { "내보내기", "Export" }
    export_explained {
        "기록된 모든 게임을 엑셀에서 열리는 CSV 파일로 저장합니다. 다시 가져오면 그대로 돌아옵니다.",
        "Saves every recorded game in a CSV file that opens in Excel, and imports back just as it was."
    }
    save_csv { "CSV로 저장", "Save as CSV" }
    nothing_to_export { "아직 기록된 게임이 없습니다.", "No games are recorded yet." }
    exported(count: usize) { "{count}게임을 내보냈습니다.", "Exported {count} game{s}.", s = plural(count) }

    read_help { "CSV 점수표의 게임을 보여 줍니다", "Show the games in a CSV sheet" }
    import_help { "CSV 점수표의 새 게임을 기록에 넣습니다", "Add the new games of a CSV sheet to your records" }
    export_help { "기록된 게임을 CSV 파일로 씁니다", "Write your recorded games to a CSV file" }
    file_help { "CSV 파일", "A CSV file" }
    encoding_help { "유니코드가 아닌 파일의 인코딩 (예: cp949)", "The encoding of a file that is not Unicode, such as cp949" }
    date_order_help { "2/6/2024 같은 날짜의 순서", "The order of the parts of a date such as 2/6/2024" }
    bowler_help { "이름 열이 없는 표의 선수", "The bowler of a sheet that has no column of names" }
    give_option(option: &str) { "{option} 옵션으로 지정하세요.", "Say which with {option}." }
    no_games { "표에 게임이 없습니다.", "The sheet holds no games." }
}

/// The encodings in which Excel saves CSV around the world: each one's label and name.
pub fn encodings(lang: Lang) -> [(&'static str, &'static str); 8] {
    [
        ("euc-kr", lang.pick("한국어 (CP949)", "Korean (CP949)")),
        ("windows-1252", lang.pick("서유럽어 (Windows-1252)", "Western (Windows-1252)")),
        ("shift_jis", lang.pick("일본어 (Shift JIS)", "Japanese (Shift JIS)")),
        ("gbk", lang.pick("중국어 간체 (GBK)", "Simplified Chinese (GBK)")),
        ("big5", lang.pick("중국어 번체 (Big5)", "Traditional Chinese (Big5)")),
        ("windows-1250", lang.pick("중부 유럽어 (Windows-1250)", "Central European (Windows-1250)")),
        ("windows-1251", lang.pick("키릴 문자 (Windows-1251)", "Cyrillic (Windows-1251)")),
        ("utf-16le", "UTF-16"),
    ]
}

/// Something about a row, after its number.
pub fn about_row(lang: Lang, row: usize, what: &impl Say) -> String {
    problems::in_row(lang, row, &what.say(lang))
}

/// A line each for the rows and the columns that were passed over, if any were.
pub fn passed_over(lang: Lang, report: &Report) -> Vec<String> {
    let rows = list(report.summary_rows.iter().map(usize::to_string)).map(|rows| summary_rows(lang, &rows));
    let columns = list(report.unread_columns.iter().cloned()).map(|headings| unread_columns(lang, &headings));
    rows.into_iter().chain(columns).collect()
}

/// The first items of a list that may be long, if it has any.
pub fn list(mut items: impl Iterator<Item = String>) -> Option<String> {
    let mut first: Vec<_> = items.by_ref().take(20).collect();
    first.extend(items.next().map(|_| "…".into()));
    (!first.is_empty()).then(|| first.join(", "))
}
