//! Settings of the whole app. `public/boot.js` reads the first two before any Rust runs.

use crate::Setting;

choices! {
    pub enum Language { Automatic = "auto", Korean = "ko", English = "en" }
}

choices! {
    pub enum Theme { Automatic = "auto", Light = "light", Dark = "dark", Classic = "classic" }
}

pub const LANGUAGE: Setting<Language> = Setting::new("language", Language::Automatic);
pub const THEME: Setting<Theme> = Setting::new("theme", Theme::Automatic);
pub const SOUND: Setting<bool> = Setting::new("sound", false);
/// Milliseconds since 1970, or 0 if no backup was ever made.
pub const LAST_BACKUP: Setting<u64> = Setting::new("last-backup", 0);
