//! The picture in shades of grey.

use std::ops::Range;

use crate::Pixels;

pub struct Plane {
    width: usize,
    values: Vec<u8>,
}

impl Plane {
    pub fn of(pixels: Pixels) -> Self {
        let mut values = Vec::with_capacity(pixels.width() * pixels.height());
        for y in 0..pixels.height() {
            values.extend(pixels.row(y).iter().map(|&pixel| {
                let rgba = u32::from_le_bytes(pixel);
                ((77 * (rgba & 255) + 150 * (rgba >> 8 & 255) + 29 * (rgba >> 16 & 255)) >> 8) as u8
            }));
        }
        Self { width: pixels.width(), values }
    }

    pub fn transposed(&self) -> Self {
        // A band of rows at a time stays in the processor's cache.
        const BAND: usize = 32;
        let height = self.height();
        let mut values = vec![0; self.values.len()];
        for (band, top) in self.values.chunks(BAND * self.width).zip((0..).step_by(BAND)) {
            for (x, column) in values.chunks_exact_mut(height).enumerate() {
                for (value, row) in column[top..].iter_mut().zip(band.chunks_exact(self.width)) {
                    *value = row[x];
                }
            }
        }
        Self { width: height, values }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.values.len() / self.width
    }

    pub fn row(&self, y: usize) -> &[u8] {
        &self.values[y * self.width..][..self.width]
    }

    /// The mean of each column over some rows.
    pub fn column_means(&self, rows: Range<usize>) -> Vec<f32> {
        let (mut sums, count) = (vec![0_u32; self.width], rows.len().max(1) as f32);
        for y in rows {
            sums.iter_mut().zip(self.row(y)).for_each(|(sum, &value)| *sum += u32::from(value));
        }
        sums.into_iter().map(|sum| sum as f32 / count).collect()
    }
}
