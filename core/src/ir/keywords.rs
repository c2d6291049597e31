//! The operators, predicates and flags that are single words in the text.

use strum::{EnumString, IntoStaticStr};

/// Declares enums whose variants are spelled in IR as their names in lower case.
macro_rules! keywords {
    ($($name:ident { $($(#[$spelling:meta])? $variant:ident),* $(,)? })*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr)]
        #[strum(serialize_all = "lowercase")]
        pub enum $name { $($(#[$spelling])? $variant),* }
    )*};
}

keywords! {
    BinaryOp { Add, Sub, Mul, UDiv, SDiv, URem, SRem, Shl, LShr, AShr, And, Or, Xor, FAdd, FSub, FMul, FDiv, FRem }
    CastOp {
        Trunc, ZExt, SExt, FpTrunc, FpExt, FpToUi, FpToSi, UiToFp, SiToFp, PtrToInt, PtrToAddr, IntToPtr, BitCast,
        AddrSpaceCast,
    }
    IntPredicate { Eq, Ne, Ugt, Uge, Ult, Ule, Sgt, Sge, Slt, Sle }
    FloatPredicate { False, Oeq, Ogt, Oge, Olt, Ole, One, Ord, Ueq, Ugt, Uge, Ult, Ule, Une, Uno, True }
    Ordering {
        Unordered, Monotonic, Acquire, Release,
        #[strum(serialize = "acq_rel")] AcqRel,
        #[strum(serialize = "seq_cst")] SeqCst,
    }
    RmwOp {
        Xchg, Add, Sub, And, Nand, Or, Xor, Max, Min, UMax, UMin, FAdd, FSub, FMax, FMin, FMaximum, FMinimum,
        #[strum(serialize = "uinc_wrap")] UIncWrap,
        #[strum(serialize = "udec_wrap")] UDecWrap,
        #[strum(serialize = "usub_cond")] USubCond,
        #[strum(serialize = "usub_sat")] USubSat,
    }
    TailKind { #[strum(serialize = "")] Unmarked, Tail, MustTail, NoTail }
}

impl BinaryOp {
    pub fn is_float(self) -> bool {
        matches!(self, Self::FAdd | Self::FSub | Self::FMul | Self::FDiv | Self::FRem)
    }
}

bitflags::bitflags! {
    /// The keywords that may follow an opcode.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct Flags: u32 {
        const INBOUNDS = 1 << 0;
        const NUSW = 1 << 1;
        const NUW = 1 << 2;
        const NSW = 1 << 3;
        const EXACT = 1 << 4;
        const DISJOINT = 1 << 5;
        const NNEG = 1 << 6;
        const SAMESIGN = 1 << 7;
        const WEAK = 1 << 8;
        const VOLATILE = 1 << 9;
        const INALLOCA = 1 << 10;
        const SWIFTERROR = 1 << 11;
        const FAST = 1 << 12;
        const REASSOC = 1 << 13;
        const NNAN = 1 << 14;
        const NINF = 1 << 15;
        const NSZ = 1 << 16;
        const ARCP = 1 << 17;
        const CONTRACT = 1 << 18;
        const AFN = 1 << 19;
        /// No keyword: the splitter's note that this result is the address of the function's own frame.
        const OWN_FRAME = 1 << 20;
    }
}

impl IntPredicate {
    pub fn is_signed(self) -> bool {
        matches!(self, Self::Sgt | Self::Sge | Self::Slt | Self::Sle)
    }

    /// Whether it holds of two numbers in this order, signed or not as `is_signed` says.
    pub fn holds(self, order: core::cmp::Ordering) -> bool {
        match self {
            Self::Eq => order.is_eq(),
            Self::Ne => order.is_ne(),
            Self::Ugt | Self::Sgt => order.is_gt(),
            Self::Uge | Self::Sge => order.is_ge(),
            Self::Ult | Self::Slt => order.is_lt(),
            Self::Ule | Self::Sle => order.is_le(),
        }
    }
}

impl Flags {
    pub const FAST_MATH: Self = Self::from_bits_truncate(0xFF << 12);

    /// In the order in which they are printed.
    pub const KEYWORDS: [(Self, &str); 20] = [
        (Self::INBOUNDS, "inbounds"),
        (Self::NUSW, "nusw"),
        (Self::NUW, "nuw"),
        (Self::NSW, "nsw"),
        (Self::EXACT, "exact"),
        (Self::DISJOINT, "disjoint"),
        (Self::NNEG, "nneg"),
        (Self::SAMESIGN, "samesign"),
        (Self::WEAK, "weak"),
        (Self::VOLATILE, "volatile"),
        (Self::INALLOCA, "inalloca"),
        (Self::SWIFTERROR, "swifterror"),
        (Self::FAST, "fast"),
        (Self::REASSOC, "reassoc"),
        (Self::NNAN, "nnan"),
        (Self::NINF, "ninf"),
        (Self::NSZ, "nsz"),
        (Self::ARCP, "arcp"),
        (Self::CONTRACT, "contract"),
        (Self::AFN, "afn"),
    ];
}
