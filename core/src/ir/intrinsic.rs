use core::str::FromStr;

use super::operand::{coro_handle, memory};

/// The intrinsics that the IR passes tell apart. See also [`Hint`], [`Arithmetic`](super::Arithmetic) and
/// [`System`](super::System).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumString, strum::IntoStaticStr)]
pub enum Intrinsic {
    #[strum(serialize = "coro.id")]
    CoroId,
    #[strum(serialize = "coro.id.async")]
    CoroIdAsync,
    #[strum(serialize = "coro.id.retcon")]
    CoroIdRetcon,
    #[strum(serialize = "coro.id.retcon.once")]
    CoroIdRetconOnce,
    #[strum(serialize = "coro.id.retcon.once.dynamic")]
    CoroIdRetconOnceDynamic,
    #[strum(serialize = "coro.alloc")]
    CoroAlloc,
    #[strum(serialize = "coro.begin")]
    CoroBegin,
    #[strum(serialize = "coro.free")]
    CoroFree,
    #[strum(serialize = "coro.end")]
    CoroEnd,
    #[strum(serialize = "coro.end.results")]
    CoroEndResults,
    #[strum(serialize = "coro.end.async")]
    CoroEndAsync,
    #[strum(serialize = "coro.frame")]
    CoroFrame,
    #[strum(serialize = "coro.size")]
    CoroSize,
    #[strum(serialize = "coro.align")]
    CoroAlign,
    #[strum(serialize = "coro.noop")]
    CoroNoop,
    #[strum(serialize = "coro.is_in_ramp")]
    CoroIsInRamp,
    #[strum(serialize = "coro.save")]
    CoroSave,
    #[strum(serialize = "coro.suspend")]
    CoroSuspend,
    #[strum(serialize = "coro.suspend.async")]
    CoroSuspendAsync,
    #[strum(serialize = "coro.suspend.retcon")]
    CoroSuspendRetcon,
    #[strum(serialize = "coro.await.suspend.void")]
    CoroAwaitSuspendVoid,
    #[strum(serialize = "coro.await.suspend.bool")]
    CoroAwaitSuspendBool,
    #[strum(serialize = "coro.await.suspend.handle")]
    CoroAwaitSuspendHandle,
    #[strum(serialize = "coro.resume")]
    CoroResume,
    #[strum(serialize = "coro.destroy")]
    CoroDestroy,
    #[strum(serialize = "coro.done")]
    CoroDone,
    #[strum(serialize = "coro.promise")]
    CoroPromise,
    #[strum(serialize = "coro.subfn.addr")]
    CoroSubfnAddr,
    #[strum(serialize = "coro.async.resume")]
    CoroAsyncResume,
    #[strum(serialize = "coro.async.size.replace")]
    CoroAsyncSizeReplace,
    #[strum(serialize = "coro.prepare.async")]
    CoroPrepareAsync,
    #[strum(serialize = "coro.prepare.retcon")]
    CoroPrepareRetcon,
    #[strum(serialize = "coro.alloca.alloc")]
    CoroAllocaAlloc,
    #[strum(serialize = "coro.alloca.get")]
    CoroAllocaGet,
    #[strum(serialize = "coro.alloca.free")]
    CoroAllocaFree,
    #[strum(serialize = "lifetime.start")]
    LifetimeStart,
    #[strum(serialize = "lifetime.end")]
    LifetimeEnd,
    #[strum(serialize = "memcpy")]
    Memcpy,
    #[strum(serialize = "memmove")]
    Memmove,
    #[strum(serialize = "memset")]
    Memset,
    #[strum(serialize = "stacksave")]
    StackSave,
    #[strum(serialize = "stackrestore")]
    StackRestore,
    #[strum(serialize = "")]
    Other,
}

impl Intrinsic {
    /// Recognises `llvm.NAME` followed by any type suffixes.
    pub fn from_symbol(symbol: &str) -> Option<Self> {
        let mut name = symbol.strip_prefix("llvm.")?;
        loop {
            if let Ok(intrinsic) = Self::from_str(name) {
                return Some(intrinsic);
            }
            name = name.rsplit_once('.').map_or("", |(shorter, _)| shorter);
        }
    }

