//! Stable sorting that is compiled once.
//!
//! The standard sorts are compiled afresh for each type and each closure, and are among the slowest
//! things to optimise. These share one, over places in the slice. Only a hot loop needs better.

use std::cmp::Ordering;

pub(crate) trait Order<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// Each item's key is worked out once.
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let swaps = swaps(self.len(), &|a, b| compare(&self[a], &self[b]));
        apply(&swaps, self);
    }

    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        let mut keys = Vec::with_capacity(self.len());
        for item in &*self {
            keys.push(key(item));
        }
        apply(&swaps(keys.len(), &|a, b| keys[a].cmp(&keys[b])), self);
    }
}

/// For each place in turn, the place to swap it with.
fn swaps(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<usize> = (0..len).collect();
    sources.sort_by(|&a, &b| compare(a, b));
    for place in 0..len {
        // An item from an earlier place has been swapped away, perhaps more than once.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

fn apply<T>(swaps: &[usize], items: &mut [T]) {
    for (place, &source) in swaps.iter().enumerate() {
        items.swap(place, source);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn it_agrees_with_the_standard_stable_sort(items: Vec<(u8, u8)>) {
            let key = |item: &(u8, u8)| item.0 % 8;
            let [mut expected, mut by_key, mut by_comparing] = [(); 3].map(|()| items.clone());
            expected.sort_by_key(key);
            by_key.order_by_key(key);
            by_comparing.order_by(|a, b| key(a).cmp(&key(b)));
            prop_assert_eq!(&by_key, &expected);
            prop_assert_eq!(&by_comparing, &expected);
        }
    }
}
