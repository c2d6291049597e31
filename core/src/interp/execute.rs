//! The inner loop.

use alloc::rc::Rc;

use super::calc::divide;
use super::code::{Binary, Bits, Code, Control, Op, get_bits, set_bits, word_of, write_word};
use super::float::arithmetic;
use super::memory::{Life, Memory, Region, UNWRITTEN, offset_of};
use super::{Flow, Machine, fault};

impl Machine<'_> {
    /// Runs until `pause_at`, or until no function is left running.
    pub(super) fn execute(&mut self) -> Flow {
        while let Some(top) = self.stack.last_mut() {
            let code = Rc::clone(&top.code);
            let window = &mut self.registers[top.base..];
            let mut cursor = Cursor { next: top.next, fuel: self.pause_at.saturating_sub(self.steps) };
            let fuel = cursor.fuel;
            let outcome = run_plain_steps(&code, &mut cursor, window, &mut self.memory);
            (top.next, self.steps) = (cursor.next, self.steps + (fuel - cursor.fuel));
            match outcome? {
                Some(control) => self.control(control)?,
                None => break,
            }
        }
        Ok(())
    }

    fn control(&mut self, control: &Control) -> Flow {
        match *control {
            Control::Alloca { to, count, size } => {
                let slot = self.push_slot(size.saturating_mul(self.register(count)))?;
                self.set_register(to, slot);
            }
            Control::Lifetime { slot, is_live } => self.mark_lifetime(self.register(slot), is_live),
            Control::Call(ref site) => self.call_from(site)?,
            Control::Return { from, words } => self.return_values(from, words)?,
            Control::Land(to) => {
                let (exception, selector) = self.runtime.exceptions.landing;
                self.set_register(to, exception);
                self.set_register(to + 1, selector);
            }
            Control::Unwind(exception) => self.unwind(self.register(exception))?,
            Control::Coroutine(op) => self.coroutine_op(op)?,
            Control::Enter { frame, split, role } => self.enter_split(self.register(frame), split as usize, role)?,
            Control::Fail(ref message) => return fault(&**message),
        }
        Ok(())
    }

    fn mark_lifetime(&mut self, address: u64, is_live: bool) {
        let site = self.site();
        let Some(slot) = self.memory.allocation_mut(address) else { return };
        // A promise has moved into its frame, which may lie inside someone else's slot.
        if slot.region != Region::Stack || slot.life == Life::Freed || offset_of(address) != 0 {
            return;
        }
        if !is_live {
            if slot.life == Life::Live {
                slot.life = Life::OutOfScope;
                slot.ended = site;
            }
            if self.options.checks_scopes {
                slot.bytes.clear();
            }
            return;
        }
        let is_renewed = !slot.is_usable();
        let size = slot.size;
        slot.life = Life::Live;
        slot.bytes.resize(size as usize, UNWRITTEN);
        if is_renewed && self.top().code.is_unsplit_coroutine() {
            self.memory.mark_unwritten(address, size.into());
        }
    }

    /// Makes a stack slot for the running function.
    pub(super) fn push_slot(&mut self, size: u64) -> Flow<u64> {
        let top = self.top();
        let may_be_shown = top.code.is_unsplit_coroutine();
        let slot = self.memory.allocate(size, Region::Stack, top.site(), Some(top.code.function))?;
        if may_be_shown {
            self.memory.mark_unwritten(slot, size);
        }
        self.slots.push(slot);
        Ok(slot)
    }
}

struct Cursor {
    next: usize,
    /// How many more instructions may begin.
    fuel: u64,
}

