use std::fmt;

use super::set::bit_set;

/// One of 1 to 9.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

bit_set! {
    /// A set of digits.
    DigitSet of 9 Digit in u16
}

impl Digit {
    /// The digit worth `value`, if that is 1 to 9.
    #[inline]
    pub const fn new(value: u8) -> Option<Self> {
        if matches!(value, 1..=9) {
            Some(Self(value - 1))
        } else {
            None
        }
    }

    /// The digit written as this ASCII character.
    #[inline]
    pub const fn from_ascii(byte: u8) -> Option<Self> {
        Self::new(byte.wrapping_sub(b'0'))
    }

    /// The digit at `index`, 0 to 8.
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < 9);
        Self(index as u8)
    }

    #[inline]
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn value(self) -> u8 {
        self.0 + 1
    }

    pub const fn ascii(self) -> u8 {
        b'1' + self.0
    }
}

impl DigitSet {
    /// The sums that `count` different digits up to `highest` can make.
    pub fn sums_of(count: usize, highest: usize) -> std::ops::RangeInclusive<usize> {
        (1..=count).sum()..=(highest + 1 - count..=highest).sum()
    }

    /// What its digits add up to.
    #[inline]
    pub fn sum(self) -> usize {
        self.iter().map(|digit| usize::from(digit.value())).sum()
    }
}

/// As pencil marks are written: `259`.
impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|digit| write!(f, "{digit}"))
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(f)
    }
}
