//! A Minesweeper board on the screen. It draws only what is in view, pans and zooms by itself, and reports what the
//! player does to a cell; the rules are its owner's business.

mod dom;
mod geometry;
mod gesture;
mod grid;
mod habits;
mod input;
mod keys;
mod look;
mod map;
mod memory;
mod mouse;
mod overlay;
mod parts;
mod phase;
mod picture;
mod ripple;
mod source;
mod surface;
mod touch;
mod trail;

use std::rc::Rc;

use leptos::{html::Div, prelude::*};
pub use oraksil_minesweeper::advice::Mark;
use oraksil_records::minesweeper::CellSize;
use oraksil_text::{common, minesweeper::board as text};

pub use self::{habits::Habits, input::Input, look::sample_cell, overlay::Overlay, phase::Phase, picture::Picture};
use self::{parts::Parts, source::Source, surface::Surface};
use crate::{lang, shell::events::listen};

/// Fills its parent, which must have a height.
#[component]
pub fn Minefield<P: Picture + Send + Sync + 'static>(
    #[prop(into)] picture: Signal<P>,
    #[prop(optional, into)] overlay: Signal<Overlay>,
    #[prop(optional, into)] phase: MaybeProp<Phase>,
    #[prop(default = CellSize::Fit.into(), into)] cell_size: Signal<CellSize>,
    #[prop(optional)] habits: Habits,
    /// Without it the board is only looked at, and touch scrolls the page as usual.
    #[prop(optional, into)]
    on_input: Option<Callback<Input>>,
    /// The element that takes the focus.
    #[prop(optional)]
    grid: NodeRef<Div>,
) -> impl IntoView {
    let look_at = move |viewer: &mut dyn FnMut(&dyn Picture)| {
        picture.try_with_untracked(|picture| viewer(picture));
    };
    let source = Source { look_at: Box::new(look_at), overlay, phase, cell_size, habits, on_input };
    board(source, Box::new(move || picture.track()), grid)
}

fn board(source: Source, track_picture: Box<dyn Fn()>, grid: NodeRef<Div>) -> AnyView {
    let Source { overlay, phase, cell_size, on_input, .. } = source;
    let parts = Parts::new();
    let set = |name, value| drop(parts.grid.set_attribute(name, value));
    set("aria-label", common::minesweeper(lang()));
    set("aria-description", text::grid_usage(lang()));
    leptos::tachys::html::node_ref::NodeRefContainer::<Div>::load(grid, &parts.grid);

    let surface = Rc::new(Surface::new(parts, source));
    surface.watch_layout();
    keys::listen_to(&surface);
    mouse::listen_to_map(&surface);
    if on_input.is_some() {
        let _ = surface.parts.root.class_list().add_1("playable");
        mouse::listen_to(&surface);
        touch::listen_to(&surface);
    }
    let zoomed = Rc::clone(&surface);
    listen(&surface.parts.scroller, "wheel", move |event: web_sys::WheelEvent| {
        // A pinch on a trackpad arrives as a wheel with Ctrl held.
        if event.ctrl_key() {
            event.prevent_default();
            zoomed.zoom_by(1.0 - geometry::within(event.delta_y(), -25.0, 25.0) / 120.0, Some(dom::spot(&event)));
        }
    });

    let root = surface.parts.root.clone();
    Effect::new(move || {
        track_picture();
        overlay.track();
        cell_size.track();
        if let Some(phase) = phase.get() {
            let _ = surface.parts.grid.set_attribute("data-status", phase.name());
        }
        surface.refresh();
    });
    let frame = NodeRef::<Div>::new();
    // A view drawn over another keeps its elements, so the frame may still hold the board before.
    frame.on_load(move |frame| frame.replace_children_with_node_1(&root));
    view! { <div class="minefield-frame" node_ref=frame></div> }.into_any()
}
