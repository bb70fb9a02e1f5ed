//! A position as `.mine` text, in and out.

use leptos::{html::Textarea, prelude::*, task::spawn_local};
use oraksil_jobs::review::{ReadFile, WriteMine};
use oraksil_minesweeper::files::Diagram;
use oraksil_text::{Say, minesweeper::review as text};
use oraksil_web::{
    lang,
    shell::{asking::in_words, boot, events::listen, files, worker::ask},
    widgets::{Alert, Dialog, Icon, icon},
};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element};

use crate::{
    game::export::download_position,
    opening::{OpenButton, Opener},
};

#[component]
pub fn Transfer(diagram: Memo<Diagram>) -> impl IntoView {
    let lang = lang();
    let opener: Opener = expect_context();
    let (is_pasting, refusal, field) = (RwSignal::new(false), RwSignal::new(String::new()), NodeRef::<Textarea>::new());
    let load = move |pasted: String, refusal: RwSignal<String>| {
        spawn_local(async move {
            match in_words(ask(ReadFile { name: "pasted.mine".into(), bytes: pasted.into() }).await) {
                Ok(contents) => {
                    is_pasting.try_set(false);
                    opener.show(contents);
                }
                Err(why) => drop(refusal.try_set(why)),
            }
        });
    };
    listen(&window(), "paste", move |event: ClipboardEvent| {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let is_typing = target.is_some_and(|target| target.matches("textarea, .dimensions input") == Ok(true));
        if let Some(pasted) = event.clipboard_data().and_then(|data| data.get_data("text").ok()).filter(|_| !is_typing)
        {
            load(pasted, opener.refusal);
        }
    });
    let copy = move |_| {
        let job = WriteMine(diagram.get());
        spawn_local(async move { ask(job).await.map_or_else(|error| boot::warn(&error.say(lang)), files::copy) });
    };
    let start_pasting = move |_| {
        refusal.set(String::new());
        is_pasting.set(true);
    };
    let load_field = move |_| load(field.get().map(|field| field.value()).unwrap_or_default(), refusal);
    view! {
        <div class="row tools">
            <button type="button" class="button" on:click=start_pasting>{text::paste(lang)}</button>
            <OpenButton />
            <button type="button" class="button" on:click=copy>{text::copy(lang)}</button>
            <button type="button" class="button" on:click=move |_| download_position(diagram.get())>
                <Icon path=icon::DOWNLOAD />
                {text::export(lang)}
            </button>
        </div>
        <Dialog open=is_pasting title=text::paste(lang)>
            <label class="field">
                <span>{text::paste_help(lang)}</span>
                <textarea class="position" rows="8" spellcheck="false" placeholder="3x2x1\n01H\n01H" autofocus node_ref=field />
            </label>
            <Alert message=refusal />
            <button type="button" class="button primary" on:click=load_field>{text::load(lang)}</button>
        </Dialog>
    }
}
