//! A post's text and byline, as a thread and the preview of a link both show them.

use leptos::{html, prelude::*};
use oraksil_minesweeper::{Cell, Size};
use oraksil_qna::{Piece, Post, pieces};
use oraksil_records::qna::Exhibit;
use oraksil_text::qna as text;
use oraksil_web::{
    lang,
    shell::{clock, route},
};

use crate::qna::exhibit::{cell_name, marked_cell};

/// A heading that takes the focus, so that a screen reader follows a link within the screen.
#[component]
pub fn Heading(children: Children) -> impl IntoView {
    let element = NodeRef::<html::H2>::new();
    element.on_load(|heading| drop(heading.focus()));
    view! { <h2 node_ref=element tabindex="-1" dir="auto">{children()}</h2> }
}

pub fn body(post: &Post) -> AnyView {
    let piece = |piece| match piece {
        Piece::Text(text) => text.to_owned().into_any(),
        Piece::Link { written, route } => view! { <a href=route.to_owned()>{written.to_owned()}</a> }.into_any(),
    };
    let pieces: Vec<_> = pieces(post.body().as_str(), &route::link("")).into_iter().map(piece).collect();
    view! { <p class="body" dir="auto">{pieces}</p> }.into_any()
}

pub fn byline(post: &Post) -> AnyView {
    let lang = lang();
    let edited =
        post.edited_at().map(|at| view! { " · " <span title=clock::moment_text(at)>{text::edited(lang)}</span> });
    view! {
        <p class="grow muted small">
            <bdi>{post.author().to_string()}</bdi>
            {post.is_received().then(|| view! { " " <span class="badge">{text::by_link(lang)}</span> })}
            {format!(" · {}", clock::moment_text(post.posted_at()))}
            {edited}
        </p>
    }
    .into_any()
}

pub fn cell_of(post: &Post, size: Option<Size>) -> Option<Cell> {
    marked_cell(Exhibit::of(post.attachment()).as_ref(), size)
}

/// The button that shows an answer's marked cell on the question's board.
pub fn mark_button(post: &Post, size: Option<Size>, shown: RwSignal<Option<Cell>>) -> Option<AnyView> {
    let (size, cell) = size.zip(cell_of(post, size))?;
    let show = move |_| {
        shown.set(Some(cell));
        document().query_selector(".exhibit").ok().flatten().inspect(|board| board.scroll_into_view());
    };
    let is_shown = move || if shown.get() == Some(cell) { "true" } else { "false" };
    let label = text::marks(lang(), &cell_name(size, cell));
    Some(
        view! { <button type="button" class="button marks" aria-pressed=is_shown on:click=show>{label}</button> }
            .into_any(),
    )
}
