//! The list of questions, and asking one.

use leptos::prelude::*;
use oraksil_qna::{Kind, Question};
use oraksil_records::qna::{Draft, LONGEST_TOKEN, Purpose};
use oraksil_text::{common, qna as text};
use oraksil_web::{
    lang,
    shell::{
        clock, random,
        route::{self, use_route},
    },
    widgets::{Icon, OpenLinkFile, ShowMore, icon},
};

use crate::qna::{
    drafts::KeptDraft,
    editor::Editor,
    post::Heading,
    profiles::Profiles,
    state::{FIRST_ROWS, State},
};

#[component]
pub fn Questions(state: State) -> impl IntoView {
    let lang = lang();
    let State { board, query, shown, .. } = state;
    let found =
        Memo::new(move |_| board.read().search(&query.read()).into_iter().map(Question::id).collect::<Vec<_>>());
    let search = move |event| {
        query.set(event_target_value(&event));
        shown.set(FIRST_ROWS);
    };
    let rows = move || {
        let (board, found) = (board.read(), found.read());
        found.iter().take(shown.get()).filter_map(|&id| board.question(id).ok()).map(row).collect_view()
    };
    let is_empty = move || board.read().questions().next().is_none();
    let nothing = move || {
        let reason = if is_empty() { text::no_questions(lang) } else { text::no_matches(lang) };
        found.read().is_empty().then(|| view! { <p class="empty">{reason}</p> })
    };
    // Until there is one, making a profile is the next thing to do.
    let has_profiles = move || !board.read().profiles().is_empty();
    view! {
        <Profiles state />
        <div class="toolbar">
            <input
                type="search"
                hidden=is_empty
                aria-label=text::search(lang)
                placeholder=text::search(lang)
                prop:value=move || query.get()
                on:input=search
            />
            <a class="button" class:primary=has_profiles href="#/qna/ask">
                <Icon path=icon::PENCIL />
                {text::ask(lang)}
            </a>
        </div>
        <ul class="questions">{rows}</ul>
        <div role="status">{nothing}</div>
        <ShowMore shown total=Signal::derive(move || found.read().len()) />
        <p class="muted small">{text::stays_here(lang)}</p>
        <details>
            <summary>{common::more(lang)}</summary>
            <div class="row">
                <a class="button" href="#/qna/history">{text::history(lang)}</a>
                <OpenLinkFile place="qna/shared" limit=LONGEST_TOKEN />
            </div>
        </details>
    }
}

fn row(question: &Question) -> AnyView {
    let (post, answers) = (question.post(), question.answers().count());
    view! {
        <li data-testid="question">
            <a href=format!("#/qna/{}", question.id())>
                <strong dir="auto">{question.title().to_string()}</strong>
                <span class="muted small">
                    <bdi>{post.author().to_string()}</bdi>
                    {format!(" · {}", clock::moment_text(post.posted_at()))}
                </span>
                <span class="badge" class:good={answers != 0}>{text::answers(lang(), answers)}</span>
            </a>
        </li>
    }
    .into_any()
}

#[component]
pub fn Ask(state: State) -> impl IntoView {
    let route = use_route();
    let kept = KeptDraft::new(state, Draft::blank(Purpose::Question, ""));
    let on_submit = move |draft: &Draft| {
        let (title, body) = (draft.title.parse()?, draft.body.parse()?);
        if let Some(id) = state.post(|me| me.ask(random::seed(), title, body), draft.exhibit.as_ref())? {
            kept.clear();
            // An earlier search would hide the new question from the list.
            state.query.set(String::new());
            route::replace(route, &format!("#/qna/{id}"));
        }
        Ok(())
    };
    view! {
        <section class="card">
            <Heading>{text::ask(lang())}</Heading>
            <Profiles state />
            <Editor kind=Kind::Question kept action=text::post_question(lang()) on_submit />
        </section>
    }
}
