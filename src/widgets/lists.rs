//! Ways through many things: tabs, figures and long lists.

use std::cell::RefCell;

use leptos::prelude::*;
use oraksil_text::common as text;

use crate::{
    lang,
    shell::route::{Route, Screen, use_route},
};

/// Links to the parts of a screen, each as its first route part (`""` for the screen itself) and its name.
#[component]
pub fn Tabs(
    screen: Screen,
    #[prop(into)] label: String,
    tabs: Vec<(&'static str, &'static str)>,
    /// The tab that a part without one of its own is under.
    #[prop(default = |part| part)]
    tab_of: fn(&str) -> &str,
) -> impl IntoView {
    let route = use_route();
    let link = |(part, name): (&'static str, &'static str)| {
        let href = format!("#/{}/{part}", screen.name()).trim_end_matches('/').to_owned();
        view! { <a href=href aria-current=move || (tab_of(route.read().part(0)) == part).then_some("page")>{name}</a> }
    };
    view! { <nav class="tabs" aria-label=label>{tabs.into_iter().map(link).collect_view()}</nav> }
}

/// One named figure, for a `<dl class="stats">`.
#[component]
pub fn Stat(#[prop(into)] label: String, children: Children) -> impl IntoView {
    view! {
        <div>
            <dt>{label}</dt>
            <dd>{children()}</dd>
        </div>
    }
}

thread_local! {
    /// The page whose list was last lengthened, and to how many rows, so that Back finds the same row again.
    static LENGTHENED: RefCell<Option<(Route, usize)>> = const { RefCell::new(None) };
}

/// The button under a long list that is drawn only as far as `shown`.
#[component]
pub fn ShowMore(shown: RwSignal<usize>, #[prop(into)] total: Signal<usize>) -> impl IntoView {
    if let Some((_, rows)) = LENGTHENED.with_borrow(Clone::clone).filter(|(page, _)| *page == Route::current()) {
        shown.maybe_update(|shown| std::mem::replace(shown, rows.max(*shown)) < rows);
    }
    let lengthen = move |_| {
        *shown.write() += 50;
        LENGTHENED.set(Some((Route::current(), shown.get_untracked())));
    };
    view! {
        <button
            type="button"
            class="button"
            hidden=move || total.get() <= shown.get()
            on:click=lengthen
        >
            {move || text::show_more(lang(), total.get().saturating_sub(shown.get()))}
        </button>
    }
}
