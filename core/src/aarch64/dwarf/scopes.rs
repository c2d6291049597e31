//! The lexical blocks and inlined calls of one function, with the code that each covers.

use core::ops::Range;

use smallvec::SmallVec;

use crate::debug::{ScopeKey, enclosing_scope};
use crate::ir::{Md, Module};
use crate::prelude::*;

/// gimli recurses on nesting. Deeper scopes are merged into their parents.
const MAX_DEPTH: usize = 200;

pub struct Scope {
    pub key: ScopeKey,
    pub parent: usize,
    depth: usize,
    /// Of points.
    pub ranges: SmallVec<[Range<u32>; 1]>,
}

/// The function itself is scope 0, and parents come before their children.
pub struct Scopes {
    pub list: Vec<Scope>,
    by_key: HashMap<ScopeKey, usize>,
    current: usize,
}

impl Scopes {
    pub fn new(subprogram: Md) -> Self {
        let root = Scope { key: (subprogram, None), parent: 0, depth: 0, ranges: SmallVec::new() };
        Self { by_key: [(root.key, 0)].into_iter().collect(), list: vec![root], current: 0 }
    }

    /// The scope, made now if it is new.
    pub fn find(&mut self, module: &Module, key: ScopeKey) -> usize {
        let mut new = SmallVec::<[ScopeKey; 4]>::new();
        let mut next = Some(key);
        let mut parent = 0;
        while new.len() < MAX_DEPTH
            && let Some(key) = next
        {
            if let Some(&known) = self.by_key.get(&key) {
                parent = known;
                break;
            }
            new.push(key);
            next = enclosing_scope(module, key);
        }
        for key in new.into_iter().rev() {
            let kind = module.md_kind(key.0);
            let depth = self.list[parent].depth + 1;
            if depth <= MAX_DEPTH && (kind == "DILexicalBlock" || (kind == "DISubprogram" && key.1.is_some())) {
                self.list.push(Scope { key, parent, depth, ranges: SmallVec::new() });
                parent = self.list.len() - 1;
            }
            self.by_key.insert(key, parent);
        }
        parent
    }

    /// Notes that the code from `point` onwards is in `scope`.
    pub fn switch_to(&mut self, scope: usize, point: u32) {
        let mut leaving = core::mem::replace(&mut self.current, scope);
        let mut entering = scope;
        while leaving != entering {
            if self.list[leaving].depth >= self.list[entering].depth {
                if let Some(range) = self.list[leaving].ranges.last_mut() {
                    range.end = point;
                }
                leaving = self.list[leaving].parent;
            } else {
                self.list[entering].ranges.push(point..point);
                entering = self.list[entering].parent;
            }
        }
    }
}
