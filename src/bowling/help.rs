//! How to play.

use leptos::prelude::*;
use oraksil_text::{bowling::page as text, common};
use oraksil_web::{
    lang,
    widgets::{Dialog, IconButton, icon},
};

pub fn button() -> AnyView {
    let open = RwSignal::new(false);
    let help = [text::how_to_score, text::how_to_enter, text::how_to_correct];
    view! {
        <IconButton path=icon::HELP label=common::how_to_play(lang()) on:click=move |_| open.set(true) />
        <Dialog open title=common::how_to_play(lang())>
            {help.map(|paragraph| view! { <p>{paragraph(lang())}</p> })}
            <p class="key-list">{text::how_to_type(lang())}</p>
        </Dialog>
    }
    .into_any()
}
