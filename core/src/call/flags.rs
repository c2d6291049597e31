use super::Register;
use crate::ir::{AttrSet, Module};

bitflags::bitflags! {
    /// The attributes that bear on how a value is passed. Each is spelled as its name in lower case.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct ArgFlags: u16 {
        const SIGNEXT = 1 << 0;
        const ZEROEXT = 1 << 1;
        const INREG = 1 << 2;
        const SRET = 1 << 3;
        const NEST = 1 << 4;
        const BYVAL = 1 << 5;
        const PREALLOCATED = 1 << 6;
        const INALLOCA = 1 << 7;
        const RETURNED = 1 << 8;
        const SWIFTSELF = 1 << 9;
        const SWIFTERROR = 1 << 10;
        const SWIFTASYNC = 1 << 11;
    }
}

impl ArgFlags {
    pub const EXTENSIONS: Self = Self::SIGNEXT.union(Self::ZEROEXT);

    pub fn read(module: &Module, set: AttrSet) -> Self {
        let flag = |key: &str| Self::all().iter_names().find(|(name, _)| name.eq_ignore_ascii_case(key));
        module.attrs[set].iter().filter_map(|attr| flag(&module.names[attr.key])).map(|(_, flag)| flag).collect()
    }

    /// The register that the flags reserve for a pointer, with what it then holds.
    pub fn dedicated_register(self) -> Option<(Register, &'static str)> {
        let roles = [
            (Self::NEST, Register::STATIC_CHAIN, "static chain"),
            (Self::SRET, Register::INDIRECT_RESULT, "result address"),
            (Self::SWIFTSELF, Register::SWIFT_SELF, "self"),
            (Self::SWIFTERROR, Register::SWIFT_ERROR, "error"),
            (Self::SWIFTASYNC, Register::SWIFT_ASYNC, "async context"),
        ];
        roles.into_iter().find(|role| self.contains(role.0)).map(|(_, register, role)| (register, role))
    }
}
