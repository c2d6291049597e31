use super::{Printer, local_label};
use crate::aarch64::inst::{Arg, Test, View};
use crate::call::Platform;
use crate::prelude::*;

/// How far `tbz` and the other conditional branches reach, in bytes.
const BIT_TEST_REACH: u64 = 1 << 15;
const CONDITIONAL_REACH: u64 = 1 << 20;

impl Printer<'_> {
    pub(super) fn successor(&self, block: u32, index: usize) -> u32 {
        self.function.layout.destination(self.function.code.successors(block as usize)[index])
    }

    pub(super) fn go_to(&mut self, from: u32, to: u32) {
        if self.function.layout.following[from as usize] != Some(to) {
            self.out.op("b");
            self.label("BB", to).end();
        }
    }

    pub(super) fn branch(&mut self, mut test: Test, args: &[Arg], block: u32) {
        let layout = self.function.layout;
        let mut taken = self.successor(block, 0);
        let mut otherwise = self.successor(block, 1);
        if taken == otherwise {
            return self.go_to(block, taken);
        }
        if layout.following[block as usize] == Some(taken) {
            (test, taken, otherwise) = (test.inverse(), otherwise, taken);
        }
        let reach =
            if matches!(test, Test::BitSet(_) | Test::BitClear(_)) { BIT_TEST_REACH } else { CONDITIONAL_REACH };
        if layout.is_within(block, taken, reach) {
            self.start_branch(test, args);
        } else {
            self.start_branch(test.inverse(), args);
            self.out.push(".+8").end();
            self.out.op("b");
        }
        self.label("BB", taken).end();
        self.go_to(block, otherwise);
    }

    /// All but the target.
    fn start_branch(&mut self, test: Test, args: &[Arg]) {
        let (mnemonic, bit) = match test {
            Test::Flags(cond) => {
                self.out.push("\tb.").push(cond.into()).push("\t");
                return;
            }
            Test::Zero => ("cbz", None),
            Test::NonZero => ("cbnz", None),
            Test::BitClear(bit) => ("tbz", Some(bit)),
            Test::BitSet(bit) => ("tbnz", Some(bit)),
        };
        self.out.op(mnemonic);
        self.args(args);
        if let Some(bit) = bit {
            self.out.push(", #").number(bit);
        }
        self.out.push(", ");
    }

    /// Entries count from a label in the code, so the table needs no relocations.
    pub(super) fn dispatch(&mut self, table: u32, index: Arg, block: u32) {
        let name = local_label(self.symbols, "table", self.function.id, table);
        if self.symbols.platform == Platform::Apple {
            self.out.line(format_args!("adrp\tx16, {name}@PAGE"));
            self.out.line(format_args!("add\tx16, x16, {name}@PAGEOFF"));
        } else {
            self.out.line(format_args!("adrp\tx16, {name}"));
            self.out.line(format_args!("add\tx16, x16, :lo12:{name}"));
        }
        self.out.op("ldrsw").push("x16, [x16, ");
        self.args(&[index]);
        self.out.push(if matches!(index, Arg::Reg(_, View::W)) { ", uxtw #2]" } else { ", lsl #2]" }).end();
        self.label("base", table).push(":").end();
        self.out.op("adr").push("x17, ");
        self.label("base", table).end();
        self.out.op("add").push("x16, x17, x16").end();
        self.out.op("br").push("x16").end();
        self.tables.push((table, block));
    }

    pub(super) fn table_entries(&self, table: u32, block: u32) -> (String, Vec<String>) {
        let label = |kind, number| local_label(self.symbols, kind, self.function.id, number);
        let base = label("base", table);
        let entry = |&successor: &u32| [&label("BB", self.successor(block, successor as usize)), "-", &base].concat();
        (label("table", table), self.function.code.tables[table as usize].iter().map(entry).collect())
    }
}
