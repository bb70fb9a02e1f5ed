//! A question with its answers.

use leptos::prelude::*;
use oraksil_qna::{Actor, Kind, Post, PostId, Question, Title};
use oraksil_records::qna::{self as stored, Draft, Exhibit, Purpose};
use oraksil_text::{Say, common, qna as text};
use oraksil_web::{
    lang,
    shell::{random, route, storage},
    widgets::{Alert, Dialog, Icon, IconButton, SendLink, confirm, icon},
};

use crate::qna::{
    drafts::KeptDraft,
    editor::Editor,
    exhibit,
    post::{self, Heading},
    profiles::Profiles,
    state::{FIRST_ROWS, State},
};

const THREE_DOTS: &str = "M5 11.5v1M12 11.5v1M19 11.5v1";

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
    move || match refusal.get() {
        Some(refusal) => view! { <p class="empty" role="alert">{refusal.say(lang)}</p> }.into_any(),
        None => untrack(|| posts(state, id)),
    }
}

fn posts(state: State, id: PostId) -> AnyView {
    let lang = lang();
    let opening =
        Memo::new(move |_| state.board.read().question(id).ok().map(|it| (it.title().clone(), it.post().clone())));
    let count = Memo::new(move |_| state.board.read().question(id).map_or(0, |question| question.answers().count()));
    // The latest are drawn, so that a new answer always appears.
    let shown = RwSignal::new(FIRST_ROWS);
    let answers = move || {
        let (board, earlier) = (state.board.read(), count.get().saturating_sub(shown.get()));
        board.question(id).iter().flat_map(|question| question.answers().skip(earlier)).cloned().collect::<Vec<_>>()
    };
    let (editing, sharing) =
        (Editing { open: RwSignal::new(false), post: StoredValue::new(None) }, RwSignal::new(false));

    let position = opening.read().as_ref().and_then(|(_, post)| Exhibit::of(post.attachment()));
    let size = exhibit::board_size(position.as_ref());
    let marked = RwSignal::new(answers().iter().rev().find_map(|answer| post::cell_of(answer, size)));
    let kept = KeptDraft::new(state, Draft::blank(Purpose::Answer(id), ""));
    let mark = Callback::new(move |cell| {
        kept.change(|draft| draft.exhibit = Some(Exhibit::Cell(cell)));
        marked.set(Some(cell));
    });
    let on_submit = move |typed: &Draft| {
        let body = typed.body.parse()?;
        state.post(|me| me.answer(random::seed(), id, body), typed.exhibit.as_ref())?;
        kept.clear();
        storage::confirm_saved(text::answer_posted(lang));
        sharing.set(state.board.read_untracked().question(id).is_ok_and(awaits_sending_back));
        Ok(())
    };
    view! {
        <article class="card post" data-testid="question" data-id=id.to_string()>
            <Heading>{move || opening.get().map(|(title, _)| title.to_string())}</Heading>
            {position.map(|position| exhibit::view(&position, marked.into(), Some(mark)))}
            {move || opening.get().map(|(title, opening)| post(state, editing, &opening, Some(title), None))}
        </article>
        <div class="toolbar answers-head">
            <h3>{move || text::answers(lang, count.get())}</h3>
            <button type="button" class="button" on:click=move |_| sharing.set(true)>
                <Icon path=icon::LINK />
                {text::share_thread(lang)}
            </button>
        </div>
        <button
            type="button"
            class="button"
            hidden=move || count.get() <= shown.get()
            on:click=move |_| *shown.write() += FIRST_ROWS
        >
            {move || text::show_earlier(lang, count.get().saturating_sub(shown.get()))}
        </button>
        <For each=answers key=|answer| (answer.id(), answer.edited_at(), answer.author().to_string(), answer.attachment().0.len()) let:answer>
            <article class="card post" data-testid="answer" data-id=answer.id().to_string()>
                {post(state, editing, &answer, None, post::mark_button(&answer, size, marked))}
            </article>
        </For>
        <section class="card">
            <Profiles state />
            <Editor kind=Kind::Answer kept board=size action=text::post_answer(lang) on_submit />
        </section>
        <Dialog open=editing.open title=common::edit(lang)>{edit_form(state, editing)}</Dialog>
        <Dialog open=sharing title=text::share_thread(lang)>{share(state, id)}</Dialog>
    }
    .into_any()
}

/// Whether the last answer was written here, in a thread that someone elsewhere has written in.
fn awaits_sending_back(question: &Question) -> bool {
    let is_from_elsewhere = question.post().is_received() || question.answers().any(Post::is_received);
    is_from_elsewhere && question.answers().next_back().is_some_and(|last| !last.is_received())
}

fn share(state: State, id: PostId) -> Option<AnyView> {
    let (lang, board) = (lang(), state.board.read());
    let question = board.question(id).ok()?;
    let explanation = if awaits_sending_back(question) { text::send_back(lang) } else { text::sharing_explained(lang) };
    Some(match stored::pack_thread(&question.to_shared()) {
        Ok(token) => view! {
            <p>{explanation}</p>
            <SendLink hash=format!("#/qna/shared/{token}") file_name=format!("oraksil-question-{id}.txt") />
        }
        .into_any(),
        Err(too_large) => view! { <p role="alert">{too_large.say(lang)}</p> }.into_any(),
    })
}

/// A post's text, author and buttons. It is the question if it has a `title`.
///
/// Everyone is offered deletion: it is the engine that says no, and why.
fn post(state: State, editing: Editing, post: &Post, title: Option<Title>, mark: Option<AnyView>) -> AnyView {
    let lang = lang();
    let (kind, actions_label, edit_label, delete_label) = match title {
        Some(_) => {
            (Kind::Question, text::question_actions(lang), text::edit_question(lang), text::delete_question(lang))
        }
        None => (Kind::Answer, text::answer_actions(lang), text::edit_answer(lang), text::delete_answer(lang)),
    };
    let (id, refusal, is_expanded) = (post.id(), RwSignal::new(String::new()), RwSignal::new(false));
    // A refusal was about the person and the board of the moment.
    Effect::watch(
        move || (state.chosen.track(), state.board.track()),
        move |_, _, _| refusal.maybe_update(|reason| !std::mem::take(reason).is_empty()),
        false,
    );

    let (title, body_text) = (title.map(|title| title.to_string()).unwrap_or_default(), post.body().to_string());
    let written = Draft { title, body: body_text, ..Draft::blank(Purpose::Edit(id), "") };
    let actions = move || {
        let written = written.clone();
        let edit = move |_| {
            editing.post.set_value(Some((kind, id, written.clone())));
            editing.open.set(true);
        };
        view! {
            <div class="actions">
                <button type="button" class="button" hidden=move || !state.is_mine(id) aria-label=edit_label on:click=edit>
                    {common::edit(lang)}
                </button>
                <button type="button" class="button" aria-label=delete_label on:click=move |_| delete(state, kind, id, refusal)>
                    {common::delete(lang)}
                </button>
            </div>
        }
    };
    view! {
        {post::body(post)}
        {mark}
        <footer>
            {post::byline(post)}
            <IconButton
                path=THREE_DOTS
                label=actions_label
                attr:aria-expanded=move || if is_expanded.get() { "true" } else { "false" }
                on:click=move |_| is_expanded.update(|is_expanded| *is_expanded = !*is_expanded)
            />
        </footer>
        {move || is_expanded.get().then(&actions)}
        <Alert message=refusal />
    }
    .into_any()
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
    Some(view! { <Editor kind kept action=common::save(lang()) on_submit /> })
}
