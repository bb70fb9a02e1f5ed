//! Copies as text. A chunk is the value of one key: a few lines, each of which holds the postcard bytes of some copies.

use crate::{
    copy::{RecordCopy, Winners},
    line,
};

/// A chunk is closed once it has this many characters.
pub(crate) const CHUNK_SIZE: usize = 16 * 1024;
/// A line is closed once it has this many bytes. Longer lines are quicker to read, and lose more when one is damaged.
const LINE_BYTES: usize = 1024;
/// About the least that a copy with a value takes.
const SMALL_COPY_BYTES: usize = 32;

/// The bytes of some copies, one after another.
#[derive(Default)]
pub(crate) struct Copies(Vec<u8>);

impl Copies {
    /// The intact lines of a chunk. The others are added to `damaged`.
    pub fn unpack(chunk: &str, damaged: &mut String) -> Self {
        let mut bytes = Vec::with_capacity(chunk.len());
        for text in line::lines_of(chunk) {
            if !line::unseal(text, &mut bytes) {
                line::push_line(damaged, text);
            }
        }
        Self(bytes)
    }

    pub fn push(&mut self, copy: &RecordCopy) {
        self.0 = postcard::to_extend(copy, std::mem::take(&mut self.0)).expect("a vector always has room");
    }

    pub fn iter(&self) -> impl Iterator<Item = RecordCopy<'_>> {
        let mut rest = self.0.as_slice();
        std::iter::from_fn(move || {
            let (copy, after) = postcard::take_from_bytes(rest).ok()?;
            rest = after;
            Some(copy)
        })
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The lines that hold these copies.
    pub fn lines(&self) -> Vec<String> {
        let (mut lines, mut open) = (Vec::new(), Self::default());
        for copy in self.iter() {
            open.push(&copy);
            if open.0.len() >= LINE_BYTES {
                lines.push(line::seal(std::mem::take(&mut open).0));
            }
        }
        lines.extend((!open.is_empty()).then(|| line::seal(open.0)));
        lines
    }

    /// The chunks that hold these copies.
    pub fn pack(&self) -> Vec<String> {
        let mut chunks: Vec<String> = Vec::new();
        for text in self.lines() {
            match chunks.last_mut() {
                Some(chunk) if chunk.len() < CHUNK_SIZE => line::push_line(chunk, &text),
                _ => chunks.push(text),
            }
        }
        chunks
    }
}

impl<'a> FromIterator<RecordCopy<'a>> for Copies {
    fn from_iter<I: IntoIterator<Item = RecordCopy<'a>>>(copies: I) -> Self {
        let mut all = Self::default();
        copies.into_iter().for_each(|copy| all.push(&copy));
        all
    }
}

pub(crate) fn winners<'a>(parts: impl Iterator<Item = &'a Copies> + Clone) -> Winners<'a> {
    let bytes: usize = parts.clone().map(|part| part.0.len()).sum();
    let mut winners = Winners::with_capacity(bytes / SMALL_COPY_BYTES);
    parts.flat_map(Copies::iter).for_each(|copy| winners.offer(copy));
    winners
}
