//! AVF, EVF, RMV, RAWVF, MBF, positions as text, game IDs and links. Every reader sees every input, so any real file is a seed.

#![no_main]

use oraksil_minesweeper::Layout;
use oraksil_minesweeper::files::Contents;
use oraksil_minesweeper_formats::{avf, evf, mbf, position_link, rawvf, read, rmv};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for recording in [avf::read, evf::read, rmv::read, rawvf::read].into_iter().flat_map(|read| read(bytes)) {
        assert!(!recording.player.contains(char::is_control));
        oraksil_fuzz::use_replay(recording.replay);
    }
    if let Ok(layout) = mbf::read(bytes) {
        assert_eq!(Layout::from_mbf(&layout.to_mbf()), Ok(layout));
    }
    let diagram = match read("pasted.txt", bytes) {
        Ok(Contents::Position(diagram)) => diagram,
        Ok(Contents::Reading(reading)) => reading.diagram(reading.mines.unwrap_or(0)).unwrap(),
        _ => return,
    };
    let sent = position_link::read(&position_link::write(&diagram)).unwrap().unwrap();
    assert_eq!(sent.diagram(sent.mines.unwrap_or(0)), Ok(diagram));
});
