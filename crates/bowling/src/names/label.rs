//! Free text that is compared as people compare names.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize, Serializer};

use crate::value_error::{MOST_LABEL_CHARS, ValueError};

/// A short line of free text, such as a full name or a note. It may be empty, and holds no control character.
///
/// Labels are equal whatever their case, spacing or Unicode form, and each is shown as it was typed. Compare
/// [`Label::as_str`] to notice a change of spelling.
///
/// ```
/// use oraksil_bowling::Label;
///
/// assert_eq!("김 철수".parse::<Label>()?, "김철수".parse()?);
/// assert_eq!("ÉMILE".parse::<Label>()?, "e\u{301}mile".parse()?);
/// # Ok::<(), oraksil_bowling::ValueError>(())
/// ```
#[derive(Clone, Default, Deserialize)]
#[serde(try_from = "String")]
pub struct Label {
    text: Arc<str>,
    key: Arc<str>,
}

impl Label {
    pub const MAX_CHARS: usize = MOST_LABEL_CHARS;

    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn is_empty(&self) -> bool {
        self.key.is_empty()
    }

    /// What is compared: the text decomposed, in capitals, and without anything invisible.
    pub fn key(&self) -> &str {
        &self.key
    }
}

impl TryFrom<String> for Label {
    type Error = ValueError;

    fn try_from(typed: String) -> Result<Self, ValueError> {
        if typed.is_empty() {
            return Ok(Self::default());
        }
        let text = typed.replace(char::is_control, " ");
        let text = text.trim();
        if text.chars().count() > Self::MAX_CHARS {
            return Err(ValueError::LongLabel);
        }
        let key = oraksil_names::key(text);
        Ok(Self { text: text.into(), key: key.into() })
    }
}

impl FromStr for Label {
    type Err = ValueError;

    fn from_str(typed: &str) -> Result<Self, ValueError> {
        typed.to_owned().try_into()
    }
}

impl PartialEq for Label {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Label {}

impl Ord for Label {
    fn cmp(&self, other: &Self) -> Ordering {
        self.key.cmp(&other.key)
    }
}

impl PartialOrd for Label {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for Label {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key.hash(state);
    }
}

impl Serialize for Label {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text)
    }
}

impl fmt::Debug for Label {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(&self.text, f)
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.text)
    }
}
