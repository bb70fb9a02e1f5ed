//! Exact odds, reasons, best guesses and no-guess boards for Minesweeper.
