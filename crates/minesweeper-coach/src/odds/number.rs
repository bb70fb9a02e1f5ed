//! Numbers for counting layouts.
//!
//! Counting only adds and multiplies numbers that are zero or at least about one. Nothing can underflow or cancel, so
//! a result is zero exactly when there is no layout. `f64` can overflow, which shows; [`Huge`] then takes over.

use std::ops::{Add, Mul};

pub trait Number: Copy + Add<Output = Self> + Mul<Output = Self> + From<f64> + Into<Huge> {
    const ZERO: Self;

    fn is_zero(self) -> bool;
    fn overflowed(self) -> bool;
    /// `self / whole`, which may round to 0.
    fn over(self, whole: Self) -> f64;
}

impl Number for f64 {
    const ZERO: Self = 0.0;

    fn is_zero(self) -> bool {
        self == 0.0
    }

    fn overflowed(self) -> bool {
        !self.is_finite()
    }

    fn over(self, whole: Self) -> f64 {
        self / whole
    }
}

/// A float with an exponent that no board can exhaust: `digits * BASE^scale`, with `digits` from 1 up to `BASE`.
#[derive(Clone, Copy, Debug)]
pub struct Huge {
    digits: f64,
    scale: i32,
}

const BASE_BITS: u64 = 500;
const BASE: f64 = f64::from_bits((1023 + BASE_BITS) << 52);

impl Huge {
    #[inline]
    fn normal(digits: f64, scale: i32) -> Self {
        if digits >= BASE {
            Self { digits: digits / BASE, scale: scale + 1 }
        } else if digits >= 1.0 {
            Self { digits, scale }
        } else if digits > 0.0 {
            Self { digits: digits * BASE, scale: scale - 1 }
        } else {
            Self::ZERO
        }
    }

    /// The ways to choose `chosen` of `all`.
    pub fn binomial(all: usize, chosen: usize) -> Self {
        let chosen = chosen.min(all - chosen);
        let mut ways = Self::from(1.0);
        // Thirty factors below 2^16 fit a float, which saves all but one division in thirty.
        for start in (0..chosen).step_by(30) {
            let factors = (start..chosen.min(start + 30)).map(|taken| ((all - taken) as f64, (taken + 1) as f64));
            let (above, below) = factors.fold((1.0, 1.0), |(above, below), (a, b)| (above * a, below * b));
            ways = ways * Self::from(above / below);
        }
        ways
    }

    pub fn log2(self) -> f64 {
        self.digits.log2() + f64::from(self.scale) * BASE_BITS as f64
    }
}

impl From<f64> for Huge {
    #[inline]
    fn from(value: f64) -> Self {
        if value >= BASE { Self::normal(value / BASE, 1) } else { Self::normal(value, 0) }
    }
}

impl Add for Huge {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        let (large, small) = if self.scale >= other.scale { (self, other) } else { (other, self) };
        match large.scale - small.scale {
            0 => Self::normal(large.digits + small.digits, large.scale),
            1 => Self::normal(large.digits + small.digits / BASE, large.scale),
            _ => large,
        }
    }
}

impl Mul for Huge {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::normal(self.digits * other.digits, self.scale + other.scale)
    }
}

impl Number for Huge {
    const ZERO: Self = Self { digits: 0.0, scale: i32::MIN / 4 };

    fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    fn overflowed(self) -> bool {
        false
    }

    fn over(self, whole: Self) -> f64 {
        self.digits / whole.digits * BASE.powi((self.scale - whole.scale).clamp(-3, 3))
    }
}
