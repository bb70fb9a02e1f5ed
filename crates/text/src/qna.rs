//! The Q&A board.

use oraksil_qna::{Field, InvalidText, Kind, Refusal};

use crate::{Lang, Say, plural};

messages! {
    other_drafts { "쓰다 만 다른 글", "Other drafts" }
    stays_here {
        "글은 이 기기에 저장되고, 링크로 주고받을 수 있습니다. 프로필은 이름일 뿐이어서 이 기기를 쓰는 사람은 누구나 고를 수 있습니다.",
        "Posts stay on this device unless you share them by link. Profiles are names, not logins: anyone here can pick any."
    }
    rename { "이름 바꾸기", "Rename" }
    profile { "글쓴이", "Posting as" }
    choose_profile { "선택하세요", "Choose one" }
    new_profile { "새 프로필", "New profile" }
    first_profile { "이름을 정하고 시작하세요", "Pick a name to begin" }
    name { "이름", "Name" }
    create_profile { "프로필 만들기", "Create profile" }

    all_questions { "질문 목록", "All questions" }
    search { "검색", "Search" }
    no_questions {
        "아직 질문이 없습니다. 게임을 하다 막히면 ‘이 상황 질문하기’를 누르고, 친구에게 링크로 보내 보세요.",
        "No questions yet. When you are stuck in a game, press “Ask about this” and send a friend the link."
    }
    no_matches { "검색어와 맞는 질문이 없습니다.", "No question matches the search." }
    answers(count: usize) { "답변 {count}개", "{count} answer{s}", s = plural(count) }

    ask { "질문하기", "Ask a question" }
    title { "제목", "Title" }
    body { "내용", "Body" }
    links_work {
        "판, 도전장, 점수표의 링크도 붙여 넣을 수 있습니다.",
        "You can paste a link to a board, a challenge or a score card."
    }
    post_question { "질문 올리기", "Post question" }
    your_answer { "내 답변", "Your answer" }
    post_answer { "답변 올리기", "Post answer" }
    answer_posted { "답변을 올렸습니다", "Answer posted" }
    edited { "수정됨", "edited" }
    question_actions { "질문 수정 또는 삭제", "Edit or delete the question" }
    answer_actions { "답변 수정 또는 삭제", "Edit or delete this answer" }
    edit_question { "질문 수정", "Edit question" }
    edit_answer { "답변 수정", "Edit answer" }
    delete_question { "질문 삭제", "Delete question" }
    delete_answer { "답변 삭제", "Delete answer" }
    confirm_question { "이 질문을 삭제할까요? 내가 단 답변도 함께 삭제됩니다.", "Delete this question, and any answers you gave it?" }
    confirm_answer { "이 답변을 삭제할까요?", "Delete this answer?" }
    deleted { "삭제했습니다", "Deleted" }
    no_text_yet { "아직 글이 없는 질문", "No text yet" }
    show_earlier(count: usize) { "이전 답변 보기 ({count}개)", "Show earlier answers ({count})" }

    ask_about { "이 상황 질문하기", "Ask about this" }
    board_caption(width: usize, height: usize, mines: usize) {
        "{width}×{height}{ko}", "{width}×{height}{en}",
        ko = if mines == 0 { String::new() } else { format!(" · 지뢰 {mines}개") },
        en = if mines == 0 { String::new() } else { format!(" · {mines} mine{}", plural(mines)) }
    }
    innings { "지금까지의 이닝", "The innings so far" }
    remove_position { "판 빼기", "Remove the position" }
    how_to_mark { "위 판에서 칸을 누르면 답변에 그 칸을 표시할 수 있습니다.", "Press a cell on the board above to mark it in your answer." }
    marks(cell: &str) { "표시한 칸: {cell}", "Marks {cell}" }
    remove_mark { "표시 지우기", "Remove the mark" }

    share_thread { "링크로 보내기", "Share by link" }
    sharing_explained {
        "링크에 질문과 답변이 모두 들어 있습니다. 받은 사람이 답을 달고 새 링크를 보내 주면, 그 답변이 여기에 더해집니다.",
        "The link holds the question and its answers. When your friend answers and sends a new link back, the reply joins this thread."
    }
    send_back {
        "답변은 아직 이 기기에만 있습니다. 이 링크를 돌려보내면 친구의 게시판에도 더해집니다.",
        "Your answer is only on this device so far. Send this link back, and it joins your friend's thread."
    }
    by_link { "링크로 받음", "by link" }
    link_holds(count: usize) {
        "이 링크에 새 글 {count}개가 있습니다. 아직 저장하지 않았습니다.",
        "This link holds {count} new post{s}. Nothing has been stored yet.",
        s = plural(count)
    }
    nothing_new { "이 링크의 글은 모두 이미 있습니다.", "You already have everything in this link." }
    add_to_board { "내 게시판에 더하기", "Add to my board" }
    open_thread { "질문 열기", "Open the thread" }

    history { "삭제 기록", "Deletion history" }
    no_deletions { "삭제된 글이 없습니다.", "Nothing has been deleted." }
    post { "글", "Post" }
    deleted_by { "삭제한 사람", "Deleted by" }
    deleted_at { "시각", "When" }
}

impl Say for Kind {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Question => lang.pick("질문", "Question"),
            Self::Answer => lang.pick("답변", "Answer"),
        }
        .into()
    }
}

messages! {
    name_taken { "같은 이름의 프로필이 이미 있습니다.", "A profile already has this name." }
    no_profile { "먼저 프로필을 고르거나 만드세요.", "Choose or create a profile first." }
    missing(post: &str) { "이 기기에는 그 {post}이 없습니다.", "There is no such {post} on this device." }
    is_deleted(post: &str) { "삭제된 {post}입니다.", "This {post} has been deleted." }
    may_not_edit(post: &str) { "{post}을 수정할 권한이 없습니다.", "Only its author may edit this {post}." }
    may_not_delete(post: &str) { "{post}을 삭제할 권한이 없습니다.", "Only its author may delete this {post}." }
    answered_by_others {
        "다른 사람이 쓴 답변이 있어 삭제할 수 없습니다.", "This question cannot be deleted, because someone else has answered it."
    }
    empty(field: &str) { "{field}을 입력하세요.", "Enter a {field}." }
    too_long(field: &str, limit: usize, length: usize) {
        "{field}은 {limit}자까지 쓸 수 있습니다. 지금은 {length}자입니다.",
        "A {field} has at most {limit} characters. This one has {length}."
    }
}

impl Say for Refusal {
    fn say(&self, lang: Lang) -> String {
        let noun = |kind: Kind| kind.say(lang).to_ascii_lowercase();
        match *self {
            Self::NameTaken => name_taken(lang).into(),
            Self::UnknownProfile => no_profile(lang).into(),
            Self::Missing(kind) => missing(lang, &noun(kind)),
            Self::Deleted(kind) => is_deleted(lang, &noun(kind)),
            Self::MayNotEdit(kind) => may_not_edit(lang, &noun(kind)),
            Self::MayNotDelete(kind) => may_not_delete(lang, &noun(kind)),
            Self::AnsweredByOthers => answered_by_others(lang).into(),
        }
    }
}

impl Say for InvalidText {
    fn say(&self, lang: Lang) -> String {
        let noun = |field| {
            let label = match field {
                Field::Name => name,
                Field::Title => title,
                Field::Body => body,
            };
            label(lang).to_ascii_lowercase()
        };
        match *self {
            Self::Empty(field) => empty(lang, &noun(field)),
            Self::TooLong { field, length } => too_long(lang, &noun(field), field.limit(), length),
        }
    }
}
