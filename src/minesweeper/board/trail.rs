//! The way that a replay's pointer has just come, as a line with a dot at each press.

use leptos::prelude::document;
use oraksil_minesweeper::{Action, Event};
use web_sys::Element;

use super::geometry::Geometry;

pub(super) struct Trail {
    pub drawing: Element,
    line: Element,
    presses: Element,
}

impl Trail {
    pub fn new() -> Self {
        let element = |tag| {
            document().create_element_ns(Some("http://www.w3.org/2000/svg"), tag).expect("the tag is a valid name")
        };
        let trail = Self { drawing: element("svg"), line: element("path"), presses: element("path") };
        let _ = trail.drawing.set_attribute("class", "trail");
        let _ = trail.drawing.set_attribute("aria-hidden", "true");
        let _ = trail.drawing.append_with_node_2(&trail.line, &trail.presses);
        trail
    }

    pub fn draw(&self, geometry: Geometry, events: &[Event]) {
        if events.is_empty() && !self.line.has_attribute("d") {
            return;
        }
        let (mut line, mut presses) = (String::new(), String::new());
        for event in events {
            let [x, y] = geometry.pixel_of(event.at).map(|pixel| pixel as i32);
            line += &format!("{}{x} {y}", if line.is_empty() { 'M' } else { 'L' });
            if !matches!(event.action, Action::Move | Action::LeftUp | Action::RightUp | Action::MiddleUp) {
                presses += &format!("M{x} {y}h0");
            }
        }
        let _ = (self.line.set_attribute("d", &line), self.presses.set_attribute("d", &presses));
    }
}
