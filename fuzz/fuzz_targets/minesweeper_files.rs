//! AVF, EVF, RMV, RAWVF, MBF and `.mine`. Every reader sees every input, so any real file is a seed.

#![no_main]

use oraksil_minesweeper::Layout;
use oraksil_minesweeper::files::Contents;
use oraksil_minesweeper_formats::{avf, evf, mbf, mine, rawvf, read, rmv};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for recording in [avf::read, evf::read, rmv::read, rawvf::read].into_iter().flat_map(|read| read(bytes)) {
        assert!(!recording.player.contains(char::is_control));
        oraksil_fuzz::use_replay(recording.replay);
    }
    if let Ok(layout) = mbf::read(bytes) {
        assert_eq!(Layout::from_mbf(&layout.to_mbf()), Ok(layout));
    }
    if let Ok(Contents::Position(diagram)) = read("position.mine", bytes) {
        assert_eq!(mine::read(mine::write(&diagram).as_bytes()), Ok(diagram));
    }
});
