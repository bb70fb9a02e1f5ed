//! A position as text, as a file and as a link, in and out.

use leptos::{html::Textarea, prelude::*, task::spawn_local};
use oraksil_jobs::board_files::{WriteLink, WriteMine};
use oraksil_minesweeper::files::Diagram;
use oraksil_text::{
    Say, common,
    minesweeper::{reading, review as text},
};
use oraksil_web::{
    lang,
    shell::{boot, files, worker::ask},
    widgets::{Alert, Dialog, Icon, SendLink, icon},
};

use crate::review::{game::export::download_position, opening::Opener};

#[component]
pub fn Paste() -> impl IntoView {
    let lang = lang();
    let opener: Opener = expect_context();
    let (is_open, refusal, field) = (RwSignal::new(false), RwSignal::new(String::new()), NodeRef::<Textarea>::new());
    Effect::watch(move || opener.analysed.track(), move |(), _, _| is_open.set(false), false);
    let open = move |_| {
        refusal.set(String::new());
        is_open.set(true);
    };
    let load_field = move |_| opener.open_text(field.get().map(|field| field.value()).unwrap_or_default(), refusal);
    view! {
        <button type="button" class="button" on:click=open>{text::paste(lang)}</button>
        <Dialog open=is_open title=text::paste(lang)>
            <label class="field">
                <span>{text::paste_help(lang)}</span>
                <textarea class="position" rows="8" spellcheck="false" placeholder="001H\n112H\nHHHH" autofocus node_ref=field />
            </label>
            <Alert message=refusal />
            <button type="button" class="button primary" on:click=load_field>{text::load(lang)}</button>
        </Dialog>
    }
}

#[component]
pub fn Share(diagram: Memo<Diagram>) -> impl IntoView {
    let lang = lang();
    let (is_open, link) = (RwSignal::new(false), RwSignal::new(String::new()));
    let open = move |_| {
        let job = WriteLink(diagram.get());
        spawn_local(async move {
            match ask(job).await {
                Ok(hash) => drop((link.try_set(hash), is_open.try_set(true))),
                Err(error) => boot::warn(move |lang| error.say(lang)),
            }
        });
    };
    let copy = move |_| {
        let job = WriteMine(diagram.get());
        spawn_local(async move {
            match ask(job).await {
                Ok(position) => files::copy(position),
                Err(error) => boot::warn(move |lang| error.say(lang)),
            }
        });
    };
    view! {
        <button type="button" class="button" on:click=open><Icon path=icon::LINK />{common::share(lang)}</button>
        <Dialog open=is_open title=reading::share_title(lang)>
            <p class="small">{reading::link_help(lang)}</p>
            <SendLink hash=link.get() file_name="oraksil-position.txt" />
            <div class="row tools">
                <button type="button" class="button" on:click=copy>{text::copy(lang)}</button>
                <button type="button" class="button" on:click=move |_| download_position(diagram.get())>
                    {text::save_position(lang)}
                </button>
            </div>
        </Dialog>
    }
}
