//! A card as text that fits in a link: a version byte and the stored form, in unpadded base64url.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::Card;

const VERSION: u8 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the link does not hold a card")]
pub struct BadLink;

impl Card {
    pub fn to_link(&self) -> String {
        URL_SAFE_NO_PAD.encode(postcard::to_allocvec(&(VERSION, self)).expect("a card has a stored form"))
    }

    /// # Errors
    /// The text is cut short, altered or of an unknown version.
    pub fn from_link(text: &str) -> Result<Self, BadLink> {
        match postcard::take_from_bytes(&URL_SAFE_NO_PAD.decode(text).or(Err(BadLink))?) {
            Ok(((VERSION, card), [])) => Ok(card),
            _ => Err(BadLink),
        }
    }
}
