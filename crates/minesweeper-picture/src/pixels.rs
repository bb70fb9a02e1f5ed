//! A decoded picture, and its colours.

use oraksil_minesweeper::reading::{PictureError, check_picture_size};

/// Rows of pixels from the top, each pixel its red, green, blue and an ignored fourth byte.
#[derive(Clone, Copy)]
pub struct Pixels<'a> {
    width: usize,
    height: usize,
    rgba: &'a [[u8; 4]],
}

impl<'a> Pixels<'a> {
    /// # Errors
    /// The picture is too large or empty, or the bytes do not fill it.
    pub fn from_rgba(width: u32, height: u32, bytes: &'a [u8]) -> Result<Self, PictureError> {
        check_picture_size(width, height)?;
        let (width, height) = (width as usize, height as usize);
        if bytes.is_empty() || bytes.len() != width * height * 4 {
            return Err(PictureError::Undecodable);
        }
        Ok(Self { width, height, rgba: bytes.as_chunks().0 })
    }

    pub(crate) fn width(self) -> usize {
        self.width
    }

    pub(crate) fn height(self) -> usize {
        self.height
    }

    pub(crate) fn row(self, y: usize) -> &'a [[u8; 4]] {
        &self.rgba[y * self.width..][..self.width]
    }

    /// The colour at a point, or at the nearest one inside the picture.
    pub(crate) fn colour_at(self, x: f32, y: f32) -> Colour {
        let [red, green, blue, _] = self.row((y as usize).min(self.height - 1))[(x as usize).min(self.width - 1)];
        Colour::from_rgb([red, green, blue].map(f32::from))
    }
}

/// Brightness from 0 to 255, and two differences of hue. Those count for half, because JPEG smears them.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Colour(pub [f32; 3]);

impl Colour {
    pub fn from_rgb([red, green, blue]: [f32; 3]) -> Self {
        let brightness = 0.299 * red + 0.587 * green + 0.114 * blue;
        Self([brightness, 0.35 * (blue - brightness), 0.45 * (red - brightness)])
    }

    /// Black if there are none.
    pub fn mean(colours: impl Iterator<Item = Self>) -> Self {
        let add = |(sum, count): ([f32; 3], f32), Self(colour)| ([0, 1, 2].map(|at| sum[at] + colour[at]), count + 1.0);
        let (sum, count) = colours.fold(([0.0; 3], 0.0), add);
        Self(sum.map(|channel| channel / count.max(1.0)))
    }

    pub fn brightness(self) -> f32 {
        self.0[0]
    }

    pub fn squared_distance(self, other: Self) -> f32 {
        (0..3).map(|channel| (self.0[channel] - other.0[channel]).powi(2)).sum()
    }

    pub fn distance(self, other: Self) -> f32 {
        self.squared_distance(other).sqrt()
    }
}
