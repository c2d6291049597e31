use alloc::sync::Arc;

use once_cell::race::OnceBox;

use super::Triple;
use super::intern::Interner;
use super::{
    AttrList, AttrSet, Attributes, Body, Bundles, CallConv, Const, ConstKind, Constants, DataLayout, Function, Global,
    GlobalId, GlobalKind, Globals, Inst, InstData, Intrinsic, Md, Metadata, Name, Names, Op, Signature, Type, TypeKind,
    Types, Value,
};
use crate::prelude::*;
use crate::source::Span;

pub struct Module {
    pub names: Names,
    pub types: Types,
    pub constants: Constants,
    pub attrs: Attributes,
    pub metadata: Metadata,
    pub bundles: Interner<Bundles, Box<[(Name, u32)]>>,
    pub globals: Globals,
    /// Each `$name` with its selection kind.
    pub comdats: IndexMap<Name, Name>,
    pub source_filename: Option<Name>,
    pub data_layout: Option<Name>,
    pub triple: Option<Name>,
    /// The lines of `module asm`.
    pub assembly: Vec<Name>,
    /// The functions that marked the lifetime of something other than an alloca, as LLVM allowed before 22.
    pub had_stray_lifetimes: HashSet<GlobalId>,
}

impl Default for Module {
    /// A module whose types have no sizes until [`Types::measure`] is called.
    fn default() -> Self {
        Self {
            names: Names::default(),
            types: Types::default(),
            constants: Constants::default(),
            attrs: Attributes::default(),
            metadata: Metadata::default(),
            bundles: Interner::starting_with([]),
            globals: Globals::default(),
            comdats: IndexMap::default(),
            source_filename: None,
            data_layout: None,
            triple: None,
            assembly: Vec::new(),
            had_stray_lifetimes: HashSet::default(),
        }
    }
}

impl Module {
    /// An empty module, ready to be built into.
    pub fn for_target(triple: &str, data_layout: &str) -> Self {
        let mut module = Self::default();
        module.triple = Some(module.names.intern(triple));
        module.data_layout = Some(module.names.intern(data_layout));
        let measured = module.types.measure(DataLayout::parse(data_layout).expect("the caller's own layout is valid"));
        assert!(measured.is_ok(), "the built-in types are flat");
        module
    }

