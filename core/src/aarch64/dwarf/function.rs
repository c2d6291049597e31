//! The entries of one function: itself, its scopes and its variables.

use core::ops::Range;

use gimli::constants as dw;
use gimli::write::{self, Address, AttributeValue, Expression, Location, LocationList, RangeList, UnitEntryId};

use super::scopes::{Scope, Scopes};
use super::{DebugInfo, FunctionNotes, Label, string};
use crate::aarch64::locations::{Variable, locate_variables};
use crate::aarch64::positions::Positions;
use crate::aarch64::print::Compiled;
use crate::ir::{DebugKind, DebugRecord, GlobalId, Md, Op};
use crate::prelude::*;

/// `DW_AT_LLVM_coro_suspend_idx`
const SUSPEND_INDEX: dw::DwAt = dw::DwAt(0x3e0d);

/// One function's points that entries mention.
struct Marks {
    function: GlobalId,
    end: u32,
    points: Vec<u32>,
}

impl DebugInfo<'_> {
    /// `None` for a function without debug info.
    pub fn add_function(&mut self, function: Compiled<'_>) -> Option<FunctionNotes> {
        let module = self.module;
        let subprogram = module.subprogram(function.id)?;
        let mut scopes = Scopes::new(subprogram);
        let notes = self.lines(function, subprogram, &mut scopes);
        let mut marks = Marks { function: function.id, end: 2 * function.code.insts.len() as u32, points: Vec::new() };
        let mut entries = vec![self.function_entry(subprogram, &mut marks)];
        for scope in &scopes.list[1..] {
            entries.push(self.scope_entry(scope, entries[scope.parent], &mut marks));
        }

        let located = locate_variables(module, function, |found| {
            let scope = scopes.find(module, (module.md_node(found.variable, "scope")?, found.inlined_at));
            (scope != 0).then(|| scopes.list[scope].ranges.clone())
        });
        let mut variables: Vec<_> =
            located.iter().map(|found| (found.variable, found.inlined_at, Some(found))).collect();
        if let Some(retained) = module.md_node(subprogram, "retainedNodes") {
            let known: HashSet<Md> =
                located.iter().filter(|found| found.inlined_at.is_none()).map(|found| found.variable).collect();
            let lost = module
                .metadata
                .children(retained)
                .filter(|&node| module.md_kind(node) == "DILocalVariable" && !known.contains(&node));
            variables.extend(lost.map(|variable| (variable, None, None)));
        }
        variables.order_by_key(|&(variable, ..)| module.md_int(variable, "arg").unwrap_or(i64::MAX));
        for (variable, inlined_at, found) in variables {
            // A scope that is new by now has no code, and so no entry.
            let scope = module.md_node(variable, "scope").map_or(0, |scope| scopes.find(module, (scope, inlined_at)));
            if let Some(&parent) = entries.get(scope) {
                self.variable_entry(variable, parent, found, &mut marks);
            }
        }
        self.add_labels(function, entries[0], &mut marks);
        marks.points.order();
        marks.points.dedup();
        Some(FunctionNotes { marks: marks.points, ..notes })
    }

    /// Those of the function itself, each at the first place that has it.
    fn add_labels(&mut self, function: Compiled<'_>, parent: UnitEntryId, marks: &mut Marks) {
        let module = self.module;
        let mut positions = None;
        let mut seen = HashSet::default();
        for binding in &function.code.bindings {
            let data = &function.body[binding.record];
            let Op::Debug(DebugRecord { kind: DebugKind::Label, variable: label, .. }) = data.op else { continue };
            let is_inlined = data.location.is_some_and(|location| module.md_node(location, "inlinedAt").is_some());
            if is_inlined || binding.position as usize >= function.code.insts.len() || !seen.insert(label) {
                continue;
            }
            let entry = self.unit.add(parent, dw::DW_TAG_label);
            self.fill(label, entry);
            if let Some(number) = module.md_int(label, "coroSuspendIdx") {
                self.set(entry, SUSPEND_INDEX, AttributeValue::Udata(number as u64));
            }
            let point = 2 * binding.position;
            let [warm, cold] = positions.get_or_insert_with(|| Positions::new(function)).printed(&(point..point + 1));
            let [address, _] = self.bounds(if warm.is_empty() { &cold } else { &warm }, marks);
            self.set(entry, dw::DW_AT_low_pc, AttributeValue::Address(address));
        }
    }

    fn bounds(&mut self, range: &Range<u32>, marks: &mut Marks) -> [Address; 2] {
        marks.points.extend([range.start, range.end]);
        [range.start, range.end].map(|point| self.address(Label::Point(marks.function, point)))
    }

    fn set_bounds(&mut self, entry: UnitEntryId, [begin, end]: [Address; 2]) {
        self.set(entry, dw::DW_AT_low_pc, AttributeValue::Address(begin));
        self.set(entry, dw::DW_AT_high_pc, AttributeValue::Address(end));
    }

    fn function_entry(&mut self, subprogram: Md, marks: &mut Marks) -> UnitEntryId {
        let entry = self.definition_entry(subprogram, dw::DW_TAG_subprogram);
        let [begin, end] = self.bounds(&(0..marks.end), marks);
        self.set_bounds(entry, [begin, end]);
        self.code_ranges.push(write::Range::StartEnd { begin, end });
        let mut base = Expression::new();
        base.op(dw::DW_OP_call_frame_cfa);
        self.set(entry, dw::DW_AT_frame_base, AttributeValue::Exprloc(base));
        if self.module.md_text(subprogram, "name").is_none_or(str::is_empty) {
            self.set(entry, dw::DW_AT_name, string(self.module.symbol(marks.function)));
        }
        entry
    }

    fn scope_entry(&mut self, scope: &Scope, parent: UnitEntryId, marks: &mut Marks) -> UnitEntryId {
        let module = self.module;
        let call = if module.md_kind(scope.key.0) == "DISubprogram" { scope.key.1 } else { None };
        let entry = self
            .unit
            .add(parent, if call.is_some() { dw::DW_TAG_inlined_subroutine } else { dw::DW_TAG_lexical_block });
        if let Some(call) = call {
            let origin = self.entry(scope.key.0);
            let file = self.file_number(module.md_node(call, "scope").and_then(|scope| module.md_node(scope, "file")));
            self.set(entry, dw::DW_AT_abstract_origin, AttributeValue::UnitRef(origin));
            self.set(entry, dw::DW_AT_call_file, AttributeValue::Udata(file.into()));
            for (key, attribute) in [("line", dw::DW_AT_call_line), ("column", dw::DW_AT_call_column)] {
                self.set(entry, attribute, AttributeValue::Udata(module.md_int(call, key).unwrap_or(0) as u64));
            }
        }
        let bounds: Vec<[Address; 2]> = scope.ranges.iter().map(|range| self.bounds(range, marks)).collect();
        if let [only] = *bounds {
            self.set_bounds(entry, only);
        } else {
            let list = self
                .unit
                .ranges
                .add(RangeList(bounds.into_iter().map(|[begin, end]| write::Range::StartEnd { begin, end }).collect()));
            self.set(entry, dw::DW_AT_ranges, AttributeValue::RangeListRef(list));
        }
        entry
    }

    fn variable_entry(&mut self, variable: Md, parent: UnitEntryId, found: Option<&Variable>, marks: &mut Marks) {
        let is_parameter = self.module.md_int(variable, "arg").is_some_and(|number| number > 0);
        let entry = self.unit.add(parent, if is_parameter { dw::DW_TAG_formal_parameter } else { dw::DW_TAG_variable });
        self.fill(variable, entry);
        let Some(found) = found else { return };
        let mut list = Vec::new();
        for (range, placed) in &found.ranges {
            let Some(data) = self.location(&found.claims, placed) else { continue };
            if *range == (0..marks.end) {
                return self.set(entry, dw::DW_AT_location, AttributeValue::Exprloc(data));
            }
            let [begin, end] = self.bounds(range, marks);
            list.push(Location::StartEnd { begin, end, data });
        }
        if !list.is_empty() {
            let list = self.unit.locations.add(LocationList(list));
            self.set(entry, dw::DW_AT_location, AttributeValue::LocationListRef(list));
        }
    }
}
