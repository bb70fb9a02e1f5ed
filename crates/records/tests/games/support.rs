//! What the tests of several games share.

use oraksil_records::{Backup, Record, Records};

/// The value that these frozen bytes of format 1 hold.
pub fn thaw<T: Record>(bytes: &[u8]) -> Option<T> {
    T::thaw(postcard::from_bytes(bytes).ok()?)
}

/// Restores a backup of `from`, by way of its file, and says how much that added.
pub fn copy(from: &Records, to: &Records) -> usize {
    to.restore(&Backup::from_json(from.backup().to_json().as_bytes()).unwrap()).unwrap().added
}

pub fn merge(first: &Records, second: &Records) {
    copy(first, second);
    copy(second, first);
}
