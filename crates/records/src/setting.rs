//! One preference, as plain text under a key of its own, so that two tabs can change two settings.

use std::{fmt::Display, str::FromStr};

use crate::{key::Key, records::Records};

pub struct Setting<T> {
    key: Key<'static>,
    default: T,
}

impl<T> Setting<T> {
    /// `name` is lower-case words joined by `-`.
    pub const fn new(name: &'static str, default: T) -> Self {
        Self { key: Key { kind: "setting", name, version: 1 }, default }
    }

    /// Whether it is stored under `key`.
    pub fn is_at(&self, key: &str) -> bool {
        Key::parse(key) == Some(self.key)
    }
}

impl Records {
    pub fn setting<T: FromStr + Clone>(&self, setting: &Setting<T>) -> T {
        self.stored_setting(setting).unwrap_or_else(|| setting.default.clone())
    }

    pub fn set_setting<T: FromStr + Display>(&self, setting: &Setting<T>, value: T) {
        // Reading first copies aside whatever cannot be read.
        self.stored_setting(setting);
        self.write(&setting.key.text(), &value.to_string());
    }

    fn stored_setting<T: FromStr>(&self, setting: &Setting<T>) -> Option<T> {
        let text = self.get(&setting.key.text())?;
        text.parse().inspect_err(|_| _ = self.keep_aside(setting.key.name, &text)).ok()
    }
}

/// Declares an enum that a [`Setting`] can hold, with the word that each variant is stored as.
macro_rules! choices {
    ($(#[$doc:meta])* pub enum $name:ident { $($(#[$variant_doc:meta])* $variant:ident = $word:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name {
            $($(#[$variant_doc])* $variant),+
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str(match self { $(Self::$variant => $word),+ })
            }
        }

        impl std::str::FromStr for $name {
            type Err = ();

            fn from_str(word: &str) -> Result<Self, ()> {
                match word {
                    $($word => Ok(Self::$variant),)+
                    _ => Err(()),
                }
            }
        }
    };
}
