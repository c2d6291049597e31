//! What a field is to the source. Debug records name the variables. The rest is known by how it is used, and by the
//! names that clang gives its own values.

use super::Subject;
use super::records::{Record, Relation};
use super::suspends::is_wrapper;
use super::swift::SwiftPart;
use super::types::class_name;
use crate::analysis::{Use, strip_casts};
use crate::clang::INLINED_CALL;
use crate::coro::{Cause, Content, Field};
use crate::debug::{Variable, display_name};
use crate::frame::Role;
use crate::ir::{GlobalId, Inst, Intrinsic, Op, Value};
use crate::names::{as_written, components, without_parameters, without_template_arguments};
use crate::prelude::*;

pub enum Origin<'a> {
    ResumePointer,
    DestroyPointer,
    Index,
    Promise,
    /// A parameter too. `part` is an offset into it.
    Variable {
        variable: Variable<'a>,
        part: Option<u64>,
    },
    /// The object behind a structured binding.
    Bindings(Vec<Variable<'a>>),
    /// One that debug info does not describe.
    NamedParameter(&'a str),
    NamedLocal(&'a str),
    /// A local of a function that was inlined into the coroutine.
    InlinedLocal {
        name: &'a str,
        function: Option<&'a str>,
    },
    Temporary(Purpose<'a>),
    /// With the number of its suspend.
    Awaiter(usize),
    /// With the coroutine's symbol.
    AwaitedFrame(&'a str),
    Saved(Saved<'a>),
    Swift(SwiftPart),
}

pub enum Purpose<'a> {
    /// A reference keeps it alive.
    BoundTo(Variable<'a>),
    Argument {
        callee: Option<GlobalId>,
        is_by_value: bool,
    },
    ResultOf(GlobalId),
    ReturnObject,
    Unknown,
}

pub enum Saved<'a> {
    ValueOf(Variable<'a>),
    /// The bytes from an offset on, of a variable that has a slot too.
    CopyOf(Variable<'a>, u64),
    AddressOf(Variable<'a>),
    ResultOf(GlobalId),
    /// With the number of the suspend.
    AwaitedResult(usize),
    /// With the symbol of a coroutine that it started.
    Handle(&'a str),
    ReturnAddress,
    Exception,
    CleanUpState,
    Loaded,
    Computed,
}

impl Origin<'_> {
    pub fn role(&self) -> Role {
        match self {
            Self::ResumePointer | Self::DestroyPointer => Role::Header,
            Self::Index => Role::Index,
            Self::Promise => Role::Promise,
            Self::Variable { variable, .. } if variable.is_parameter() => Role::Parameter,
            Self::NamedParameter(_) => Role::Parameter,
            Self::Variable { .. } | Self::Bindings(_) | Self::NamedLocal(_) | Self::InlinedLocal { .. } => {
                Role::Variable
            }
            Self::Temporary(_) => Role::Temporary,
            Self::Awaiter(_) => Role::Awaiter,
            Self::AwaitedFrame(_) => Role::AwaitedFrame,
            Self::Saved(_) => Role::SavedValue,
            Self::Swift(part) => part.role(),
        }
    }
}

/// How clang's names for its own stack slots start.
const TEMPORARIES: [&str; 9] = [
    "ref.tmp",
    "agg.tmp",
    "undef.agg.tmp",
    "tmp",
    "coerce",
    "retval",
    "byval-temp",
    "indirect-arg-temp",
    ".compoundliteral",
];
const BY_VALUE_ARGUMENTS: [&str; 3] = ["agg.tmp", "byval-temp", "indirect-arg-temp"];
const EXCEPTION_STATE: [&str; 3] = ["exn.", "ehselector.", "resume.eh"];
const CLEAN_UP_STATE: [&str; 5] = ["cleanup.", "cond-cleanup.", "gro.active", "nrvo", "arrayinit."];

fn starts_with_any(name: &str, starts: &[&str]) -> bool {
    starts.iter().any(|start| name.starts_with(start))
}

impl<'a> Subject<'a> {
    pub(super) fn origin(&self, field: &Field) -> Origin<'a> {
        if self.is_swift()
            && let Some(origin) = self.swift_origin(field)
        {
            return origin;
        }
        match field.content {
            Content::ResumeFunction => Origin::ResumePointer,
            Content::DestroyFunction => Origin::DestroyPointer,
            Content::Index => Origin::Index,
            Content::Promise(_) => Origin::Promise,
            Content::Alloca(alloca) => self.origin_of_slot(alloca),
            Content::Pointee(parameter) => match self.records.own(parameter, Relation::Address) {
                Some(record) => self.variable(record),
                None => self.named_parameter(parameter),
            },
            Content::Value(value) => self.origin_of_value(value, field.cause),
        }
    }

    /// Empty for a value that has only a number.
    fn ir_name(&self, value: Value) -> &'a str {
        let names = &self.module.names;
        self.split.body.name_of(value).filter(|&name| names.number(name).is_none()).map_or("", |name| &names[name])
    }

    /// An older clang describes its copy of a parameter as a second variable, with no line.
    fn variable(&self, record: Record<'a>) -> Origin<'a> {
        let mut variable = record.variable;
        if variable.is_artificial() && !variable.is_parameter() {
            variable = self.parameter_named(variable.name().unwrap_or("")).unwrap_or(variable);
        }
        Origin::Variable { variable, part: record.part }
    }

    fn parameter_named(&self, name: &str) -> Option<Variable<'a>> {
        self.subprogram?.retained_variables().find(|variable| variable.is_parameter() && variable.name() == Some(name))
    }

    /// A parameter that is passed in pieces is `name.coerce0` and so on.
    fn named_parameter(&self, parameter: Value) -> Origin<'a> {
        let name = self.ir_name(parameter).split('.').next().unwrap_or("");
        match self.parameter_named(name) {
            Some(variable) => Origin::Variable { variable, part: None },
            None => Origin::NamedParameter(name),
        }
    }

    fn origin_of_slot(&self, alloca: Inst) -> Origin<'a> {
        if let Some(record) = self.records.own(alloca.into(), Relation::Address) {
            let mut declared: Vec<Variable<'a>> = Vec::new();
            for other in self.records.of(alloca.into(), Relation::Address).filter(|other| !other.is_inlined) {
                let is_new = declared.iter().all(|known| known.name() != other.variable.name());
                if is_new && other.variable.place() == record.variable.place() {
                    declared.push(other.variable);
                }
            }
            let is_binding = declared.len() > 1 && self.ir_name(alloca.into()).is_empty();
            return if is_binding { Origin::Bindings(declared) } else { self.variable(record) };
        }
        if let Some(callee) = self.coroutine_in_slot(alloca) {
            return Origin::AwaitedFrame(callee);
        }
        if let Some(suspend) = self.pauses.iter().position(|pause| pause.awaiter == Some(alloca.into())) {
            return Origin::Awaiter(suspend);
        }
        let name = self.ir_name(alloca.into());
        if name.starts_with("__coro_gro") {
            Origin::Temporary(Purpose::ReturnObject)
        } else if starts_with_any(name, &EXCEPTION_STATE) {
            Origin::Saved(Saved::Exception)
        } else if starts_with_any(name, &CLEAN_UP_STATE) {
            Origin::Saved(Saved::CleanUpState)
        } else if name.starts_with("result.ptr") {
            Origin::Saved(Saved::ReturnAddress)
        } else if name.is_empty() || starts_with_any(name, &TEMPORARIES) {
            Origin::Temporary(self.purpose(alloca, name))
        } else {
            self.origin_by_name(alloca, name)
        }
    }

    /// LLVM adds `.i` to what it inlines, and a number to a name that is taken.
    fn origin_by_name(&self, alloca: Inst, name: &'a str) -> Origin<'a> {
        let mut parts = name.split('.');
        let stem = parts.next().unwrap_or(name);
        let is_inlined = parts.any(|part| part.trim_end_matches(|c: char| c.is_ascii_digit()) == "i");
        if let Some(record) = self.records.of(alloca.into(), Relation::Address).next() {
            let function = record.variable.function().and_then(|function| function.name());
            return Origin::InlinedLocal { name: record.variable.name().unwrap_or(stem), function };
        }
        if is_inlined {
            return Origin::InlinedLocal { name: stem, function: None };
        }
        let mut retained = self.subprogram.into_iter().flat_map(|subprogram| subprogram.retained_variables());
        match retained.find(|variable| variable.name() == Some(stem)) {
            Some(variable) => Origin::Variable { variable, part: name.contains(".sroa").then_some(0) },
            None if name.ends_with(".addr") => Origin::NamedParameter(stem),
            None => Origin::NamedLocal(stem),
        }
    }

    fn purpose(&self, alloca: Inst, name: &str) -> Purpose<'a> {
        let Subject { module, split, coroutine, .. } = self;
        let body = &split.body;
        let mut uses = coroutine.pointer_uses(alloca).uses.clone();
        uses.order_by_key(|at| coroutine.dominators.position(at.user));
        let stored_in = |at: &Use| {
            let data = &body[at.user];
            (matches!(data.op, Op::Store { .. }) && at.operand == 0).then(|| data.args[1])
        };
        let held = uses.iter().filter_map(stored_in).find_map(|slot| self.records.own(slot, Relation::Address));
        let bound = self.records.own(alloca.into(), Relation::Contents).or(held);
        if let Some(record) = bound.filter(|record| record.variable.ty().is_some_and(|ty| ty.is_pointer())) {
            return Purpose::BoundTo(record.variable);
        }

        let is_by_value = starts_with_any(name, &BY_VALUE_ARGUMENTS) && !name.starts_with("agg.tmp.ensured");
        let mut maker = None;
        for at in uses {
            if at.operand == 0 || self.is_inlined(at.user) {
                continue;
            }
            let Some(callee) = self.users_callee(at.user) else {
                continue;
            };
            let attrs = module.argument_attrs(&body[at.user], at.operand as usize - 1);
            if attrs.iter().any(|&set| module.has_attr(set, "sret")) {
                maker = maker.or(Some(callee));
            } else if at.operand > 1 || !self.is_method(callee, alloca) {
                return Purpose::Argument { callee: Some(callee), is_by_value };
            }
        }
        match maker {
            _ if is_by_value => Purpose::Argument { callee: None, is_by_value },
            Some(callee) => Purpose::ResultOf(callee),
            None => Purpose::Unknown,
        }
    }

    /// The function that an instruction calls, if the source calls it too.
    pub(super) fn users_callee(&self, inst: Inst) -> Option<GlobalId> {
        let symbol = |callee| self.module.symbol(callee);
        let callee = self.module.callee(&self.split.body[inst]);
        callee.filter(|&callee| !symbol(callee).starts_with("llvm.") && !is_wrapper(symbol(callee)))
    }

    pub(super) fn is_inlined(&self, call: Inst) -> bool {
        let data = &self.split.body[call];
        self.module.attachment(data.attachments, INLINED_CALL).is_some()
            || data.location.is_some_and(|location| self.module.md_node(location, "inlinedAt").is_some())
    }

    /// A function in a namespace looks like one, so without debug info only those of the object's own class are known.
    fn is_method(&self, function: GlobalId, object: Inst) -> bool {
        let module = self.module;
        let class = module.fixed_alloca(&self.split.body[object]).and_then(|(ty, _)| class_name(module, ty));
        let name = without_template_arguments(without_parameters(&display_name(module, function)));
        let is_of_class =
            name.rsplit_once("::").is_some_and(|(owner, _)| class.is_some_and(|class| as_written(class) == owner));
        let scope = module.subprogram(function).and_then(|subprogram| module.md_node(subprogram, "scope"));
        scope.is_some_and(|scope| module.md_kind(scope) == "DICompositeType")
            || is_of_class
            || self.special_member(function).is_some()
    }

    pub(super) fn special_member(&self, function: GlobalId) -> Option<SpecialMember> {
        let name = without_template_arguments(without_parameters(&display_name(self.module, function)));
        match components(&name)[..] {
            [.., last] if last.starts_with('~') => Some(SpecialMember::Destructor),
            [.., class, last] if class == last || last.strip_prefix("basic_") == Some(class) => {
                Some(SpecialMember::Constructor)
            }
            _ => None,
        }
    }

    fn origin_of_value(&self, value: Value, cause: Cause) -> Origin<'a> {
        let Subject { module, split, .. } = self;
        let body = &split.body;
        if let Some(record) = self.holder_across_suspend(value, cause) {
            return self.variable(record);
        }
        if let Some(record) = self.records.own(value, Relation::Address) {
            return Origin::Saved(Saved::AddressOf(record.variable));
        }
        let inst = match value {
            Value::Inst(inst) => inst,
            _ if self.ir_name(value) == "agg.result" => return Origin::Saved(Saved::ReturnAddress),
            _ => return self.named_parameter(value),
        };
        let data = &body[inst];
        if let Op::ExtractValue = data.op
            && self.is_swift()
            && let Some(call) = data.args[0].as_inst()
        {
            if let Some(suspend) = split.shape.suspends.iter().position(|suspend| suspend.inst == call) {
                return Origin::Saved(Saved::AwaitedResult(suspend));
            }
            if let Some(callee) = self.users_callee(call) {
                return Origin::Saved(Saved::ResultOf(callee));
            }
        }
        if let Some(callee) = self.coroutine_behind_handle(inst) {
            return Origin::Saved(Saved::Handle(callee));
        }
        if let Op::Load { .. } = data.op {
            return match self.records.own(strip_casts(module, body, data.args[0]), Relation::Address) {
                // Unoptimised code loads `this` once, and uses that throughout.
                Some(record) if record.variable.name() == Some("this") => self.variable(record),
                Some(record) => Origin::Saved(Saved::ValueOf(record.variable)),
                None => Origin::Saved(self.awaited_result(inst).unwrap_or(Saved::Loaded)),
            };
        }
        let name = self.ir_name(value);
        Origin::Saved(match self.users_callee(inst) {
            Some(callee) => Saved::ResultOf(callee),
            None if data.op.is_pad() || starts_with_any(name, &EXCEPTION_STATE) => Saved::Exception,
            None if starts_with_any(name, &CLEAN_UP_STATE) => Saved::CleanUpState,
            None if module.intrinsic(data) == Some(Intrinsic::CoroBegin) => Saved::Handle("another coroutine"),
            None => self.awaited_result(inst).unwrap_or(Saved::Computed),
        })
    }

    /// After `previous = current; current = next();` both have held the value, but only one still does.
    fn holder_across_suspend(&self, value: Value, cause: Cause) -> Option<Record<'a>> {
        let coroutine = &self.coroutine;
        let first = self.records.own(value, Relation::Contents)?;
        let mut holders = self.records.of(value, Relation::Contents).filter(|record| !record.is_inlined);
        let Cause::Crosses { from, to, .. } = cause else { return Some(first) };
        if self.records.of(value, Relation::Contents).all(|other| other.variable.node == first.variable.node) {
            return Some(first);
        }
        let Some(suspend) = coroutine.crossing.suspend_before(&coroutine.cfg, from, to) else { return Some(first) };
        let suspend = coroutine.shape.suspends[suspend as usize].inst;
        let precedes = |one, other| one != other && coroutine.dominators.precedes(coroutine.body, one, other);
        let is_in_force = |record: &Record<'a>| {
            let is_replacement = |&later: &Inst| precedes(record.at, later) && precedes(later, suspend);
            precedes(record.at, suspend) && !self.records.about(record).any(|later| is_replacement(&later))
        };
        Some(holders.find(is_in_force).unwrap_or(first))
    }

    /// `await_resume` is called, and so inlined, at the place of the operand.
    fn awaited_result(&self, inst: Inst) -> Option<Saved<'a>> {
        let place = self.place_of(inst)?;
        let is_resumed =
            |suspend: Inst| self.coroutine.dominators.position(suspend) < self.coroutine.dominators.position(inst);
        let mut pauses = self.pauses.iter().zip(&self.split.shape.suspends);
        let found =
            pauses.position(|(pause, suspend)| pause.operand.as_ref() == Some(&place) && is_resumed(suspend.inst));
        found.map(Saved::AwaitedResult)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum SpecialMember {
    Constructor,
    Destructor,
}
