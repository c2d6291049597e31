//! Pointer authentication: what a signed constant says, and how a function signs its return address.

use crate::ir::{Const, ConstKind, GlobalId, Module, Op};

/// Swift's LLVM writes a signed pointer as the address of a record in this section.
const RECORD_SECTION: &str = "llvm.ptrauth";

/// Instructions' keys A and B, then data's.
pub const KEYS: [&str; 4] = ["ia", "ib", "da", "db"];

#[derive(Clone, Copy)]
pub struct SignedPointer {
    pub pointer: Const,
    pub key: &'static str,
    pub discriminator: u16,
    /// Where the pointer is kept, if that goes into the signature too.
    pub address: Option<Const>,
}

pub fn is_signing_record(module: &Module, id: GlobalId) -> bool {
    module.globals[id].section.is_some_and(|name| module.names[name] == *RECORD_SECTION)
}

impl SignedPointer {
    pub fn of(module: &Module, constant: Const) -> Option<Self> {
        match &module.constants[constant] {
            ConstKind::SignedPointer(parts) => {
                Self::new(module, parts[0], *parts.get(1)?, parts.get(2).copied(), parts.get(3).copied())
            }
            ConstKind::Global(id) if is_signing_record(module, *id) => {
                let record = module.globals[*id].variable()?.initializer?;
                let &[pointer, key, address, discriminator] = module.constants.parts(record) else { return None };
                Self::new(module, pointer, key, Some(discriminator), Some(address))
            }
            ConstKind::Expr { op: Op::Cast(_), args, .. } if module.types.size(module.constants.ty(constant)) == 8 => {
                Self::of(module, args[0])
            }
            _ => None,
        }
    }

    fn new(module: &Module, pointer: Const, key: Const, number: Option<Const>, address: Option<Const>) -> Option<Self> {
        Some(Self {
            pointer,
            key: KEYS.get(usize::try_from(module.as_uint(key)?).ok()?)?,
            discriminator: u16::try_from(number.map_or(Some(0), |number| module.as_uint(number))?).ok()?,
            address: address.filter(|&address| !super::data::is_zero(module, address)),
        })
    }
}

#[derive(Clone, Copy)]
pub struct ReturnSigning {
    /// `a` or `b`.
    pub key: &'static str,
    /// Whether the processor is known to have more than the instructions that older ones ignore.
    pub has_all_instructions: bool,
    /// Whether a tail call must first trap on a failed check, which a return does by itself.
    pub traps: bool,
}

impl ReturnSigning {
    pub fn of(module: &Module, function: GlobalId, saves_link: bool) -> Option<Self> {
        let text = |key| module.text_attr(module.function_attrs(function), key);
        if module.function_has(function, "ptrauth-returns") {
            let traps = module.function_has(function, "ptrauth-auth-traps");
            return saves_link.then_some(Self { key: "b", has_all_instructions: true, traps });
        }
        let is_wanted = match text("sign-return-address")? {
            "all" => true,
            scope => scope == "non-leaf" && saves_link,
        };
        let key = if text("sign-return-address-key") == Some("b_key") { "b" } else { "a" };
        is_wanted.then_some(Self { key, has_all_instructions: false, traps: false })
    }
}

/// Apple's unwinders then expect the async context in a frame record to be signed.
pub fn is_arm64e(module: &Module) -> bool {
    module.target().architecture() == "arm64e"
}
