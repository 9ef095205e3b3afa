//! The set operations that `DigitSet` and `CellSet` share.

/// Defines `$set`, a set of `$item` held in the low `$size` bits of a `$bits`, and its iterator.
macro_rules! bit_set {
    ($(#[$doc:meta])* $set:ident, $iter:ident, $item:ident, $bits:ty, $size:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub(crate) struct $set($bits);

        impl $set {
            pub(crate) const EMPTY: $set = $set(0);
            pub(crate) const ALL: $set = $set((1 << $size) - 1);

            #[inline]
            pub(crate) const fn only(item: $item) -> $set {
                $set(1 << item.index())
            }

            /// Bit `i` stands for the item with index `i`. Higher bits are dropped.
            #[inline]
            pub(crate) const fn from_bits(bits: $bits) -> $set {
                $set(bits & Self::ALL.0)
            }

            #[inline]
            pub(crate) const fn bits(self) -> $bits {
                self.0
            }

            #[inline]
            pub(crate) const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            #[inline]
            pub(crate) const fn is_empty(self) -> bool {
                self.0 == 0
            }

            #[inline]
            pub(crate) const fn contains(self, item: $item) -> bool {
                self.0 >> item.index() & 1 == 1
            }

            #[inline]
            pub(crate) const fn is_subset(self, other: $set) -> bool {
                self.0 & !other.0 == 0
            }

            #[inline]
            pub(crate) const fn intersects(self, other: $set) -> bool {
                self.0 & other.0 != 0
            }

            #[must_use]
            #[inline]
            pub(crate) const fn with(self, item: $item) -> $set {
                $set(self.0 | 1 << item.index())
            }

            #[must_use]
            #[inline]
            pub(crate) const fn without(self, item: $item) -> $set {
                $set(self.0 & !(1 << item.index()))
            }

            #[inline]
            pub(crate) const fn insert(&mut self, item: $item) {
                *self = self.with(item);
            }

            #[inline]
            pub(crate) const fn remove(&mut self, item: $item) {
                *self = self.without(item);
            }

            #[inline]
            pub(crate) const fn toggle(&mut self, item: $item) {
                self.0 ^= 1 << item.index();
            }

            #[inline]
            pub(crate) const fn first(self) -> Option<$item> {
                if self.0 == 0 {
                    None
                } else {
                    Some($item::from_index(self.0.trailing_zeros() as usize))
                }
            }

            /// The member, if there is exactly one.
            #[inline]
            pub(crate) const fn single(self) -> Option<$item> {
                if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
            }

            #[inline]
            pub(crate) const fn iter(self) -> $iter {
                $iter(self.0)
            }
        }

        /// The members of a set, in ascending order.
        #[derive(Clone, Debug)]
        pub(crate) struct $iter($bits);

        impl Iterator for $iter {
            type Item = $item;

            #[inline]
            fn next(&mut self) -> Option<$item> {
                let first = $set(self.0).first()?;
                self.0 &= self.0 - 1;
                Some(first)
            }

            fn size_hint(&self) -> (usize, Option<usize>) {
                let len = $set(self.0).len();
                (len, Some(len))
            }
        }

        impl DoubleEndedIterator for $iter {
            #[inline]
            fn next_back(&mut self) -> Option<$item> {
                let index = self.0.checked_ilog2()?;
                self.0 ^= 1 << index;
                Some($item::from_index(index as usize))
            }
        }

        impl ExactSizeIterator for $iter {}

        impl IntoIterator for $set {
            type Item = $item;
            type IntoIter = $iter;

            #[inline]
            fn into_iter(self) -> $iter {
                self.iter()
            }
        }

        impl FromIterator<$item> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> $set {
                items.into_iter().fold($set::EMPTY, $set::with)
            }
        }

        /// Collecting sets gives their union.
        impl FromIterator<$set> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $set>>(sets: I) -> $set {
                sets.into_iter().fold($set::EMPTY, |union, set| union | set)
            }
        }

        impl std::ops::Not for $set {
            type Output = $set;

            #[inline]
            fn not(self) -> $set {
                $set::from_bits(!self.0)
            }
        }

        bit_set!(@operator $set, BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
        bit_set!(@operator $set, BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
        bit_set!(@operator $set, BitXor bitxor, BitXorAssign bitxor_assign, |a, b| a ^ b);
        bit_set!(@operator $set, Sub sub, SubAssign sub_assign, |a, b| a & !b);

        impl std::fmt::Debug for $set {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }
    };
    (@operator $set:ident, $op:ident $method:ident, $assign_op:ident $assign_method:ident,
     |$a:ident, $b:ident| $bits:expr) => {
        impl std::ops::$op for $set {
            type Output = $set;

            #[inline]
            fn $method(self, other: $set) -> $set {
                let ($a, $b) = (self.0, other.0);
                $set($bits)
            }
        }

        impl std::ops::$assign_op for $set {
            #[inline]
            fn $assign_method(&mut self, other: $set) {
                *self = std::ops::$op::$method(*self, other);
            }
        }
    };
}

pub(super) use bit_set;
