use super::operands::check_operation;
use super::{Check, Verifier, require};
use crate::ir::{
    Const, ConstKind, FunctionType, GlobalId, GlobalKind, InstData, Linkage, Module, Type, TypeFault, TypeKind, Value,
    Visibility,
};
use crate::prelude::*;
use crate::source::{Diagnostic, Result};

/// Only for a whole module: of an excerpt, an alias's target may be all that was left out.
pub fn verify_alias_targets(module: &Module) -> Result<()> {
    for id in module.globals.ids() {
        if alias_target(module, id).is_some_and(|target| module.globals[target].is_declaration()) {
            return Err(Diagnostic::error(module.globals[id].span, "an alias must name a definition"));
        }
    }
    Ok(())
}

fn alias_target(module: &Module, id: GlobalId) -> Option<GlobalId> {
    let GlobalKind::Alias(target) = module.globals[id].kind else { return None };
    let mut first = None;
    module.constants.for_each_global(target, &mut |global| first = first.or(Some(global)));
    first
}

fn is_null(module: &Module, constant: Const) -> bool {
    match &module.constants[constant] {
        ConstKind::Zero | ConstKind::Int(0) | ConstKind::Float(0) => true,
        ConstKind::Bytes(bytes) => bytes.iter().all(|&byte| byte == 0),
        ConstKind::WideInt(words) => words.iter().all(|&word| word == 0),
        ConstKind::Aggregate(_) | ConstKind::Splat(_) => {
            module.constants.parts(constant).iter().all(|&part| is_null(module, part))
        }
        _ => false,
    }
}

impl Verifier<'_> {
    pub(super) fn global(&mut self, id: GlobalId) -> Check {
        let module = self.module;
        let global = &self.module.globals[id];
        let is_external = matches!(global.linkage, Linkage::External | Linkage::ExternWeak);
        require(is_external || !global.is_declaration(), "a declaration must have external linkage")?;
        require(
            global.linkage != Linkage::ExternWeak || global.is_declaration(),
            "a definition cannot be `extern_weak`",
        )?;
        require(
            !global.linkage.is_local() || global.visibility == Visibility::Default,
            "a local symbol has no visibility",
        )?;
        require(global.comdat.is_none() || !global.is_declaration(), "a declaration cannot be in a comdat")?;
        match &global.kind {
            GlobalKind::Function(function) => {
                let FunctionType { result, params, .. } = module.types.signature(global.value_type);
                let is_intrinsic = function.intrinsic.is_some();
                require(!(is_intrinsic && function.body.is_some()), "an `llvm.` function cannot be defined")?;
                let is_special = |ty: &Type| matches!(*ty, Type::TOKEN | Type::METADATA);
                require(
                    is_intrinsic || !params.iter().chain([&result]).any(is_special),
                    "only intrinsics take or return tokens and metadata",
                )?;
                self.attributes(function.attrs, global.value_type, result, params)?;
            }
            GlobalKind::Variable(variable) => variable.initializer.map_or(Ok(()), |it| self.variable(id, it))?,
            GlobalKind::Alias(target) | GlobalKind::IFunc(target) => {
                require(module.types.is_pointer(module.constants.ty(*target)), "an alias names a pointer")?;
                require(!self.is_circular_alias(id), "this alias leads back to itself")?;
            }
        }
        global.constants().try_for_each(|constant| self.constant(constant))
    }

    /// Also if it leads into a circle of other aliases.
    fn is_circular_alias(&mut self, start: GlobalId) -> bool {
        let mut chain = HashSet::default();
        let mut next = Some(start);
        while let Some(alias) = next.filter(|alias| !self.grounded_aliases.contains(alias)) {
            if !chain.insert(alias) {
                return true;
            }
            next = alias_target(self.module, alias);
        }
        self.grounded_aliases.extend(chain);
        false
    }

    fn variable(&self, id: GlobalId, initializer: Const) -> Check {
        let module = self.module;
        let global = &self.module.globals[id];
        if global.linkage == Linkage::Common {
            require(is_null(module, initializer), "a `common` variable starts as zero")?;
            require(global.variable().is_some_and(|it| !it.is_constant), "a `common` variable cannot be constant")?;
            require(global.comdat.is_none(), "a `common` variable cannot be in a comdat")?;
        }
        let element = module.types.element(global.value_type);
        require(global.linkage != Linkage::Appending || element.is_some(), "only an array can be `appending`")?;
        if matches!(module.symbol(id), "llvm.global_ctors" | "llvm.global_dtors") {
            let fields = element.and_then(|entry| module.types.struct_body(entry)).map(|entry| &*entry.fields);
            require(global.linkage == Linkage::Appending, "this array must be `appending`")?;
            require(
                matches!(fields, Some([Type::I32, rest @ ..]) if (1..=2).contains(&rest.len())
                    && rest.iter().all(|&ty| module.types.is_pointer(ty))),
                "each element of this array is a priority, a function and a pointer",
            )?;
        }
        self.sized(global.value_type)
    }

    pub(super) fn sized(&self, ty: Type) -> Check {
        match self.module.types.layout(ty) {
            Err(TypeFault::TooLarge) => {
                Err(format!("{} is too large to exist in memory", self.module.describe_type(ty)))
            }
            Err(_) if !matches!(self.module.types[ty], TypeKind::Target(_)) => {
                Err(format!("{} has no size", self.module.describe_type(ty)))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn constant(&mut self, constant: Const) -> Check {
        let module = self.module;
        if !self.constants.insert(constant) {
            return Ok(());
        }
        match module.constants[constant] {
            ConstKind::Expr { op, .. } if !op.is_constant_expression() => {
                return Err(format!("unsupported: `{}` in a constant, which LLVM 22 no longer has", op.mnemonic()));
            }
            ConstKind::Expr { op, ref args, .. } => {
                let data = InstData::new(
                    op,
                    module.constants.ty(constant),
                    &args.iter().map(|&arg| Value::Const(arg)).collect::<Vec<_>>(),
                );
                let types: Vec<Type> = args.iter().map(|&arg| module.constants.ty(arg)).collect();
                check_operation(module, &data, &types)?;
            }
            ConstKind::BlockAddress { function, block } => {
                let has_block = module.globals[function]
                    .body()
                    .is_some_and(|body| body.blocks().skip(1).any(|other| body[other].name == Some(block)));
                require(has_block, "this `blockaddress` names no block that a jump could reach")?;
            }
            ConstKind::Global(id) => {
                let is_intrinsic = module.globals[id].function().is_some_and(|function| function.intrinsic.is_some());
                require(!is_intrinsic, "an intrinsic can only be called")?;
            }
            ConstKind::InlineAsm(_) => return Err("inline assembly can only be called".to_owned()),
            _ => {}
        }
        module.constants.parts(constant).iter().try_for_each(|&part| self.constant(part))
    }
}
