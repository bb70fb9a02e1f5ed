//! Language, colours and sound.

use leptos::prelude::*;
use oraksil_records::general::{LANGUAGE, Language, SOUND, THEME, Theme};
use oraksil_text::settings as text;
use oraksil_web::{
    lang,
    shell::{boot, storage::setting_signal},
    widgets::{Choice, Toggle},
};

#[component]
pub fn General() -> impl IntoView {
    let lang = lang();
    let (language, theme) = (setting_signal(&LANGUAGE), setting_signal(&THEME));
    // The page reads them from storage, where the signals' own effects must put them first.
    Effect::watch(
        move || (language.get(), theme.get()),
        |_, _, _| request_animation_frame(boot::apply_settings),
        false,
    );

    let languages = vec![
        (Language::Automatic, text::automatic(lang)),
        (Language::Korean, "한국어"),
        (Language::English, "English"),
    ];
    let themes = vec![
        (Theme::Automatic, text::automatic(lang)),
        (Theme::Light, text::light(lang)),
        (Theme::Dark, text::dark(lang)),
        (Theme::Classic, text::classic(lang)),
    ];
    view! {
        <section class="card">
            <h2>{text::general(lang)}</h2>
            <Choice label=text::language(lang) options=languages value=language />
            <Choice label=text::colours(lang) options=themes value=theme />
            <Toggle label=text::sound(lang) value=setting_signal(&SOUND) />
        </section>
    }
}
