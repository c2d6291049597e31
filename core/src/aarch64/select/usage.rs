use cranelift_entity::SecondaryMap;
use cranelift_entity::packed_option::PackedOption;

use crate::aarch64::order::Order;
use crate::ir::{Body, Inst, Op, TailKind, Value, side_table};

#[derive(Clone, Copy, Default)]
struct Counts {
    all: u8,
    /// Uses that need the value in a register: not as an address, nor as a condition in its own block.
    as_value: u8,
    feeds_phi: bool,
    last_user: PackedOption<Inst>,
}

/// How each instruction's result is used, which decides what is worth folding. Debug records do not count.
pub struct Usage {
    counts: SecondaryMap<Inst, Counts>,
    pub has_musttail_call: bool,
    pub indirect_branches: u32,
}

impl Usage {
    pub fn new(body: &Body, order: &Order) -> Self {
        let counts = side_table(body.inst_capacity());
        let mut usage = Self { counts, has_musttail_call: false, indirect_branches: 0 };
        for &block in &order.blocks {
            for user in body.code(block) {
                let data = &body[user];
                usage.has_musttail_call |= matches!(data.op, Op::Call(call) if call.tail == TailKind::MustTail);
                usage.indirect_branches += u32::from(matches!(data.op, Op::IndirectBr));
                for (position, &arg) in data.args.iter().enumerate() {
                    let Value::Inst(inst) = arg else { continue };
                    let is_folded = match (data.op, position) {
                        (Op::Load { .. } | Op::Gep { .. }, 0) | (Op::Store { .. }, 1) => true,
                        (Op::Br | Op::Select, 0) => {
                            body[inst].ty == crate::ir::Type::I1 && body.block_of(inst) == block
                        }
                        _ => false,
                    };
                    let counts = &mut usage.counts[inst];
                    counts.all = counts.all.saturating_add(1);
                    counts.as_value = counts.as_value.saturating_add(u8::from(!is_folded));
                    counts.feeds_phi |= data.is_phi();
                    counts.last_user = user.into();
                }
            }
        }
        usage
    }

    pub fn is_used(&self, inst: Inst) -> bool {
        self.counts[inst].all > 0
    }

    pub fn only_user(&self, inst: Inst) -> Option<Inst> {
        if self.counts[inst].all == 1 { self.counts[inst].last_user.expand() } else { None }
    }

    /// Whether a comparison only steers branches and selects, or an address is only loaded from and stored to.
    pub fn is_only_tested(&self, inst: Inst) -> bool {
        self.counts[inst].as_value == 0
    }

    pub fn feeds_phi(&self, inst: Inst) -> bool {
        self.counts[inst].feeds_phi
    }
}
