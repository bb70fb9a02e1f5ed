//! The logs and slots of release 0.1.0, which are converted each time they are read.
//!
//! They stay where they are. So upgrading needs no room, and a tab of that release can go on adding to them.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    chunk::Copies,
    copy::{RecordCopy, Value, Version},
    id::Id,
    key::Key,
    line,
    order::sorted_by,
    record::{self, Rank, Record},
    records::Records,
};

/// A line's stamp may lead its time by this much and still serve as its date. Lines written in one millisecond have
/// such stamps, and keep their order that way. A greater lead means that the clock had been set back.
const SAME_MOMENT_MS: u64 = 60_000;

/// Where release 0.1.0 kept some of a log's records.
#[derive(Clone, Copy)]
pub(crate) enum Source {
    /// The log of the same name, whose records are of format 1 and have this rank.
    Log(fn(&[u8]) -> Rank),
    /// The slot of this name, and how to convert its bytes. `None` means that they cannot be read.
    Slot(&'static str, fn(&Records, &[u8], &mut Converted) -> Option<()>),
}

impl Source {
    /// A log whose records never compete with a later copy by rank.
    pub const PLAIN_LOG: Self = Self::Log(|_| Rank::default());

    pub fn key(self, log: &'static str) -> Key<'static> {
        match self {
            Self::Log(_) => Key::log(log, 1),
            Self::Slot(name, _) => Key::slot(name),
        }
    }

    pub fn read(self, records: &Records, log: &'static str) -> Copies {
        match self {
            Self::Log(rank) => OldLog::read(records, log).copies(rank),
            Self::Slot(name, convert) => {
                let (mut bytes, mut converted) = (Vec::new(), Converted::default());
                if let Some(text) = records.get(&Key::slot(name).text())
                    && !(line::unseal(text.trim_ascii(), &mut bytes)
                        && convert(records, &bytes, &mut converted).is_some())
                {
                    records.keep_aside(name, &text);
                }
                converted.0
            }
        }
    }
}

/// The copies that a slot turns into.
#[derive(Default)]
pub(crate) struct Converted(Copies);

impl Converted {
    /// `date` is 0 where it is not known.
    pub fn add<T: Record>(&mut self, id: Id, date: u64, value: &T) {
        let (bytes, version) = (line::to_bytes(&value.freeze()), Version { rank: value.rank(), ..Version::default() });
        self.0.push(&RecordCopy { id, version, value: Some(Value { date, format: T::FORMAT, bytes: &bytes }) });
    }

    pub fn delete(&mut self, id: Id) {
        self.0.push(&RecordCopy { id, version: Version::default().deleted(), value: None });
    }
}

/// The frozen value in a slot's bytes.
pub(crate) fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    line::from_bytes(bytes)
}

/// The value that a slot's bytes are the frozen form of.
pub(crate) fn parse_as<T: Record>(bytes: &[u8]) -> Option<T> {
    record::from_format(1, bytes)
}

/// What comes before the record in a line.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Head {
    id: Id,
    written: u64,
    /// How far the line's stamp is ahead of `written`.
    lead: u64,
    deleted: bool,
}

impl Head {
    fn stamp(self) -> u64 {
        self.written.saturating_add(self.lead)
    }
}

struct OldLine {
    head: Head,
    /// Where the record is in [`OldLog::bytes`].
    record: std::ops::Range<usize>,
}

/// The intact lines of a version 1 log, in order of stamp. Of the lines that share an id, the last is the record.
pub(crate) struct OldLog {
    lines: Vec<OldLine>,
    bytes: Vec<u8>,
}

impl OldLog {
    pub fn read(records: &Records, log: &str) -> Self {
        let mut old = Self { lines: Vec::new(), bytes: Vec::new() };
        for (_, chunk) in records.texts(Key::log(log, 1)) {
            let mut damaged = String::new();
            for text in line::lines_of(&chunk) {
                match parse_line(text, &mut old.bytes) {
                    Some(intact) => old.lines.push(intact),
                    None => line::push_line(&mut damaged, text),
                }
            }
            if !damaged.is_empty() {
                records.keep_aside(log, &damaged);
            }
        }
        let order = |line: &OldLine| (line.head.stamp(), u64::from(line.head.id));
        old.lines = sorted_by(old.lines, order);
        // Merging backups could store a line twice.
        old.lines.dedup_by_key(|line| order(line));
        old
    }

    pub fn last_stamp(&self) -> Option<u64> {
        self.lines.last().map(|line| line.head.stamp())
    }

    /// Applies each record's lines in turn, as changes and deletions.
    pub fn copies(&self, rank_of: fn(&[u8]) -> Rank) -> Copies {
        let mut copies: Vec<RecordCopy> = Vec::with_capacity(self.lines.len());
        let mut places = FxHashMap::with_capacity_and_hasher(self.lines.len(), Default::default());
        for OldLine { head, record } in &self.lines {
            let place = *places.entry(u64::from(head.id)).or_insert(copies.len());
            if place == copies.len() {
                copies.push(RecordCopy { id: head.id, version: Version::default(), value: None });
            }
            let (copy, bytes) = (&mut copies[place], &self.bytes[record.clone()]);
            if head.deleted {
                (copy.version, copy.value) = (copy.version.deleted(), None);
                continue;
            }
            // That release let an unfinished copy of a game follow the finished one. Here it loses.
            let rank = rank_of(bytes);
            if rank.stage >= copy.version.rank.stage {
                let first_date = if head.lead < SAME_MOMENT_MS { head.stamp() } else { head.written };
                let date = copy.value.map_or(first_date, |earlier| earlier.date);
                (copy.version, copy.value) = (copy.version.changed(rank), Some(Value { date, format: 1, bytes }));
            }
        }
        copies.into_iter().collect()
    }
}

fn parse_line(text: &str, bytes: &mut Vec<u8>) -> Option<OldLine> {
    let start = bytes.len();
    line::unseal(text, bytes).then_some(())?;
    let (head, record) = postcard::take_from_bytes(&bytes[start..]).ok()?;
    Some(OldLine { head, record: bytes.len() - record.len()..bytes.len() })
}

/// What becomes of a version 1 line when space is freed.
pub(crate) enum Fate {
    Stays,
    /// It stays only if it marks a deletion, and otherwise becomes such a mark.
    BecomesMark,
    /// It stays only if it marks a deletion.
    LosesRecord,
}

/// A version 1 chunk with each line given the fate of its record. Damaged lines stay.
pub(crate) fn rewritten(chunk: &str, fate_of: &dyn Fn(Id) -> Fate) -> String {
    let mut kept = String::new();
    for text in line::lines_of(chunk) {
        let head = parse_line(text, &mut Vec::new()).map(|old| old.head).filter(|head| !head.deleted);
        match head.map(|head| (head, fate_of(head.id))) {
            None | Some((_, Fate::Stays)) => line::push_line(&mut kept, text),
            Some((head, Fate::BecomesMark)) => {
                line::push_line(&mut kept, &line::seal(line::to_bytes(&Head { deleted: true, ..head })));
            }
            Some((_, Fate::LosesRecord)) => {}
        }
    }
    kept
}
