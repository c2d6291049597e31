//! Constants, and what global variables hold at first.

use super::Walker;
use crate::check::memory::{Cell, Cells};
use crate::check::path::{Object, Path};
use crate::check::summary::function_named;
use crate::check::value::Val;
use crate::ir::{Const, ConstKind, GlobalId, Leaf, Type};
use crate::prelude::*;

impl Walker<'_, '_> {
    /// Recurses only as deep as the reader lets constants nest.
    pub(super) fn constant(&mut self, path: &Path, constant: Const) -> Val {
        let module = self.module;
        match &module.constants[constant] {
            ConstKind::Int(bits) if u64::try_from(*bits).is_ok() => Val::number(*bits as u64),
            ConstKind::Zero => Val::NULL,
            &ConstKind::Global(global) if module.globals[global].thread_local.is_some() => {
                self.take_thread_local(path, Some(global))
            }
            &ConstKind::Global(global) => {
                self.symbols.global(function_named(module, constant.into()).unwrap_or(global))
            }
            ConstKind::Expr { op, args, .. } => {
                let operands: Vec<Val> = args.iter().map(|&part| self.constant(path, part)).collect();
                let types: Vec<Type> = args.iter().map(|&part| module.constants.ty(part)).collect();
                self.compute(&mut path.clone(), *op, module.constants.ty(constant), &operands, &types)
            }
            _ => self.symbols.unknown(),
        }
    }

    /// A global as the path first meets it.
    pub(super) fn global_object(&mut self, path: &Path, global: GlobalId) -> Object {
        let mut object = Object { is_exposed: true, refreshed: path.now, ..Object::default() };
        let Some(variable) = self.module.globals[global].variable() else { return object };
        object.is_constant = variable.is_constant;
        // libstdc++ counts references in one of two ways, by this flag. They come to the same.
        if self.module.symbol(global) == "__libc_single_threaded" {
            object.is_constant = true;
            object.cells.write(&mut self.symbols, Cell { offset: 0, size: 1, value: Val::number(1) });
        }
        let is_untouched = self.starts_program && path.disturbed == 0;
        if (variable.is_constant || is_untouched)
            && let Some(initializer) = variable.initializer
        {
            object.cells = self.cells_of(path, initializer);
        }
        object
    }

    fn cells_of(&mut self, path: &Path, initializer: Const) -> Cells {
        let module = self.module;
        let mut cells = Cells::default();
        for Leaf { offset, constant } in module.leaves(initializer) {
            let offset = offset as i64;
            let mut has_room = true;
            if let ConstKind::Bytes(bytes) = &module.constants[constant] {
                for (offset, word) in (offset..).step_by(8).zip(bytes.chunks(8)) {
                    let value = Val::number(word.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte)));
                    has_room &= cells.write(&mut self.symbols, Cell { offset, size: word.len() as u64, value });
                }
            } else {
                let size = module.types.store_size(module.constants.ty(constant));
                let value = self.constant(path, constant);
                has_room = cells.write(&mut self.symbols, Cell { offset, size, value });
            }
            if !has_room {
                break;
            }
        }
        self.steps += cells.0.len() as u64;
        cells
    }

    /// Those of this unit, in the order in which they are listed.
    pub(super) fn global_constructors(&self) -> Vec<GlobalId> {
        let module = self.module;
        let list = module.find_global("llvm.global_ctors").and_then(|id| module.globals[id].variable()?.initializer);
        let entries = list.map_or(&[][..], |list| module.constants.parts(list));
        entries
            .iter()
            .filter_map(|&entry| function_named(module, (*module.constants.parts(entry).get(1)?).into()))
            .collect()
    }
}