    /// A module that names no target is taken to be for AArch64 Linux.
    pub fn target(&self) -> Triple<'_> {
        Triple(self.triple.map_or("aarch64-unknown-linux-gnu", |triple| &self.names[triple]))
    }

    /// A global's name, without `@` or quotes.
    pub fn symbol(&self, id: GlobalId) -> &str {
        &self.names[self.globals[id].name]
    }

    pub fn find_global(&self, symbol: &str) -> Option<GlobalId> {
        self.globals.find(self.names.find(symbol)?)
    }

    /// Adds a global behind `after`, or last. If its name is taken, it gets a numbered one.
    pub fn add_global(&mut self, mut global: Global, after: Option<GlobalId>) -> GlobalId {
        let wanted = global.name;
        for number in 1.. {
            if self.globals.find(global.name).is_none() {
                break;
            }
            global.name = self.names.intern(&format!("{}.{number}", &self.names[wanted]));
        }
        let intrinsic = Intrinsic::from_symbol(&self.names[global.name]);
        if let Some(function) = global.function_mut() {
            function.intrinsic = intrinsic;
        }
        let id = self.globals.create(global);
        self.globals.place(id, after);
        id
    }

    /// The function with this name, declared now if there is none.
    pub fn declare(&mut self, symbol: &str, result: Type, params: &[Type]) -> GlobalId {
        self.find_global(symbol).unwrap_or_else(|| {
            let kind = GlobalKind::Function(Function::declaration(CallConv::C, AttrList::EMPTY));
            let name = self.names.intern(symbol);
            let ty = self.types.function(result, params);
            self.add_global(Global::new(name, ty, kind, Span::default()), None)
        })
    }

    /// Takes a body out, so that it and the module can be changed together. Give it back with `set_body`.
    pub fn take_body(&mut self, id: GlobalId) -> Body {
        let body = self.globals[id].function_mut().and_then(|function| function.body.take());
        Arc::try_unwrap(body.expect("it is a definition")).unwrap_or_else(|shared| shared.copy_to_edit())
    }

    pub fn set_body(&mut self, id: GlobalId, body: Body) {
        if let Some(function) = self.globals[id].function_mut() {
            function.body = Some(Arc::new(body));
            function.known_callees = OnceBox::new();
        }
    }

    pub fn edit_body<T>(&mut self, id: GlobalId, edit: impl FnOnce(&mut Self, &mut Body) -> T) -> T {
        let mut body = self.take_body(id);
        let result = edit(self, &mut body);
        self.set_body(id, body);
        result
    }

    pub fn function_attrs(&self, id: GlobalId) -> AttrSet {
        self.attrs[self.globals[id].attrs()].function
    }

    pub fn function_has(&self, id: GlobalId, key: &str) -> bool {
        self.has_attr(self.function_attrs(id), key)
    }

    pub fn set_function_attrs(&mut self, id: GlobalId, set: AttrSet) {
        self.set_attrs(id, Signature { function: set, ..self.attrs[self.globals[id].attrs()].clone() });
    }

    pub fn set_attrs(&mut self, id: GlobalId, signature: Signature) {
        let attrs = self.attrs.list(signature);
        if let Some(function) = self.globals[id].function_mut() {
            function.attrs = attrs;
        }
    }

    /// A function's `DISubprogram`.
    pub fn subprogram(&self, id: GlobalId) -> Option<Md> {
        self.attachment(self.globals[id].attachments, "dbg")
    }

    /// The functions that a `blockaddress` points into, whose blocks must therefore stay as they are.
    pub fn functions_with_block_addresses(&self) -> HashSet<GlobalId> {
        let function = |constant| {
            if let ConstKind::BlockAddress { function, .. } = self.constants[constant] { Some(function) } else { None }
        };
        self.constants.ids().filter_map(function).collect()
    }

    /// What each direct call in a function names, in order. It is remembered, so that a pass which looks for some
    /// callee need not read every instruction of the module.
    pub fn callees(&self, id: GlobalId) -> &[GlobalId] {
        let Some(Function { body: Some(body), known_callees, .. }) = self.globals[id].function() else { return &[] };
        known_callees.get_or_init(|| Box::new(body.all_insts().filter_map(|inst| self.callee(&body[inst])).collect()))
    }

    /// The calls of intrinsics in a body, in order.
    pub fn intrinsic_calls<'a>(&'a self, body: &'a Body) -> impl Iterator<Item = (Inst, Intrinsic)> + 'a {
        body.all_insts().filter_map(|inst| Some((inst, self.intrinsic(&body[inst])?)))
    }

    /// The calls of one intrinsic in a body, in order.
    pub fn calls_of<'a>(&'a self, body: &'a Body, intrinsic: Intrinsic) -> impl Iterator<Item = Inst> + 'a {
        body.all_insts().filter(move |&inst| self.intrinsic(&body[inst]) == Some(intrinsic))
    }

    /// The call of `intrinsic` that defines a value, if one does.
    pub fn defined_by(&self, body: &Body, value: Value, intrinsic: Intrinsic) -> Option<Inst> {
        value.as_inst().filter(|&inst| self.intrinsic(&body[inst]) == Some(intrinsic))
    }

    /// The type and number of the elements that an alloca makes, if that number is constant.
    pub fn fixed_alloca(&self, inst: &InstData) -> Option<(Type, u64)> {
        let Op::Alloca { allocated, .. } = inst.op else { return None };
        Some((allocated, inst.args.first().map_or(Some(1), |&count| self.as_uint(count))?))
    }

    pub fn address_of(&mut self, id: GlobalId) -> Const {
        self.constants.intern(self.globals[id].pointer_type, ConstKind::Global(id))
    }

    /// An integer constant, truncated to its type.
    pub fn int(&mut self, ty: Type, value: i128) -> Const {
        let bits = self.types.int_bits(ty).unwrap_or(128);
        if bits <= 128 {
            return self.constants.intern(ty, ConstKind::Int(value as u128 & (u128::MAX >> (128 - bits))));
        }
        let mut words = vec![(value >> 127) as u64; bits.div_ceil(64) as usize];
        words[..2].copy_from_slice(&[value as u64, (value >> 64) as u64]);
        self.wide_int(ty, words)
    }

    /// An integer of more than 128 bits, from as many words as it needs.
    pub fn wide_int(&mut self, ty: Type, mut words: Vec<u64>) -> Const {
        let unused = self.types.int_bits(ty).expect("it is an integer type").wrapping_neg() % 64;
        if let Some(top) = words.last_mut() {
            *top &= u64::MAX >> unused;
        }
        self.constants.intern(ty, ConstKind::WideInt(words.into()))
    }

    pub fn zero(&mut self, ty: Type) -> Const {
        match self.types[ty] {
            TypeKind::Int(_) => self.int(ty, 0),
            TypeKind::Float(_) => self.constants.intern(ty, ConstKind::Float(0)),
            _ => self.constants.intern(ty, ConstKind::Zero),
        }
    }

    /// Poison, or `none` for a token, which cannot be poison.
    pub fn poison(&mut self, ty: Type) -> Const {
        if ty == Type::TOKEN { Const::NONE } else { self.constants.intern(ty, ConstKind::Poison) }
    }

    /// An integer constant's value, zero-extended, if it fits.
    pub fn as_uint(&self, value: impl Into<Value>) -> Option<u64> {
        if let ConstKind::Int(bits) = self.constants[value.into().as_const()?] { bits.try_into().ok() } else { None }
    }

    /// An integer constant's value, sign-extended, if it fits.
    pub fn as_int(&self, value: impl Into<Value>) -> Option<i64> {
        let constant = value.into().as_const()?;
        let ConstKind::Int(bits) = self.constants[constant] else { return None };
        let unused = 128 - self.types.int_bits(self.constants.ty(constant))?;
        (((bits << unused) as i128) >> unused).try_into().ok()
    }

    pub fn as_global(&self, value: impl Into<Value>) -> Option<GlobalId> {
        if let ConstKind::Global(id) = self.constants[value.into().as_const()?] { Some(id) } else { None }
    }

    pub fn is_undefined(&self, value: Value) -> bool {
        value
            .as_const()
            .is_some_and(|constant| matches!(self.constants[constant], ConstKind::Undef | ConstKind::Poison))
    }

    /// The global that a direct call names.
    pub fn callee(&self, inst: &InstData) -> Option<GlobalId> {
        inst.call().and_then(|_| self.as_global(inst.args[0]))
    }

    /// The intrinsic that an instruction calls.
    #[inline]
    pub fn intrinsic(&self, inst: &InstData) -> Option<Intrinsic> {
        self.globals[self.callee(inst)?].function()?.intrinsic
    }

    /// The attributes of the callee's declaration, if the call is direct and made with the callee's own type.
    pub fn callee_attrs(&self, inst: &InstData) -> AttrList {
        let callee = self.callee(inst).map(|id| &self.globals[id]);
        let same_type = |callee: &&Global| inst.call().is_some_and(|call| call.signature == callee.value_type);
        callee.filter(same_type).map_or(AttrList::EMPTY, Global::attrs)
    }

    /// Whether a call, or the function that it calls, has a function attribute.
    pub fn call_has(&self, inst: &InstData, key: &str) -> bool {
        inst.call().is_some_and(|call| {
            [call.attrs, self.callee_attrs(inst)].iter().any(|&list| self.has_attr(self.attrs[list].function, key))
        })
    }

    /// The attributes of one argument: the call's own, then the callee's.
    pub fn argument_attrs(&self, inst: &InstData, index: usize) -> [AttrSet; 2] {
        [inst.call().map_or(AttrList::EMPTY, |call| call.attrs), self.callee_attrs(inst)]
            .map(|list| self.attrs[list].param(index))
    }

    /// The field that a `getelementptr`'s index names: a constant, or a vector with that constant in every lane.
    pub fn field_number(&self, index: Value) -> Option<u64> {
        let constant = index.as_const()?;
        match (&self.constants[constant], self.constants.parts(constant)) {
            (ConstKind::Zero, _) => Some(0),
            (ConstKind::Splat(_) | ConstKind::Aggregate(_), [first, rest @ ..]) => {
                if rest.iter().all(|lane| lane == first) { self.as_uint(*first) } else { None }
            }
            _ => self.as_uint(index),
        }
    }

    /// The bytes that a `getelementptr` adds to its base, if all its indices are constant.
    pub fn constant_offset(&self, source: Type, indices: impl IntoIterator<Item = Value>) -> Option<i64> {
        let mut indices = indices.into_iter();
        let Some(first) = indices.next() else { return Some(0) };
        let mut ty = source;
        let mut offset = self.as_int(first)?.wrapping_mul(self.types.size(source) as i64);
        for index in indices {
            let index = self.as_int(index)? as u64;
            let member = self.types.element(ty).or_else(|| self.types.member(ty, index))?;
            offset = offset.wrapping_add(self.types.member_offset(ty, index) as i64);
            ty = member;
        }
        Some(offset)
    }
}
