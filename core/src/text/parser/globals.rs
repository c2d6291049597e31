use alloc::sync::Arc;

use super::attributes::Site;
use super::{Parser, Token};
use crate::ir::{
    AttrList, AttrSet, CallConv, Function, Global, GlobalKind, Intrinsic, Linkage, Name, Param, Signature, Type,
    TypeKind, Variable, Visibility,
};
use crate::prelude::*;
use crate::source::{Diagnostic, Result};

impl Parser<'_> {
    pub(super) fn top_level(&mut self) -> Result<()> {
        match (self.token, self.word()) {
            (Token::Local, _) => self.type_definition(),
            (Token::Global, _) => self.global_definition(),
            (Token::Comdat, _) => self.comdat_definition(),
            (Token::MetadataNumber, _) => self.metadata_definition(),
            (Token::MetadataName, _) => self.named_metadata(),
            (_, "define" | "declare") => self.function(),
            (_, "attributes") => self.attribute_group(),
            (_, "source_filename" | "target" | "module") => self.module_property(),
            (_, "uselistorder" | "uselistorder_bb") => {
                self.skip_use_list_order();
                Ok(())
            }
            _ => Err(self.expected("a function, a global, a type or metadata")),
        }
    }

    /// The order of a value's uses means nothing to us.
    pub(super) fn skip_use_list_order(&mut self) {
        self.advance();
        while self.token != Token::End && !self.is_on_new_line() {
            self.advance();
        }
    }

    fn module_property(&mut self) -> Result<()> {
        let keyword = self.advance();
        if keyword == "module" {
            self.expect_word("asm")?;
            let line = self.string()?;
            self.module.assembly.push(line);
            return Ok(());
        }
        if keyword == "target" && !matches!(self.word(), "triple" | "datalayout") {
            return Err(self.expected("`triple` or `datalayout`"));
        }
        let property = if keyword == "target" { self.advance() } else { keyword };
        self.expect(Token::Equals)?;
        let span = self.span;
        let value = Some(self.string()?);
        match property {
            "triple" => self.module.triple = value,
            "datalayout" => (self.module.data_layout, self.data_layout_span) = (value, span),
            _ => self.module.source_filename = value,
        }
        Ok(())
    }

    fn comdat_definition(&mut self) -> Result<()> {
        let name = self.name(Token::Comdat)?;
        self.expect(Token::Equals)?;
        self.expect_word("comdat")?;
        if !matches!(self.word(), "any" | "exactmatch" | "largest" | "nodeduplicate" | "samesize") {
            return Err(self.expected("a comdat's selection kind"));
        }
        let kind = self.advance();
        self.module.comdats.insert(name, self.module.names.intern(kind));
        Ok(())
    }

    /// The keywords in front of a definition, and whether they say that it is external.
    fn global_prefix(&mut self, global: &mut Global) -> Result<bool> {
        let linkage = self.eat_keyword();
        global.linkage = linkage.unwrap_or(Linkage::External);
        global.dso_local = !self.eat_word("dso_preemptable") && self.eat_word("dso_local");
        global.visibility = self.eat_keyword().unwrap_or(Visibility::Default);
        let start = self.span;
        if self.eat_word("dllimport") || self.eat_word("dllexport") {
            global.dll_storage = Some(self.verbatim_from(start));
        }
        let start = self.span;
        if self.eat_word("thread_local") {
            if self.token == Token::OpenParen {
                self.parenthesised(|parser| parser.expect(Token::Word))?;
            }
            global.thread_local = Some(self.verbatim_from(start));
        }
        Ok(matches!(linkage, Some(Linkage::External | Linkage::ExternWeak)))
    }

    fn global_address(&mut self, global: &mut Global) -> Result<()> {
        global.unnamed_addr = self.eat_keyword();
        if let Some(space) = self.address_space()? {
            global.pointer_type = self.module.types.intern(TypeKind::Ptr(space));
        }
        Ok(())
    }

    /// Takes a `section`, `partition`, `comdat` or `align`, if one is next.
    fn global_placement(&mut self, global: &mut Global) -> Result<bool> {
        if self.eat_word("section") {
            global.section = Some(self.string()?);
        } else if self.eat_word("partition") {
            global.partition = Some(self.string()?);
        } else if self.eat_word("align") {
            global.align = Some(self.alignment()?);
        } else if self.eat_word("comdat") {
            let is_named = self.token == Token::OpenParen;
            let name = is_named.then(|| self.parenthesised(|parser| parser.name(Token::Comdat))).transpose()?;
            global.comdat = Some(name.unwrap_or(global.name));
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// `@name = ...`
    fn global_definition(&mut self) -> Result<()> {
        let start = self.span;
        let name = self.name(Token::Global)?;
        self.expect(Token::Equals)?;
        let mut global = Global::new(name, Type::VOID, GlobalKind::Variable(Variable::new(None)), start);
        let is_external = self.global_prefix(&mut global)?;
        self.global_address(&mut global)?;
        let mut variable = Variable::new(None);
        variable.externally_initialized = self.eat_word("externally_initialized");
        let keyword = self.word();
        if !matches!(keyword, "global" | "constant" | "alias" | "ifunc") {
            return Err(self.expected("`global`, `constant` or `alias`"));
        }
        self.advance();
        global.value_type = self.ty()?;
        if let "alias" | "ifunc" = keyword {
            self.expect(Token::Comma)?;
            let is_untyped = matches!(self.word(), "getelementptr" | "bitcast" | "inttoptr" | "addrspacecast");
            let target = if is_untyped { self.constant(Type::PTR)? } else { self.typed_constant()? };
            global.pointer_type = self.module.constants.ty(target);
            global.kind = if keyword == "alias" { GlobalKind::Alias(target) } else { GlobalKind::IFunc(target) };
            self.global_properties(&mut global, &mut variable.properties)?;
        } else {
            variable.is_constant = keyword == "constant";
            variable.initializer = (!is_external).then(|| self.constant(global.value_type)).transpose()?;
            self.global_properties(&mut global, &mut variable.properties)?;
            if !self.is_on_new_line() {
                variable.attrs = self.attributes(Site::Function)?;
            }
            global.kind = GlobalKind::Variable(variable);
        }
        global.span = self.span_from(start);
        self.define_global(global)
    }

    fn global_properties(&mut self, global: &mut Global, others: &mut Vec<Name>) -> Result<()> {
        let mut attachments = Vec::new();
        while self.eat(Token::Comma) {
            let start = self.span;
            if self.token == Token::MetadataName {
                attachments.push(self.attachment()?);
            } else if self.word() == "code_model" || self.word().contains("sanitize") {
                self.advance();
                self.eat(Token::String);
                others.push(self.verbatim_from(start));
            } else if !self.global_placement(global)? {
                return Err(self.expected("a section, a comdat, an alignment or metadata"));
            }
        }
        global.attachments = self.module.metadata.attachments(&attachments);
        Ok(())
    }

    fn function(&mut self) -> Result<()> {
        let start = self.span;
        let is_definition = self.advance() == "define";
        let mut function = Function::declaration(CallConv::C, AttrList::EMPTY);
        let mut global =
            Global::new(self.module.names.intern(""), Type::VOID, GlobalKind::Alias(crate::ir::Const::NULL), start);
        global.attachments = self.function_attachments()?;
        self.global_prefix(&mut global)?;
        function.conv = self.convention()?;
        let result_attrs = self.attributes(Site::Value)?;
        let result = self.ty()?;
        global.name = self.name(Token::Global)?;
        function.intrinsic = Intrinsic::from_symbol(&self.module.names[global.name]);

        self.expect(Token::OpenParen)?;
        let (params, is_variadic) = self.parameters(Self::parameter)?;
        let (params, param_attrs): (Vec<Param>, Vec<AttrSet>) = params.into_iter().unzip();
        global.value_type =
            self.make_function_type(result, params.iter().map(|param| param.ty).collect(), is_variadic, start)?;
        self.global_address(&mut global)?;
        let function_attrs = self.attributes(Site::Function)?;
        function.attrs =
            self.module.attrs.list(Signature { function: function_attrs, result: result_attrs, params: param_attrs });
        while self.global_placement(&mut global)? || self.function_property(&mut function)? {}
        if is_definition {
            global.attachments = self.function_attachments()?;
        }
        global.span = self.span_from(start);
        if is_definition {
            function.body = Some(Arc::new(self.body(params)?));
        }
        global.kind = GlobalKind::Function(function);
        self.define_global(global)
    }

    fn parameter(&mut self) -> Result<(Param, AttrSet)> {
        let start = self.span;
        let ty = self.value_type()?;
        let attrs = self.argument_attributes()?;
        let name = (self.token == Token::Local).then(|| self.name(Token::Local)).transpose()?;
        Ok((Param { ty, name, span: self.span_from(start) }, attrs))
    }

    fn function_property(&mut self, function: &mut Function) -> Result<bool> {
        let constant = match self.word() {
            "personality" => &mut function.personality,
            "prefix" => &mut function.prefix,
            "prologue" => &mut function.prologue,
            "gc" => {
                self.advance();
                function.gc = Some(self.string()?);
                return Ok(true);
            }
            _ => return Ok(false),
        };
        self.advance();
        *constant = Some(self.typed_constant()?);
        Ok(true)
    }

    fn define_global(&mut self, mut global: Global) -> Result<()> {
        let is_taken = self.globals.get(&global.name).is_some_and(|mention| mention.is_defined);
        if self.superseded.contains(&(global.span.start as usize)) || (is_taken && self.is_further_part) {
            return Ok(());
        }
        // The variants of a constructor or destructor all demangle to one name.
        if !self.long_names.is_empty() {
            if let GlobalKind::Alias(target) = global.kind
                && let Some(target) = self.module.as_global(target)
                && self.module.globals[target].name == global.name
            {
                return Ok(());
            }
            if is_taken {
                global.name = self.module.names.derive(Some(global.name), &format!(" [{}]", self.globals.len()));
            }
        }
        let mention = self.mention_global(global.name, global.pointer_type, global.span);
        let id = mention.handle;
        let was_defined = core::mem::replace(&mut mention.is_defined, true);
        let earlier = &self.module.globals[id];
        if was_defined {
            let message = format!("@{} is defined twice", &self.module.names[global.name]);
            return Err(Diagnostic::error(global.span, message).with_label(earlier.span, "first defined here"));
        }
        if earlier.pointer_type != global.pointer_type {
            return Err(Diagnostic::error(earlier.span, "this global is defined in another address space"));
        }
        self.module.globals[id] = global;
        self.module.globals.place(id, None);
        Ok(())
    }
}
