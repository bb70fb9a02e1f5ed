//! Bowling games to and from spreadsheets.

pub mod mapping;
mod problems;
pub mod terminal;
mod wording;

use oraksil_bowling::sheet::{Changed, Correction, Import, Mapping, RowId};
pub use wording::list;

use crate::{Lang, Say, plural};

messages! {
    import { "점수표 가져오기", "Import a sheet" }
    import_explained {
        "동호회에서 쓰던 엑셀 파일(.xlsx, .xls, .ods)이나 CSV 파일을 그대로 고르세요. 어떻게 읽는지 먼저 보여 드리고, 틀린 곳은 바꿀 수 있습니다.",
        "Choose the workbook (.xlsx, .xls, .ods) or CSV file that you already keep. You can check and correct how it is read before anything is saved."
    }
    choose_file { "파일 고르기", "Choose a file" }
    reading { "읽는 중…", "Reading…" }
    encoding { "인코딩", "Encoding" }
    choose { "선택하세요", "Choose one" }
    check_names { "아래에서 이름이 제대로 보이는지 확인하세요.", "Check that the names below look right." }
    date_means(written: &str) { "{written}의 날짜", "{written} means" }
    whose { "누구의 게임인가요?", "Whose games are these?" }
    titles_name_bowlers { "시트나 표의 제목이 선수 이름입니다", "Each sheet or table is named after its bowler" }
    league { "넣을 리그 (선택)", "Put in a league (optional)" }
    scoring { "채점 방식 (표에 적혀 있지 않을 때)", "Scoring, if the sheet gives none" }
    outcome { "가져올 내용", "What will be imported" }
    new_games { "새 게임", "New games" }
    known_games { "이미 있음", "Already here" }
    changed_games { "달라짐", "Changed" }
    rows_left_out { "빠지는 행", "Rows left out" }
    new_bowlers(names: &str) { "새 선수: {names}", "New bowlers: {names}" }
    date { "날짜", "Date" }
    bowler { "선수", "Bowler" }
    score { "점수", "Score" }
    faults(count: usize) { "가져오지 않는 행 {count}개", "{count} row{s} left out", s = plural(count) }
    notes(count: usize) { "확인할 점 {count}개", "{count} thing{s} to check", s = plural(count) }
    mend_later {
        "파일을 고쳐 다시 가져오면 빠진 게임만 추가됩니다.", "Correct the file and import it again to add only what is missing."
    }
    repeated_games(count: usize) {
        "여러 표에 거듭 나오는 {count}게임은 한 번만 읽었습니다.", "Games that a later table repeats are read once: {count}."
    }
    handicapped_games(count: usize) {
        "파일에 핸디캡이 없어 {count}게임의 핸디캡을 리그 규칙대로 계산합니다.",
        "The file has no handicaps, so the league’s rules give them to {count} game{s}.", s = plural(count)
    }
    differs { "저장된 기록과 다른 곳이 있습니다.", "The file differs from what is stored." }
    resembles {
        "이미 저장된 모임과 점수가 많이 겹칩니다. 같은 모임인가요?",
        "These games are much like an evening that is already stored. Are they the same evening?"
    }
    what_to_do { "어떻게 할까요?", "What should happen?" }
    corrected_game(bowler: &str, game: u16) { "{bowler} {game}게임", "{bowler}, game {game}" }
    other_details { "날짜, 리그, 팀, 핸디캡, 에버리지나 투구가 다름", "another date, league, team, handicap, average or balls" }
    answer_first { "위의 질문에 먼저 답해 주세요.", "Answer the question above first." }
    save_changes { "바뀐 내용 저장", "Save the changes" }
    corrected(count: usize) { "{count}게임을 바로잡았습니다.", "Corrected {count} game{s}.", s = plural(count) }
    saved { "저장했습니다.", "Saved." }
    nothing_new { "가져올 새 게임이 없습니다.", "There are no new games to import." }
    import_games(count: usize) { "{count}게임 가져오기", "Import {count} game{s}", s = plural(count) }
    imported(count: usize) { "{count}게임을 가져왔습니다.", "Imported {count} game{s}.", s = plural(count) }
    see_standings { "순위와 시즌 기록 보기", "See the standings" }
    already_stored(count: usize) { "{count}게임은 이미 있습니다.", "Already stored: {count}." }

    export { "내보내기", "Export" }
    export_explained {
        "기록된 모든 게임을 엑셀에서 열리는 CSV 파일로 저장합니다. 다시 가져오면 그대로 돌아옵니다.",
        "Saves every recorded game in a CSV file that opens in Excel, and imports back just as it was."
    }
    save_csv { "CSV로 저장", "Save as CSV" }
    nothing_to_export { "아직 기록된 게임이 없습니다.", "No games are recorded yet." }
    exported(count: usize) { "{count}게임을 내보냈습니다.", "Exported {count} game{s}.", s = plural(count) }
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

impl Say for Changed {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Correct => lang.pick("파일대로 바로잡기", "Correct what is stored"),
            Self::Keep => lang.pick("저장된 대로 두기", "Keep what is stored"),
            Self::Add => lang.pick("다른 게임이니 추가하기", "Add them as other games"),
        }
        .into()
    }
}

/// Something about a row, after its place.
pub fn about_row(lang: Lang, mapping: &Mapping, id: RowId, what: &impl Say) -> String {
    format!("{}: {}", wording::place(lang, &mapping.sheets[id.sheet], id.row), what.say(lang))
}

/// A line for each name and game that a file has otherwise. `date` writes a day.
pub fn changes(lang: Lang, import: &Import, date: fn(i32) -> String) -> impl Iterator<Item = String> {
    let correction = move |Correction { bowler, day, game, before, after }: &Correction| {
        let date = day.map(|day| date(day) + " · ").unwrap_or_default();
        let change = match (before.scratch(), after.scratch()) {
            (before, after) if before == after => format!("{after} ({})", other_details(lang)),
            (before, after) => format!("{before} → {after}"),
        };
        format!("{date}{}: {change}", corrected_game(lang, bowler, *game))
    };
    let names = import.renamed.iter().map(|(before, after)| format!("{before} → {after}"));
    names.chain(import.corrections.iter().map(correction))
}

/// What an import did, once it is stored.
pub fn done(lang: Lang, import: &Import) -> String {
    match (import.new_games, import.corrected_games) {
        (0, 0) if !import.is_all_known() => saved(lang).into(),
        (added, 0) => imported(lang, added),
        (0, count) => corrected(lang, count),
        (added, count) => format!("{} {}", imported(lang, added), corrected(lang, count)),
    }
}
