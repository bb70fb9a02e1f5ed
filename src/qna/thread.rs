//! A question with its answers.

use leptos::{html, prelude::*};
use oraksil_qna::{Actor, Kind, Piece, Post, PostId, Title, pieces};
use oraksil_records::qna::{Draft, Purpose};
use oraksil_text::{Say, common, qna as text};
use oraksil_web::{
    lang,
    shell::{clock, random, route, storage},
    widgets::{Alert, Dialog, Icon, IconButton, confirm, icon},
};

use crate::{drafts::KeptDraft, editor::Editor, state::State};

/// The post that is being edited, if any.
#[derive(Clone, Copy)]
struct Editing {
    open: RwSignal<bool>,
    /// Its kind, and its text as it now reads.
    post: StoredValue<Option<(Kind, PostId, Draft)>>,
}

#[component]
pub fn Thread(state: State, id: PostId) -> impl IntoView {
    let lang = lang();
    let refusal = Memo::new(move |_| state.board.read().question(id).err());
    let content = move || match refusal.get() {
        Some(refusal) => view! { <p class="empty" role="alert">{refusal.say(lang)}</p> }.into_any(),
        None => untrack(|| posts(state, id)),
    };
    view! {
        <a class="back" href="#/qna">
            <Icon path=icon::LEFT />
            {text::all_questions(lang)}
        </a>
        {content}
    }
}

/// A heading that takes the focus, so that a screen reader follows a link within the screen.
#[component]
pub fn Heading(children: Children) -> impl IntoView {
    let element = NodeRef::<html::H2>::new();
    element.on_load(|heading| drop(heading.focus()));
    view! { <h2 node_ref=element tabindex="-1" dir="auto">{children()}</h2> }
}

fn posts(state: State, id: PostId) -> AnyView {
    let lang = lang();
    let question = Memo::new(move |_| state.board.read().question(id).ok().cloned());
    let title = Memo::new(move |_| question.read().as_ref().map(|question| question.title().clone()));
    let opening = Memo::new(move |_| question.read().as_ref().map(|question| question.post().clone()));
    let answers = move || question.read().iter().flat_map(|question| question.answers()).cloned().collect::<Vec<_>>();
    let editing = Editing { open: RwSignal::new(false), post: StoredValue::new(None) };

    let kept = KeptDraft::new(state, Draft::blank(Purpose::Answer(id), ""));
    let on_submit = move |typed: &Draft| {
        let body = typed.body.parse()?;
        state.act(|me| me.answer(random::seed(), id, body))?;
        kept.clear();
        storage::confirm_saved(text::answer_posted(lang));
        Ok(())
    };
    view! {
        <article class="card post" data-testid="question" data-id=id.to_string()>
            <Heading>{move || title.get().map(|title| title.to_string())}</Heading>
            {move || opening.get().map(|opening| post(state, editing, &opening, title.get()))}
        </article>
        <h3>{move || text::answers(lang, question.read().as_ref().map_or(0, |question| question.answers().count()))}</h3>
        <For each=answers key=|answer| (answer.id(), answer.edited_at()) let:answer>
            <article class="card post" data-testid="answer" data-id=answer.id().to_string()>
                {post(state, editing, &answer, None)}
            </article>
        </For>
        <section class="card">
            <Editor state kind=Kind::Answer kept action=text::post_answer(lang) on_submit />
        </section>
        <Dialog open=editing.open title=common::edit(lang)>{edit_form(state, editing)}</Dialog>
    }
    .into_any()
}

/// A post's text, author and buttons. It is the question if it has a `title`.
///
/// Everyone is offered deletion: it is the engine that says no, and why.
fn post(state: State, editing: Editing, post: &Post, title: Option<Title>) -> AnyView {
    let lang = lang();
    let (kind, edit_label, delete_label) = match title {
        Some(_) => (Kind::Question, text::edit_question(lang), text::delete_question(lang)),
        None => (Kind::Answer, text::edit_answer(lang), text::delete_answer(lang)),
    };
    let (id, author, refusal) = (post.id(), post.author().clone(), RwSignal::new(String::new()));
    // A refusal was about the person and the board of the moment.
    Effect::watch(
        move || (state.chosen.track(), state.board.track()),
        move |_, _, _| refusal.maybe_update(|reason| !std::mem::take(reason).is_empty()),
        false,
    );

    let (title, body_text) = (title.map(|title| title.to_string()).unwrap_or_default(), post.body().to_string());
    let written = Draft { title, body: body_text, ..Draft::blank(Purpose::Edit(id), "") };
    let edit = move |_| {
        editing.post.set_value(Some((kind, id, written.clone())));
        editing.open.set(true);
    };
    let edited =
        post.edited_at().map(|at| view! { " · " <span title=clock::moment_text(at)>{text::edited(lang)}</span> });
    view! {
        <p class="body" dir="auto">{body(post.body().as_str())}</p>
        <footer>
            <p class="grow muted small">
                <bdi>{post.author().to_string()}</bdi>
                {format!(" · {}", clock::moment_text(post.posted_at()))}
                {edited}
            </p>
            <IconButton path=icon::PENCIL label=edit_label attr:hidden=move || !state.is_me(&author) on:click=edit />
            <IconButton path=icon::TRASH label=delete_label on:click=move |_| delete(state, kind, id, refusal) />
        </footer>
        <Alert message=refusal />
    }
    .into_any()
}

fn body(text: &str) -> Vec<AnyView> {
    let piece = |piece| match piece {
        Piece::Text(text) => text.to_owned().into_any(),
        Piece::Link { written, route } => view! { <a href=route.to_owned()>{written.to_owned()}</a> }.into_any(),
    };
    pieces(text, &route::link("")).into_iter().map(piece).collect()
}

/// Asks for confirmation only of a deletion that would be allowed, and asks the engine again once it is given.
fn delete(state: State, kind: Kind, id: PostId, refusal: RwSignal<String>) {
    let lang = lang();
    let deletion = move |me: Actor| if kind == Kind::Question { me.delete_question(id) } else { me.delete_answer(id) };
    if let Err(reason) = state.check(deletion) {
        return refusal.set(reason.say(lang));
    }
    let question = if kind == Kind::Question { text::confirm_question(lang) } else { text::confirm_answer(lang) };
    confirm(question, common::delete(lang), move || match state.act(deletion) {
        Ok(_) => {
            storage::confirm_saved(text::deleted(lang));
            if kind == Kind::Question {
                route::go("#/qna");
            }
        }
        Err(reason) => drop(refusal.try_set(reason.say(lang))),
    });
}

fn edit_form(state: State, Editing { open, post }: Editing) -> Option<impl IntoView> {
    let (kind, id, written) = post.get_value()?;
    let kept = KeptDraft::new(state, written);
    let on_submit = move |draft: &Draft| {
        let title = (kind == Kind::Question).then(|| draft.title.parse()).transpose()?;
        let body = draft.body.parse()?;
        state.act(|me| match title {
            Some(title) => me.edit_question(id, title, body),
            None => me.edit_answer(id, body),
        })?;
        kept.clear();
        open.set(false);
        Ok(())
    };
    Some(view! { <Editor state kind kept action=common::save(lang()) on_submit /> })
}
