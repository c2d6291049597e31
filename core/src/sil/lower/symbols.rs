//! The module's globals: SIL's functions and variables, the runtime's entry points, and small helper functions.

use super::Unit;
use super::abi::Abi;
use super::layout::LoweredType;
use crate::ir::{
    self, Align, AttrList, BinaryOp, Body, Builder, CallConv, CastOp, Const, ConstKind, Flags, Global, GlobalId,
    GlobalKind, Linkage, Module, Op, Param, Position, StructBody, TypeKind, Value, Variable, Visibility,
};
use crate::prelude::*;
use crate::sil::function::Function;
use crate::source::{Diagnostic, Result, Span};

/// An async context starts with its parent and the function that resumes the parent.
pub const ASYNC_HEADER_SIZE: i128 = 16;

fn is_external(attributes: &str) -> bool {
    attributes.split(' ').next().is_some_and(|linkage| linkage.ends_with("_external"))
}

/// The body of an `_external` function belongs to another module.
pub fn has_own_body(function: &Function) -> bool {
    function.has_body() && !is_external(&function.attributes)
}

fn set_linkage(global: &mut Global, attributes: &str) {
    (global.linkage, global.visibility) = match attributes.split(' ').next() {
        Some("private") => (Linkage::Internal, Visibility::Default),
        Some("hidden") => (Linkage::External, Visibility::Hidden),
        Some("shared") => (Linkage::LinkonceOdr, Visibility::Hidden),
        _ => (Linkage::External, Visibility::Default),
    };
}

pub fn declare(
    module: &mut Module,
    symbol: &str,
    ty: ir::Type,
    conv: CallConv,
    attrs: AttrList,
    span: Span,
) -> GlobalId {
    module.find_global(symbol).unwrap_or_else(|| {
        let kind = GlobalKind::Function(ir::Function::declaration(conv, attrs));
        let global = Global::new(module.names.intern(symbol), ty, kind, span);
        module.add_global(global, None)
    })
}

fn add_variable(
    module: &mut Module,
    symbol: &str,
    ty: ir::Type,
    variable: Variable,
    align: u64,
    span: Span,
) -> GlobalId {
    let global = Global::new(module.names.intern(symbol), ty, GlobalKind::Variable(variable), span);
    module.add_global(Global { align: Some(Align::of(align)), ..global }, None)
}

impl Unit<'_> {
    /// `span` is the place to blame if the function's type is outside the subset.
    pub fn declare(&mut self, module: &mut Module, function: &Function, span: Span) -> Result<GlobalId> {
        if let Some(id) = module.find_global(&function.name) {
            return Ok(id);
        }
        let abi = Abi::new(&function.signature, &mut self.layouts, module)
            .map_err(|what| super::function::outside_subset(span, what))?;
        let id = declare(module, &function.name, abi.ty, abi.conv, abi.attrs, function.span);
        if self.emitted.contains(function.name.as_str()) {
            set_linkage(&mut module.globals[id], &function.attributes);
            let is_coroutine = abi.is_async || abi.yields.is_some();
            let attrs =
                module.flag_attrs(if is_coroutine { &["nounwind", "presplitcoroutine"] } else { &["nounwind"] });
            module.set_function_attrs(id, attrs);
        }
        Ok(id)
    }

    /// The `…Tu` record by which callers find an async function and the size of its context. Splitting corrects the size.
    pub fn async_pointer(&self, module: &mut Module, id: GlobalId) -> Const {
        let symbol = format!("{}Tu", module.symbol(id));
        let record = module.find_global(&symbol).unwrap_or_else(|| {
            let ty =
                module.types.intern(TypeKind::Struct(StructBody { fields: [ir::Type::I32; 2].into(), packed: true }));
            let record = add_variable(module, &symbol, ty, Variable::new(None), 8, module.globals[id].span);
            if let Some(function) = self.functions.get(module.symbol(id)).filter(|it| self.emitted.contains(&*it.name))
            {
                let fields = [relative_pointer(module, id, record), module.int(ir::Type::I32, ASYNC_HEADER_SIZE)];
                let initializer = module.constants.intern(ty, ConstKind::Aggregate(fields.into()));
                module.globals[record].kind = GlobalKind::Variable(Variable::new(Some(initializer)));
                set_linkage(&mut module.globals[record], &function.attributes);
            }
            record
        });
        module.address_of(record)
    }

    pub fn variable(&self, module: &mut Module, symbol: &str, layout: &LoweredType, span: Span) -> Result<Const> {
        let missing = || Diagnostic::error(span, format!("there is no `sil_global @{symbol}`"));
        let global = self.sil.globals.iter().find(|global| global.name == symbol).ok_or_else(missing)?;
        if global.has_initializer {
            return Err(super::function::outside_subset(span, "a global with a static initializer"));
        }
        let id = module.find_global(symbol).unwrap_or_else(|| {
            let ty = module.types.array(layout.stride() as u64, ir::Type::I8);
            let initializer = (!is_external(&global.attributes)).then(|| module.zero(ty));
            let id = add_variable(module, symbol, ty, Variable::new(initializer), layout.align as u64, span);
            set_linkage(&mut module.globals[id], &global.attributes);
            id
        });
        Ok(module.address_of(id))
    }
}

fn relative_pointer(module: &mut Module, target: GlobalId, from: GlobalId) -> Const {
    let expression = |module: &mut Module, op, ty, args: &[Const]| {
        module.constants.intern(ty, ConstKind::Expr { op, flags: Flags::empty(), args: args.into(), in_range: None })
    };
    let ends = [target, from].map(|id| {
        let address = module.address_of(id);
        expression(module, Op::Cast(CastOp::PtrToInt), ir::Type::I64, &[address])
    });
    let distance = expression(module, Op::Binary(BinaryOp::Sub), ir::Type::I64, &ends);
    expression(module, Op::Cast(CastOp::Trunc), ir::Type::I32, &[distance])
}

/// A constant array of bytes, with a zero after them.
pub fn string(module: &mut Module, bytes: &[u8], span: Span) -> Const {
    let ty = module.types.array(bytes.len() as u64 + 1, ir::Type::I8);
    let initializer = module.constants.intern(ty, ConstKind::Bytes([bytes, &[0]].concat().into()));
    let symbol = format!(".str.{}", module.globals.capacity());
    let id =
        add_variable(module, &symbol, ty, Variable { is_constant: true, ..Variable::new(Some(initializer)) }, 1, span);
    module.globals[id].linkage = Linkage::Private;
    module.address_of(id)
}

/// Defines, once, a function that the splitter inlines.
pub fn helper(
    module: &mut Module,
    symbol: &str,
    conv: CallConv,
    ty: ir::Type,
    build: impl FnOnce(&mut Builder<'_>, &[Value]),
) -> GlobalId {
    if let Some(id) = module.find_global(symbol) {
        return id;
    }
    let span = Span::default();
    let id = declare(module, symbol, ty, conv, AttrList::EMPTY, span);
    module.globals[id].linkage = Linkage::Internal;
    let attrs = module.flag_attrs(&["alwaysinline", "nounwind"]);
    module.set_function_attrs(id, attrs);
    let mut body =
        Body::with_params(module.types.signature(ty).params.iter().map(|&ty| Param { ty, name: None, span }).collect());
    let params: Vec<Value> = (0..body.params.len() as u32).map(Value::Param).collect();
    let entry = body.add_block(Some(module.names.intern("entry")), span, None);
    build(&mut Builder::new(module, &mut body, Position::End(entry), span), &params);
    module.set_body(id, body);
    id
}
