//! Bytes as one line of text: base64url of the bytes followed by their CRC-32.
//!
//! The checksum is there because damaged postcard bytes often decode, to the wrong value.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use crc::{CRC_32_ISO_HDLC, Crc};
use serde::{Serialize, de::DeserializeOwned};

static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

pub(crate) fn checksum(bytes: &[u8]) -> u32 {
    CRC.checksum(bytes)
}

pub(crate) fn seal(mut bytes: Vec<u8>) -> String {
    bytes.extend(checksum(&bytes).to_le_bytes());
    URL_SAFE_NO_PAD.encode(bytes)
}

/// Appends the bytes of `line` to `buffer`. A damaged line adds nothing, and gives false.
pub(crate) fn unseal(line: &str, buffer: &mut Vec<u8>) -> bool {
    let start = buffer.len();
    let intact = URL_SAFE_NO_PAD.decode_vec(line, buffer).is_ok()
        && buffer[start..].split_last_chunk().is_some_and(|(bytes, sum)| checksum(bytes) == u32::from_le_bytes(*sum));
    buffer.truncate(if intact { buffer.len() - size_of::<u32>() } else { start });
    intact
}

pub(crate) fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("stored types have no map or sequence of unknown length")
}

pub(crate) fn from_bytes<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    match postcard::take_from_bytes(bytes) {
        Ok((value, [])) => Some(value),
        _ => None,
    }
}

/// The lines of a stored value.
pub(crate) fn lines_of(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.is_empty())
}

pub(crate) fn push_line(text: &mut String, line: &str) {
    if !text.is_empty() {
        text.push('\n');
    }
    text.push_str(line);
}
