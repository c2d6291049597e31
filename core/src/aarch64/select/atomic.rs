//! Atomic operations, with the exclusive loads and stores that every AArch64 processor has.

use regalloc2::Operand;
use smallvec::{SmallVec, smallvec};

use super::Selector;
use super::emit::{Input, reg, src, word};
use crate::aarch64::code::{Part, Parts};
use crate::aarch64::inst::View::{W, X};
use crate::aarch64::inst::{Arg, Cond, Effects, Kind, View};
use crate::call::{Bank, Register, Registers, Supported, Unsupported};
use crate::ir::{InstData, Op, Ordering, RmwOp, Sign, Type, Value};
use crate::prelude::*;

fn acquires(ordering: Ordering) -> bool {
    matches!(ordering, Ordering::Acquire | Ordering::AcqRel | Ordering::SeqCst)
}

fn releases(ordering: Ordering) -> bool {
    matches!(ordering, Ordering::Release | Ordering::AcqRel | Ordering::SeqCst)
}

/// The memory that an atomic instruction works on.
#[derive(Clone, Copy)]
struct Cell {
    address: Part,
    ty: Type,
    bits: u32,
    acquires: bool,
    releases: bool,
}

impl Cell {
    fn view(self) -> View {
        View::general(self.bits)
    }

