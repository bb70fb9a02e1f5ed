//! One preference, as plain text under a key of its own, so that two tabs can change two settings.

use std::{fmt::Display, str::FromStr};

use crate::{Records, key::Key};

pub struct Setting<T> {
    key: Key,
    default: T,
}

impl<T> Setting<T> {
    /// `name` is lower-case words joined by `-`.
    pub const fn new(name: &'static str, default: T) -> Self {
        Self { key: Key { kind: "setting", name, version: 1 }, default }
    }
}

impl Records {
    pub fn setting<T: FromStr + Clone>(&self, setting: &Setting<T>) -> T {
        self.read_single(setting.key, |text| text.parse().ok()).unwrap_or_else(|| setting.default.clone())
    }

    pub fn set_setting<T: FromStr + Display>(&self, setting: &Setting<T>, value: T) {
        self.write_single(setting.key, Some(&value.to_string()), &|old| old.parse::<T>().is_ok());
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
