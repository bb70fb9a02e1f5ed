//! What people type, checked once.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Name,
    Title,
    Body,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvalidText {
    #[error("the {0:?} is empty")]
    Empty(Field),
    #[error("the {field:?} has {length} characters, which is too many")]
    TooLong { field: Field, length: usize },
}

impl Field {
    /// The most characters that the field holds.
    pub const fn limit(self) -> usize {
        match self {
            Self::Name => 20,
            Self::Title => 100,
            Self::Body => 10_000,
        }
    }

    /// How many characters of `typed` count towards the limit.
    pub fn length(self, typed: &str) -> usize {
        self.tidy(typed).chars().count()
    }

    /// Drops control characters and outer spaces. Only a body keeps its line breaks and inner spacing.
    fn tidy(self, typed: &str) -> String {
        let printable = typed.replace(|c: char| c == '\r' || (c.is_control() && !c.is_whitespace()), "");
        match self {
            Self::Body => printable.trim().to_owned(),
            Self::Name if oraksil_names::key(&printable).is_empty() => String::new(),
            Self::Name | Self::Title => printable.split_whitespace().collect::<Vec<_>>().join(" "),
        }
    }

    fn check(self, text: String) -> Result<String, InvalidText> {
        match text.chars().count() {
            0 => Err(InvalidText::Empty(self)),
            length if length > self.limit() => Err(InvalidText::TooLong { field: self, length }),
            _ => Ok(text),
        }
    }
}

macro_rules! checked_text {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(try_from = "String")]
        pub struct $name(String);

        impl $name {
            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl FromStr for $name {
            type Err = InvalidText;

            fn from_str(typed: &str) -> Result<Self, InvalidText> {
                Field::$name.tidy(typed).try_into()
            }
        }

        /// Takes stored text as it is, checking only its length.
        impl TryFrom<String> for $name {
            type Error = InvalidText;

            fn try_from(text: String) -> Result<Self, InvalidText> {
                Field::$name.check(text).map(Self)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.write_str(&self.0)
            }
        }
    };
}

checked_text! {
    /// A profile. It is a name and nothing more, so the same name in a merged backup is the same person.
    Name
}
checked_text! {
    /// A question's title, on one line.
    Title
}
checked_text! {
    /// The plain text of a question or an answer.
    Body
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_holds_100_characters_of_any_script() {
        assert!("가".repeat(100).parse::<Title>().is_ok());
        assert_eq!("가".repeat(101).parse::<Title>(), Err(InvalidText::TooLong { field: Field::Title, length: 101 }));
    }

    #[test]
    fn blank_text_is_empty() {
        assert_eq!(" \t\u{3000}\0".parse::<Name>(), Err(InvalidText::Empty(Field::Name)));
        assert_eq!("\r\n".parse::<Body>(), Err(InvalidText::Empty(Field::Body)));
    }

    #[test]
    fn only_a_body_keeps_its_lines() {
        let typed = " one\r\n  two\u{7} ";
        assert_eq!(typed.parse::<Title>().unwrap().as_str(), "one two");
        assert_eq!(typed.parse::<Body>().unwrap().as_str(), "one\n  two");
        assert_eq!(Field::Title.length(typed), 7);
    }
}
