use crate::prelude::*;

/// A list for each small integer key, all in one allocation.
pub struct Groups<T> {
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy> Groups<T> {
    /// Items keep their order within a group. Keys are below `keys`.
    pub fn new(keys: usize, pairs: &[(u32, T)]) -> Self {
        let mut starts = vec![0; keys + 1];
        for &(key, _) in pairs {
            starts[key as usize] += 1;
        }
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut items: Vec<T> = pairs.iter().map(|pair| pair.1).collect();
        for &(key, item) in pairs.iter().rev() {
            starts[key as usize] -= 1;
            items[starts[key as usize] as usize] = item;
        }
        Self { starts, items }
    }

    pub fn keys(&self) -> usize {
        self.starts.len() - 1
    }

    /// Empty for a key that did not exist when this was built.
    pub fn get(&self, key: usize) -> &[T] {
        self.starts.get(key + 1).map_or(&[], |&end| &self.items[self.starts[key] as usize..end as usize])
    }
}
