//! Rust's futures and types as the source has them.
//!
//! | Debug info | Name | In a type |
//! |---|---|---|
//! | `app::fill::{async_fn_env#0}<u8>` | `app::fill<u8>` | `async fill<u8>` |
//! | `app::{impl#0}::load::{async_fn_env#0}` | `<app::Disk as app::Store>::load` | `async load` |
//! | `app::run::{async_fn#0}::{async_block_env#1}` | `app::run::{async block#1}` | `async block in run` |

use super::paths::{Path, rewrite};
use super::title::title;
use crate::debug::{Entry, Tag, TypeView};
use crate::explain::Dialect;
use crate::frame::{Compiler, Frame};
use crate::names::components;
use crate::prelude::*;

/// Generic arguments are shown this deep in types.
const DEEPEST_SHOWN: usize = 3;

/// The arguments that nobody writes.
const DEFAULT_ARGUMENTS: [&str; 2] = [", alloc::alloc::Global", ", std::hash::random::RandomState"];

const STANDARD_CRATES: [&str; 3] = ["core::", "alloc::", "std::"];

pub fn is_future(name: &str) -> bool {
    name.starts_with("{async_") && name.split('#').next().is_some_and(|kind| kind.ends_with("_env"))
}

/// That function stands beside the future, in the same namespace.
pub fn poll_function_name(future: &str) -> String {
    future.replacen("_env#", "#", 1)
}

pub fn raw_name<'a, E: Entry<'a>>(ty: E) -> String {
    TypeView(ty).name()
}

/// How one future mentions another until both have their names. Two versions of a crate have the same paths.
pub fn reference<'a, E: Entry<'a>>(ty: E) -> String {
    sized_name(&raw_name(ty), ty.bytes().unwrap_or(0))
}

fn sized_name(raw_name: &str, size: u64) -> String {
    format!("{raw_name} {size}")
}

fn without_defaults(name: &str) -> String {
    let mut name = name.to_owned();
    for argument in DEFAULT_ARGUMENTS {
        name = name.replace(argument, "");
    }
    name
}

pub struct Rust;

impl Dialect for Rust {
    fn spell<'a, E: Entry<'a>>(mut ty: TypeView<E>) -> String {
        const DEEPEST_ARRAY: usize = 8;
        let mut lengths = Vec::new();
        while let (Tag::Array, Some(element)) = (ty.0.tag(), ty.base())
            && lengths.len() < DEEPEST_ARRAY
        {
            lengths.push(ty.0.dimensions().first().copied().flatten().unwrap_or(0));
            ty = element;
        }
        let is_unnamed = ty.0.name().is_some_and(|name| name.starts_with('{'));
        let name = if is_unnamed { ty.name() } else { ty.plain_name() };
        let mut text = rewrite(&without_defaults(&name), DEEPEST_SHOWN, write_type);
        for length in lengths.iter().rev() {
            text = format!("[{text}; {length}]");
        }
        text
    }

    fn is_opaque<'a, E: Entry<'a>>(ty: TypeView<E>) -> bool {
        let scopes = ty.scopes();
        // A slice or a `dyn` reference is a struct of two words, in no namespace.
        let is_pointer = scopes.is_empty() && ty.0.name().is_some_and(|name| !name.starts_with('('));
        is_pointer || STANDARD_CRATES.iter().any(|standard| scopes.starts_with(standard))
    }
}

fn write_type(path: Path<'_>, text: &mut String) {
    let mut segments = path.segments();
    let Some(last) = segments.next_back() else { return };
    let Some((kind, _)) = last.strip_prefix('{').and_then(|last| last.split_once("_env#")) else {
        return text.push_str(last);
    };
    let owner = segments.rfind(|segment| !segment.starts_with('{')).unwrap_or("");
    match kind {
        "async_fn" => *text += &format!("async {owner}"),
        _ => *text += &format!("{} in {owner}", kind.replace('_', " ")),
    }
}

/// What each `{impl#N}` stands for. Debug info does not say, but the symbols of the functions in it do.
#[derive(Default)]
pub struct Impls(HashMap<String, String>);

impl Impls {
    /// `symbol` is that of the `async fn` itself, which only makes the future.
    pub fn learn_from_maker(&mut self, raw_name: &str, symbol: Option<&str>) {
        self.learn(&raw_name.replacen("::{async_fn_env#0}", "", 1), symbol);
    }

