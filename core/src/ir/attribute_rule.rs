/// Where a known attribute may stand, and on what.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AttrRule {
    pub on_function: bool,
    pub on_result: bool,
    pub on_parameter: bool,
    pub needs: Needs,
}

/// The type that a parameter or result must have to carry an attribute.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Needs {
    AnyValue,
    Pointer,
    Integer,
    Float,
}

impl AttrRule {
    /// `None` for an attribute that we do not know, which passes through unchecked.
    pub fn of(name: &str) -> Option<Self> {
        let (on_function, on_result, on_parameter, needs) = match name {
            "noundef" | "inreg" => (false, true, true, Needs::AnyValue),
            "nonnull" | "align" | "dereferenceable" | "dereferenceable_or_null" | "noalias" => {
                (false, true, true, Needs::Pointer)
            }
            "signext" | "zeroext" | "noext" | "range" => (false, true, true, Needs::Integer),
            "nofpclass" => (false, true, true, Needs::Float),
            "immarg" | "returned" | "swiftself" | "swiftasync" => (false, false, true, Needs::AnyValue),
            "allocalign" => (false, false, true, Needs::Integer),
            "byval" | "byref" | "sret" | "inalloca" | "elementtype" | "nest" | "swifterror" | "captures"
            | "nocapture" | "initializes" | "writable" | "dead_on_unwind" | "dead_on_return" | "allocptr" => {
                (false, false, true, Needs::Pointer)
            }
            "readnone" | "readonly" | "writeonly" | "preallocated" => (true, false, true, Needs::Pointer),
            "nofree" => (true, false, true, Needs::AnyValue),
            "alignstack" => (true, true, true, Needs::AnyValue),
            _ if FUNCTION_ONLY.contains(&name) => (true, false, false, Needs::AnyValue),
            _ => return None,
        };
        Some(Self { on_function, on_result, on_parameter, needs })
    }
}

#[rustfmt::skip]
const FUNCTION_ONLY: &[&str] = &[
    "nounwind", "allockind", "allocsize", "alwaysinline", "argmemonly", "builtin", "cold", "convergent",
    "coro_elide_safe", "coro_only_destroy_when_complete", "hot", "inaccessiblemem_or_argmemonly",
    "inaccessiblememonly", "inlinehint", "memory", "minsize", "mustprogress", "naked", "nobuiltin", "nocallback",
    "noduplicate", "noimplicitfloat", "noinline", "nomerge", "nonlazybind", "norecurse", "noredzone", "noreturn",
    "nosync", "null_pointer_is_valid", "optnone", "optsize", "presplitcoroutine", "returns_twice", "speculatable",
    "ssp", "sspreq", "sspstrong", "strictfp", "uwtable", "vscale_range", "willreturn",
];
