//! The calls with which SILGen makes a number from an integer literal. The result is worked out here, as the
//! mandatory passes would, so a `Builtin.IntLiteral` never has to be passed as the runtime wants it.

use super::function::Lowerer;
use super::layout::Kind;
use crate::ir::{CastOp, Value};
use crate::prelude::*;
use crate::sil::inst::InstData;
use crate::source::Result;

/// Whether a symbol is `init(_builtinIntegerLiteral:)` of one of the standard library's own types.
pub fn is_literal_initialiser(symbol: &str) -> bool {
    (symbol.starts_with("$sS") || symbol.starts_with("$ss")) && symbol.contains("22_builtinIntegerLiteral")
}

impl Lowerer<'_, '_> {
    /// `None` for any other call.
    pub fn number_from_literal(&mut self, call: &InstData) -> Result<Option<Value>> {
        let function = self.function();
        let callee = function.defining_inst(self.operand(call, 0)?).filter(|source| source.is("function_ref"));
        if !callee.and_then(InstData::symbol).is_some_and(is_literal_initialiser) {
            return Ok(None);
        }
        let literal = function.defining_inst(self.operand(call, 1)?).filter(|source| source.is("integer_literal"));
        let literal = literal.ok_or_else(|| self.unsupported("a `Builtin.IntLiteral` that is not a constant"))?;
        let number = self.written_number(literal)?;
        let ty = self.type_of(self.result(call)?)?;
        let layout = self.layout(ty)?;
        let [scalar] = layout.scalars[..] else { return Err(self.unsupported(format!("a literal of `{ty}`"))) };
        let target = super::abi::llvm_type(self.b.module, scalar.kind);
        let Kind::Int(bits @ ..=64) = scalar.kind else {
            let whole = i64::try_from(number).map_err(|_| self.unsupported("a literal of more than 64 bits"))?;
            let whole = self.b.int(crate::ir::Type::I64, whole.into());
            return Ok(Some(self.b.cast(CastOp::SiToFp, whole, target)));
        };
        let lowest: i128 = if ty.text().contains("UInt") { 0 } else { -(1 << (bits - 1)) };
        if !(lowest..lowest + (1 << bits)).contains(&number) {
            return Err(self.malformed(&format!("the literal {number} does not fit in `{ty}`")));
        }
        Ok(Some(self.b.int(target, number)))
    }
}
