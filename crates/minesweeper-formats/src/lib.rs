//! Readers and writers of Minesweeper boards, positions and replays.
