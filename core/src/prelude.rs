//! What `std` would put in scope, hash tables whose order is the same on every run, and sorts that take little code.

pub use alloc::borrow::ToOwned;
pub use alloc::boxed::Box;
pub use alloc::string::{String, ToString};
pub use alloc::vec::Vec;
pub use alloc::{format, vec};
use core::cmp::Ordering;

use rustc_hash::FxBuildHasher;

pub type HashMap<K, V> = hashbrown::HashMap<K, V, FxBuildHasher>;
pub type HashSet<T> = hashbrown::HashSet<T, FxBuildHasher>;
pub type IndexMap<K, V> = indexmap::IndexMap<K, V, FxBuildHasher>;
pub type IndexSet<T> = indexmap::IndexSet<T, FxBuildHasher>;

/// Stable sorts that share their code in WebAssembly. There, the standard library's would each add 1 KB to the
/// page's first load, gzipped.
pub trait Order<T> {
    /// For items that are alike in every way if they are equal.
    fn order(&mut self)
    where
        T: Ord;

    /// As `sort_by`.
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// As `sort_by_key`.
    fn order_by_key<Key: Ord>(&mut self, key: impl Fn(&T) -> Key) {
        self.order_by(|one, other| key(one).cmp(&key(other)));
    }
}

impl<T> Order<T> for [T] {
    fn order(&mut self)
    where
        T: Ord,
    {
        if cfg!(target_family = "wasm") { order_by_position(self, T::cmp) } else { self.sort_unstable() }
    }

    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        if cfg!(target_family = "wasm") { order_by_position(self, compare) } else { self.sort_by(compare) }
    }
}

fn order_by_position<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    for [one, other] in swaps(items.len(), &|one, other| compare(&items[one], &items[other])) {
        items.swap(one, other);
    }
}

/// Those that put so many items in order.
#[inline(never)]
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<[usize; 2]> {
    let mut swaps = Vec::new();
    if (1..count).all(|at| compare(at - 1, at).is_le()) {
        return swaps;
    }
    let mut sources: Vec<usize> = (0..count).collect();
    sources.sort_by(|&one, &other| compare(one, other));
    for start in 0..count {
        let mut at = start;
        while sources[at] != start {
            let source = core::mem::replace(&mut sources[at], at);
            swaps.push([at, source]);
            at = source;
        }
        sources[at] = at;
    }
    swaps
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shared_sort_agrees_with_the_standard_one() {
        for code in 0..4usize.pow(6) {
            let mut items: Vec<(usize, usize)> = (0..6).map(|at| (code >> (2 * at) & 3, at)).collect();
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            order_by_position(&mut items, |one, other| one.0.cmp(&other.0));
            assert_eq!(items, expected);
        }
    }
}
