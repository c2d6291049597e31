//! The intrinsics that reach the machine or the runtime. The emitter and the interpreter both match on this one list.

use core::str::FromStr;

use super::{InstData, Intrinsic, Module};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
pub enum System {
    #[strum(to_string = "memcpy", serialize = "memcpy.inline")]
    Memcpy,
    #[strum(serialize = "memmove")]
    Memmove,
    #[strum(to_string = "memset", serialize = "memset.inline")]
    Memset,
    #[strum(serialize = "objectsize")]
    ObjectSize,
    #[strum(serialize = "load.relative")]
    LoadRelative,
    #[strum(serialize = "prefetch")]
    Prefetch,
    #[strum(serialize = "stacksave")]
    StackSave,
    #[strum(serialize = "stackrestore")]
    StackRestore,
    #[strum(serialize = "sponentry")]
    StackOnEntry,
    #[strum(serialize = "frameaddress")]
    FrameAddress,
    #[strum(serialize = "returnaddress")]
    ReturnAddress,
    #[strum(serialize = "swift.async.context.addr")]
    AsyncContextAddress,
    #[strum(serialize = "va_start")]
    VaStart,
    #[strum(serialize = "va_copy")]
    VaCopy,
    #[strum(serialize = "eh.typeid.for")]
    TypeId,
    #[strum(to_string = "trap", serialize = "ubsantrap")]
    Trap,
    #[strum(serialize = "debugtrap")]
    DebugTrap,
    #[strum(to_string = "readcyclecounter", serialize = "readsteadycounter")]
    Counter,
    #[strum(serialize = "thread.pointer")]
    ThreadPointer,
    #[strum(serialize = "aarch64.hint")]
    ProcessorHint,
    #[strum(serialize = "ptrauth.sign")]
    PointerSign,
    #[strum(serialize = "ptrauth.sign.generic")]
    PointerSignGeneric,
    #[strum(serialize = "ptrauth.auth")]
    PointerAuthenticate,
    #[strum(serialize = "ptrauth.resign")]
    PointerResign,
    #[strum(serialize = "ptrauth.strip")]
    PointerStrip,
    #[strum(serialize = "ptrauth.blend")]
    PointerBlend,
}

impl System {
    /// Takes a name without `llvm.` or type suffixes.
    pub fn named(stem: &str) -> Option<Self> {
        Self::from_str(stem).ok()
    }

    pub fn called_by(module: &Module, call: &InstData) -> Option<Self> {
        module.intrinsic(call)?;
        Self::named(Intrinsic::stem(module.symbol(module.callee(call)?)))
    }

    /// Without `llvm.` or type suffixes.
    pub fn name(self) -> &'static str {
        self.into()
    }
}
