//! The form in which questions and answers are written and edited.

use leptos::{ev::SubmitEvent, prelude::*};
use oraksil_minesweeper::Size;
use oraksil_qna::{Field, Kind};
use oraksil_records::qna::Draft;
use oraksil_text::qna as text;
use oraksil_web::{
    lang,
    widgets::{Alert, IconButton, icon},
};

use crate::qna::{drafts::KeptDraft, exhibit, state::Refused};

/// A refused draft stays in the form, under the reason.
#[component]
pub fn Editor(
    kind: Kind,
    kept: KeptDraft,
    /// The size of the question's board, on which an answer can mark a cell.
    #[prop(default = None)]
    board: Option<Size>,
    /// What the button says.
    action: &'static str,
    on_submit: impl Fn(&Draft) -> Result<(), Refused> + 'static,
) -> impl IntoView {
    let (lang, draft) = (lang(), kept.draft);
    let refusal = RwSignal::new(String::new());
    // A refusal is about the draft as it was, and about who wrote it.
    Effect::watch(move || draft.track(), move |(), _, _| refusal.set(String::new()), false);
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let outcome = on_submit(&draft.get_untracked());
        refusal.try_set(outcome.err().map(|Refused(reason)| reason).unwrap_or_default());
    };
    let length = move || Field::Title.length(&draft.read().title);
    let title = (kind == Kind::Question).then(|| {
        view! {
            <div class="counted">
                <label class="field">
                    <span>{text::title(lang)}</span>
                    <input
                        autocomplete="off"
                        autofocus
                        prop:value=move || draft.read().title.clone()
                        on:input=move |event| kept.change(|draft| draft.title = event_target_value(&event))
                    />
                </label>
                <span class="count small" class:over=move || { length() > Field::Title.limit() }>
                    {move || format!("{} / {}", length(), Field::Title.limit())}
                </span>
            </div>
        }
    });
    let shown = Memo::new(move |_| draft.read().exhibit.clone());
    let attached = move || {
        let remove = |label| view! { <IconButton path=icon::CLOSE label on:click=move |_| kept.change(|draft| draft.exhibit = None) /> };
        let shown = shown.get();
        Some(match (board, exhibit::marked_cell(shown.as_ref(), board)) {
            (Some(size), Some(cell)) => {
                view! { <p class="grow">{text::marks(lang, &exhibit::cell_name(size, cell))}</p> {remove(text::remove_mark(lang))} }.into_any()
            }
            (Some(_), None) => view! { <p class="muted small">{text::how_to_mark(lang)}</p> }.into_any(),
            (None, _) => {
                view! { {exhibit::view(&shown?, Signal::default(), None)} {remove(text::remove_position(lang))} }.into_any()
            }
        })
    };
    view! {
        <form class="stack editor" on:submit=submit>
            {title}
            <div class="attached">{attached}</div>
            <label class="field">
                <span>{if kind == Kind::Question { text::body(lang) } else { text::your_answer(lang) }}</span>
                <textarea
                    rows=if kind == Kind::Question { 4 } else { 3 }
                    placeholder=text::links_work(lang)
                    prop:value=move || draft.read().body.clone()
                    on:input=move |event| kept.change(|draft| draft.body = event_target_value(&event))
                ></textarea>
            </label>
            <Alert message=refusal />
            <div class="actions">
                {kept.others()}
                <button class="button primary">{action}</button>
            </div>
        </form>
    }
}
