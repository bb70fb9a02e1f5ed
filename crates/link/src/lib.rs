//! Packs a value into text that can travel in a link.
//!
//! A token is the value in postcard's encoding, deflated, in unpadded base64url, and then eight hexadecimal digits of
//! CRC-32. The checksum comes last so that a token never ends in `-` or `_`, which messengers leave out of a link.
//!
//! ```
//! use oraksil_link::{BadToken, Format};
//!
//! const GREETING: Format<String> = Format::new("greeting 1", 100);
//!
//! let token = GREETING.pack(&"안녕".to_owned())?;
//! assert_eq!(GREETING.unpack(&token)?, "안녕");
//! assert_eq!(GREETING.unpack(&token[..token.len() - 1]), Err(BadToken::Damaged));
//! # Ok::<(), BadToken>(())
//! ```

use std::marker::PhantomData;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use miniz_oxide::deflate::{CompressionLevel, compress_to_vec};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The longest address that every messenger and browser passes on whole. A longer one should travel in a file.
pub const LONGEST_LINK: usize = 2_000;

const CHECKSUM_LENGTH: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadToken {
    #[error("the link is cut short or damaged")]
    Damaged,
    #[error("it holds more than {limit} bytes")]
    TooLarge { limit: usize },
}

/// One kind of value that links carry.
pub struct Format<T> {
    name: &'static str,
    limit: usize,
    value: PhantomData<fn() -> T>,
}

impl<T: Serialize + DeserializeOwned> Format<T> {
    /// The name goes into the checksum, so that no format reads another's tokens. It must never change, and nor may
    /// the encoding of `T`. `limit` is the most bytes that a value may take once unpacked.
    pub const fn new(name: &'static str, limit: usize) -> Self {
        Self { name, limit, value: PhantomData }
    }

    /// No token within the limit is longer than this.
    pub const fn longest_token(&self) -> usize {
        2 * self.limit + 4 * CHECKSUM_LENGTH
    }

    /// # Errors
    /// The value is over the limit.
    pub fn pack(&self, value: &T) -> Result<String, BadToken> {
        let bytes = postcard::to_allocvec(value).expect("plain data can be encoded");
        if bytes.len() > self.limit {
            return Err(BadToken::TooLarge { limit: self.limit });
        }
        let body = URL_SAFE_NO_PAD.encode(compress_to_vec(&bytes, CompressionLevel::DefaultLevel as u8));
        Ok(format!("{body}{}", checksum(self.name, &body)))
    }

    /// Reads a token, alone or at the end of an address. Punctuation after it, as from a sentence, is skipped.
    ///
    /// # Errors
    /// The token is cut short, changed, of another format, or over the limit.
    pub fn unpack(&self, text: &str) -> Result<T, BadToken> {
        let too_large = BadToken::TooLarge { limit: self.limit };
        let text = text.trim_end_matches(|last: char| !last.is_ascii_alphanumeric());
        let token = text.rsplit_once('/').map_or(text, |(_, token)| token);
        if token.len() > self.longest_token() {
            return Err(too_large);
        }
        let parts = token.split_at_checked(token.len().saturating_sub(CHECKSUM_LENGTH));
        let (body, _) = parts.filter(|&(body, sum)| sum == checksum(self.name, body)).ok_or(BadToken::Damaged)?;
        let deflated = URL_SAFE_NO_PAD.decode(body).or(Err(BadToken::Damaged))?;
        let bytes = decompress_to_vec_with_limit(&deflated, self.limit)
            .map_err(|error| if error.status == TINFLStatus::HasMoreOutput { too_large } else { BadToken::Damaged })?;
        postcard::from_bytes(&bytes).or(Err(BadToken::Damaged))
    }
}

fn checksum(name: &str, body: &str) -> String {
    const CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
    let mut digest = CRC.digest();
    digest.update(name.as_bytes());
    digest.update(body.as_bytes());
    format!("{:0CHECKSUM_LENGTH$x}", digest.finalize())
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOTE: Format<String> = Format::new("note 1", 1_000);

    #[test]
    fn every_cut_and_every_changed_character_is_noticed() {
        let token = NOTE.pack(&"1-2-1에서는 어디가 안전한가요?".to_owned()).unwrap();
        for at in 0..token.len() {
            assert_eq!(NOTE.unpack(&token[..at]), Err(BadToken::Damaged));
            for typo in ["", "A", "0", "가"] {
                let changed = format!("{}{typo}{}", &token[..at], &token[at + 1..]);
                assert_eq!(NOTE.unpack(&changed).is_ok(), changed == token);
            }
        }
    }

    #[test]
    fn a_token_is_found_at_the_end_of_an_address_in_a_sentence() {
        let token = NOTE.pack(&"hello".to_owned()).unwrap();
        assert_eq!(NOTE.unpack(&format!("\u{feff}https://example.org/#/qna/shared/{token}).\r\n")).unwrap(), "hello");
    }

    #[test]
    fn another_formats_token_is_refused() {
        let token = Format::new("other 1", 1_000).pack(&"hello".to_owned()).unwrap();
        assert_eq!(NOTE.unpack(&token), Err(BadToken::Damaged));
    }

    #[test]
    fn a_short_token_cannot_unpack_past_the_limit() {
        let long = "a".repeat(100_000);
        let token = Format::new("note 1", 200_000).pack(&long).unwrap();
        assert!(token.len() < 300);
        assert_eq!(NOTE.unpack(&token), Err(BadToken::TooLarge { limit: 1_000 }));
        assert_eq!(NOTE.pack(&long), Err(BadToken::TooLarge { limit: 1_000 }));
        assert!(NOTE.unpack(&NOTE.pack(&"a".repeat(998)).unwrap()).is_ok(), "two bytes give the length");
    }
}
