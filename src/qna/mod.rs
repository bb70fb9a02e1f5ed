//! The Q&A screen.

mod drafts;
mod editor;
mod exhibit;
mod history;
mod post;
mod profiles;
mod questions;
mod shared;
mod state;
mod thread;

use leptos::prelude::*;
use oraksil_text::qna as text;
use oraksil_web::{
    lang,
    shell::route::use_route,
    widgets::{BadLink, Icon, icon},
};

use state::State;

pub fn screen() -> AnyView {
    let (route, state) = (use_route(), State::load());
    let part = Memo::new(move |_| [0, 1].map(|index| route.read().part(index).to_owned()));
    let back = view! {
        <a class="back" href="#/qna" hidden=move || part.read()[0].is_empty()>
            <Icon path=icon::LEFT />
            {text::all_questions(lang())}
        </a>
    };
    let page = move || {
        let [part, token] = part.get();
        state.is_read.get().then(|| untrack(|| show(state, &part, &token)))
    };
    view! { <div class="page qna">{back} {page}</div> }.into_any()
}

fn show(state: State, part: &str, token: &str) -> AnyView {
    match (part, part.parse()) {
        ("", _) => view! { <questions::Questions state /> }.into_any(),
        ("ask", _) => view! { <questions::Ask state /> }.into_any(),
        ("shared", _) => shared::view(state, token),
        ("history", _) => view! { <history::History state /> }.into_any(),
        (_, Ok(id)) => view! { <thread::Thread state id /> }.into_any(),
        _ => view! { <BadLink /> }.into_any(),
    }
}
