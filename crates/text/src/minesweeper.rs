//! Messages: minesweeper.
