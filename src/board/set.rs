//! One bit set, stamped out for each kind of element so that kinds cannot be mixed.

/// Defines `$set` over `$element`, a newtype of an index below `$size`.
macro_rules! bit_set {
    ($(#[$doc:meta])* $set:ident of $size:literal $element:ident in $bits:ty) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $set($bits);

        impl $set {
            pub const EMPTY: Self = Self(0);
            pub const ALL: Self = Self((1 << $size) - 1);

            #[inline]
            pub const fn of(element: $element) -> Self {
                Self(1 << element.index())
            }

            /// Bit `n` stands for the element with index `n`.
            #[inline]
            pub const fn from_bits(bits: $bits) -> Self {
                Self(bits & Self::ALL.0)
            }

            #[inline]
            #[allow(dead_code, reason = "not every kind of set needs it")]
            pub const fn bits(self) -> $bits {
                self.0
            }

            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            #[inline]
            pub const fn any(self) -> bool {
                self.0 != 0
            }

            /// Whether there are two elements or more.
            #[inline]
            pub const fn several(self) -> bool {
                self.0 & self.0.wrapping_sub(1) != 0
            }

            #[inline]
            pub const fn contains(self, element: $element) -> bool {
                self.0 >> element.index() & 1 != 0
            }

            #[inline]
            pub const fn is_subset(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            #[inline]
            pub const fn meets(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            #[inline]
            #[must_use]
            pub const fn with(self, element: $element) -> Self {
                Self(self.0 | Self::of(element).0)
            }

            #[inline]
            #[must_use]
            pub const fn without(self, element: $element) -> Self {
                Self(self.0 & !Self::of(element).0)
            }

            #[inline]
            pub fn insert(&mut self, element: $element) {
                *self = self.with(element);
            }

            #[inline]
            pub fn remove(&mut self, element: $element) {
                *self = self.without(element);
            }

            #[inline]
            pub fn first(self) -> Option<$element> {
                self.any().then(|| $element(self.0.trailing_zeros() as u8))
            }

            /// The element, if there is exactly one.
            #[inline]
            pub fn only(self) -> Option<$element> {
                if self.several() { None } else { self.first() }
            }

            /// The elements, if there are exactly two.
            #[inline]
            pub fn pair(mut self) -> Option<[$element; 2]> {
                let first = self.pop()?;
                Some([first, self.only()?])
            }

            /// Takes out the first element.
            #[inline]
            pub fn pop(&mut self) -> Option<$element> {
                let first = self.first()?;
                self.0 &= self.0 - 1;
                Some(first)
            }

            /// The elements that pass `test`. Unlike a loop with an `if`, it has no branch to mispredict.
            #[inline]
            #[must_use]
            pub fn filter(self, mut test: impl FnMut($element) -> bool) -> Self {
                let bit = |element: $element| <$bits>::from(test(element)) << element.index();
                Self(self.iter().map(bit).fold(0, |bits, bit| bits | bit))
            }

            #[inline]
            pub fn iter(self) -> $crate::board::set::Elements<Self> {
                $crate::board::set::Elements(self)
            }
        }

        impl Iterator for $crate::board::set::Elements<$set> {
            type Item = $element;

            #[inline]
            fn next(&mut self) -> Option<$element> {
                self.0.pop()
            }
        }

        impl IntoIterator for $set {
            type Item = $element;
            type IntoIter = $crate::board::set::Elements<Self>;

            #[inline]
            fn into_iter(self) -> Self::IntoIter {
                self.iter()
            }
        }

        impl FromIterator<$element> for $set {
            fn from_iter<I: IntoIterator<Item = $element>>(elements: I) -> Self {
                elements.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        impl std::fmt::Debug for $set {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }

        impl std::fmt::Debug for $element {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(self, f)
            }
        }

        $crate::board::set_operators!($set, |a, b| Self(a.0 & b.0), Self(a.0 | b.0), Self(a.0 & !b.0));
    };
}

/// Gives `$set` intersection (`&`), union (`|`) and difference (`-`).
macro_rules! set_operators {
    ($set:ident, |$a:ident, $b:ident| $and:expr, $or:expr, $sub:expr) => {
        $crate::board::set_operators!(@one $set, BitAnd bitand BitAndAssign bitand_assign, |$a, $b| $and);
        $crate::board::set_operators!(@one $set, BitOr bitor BitOrAssign bitor_assign, |$a, $b| $or);
        $crate::board::set_operators!(@one $set, Sub sub SubAssign sub_assign, |$a, $b| $sub);

        /// The union.
        impl FromIterator<$set> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
                sets.into_iter().fold(Self::EMPTY, |all, set| all | set)
            }
        }
    };
    (@one $set:ident, $op:ident $method:ident $assign:ident $assign_method:ident, |$a:ident, $b:ident| $body:expr) => {
        impl std::ops::$op for $set {
            type Output = Self;

            #[inline]
            fn $method(self, $b: Self) -> Self {
                let $a = self;
                $body
            }
        }

        impl std::ops::$assign for $set {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = std::ops::$op::$method(*self, other);
            }
        }
    };
}

pub(super) use bit_set;
pub(crate) use set_operators;

/// The elements of a set, in ascending order.
#[derive(Clone)]
pub struct Elements<S>(pub(super) S);
