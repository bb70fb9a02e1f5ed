//! The board builds its elements by hand, since a signal for each cell would be too slow.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, MouseEvent};

use super::geometry::Pair;

pub fn element(tag: &str, class: &str, attributes: &[(&str, &str)]) -> HtmlElement {
    let element = document().create_element(tag).expect("the tag is a valid name");
    element.set_class_name(class);
    for (name, value) in attributes {
        let _ = element.set_attribute(name, value);
    }
    element.unchecked_into()
}

pub fn set_pixels(element: &HtmlElement, property: &str, length: f64) {
    let _ = element.style().set_property(property, &format!("{}px", length as i32));
}

pub fn spot(event: &MouseEvent) -> Pair<f64> {
    [event.client_x().into(), event.client_y().into()]
}
