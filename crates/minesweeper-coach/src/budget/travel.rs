//! The time that the pointer takes to reach a click.

use oraksil_minesweeper::{Action, Event, Point};

/// A pointer that reports less often than this has been at rest for part of the time. The page records it
/// every 50 ms or at the next frame.
const LONGEST_STEP_MS: u32 = 70;

/// The time, between the first event and the last, in which the pointer came nearer to the last than it had yet been.
/// Resting, wandering off and the last half cell are not travel. Taps and keys have none.
pub(super) fn millis(events: &[Event]) -> u32 {
    let Some((first, last)) = events.first().zip(events.last()) else { return 0 };
    let square = |units: i64| units * units;
    let distance =
        |at: Point| square(i64::from(at.x) - i64::from(last.at.x)) + square(i64::from(at.y) - i64::from(last.at.y));
    let arrived = square((Point::UNITS_PER_CELL / 2).into());
    let (mut nearest, mut millis) = (distance(first.at), 0);
    for (before, event) in events.iter().zip(&events[1..]) {
        if event.action == Action::Move && nearest > arrived && distance(event.at) < nearest {
            nearest = distance(event.at);
            millis += (event.time_ms - before.time_ms).min(LONGEST_STEP_MS);
        }
    }
    millis
}
