//! A value by its type in the IR, where every integer is taken as signed.

use super::{View, Writer};
use crate::interp::float;
use crate::ir::{Type, TypeKind};
use crate::prelude::*;

impl Writer<'_> {
    pub(super) fn ir_value(&mut self, ty: Type, view: View<'_>) {
        let types = &self.machine.program.module.types;
        let view = view.part(0, types.store_size(ty));
        match types[ty] {
            _ if view.is_unset() && types.store_size(ty) > 0 => self.text.push('?'),
            TypeKind::Int(1) => self.text.push_str(if view.unsigned(0, 1) == 0 { "false" } else { "true" }),
            TypeKind::Int(bits @ ..=128) => self.text += &view.signed(0, bits).to_string(),
            TypeKind::Float(kind) => {
                self.text += &format!("{:?}", float::to_double(kind, view.unsigned(0, kind.bits())))
            }
            TypeKind::Ptr(_) => self.pointer(view.unsigned(0, 64) as u64),
            TypeKind::Array { element: Type::I8, .. } if let Some(text) = view.as_string() => self.string(text),
            _ => {
                let [open, close] = if types.element(ty).is_some() { ['[', ']'] } else { ['{', '}'] };
                self.text.push(open);
                let mut index = 0;
                while let Some(member) = types.member(ty, index)
                    && self.begin_item(index == 0)
                {
                    self.ir_value(member, view.part(types.member_offset(ty, index), u64::MAX));
                    index += 1;
                }
                self.text.push(close);
            }
        }
    }
}
