//! What the player is told about stored data and backups.

use oraksil_records::{Backup, InvalidBackup, Restored, StoreError, Trouble};

use crate::{Lang, Say, plural};

messages! {
    blocked {
        "저장소를 쓸 수 없어 기록이 저장되지 않고 있습니다. 게임은 그대로 할 수 있습니다.",
        "Storage is blocked, so your games are not being saved. You can still play."
    }
    full {
        "저장 공간이 가득 차 새 기록이 저장되지 않고 있습니다. 끝내기 전에 백업해 두세요.",
        "Storage is full, so new games are not being saved. Make a backup before you leave."
    }
    damaged {
        "저장된 데이터 일부를 읽지 못했습니다. 그 부분은 지우지 않고 보관했으며, 나머지는 그대로입니다.",
        "Some saved data could not be read. It has been kept, and the rest is as you left it."
    }
    newer {
        "더 새로운 버전의 오락실이 저장한 데이터가 있습니다. 그대로 보관했으니 업데이트하면 볼 수 있습니다.",
        "Some data was saved by a newer release of Oraksil. It has been kept: update to see it."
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
    games_left_out {
        "백업에 든 진행 중인 게임 대신 여기서 하던 게임을 그대로 두었습니다.",
        "Games under way here were kept in place of those in the backup."
    }
}

impl Say for StoreError {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Blocked => blocked(lang).into(),
            Self::Full => full(lang).into(),
        }
    }
}

impl Say for Trouble {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::NotSaved(error) => error.say(lang),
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
        let left_out = (self.games_left_out > 0).then(|| games_left_out(lang));
        [Some(added.as_str()), deleted, left_out].into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}
