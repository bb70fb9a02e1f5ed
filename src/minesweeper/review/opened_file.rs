//! What the review screen shows of a file from another program.

use leptos::prelude::*;
use oraksil_minesweeper::{Game, Layout, Rules, Setup, measures::Survey};
use oraksil_records::minesweeper::Origin;
use oraksil_text::minesweeper::{review as text, setup_name};
use oraksil_web::lang;

use crate::review::{
    game::{FewestOfBoard, GameReview},
    measures::Measures,
    opening::{OPENED, OpenButton, Opened},
    practice::practise,
    start::Start,
};

/// The file last opened. It is never stored, so after a reload there is none.
#[component]
pub fn OpenedFile() -> impl IntoView {
    move || match OPENED.with(|file| file.get()) {
        Some(Opened::Game(recording)) => view! { <GameReview recording own=None /> }.into_any(),
        Some(Opened::Board(layout)) => board(layout),
        None => view! { <Start /> }.into_any(),
    }
}

/// A layout's measures. Its mines are not drawn unasked, so that it can still be played.
fn board(layout: Layout) -> AnyView {
    let lang = lang();
    let (name, difficulty) = (setup_name(lang, Setup::of(&layout)), Survey::of(&layout).difficulty());
    let fewest = view! { <FewestOfBoard layout=layout.clone() /> };
    let play = move |_| practise(&Game::on(layout.clone(), Rules::default()), Origin::Known);
    view! {
        <section class="card narrow">
            <h2>{name}</h2>
            <div class="row tools">
                <button type="button" class="button primary" on:click=play>{text::play_this_board(lang)}</button>
                <OpenButton />
            </div>
            {fewest}
            <Measures
                usual=vec![text::measures::bbbv(lang, &difficulty)]
                more=text::measures::of_board(lang, &difficulty)
            />
        </section>
    }
    .into_any()
}
