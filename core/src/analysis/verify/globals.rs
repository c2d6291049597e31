use super::operands::check_operation;
use super::{Check, Verifier, require};
use crate::ir::{
    Const, ConstKind, GlobalId, GlobalKind, InstData, Linkage, Type, TypeFault, TypeKind, Value, Visibility,
};
use crate::prelude::*;

impl Verifier<'_> {
    pub(super) fn global(&mut self, id: GlobalId) -> Check {
        let (module, global) = (self.module, &self.module.globals[id]);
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
                let (result, params, _) = module.types.signature(global.value_type);
                let is_intrinsic = function.intrinsic.is_some();
                require(!(is_intrinsic && function.body.is_some()), "an `llvm.` function cannot be defined")?;
                let is_special = |ty: &Type| matches!(*ty, Type::TOKEN | Type::METADATA);
                require(
                    is_intrinsic || !params.iter().chain([&result]).any(is_special),
                    "only intrinsics take or return tokens and metadata",
                )?;
                self.attributes(function.attrs, global.value_type, result, params)?;
            }
            GlobalKind::Variable(variable) if variable.initializer.is_some() => self.sized(global.value_type)?,
            GlobalKind::Variable(_) => {}
            GlobalKind::Alias(target) | GlobalKind::IFunc(target) => {
                require(module.types.is_pointer(module.constants.ty(*target)), "an alias names a pointer")?;
                require(!self.is_circular_alias(id), "this alias leads back to itself")?;
            }
        }
        global.constants().try_for_each(|constant| self.constant(constant))
    }

    fn is_circular_alias(&self, start: GlobalId) -> bool {
        let module = self.module;
        let target = |&id: &GlobalId| {
            let GlobalKind::Alias(target) = module.globals[id].kind else { return None };
            let mut next = None;
            module.constants.for_each_global(target, &mut |global| next = next.or(Some(global)));
            next
        };
        core::iter::successors(target(&start), target).take(module.globals.capacity()).any(|id| id == start)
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
