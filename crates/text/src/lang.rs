//! The two languages.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    Ko,
    En,
}

impl Lang {
    /// Korean for a locale such as `ko-KR` or `ko_KR.UTF-8`, and English for any other.
    pub fn of_locale(locale: &str) -> Self {
        let language = locale.split(['-', '_', '.']).next().unwrap_or_default();
        if language.eq_ignore_ascii_case("ko") { Self::Ko } else { Self::En }
    }

    pub const fn tag(self) -> &'static str {
        self.pick("ko", "en")
    }

    pub(crate) const fn pick(self, ko: &'static str, en: &'static str) -> &'static str {
        match self {
            Self::Ko => ko,
            Self::En => en,
        }
    }
}

/// An engine's value, most often an error, that can be put into words.
pub trait Say {
    fn say(&self, lang: Lang) -> String;
}

/// The ending of a regular English noun after `count`.
pub fn plural<N: PartialEq + From<u8>>(count: N) -> &'static str {
    if count == N::from(1) { "" } else { "s" }
}
