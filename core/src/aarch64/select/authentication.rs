//! The `llvm.ptrauth` intrinsics, signed constants, and the `ptrauth` bundle of a call.
//!
//! Each sequence works in x16, so that the allocator cannot leave an unsigned pointer in memory half way through.

use regalloc2::Operand;
use smallvec::SmallVec;

use super::Selector;
use super::emit::reg;
use crate::aarch64::code::Part;
use crate::aarch64::inst::Arg;
use crate::aarch64::inst::View::X;
use crate::aarch64::signing::{KEYS, SignedPointer};
use crate::call::{Registers, Supported, Unsupported};
use crate::ir::{Call, InstData, System, Value};
use crate::prelude::*;

/// With the key's number added, it is what `brk` says of a failed check.
const FAILED_CHECK: usize = 0xc470;

/// How the target of a call is signed.
#[derive(Clone, Copy)]
pub struct SignedTarget {
    pub has_key_b: bool,
    pub discriminator: Value,
}

impl Selector<'_, '_> {
    fn key(&self, key: Value) -> Supported<usize> {
        let key = self.module.as_uint(key).filter(|&key| key < KEYS.len() as u64);
        key.map(|key| key as usize).ok_or_else(|| Unsupported::new("a ptrauth key other than 0 to 3"))
    }

    /// `$0` is the result, and `$1` on are the inputs. The first is in x16 to begin with, and the result at the end.
    fn in_x16(&mut self, steps: &str, inputs: &[Part]) -> Part {
        let inputs: SmallVec<[Arg; 3]> = inputs.iter().map(|&input| self.resolve(reg(input, X))).collect();
        let result = self.fresh(X);
        let args = [Arg::Reg(Operand::reg_def(result), X)].into_iter().chain(inputs);
        self.asm_block(format!("mov\tx16, $1\n{steps}\nmov\t$0, x16"), Registers::NONE, args);
        Part::Reg(result)
    }

    /// `None` for any other intrinsic.
    pub(super) fn authentication_intrinsic(&mut self, system: System, args: &[Value]) -> Supported<Option<Part>> {
        let traps = self.module.function_has(self.function, "ptrauth-auth-traps");
        let (steps, inputs) = match (system, args) {
            (System::PointerBlend, &[address, number]) => ("bfi\tx16, $2, #48, #16".to_owned(), vec![address, number]),
            (System::PointerSignGeneric, &[value, extra]) => ("pacga\tx16, x16, $2".to_owned(), vec![value, extra]),
            (System::PointerStrip, &[pointer, key]) => {
                (format!("xpac{}\tx16", &KEYS[self.key(key)?][..1]), vec![pointer])
            }
            (System::PointerSign, &[pointer, key, extra]) => {
                (format!("pac{}\tx16, $2", KEYS[self.key(key)?]), vec![pointer, extra])
            }
            (System::PointerAuthenticate, &[pointer, key, extra]) => {
                let key = self.key(key)?;
                let check = if traps { check(key, &format!("brk\t#{:#x}", FAILED_CHECK + key)) } else { String::new() };
                (format!("aut{}\tx16, $2\n{check}", KEYS[key]), vec![pointer, extra])
            }
            // A pointer that fails must not come out well signed.
            (System::PointerResign, &[pointer, old_key, old_extra, new_key, new_extra]) => {
                let old = self.key(old_key)?;
                let new = self.key(new_key)?;
                let failure = if traps {
                    format!("brk\t#{:#x}", FAILED_CHECK + old)
                } else {
                    "mov\tx16, x17\nb\t${:uid}_end".to_owned()
                };
                let check = check(old, &failure);
                let steps = format!("aut{}\tx16, $2\n{check}\npac{}\tx16, $3\n${{:uid}}_end:", KEYS[old], KEYS[new]);
                (steps, vec![pointer, old_extra, new_extra])
            }
            _ => return Ok(None),
        };
        let inputs = inputs.into_iter().map(|input| self.part(input)).collect::<Supported<Vec<Part>>>()?;
        Ok(Some(self.in_x16(&steps, &inputs)))
    }

    pub(super) fn signed_constant(&mut self, signed: SignedPointer) -> Supported<Part> {
        let pointer = self.part(signed.pointer.into())?;
        let mut extra = Part::Bits(signed.discriminator.into());
        if let Some(address) = signed.address {
            let address = self.part(address.into())?;
            let is_blended = signed.discriminator != 0;
            extra = if is_blended { self.in_x16("bfi\tx16, $2, #48, #16", &[address, extra]) } else { address };
        }
        // A weak symbol that is missing stays null.
        Ok(self.in_x16(&format!("cbz\tx16, ${{:uid}}\npac{}\tx16, $2\n${{:uid}}:", signed.key), &[pointer, extra]))
    }

    /// The one instruction for this that every processor takes works on x30.
    pub(super) fn without_signature(&mut self, return_address: Part) -> Part {
        self.in_x16("mov\tx17, x30\nmov\tx30, x16\nhint\t#7\nmov\tx16, x30\nmov\tx30, x17", &[return_address])
    }

    pub(super) fn signed_target(&self, data: &InstData, call: &Call) -> Supported<Option<SignedTarget>> {
        let mut next = 1 + call.arg_count as usize;
        for &(tag, count) in call.bundles.iter().flat_map(|&bundles| &self.module.bundles[bundles]) {
            let operands = &data.args[next..next + count as usize];
            next += operands.len();
            if self.module.names[tag] != *"ptrauth" {
                continue;
            }
            return match *operands {
                [key, discriminator] if self.key(key)? < 2 => {
                    Ok(Some(SignedTarget { has_key_b: self.key(key)? == 1, discriminator }))
                }
                _ => Err(Unsupported::new("a \"ptrauth\" bundle without an instruction key and a discriminator")),
            };
        }
        Ok(None)
    }
}

/// A pointer that has passed has no signature left to strip.
fn check(key: usize, failure: &str) -> String {
    format!("mov\tx17, x16\nxpac{}\tx17\ncmp\tx16, x17\nb.eq\t${{:uid}}\n{failure}\n${{:uid}}:", &KEYS[key][..1])
}
