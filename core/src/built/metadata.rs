//! The frames that IR describes after they have been built: rustc's, and those of coroutines that are split already.

use super::function::{Base, Function, Local, Location, Resume};
use super::{
    CLANG_SUFFIX, FRAME_VARIABLES, Findings, OLD_CLANG_NAME, frame_behind, is_cpp_frame, is_future, poll_function_name,
    record_owner,
};
use crate::coro::awaits_split;
use crate::debug::{self, Entry, Expression, Node, Operation, TypeView, Variable, source_place, subprogram_of};
use crate::frame::Frame;
use crate::ir::{DebugKind, InstData, Md, Module, Op, Type, Value};
use crate::prelude::*;

/// Without those of the coroutines that our own passes have split, which are in `split_here`.
pub fn read_module(module: &Module, split_here: &HashSet<&str>) -> Vec<Frame> {
    let is_foreign = |name: &str| !split_here.contains(name.strip_suffix(CLANG_SUFFIX).unwrap_or(name));
    let mut cpp_frames: IndexMap<Md, Vec<Function<'_, Node<'_>>>> = IndexMap::default();
    let mut futures = Vec::new();
    let mut has_old_frames = false;
    for node in module.metadata.nodes().filter(|&node| module.md_kind(node) == "DICompositeType") {
        match module.md_text(node, "name") {
            Some(name) if is_cpp_frame(name) && is_foreign(name) => drop(cpp_frames.insert(node, Vec::new())),
            Some(name) if is_future(name) => futures.push(Node { module, node }),
            name => has_old_frames |= name == Some(OLD_CLANG_NAME),
        }
    }
    let mut findings = Findings::default();
    let has_records = add_swift_records(module, split_here, &mut findings);
    if cpp_frames.is_empty() && futures.is_empty() && !has_old_frames && !has_records {
        return Vec::new();
    }

    let mut poll_functions: HashMap<(Md, &str), Vec<Function<'_, Node<'_>>>> = HashMap::default();
    for (subprogram, function) in functions(module) {
        let mut frames = function.locals.iter().filter(|local| FRAME_VARIABLES.contains(&local.name));
        if let Some(frame) = frames.find_map(|local| frame_behind(local.ty?.0)) {
            cpp_frames.entry(frame.node).or_default().push(function);
        } else if function.symbol.is_some_and(|symbol| symbol.starts_with("$s")) {
            findings.add_swift_function(&function);
        } else if let Some(key) = module.md_node(subprogram, "scope").zip(module.md_text(subprogram, "name")) {
            poll_functions.entry(key).or_default().push(function);
        }
    }

    for (node, functions) in cpp_frames {
        findings.add_cpp(Node { module, node }, &functions);
    }
    for future in futures {
        let name = poll_function_name(future.name().expect("it was found by its name"));
        let functions = future.scope().and_then(|scope| poll_functions.get(&(scope.node, name.as_str())));
        findings.add_rust(future, functions.map_or(&[], Vec::as_slice));
    }
    let mut frames = findings.finish().frames;
    frames.retain(|frame| is_foreign(&frame.name) && frame.is_sound());
    frames
}

/// Whether there are any. Until its function is split, a record holds only a placeholder.
fn add_swift_records(module: &Module, split_here: &HashSet<&str>, findings: &mut Findings) -> bool {
    let is_final = |record: &str, owner: &str| {
        let function = module.find_global(owner);
        match function.and_then(|function| Some((function, module.globals[function].body()?))) {
            Some((function, body)) => !awaits_split(module, function, body),
            None => record_owner(record).is_some(),
        }
    };
    let mut has_any = false;
    for id in module.globals.ids() {
        if let Some(owner) = module.symbol(id).strip_suffix("Tu").filter(|owner| !split_here.contains(owner))
            && let Some(record) = module.globals[id].variable().and_then(|variable| variable.initializer)
            && let [_, size] = module.constants.parts(record)
            && let Some(total) = module.as_uint(*size)
            && is_final(module.symbol(id), owner)
        {
            findings.add_swift_record(owner, total, module.types.size(Type::PTR));
            has_any = true;
        }
    }
    has_any
}

fn functions(module: &Module) -> IndexMap<Md, Function<'_, Node<'_>>> {
    let mut locations: HashMap<Md, Vec<Location>> = HashMap::default();
    let mut functions: IndexMap<Md, Function<'_, Node<'_>>> = IndexMap::default();
    for (number, (_, body)) in module.globals.definitions().enumerate() {
        for data in body.all_insts().map(|inst| &body[inst]) {
            if let Op::Debug(record) = data.op
                && data.location.is_some_and(|location| module.md_node(location, "inlinedAt").is_none())
            {
                locations.entry(record.variable).or_default().extend(location_of(module, data, number as u64));
            }
        }
    }
    for node in module.metadata.nodes() {
        let kind = module.md_kind(node);
        if !matches!(kind, "DILocalVariable" | "DILabel") {
            continue;
        }
        let (Some(name), Some(subprogram)) = (module.md_text(node, "name"), subprogram_of(module, node)) else {
            continue;
        };
        let function = functions.entry(subprogram).or_insert_with(|| Function {
            symbol: module.md_text(subprogram, "linkageName").or_else(|| module.md_text(subprogram, "name")),
            qualified_name: None,
            place: source_place(module, subprogram),
            locals: Vec::new(),
            resumes: Vec::new(),
        });
        let place = source_place(module, node);
        let Some(variable) = Variable::new(module, node) else {
            function.resumes.extend(Resume::number_of(name).map(|number| Resume { number, place }));
            continue;
        };
        if FRAME_VARIABLES.contains(&name) {
            function.qualified_name = debug::subprogram_display_name(module, subprogram);
        }
        function.locals.push(Local {
            name,
            ty: module.md_node(node, "type").map(|node| TypeView(Node { module, node })),
            place,
            is_parameter: variable.is_parameter(),
            is_artificial: variable.is_artificial(),
            locations: locations.remove(&node).unwrap_or_default(),
        });
    }
    functions
}

/// Values are numbered within a body, so each body is a range of its own.
fn location_of(module: &Module, data: &InstData, body: u64) -> Option<Location> {
    let Op::Debug(record) = data.op else { return None };
    let mut steps = Expression::default();
    for step in Expression::read(module, record.expression?).0 {
        steps.push(step);
    }
    let mut steps = steps.0;
    match record.kind {
        DebugKind::Declare if !record.is_list => {}
        DebugKind::Value if !record.is_list => drop(steps.pop_if(|step| *step == Operation::Deref)?),
        _ => return None,
    }
    let offset = match steps.pop_if(|step| matches!(step, Operation::Offset(_))) {
        Some(Operation::Offset(offset)) => offset,
        _ => 0,
    };
    let value = match *data.args.first()? {
        Value::Param(index) => u64::from(index),
        Value::Inst(inst) => u64::from(inst.as_u32()) | 1 << 32,
        Value::Const(_) => return None,
    };
    let base = match steps[..] {
        [] => Base::Value(value),
        [Operation::Deref] => Base::Loaded { value, at: 0 },
        [Operation::EntryValue] => Base::Context,
        [Operation::EntryValue, Operation::Deref] => Base::ParentContext,
        _ => return None,
    };
    Some(Location { base, offset, range: body..body + 1 })
}