    /// `llvm.sadd.sat.v4i32` gives `sadd.sat`.
    pub fn stem(symbol: &str) -> &str {
        let is_type = |word: &str| {
            let rest = ["nxv", "bf", "ppcf", "i", "f", "p", "v"].iter().find_map(|prefix| word.strip_prefix(prefix));
            rest.is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
        };
        let mut name = symbol.strip_prefix("llvm.").unwrap_or(symbol);
        while let Some((shorter, _)) = name.rsplit_once('.').filter(|(_, last)| is_type(last)) {
            name = shorter;
        }
        name
    }

    /// Without `llvm.` or type suffixes.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn is_coroutine(self) -> bool {
        self.name().starts_with("coro.")
    }

    pub fn is_coro_id(self) -> bool {
        matches!(
            self,
            Self::CoroId
                | Self::CoroIdAsync
                | Self::CoroIdRetcon
                | Self::CoroIdRetconOnce
                | Self::CoroIdRetconOnceDynamic
        )
    }

    pub fn is_suspend(self) -> bool {
        matches!(self, Self::CoroSuspend | Self::CoroSuspendAsync | Self::CoroSuspendRetcon)
    }

    pub fn is_await_suspend(self) -> bool {
        matches!(self, Self::CoroAwaitSuspendVoid | Self::CoroAwaitSuspendBool | Self::CoroAwaitSuspendHandle)
    }

    /// Whether it runs other code, which may throw.
    pub fn may_be_invoked(self) -> bool {
        self.is_await_suspend() || matches!(self, Self::CoroResume | Self::CoroDestroy)
    }

    pub fn is_coro_end(self) -> bool {
        matches!(self, Self::CoroEnd | Self::CoroEndAsync)
    }

    pub fn is_lifetime(self) -> bool {
        matches!(self, Self::LifetimeStart | Self::LifetimeEnd)
    }

    /// Whether the passes read this operand as a number, whatever the declaration says.
    pub fn needs_constant(self, operand: usize) -> bool {
        match self {
            Self::CoroSubfnAddr | Self::CoroPromise => operand > coro_handle::HANDLE,
            _ => self.is_memory_operation() && operand == memory::IS_VOLATILE,
        }
    }

    pub fn is_memory_operation(self) -> bool {
        matches!(self, Self::Memcpy | Self::Memmove | Self::Memset)
    }
}

/// An intrinsic that speaks only to an optimiser or another tool. The emitter and the interpreter share this one list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// It has no result, or one that only another hint takes.
    Nothing,
    FirstOperand,
    /// A question for the optimiser, and the answer when there is none.
    Answer(bool),
}

impl Hint {
    /// Takes a name without `llvm.` or type suffixes.
    pub fn named(stem: &str) -> Option<Self> {
        Some(match stem {
            "assume" | "donothing" | "sideeffect" | "fake.use" | "pseudoprobe" | "va_end" => Self::Nothing,
            "invariant.start" | "invariant.end" | "experimental.noalias.scope.decl" => Self::Nothing,
            "var.annotation" | "codeview.annotation" => Self::Nothing,
            "expect" | "expect.with.probability" | "annotation" | "ptr.annotation" => Self::FirstOperand,
            "launder.invariant.group" | "strip.invariant.group" => Self::FirstOperand,
            "threadlocal.address" | "ssa.copy" | "arithmetic.fence" => Self::FirstOperand,
            "is.constant" => Self::Answer(false),
            "allow.ubsan.check" | "allow.runtime.check" => Self::Answer(true),
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Intrinsic;

    #[test]
    fn type_suffixes_are_not_part_of_the_name() {
        assert_eq!(Intrinsic::stem("llvm.sadd.sat.v4i32"), "sadd.sat");
        assert_eq!(Intrinsic::stem("llvm.memcpy.inline.p0.p0.i64"), "memcpy.inline");
        assert_eq!(Intrinsic::stem("llvm.is.fpclass.bf16"), "is.fpclass");
        assert_eq!(Intrinsic::stem("llvm.eh.typeid.for"), "eh.typeid.for");
    }
}
