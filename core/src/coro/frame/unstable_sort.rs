//! LLVM orders allocas by size with the C++ library's unstable sort, and the order of equal sizes decides which
//! allocas share. To build the same frames we leave ties as GNU's library does: quicksort around a median of three
//! until the parts are short, and then a stable sort.

use core::cmp::Ordering;

use crate::prelude::*;

const SHORT: usize = 16;

pub fn sort_as_llvm_does<T>(items: &mut [T], comes_first: impl Fn(&T, &T) -> bool) {
    let mut parts = vec![(0..items.len(), 2 * items.len().max(1).ilog2())];
    while let Some((part, budget)) = parts.pop() {
        if part.len() > SHORT && budget > 0 {
            let cut = part.start + partition(&mut items[part.clone()], &comes_first);
            parts.extend([(part.start..cut, budget - 1), (cut..part.end, budget - 1)]);
        }
    }
    items.order_by(|a, b| match (comes_first(a, b), comes_first(b, a)) {
        (true, _) => Ordering::Less,
        (_, true) => Ordering::Greater,
        _ => Ordering::Equal,
    });
}

fn partition<T>(items: &mut [T], comes_first: &impl Fn(&T, &T) -> bool) -> usize {
    let a = 1;
    let b = items.len() / 2;
    let c = items.len() - 1;
    let less = |x: usize, y: usize| comes_first(&items[x], &items[y]);
    let median = match (less(a, b), less(b, c), less(a, c)) {
        (true, true, _) | (false, false, false) => b,
        (true, false, true) | (false, true, false) => c,
        (true, false, false) | (false, _, true) => a,
    };
    items.swap(0, median);
    let mut left = 1;
    let mut right = items.len();
    loop {
        while comes_first(&items[left], &items[0]) {
            left += 1;
        }
        right -= 1;
        while comes_first(&items[0], &items[right]) {
            right -= 1;
        }
        if left >= right {
            return left;
        }
        items.swap(left, right);
        left += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ties_fall_as_they_do_in_gnu_sort() {
        let mut items: Vec<usize> = (0..20).collect();
        sort_as_llvm_does(&mut items, |a, b| a % 3 > b % 3);
        assert_eq!(items, [2, 17, 5, 14, 8, 11, 10, 19, 16, 13, 7, 4, 1, 0, 9, 12, 6, 15, 3, 18]);
    }
}
