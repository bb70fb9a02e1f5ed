//! Fingers and pens: feeds them to a [`Gesture`], and shows and carries out what it decides.

use std::{
    cell::{Cell as Shared, RefCell},
    rc::Rc,
    time::Duration,
};

use leptos::prelude::*;
use oraksil_records::minesweeper::LONG_PRESS_MS;
use web_sys::{Event, HtmlElement, PointerEvent};

use super::{
    dom::{element, set_pixels, spot},
    geometry::{Pair, each, within},
    gesture::{Gesture, Motion},
    input::Input,
    keys,
    surface::Surface,
};
use crate::{
    records,
    shell::{clock::monotonic, events::listen},
};

/// In pixels a millisecond: the board coasts only above this speed.
const SLOWEST_COAST: f64 = 0.08;
/// The share of its speed that a coasting board loses each millisecond.
const FRICTION: f64 = 0.004;
/// A finger that rests this long before lifting throws nothing.
const RESTED_MS: f64 = 60.0;

struct Touch {
    surface: Rc<Surface>,
    gesture: RefCell<Gesture>,
    presses: RefCell<Vec<Press>>,
    /// The scroll to a fraction of a pixel, which the browser would round away.
    scroll: Shared<Pair<f64>>,
    velocity: Shared<Pair<f64>>,
    moved_at: Shared<f64>,
    coasting: Shared<bool>,
}

/// A finger on its way to a long press, and the ring that closes around it meanwhile.
struct Press {
    id: i32,
    timer: Option<TimeoutHandle>,
    ring: HtmlElement,
}

impl Drop for Press {
    fn drop(&mut self) {
        self.timer.iter().for_each(TimeoutHandle::clear);
        self.ring.remove();
    }
}

pub(super) fn listen_to(surface: &Rc<Surface>) {
    let touch = Rc::new(Touch {
        surface: Rc::clone(surface),
        gesture: RefCell::default(),
        presses: RefCell::default(),
        scroll: Shared::default(),
        velocity: Shared::default(),
        moved_at: Shared::default(),
        coasting: Shared::default(),
    });
    type Handler = fn(&Rc<Touch>, &PointerEvent);
    let handlers: [(_, Handler); 4] = [
        ("pointerdown", Touch::land),
        ("pointermove", Touch::slide),
        ("pointerup", Touch::lift),
        ("pointercancel", Touch::lift),
    ];
    for (name, handler) in handlers {
        let touch = Rc::clone(&touch);
        listen(&surface.parts.scroller, name, move |event: PointerEvent| {
            if event.pointer_type() != "mouse" {
                handler(&touch, &event);
                touch.show_aims();
            }
        });
    }
    // This is what keeps iOS from selecting, magnifying or zooming on a double tap.
    listen(&surface.parts.scroller, "touchstart", |event: Event| event.prevent_default());
    listen(&window(), "blur", move |_: Event| {
        touch.gesture.take();
        touch.show_aims();
    });
}

impl Touch {
    fn land(self: &Rc<Self>, event: &PointerEvent) {
        // No mouse events are to follow; and the finger is kept, though the cell under it be scrolled away.
        event.prevent_default();
        let (id, at) = (event.pointer_id(), spot(event));
        let _ = self.surface.parts.scroller.set_pointer_capture(id);
        if event.is_primary() {
            self.gesture.take();
        }
        // A finger that stops a coasting board does no more than that.
        let aim = self.surface.cell_at(at).filter(|_| !self.coasting.get());
        self.coasting.set(false);
        self.velocity.take();
        self.scroll.set(self.surface.scroll());
        self.gesture.borrow_mut().land(id, at, aim);
        keys::follow_pointer(&self.surface, aim);
        if self.surface.geometry().is_some_and(|geometry| !geometry.is_overview()) {
            self.await_long_press(id, at);
        }
    }

