//! The life of a screen.

use std::{any::Any, cell::RefCell, rc::Rc};

use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use crate::shell::{
    boot,
    route::{Route, Screen},
    storage,
};

/// Shows `view` whenever the route is on `screen`. It is built afresh on each arrival and in each language, so its
/// text need not be reactive; what must outlive it belongs in [`crate::records`].
pub fn run(screen: Screen, view: fn() -> AnyView) {
    report_panics(screen.name());
    let route = RwSignal::new(Route::current());
    let mounted: Rc<RefCell<Option<Box<dyn Any>>>> = Rc::default();

    let follow = move |rebuild: bool| {
        let current = Route::current();
        let wanted = current.is_on(screen);
        if rebuild || !wanted {
            mounted.take();
        }
        if wanted {
            route.set(current);
            mounted.borrow_mut().get_or_insert_with(|| {
                storage::warn_if_blocked();
                Box::new(leptos::mount::mount_to(boot::stage(), move || {
                    provide_context(route);
                    view()
                }))
            });
        }
    };
    follow(false);
    storage::compact_when_hidden();
    boot::on_navigation(screen.name(), Closure::<dyn Fn(bool)>::new(follow).into_js_value());
}

/// For the program that fills in the front page: calls `refresh` now, and whenever the route or the language changes.
pub fn run_front(refresh: fn()) {
    const PROGRAM: &str = "today";
    report_panics(PROGRAM);
    refresh();
    storage::compact_when_hidden();
    boot::on_navigation(PROGRAM, Closure::<dyn Fn()>::new(refresh).into_js_value());
}

/// Has a panic replace the program's screen with a way to recover.
fn report_panics(program: &'static str) {
    std::panic::set_hook(Box::new(move |panic| boot::crashed(program, &panic.to_string())));
}
