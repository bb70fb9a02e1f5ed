//! Messages: storage.
