//! The settings screen.

use crate::plural;

messages! {
    general { "일반", "General" }
    language { "언어 (Language)", "Language (언어)" }
    automatic { "자동", "Auto" }
    colours { "색상", "Colours" }
    light { "밝게", "Light" }
    dark { "어둡게", "Dark" }
    classic { "클래식", "Classic" }
    sound { "소리", "Sound" }

    backup { "백업", "Backup" }
    backup_explained {
        "기록, 리플레이, 글, 설정을 파일 하나에 담습니다. 다른 브라우저나 터미널 프로그램에서 복원하면 그곳의 기록과 합쳐집니다.",
        "One file holds your records, replays, posts and settings. Restoring it in another browser, or in the \
         terminal program, merges it with what is there."
    }
    save_backup { "백업 저장", "Save a backup" }
    restore_backup { "백업 복원", "Restore a backup" }
    never_backed_up { "아직 백업한 적이 없습니다.", "You have not made a backup yet." }
    last_backup(when: &str) { "마지막 백업: {when}", "Last backup: {when}" }
    persistent {
        "이 브라우저는 기록을 임의로 지우지 않습니다.",
        "This browser has agreed not to erase your records by itself."
    }
    not_persistent {
        "공간이 모자라거나 오래 방문하지 않으면 브라우저가 기록을 지울 수 있습니다. 가끔 백업해 두세요. 아이폰, 아이패드, 맥에서는 \
         설치한 앱이 빈 기록으로 시작하니, 먼저 백업한 뒤 앱에서 복원하세요.",
        "This browser may erase your records when space is short or you stay away for long, so keep a backup. On an \
         iPhone, iPad or Mac, the installed app starts empty: save a backup first, and restore it there."
    }
    space { "저장 공간", "Storage" }
    space_used(amount: &str, percent: usize) {
        "{amount} 사용 중. 브라우저가 허용하는 공간의 {ko}입니다. 리플레이는 따로 보관합니다.",
        "{amount} used, {en} of what a browser allows. Replays are stored separately.",
        ko = if percent == 0 { "1% 미만".into() } else { format!("약 {percent}%") },
        en = if percent == 0 { "less than 1%".into() } else { format!("about {percent}%") }
    }
    kilobytes(characters: usize) { "{count} KB", "{count} KB", count = characters.div_ceil(1000) }
    everything_else { "그 밖의 데이터", "Everything else" }
    erase { "모두 지우기", "Erase" }
    erase_records(game: &str) { "{game} 기록 모두 지우기", "Erase all records of {game}" }
    erase_question(game: &str) {
        "이 기기에 있는 {game} 기록과 진행 중인 게임을 모두 지웁니다. 백업이 있어야만 되살릴 수 있습니다.",
        "This erases every record of {game} on this device, and its games under way. Only a backup can bring them back."
    }
    backup_first { "먼저 백업 저장", "Save a backup first" }
    erased(game: &str) { "{game} 기록을 모두 지웠습니다.", "All records of {game} were erased." }
    damaged_kept(count: usize) {
        "읽지 못한 데이터 {count}건을 보관 중이며, 백업에도 들어갑니다.",
        "Kept, and included in backups: {count} unreadable value{s}.",
        s = plural(count)
    }
}
