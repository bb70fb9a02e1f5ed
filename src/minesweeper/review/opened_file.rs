//! What the review screen shows of a file from another program.

use leptos::prelude::*;
use oraksil_minesweeper::{Game, Layout, Rules, Setup, measures::Survey};
use oraksil_records::minesweeper::Origin;
use oraksil_text::minesweeper::{review as text, setup_name};
use oraksil_web::lang;

use crate::{
    game::{GameReview, OwnGame},
    measures::Measures,
    opening::{Invitation, OPENED, OpenButton, Opened},
    practice::practise,
};

/// The file or game last opened, or an invitation to open one.
#[component]
pub fn OpenedFile() -> impl IntoView {
    move || match OPENED.with(|file| file.get()) {
        Some(Opened::Game(recording)) => view! { <GameReview recording own=None /> }.into_any(),
        Some(Opened::OwnGame(id)) => view! { <OwnGame id /> }.into_any(),
        Some(Opened::Board(layout)) => board(layout),
        None => view! { <Invitation message=text::introduction(lang()) /> }.into_any(),
    }
}

/// A layout's measures. Its mines are not drawn, so that it can still be played.
fn board(layout: Layout) -> AnyView {
    let lang = lang();
    let (name, difficulty) = (setup_name(lang, Setup::of(&layout)), Survey::of(&layout).difficulty());
    let play = move |_| practise(&Game::on(layout.clone(), Rules::default()), Origin::Known);
    view! {
        <section class="card narrow">
            <h2>{name}</h2>
            <Measures list=text::measures::of_board(lang, &difficulty) />
            <div class="row">
                <button type="button" class="button primary" on:click=play>{text::play_this_board(lang)}</button>
                <OpenButton />
            </div>
        </section>
    }
    .into_any()
}
