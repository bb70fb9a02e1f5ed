//! What the player is told about stored data and backups.

use oraksil_records::{Backup, InvalidBackup, Restored, StoreError, Trouble};

use crate::{Lang, Say, plural};

messages! {
    blocked { "저장소를 쓸 수 없어 저장하지 못했습니다.", "Storage is blocked, so that was not saved." }
    full { "저장 공간이 가득 차 저장하지 못했습니다.", "Storage is full, so that was not saved." }
    not_saved_yet { "아직 저장되지 않았습니다. 위의 안내를 확인하세요.", "Not saved yet: see the notice above." }
    replays_not_saved {
        "이 브라우저에 리플레이를 저장할 수 없습니다. 결과와 진행 중인 게임에는 영향이 없습니다.",
        "This browser is not keeping replays. That does not affect results or games under way."
    }
    does_not_fit {
        "저장 공간이 모자라 아무것도 바꾸지 않았습니다. 공간을 비운 뒤 다시 해 보세요.",
        "There is not enough room, so nothing was changed. Free some space, then try again."
    }
    nothing_stored { "저장소를 쓸 수 없어 아무것도 바꾸지 않았습니다.", "Storage is blocked, so nothing was changed." }
    games_under_way { "진행 중인 게임", "Games under way" }
    more_under_way(count: usize) {
        "진행 중인 다른 게임 {count}개", "{count} other game{s} under way", s = plural(count)
    }
    damaged {
        "저장된 데이터 일부를 읽지 못했습니다. 그 부분은 지우지 않고 보관했으며, 나머지는 그대로입니다.",
        "Some saved data could not be read. It has been kept, and the rest is as you left it."
    }
    newer {
        "더 새로운 버전의 오락실이 저장한 데이터가 있습니다. 그대로 보관했으니 업데이트하면 볼 수 있습니다.",
        "Some data was saved by a newer release of Oraksil. It has been kept: update to see it."
    }

    past_imports { "최근에 가져온 파일", "Recent imports" }
    undo_import { "가져오기 취소", "Undo import" }
    undo_import_question(name: &str) {
        "{name}에서 가져온 게임을 지우고, 그때 바뀐 내용을 되돌릴까요?",
        "Remove the games that came from {name}, and put back what it changed?"
    }
    import_undone { "가져오기를 취소했습니다.", "The import was undone." }
    no_import { "취소할 가져오기가 없습니다.", "There is no import to undo." }
    undo_import_help { "마지막 가져오기를 통째로 취소합니다", "Undo the latest import as a whole" }
    resume_help { "가장 최근에 하던 게임을 이어서 합니다", "Go on with the latest game under way" }
    nothing_to_resume { "진행 중인 게임이 없습니다.", "No game is under way." }
    can_resume(count: usize) {
        "진행 중인 게임이 {count}개 있습니다. --resume을 붙여 실행하면 이어서 할 수 있습니다.",
        "You have {count} game{s} under way. Run with --resume to go on with the latest.",
        s = plural(count)
    }

    backup_too_large(megabytes: usize) {
        "백업 파일은 {megabytes} MB까지 읽을 수 있습니다.", "A backup file can be at most {megabytes} MB."
    }
    backup_truncated { "파일이 비어 있거나 중간에서 끊겼습니다.", "The file is empty or was cut short." }
    backup_foreign { "오락실 백업 파일이 아닙니다.", "That is not an Oraksil backup file." }
    backup_newer {
        "더 새로운 버전에서 만든 백업입니다. 업데이트한 뒤에 복원하세요.",
        "That backup is from a newer release. Update, then restore it."
    }
    nothing_to_restore { "이 백업에서 새로 더할 기록이 없습니다.", "That backup has nothing new to add." }
    restored(count: usize) { "{count}개 항목을 복원했습니다.", "Restored {count} item{s}.", s = plural(count) }
    still_deleted { "여기서 삭제한 기록은 삭제된 채로 두었습니다.", "Records that you deleted here stay deleted." }
    replays_left_out {
        "이 브라우저에 리플레이를 저장할 수 없어 리플레이는 복원하지 못했습니다.",
        "The replays were left out, because this browser could not store them."
    }
}

/// Why an import or a restore was refused.
impl Say for StoreError {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Blocked => nothing_stored(lang).into(),
            Self::Full => does_not_fit(lang).into(),
        }
    }
}

impl Say for Trouble {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::NotSaved(StoreError::Blocked) => blocked(lang).into(),
            Self::NotSaved(StoreError::Full) => full(lang).into(),
            Self::Damaged => damaged(lang).into(),
            Self::Newer => newer(lang).into(),
        }
    }
}

impl Say for InvalidBackup {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::TooLarge => backup_too_large(lang, Backup::MAX_MEGABYTES),
            Self::Truncated => backup_truncated(lang).into(),
            Self::Foreign => backup_foreign(lang).into(),
            Self::Newer => backup_newer(lang).into(),
        }
    }
}

impl Say for Restored {
    fn say(&self, lang: Lang) -> String {
        let added: String = if self.added == 0 { nothing_to_restore(lang).into() } else { restored(lang, self.added) };
        let deleted = (!self.still_deleted.is_empty()).then(|| still_deleted(lang));
        [Some(added.as_str()), deleted].into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}
