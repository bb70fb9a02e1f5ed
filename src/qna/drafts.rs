//! Text that is stored as it is typed, so that leaving to fetch a link loses nothing.

use leptos::prelude::*;
use oraksil_records::{
    Saved,
    qna::{self as stored, DRAFTS, Draft, Purpose},
};
use oraksil_text::qna as text;
use oraksil_web::{
    lang,
    qna::ask_about::DRAFT_PLACE,
    records,
    shell::resume,
    widgets::{Resumable, UnderWay},
};

use crate::qna::state::State;

const PREVIEW_CHARS: usize = 80;

/// The chosen profile's draft for one purpose.
#[derive(Clone, Copy)]
pub struct KeptDraft {
    pub draft: RwSignal<Saved<Draft>>,
    author: RwSignal<String>,
}

impl KeptDraft {
    /// `unchanged` is what the form starts with if there is no draft. Its author does not matter.
    pub fn new(state: State, unchanged: Draft) -> Self {
        let open = move |author: &str| {
            let saved = resume::arriving(DRAFT_PLACE, stored::drafts(&records(), unchanged.purpose, author));
            saved.unwrap_or_else(|| records().begin(Draft { author: author.to_owned(), ..unchanged.clone() }))
        };
        let draft = RwSignal::new(open(&state.chosen.read_untracked()));
        Effect::watch(move || state.chosen.get(), move |author, _, _| draft.set(open(author)), false);
        Self { draft, author: state.chosen }
    }

    pub fn change(self, change: impl FnOnce(&mut Draft)) {
        let mut draft = self.draft.write();
        change(&mut draft);
        draft.author = self.author.get_untracked();
        stored::save_draft(&records(), &mut draft);
        resume::remember(DRAFT_PLACE, draft.id());
    }

    /// Throws the draft away, once it has been posted.
    pub fn clear(self) {
        self.change(|draft| *draft = Draft::blank(draft.purpose, &draft.author));
    }

    /// The way to the same author's other drafts for this purpose, such as one typed in another tab.
    pub fn others(self) -> impl IntoView {
        let (changes, shown) = (resume::changes(&DRAFTS), Memo::new(move |_| self.draft.read().id()));
        let others = Memo::new(move |_| {
            changes.track();
            let (shown, purpose): (_, Purpose) = (shown.get(), self.draft.read_untracked().purpose);
            let line = |draft: &Saved<Draft>| {
                let typed: String =
                    format!("{} {}", draft.title, draft.body).trim().chars().take(PREVIEW_CHARS).collect();
                Resumable::new(draft, if typed.is_empty() { text::no_text_yet(lang()).into() } else { typed })
            };
            let drafts = stored::drafts(&records(), purpose, &self.author.read());
            drafts.iter().filter(|draft| draft.id() != shown).map(line).collect()
        });
        let resume = Callback::new(move |id| {
            resume::remember(DRAFT_PLACE, id);
            records().find_saved(&DRAFTS, id).into_iter().for_each(|draft| self.draft.set(draft));
        });
        view! { <UnderWay others resume name=text::other_drafts(lang()) /> }
    }
}
