//! Opens Minesweeper's files and bowling's workbooks. Both need ZIP and the tables of old text encodings, which are
//! a third of this program.

use std::cell::RefCell;

use oraksil_jobs::board_files::{
    OpenArchive, ReadFile, SendArchivePart, TimeArchivedFile, TimeFile, WriteEvf, WriteLink, WriteMine,
};
use oraksil_jobs::bowling::OpenFile;
use oraksil_minesweeper::advice::TimedGame;
use oraksil_minesweeper::files::{NoGame, Recording};
use oraksil_minesweeper_coach as coach;
use oraksil_minesweeper_formats as formats;
use oraksil_worker::Desk;

thread_local! {
    static ARCHIVE_PARTS: RefCell<Vec<u8>> = RefCell::default();
    static ARCHIVE: RefCell<Option<formats::Archive>> = RefCell::default();
}

fn main() {
    Desk::default()
        .answers(|ReadFile { name, bytes }| formats::read(&name, &bytes))
        .answers(|WriteEvf(recording)| formats::evf::write(&recording))
        .answers(|WriteMine(diagram)| formats::mine::write(&diagram))
        .answers(|WriteLink(diagram)| formats::position_link::write(&diagram))
        .answers(|TimeFile { name, bytes }| formats::read_game(&name, &bytes).map(timed))
        .answers(|SendArchivePart { offset, bytes }| {
            ARCHIVE_PARTS.with_borrow_mut(|parts| {
                parts.truncate(offset);
                parts.extend(bytes);
            })
        })
        .answers(|OpenArchive| open_archive())
        .answers(|TimeArchivedFile(number)| time_archived_file(number))
        .answers(|job: OpenFile| oraksil_workbooks::open(&job.file, job.encoding.as_deref()))
        .open();
}

fn timed(recording: Recording) -> TimedGame {
    coach::timed_game(&recording.replay, recording.started_at)
}

fn open_archive() -> Result<usize, NoGame> {
    let archive = formats::Archive::open(ARCHIVE_PARTS.take())?;
    let count = archive.file_count();
    ARCHIVE.set(Some(archive));
    Ok(count)
}

/// `None` if the worker was started afresh since the ZIP was sent.
fn time_archived_file(number: usize) -> Option<(String, Result<TimedGame, NoGame>)> {
    ARCHIVE.with_borrow(|archive| {
        archive.as_ref().map(|archive| archive.game(number)).map(|(name, game)| (name.into(), game.map(timed)))
    })
}
