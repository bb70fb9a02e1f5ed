//! Whom Learn and Review are about. The tab remembers, so that a member of a club finds their name only once.

use leptos::prelude::*;
use oraksil_records::PREFIX;
use oraksil_web::shell::device::tab_storage;

/// The value for a menu of titled `options`. It starts at the title chosen last, or else at the first option.
pub fn among<T: Clone + PartialEq + Send + Sync + 'static>(options: &[(T, String)]) -> Option<RwSignal<T>> {
    let key = format!("{PREFIX}chosen.bowler");
    let last = tab_storage().and_then(|storage| storage.get_item(&key).ok()?);
    let (start, _) = options.iter().find(|(_, title)| Some(title) == last.as_ref()).or(options.first())?;
    let (chosen, options) = (RwSignal::new(start.clone()), options.to_vec());
    let remember = move |chosen: &T, _: Option<&T>, _| {
        if let Some((storage, (_, title))) = tab_storage().zip(options.iter().find(|(option, _)| option == chosen)) {
            let _ = storage.set_item(&key, title);
        }
    };
    Effect::watch(move || chosen.get(), remember, false);
    Some(chosen)
}
