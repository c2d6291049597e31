//! The subject's frame under both layouts.

use coroscope::Layout;

use super::Inspector;
use super::frame::with_distinct_keys;
use crate::protocol::ShrinkView;

impl Inspector<'_> {
    pub(super) fn shrink(&self) -> Option<ShrinkView> {
        let shown = self.frame()?.clone();
        let mut options = self.compiled.options.clone();
        let is_tight = options.layout == Layout::Tight;
        options.layout = if is_tight { Layout::Llvm } else { Layout::Tight };
        let other = coroscope::compile(&self.compiled.input.text, &options).frame(&shown.name)?;
        let (llvm, tight) = if is_tight { (other, shown) } else { (shown, other) };
        Some(ShrinkView { llvm: with_distinct_keys(llvm), tight: with_distinct_keys(tight) })
    }
}
