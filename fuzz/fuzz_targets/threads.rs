//! A Q&A thread that arrives in a link.

#![no_main]

use std::hint::black_box;

use oraksil_qna::{Board, SharedThread};
use oraksil_records::{
    Record,
    qna::{Exhibit, pack_thread, unpack_thread},
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    black_box(unpack_thread(&String::from_utf8_lossy(bytes)).is_ok());
    // The fuzzer would never find a token's checksum, so it also works on the thread's own bytes.
    let Some(thread) = postcard::from_bytes(bytes).ok().and_then(SharedThread::thaw) else { return };
    assert_eq!(pack_thread(&thread).and_then(|token| unpack_thread(&token)).as_ref(), Ok(&thread));
    black_box(Exhibit::of(&thread.question.attachment));

    let board = Board::replay(Board::default().receive(&thread, 0).expect("an empty board refuses no thread"));
    assert_eq!((board.questions().count(), board.profiles().len()), (1, 0));
    assert_eq!(board.receive(&thread, 0), Ok(Vec::new()));
});