    /// Picks from mnemonics for a byte, a halfword and anything larger.
    fn sized(self, mnemonics: [&'static str; 3]) -> &'static str {
        mnemonics[(self.bits as usize / 16).min(2)]
    }

    /// A loop that loads `old`, runs `body` and stores `new`. `$0` is the address, and `body` may leave for `2f`.
    fn retry_loop(self, old: &str, body: &str, new: &str) -> String {
        let size = if self.bits == 128 { "p" } else { self.sized(["rb", "rh", "r"]) };
        let acquire = if self.acquires { "a" } else { "" };
        let release = if self.releases { "l" } else { "" };
        format!("1:\nld{acquire}x{size}\t{old}, [$0]\n{body}\nst{release}x{size}\tw16, {new}, [$0]\ncbnz\tw16, 1b")
    }
}

impl Selector<'_, '_> {
    pub(super) fn atomic(&mut self, data: &InstData) -> Supported<Parts> {
        match data.op {
            Op::Load { align, atomic: Some(atomic) } => {
                let cell = self.cell(data.args[0], data.ty, align.bytes(), &[atomic.ordering])?;
                self.atomic_load(cell)
            }
            Op::Store { align, atomic: Some(atomic) } => {
                let cell = self.cell(data.args[1], self.type_of(data.args[0]), align.bytes(), &[atomic.ordering])?;
                self.atomic_store(cell, data.args[0]).map(|()| Parts::new())
            }
            Op::AtomicRmw { op, align, atomic } => {
                let cell = self.cell(data.args[0], data.ty, align.bytes(), &[atomic.ordering])?;
                let operand = self.words_of(data.args[1])?;
                self.read_modify_write(cell, op, &operand)
            }
            Op::CmpXchg { align, success, failure } => {
                let cell =
                    self.cell(data.args[0], self.type_of(data.args[1]), align.bytes(), &[success.ordering, failure])?;
                let expected = self.words_of(data.args[1])?;
                let new = self.words_of(data.args[2])?;
                let (mut parts, succeeded) = self.compare_exchange(cell, &expected, &new)?;
                parts.push(self.boolean(succeeded));
                Ok(parts)
            }
            Op::Fence(atomic) if atomic.scope.is_none_or(|scope| self.module.names[scope] != *"singlethread") => {
                self.act(
                    Kind::Plain("dmb"),
                    Effects::KEEP,
                    &[word(if atomic.ordering == Ordering::Acquire { "ishld" } else { "ish" })],
                );
                Ok(Parts::new())
            }
            _ => {
                self.push(Kind::Define, Effects::KEEP, []);
                Ok(Parts::new())
            }
        }
    }

    fn cell(&mut self, address: Value, ty: Type, align: u64, orderings: &[Ordering]) -> Supported<Cell> {
        let bits = self.module.types.bits(ty).unwrap_or(0);
        if !matches!(bits, 8 | 16 | 32 | 64 | 128) || 8 * align < bits {
            return Err(Unsupported::new("an atomic access that is misaligned, or not of 1, 2, 4, 8 or 16 bytes"));
        }
        let [acquires, releases] = [acquires, releases].map(|test| orderings.iter().copied().any(test));
        Ok(Cell { address: self.part(address)?, ty, bits: bits as u32, acquires, releases })
    }

    fn words_of(&mut self, value: Value) -> Supported<Parts> {
        let parts = self.parts(value)?;
        self.pack(&parts, self.type_of(value))
    }

    pub(super) fn indirect(&mut self, address: Part) -> Input {
        Input::Ready(Arg::Indirect(Operand::reg_use(self.register(address, X))))
    }

    fn atomic_load(&mut self, cell: Cell) -> Supported<Parts> {
        if cell.bits == 128 {
            return self.read_modify_write(cell, RmwOp::Or, &[Part::Bits(0); 2]);
        }
        let mnemonic = cell.sized(if cell.acquires { ["ldarb", "ldarh", "ldar"] } else { ["ldrb", "ldrh", "ldr"] });
        let address = self.indirect(cell.address);
        let value = self.op_with(mnemonic, Effects::KEEP, cell.view(), &[address]);
        self.narrowed(value, cell.bits);
        self.unpack(&[value], cell.ty)
    }

    fn atomic_store(&mut self, cell: Cell, value: Value) -> Supported<()> {
        let words = self.words_of(value)?;
        if cell.bits == 128 {
            return self.read_modify_write(cell, RmwOp::Xchg, &words).map(drop);
        }
        let mnemonic = cell.sized(if cell.releases { ["stlrb", "stlrh", "stlr"] } else { ["strb", "strh", "str"] });
        let address = self.indirect(cell.address);
        self.act(Kind::Plain(mnemonic), Effects::KEEP, &[src(words[0], cell.view()), address]);
        Ok(())
    }

    /// `$0` is the address; then come the inputs, and then `outputs` registers that overlap none of them.
    fn exclusive(&mut self, cell: Cell, text: String, inputs: &[Part], outputs: usize, clobbers: Registers) -> Parts {
        let inputs = core::iter::once(reg(cell.address, X)).chain(inputs.iter().map(|&part| reg(part, cell.view())));
        let mut args: SmallVec<[Arg; 8]> = inputs.map(|input| self.resolve(input)).collect();
        let results: SmallVec<[_; 4]> = (0..outputs).map(|_| self.fresh(X)).collect();
        args.extend(results.iter().map(|&result| Arg::Reg(Operand::reg_def_at_start(result), cell.view())));
        self.asm_block(text, clobbers, args);
        results.into_iter().map(Part::Reg).collect()
    }

    fn read_modify_write(&mut self, cell: Cell, op: RmwOp, operand: &[Part]) -> Supported<Parts> {
        let body = if cell.bits == 128 { pair_update(op).map(str::to_owned) } else { self.update_text(cell, op) };
        let body =
            body.ok_or_else(|| Unsupported::new(format!("atomicrmw {} on {} bits", <&str>::from(op), cell.bits)))?;
        let sign = if matches!(op, RmwOp::Max | RmwOp::Min) { Sign::Signed } else { Sign::Unsigned };
        let operand = self.resize(sign, operand, cell.bits, cell.bits.max(32));
        let text = if cell.bits == 128 {
            cell.retry_loop("$3, $4", &body, "$5, $6")
        } else {
            cell.retry_loop("$2", &body, "$3")
        };
        let clobbers =
            if self.module.types.is_float(cell.ty) { Register::new(Bank::Vector, 30).into() } else { Registers::NONE };
        let results = self.exclusive(cell, text, &operand, 2 * operand.len(), clobbers);
        self.unpack(&results[..operand.len()], cell.ty)
    }

    /// Computes `$3` from the old value `$2` and the operand `$1`.
    fn update_text(&self, cell: Cell, op: RmwOp) -> Option<String> {
        let zero = if cell.view() == W { "wzr" } else { "xzr" };
        let plain = |mnemonic| format!("{mnemonic}\t$3, $2, $1");
        let signed = |cond| format!("sbfx\t$3, $2, #0, #{}\ncmp\t$3, $1\ncsel\t$3, $2, $1, {cond}", cell.bits);
        let is_native_float = matches!(cell.ty, Type::FLOAT | Type::DOUBLE);
        let float = |mnemonic| {
            let v = if cell.bits == 32 { 's' } else { 'd' };
            format!("fmov\t{v}30, $2\nfmov\t{v}31, $1\n{mnemonic}\t{v}30, {v}30, {v}31\nfmov\t$3, {v}30")
        };
        Some(match op {
            RmwOp::Xchg => "mov\t$3, $1".to_owned(),
            _ if self.is_vector(cell.ty) || (self.module.types.is_float(cell.ty) && !is_native_float) => return None,
            RmwOp::Add | RmwOp::Sub | RmwOp::And => plain(op.into()),
            RmwOp::Or => plain("orr"),
            RmwOp::Xor => plain("eor"),
            RmwOp::Nand => plain("and") + "\nmvn\t$3, $3",
            RmwOp::Max => signed("gt"),
            RmwOp::Min => signed("lt"),
            RmwOp::UMax => "cmp\t$2, $1\ncsel\t$3, $2, $1, hi".to_owned(),
            RmwOp::UMin => "cmp\t$2, $1\ncsel\t$3, $2, $1, lo".to_owned(),
            RmwOp::UIncWrap => format!("cmp\t$2, $1\ncsinc\t$3, {zero}, $2, hs"),
            RmwOp::UDecWrap => "sub\t$3, $2, #1\ncmp\t$3, $1\ncsel\t$3, $3, $1, lo".to_owned(),
            RmwOp::USubCond => plain("subs") + "\ncsel\t$3, $3, $2, hs",
            RmwOp::USubSat => format!("{}\ncsel\t$3, $3, {zero}, hs", plain("subs")),
            RmwOp::FAdd | RmwOp::FSub => float(op.into()),
            RmwOp::FMax => float("fmaxnm"),
            RmwOp::FMin => float("fminnm"),
            RmwOp::FMaximum => float("fmax"),
            RmwOp::FMinimum => float("fmin"),
        })
    }

    fn compare_exchange(&mut self, cell: Cell, expected: &[Part], new: &[Part]) -> Supported<(Parts, Cond)> {
        let mut inputs = self.resize(Sign::Unsigned, expected, cell.bits, cell.bits.max(32));
        inputs.extend_from_slice(new);
        let old: Parts = if cell.bits == 128 {
            // A pair was read atomically only if a store succeeds, so a mismatch stores the old value back.
            let body = "cmp\t$5, $1\nccmp\t$6, $2, #0, eq\ncsel\t$7, $3, $5, eq\ncsel\t$8, $4, $6, eq";
            self.exclusive(cell, cell.retry_loop("$5, $6", body, "$7, $8"), &inputs, 4, Registers::NONE)[..2].into()
        } else {
            let text = cell.retry_loop("$3", "cmp\t$3, $1\nb.ne\t2f", "$2") + "\n2:";
            smallvec![self.exclusive(cell, text, &inputs, 1, Registers::NONE)[0]]
        };
        Ok((self.unpack(&old, cell.ty)?, Cond::Eq))
    }
}

/// Computes `$5, $6` from the old value `$3, $4` and the operand `$1, $2`.
fn pair_update(op: RmwOp) -> Option<&'static str> {
    macro_rules! pick {
        ($cond:literal) => {
            concat!("cmp\t$3, $1\nsbcs\txzr, $4, $2\ncsel\t$5, $3, $1, ", $cond, "\ncsel\t$6, $4, $2, ", $cond)
        };
    }
    Some(match op {
        RmwOp::Xchg => "mov\t$5, $1\nmov\t$6, $2",
        RmwOp::Add => "adds\t$5, $3, $1\nadc\t$6, $4, $2",
        RmwOp::Sub => "subs\t$5, $3, $1\nsbc\t$6, $4, $2",
        RmwOp::And => "and\t$5, $3, $1\nand\t$6, $4, $2",
        RmwOp::Nand => "and\t$5, $3, $1\nand\t$6, $4, $2\nmvn\t$5, $5\nmvn\t$6, $6",
        RmwOp::Or => "orr\t$5, $3, $1\norr\t$6, $4, $2",
        RmwOp::Xor => "eor\t$5, $3, $1\neor\t$6, $4, $2",
        RmwOp::Max => pick!("ge"),
        RmwOp::Min => pick!("lt"),
        RmwOp::UMax => pick!("hs"),
        RmwOp::UMin => pick!("lo"),
        _ => return None,
    })
}
