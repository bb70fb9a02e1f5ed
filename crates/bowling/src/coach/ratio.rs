//! Rates and averages, kept exact.

/// A sum and the number of things summed: pins and games, or successes and tries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ratio {
    pub sum: u32,
    pub count: u32,
}

impl std::iter::Sum for Ratio {
    fn sum<I: Iterator<Item = Self>>(ratios: I) -> Self {
        ratios.fold(Self::default(), |all, one| Self { sum: all.sum + one.sum, count: all.count + one.count })
    }
}

impl<T: Into<u32>> FromIterator<T> for Ratio {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        values.into_iter().map(|value| Self { sum: value.into(), count: 1 }).sum()
    }
}

impl Ratio {
    pub fn floor(self) -> Option<u32> {
        self.sum.checked_div(self.count)
    }

    /// The ratio times `scale`, to the nearest whole number: 100 gives a percentage.
    pub fn scaled(self, scale: u32) -> Option<u32> {
        let count = u64::from(self.count);
        (u64::from(self.sum) * u64::from(scale) + count / 2).checked_div(count).map(|scaled| scaled as u32)
    }

    pub(crate) fn add(&mut self, value: impl Into<u32>) {
        self.sum += value.into();
        self.count += 1;
    }
}
