//! Starting a question that shows a position.

use leptos::prelude::*;
pub use oraksil_records::qna::Exhibit;
use oraksil_records::qna::{self as stored, Draft, Purpose};
use oraksil_text::qna as text;

use crate::{
    lang, records,
    shell::{resume, route},
    widgets::Icon,
};

/// The name under which a tab remembers its draft.
pub const DRAFT_PLACE: &str = "qna-draft";
pub const SPEECH_BUBBLE: &str = "M4 5h16v11H10l-4 4v-4H4zM10 9a2 2 0 1 1 2 2m0 2.4v.1";

/// Opens the form for a new question, with `exhibit` in it. Any other draft is kept.
pub fn ask_about(exhibit: Exhibit) {
    let mut draft = records().begin(Draft { exhibit: Some(exhibit), ..Draft::blank(Purpose::Question, "") });
    stored::save_draft(&records(), &mut draft);
    resume::remember(DRAFT_PLACE, draft.id());
    route::go("#/qna/ask");
}

#[component]
pub fn AskAbout(exhibit: impl Fn() -> Exhibit + 'static) -> impl IntoView {
    view! {
        <button type="button" class="button" data-testid="ask-about" on:click=move |_| ask_about(exhibit())>
            <Icon path=SPEECH_BUBBLE />
            {text::ask_about(lang())}
        </button>
    }
}