    /// `symbol` is that of the function that polls the future.
    pub fn learn(&mut self, raw_name: &str, symbol: Option<&str>) {
        let path = raw_name.split('<').next().unwrap_or(raw_name);
        let Some(key) = innermost_impl(path).filter(|key| !self.0.contains_key(*key)) else { return };
        let Some(demangled) = symbol.and_then(|symbol| rustc_demangle::try_demangle(symbol).ok()) else { return };
        let demangled = format!("{demangled:#}");
        let mut parts = components(&demangled);
        // The newer mangling has a function's own arguments as a part: `load::<u8>`.
        let mut is_first = true;
        parts.retain(|part| core::mem::take(&mut is_first) || !part.starts_with('<') || part.starts_with("<impl"));
        let Some(kept) = parts.len().checked_sub(path[key.len()..].matches("::").count()) else { return };
        let mut prefix = parts[..kept].join("::");
        // It also has the types of this one instance, where the older has the names of the parameters.
        if symbol.is_some_and(|symbol| symbol.starts_with("_R")) && raw_name.contains('<') {
            prefix = rewrite(&prefix, 1, |path, text| *text += path.text);
        }
        if !prefix.is_empty() {
            self.0.insert(key.to_owned(), prefix);
        }
    }

    pub fn absorb(&mut self, other: Self) {
        for (key, prefix) in other.0 {
            self.0.entry(key).or_insert(prefix);
        }
    }

    fn source_name(&self, raw_name: &str) -> String {
        rewrite(&without_defaults(raw_name), usize::MAX, |path, text| {
            if !path.text.contains('{') {
                return text.push_str(path.text);
            }
            let mut parts = Vec::new();
            let mut rest = path.text;
            if let Some((key, prefix)) = innermost_impl(rest).and_then(|key| self.0.get_key_value(key)) {
                parts.push(prefix.clone());
                rest = &rest[key.len()..];
            }
            for segment in (Path { text: rest }).segments().filter(|it| !it.starts_with("{async_fn")) {
                let is_unnamed = segment.starts_with('{');
                parts.push(if is_unnamed { segment.replace("_env", "").replace('_', " ") } else { segment.to_owned() });
            }
            *text += &parts.join("::");
        })
    }
}

/// `a::{impl#0}` of `a::{impl#0}::load`.
fn innermost_impl(path: &str) -> Option<&str> {
    let start = path.rfind("{impl#")?;
    Some(&path[..=start + path[start..].find('}')?])
}

/// Gives each future a name of its own, and uses it wherever the future is mentioned.
pub fn name_futures(frames: &mut [Frame], impls: &Impls) {
    let mut names: HashMap<String, String> = HashMap::default();
    let mut uses: HashMap<String, usize> = HashMap::default();
    let mut futures: Vec<&mut Frame> = frames.iter_mut().filter(|it| it.compiler == Some(Compiler::Rustc)).collect();
    futures.order_by(|one, other| (&one.source, one.size).cmp(&(&other.source, other.size)));
    for future in &mut futures {
        let reference = sized_name(&future.name, future.size);
        future.name = impls.source_name(&future.name);
        future.title = title(&future.name, future.source.as_ref());
        let count = uses.entry_ref(future.name.as_str()).or_default();
        *count += 1;
        if *count > 1 {
            future.name += &format!(" #{count}");
        }
        future.display_name.clone_from(&future.name);
        names.entry(reference).or_insert_with(|| future.name.clone());
    }
    for future in futures {
        for field in &mut future.fields {
            field.holds = field.holds.iter().filter_map(|held| names.get(held).cloned()).collect();
        }
        for call in &mut future.awaits {
            call.symbol = call.symbol.as_ref().and_then(|callee| names.get(callee).cloned());
            call.callee.clone_from(&call.symbol);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Impls;

    #[test]
    fn an_impl_is_named_by_either_mangling() {
        let raw = "app::{impl#0}::load::{async_fn#0}::{async_block_env#1}<app::fill::{async_fn_env#0}<u8>>";
        let legacy = "_ZN40_$LT$app..Disk$u20$as$u20$app..Store$GT$4load28_$u7b$$u7b$closure$u7d$$u7d$\
            28_$u7b$$u7b$closure$u7d$$u7d$17h54e30b0b0f008968E";
        let newer = "_RNCNCINvXCs1_3appNtCs1_3app4DiskNtCs1_3app5Store4loadhE00";
        for symbol in [legacy, newer] {
            let mut impls = Impls::default();
            impls.learn(raw, Some(symbol));
            assert_eq!(impls.source_name(raw), "<app::Disk as app::Store>::load::{async block#1}<app::fill<u8>>");
        }
    }
}
