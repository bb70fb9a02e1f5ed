//! Messages: terminal.
