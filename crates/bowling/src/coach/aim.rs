//! How a leave is best tried, judged by its shape. It is the same for either hand.

use crate::Pins;

/// The head pin's column.
const MIDDLE: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// At this pin, across the lane from the right.
    FromRight(u8),
    /// At this pin, across the lane from the left.
    FromLeft(u8),
    /// At this pin, which stands in the middle of the lane.
    Straight(u8),
    /// The ball is wide enough to touch both.
    Between(u8, u8),
    /// The first pin is clipped, so that it slides into the second.
    Slide(u8, u8),
    /// No pin can be slid into the others, as in the 7-10 and the 4-6, so only the count is worth trying for.
    Count,
}

impl Aim {
    /// `None` if no pin stands.
    pub fn at(pins: Pins) -> Option<Self> {
        let column = |pin| Pins::place(pin).map_or(MIDDLE, |(column, _)| column);
        let nearest = pins.numbers().next()?;
        let furthest_aside = pins.numbers().max_by_key(|&pin| column(pin).abs_diff(column(nearest)))?;
        let whole = width(pins.numbers());
        Some(match column(nearest) {
            _ if pins.is_split() && front_width(pins) >= 4 => Self::Count,
            _ if pins.is_split() && whole <= 2 => Self::Between(nearest, furthest_aside),
            _ if pins.is_split() => Self::Slide(nearest, furthest_aside),
            ..MIDDLE => Self::FromRight(nearest),
            MIDDLE => Self::Straight(nearest),
            _ => Self::FromLeft(nearest),
        })
    }
}

/// Roughly how often a good bowler makes a leave. These are estimates from its shape, used only to order the advice.
pub(super) fn makeable_percent(pins: Pins) -> u32 {
    match pins.is_split() {
        false if pins.count() == 1 => 95,
        false => 75,
        true if Aim::at(pins) == Some(Aim::Count) => 2,
        // The ball, or a short slide, covers it, as in the 3-10 and the 5-7.
        true if width(pins.numbers()) <= 3 => 40,
        true => 15,
    }
}

/// How many columns apart the outermost pins stand.
fn width(pins: impl Iterator<Item = u8>) -> u8 {
    let columns: Vec<u8> = pins.filter_map(Pins::place).map(|(column, _)| column).collect();
    columns.iter().max().unwrap_or(&0) - columns.iter().min().unwrap_or(&0)
}

/// The width of the nearest row that has a pin.
fn front_width(pins: Pins) -> u8 {
    let row = |pin| Pins::place(pin).map(|(_, row)| row);
    let front = pins.numbers().next().and_then(row);
    width(pins.numbers().filter(|&pin| row(pin) == front))
}