    fn await_long_press(self: &Rc<Self>, id: i32, [x, y]: Pair<f64>) {
        let millis = records().setting(&LONG_PRESS_MS);
        let ring = element("div", "ring", &[("hidden", "")]);
        set_pixels(&ring, "left", x);
        set_pixels(&ring, "top", y);
        // A tap is over before the ring shows, and so does not pay for its animation.
        let (unseen, shown) = (millis / 3, ring.clone());
        let _ = ring.style().set_property("--wait", &format!("{}ms", millis - unseen));
        set_timeout(move || shown.set_hidden(false), Duration::from_millis(unseen.into()));
        let _ = self.surface.parts.root.append_child(&ring);
        let touch = Rc::clone(self);
        let timer = set_timeout_with_handle(move || touch.linger(id), Duration::from_millis(millis.into())).ok();
        self.presses.borrow_mut().push(Press { id, timer, ring });
    }

    fn linger(&self, id: i32) {
        let pressed = self.gesture.borrow_mut().linger(id);
        if let Some(cell) = pressed {
            for press in self.presses.borrow_mut().extract_if(.., |press| press.id == id) {
                press.ring.set_class_name("ring done");
                set_timeout(move || drop(press), Duration::from_millis(300));
            }
            vibrate();
            self.surface.report(Input::LongPress(cell));
        }
        self.show_aims();
    }

    fn slide(self: &Rc<Self>, event: &PointerEvent) {
        let (id, at) = (event.pointer_id(), spot(event));
        let can_pan = self.surface.geometry().is_some_and(|geometry| geometry.overflows());
        let under = self.gesture.borrow().aim_of(id).and_then(|_| self.surface.cell_at(at));
        let Some(Motion { by, zoom, centre }) = self.gesture.borrow_mut().slide(id, at, under, can_pan) else { return };
        self.pan(by);
        let elapsed = (event.time_stamp() - self.moved_at.replace(event.time_stamp())).max(1.0);
        self.velocity.update(|velocity| each(|axis| 0.4 * velocity[axis] + 0.6 * by[axis] / elapsed));
        if zoom != 1.0 {
            self.surface.zoom_by(zoom, Some(centre));
            self.scroll.set(self.surface.scroll());
            self.velocity.take();
        }
    }

    fn pan(&self, by: Pair<f64>) -> bool {
        let wanted = each(|axis| self.scroll.get()[axis] - by[axis]);
        let moved = self.surface.pan_to(wanted);
        let reached = self.surface.scroll();
        self.scroll.set(each(|axis| within(wanted[axis], reached[axis] - 1.0, reached[axis] + 1.0)));
        moved
    }

    fn lift(self: &Rc<Self>, event: &PointerEvent) {
        let tapped = self.gesture.borrow_mut().lift(event.pointer_id());
        if event.type_() == "pointercancel" {
            return;
        }
        if let Some(cell) = tapped {
            if !self.surface.leave_overview(Some(spot(event))) {
                self.surface.report(Input::Tap(cell));
            }
        } else if self.gesture.borrow().is_over() && event.time_stamp() - self.moved_at.get() < RESTED_MS {
            Rc::clone(self).coast(monotonic());
        }
    }

    fn coast(self: Rc<Self>, since: f64) {
        self.coasting.set(self.velocity.get().iter().any(|speed| speed.abs() > SLOWEST_COAST));
        if self.coasting.get() {
            request_animation_frame(move || {
                let (now, velocity) = (monotonic(), self.velocity.get());
                let elapsed = within(now - since, 8.0, 50.0);
                if self.coasting.take() && self.pan(velocity.map(|speed| speed * elapsed)) {
                    self.velocity.set(velocity.map(|speed| speed * (1.0 - FRICTION * elapsed)));
                    self.coast(now);
                }
            });
        }
    }

    /// Presses the cells that fingers may yet tap, and drops the rings of the others.
    fn show_aims(&self) {
        let gesture = self.gesture.borrow();
        self.presses.borrow_mut().retain(|press| gesture.aim_of(press.id).is_some());
        if self.surface.touched.replace(gesture.aims()) != gesture.aims() {
            self.surface.draw();
        }
    }
}

/// Safari has no such function.
fn vibrate() {
    let navigator = window().navigator();
    if js_sys::Reflect::has(&navigator, &"vibrate".into()) == Ok(true) {
        navigator.vibrate_with_duration(25);
    }
}
