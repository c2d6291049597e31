use super::Printer;
use super::locals::Locals;
use crate::ir::{
    Body, CallConv, Function, FunctionType, Global, GlobalId, GlobalKind, Linkage, Type, TypeKind, Value, Variable,
    Visibility,
};
use crate::source::Span;

impl Printer<'_> {
    pub(super) fn globals(&mut self, ids: impl Iterator<Item = GlobalId>) {
        let mut follows_body = false;
        for global in ids.map(|id| &self.globals[id]) {
            if core::mem::replace(&mut follows_body, global.body().is_some()) || follows_body {
                self.paragraph();
            }
            match &global.kind {
                GlobalKind::Function(function) => self.function(global, function),
                GlobalKind::Variable(variable) => self.variable(global, variable),
                GlobalKind::Alias(target) | GlobalKind::IFunc(target) => {
                    self.data_prefix(global);
                    self.word(if matches!(global.kind, GlobalKind::Alias(_)) { "alias" } else { "ifunc" });
                    self.ty(global.value_type);
                    self.push(", ");
                    self.aliasee(*target);
                    self.placement(", ", global);
                    self.out.end_line(global.span);
                }
            }
        }
    }

    /// LLVM wants no type in front of an expression here.
    fn aliasee(&mut self, target: crate::ir::Const) {
        match self.module.constants[target] {
            crate::ir::ConstKind::Expr { .. } => self.constant(target),
            _ => self.typed_constant(target),
        }
    }

    fn linkage(&mut self, global: &Global) {
        let says_external = global.variable().is_some() && global.is_declaration();
        self.word(if global.linkage != Linkage::External || says_external { global.linkage.into() } else { "" });
        self.word(if global.dso_local { "dso_local" } else { "" });
        self.word(if global.visibility == Visibility::Default { "" } else { global.visibility.into() });
        let names = &self.module.names;
        [global.dll_storage, global.thread_local].into_iter().flatten().for_each(|keyword| self.word(&names[keyword]));
    }

    fn data_prefix(&mut self, global: &Global) {
        self.name("@", global.name);
        self.push(" = ");
        self.linkage(global);
        self.word(global.unnamed_addr.map_or("", Into::into));
    }

    pub(super) fn address_space(&mut self, prefix: &str, pointer: Type, suffix: &str) {
        if let TypeKind::Ptr(space @ 1..) = self.module.types[pointer] {
            write!(self.out, "{prefix}addrspace({space}){suffix}");
        }
    }

    fn placement(&mut self, separator: &str, global: &Global) {
        for (keyword, value) in [("section ", global.section), ("partition ", global.partition)] {
            if let Some(value) = value {
                self.push(separator);
                self.quoted(keyword, value);
            }
        }
        if let Some(comdat) = global.comdat {
            write!(self.out, "{separator}comdat");
            if comdat != global.name {
                self.name("($", comdat);
                self.push(")");
            }
        }
        if let Some(align) = global.align {
            write!(self.out, "{separator}align {}", align.bytes());
        }
    }

    fn variable(&mut self, global: &Global, variable: &Variable) {
        self.data_prefix(global);
        self.address_space("", global.pointer_type, " ");
        self.word(if variable.externally_initialized { "externally_initialized" } else { "" });
        self.word(if variable.is_constant { "constant" } else { "global" });
        match variable.initializer {
            Some(initializer) => self.typed_constant(initializer),
            None => self.ty(global.value_type),
        }
        self.placement(", ", global);
        for &property in &variable.properties {
            write!(self.out, ", {}", &self.module.names[property]);
        }
        self.attachments(", ", global.attachments);
        self.group_reference(variable.attrs);
        self.out.end_line(global.span);
    }

    pub(super) fn convention(&mut self, conv: CallConv) {
        let names = &self.module.names;
        self.word(if conv == CallConv::C { "" } else { conv.keyword(names) });
    }

    fn function(&mut self, global: &Global, function: &Function) {
        let first_line = self.out.line_count();
        if let Some(body) = &function.body {
            self.locals = Locals::new(&self.module.names, body);
            self.push("define");
        } else {
            self.push("declare");
            self.attachments(" ", global.attachments);
        }
        self.push(" ");
        self.function_header(global, function);
        let Some(body) = &function.body else { return self.out.end_line(global.span) };
        self.attachments(" ", global.attachments);
        self.push(" {");
        self.out.end_line(global.span);
        self.blocks(body);
        self.push("}");
        self.out.end_line(Span::default());
        self.out.end_section(&self.module.names[global.name], first_line);
    }

    fn function_header(&mut self, global: &Global, function: &Function) {
        let module = self.module;
        let attrs = &module.attrs[function.attrs];
        let FunctionType { result, params, is_variadic } = module.types.signature(global.value_type);
        self.linkage(global);
        self.convention(function.conv);
        self.attributes(attrs.result);
        self.ty(result);
        self.name(" @", global.name);
        self.push("(");
        self.separated(params.iter().enumerate(), |printer, (index, &ty)| {
            printer.ty(ty);
            printer.push(" ");
            printer.attributes(attrs.param(index));
            match function.body {
                Some(_) => printer.value(Value::Param(index as u32)),
                None => _ = printer.out.text().pop(),
            }
        });
        if is_variadic {
            self.push(if params.is_empty() { "..." } else { ", ..." });
        }
        self.push(")");
        if let Some(unnamed) = global.unnamed_addr {
            self.out.text().extend([" ", unnamed.into()]);
        }
        self.address_space(" ", global.pointer_type, "");
        self.group_reference(attrs.function);
        self.placement(" ", global);
        if let Some(gc) = function.gc {
            self.quoted(" gc ", gc);
        }
        for (keyword, constant) in
            [(" prefix ", function.prefix), (" prologue ", function.prologue), (" personality ", function.personality)]
        {
            if let Some(constant) = constant {
                self.push(keyword);
                self.typed_constant(constant);
            }
        }
    }

    fn blocks(&mut self, body: &Body) {
        for block in body.blocks() {
            let label = self.locals.block(block);
            let is_entry = block == body.entry();
            if !is_entry {
                self.out.blank_line();
            }
            if !is_entry || !self.locals.is_implied_entry_label(label) {
                label.write(self.out.text(), "", &self.module.names);
                self.push(":");
                self.out.end_line(body[block].span);
            }
            for inst in body.insts(block) {
                self.instruction(body, inst);
            }
        }
    }
}
