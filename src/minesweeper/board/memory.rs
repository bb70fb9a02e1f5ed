//! The zoom and the scroll, kept over a reload. They belong to one tab, and so are no part of the records.

use oraksil_minesweeper::{Point, Size};

use crate::shell::device::tab_storage;

const KEY: &str = "oraksil.minesweeper-view";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// The cell size that the player has zoomed to, in whole pixels.
    pub zoom: Option<u8>,
    pub middle: Point,
}

impl View {
    pub fn keep(self, size: Size) {
        let _ = tab_storage().map(|storage| storage.set_item(KEY, &self.write(size)));
    }

    /// The view last kept, if it was of a board of this size.
    pub fn recall(size: Size) -> Option<Self> {
        Self::read(&tab_storage()?.get_item(KEY).ok()??, size)
    }

    fn write(self, size: Size) -> String {
        let Point { x, y } = self.middle;
        format!("{} {} {} {x} {y}", size.width(), size.height(), self.zoom.unwrap_or(0))
    }

    fn read(text: &str, size: Size) -> Option<Self> {
        let numbers: Vec<i16> = text.split(' ').filter_map(|number| number.parse().ok()).collect();
        let [width, height, zoom, x, y] = numbers[..] else { return None };
        let view = Self { zoom: u8::try_from(zoom).ok().filter(|&zoom| zoom > 0), middle: Point { x, y } };
        (Size::new(width as usize, height as usize) == Ok(size)).then_some(view)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_view_is_read_back_only_for_its_own_board() {
        let (size, other) = (Size::new(255, 40).unwrap(), Size::new(40, 255).unwrap());
        for zoom in [None, Some(48)] {
            let view = View { zoom, middle: Point { x: 4000, y: 9 } };
            assert_eq!([size, other].map(|board| View::read(&view.write(size), board)), [Some(view), None]);
        }
        assert_eq!(View::read("255 40 x", size), None);
    }
}
