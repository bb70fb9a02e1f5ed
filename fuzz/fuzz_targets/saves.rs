//! Everything stored: each type's bytes, the lines of a log, and a backup.

#![no_main]

use std::{fmt::Debug, hint::black_box};

use oraksil_baseball::{Clues, Game, Tally};
use oraksil_bowling::{Bowler, Card, League};
use oraksil_minesweeper::files::Diagram;
use oraksil_minesweeper::{Deal, Replay};
use oraksil_qna::{Board, Event};
use oraksil_records::progress::{Causes, Progress};
use oraksil_records::{Backup, Entry, Host, MemoryHost, Records, baseball, bowling, decode, encode, minesweeper, qna};
use serde::{Serialize, de::DeserializeOwned, ser::SerializeTuple};

/// Bytes that serialise as themselves, so that `encode` gives them the checksum that a fuzzer would never find.
struct Raw<'a>(&'a [u8]);

impl Serialize for Raw<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut tuple = serializer.serialize_tuple(self.0.len())?;
        self.0.iter().try_for_each(|byte| tuple.serialize_element(byte))?;
        tuple.end()
    }
}

/// Uses the value that `bytes` begin with, if any, having checked that it would be stored faithfully.
fn using<T: Serialize + DeserializeOwned + PartialEq + Debug, R>(bytes: &[u8], work: impl FnOnce(T) -> R) {
    if let Ok(value) = postcard::from_bytes::<T>(bytes) {
        assert_eq!(decode::<T>(&encode(&value)).as_ref(), Some(&value));
        black_box(work(value));
    }
}

fn use_values(bytes: &[u8]) {
    using(bytes, |replay: Replay| oraksil_fuzz::use_replay(replay));
    using(bytes, |sitting: minesweeper::Sitting| (sitting.outcome(), sitting.start(), sitting.game.undo_loss()));
    using(bytes, |diagram: Diagram| oraksil_minesweeper_formats::mine::write(&diagram));
    using(bytes, |value: minesweeper::Outcome| {
        let results = [Entry { id: 0.into(), created: 0, value }];
        Progress::of(&results, &Causes::default(), value.setup, Deal::Classic).median_ms()
    });

    using(bytes, |game: Game| (game.status(), game.clues(), Tally::by_rules([&game])));
    using(bytes, drop::<baseball::Sitting>);
    using(bytes, |play: baseball::Match| (play.duel.at_bat(), play.duel.ending()));
    using(bytes, |clues: Clues| (clues.is_solved(), clues.secrets().is_ok()));

    using(bytes, |card: Card| oraksil_fuzz::use_card(&card));
    using(bytes, |mut sitting: bowling::Sitting| {
        black_box(sitting.play.turn().map(|turn| sitting.play.rack(turn)));
        sitting.play.undo();
        oraksil_fuzz::use_card(sitting.play.card());
    });
    using(bytes, |bowler: Bowler| bowler.title());
    using(bytes, drop::<League>);

    using(bytes, |events: Vec<Event>| Board::replay(events).search("a").len());
}

fn read_logs(records: &Records) {
    black_box((records.read(&minesweeper::RESULTS), Causes::read(records), records.read(&baseball::RESULTS)));
    black_box((bowling::cards(records), bowling::roster(records), qna::board(records)));
    let id = records.append(&oraksil_records::replays::KEPT, &());
    records.delete(&minesweeper::RESULTS, id);
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    use_values(bytes);

    let host = MemoryHost::default();
    let sealed: Vec<String> = bytes.split(|&byte| byte == b'\n').map(|line| encode(&Raw(line))).collect();
    host.set("oraksil.log.minesweeper.v1.a", &sealed.join("\n")).expect("memory has room");
    host.set("oraksil.log.minesweeper.v1.b", &String::from_utf8_lossy(bytes)).expect("memory has room");
    let records = Records::new(host);
    if let Ok(mut backup) = Backup::from_json(bytes) {
        black_box(backup.take_shelf());
        records.restore(&backup).expect("memory has room");
    }
    read_logs(&records);
    Backup::from_json(records.backup().to_json().as_bytes()).expect("a backup can be read");
});
