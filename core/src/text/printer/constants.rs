use super::Printer;
use super::locals::Locals;
use crate::ir::{Const, ConstKind, Flags, GlobalId, Name, Op, Type, TypeKind};
use crate::text::float;

impl Printer<'_> {
    pub(super) fn typed_constant(&mut self, constant: Const) {
        self.ty(self.module.constants.ty(constant));
        self.push(" ");
        self.constant(constant);
    }

    pub(super) fn constant(&mut self, constant: Const) {
        let module = self.module;
        let ty = module.constants.ty(constant);
        match &module.constants[constant] {
            ConstKind::Int(bits) if ty == Type::I1 => self.push(if *bits == 0 { "false" } else { "true" }),
            ConstKind::Int(bits) => {
                let unused = 128 - module.types.int_bits(ty).unwrap_or(128);
                write!(self.out, "{}", ((bits << unused) as i128) >> unused);
            }
            ConstKind::WideInt(words) => {
                let length = words.iter().rposition(|&word| word != 0).unwrap_or(0) + 1;
                write!(self.out, "u0x{:X}", words[length - 1]);
                for word in words[..length - 1].iter().rev() {
                    write!(self.out, "{word:016X}");
                }
            }
            ConstKind::Float(bits) => {
                if let TypeKind::Float(kind) = module.types[ty] {
                    self.push(&float::print(*bits, kind));
                }
            }
            ConstKind::Zero if ty == Type::TOKEN => self.push("none"),
            ConstKind::Zero => self.push(if module.types.is_pointer(ty) { "null" } else { "zeroinitializer" }),
            ConstKind::Undef => self.push("undef"),
            ConstKind::Poison => self.push("poison"),
            ConstKind::Aggregate(members) => self.aggregate(ty, members),
            ConstKind::Bytes(bytes) => self.bytes(bytes),
            ConstKind::Splat(lane) => self.enclosed("splat (", &[*lane], ")"),
            ConstKind::Global(id) => self.global_name("", *id),
            ConstKind::DsoLocalEquivalent(id) => self.global_name("dso_local_equivalent ", *id),
            ConstKind::NoCfi(id) => self.global_name("no_cfi ", *id),
            ConstKind::BlockAddress { function, block } => self.block_address(*function, *block),
            ConstKind::SignedPointer(parts) => self.enclosed("ptrauth (", parts, ")"),
            ConstKind::Expr { op, flags, args, in_range } => {
                self.opcode(op, *flags);
                if let Some((start, end)) = in_range {
                    write!(self.out, "inrange({start}, {end}) ");
                }
                self.expression_operands(op, args, ty);
            }
            ConstKind::InlineAsm(asm) => {
                write!(self.out, "asm {}", &module.names[asm.keywords]);
                self.quoted("", asm.text);
                self.quoted(", ", asm.constraints);
            }
            ConstKind::Metadata(value) => self.metadata_value(*value),
        }
    }

    pub(super) fn opcode(&mut self, op: &Op, flags: Flags) {
        self.word(op.mnemonic());
        self.flags(flags);
    }

    pub(super) fn flags(&mut self, flags: Flags) {
        if !flags.is_empty() {
            for entry in Flags::KEYWORDS.iter().filter(|entry| flags.contains(entry.0)) {
                self.word(entry.1);
            }
        }
    }

    pub(super) fn global_name(&mut self, prefix: &str, id: GlobalId) {
        self.push(prefix);
        self.name("@", self.globals[id].name);
    }

    fn enclosed(&mut self, open: &str, members: &[Const], close: &str) {
        self.push(open);
        self.separated(members, |printer, &member| printer.typed_constant(member));
        self.push(close);
    }

    fn aggregate(&mut self, ty: Type, members: &[Const]) {
        let (open, close) = match (&self.module.types[ty], self.module.types.struct_body(ty)) {
            (TypeKind::Array { .. }, _) => ("[", "]"),
            (_, Some(body)) if body.packed => ("<{ ", " }>"),
            (_, Some(_)) => ("{ ", " }"),
            _ => ("<", ">"),
        };
        self.enclosed(open, members, close);
    }

    fn bytes(&mut self, bytes: &[u8]) {
        self.push("c\"");
        for &byte in bytes {
            if matches!(byte, b' '..=b'~') && byte != b'"' && byte != b'\\' {
                self.out.text().push(byte.into());
            } else {
                write!(self.out, "\\{byte:02X}");
            }
        }
        self.push("\"");
    }

    fn expression_operands(&mut self, op: &Op, args: &[Const], ty: Type) {
        self.push("(");
        if let Op::Gep { source } = op {
            self.ty(*source);
            self.push(", ");
        }
        self.enclosed("", args, "");
        if let Op::Cast(_) = op {
            self.push(" to ");
            self.ty(ty);
        }
        self.push(")");
    }

    /// A numbered block may have been renumbered since it was read.
    fn block_address(&mut self, function: GlobalId, name: Name) {
        self.global_name("blockaddress(", function);
        let names = &self.module.names;
        let numbered = if names.number(name).is_some() { self.globals[function].body() } else { None };
        match numbered.and_then(|body| Some((body, body.blocks().find(|&block| body[block].name == Some(name))?))) {
            Some((body, block)) => Locals::new(names, body).block(block).write(self.out.text(), ", %", names),
            None => self.name(", %", name),
        }
        self.push(")");
    }
}
