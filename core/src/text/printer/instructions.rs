use super::Printer;
use crate::ir::{
    Align, Atomic, Block, Body, Call, DebugKind, DebugRecord, FunctionType, Inst, InstData, Op, TailKind, Type,
    TypeKind, Value,
};

impl Printer<'_> {
    pub(super) fn value(&mut self, value: Value) {
        match value {
            Value::Const(constant) => self.constant(constant),
            _ => self.locals.value(value).write(self.out.text(), "%", &self.module.names),
        }
    }

    fn typed_value(&mut self, body: &Body, value: Value) {
        self.ty(body.type_of(self.module, value));
        self.push(" ");
        self.value(value);
    }

    fn typed_values(&mut self, body: &Body, values: &[Value]) {
        self.separated(values, |printer, &value| printer.typed_value(body, value));
    }

    fn label(&mut self, prefix: &str, block: Block) {
        self.push(prefix);
        self.locals.block(block).write(self.out.text(), "label %", &self.module.names);
    }

    fn label_list(&mut self, prefix: &str, blocks: &[Block]) {
        self.push(prefix);
        self.separated(blocks, |printer, &block| printer.label("", block));
        self.push("]");
    }

    pub(super) fn instruction(&mut self, body: &Body, inst: Inst) {
        let data = &body[inst];
        self.push("  ");
        if data.ty != Type::VOID {
            self.value(inst.into());
            self.push(" = ");
        }
        match &data.op {
            Op::Debug(record) => {
                self.debug_record(body, data, record);
                return self.out.end_line(data.span);
            }
            Op::Call(call) | Op::Invoke(call) | Op::CallBr(call) => self.call(body, data, call),
            Op::Unreachable => self.push("unreachable"),
            op => {
                self.word(op.mnemonic());
                if let Op::Load { atomic: Some(_), .. } | Op::Store { atomic: Some(_), .. } = op {
                    self.word("atomic");
                }
                self.flags(data.flags);
                self.operands(body, data);
            }
        }
        if let Some(location) = data.location {
            self.push(", !dbg ");
            self.node(location);
        }
        self.attachments(", ", data.attachments);
        self.out.end_line(data.span);
    }

    fn operands(&mut self, body: &Body, data: &InstData) {
        let args = &data.args[..];
        match data.op {
            Op::Ret if args.is_empty() => self.push("void"),
            Op::Br if args.is_empty() => self.label("", data.targets[0]),
            Op::Br => {
                self.typed_values(body, args);
                for &target in &data.targets {
                    self.label(", ", target);
                }
            }
            Op::Switch => self.switch(body, data),
            Op::IndirectBr => {
                self.typed_values(body, args);
                self.label_list(", [", &data.targets);
            }
            Op::Binary(_) => self.pair("", body, args),
            Op::ICmp(predicate) => self.pair(predicate.into(), body, args),
            Op::FCmp(predicate) => self.pair(predicate.into(), body, args),
            Op::Cast(_) | Op::VaArg => {
                self.typed_values(body, args);
                self.push(if data.op == Op::VaArg { ", " } else { " to " });
                self.ty(data.ty);
            }
            Op::Phi => self.phi(data),
            Op::ExtractValue | Op::InsertValue => {
                let (values, indices) = args.split_at(if data.op == Op::ExtractValue { 1 } else { 2 });
                self.typed_values(body, values);
                for &index in indices {
                    write!(self.out, ", {}", self.module.as_uint(index).unwrap_or(0));
                }
            }
            Op::LandingPad { cleanup } => self.landing_pad(body, data, cleanup),
            Op::CatchSwitch { .. } | Op::CatchPad | Op::CleanupPad | Op::CatchRet | Op::CleanupRet => {
                self.funclet_operands(body, data)
            }
            _ => self.memory_operands(body, data),
        }
    }

    /// Also serves every instruction that is just a list of typed operands.
    fn memory_operands(&mut self, body: &Body, data: &InstData) {
        match data.op {
            Op::Alloca { allocated: ty, .. } | Op::Gep { source: ty } => self.leading_type(ty, &data.args),
            Op::Load { .. } => self.leading_type(data.ty, &data.args),
            Op::AtomicRmw { op, .. } => self.word(op.into()),
            _ => {}
        }
        self.typed_values(body, &data.args);
        match data.op {
            Op::Alloca { align, .. } => {
                self.access(None, align);
                self.address_space(", ", data.ty, "");
            }
            Op::Load { align, atomic } | Op::Store { align, atomic } => self.access(atomic, align),
            Op::AtomicRmw { align, atomic, .. } => self.access(Some(atomic), align),
            Op::CmpXchg { align, success, failure } => {
                self.atomic(" ", success);
                self.access(Some(Atomic { ordering: failure, scope: None }), align);
            }
            Op::Fence(atomic) => self.atomic("", atomic),
            _ => {}
        }
    }

    fn leading_type(&mut self, ty: Type, rest: &[Value]) {
        self.ty(ty);
        self.push(if rest.is_empty() { "" } else { ", " });
    }

    fn access(&mut self, atomic: Option<Atomic>, align: Align) {
        if let Some(atomic) = atomic {
            self.atomic(" ", atomic);
        }
        write!(self.out, ", align {}", align.bytes());
    }

    fn atomic(&mut self, prefix: &str, atomic: Atomic) {
        self.push(prefix);
        if let Some(scope) = atomic.scope {
            self.quoted("syncscope(", scope);
            self.push(") ");
        }
        self.push(atomic.ordering.into());
    }

    fn pair(&mut self, predicate: &str, body: &Body, args: &[Value]) {
        self.word(predicate);
        self.typed_value(body, args[0]);
        self.push(", ");
        self.value(args[1]);
    }

    /// Starts another line of the same instruction.
    fn wrap(&mut self, data: &InstData, text: &str) {
        self.out.end_line(data.span);
        self.push(text);
    }

    fn switch(&mut self, body: &Body, data: &InstData) {
        self.typed_value(body, data.args[0]);
        self.label(", ", data.targets[0]);
        self.push(" [");
        for (&case, &target) in data.args.iter().zip(&data.targets).skip(1) {
            self.wrap(data, "    ");
            self.typed_value(body, case);
            self.label(", ", target);
        }
        self.wrap(data, "  ]");
    }

    fn phi(&mut self, data: &InstData) {
        self.ty(data.ty);
        self.separated(data.args.iter().zip(&data.targets).enumerate(), |printer, (index, (&value, &from))| {
            printer.push(if index == 0 { " [ " } else { "[ " });
            printer.value(value);
            printer.locals.block(from).write(printer.out.text(), ", %", &printer.module.names);
            printer.push(" ]");
        });
    }

    fn landing_pad(&mut self, body: &Body, data: &InstData, cleanup: bool) {
        self.ty(data.ty);
        if cleanup {
            self.wrap(data, "          cleanup");
        }
        for &clause in &data.args {
            let is_filter = matches!(self.module.types[body.type_of(self.module, clause)], TypeKind::Array { .. });
            self.wrap(data, if is_filter { "          filter " } else { "          catch " });
            self.typed_value(body, clause);
        }
    }

    fn funclet_operands(&mut self, body: &Body, data: &InstData) {
        self.word(if data.op.is_pad() { "within" } else { "from" });
        self.value(data.args[0]);
        let unwind = match data.op {
            Op::CatchRet => return self.label(" to ", data.targets[0]),
            Op::CleanupRet => data.targets.first(),
            Op::CatchSwitch { has_unwind } => {
                let (handlers, unwind) = data.targets.split_at(data.targets.len() - usize::from(has_unwind));
                self.label_list(" [", handlers);
                unwind.first()
            }
            _ => {
                self.push(" [");
                self.typed_values(body, &data.args[1..]);
                return self.push("]");
            }
        };
        match unwind {
            Some(&target) => self.label(" unwind ", target),
            None => self.push(" unwind to caller"),
        }
    }

    fn call(&mut self, body: &Body, data: &InstData, call: &Call) {
        let module = self.module;
        let attrs = &module.attrs[call.attrs];
        let FunctionType { result, params, is_variadic } = module.types.signature(call.signature);
        self.word(call.tail.into());
        self.opcode(&data.op, data.flags);
        self.convention(call.conv);
        self.attributes(attrs.result);
        self.address_space("", body.type_of(module, data.args[0]), " ");
        self.ty(if is_variadic { call.signature } else { result });
        self.push(" ");
        self.value(data.args[0]);
        self.push("(");
        self.separated(data.call_args().iter().enumerate(), |printer, (index, &arg)| {
            printer.ty(body.type_of(module, arg));
            printer.push(" ");
            printer.attributes(attrs.param(index));
            printer.value(arg);
        });
        if is_variadic && call.tail == TailKind::MustTail {
            self.push(if params.is_empty() { "..." } else { ", ..." });
        }
        self.push(")");
        self.group_reference(attrs.function);
        if let Some(bundles) = call.bundles {
            let mut operands = &data.args[1 + call.arg_count as usize..];
            self.push(" [ ");
            self.separated(&module.bundles[bundles], |printer, &(tag, count)| {
                printer.quoted("", tag);
                printer.push("(");
                printer.typed_values(body, operands.split_off(..count as usize).unwrap_or_default());
                printer.push(")");
            });
            self.push(" ]");
        }
        if let [normal, others @ ..] = &data.targets[..] {
            self.wrap(data, "          to ");
            self.label("", *normal);
            match data.op {
                Op::Invoke(_) => self.label(" unwind ", others[0]),
                _ => self.label_list(" [", others),
            }
        }
    }

    fn debug_record(&mut self, body: &Body, data: &InstData, record: &DebugRecord) {
        self.out.text().extend(["  ", data.op.mnemonic(), "("]);
        let values = data.debug_values();
        if record.kind != DebugKind::Label {
            let (open, close) = if record.is_list {
                ("!DIArgList(", "), ")
            } else if values.is_empty() {
                ("!{}", ", ")
            } else {
                ("", ", ")
            };
            self.push(open);
            self.typed_values(body, values);
            self.push(close);
        }
        self.separated([record.variable].into_iter().chain(record.expression), Self::node);
        if let DebugKind::Assign { id, address_expression } = record.kind {
            self.push(", ");
            self.node(id);
            self.push(", ");
            self.typed_values(body, &data.args[values.len()..]);
            self.push(", ");
            self.node(address_expression);
        }
        if let Some(location) = data.location {
            self.push(", ");
            self.node(location);
        }
        self.push(")");
    }
}
