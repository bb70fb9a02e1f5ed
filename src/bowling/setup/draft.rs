//! Keeps the set-up form for as long as the browser's tab is open, so that Back and reloading lose nothing.

use oraksil_bowling::Setup;
use oraksil_web::shell::{clock, device::tab_storage};

const KEY: &str = "oraksil-bowling-setup";

/// The form and the name not yet added. A form that was left on an earlier day gets today's date.
pub fn load() -> Option<(Setup, String)> {
    let bytes: Vec<u8> = tab_storage()?.get_item(KEY).ok()??.chars().map(|byte| byte as u8).collect();
    let (left_on, mut setup, typed): (i32, Setup, _) = postcard::from_bytes(&bytes).ok()?;
    if left_on != clock::today() {
        setup.occasion.day = Some(clock::today());
    }
    Some((setup, typed))
}

pub fn save(setup: &Setup, typed: &str) -> Option<()> {
    let bytes = postcard::to_allocvec(&(clock::today(), setup, typed)).ok()?;
    tab_storage()?.set_item(KEY, &bytes.into_iter().map(char::from).collect::<String>()).ok()
}

pub fn forget() -> Option<()> {
    tab_storage()?.remove_item(KEY).ok()
}
