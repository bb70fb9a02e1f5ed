//! A list of events, and its compact stored form.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Action, Event, Point};

/// Events in order of time.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tape(pub Vec<Event>);

/// An event as its difference from the one before: the wait above the action's bits, then the way moved.
/// These are small numbers, so that most events take four bytes.
type Delta = (u64, i16, i16);

const ACTION_BITS: u32 = 4;
const ORIGIN: Event = Event { time_ms: 0, action: Action::Move, at: Point { x: 0, y: 0 } };

impl Serialize for Tape {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut last = ORIGIN;
        serializer.collect_seq(self.0.iter().map(|&event| -> Delta {
            let Event { time_ms, at, .. } = std::mem::replace(&mut last, event);
            let head = u64::from(event.time_ms - time_ms) << ACTION_BITS | event.action as u64;
            (head, event.at.x.wrapping_sub(at.x), event.at.y.wrapping_sub(at.y))
        }))
    }
}

impl<'de> Deserialize<'de> for Tape {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut last = ORIGIN;
        let events = Vec::<Delta>::deserialize(deserializer)?.into_iter().map(|(head, dx, dy)| {
            last = Event {
                time_ms: last.time_ms.checked_add((head >> ACTION_BITS).try_into().ok()?)?,
                action: *Action::ALL.get((head % (1 << ACTION_BITS)) as usize)?,
                at: Point { x: last.at.x.wrapping_add(dx), y: last.at.y.wrapping_add(dy) },
            };
            Some(last)
        });
        events.collect::<Option<_>>().map(Self).ok_or_else(|| D::Error::custom("an event is out of range"))
    }
}
