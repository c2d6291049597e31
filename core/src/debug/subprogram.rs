use crate::ir::{Body, GlobalId, Md, MdNode, MdValue, Module, Name};
use crate::prelude::*;
use crate::transform::Relocator;

/// Gives a function that was copied from `original` a subprogram of its own, and moves its code into it.
pub fn give_subprogram(
    module: &mut Module,
    original: GlobalId,
    function: GlobalId,
    body: &mut Body,
    first_line: Option<u32>,
) {
    let Some(old) = module.subprogram(original) else { return };
    let (subprogram, mut relocator) = continuation_subprogram(module, old, module.globals[function].name, first_line);
    module.globals[function].attachments =
        module.with_attachment(module.globals[function].attachments, "dbg", Some(subprogram));
    for inst in body.all_insts().collect::<Vec<_>>() {
        relocator.instruction(module, &mut body[inst]);
    }
}

fn continuation_subprogram(
    module: &mut Module,
    original: Md,
    symbol: Name,
    first_line: Option<u32>,
) -> (Md, Relocator) {
    let subprogram = module.metadata.reserve_next();
    let mut relocator = Relocator::between_subprograms(original, subprogram);
    let retained =
        module.md_node(original, "retainedNodes").into_iter().flat_map(|list| module.metadata.children(list));
    let locals: Vec<Md> =
        retained.filter(|&node| matches!(module.md_kind(node), "DILocalVariable" | "DILabel")).collect();
    let locals: Vec<MdValue> = locals.into_iter().map(|local| MdValue::Node(relocator.node(module, local))).collect();

    let mut changes =
        vec![("linkageName", MdValue::String(symbol)), ("retainedNodes", MdValue::Node(module.add_tuple(locals)))];
    changes.extend(first_line.map(|line| ("scopeLine", MdValue::Int(line.into()))));
    // A method's declaration must agree with its definition about the symbol.
    if let Some(declaration) = module.md_node(original, "declaration") {
        let declaration = module.edited_node(declaration, &changes[..1]);
        changes.push(("declaration", MdValue::Node(module.metadata.add(declaration))));
    }
    let node = module.edited_node(original, &changes);
    module.metadata.define(subprogram, MdNode { distinct: true, ..node });
    (subprogram, relocator)
}
