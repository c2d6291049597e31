use alloc::sync::Arc;

use smallvec::SmallVec;

use super::{ArgFlags, Argument, CallLocations, Convention, Platform, Supported};
use crate::ir::{
    AttrList, AttrSet, Body, Call, CallConv, CastOp, ConstKind, FunctionType, GlobalId, InstData, Module, Op, Type,
    Value,
};
use crate::prelude::*;

/// All that a lowering depends on.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Key {
    signature: Type,
    conv: CallConv,
    at_call: AttrList,
    declared: AttrList,
    variadic_types: SmallVec<[Type; 4]>,
}

/// Lowers the signatures of one module, each only once.
pub struct Lowerer<'a> {
    module: &'a Module,
    pub platform: Platform,
    known: HashMap<Key, Arc<CallLocations>>,
    flags: HashMap<AttrSet, ArgFlags>,
}

impl<'a> Lowerer<'a> {
    pub fn new(module: &'a Module, platform: Platform) -> Self {
        Self { module, platform, known: HashMap::default(), flags: HashMap::default() }
    }

    /// A function's own parameters and result.
    pub fn function(&mut self, id: GlobalId) -> Supported<Arc<CallLocations>> {
        let global = &self.module.globals[id];
        self.lower(Key {
            signature: global.value_type,
            conv: global.function().map_or(CallConv::C, |function| function.conv),
            at_call: AttrList::EMPTY,
            declared: global.attrs(),
            variadic_types: SmallVec::new(),
        })
    }

    /// A call's flags are its own together with those of a callee that has the same signature.
    pub fn call(&mut self, body: &Body, inst: &InstData, call: &Call) -> Supported<Arc<CallLocations>> {
        let module = self.module;
        let callee = direct_callee(module, inst.args[0]).map(|id| &module.globals[id]);
        let callee = callee.filter(|callee| callee.value_type == call.signature);
        let named = module.types.signature(call.signature).params.len();
        self.lower(Key {
            signature: call.signature,
            conv: call.conv,
            at_call: call.attrs,
            declared: callee.map_or(AttrList::EMPTY, |callee| callee.attrs()),
            variadic_types: inst.call_args().iter().skip(named).map(|&arg| body.type_of(module, arg)).collect(),
        })
    }

    fn lower(&mut self, key: Key) -> Supported<Arc<CallLocations>> {
        if let Some(lowering) = self.known.get(&key) {
            return Ok(lowering.clone());
        }
        let module = self.module;
        let FunctionType { result, params, is_variadic } = module.types.signature(key.signature);
        let lists = [key.at_call, key.declared].map(|list| &module.attrs[list]);
        let arguments = params.iter().chain(&key.variadic_types).enumerate().map(|(index, &ty)| Argument {
            is_variadic: index >= params.len(),
            ..self.argument(ty, lists.map(|list| list.param(index)))
        });
        let arguments = arguments.collect();
        let result = self.argument(result, lists.map(|list| list.result));
        let convention = Convention::of(module, key.conv)?;
        let lowering =
            Arc::new(CallLocations::new(&module.types, self.platform, convention, is_variadic, arguments, result)?);
        self.known.insert(key, lowering.clone());
        Ok(lowering)
    }

    /// `sets` are the call's attributes, which win where they disagree, and the declaration's.
    fn argument(&mut self, ty: Type, sets: [AttrSet; 2]) -> Argument {
        let module = self.module;
        let [at_call, mut declared] =
            sets.map(|set| *self.flags.entry(set).or_insert_with(|| ArgFlags::read(module, set)));
        if at_call.intersects(ArgFlags::EXTENSIONS) {
            declared -= ArgFlags::EXTENSIONS - at_call;
        }
        let number = |key| sets.iter().find_map(|&set| module.int_attr(set, key));
        let is_byval = (at_call | declared).contains(ArgFlags::BYVAL);
        let copied = if is_byval { sets.iter().find_map(|&set| module.type_attr(set, "byval")) } else { None };
        let stack_align = match copied {
            Some(copied) => number("alignstack").or_else(|| number("align")).unwrap_or(module.types.align(copied)),
            None if module.types.is_aggregate(ty) => number("alignstack").unwrap_or(module.types.align(ty)),
            None => 1,
        };
        let copied_bytes = copied.map(|copied| module.types.size(copied));
        Argument { ty, at_call, declared, is_variadic: false, copied_bytes, stack_align, slots: SmallVec::new() }
    }
}

/// The global that a call names, under any old-style bitcasts.
pub fn direct_callee(module: &Module, callee: Value) -> Option<GlobalId> {
    let mut constant = callee.as_const()?;
    loop {
        match &module.constants[constant] {
            ConstKind::Global(id) | ConstKind::DsoLocalEquivalent(id) | ConstKind::NoCfi(id) => return Some(*id),
            ConstKind::Expr { op: Op::Cast(CastOp::BitCast), args, .. } => constant = args[0],
            _ => return None,
        }
    }
}
