use leptos::prelude::*;

#[component]
pub fn Section() -> impl IntoView {}
