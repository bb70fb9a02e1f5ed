//! The deletion history.

use leptos::prelude::*;
use oraksil_qna::Deletion;
use oraksil_text::{Say, qna as text};
use oraksil_web::{lang, shell::clock, widgets::ShowMore};

use crate::qna::{
    post::Heading,
    state::{FIRST_ROWS, State},
};

/// The latest deletion comes first, and within one, the question before its answers.
#[component]
pub fn History(state: State) -> impl IntoView {
    let lang = lang();
    let shown = RwSignal::new(FIRST_ROWS);
    let total = Signal::derive(move || state.board.read().history().len());
    let rows = move || {
        let board = state.board.read();
        let latest_first = board.history().chunk_by(Deletion::went_with).rev().flatten();
        latest_first.take(shown.get()).map(row).collect_view()
    };
    view! {
        <Heading>{text::history(lang)}</Heading>
        <p class="empty" hidden=move || total.get() != 0>{text::no_deletions(lang)}</p>
        <table class="table history" aria-label=text::history(lang) hidden=move || total.get() == 0>
            <thead>
                <tr>
                    <th scope="col">{text::post(lang)}</th>
                    <th scope="col">{text::deleted_by(lang)}</th>
                    <th scope="col">{text::deleted_at(lang)}</th>
                </tr>
            </thead>
            <tbody>{rows}</tbody>
        </table>
        <ShowMore shown total />
    }
}

fn row(deletion: &Deletion) -> AnyView {
    view! {
        <tr data-testid="deletion">
            <td>{deletion.kind.say(lang())} " " <code class="muted">{deletion.post.to_string()}</code></td>
            <td><bdi>{deletion.by.to_string()}</bdi></td>
            <td>{clock::moment_text(deletion.at)}</td>
        </tr>
    }
    .into_any()
}
