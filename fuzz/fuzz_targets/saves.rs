//! Everything stored: each type's bytes, the lines of a log, and a backup.

#![no_main]

use std::hint::black_box;

use oraksil_baseball::{Clues, Game, Tally};
use oraksil_bowling::{Bowler, Card, League, Match};
use oraksil_minesweeper::files::Diagram;
use oraksil_minesweeper::{Deal, Replay};
use oraksil_qna::{Board, Event};
use oraksil_records::minesweeper::progress::{Causes, Progress};
use oraksil_records::{
    Backup, Entry, MemoryHost, Record, Records, Store, baseball, bowling, decode, encode, minesweeper, qna,
};
use serde::{Deserialize, Serialize, ser::SerializeTuple};

/// Bytes that serialise as themselves, so that `encode` gives them the checksum that a fuzzer would never find.
#[derive(Clone, Deserialize)]
struct Raw(Vec<u8>);

impl Serialize for Raw {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut tuple = serializer.serialize_tuple(self.0.len())?;
        self.0.iter().try_for_each(|byte| tuple.serialize_element(byte))?;
        tuple.end()
    }
}

impl Record for Raw {
    type Frozen = Self;

    fn freeze(&self) -> Self {
        self.clone()
    }

    fn thaw(frozen: Self) -> Option<Self> {
        Some(frozen)
    }
}

/// Uses the value that `bytes` begin with, if any, having checked that it would be stored faithfully.
fn using<T: Record, R>(bytes: &[u8], work: impl FnOnce(T) -> R) {
    if let Some(value) = postcard::from_bytes(bytes).ok().and_then(T::thaw) {
        let stored = encode(&value);
        assert_eq!(decode::<T>(&stored).map(|again| encode(&again)), Some(stored));
        black_box((value.rank(), work(value)));
    }
}

fn use_values(bytes: &[u8]) {
    using(bytes, |replay: Replay| oraksil_fuzz::use_replay(replay));
    using(bytes, |attempt: minesweeper::Attempt| (attempt.outcome(), attempt.start(), attempt.game.undo_loss()));
    using(bytes, |diagram: Diagram| oraksil_minesweeper_formats::mine::write(&diagram));
    using(bytes, |value: minesweeper::Outcome| {
        let results = [Entry { id: 0.into(), created: 0, value }];
        Progress::of(&results, &Causes::default(), value.setup, Deal::Classic).median_ms()
    });

    using(bytes, |game: Game| (game.status(), game.clues(), Tally::by_rules([&game])));
    using(bytes, drop::<baseball::Round>);
    // A match has the same form in a link, where a checksum would keep the fuzzer out.
    using(bytes, |mut played: oraksil_baseball::by_link::LinkMatch| {
        played.add(&played.for_friend());
        (played.step(), played.progress())
    });
    using(bytes, |play: baseball::Match| (play.duel.at_bat(), play.duel.ending()));
    using(bytes, |clues: Clues| (clues.is_solved(), clues.secrets().is_ok()));

    using(bytes, |card: Card| oraksil_fuzz::use_card(&card));
    using(bytes, |mut play: Match| {
        black_box(play.turn().map(|turn| play.rack(turn)));
        play.undo();
        oraksil_fuzz::use_card(play.card());
    });
    using(bytes, |bowler: Bowler| bowler.title());
    using(bytes, drop::<League>);

    using(bytes, |events: Vec<Event>| Board::replay(events).search("a").len());
}

fn read_logs(records: &Records) {
    black_box((records.read(&minesweeper::RESULTS), Causes::read(records), records.read(&baseball::RESULTS)));
    black_box((bowling::cards(records), bowling::roster(records), qna::board(records)));
    let id = records.append(&minesweeper::replays::KEPT, &());
    records.delete(&minesweeper::RESULTS, id);
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    use_values(bytes);

    let host = MemoryHost::default();
    let sealed: Vec<String> = bytes.split(|&byte| byte == b'\n').map(|line| encode(&Raw(line.to_vec()))).collect();
    host.lasting.set("oraksil.log.minesweeper.v1.a", &sealed.join("\n")).expect("memory has room");
    host.lasting.set("oraksil.log.minesweeper.v1.b", &String::from_utf8_lossy(bytes)).expect("memory has room");
    host.lasting.set("oraksil.log.minesweeper.v2.a", &sealed.join("\n")).expect("memory has room");
    host.lasting.set("oraksil.log.bowling-corrections.v2.a", &sealed.join("\n")).expect("memory has room");
    let records = Records::new(host);
    if let Ok(mut backup) = Backup::from_json(bytes) {
        black_box(backup.take_shelf());
        records.restore(&backup).expect("memory has room");
    }
    read_logs(&records);
    Backup::from_json(records.backup().to_json().as_bytes()).expect("a backup can be read");
});
