//! Whether `const` keeps all of an object from changing. Debug info does not mark a `mutable` member, so its
//! declaration is read.

use super::Coroutine;
use crate::debug::{SourceType, source_place};
use crate::ir::{Md, Module};
use crate::prelude::*;
use crate::shrink::syntax::Tokens;

#[derive(Clone, Copy, PartialEq)]
pub enum MutableMembers {
    Absent,
    Present,
    /// The text or the debug info of a class is missing.
    Unknown,
}

impl Coroutine<'_> {
    pub(super) fn mutable_members(&self, module: &Module, ty: SourceType<'_>) -> MutableMembers {
        let mut answer = MutableMembers::Absent;
        let mut nodes: IndexSet<Md> = [ty.0.node].into_iter().collect();
        let mut next = 0;
        while let Some(&node) = nodes.get_index(next) {
            next += 1;
            let view = SourceType::new(module, node);
            let has_flag = |flag| module.md_text(node, "flags").is_some_and(|flags| flags.contains(flag));
            let links: &[&str] = match module.md_text(node, "tag").unwrap_or("") {
                "DW_TAG_member" if has_flag("DIFlagStaticMember") || has_flag("DIFlagArtificial") => &[],
                "DW_TAG_member" => {
                    match self.is_declared_mutable(module, node) {
                        Some(true) => return MutableMembers::Present,
                        Some(false) => {}
                        None => answer = MutableMembers::Unknown,
                    }
                    &["baseType"]
                }
                "DW_TAG_pointer_type" | "DW_TAG_reference_type" | "DW_TAG_rvalue_reference_type" => &[],
                "DW_TAG_structure_type" | "DW_TAG_class_type" | "DW_TAG_union_type" => {
                    // The library's own mutable members do not show, but those of what it holds do.
                    if view.scopes().starts_with("std::") {
                        &["templateParams"]
                    } else {
                        if has_flag("DIFlagFwdDecl") {
                            answer = MutableMembers::Unknown;
                        }
                        &["elements"]
                    }
                }
                _ if module.md_kind(node) == "DISubprogram" => &[],
                _ => &["baseType", "type", "value"],
            };
            for link in links {
                nodes.extend(module.md_node(node, link));
            }
            if module.md_kind(node).is_empty() {
                nodes.extend(module.metadata.children(node));
            }
        }
        answer
    }

    /// Any `mutable` counts, from the end of the declaration above to the end of the member's line.
    fn is_declared_mutable(&self, module: &Module, member: Md) -> Option<bool> {
        let line = source_place(module, member)?.line as usize;
        let text = (self.file_of)(member)?;
        let mut lines = text.split_inclusive('\n');
        let start: usize = lines.by_ref().take(line - 1).map(str::len).sum();
        let end = start + lines.next()?.len();
        let tokens = Tokens::new(&text[text[..start].rfind(';').unwrap_or(0)..end]);
        Some(tokens.has_any(tokens.all(), &["mutable"]))
    }
}
