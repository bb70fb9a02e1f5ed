//! Sending a link that carries something. One that is too long for a messenger travels as a text file that holds it.

use leptos::{prelude::*, task::spawn_local};
use oraksil_link::LONGEST_LINK;
use oraksil_text::{common, link as text};
use web_sys::File;

use super::{Alert, FileButton};
use crate::lang;
use crate::shell::{files, route, share};

/// `hash` is the link from `#/` on.
#[component]
pub fn SendLink(hash: String, #[prop(into)] file_name: String) -> impl IntoView {
    let lang = lang();
    let address = route::link(&hash);
    if address.len() > LONGEST_LINK {
        let save = move |_| files::download(&file_name, "text/plain", address.as_bytes());
        return view! {
            <p class="small">{text::too_long(lang, LONGEST_LINK)}</p>
            <button type="button" class="button" on:click=save>{text::save_file(lang)}</button>
        }
        .into_any();
    }
    view! {
        <div class="row">
            <input class="grow" readonly aria-label=text::link(lang) data-testid="link" value=address.clone() />
            <button type="button" class="button primary" on:click=move |_| share::text(address.clone())>
                {common::share(lang)}
            </button>
        </div>
    }
    .into_any()
}

/// Opens a file that [`SendLink`] saved, by going to `#/PLACE/TOKEN`. Only `limit` bytes of it are read.
#[component]
pub fn OpenLinkFile(place: &'static str, limit: usize) -> impl IntoView {
    let refusal = RwSignal::new(String::new());
    let on_file = move |file: File| {
        spawn_local(async move {
            match files::read(&file, limit).await {
                Ok(bytes) => {
                    let address = String::from_utf8_lossy(&bytes);
                    route::go(&format!("#/{place}/{}", address.trim().rsplit('/').next().unwrap_or_default()));
                }
                Err(why) => drop(refusal.try_set(why)),
            }
        });
    };
    view! { <FileButton label=text::open_file(lang()) on_file /> <Alert message=refusal /> }
}
