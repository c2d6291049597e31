//! What is known of functions without following them.
//!
//! The C library has no bodies here. Strings and streams have some, but they point into themselves, so that every
//! copy would seem to keep its source. Both are taken as their standards describe them.

use alloc::rc::Rc;
use core::cell::{OnceCell, RefCell};

use crate::debug::display_name;
use crate::ir::{Body, ConstKind, GlobalId, GlobalKind, InstData, Module, Op, Type, TypeKind};
use crate::names::{components, without_parameters, without_template_arguments};
use crate::prelude::*;

/// A call through a pointer is taken to reach no more functions than this.
const MAX_TARGETS: usize = 16;

#[derive(Clone, Copy)]
pub enum Known {
    Allocates,
    Reallocates,
    Frees,
    /// As `memcpy` does.
    Copies,
    /// It holds on to its arguments.
    Keeps,
    /// It joins or walks the nodes of a tree or list, whose links are so many pointers from the start.
    Links {
        first_link: u64,
        links: u64,
    },
    Summary(Summary),
}

/// It reads all its arguments. They are numbered without a slot for the result.
#[derive(Clone, Copy)]
pub struct Summary {
    pub writes: Writes,
    pub returns: Returns,
    /// It stores the second of these arguments in the first.
    pub stores: Option<(usize, usize)>,
    pub has_effect: bool,
    pub may_throw: bool,
    /// Its first argument is a stream, which may pass characters on to a buffer of the user's.
    pub is_stream: bool,
}

#[derive(Clone, Copy)]
pub enum Writes {
    Nothing,
    First,
    Second,
    All,
}

impl Writes {
    pub fn contains(self, argument: usize) -> bool {
        matches!((self, argument), (Self::All, _) | (Self::First, 0) | (Self::Second, 1))
    }
}

#[derive(Clone, Copy)]
pub enum Returns {
    /// A pointer into its first argument.
    First,
    Outside,
}

const READS: Summary = Summary {
    writes: Writes::Nothing,
    returns: Returns::First,
    stores: None,
    has_effect: false,
    may_throw: false,
    is_stream: false,
};
const FILLS: Summary = Summary { writes: Writes::First, ..READS };
const SCANS: Summary = Summary { writes: Writes::All, ..READS };
const PARSES: Summary = Summary { writes: Writes::Second, stores: Some((1, 0)), ..READS };
const OUTPUT: Summary = Summary { returns: Returns::Outside, has_effect: true, ..READS };
const QUERIES: Summary = Summary { writes: Writes::Second, ..OUTPUT };
const INPUT: Summary = Summary { has_effect: true, ..SCANS };

const C_LIBRARY: [(Known, &str); 12] = [
    (Known::Allocates, "malloc calloc aligned_alloc __cxa_allocate_exception"),
    (Known::Reallocates, "realloc"),
    (Known::Copies, "memcpy memmove __memcpy_chk __memmove_chk"),
    (Known::Frees, "free __cxa_free_exception"),
    (
        Known::Keeps,
        "strtok setvbuf setbuf putenv fmemopen open_memstream openlog pthread_create pthread_setspecific epoll_ctl \
         aio_read aio_write sigaltstack makecontext __cxa_atexit __cxa_thread_atexit",
    ),
    (
        Known::Summary(READS),
        "strlen strnlen strcmp strncmp strcasecmp strncasecmp memcmp bcmp strchr strrchr strstr strpbrk memchr strspn \
         strcspn atoi atol atoll atof toupper tolower isalpha isdigit isalnum isspace isupper islower ispunct abs labs \
         sqrt sqrtf sin sinf cos cosf tan exp expf log logf log2 log10 pow powf fmod atan2 hypot round lround \
         __dynamic_cast __clang_call_terminate __cxa_end_catch __cxa_pure_virtual",
    ),
    (
        Known::Summary(FILLS),
        "snprintf sprintf vsnprintf vsprintf strcpy strncpy stpcpy strcat strncat memset strftime bzero \
         explicit_bzero __snprintf_chk __sprintf_chk __vsnprintf_chk __strcpy_chk __strncpy_chk __strcat_chk \
         __memset_chk",
    ),
    (Known::Summary(SCANS), "sscanf"),
    (Known::Summary(PARSES), "strtol strtoll strtoul strtoull strtod strtof strtold"),
    (
        Known::Summary(OUTPUT),
        "printf fprintf vprintf vfprintf dprintf puts fputs fwrite perror write pwrite send sendto fopen open getenv \
         unlink syslog __printf_chk __fprintf_chk __assert_fail",
    ),
    (Known::Summary(QUERIES), "stat"),
    (Known::Summary(INPUT), "read pread recv recvfrom fread fgets scanf fscanf time clock_gettime gettimeofday"),
];

