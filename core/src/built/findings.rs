//! What has been found so far. Units are read apart, and the same coroutine can be in many.

use super::function::Function;
use super::symbols::resumed_coroutine;
use super::{GCC_SUFFIX, clang, gcc, rust, swift};
use crate::debug::Entry;
use crate::frame::{Frame, Report};
use crate::prelude::*;
use crate::report::SourcePlace;

/// Functions that are local to their units may share a symbol, and so may copies that were built with other flags.
#[derive(PartialEq, Eq, Hash)]
struct Identity {
    name: String,
    size: u64,
    place: Option<SourcePlace>,
}

#[derive(Default)]
pub struct Findings {
    frames: IndexMap<Identity, Frame>,
    impls: rust::Impls,
    records: IndexMap<String, swift::Record>,
    descriptions: HashMap<String, swift::Description>,
    /// The C++ coroutines that there is code for, and the most copies that one file has of each.
    resumable: IndexMap<String, usize>,
    /// How many units describe each.
    described: HashMap<String, usize>,
}

pub struct Outcome {
    /// Ordered by name.
    pub frames: Vec<Frame>,
    /// The symbols of the coroutines that have code but no description.
    pub undescribed: Vec<String>,
}

impl Findings {
    /// `functions` are those that have the frame among their locals.
    pub fn add_cpp<'a, E: Entry<'a>>(&mut self, ty: E, functions: &[Function<'a, E>]) {
        let is_gcc = ty.name().is_some_and(|name| name.ends_with(GCC_SUFFIX));
        if let Some(frame) = if is_gcc { gcc::frame(ty, functions) } else { clang::frame(ty, functions) } {
            *self.described.entry_ref(&frame.name).or_default() += 1;
            self.add(frame);
        }
    }

    /// `functions` are those that poll it.
    pub fn add_rust<'a, E: Entry<'a>>(&mut self, ty: E, functions: &[Function<'a, E>]) {
        if let Some(frame) = rust::frame(ty, functions) {
            for function in functions {
                self.impls.learn(&frame.name, function.symbol);
            }
            self.add(frame);
        }
    }

    /// `symbol` is that of the `async fn` that returns the future.
    pub fn add_rust_maker<'a, E: Entry<'a>>(&mut self, ty: E, symbol: Option<&str>) {
        self.impls.learn_from_maker(&rust::raw_name(ty), symbol);
    }

    pub fn add_swift_function<'a, E: Entry<'a>>(&mut self, function: &Function<'a, E>) {
        if let Some((owner, description)) = swift::describe(function) {
            self.descriptions.entry_ref(owner).or_default().absorb(description);
        }
    }

    pub fn add_swift_record(&mut self, owner: &str, total: u64, pointer_bytes: u64) {
        self.records.insert(owner.to_owned(), swift::Record { total, pointer_bytes });
    }

    /// The symbol and the address of each function of one file. Those that are local to their units may share a symbol.
    pub fn add_defined_functions(&mut self, functions: &[(&str, u64)]) {
        let mut addresses: IndexMap<&str, HashSet<u64>> = IndexMap::default();
        for &(symbol, address) in functions {
            if let Some(coroutine) = resumed_coroutine(symbol) {
                addresses.entry(coroutine).or_default().insert(address);
            }
        }
        for (coroutine, copies) in addresses {
            self.add_resumable(coroutine.to_owned(), copies.len());
        }
    }

    fn add_resumable(&mut self, coroutine: String, copies: usize) {
        let most = self.resumable.entry(coroutine).or_default();
        *most = copies.max(*most);
    }

    /// Of two copies, the one stays that says more.
    fn add(&mut self, frame: Frame) {
        let detail = |frame: &Frame| frame.fields.iter().filter(|field| field.source.is_some()).count();
        let identity = Identity { name: frame.name.clone(), size: frame.size, place: frame.source.clone() };
        if self.frames.get(&identity).is_none_or(|known| detail(known) < detail(&frame)) {
            self.frames.insert(identity, frame);
        }
    }

    pub fn absorb(&mut self, other: Self) {
        for frame in other.frames.into_values() {
            self.add(frame);
        }
        self.impls.absorb(other.impls);
        self.records.extend(other.records);
        for (owner, description) in other.descriptions {
            self.descriptions.entry(owner).or_default().absorb(description);
        }
        for (coroutine, copies) in other.resumable {
            self.add_resumable(coroutine, copies);
        }
        for (coroutine, units) in other.described {
            *self.described.entry(coroutine).or_default() += units;
        }
    }

    pub fn finish(mut self) -> Outcome {
        let mut frames: Vec<Frame> = self.frames.into_values().collect();
        rust::name_futures(&mut frames, &self.impls);
        for (owner, record) in self.records {
            frames.push(swift::frame(&owner, record, self.descriptions.remove(&owner).unwrap_or_default()));
        }
        for frame in &mut frames {
            frame.make_printable();
        }
        let frames = Report::merged(vec![frames.into()]).coroutines;
        self.resumable.retain(|coroutine, copies| self.described.get(coroutine).is_none_or(|units| units < copies));
        Outcome { frames, undescribed: self.resumable.into_keys().collect() }
    }
}
