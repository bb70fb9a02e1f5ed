//! Sending and opening links that carry something.

use oraksil_link::BadToken;

use crate::{Lang, Say};

messages! {
    link { "보낼 링크", "The link to send" }
    too_long(longest: usize) {
        "링크가 {longest}자를 넘어 메신저에서 잘릴 수 있습니다. 파일로 보내세요.",
        "The link is over {longest} characters, and a messenger might cut it. Send it as a file."
    }
    save_file { "파일로 저장", "Save as a file" }
    open_file { "받은 파일 열기", "Open a file that was sent" }
    damaged { "링크가 잘렸거나 손상되었습니다. 링크 전체를 다시 받아 보세요.", "This link is cut short or damaged. Ask for the whole link again." }
    too_large(kilobytes: usize) {
        "내용이 {kilobytes} KB를 넘어 링크로 주고받을 수 없습니다.", "It holds more than {kilobytes} KB, which is too much for a link."
    }
}

impl Say for BadToken {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Damaged => damaged(lang).to_owned(),
            Self::TooLarge { limit } => too_large(lang, limit / 1_000),
        }
    }
}
