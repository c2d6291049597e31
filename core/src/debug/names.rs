//! A C++ function's full name, put together from its debug info: `svc::Pool<int>::take(const Key&) const`.

use crate::ir::{Md, MdValue, Module};
use crate::prelude::*;

/// Scopes and types can be circular in damaged input.
const MAX_DEPTH: usize = 32;

/// And they can mention each other so often that the name would never end.
const MAX_NODES: usize = 2048;

/// `None` if the function has no name in the source.
pub fn qualified_name(module: &Module, subprogram: Md) -> Option<String> {
    module.md_text(subprogram, "name")?;
    let mut speller = Speller { module, text: String::new(), nodes_left: MAX_NODES };
    speller.node(Some(subprogram), 0);
    Some(speller.text)
}

struct Speller<'a> {
    module: &'a Module,
    text: String,
    nodes_left: usize,
}

impl Speller<'_> {
    /// A type, a function or a namespace.
    fn node(&mut self, node: Option<Md>, depth: usize) {
        let Some(node) = node else { return self.text.push_str("void") };
        if depth > MAX_DEPTH || self.nodes_left == 0 {
            return self.text.push('…');
        }
        self.nodes_left -= 1;
        let module = self.module;
        let base = module.md_node(node, "baseType");
        let suffix = match module.md_text(node, "tag").unwrap_or("") {
            "DW_TAG_pointer_type" => "*",
            "DW_TAG_reference_type" => "&",
            "DW_TAG_rvalue_reference_type" => "&&",
            "DW_TAG_const_type" => " const",
            "DW_TAG_volatile_type" => " volatile",
            "DW_TAG_restrict_type" => " restrict",
            "DW_TAG_atomic_type" => " _Atomic",
            "DW_TAG_array_type" => "[]",
            "DW_TAG_ptr_to_member_type" => return self.member_pointer(node, depth),
            _ if module.md_kind(node) == "DISubroutineType" => return self.function_type(node, "", depth),
            _ => return self.named(node, depth),
        };
        match base {
            Some(function) if module.md_kind(function) == "DISubroutineType" => {
                self.function_type(function, &format!("({suffix})"), depth);
            }
            _ => {
                self.node(base, depth + 1);
                self.text.push_str(suffix);
            }
        }
    }

    fn named(&mut self, node: Md, depth: usize) {
        let module = self.module;
        if let Some(scope) = self.named_scope(node) {
            self.node(Some(scope), depth + 1);
            self.text.push_str("::");
        }
        match (module.md_text(node, "name"), module.md_int(node, "line")) {
            (Some(name), _) => self.text += &without_directories(name),
            _ if module.md_kind(node) == "DINamespace" => self.text.push_str("(anonymous namespace)"),
            (None, Some(line)) if self.is_closure(node) => self.text += &format!("{{lambda at line {line}}}"),
            (None, _) => self.text.push_str("{unnamed type}"),
        }
        if module.md_kind(node) == "DISubprogram"
            && let Some(signature) = module.md_node(node, "type")
        {
            self.parameters(signature, depth);
        }
    }

    /// Blocks, files and inline namespaces are no part of a name.
    fn named_scope(&self, node: Md) -> Option<Md> {
        let module = self.module;
        let mut scope = module.md_node(node, "scope")?;
        for _ in 0..MAX_NODES {
            match module.md_kind(scope) {
                "DINamespace" if module.md_text(scope, "exportSymbols") == Some("true") => {}
                "DINamespace" | "DICompositeType" | "DISubprogram" => return Some(scope),
                _ => {}
            }
            scope = module.md_node(scope, "scope")?;
        }
        None
    }

    /// Debug info has no mark for one, but clang makes it a class, where an unnamed type in the source is a struct.
    fn is_closure(&self, ty: Md) -> bool {
        self.module.md_text(ty, "tag") == Some("DW_TAG_class_type")
    }

    /// The result, and then the parameters. `None` is `void`, or `...` at the end.
    fn signature(&self, ty: Md) -> Vec<Option<Md>> {
        let Some(list) = self.module.md_node(ty, "types") else { return Vec::new() };
        let as_node = |value| if let MdValue::Node(node) = value { Some(node) } else { None };
        self.module.metadata[list].fields.iter().map(|field| as_node(field.value)).collect()
    }

    fn function_type(&mut self, ty: Md, declarator: &str, depth: usize) {
        self.node(self.signature(ty).first().copied().flatten(), depth + 1);
        self.text.push(' ');
        self.text.push_str(declarator);
        self.parameters(ty, depth);
    }

    fn member_pointer(&mut self, ty: Md, depth: usize) {
        self.node(self.module.md_node(ty, "baseType"), depth + 1);
        self.text.push(' ');
        self.node(self.module.md_node(ty, "extraData"), depth + 1);
        self.text.push_str("::*");
    }

    /// With the qualifiers of a method.
    fn parameters(&mut self, ty: Md, depth: usize) {
        let module = self.module;
        let has_flag = |node: Md, flag: &str| module.md_text(node, "flags").is_some_and(|flags| flags.contains(flag));
        let signature = self.signature(ty);
        let mut parameters = signature.get(1..).unwrap_or_default();
        let mut is_const = false;
        if let [Some(this), rest @ ..] = parameters
            && has_flag(*this, "DIFlagArtificial")
        {
            let object = module.md_node(*this, "baseType");
            is_const = object.is_some_and(|object| module.md_text(object, "tag") == Some("DW_TAG_const_type"));
            parameters = rest;
        }
        self.text.push('(');
        for (index, &parameter) in parameters.iter().enumerate() {
            if index > 0 {
                self.text.push_str(", ");
            }
            if parameter.is_some() { self.node(parameter, depth + 1) } else { self.text.push_str("...") }
        }
        self.text.push(')');
        if is_const {
            self.text.push_str(" const");
        }
        if has_flag(ty, "DIFlagLValueReference") {
            self.text.push_str(" &");
        } else if has_flag(ty, "DIFlagRValueReference") {
            self.text.push_str(" &&");
        }
    }
}

/// clang writes a closure among template arguments as `(lambda at /a/long/path/file.cpp:3:7)`.
fn without_directories(name: &str) -> String {
    const MARK: &str = "(lambda at ";
    let mut parts = name.split(MARK);
    let mut shortened = parts.next().unwrap_or("").to_owned();
    for part in parts {
        let path = part.split(')').next().unwrap_or(part);
        shortened += MARK;
        shortened += &part[path.rfind(['/', '\\']).map_or(0, |slash| slash + 1)..];
    }
    shortened
}
