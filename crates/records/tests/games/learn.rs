use oraksil_learn::Activity;
use oraksil_records::learn::{BASEBALL, MINESWEEPER, progress};
use oraksil_records::{Records, Topic};

use crate::support::{merge, thaw};

#[test]
fn the_stored_form_stays_readable() {
    assert_eq!(thaw(b"\0\x031-1"), Some(Activity::Lesson("1-1".into())));
    assert_eq!(thaw(&[1, 0x84, 7, 1]), Some(Activity::Puzzle { rating: 900, solved: true }));
    assert_eq!(thaw(&[2, 12]), Some(Activity::Rush { solved: 12 }));
    assert_eq!(thaw(&[3, 7, 10, 0]), Some(Activity::Drill { game: 7, day: 5, right: false }));
}

#[test]
fn two_devices_agree_on_all_that_either_did() {
    let (phone, laptop) = (Records::in_memory(), Records::in_memory());
    for (device, lesson, solved) in [(&phone, "flags", true), (&laptop, "chain", false)] {
        device.append(&MINESWEEPER, &Activity::Lesson(lesson.into()));
        device.append(&MINESWEEPER, &Activity::Puzzle { rating: 700, solved });
    }
    merge(&phone, &laptop);
    merge(&phone, &laptop);
    let merged = progress(&phone, &MINESWEEPER);
    assert_eq!(merged, progress(&laptop, &MINESWEEPER));
    assert!(merged.has_finished("flags") && merged.has_finished("chain") && merged.puzzles() == 2);
}

#[test]
fn erasing_one_game_leaves_the_others_progress() {
    let records = Records::in_memory();
    for log in [&MINESWEEPER, &BASEBALL] {
        records.append(log, &Activity::Rush { solved: 3 });
    }
    records.erase(Topic::Minesweeper);
    assert_eq!([&MINESWEEPER, &BASEBALL].map(|log| progress(&records, log).best_rush()), [None, Some(3)]);
}
