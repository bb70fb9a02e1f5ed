//! Messages: sheets.
