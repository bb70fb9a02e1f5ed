//! A thread that has arrived in a link. Nothing is stored until the reader says so.

use leptos::prelude::*;
use oraksil_qna::{Board, Event, Post, SharedThread};
use oraksil_records::qna::{self as stored, Exhibit};
use oraksil_text::{Say, qna as text};
use oraksil_web::{
    lang, records,
    shell::{
        clock,
        route::{self, use_route},
    },
    widgets::{Alert, ShowMore},
};

use crate::qna::{
    exhibit,
    post::{self, Heading},
    state::{FIRST_ROWS, State},
};

pub fn view(state: State, token: &str) -> AnyView {
    let received = stored::unpack_thread(token).map_err(|error| error.say(lang())).and_then(|thread| {
        let events = state.board.read().receive(&thread, clock::now()).map_err(|refusal| refusal.say(lang()))?;
        Ok((thread, events))
    });
    match received {
        Ok((thread, events)) => preview(state, thread, events),
        Err(why) => view! { <p class="empty" role="alert">{why}</p> }.into_any(),
    }
}

/// Shows the thread as it would be here, so what this device already has appears in its own words.
fn preview(state: State, thread: SharedThread, events: Vec<Event>) -> AnyView {
    let (lang, route, id, count) = (lang(), use_route(), thread.question.id, events.len());
    let mut board: Board = state.board.get();
    events.into_iter().for_each(|event| board.apply(event));
    let Ok(question) = board.question(id).cloned() else { return ().into_any() };

    let refusal = RwSignal::new(String::new());
    let add = move |_| {
        let events = state.board.read_untracked().receive(&thread, clock::now()).map_err(|why| why.say(lang));
        let stored = events.and_then(|events| {
            stored::record_all(&records(), &mut state.board.write(), events).map_err(|why| why.say(lang))
        });
        stored.map_or_else(|why| refusal.set(why), |()| route::replace(route, &format!("#/qna/{id}")));
    };
    let position = Exhibit::of(question.post().attachment());
    let size = exhibit::board_size(position.as_ref());
    let marked = RwSignal::new(question.answers().rev().find_map(|answer| post::cell_of(answer, size)));
    let is_new = move |post: &Post| state.board.read_untracked().post(post.id()).is_none();
    let answers: Vec<Post> = question.answers().filter(|answer| count == 0 || is_new(answer)).cloned().collect();
    let (shown, total) = (RwSignal::new(FIRST_ROWS), answers.len());
    let answer = move |answer: &Post| {
        view! {
            <article class="card post" data-testid="answer">
                {post::body(answer)} {post::mark_button(answer, size, marked)} <footer>{post::byline(answer)}</footer>
            </article>
        }
        .into_any()
    };
    let title = question.title().to_string();
    view! {
        <section class="callout arrival">
            <p class="grow">{if count == 0 { text::nothing_new(lang).into() } else { text::link_holds(lang, count) }}</p>
            <button type="button" class="button primary" on:click=add>
                {if count == 0 { text::open_thread(lang) } else { text::add_to_board(lang) }}
            </button>
        </section>
        {move || (!refusal.read().is_empty()).then(|| view! { <Alert message=refusal /> })}
        <article class="card post" data-testid="question">
            <Heading>{title}</Heading>
            {position.map(|position| exhibit::view(&position, marked.into(), None))}
            {post::body(question.post())}
            <footer>{post::byline(question.post())}</footer>
        </article>
        {move || answers.iter().take(shown.get()).map(answer).collect::<Vec<_>>()}
        <ShowMore shown total />
    }
    .into_any()
}