const TEXT_STREAMS: &str = "ios_base ios istream ostream iostream streambuf stringbuf stringstream istringstream \
                            ostringstream locale ifstream";
/// Destroying one of these writes to its file.
const FILE_STREAMS: &str = "ofstream fstream filebuf __basic_file";
const VALUE_CLASSES: &str = "allocator _Prime_rehash_policy ctype exception runtime_error logic_error";

fn lists(words: &str, word: &str) -> bool {
    words.split_whitespace().any(|listed| listed == word)
}

/// A function's name, taken apart.
pub struct Name {
    /// With its parameters.
    pub full: String,
    /// Its class or namespace, without template arguments.
    pub owner: String,
    pub own: String,
    pub is_standard: bool,
}

impl Name {
    fn new(full: String) -> Self {
        let plain = without_template_arguments(without_parameters(&full));
        let parts = components(&plain);
        let owner = if parts.len() > 1 { parts[parts.len() - 2] } else { "" };
        Self {
            owner: owner.to_owned(),
            own: parts[parts.len() - 1].trim().to_owned(),
            is_standard: matches!(parts[0], "std" | "__gnu_cxx"),
            full,
        }
    }

    pub fn is_destructor(&self) -> bool {
        self.own.starts_with('~')
    }

    pub fn is_constructor(&self) -> bool {
        self.own.trim_start_matches("basic_") == self.owner.trim_start_matches("basic_")
    }

    pub fn is_copy_constructor(&self) -> bool {
        let class = without_parameters(&self.full).rsplit_once("::").map_or("", |(class, _)| class);
        self.is_constructor() && self.parameters() == format!("({class} const&)")
    }

    /// Of a library function that never returns. A rethrow only passes on what was counted where it was thrown.
    pub fn throws_for_cause(&self) -> bool {
        self.own.contains("throw") && !["alloc", "length", "__cxa_rethrow"].iter().any(|word| self.own.contains(word))
    }

    /// What `assert` calls when it fails.
    pub fn is_failed_assertion(&self) -> bool {
        lists("__assert_fail __assert_rtn __assert_func __assert __assert2 _wassert", &self.own)
    }

    fn parameters(&self) -> &str {
        &self.full[without_parameters(&self.full).len()..]
    }
}

pub struct Library<'a> {
    pub module: &'a Module,
    functions: RefCell<HashMap<GlobalId, Description>>,
    address_taken: OnceCell<IndexMap<GlobalId, Vec<u64>>>,
}

#[derive(Clone)]
struct Description {
    name: Rc<Name>,
    known: Option<Known>,
}

impl<'a> Library<'a> {
    pub fn new(module: &'a Module) -> Self {
        Self { module, functions: RefCell::default(), address_taken: OnceCell::new() }
    }

    fn look_up(&self, function: GlobalId) -> Description {
        let describe = || {
            let name = Name::new(display_name(self.module, function));
            let known = known(&name, self.module.globals[function].is_declaration());
            Description { name: Rc::new(name), known }
        };
        self.functions.borrow_mut().entry(function).or_insert_with(describe).clone()
    }

    pub fn name(&self, function: GlobalId) -> Rc<Name> {
        self.look_up(function).name
    }

    pub(super) fn known(&self, function: GlobalId) -> Option<Known> {
        self.look_up(function).known
    }

    pub fn is_coroutine(&self, function: GlobalId) -> bool {
        self.module.function_has(function, "presplitcoroutine")
            || self.module.function_has(function, "coroutine.presplit")
    }

    /// As by `[[gnu::const]]`.
    pub(super) fn is_declared_pure(&self, call: &InstData) -> bool {
        let attrs = self.module.attrs[self.module.callee_attrs(call)].function;
        self.module.text_attr(attrs, "memory") == Some("none")
    }

