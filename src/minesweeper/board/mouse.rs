//! The mouse. These are mouse events and not pointer events, which say nothing of a second button.

use std::{cell::Cell as Shared, rc::Rc};

use leptos::prelude::window;
use oraksil_minesweeper::Action;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent};

use super::{dom::spot, geometry::each, input::Input, keys, surface::Surface};
use crate::shell::events::listen;

const LEFT: i16 = 0;
const MIDDLE: i16 = 1;
const RIGHT: i16 = 2;

struct Mouse {
    surface: Rc<Surface>,
    /// Whether a button that went down on the board may still be held.
    held: Shared<bool>,
    /// Whether the latest press was the board's. Windows opens its menu on release, wherever that is.
    owns_menu: Shared<bool>,
    /// Ctrl-click is a right click, even if Ctrl is let go first.
    ctrl_click: Shared<bool>,
}

pub(super) fn listen_to(surface: &Rc<Surface>) {
    let off = Shared::default;
    let mouse = Rc::new(Mouse { surface: Rc::clone(surface), held: off(), owns_menu: off(), ctrl_click: off() });
    type Handler = fn(&Mouse, &MouseEvent);
    let handlers: [(_, Handler); 5] = [
        ("mousedown", Mouse::down),
        ("mousemove", Mouse::moved),
        ("mouseup", Mouse::up),
        ("contextmenu", Mouse::menu),
        ("click", Mouse::clicked),
    ];
    for (name, handler) in handlers {
        let mouse = Rc::clone(&mouse);
        listen(&window(), name, move |event| handler(&mouse, &event));
    }
    listen(&window(), "blur", move |_: Event| mouse.cancel());
}

impl Mouse {
    fn is_on(&self, part: &Element, event: &MouseEvent) -> bool {
        part.contains(event.target().and_then(|target| target.dyn_into().ok()).as_ref())
    }

    fn report(&self, action: Action, event: &MouseEvent) {
        self.surface.report(Input::Mouse(action, self.surface.point_at(spot(event))));
    }

    fn down(&self, event: &MouseEvent) {
        self.owns_menu.set(self.held.get() || self.is_on(&self.surface.parts.grid, event));
        let action = match event.button() {
            _ if !self.owns_menu.get() => return,
            LEFT if event.ctrl_key() => Action::RightDown,
            LEFT if event.shift_key() => Action::ShiftLeftDown,
            LEFT => Action::LeftDown,
            MIDDLE => Action::MiddleDown,
            RIGHT => Action::RightDown,
            _ => return,
        };
        event.prevent_default();
        if event.ctrl_key() && event.button() == LEFT {
            self.ctrl_click.set(true);
        }
        if !self.surface.leave_overview(Some(spot(event))) {
            self.held.set(true);
            self.report(action, event);
            keys::follow_pointer(&self.surface, self.surface.cell_at(spot(event)));
        }
    }

    fn moved(&self, event: &MouseEvent) {
        self.surface.mouse.set(Some(spot(event)));
        if event.buttons() == 0 {
            // The release was never heard, as when it happened over another window.
            self.cancel();
        }
        if self.held.get() || self.is_on(&self.surface.parts.grid, event) {
            self.report(Action::Move, event);
        }
    }

    fn up(&self, event: &MouseEvent) {
        let action = match event.button() {
            _ if !self.held.get() => return,
            LEFT if self.ctrl_click.take() => Action::RightUp,
            LEFT => Action::LeftUp,
            MIDDLE => Action::MiddleUp,
            RIGHT => Action::RightUp,
            _ => return,
        };
        self.held.set(event.buttons() != 0);
        self.report(action, event);
    }

    fn cancel(&self) {
        self.ctrl_click.set(false);
        if self.held.take() {
            self.surface.report(Input::Mouse(Action::Cancel, Default::default()));
        }
    }

    fn menu(&self, event: &MouseEvent) {
        if self.owns_menu.take() || self.is_on(&self.surface.parts.scroller, event) {
            event.prevent_default();
        }
    }

    /// A screen reader activates a cell with a click that no button made.
    fn clicked(&self, event: &MouseEvent) {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        if let Some(cell) = target.filter(|_| event.detail() == 0 && self.is_on(&self.surface.parts.grid, event)) {
            let index = |name| cell.get_attribute(name)?.parse().ok();
            let cell = || self.surface.geometry()?.size.cell(index("data-row")?, index("data-col")?);
            cell().into_iter().for_each(|cell| self.surface.report(Input::Tap(cell)));
        }
    }
}

/// Where the style sheet lets the pointer reach the map, pressing or dragging on it moves the view there.
pub(super) fn listen_to_map(surface: &Rc<Surface>) {
    for name in ["mousedown", "mousemove"] {
        let steered = Rc::clone(surface);
        listen(&surface.parts.map.element, name, move |event: MouseEvent| {
            let Some(geometry) = steered.geometry().filter(|_| event.buttons() == 1) else { return };
            event.prevent_default();
            let (map, [x, y]) = (steered.parts.map.element.get_bounding_client_rect(), spot(&event));
            let share = [(x - map.left()) / map.width(), (y - map.top()) / map.height()];
            steered.pan_to(each(|axis| share[axis] * geometry.extent()[axis] - geometry.view[axis] / 2.0));
        });
    }
}