/// Gives the step that needs the whole machine, or `None` when the fuel is spent.
#[inline]
fn run_plain_steps<'c>(
    code: &'c Code,
    cursor: &mut Cursor,
    r: &mut [u64],
    memory: &mut Memory,
) -> Flow<Option<&'c Control>> {
    loop {
        let step = &code.steps[cursor.next];
        let Some(fuel) = cursor.fuel.checked_sub(step.begins_instruction.into()) else { return Ok(None) };
        *cursor = Cursor { next: cursor.next + 1, fuel };
        match step.op {
            Op::Nothing => {}
            Op::Move { to, from } => r[to as usize] = r[from as usize],
            Op::Copy { to, from, words } => r.copy_within(from as usize..(from + words) as usize, to as usize),
            Op::Add(op) => op.apply(r, u64::wrapping_add),
            Op::Sub(op) => op.apply(r, u64::wrapping_sub),
            Op::Mul(op) => op.apply(r, u64::wrapping_mul),
            Op::And(op) => op.apply(r, |a, b| a & b),
            Op::Or(op) => op.apply(r, |a, b| a | b),
            Op::Xor(op) => op.apply(r, |a, b| a ^ b),
            Op::Shl(op) => op.apply(r, |a, b| a.wrapping_shl(b as u32)),
            Op::LShr(op) => op.apply(r, |a, b| a.wrapping_shr(b as u32)),
            Op::AShr(op) => op.apply(r, |a, b| signed(a, op.unused).wrapping_shr(b as u32) as u64),
            Op::Divide(kind, op) => {
                let result = divide(kind, r[op.left as usize], r[op.right as usize], op.unused)?;
                op.apply(r, |_, _| result);
            }
            Op::Double(kind, op) => {
                op.apply(r, |a, b| arithmetic(kind, f64::from_bits(a), f64::from_bits(b)).to_bits())
            }
            Op::Eq(op) => op.apply(r, |a, b| (a == b).into()),
            Op::Ne(op) => op.apply(r, |a, b| (a != b).into()),
            Op::Ult(op) => op.apply(r, |a, b| (a < b).into()),
            Op::Ule(op) => op.apply(r, |a, b| (a <= b).into()),
            Op::Slt(op) => op.apply(r, |a, b| (signed(a, op.unused) < signed(b, op.unused)).into()),
            Op::Sle(op) => op.apply(r, |a, b| (signed(a, op.unused) <= signed(b, op.unused)).into()),
            Op::Trunc { to, from, unused } => r[to as usize] = r[from as usize] & u64::MAX >> unused,
            Op::SExt { to, from, unused_before, unused } => {
                r[to as usize] = signed(r[from as usize], unused_before) as u64 & u64::MAX >> unused;
            }
            Op::Select { to, condition, choices, words } => {
                let from = choices[usize::from(r[condition as usize] == 0)];
                for word in 0..words {
                    r[(to + word) as usize] = r[(from + word) as usize];
                }
            }
            Op::Offset { to, base, bytes } => r[to as usize] = r[base as usize].wrapping_add(bytes),
            Op::Index(op, scale) => {
                let bytes = (signed(r[op.right as usize], op.unused) as u64).wrapping_mul(scale.into());
                r[op.to as usize] = r[op.left as usize].wrapping_add(bytes);
            }
            Op::Load { to, address, size, unused } => {
                r[to as usize] = memory.load(r[address as usize], size.into())? & u64::MAX >> unused;
            }
            Op::Store { from, address, size } => memory.store(r[address as usize], size.into(), r[from as usize])?,
            Op::LoadWide { to, address, size } => {
                let chunks = memory.read(r[address as usize], size.into())?.chunks(8);
                for (chunk, word) in chunks.zip(&mut r[to as usize..]) {
                    *word = word_of(chunk);
                }
            }
            Op::StoreWide { from, address, size } => {
                let chunks = memory.write(r[address as usize], size.into())?.chunks_mut(8);
                for (chunk, &word) in chunks.zip(&r[from as usize..]) {
                    write_word(chunk, word);
                }
            }
            Op::Bits(ref bits) => bits.copy(r),
            Op::Calc(ref calc) => calc.run(r)?,
            Op::Jump(label) => cursor.next = code.labels[label as usize] as usize,
            Op::Branch { condition, targets } => {
                cursor.next = code.labels[targets[usize::from(r[condition as usize] == 0)] as usize] as usize;
            }
            Op::Switch(ref switch) => {
                let case = switch.cases.iter().find(|case| case.0 == r[switch.value as usize]);
                cursor.next = code.labels[case.map_or(switch.default, |case| case.1) as usize] as usize;
            }
            Op::Control(ref control) => return Ok(Some(control)),
        }
    }
}

#[inline(always)]
pub fn signed(value: u64, unused: u8) -> i64 {
    (value << unused) as i64 >> unused
}

impl Binary {
    #[inline(always)]
    fn apply(self, registers: &mut [u64], operation: impl FnOnce(u64, u64) -> u64) {
        let result = operation(registers[self.left as usize], registers[self.right as usize]);
        registers[self.to as usize] = result & u64::MAX >> self.unused;
    }
}

impl Bits {
    fn copy(&self, registers: &mut [u64]) {
        let [mut to, mut from] = [self.to, self.from].map(|(register, bit)| register as usize * 64 + bit as usize);
        if let Some(lane) = &self.lane {
            // A lane out of range gives poison, for which any value will do.
            let index = registers[lane.index as usize] % u64::from(lane.count);
            *if lane.is_written { &mut to } else { &mut from } += index as usize * self.length as usize;
        }
        for done in (0..self.length).step_by(64) {
            let length = (self.length - done).min(64);
            let bits = get_bits(registers, from + done as usize, length);
            set_bits(registers, to + done as usize, length, bits);
        }
    }
}