    pub fn without_alias(&self, global: GlobalId) -> GlobalId {
        match self.module.globals[global].kind {
            GlobalKind::Alias(target) => self.module.as_global(target).unwrap_or(global),
            _ => global,
        }
    }

    /// Whether it holds a pointer, other than those of the standard containers, which own what they point to.
    pub fn may_borrow(&self, ty: Type) -> bool {
        self.has_part(ty, &|part| self.module.types.is_pointer(part))
    }

    /// Whether it is a class of the standard library that runs none of the user's code when it is moved.
    pub fn moves_unnoticed(&self, ty: Type) -> bool {
        let name = |ty| if let TypeKind::Named(it) = self.module.types[ty] { &self.module.names[it] } else { "" };
        let is_users = |part| !name(part).is_empty() && !name(part).contains(".std::") && !name(part).contains(".anon");
        name(ty).starts_with("class.std::") && !self.has_part(ty, &is_users)
    }

    /// It does not look into the standard containers.
    fn has_part(&self, ty: Type, is_wanted: &dyn Fn(Type) -> bool) -> bool {
        let types = &self.module.types;
        let mut pending = vec![ty];
        while let Some(ty) = pending.pop() {
            if let TypeKind::Named(name) = types[ty] {
                let name = &self.module.names[name];
                let class = name.rsplit("::").next().and_then(|last| last.split(['.', '<']).next()).unwrap_or("");
                let is_owner =
                    lists("basic_string vector deque list map set unordered_map unordered_set locale", class);
                if name.starts_with("class.std::") && is_owner {
                    continue;
                }
            }
            if is_wanted(ty) {
                return true;
            }
            pending.extend(types.element(ty));
            pending.extend(types.struct_body(ty).into_iter().flat_map(|body| body.fields.iter().copied()));
        }
        false
    }

    /// Whether a global is the virtual table of a class that overrides what a stream's buffer does with its output.
    pub(super) fn is_users_stream_buffer(&self, global: GlobalId) -> bool {
        let Some(contents) = self.module.globals[global].variable().and_then(|it| it.initializer) else { return false };
        let mut overrides = false;
        self.module.constants.for_each_global(contents, &mut |function| {
            let name = self.name(function);
            overrides |= !name.is_standard && lists("overflow xsputn sync underflow uflow xsgetn", &name.own);
        });
        overrides
    }

    /// The functions of this file that a call through an unknown pointer might reach, the user's own first.
    pub(super) fn possible_targets(&self, body: &Body, call: &InstData) -> Vec<GlobalId> {
        let module = self.module;
        let slot = self.virtual_slot(body, call);
        let mut targets = Vec::new();
        for (&function, slots) in self.address_taken.get_or_init(|| address_taken(module)) {
            let fits = call.call().is_some_and(|call| call.signature == module.globals[function].value_type);
            if fits && slot.map_or(slots.is_empty(), |slot| slots.contains(&slot)) {
                targets.push(function);
            }
        }
        targets.sort_by_key(|&function| self.name(function).is_standard);
        targets.truncate(MAX_TARGETS);
        targets
    }

    fn virtual_slot(&self, body: &Body, call: &InstData) -> Option<u64> {
        let load = Some(&body[call.args[0].as_inst()?]).filter(|data| matches!(data.op, Op::Load { .. }))?;
        let entry = &body[load.args[0].as_inst()?];
        let is_virtual = self.module.names[entry.name?].starts_with("vfn");
        if !is_virtual {
            return None;
        }
        self.module.as_uint(*entry.args.get(1)?)
    }
}

