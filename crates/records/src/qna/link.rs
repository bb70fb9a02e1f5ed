//! A thread as the token of a link. Links are kept in chats for years, so they hold the frozen forms too.

use oraksil_link::{BadToken, Format};
use oraksil_qna::SharedThread;

use crate::record::{Frozen, Record};

/// Thousands of ordinary answers, or the largest board several times over.
const MOST_BYTES: usize = 1_000_000;
const THREAD: Format<Frozen<SharedThread>> = Format::new("qna thread 1", MOST_BYTES);
pub const LONGEST_TOKEN: usize = THREAD.longest_token();

/// # Errors
/// The thread is too large even for a file.
pub fn pack_thread(thread: &SharedThread) -> Result<String, BadToken> {
    THREAD.pack(&thread.freeze())
}

/// # Errors
/// The token is cut short, damaged or too large.
pub fn unpack_thread(token: &str) -> Result<SharedThread, BadToken> {
    SharedThread::thaw(THREAD.unpack(token)?).ok_or(BadToken::Damaged)
}
