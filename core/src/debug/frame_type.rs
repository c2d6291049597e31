//! `__coro_frame`, the variable through which a debugger shows a C++ coroutine's whole frame, and the labels of its
//! suspends.

use super::{Expression, inline_chain};
use crate::ir::{DebugKind, DebugRecord, InstData, Md, MdNode, MdValue, Module, Op, Type, TypeKind, Value};
use crate::prelude::*;

pub struct Member {
    pub name: String,
    pub offset: u64,
    pub size: u64,
    pub ty: Type,
    /// The source variable that lives there, whose type is then used.
    pub variable: Option<Md>,
}

/// The record that declares the variable at `frame`; `None` unless the function has full C++ debug info.
pub fn declare_frame_variable(
    module: &mut Module,
    subprogram: Md,
    frame: Value,
    size: u64,
    members: &[Member],
) -> Option<InstData> {
    let unit = module.md_node(subprogram, "unit")?;
    let language = module.md_text(unit, "language").or(module.md_text(unit, "sourceLanguageName"))?;
    if !language.contains("C_plus_plus") || module.md_text(unit, "emissionKind") != Some("FullDebug") {
        return None;
    }
    let [file, line] = ["file", "line"].map(|key| module.md_field(subprogram, key));
    let file = file?;
    let line = line.unwrap_or(MdValue::Int(0));
    let artificial = word(module, "DIFlagArtificial");

    let frame_type = module.metadata.reserve_next();
    let mut taken: HashMap<&str, u32> = HashMap::default();
    let mut elements = Vec::new();
    for member in members {
        let uses = *taken.entry(&member.name).and_modify(|uses| *uses += 1).or_insert(0);
        let name = member.name.replace('.', "_") + &if uses == 0 { String::new() } else { format!("_{uses}") };
        let ty = member
            .variable
            .and_then(|variable| module.md_node(variable, "type"))
            .unwrap_or_else(|| stand_in(module, member));
        let fields = [
            ("tag", word(module, "DW_TAG_member")),
            ("name", string(module, &name)),
            ("scope", MdValue::Node(frame_type)),
            ("baseType", MdValue::Node(ty)),
            ("size", bits(member.size)),
            ("offset", bits(member.offset)),
        ];
        elements.push(add(module, "DIDerivedType", &fields));
    }
    let owner = module.md_text(subprogram, "linkageName").or(module.md_text(subprogram, "name")).unwrap_or("");
    let type_name = format!("{owner}.coro_frame_ty");
    let fields = [
        ("tag", word(module, "DW_TAG_structure_type")),
        ("name", string(module, &type_name)),
        ("file", file),
        ("line", line),
        ("size", bits(size)),
        ("flags", artificial),
        ("elements", MdValue::Node(module.add_tuple(elements.into_iter().map(MdValue::Node)))),
    ];
    let node = module.make_node("DICompositeType", &fields);
    module.metadata.define(frame_type, MdNode { distinct: true, ..node });

    let scope = ("scope", MdValue::Node(subprogram));
    let name = ("name", string(module, "__coro_frame"));
    let variable = add(
        module,
        "DILocalVariable",
        &[name, scope, ("file", file), ("line", line), ("type", MdValue::Node(frame_type)), ("flags", artificial)],
    );
    let record = DebugRecord {
        kind: DebugKind::Declare,
        variable,
        expression: Some(Expression::default().write(module)),
        is_list: false,
    };
    let location = Some(add(module, "DILocation", &[("line", line), scope]));
    Some(InstData { location, ..InstData::new(Op::Debug(record), Type::VOID, &[frame]) })
}

/// The label `__coro_resume_N`, by which a debugger tells where a suspended coroutine is. `location` is the suspend's.
pub fn resume_label(module: &mut Module, subprogram: Md, location: Md, number: usize) -> Option<InstData> {
    let unit = module.md_node(subprogram, "unit")?;
    if module.md_text(unit, "emissionKind") != Some("FullDebug") {
        return None;
    }
    let location = inline_chain(module, location).last()?;
    let mut fields = vec![
        ("scope", MdValue::Node(subprogram)),
        ("name", string(module, &format!("__coro_resume_{number}"))),
        ("file", module.md_field(subprogram, "file")?),
        ("line", module.md_field(location, "line").unwrap_or(MdValue::Int(0))),
    ];
    fields.extend(module.md_field(location, "column").map(|column| ("column", column)));
    fields.push(("isArtificial", word(module, "true")));
    fields.push(("coroSuspendIdx", MdValue::Int(number as i64)));
    let variable = add(module, "DILabel", &fields);
    let record = DebugRecord { kind: DebugKind::Label, variable, expression: None, is_list: false };
    Some(InstData { location: Some(location), ..InstData::new(Op::Debug(record), Type::VOID, &[]) })
}

/// A debug type for a field that no source variable explains: a number, a pointer, or else its bytes.
fn stand_in(module: &mut Module, member: &Member) -> Md {
    let size = ("size", bits(member.size));
    let is_whole = module.types.size(member.ty) == member.size;
    let encoding = match module.types[member.ty] {
        TypeKind::Ptr(_) if is_whole => {
            let tag = ("tag", word(module, "DW_TAG_pointer_type"));
            return add(module, "DIDerivedType", &[tag, ("baseType", MdValue::Null), size]);
        }
        TypeKind::Int(1..8) if is_whole => "DW_ATE_unsigned",
        TypeKind::Int(8..=128) if is_whole => "DW_ATE_signed",
        TypeKind::Float(_) if is_whole => "DW_ATE_float",
        _ => {
            let byte = basic_type(module, "byte", 1, "DW_ATE_unsigned");
            let range = add(module, "DISubrange", &[("count", MdValue::Int(member.size as i64))]);
            let tag = word(module, "DW_TAG_array_type");
            let elements = module.add_tuple([MdValue::Node(range)]);
            return add(
                module,
                "DICompositeType",
                &[("tag", tag), ("baseType", MdValue::Node(byte)), size, ("elements", MdValue::Node(elements))],
            );
        }
    };
    basic_type(module, &module.type_text(member.ty), member.size, encoding)
}

fn basic_type(module: &mut Module, name: &str, size: u64, encoding: &str) -> Md {
    let fields = [("name", string(module, name)), ("size", bits(size)), ("encoding", word(module, encoding))];
    add(module, "DIBasicType", &fields)
}

fn add(module: &mut Module, kind: &str, fields: &[(&str, MdValue)]) -> Md {
    let node = module.make_node(kind, fields);
    module.metadata.add(node)
}

fn bits(bytes: u64) -> MdValue {
    MdValue::Int(bytes as i64 * 8)
}

fn word(module: &mut Module, text: &str) -> MdValue {
    MdValue::Word(module.names.intern(text))
}

fn string(module: &mut Module, text: &str) -> MdValue {
    MdValue::String(module.names.intern(text))
}