/// Each with its slots in virtual tables.
fn address_taken(module: &Module) -> IndexMap<GlobalId, Vec<u64>> {
    /// A virtual table starts with an offset and the type's description.
    const HEAD: usize = 2;
    let mut found: IndexMap<GlobalId, Vec<u64>> = IndexMap::default();
    for global in module.globals.ids() {
        let Some(contents) = module.globals[global].variable().and_then(|it| it.initializer) else { continue };
        if !module.symbol(global).starts_with("_ZTV") {
            module.constants.for_each_global(contents, &mut |function| _ = found.entry(function).or_default());
            continue;
        }
        for &table in module.constants.parts(contents) {
            for (slot, &entry) in (0..).zip(module.constants.parts(table).iter().skip(HEAD)) {
                module.constants.for_each_global(entry, &mut |function| found.entry(function).or_default().push(slot));
            }
        }
    }
    for (_, body) in module.globals.definitions() {
        for data in body.all_insts().map(|inst| &body[inst]).filter(|data| module.intrinsic(data).is_none()) {
            for constant in data.args.iter().skip(usize::from(data.call().is_some())).filter_map(|it| it.as_const()) {
                if let ConstKind::Global(_) | ConstKind::Expr { .. } = module.constants[constant] {
                    module.constants.for_each_global(constant, &mut |function| _ = found.entry(function).or_default());
                }
            }
        }
    }
    found.retain(|&function, _| module.globals[function].body().is_some());
    found
}

fn known(name: &Name, is_declaration: bool) -> Option<Known> {
    if name.is_standard {
        return known_of_cpp(name, is_declaration);
    }
    if !name.owner.is_empty() {
        return None;
    }
    if is_declaration && name.own.starts_with("operator new") {
        return Some(Known::Allocates);
    }
    if is_declaration && name.own.starts_with("operator delete") {
        return Some(Known::Frees);
    }
    // The user's own `send` or `read` is mangled, and so has parameters here.
    let is_c = name.parameters().is_empty() || lists("strchr strrchr strstr strpbrk memchr", &name.own);
    let own = name.own.trim_start_matches("__isoc23_").trim_start_matches("__isoc99_").trim_end_matches(".inline");
    C_LIBRARY.iter().find(|(_, names)| is_c && lists(names, own)).map(|&(known, _)| known)
}

fn known_of_cpp(name: &Name, is_declaration: bool) -> Option<Known> {
    let class = name.owner.trim_start_matches("basic_");
    let own = name.own.as_str();
    let parameters = name.parameters();
    let is_file = lists(FILE_STREAMS, class);
    let is_stream = is_file || lists(TEXT_STREAMS, class);
    let is_string = class == "string" && !name.full.contains("polymorphic_allocator");
    let summary = if is_stream || is_string {
        let attaches = is_stream
            && (lists("pubsetbuf setbuf setp setg", own)
                || parameters.contains(">*")
                || parameters.contains("stream*"));
        let writes_others = parameters.contains("&&")
            || lists("swap copy read readsome get getline sgetn xsgetn operator>>", own)
            || attaches && own == "operator<<";
        if name.is_destructor() && !is_file {
            return Some(Known::Frees);
        }
        let base = match () {
            () if writes_others => SCANS,
            () if parameters.ends_with("const") => READS,
            () => FILLS,
        };
        // These check a position, which comes as a number.
        let may_throw =
            is_string && lists("at substr insert erase replace compare copy", own) && parameters.contains("unsigned ");
        let has_effect = is_file || class == "ifstream";
        Summary { stores: attaches.then_some((0, 1)), has_effect, may_throw, is_stream, ..base }
    } else if lists("operator<< __ostream_insert __put_character_sequence endl flush", own) && is_on_stream(parameters)
    {
        Summary { is_stream: true, ..FILLS }
    } else if lists("operator>> getline", own) && is_on_stream(parameters) {
        Summary { is_stream: true, ..SCANS }
    } else if !is_declaration {
        return None;
    } else if own.starts_with("_Rb_tree_") {
        return Some(Known::Links { first_link: 1, links: 3 });
    } else if class == "_List_node_base" {
        return Some(Known::Links { first_link: 0, links: 2 });
    } else if own == "_M_start_thread" {
        return Some(Known::Keeps);
    } else if lists(VALUE_CLASSES, class) && !parameters.ends_with("const") {
        FILLS
    } else if lists(VALUE_CLASSES, class) || lists("_Hash_bytes __next_prime __hash_memory to_string", own) {
        READS
    } else if lists("to_chars __sort", own) {
        FILLS
    } else {
        return None;
    };
    Some(Known::Summary(summary))
}

/// What is printed may have a `<<` of its own, unless it is a character, a string or a manipulator.
fn is_on_stream(parameters: &str) -> bool {
    let first = parameters.split(['&', '<']).next().unwrap_or("");
    first.starts_with("(std::") && first.ends_with("stream") && !parameters.contains("&&")
}
