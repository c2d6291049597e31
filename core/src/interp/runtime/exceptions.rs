//! The C++ ABI's exception objects, `exception_ptr`, `dynamic_cast`, and the standard exception classes.

use super::data::VTABLE_HEADER;
use super::varargs::Arguments;
use super::{Entry, static_string, void};
use crate::interp::calls::Then;
use crate::interp::{Flow, Machine, Stop, fault};
use crate::names::demangle;
use crate::prelude::*;

#[derive(Clone, Default)]
pub struct Exceptions {
    /// By the thrown object's address.
    objects: HashMap<u64, Exception>,
    /// Those whose handlers are running, innermost last.
    caught: Vec<u64>,
    uncaught: u64,
    /// The exception and the selector for the landing pad that is being entered.
    pub landing: (u64, u64),
}

#[derive(Clone, Copy, Default)]
struct Exception {
    type_info: u64,
    destructor: u64,
    /// One for each throw until its handler ends, and one for each `exception_ptr`.
    references: u64,
    /// What its latest handler sees.
    adjusted: u64,
}

impl Exceptions {
    fn get(&self, object: u64) -> Exception {
        self.objects.get(&object).copied().unwrap_or_default()
    }

    pub fn type_of(&self, object: u64) -> u64 {
        self.get(object).type_info
    }

    pub fn land(&mut self, object: u64, selector: u64, adjusted: u64) {
        self.landing = (object, selector);
        if let Some(exception) = self.objects.get_mut(&object) {
            exception.adjusted = adjusted;
        }
    }

    /// The arguments are the object, its type and its destructor.
    fn add(&mut self, args: &[u64]) -> u64 {
        self.objects.insert(args[0], Exception { type_info: args[1], destructor: args[2], ..Exception::default() });
        args[0]
    }

    fn retain(&mut self, object: u64) -> u64 {
        if let Some(exception) = self.objects.get_mut(&object) {
            exception.references += 1;
        }
        object
    }

    fn release(&mut self, object: u64) -> Flow<Option<u64>> {
        let Some(exception) = self.objects.get_mut(&object) else { return Ok(None) };
        exception.references = exception.references.saturating_sub(1);
        let Exception { references: 0, destructor, .. } = *exception else { return Ok(None) };
        self.objects.remove(&object);
        match destructor {
            0 => Ok(Some(object)),
            function => Err(Stop::Call { function, argument: object, then: Then::Free(object) }),
        }
    }

    fn throw(&mut self, object: u64) -> Flow<u64> {
        if !self.objects.contains_key(&object) {
            return fault("the program rethrew, but there is no exception");
        }
        self.uncaught += 1;
        Err(Stop::Throw(self.retain(object)))
    }

    fn current(&self) -> u64 {
        self.caught.last().copied().unwrap_or(0)
    }
}

pub const FUNCTIONS: &[Entry] = &[
    ("__cxa_allocate_exception", |m, a| m.allocate(a[0])),
    ("__cxa_free_exception", |m, a| void(m.free(a[0]))),
    ("__cxa_init_primary_exception", |m, a| Ok(m.runtime.exceptions.add(a))),
    ("__cxa_throw", |m, a| {
        m.runtime.exceptions.add(a);
        m.runtime.exceptions.throw(a[0])
    }),
    ("__cxa_rethrow", |m, _| m.runtime.exceptions.throw(m.runtime.exceptions.current())),
    ("__cxa_get_exception_ptr", |m, a| Ok(m.runtime.exceptions.get(a[0]).adjusted)),
    ("__cxa_begin_catch", |m, a| {
        let exceptions = &mut m.runtime.exceptions;
        exceptions.uncaught = exceptions.uncaught.saturating_sub(1);
        exceptions.caught.push(a[0]);
        m.memory.charge(8).map(|()| exceptions.get(a[0]).adjusted)
    }),
    ("__cxa_end_catch", |m, _| {
        let Some(object) = m.runtime.exceptions.caught.pop() else { return Ok(0) };
        m.memory.refund(8);
        m.release_exception(object)
    }),
    ("__cxa_current_exception_type", |m, _| Ok(m.runtime.exceptions.type_of(m.runtime.exceptions.current()))),
    ("_ZSt19uncaught_exceptionsv", |m, _| Ok(m.runtime.exceptions.uncaught)),
    ("_ZSt18uncaught_exceptionv", |m, _| Ok((m.runtime.exceptions.uncaught > 0).into())),
    ("_ZSt9terminatev __cxa_call_unexpected __cxa_call_terminate", |m, _| match m.runtime.exceptions.current() {
        0 => fault("the program called `std::terminate`"),
        object => fault(format!(
            "the program called `std::terminate` on an exception of type `{}`",
            m.exception_type_name(object)
        )),
    }),
    ("_ZSt17current_exceptionv", |m, a| {
        let object = m.runtime.exceptions.retain(m.runtime.exceptions.current());
        void(m.memory.set(a[0], 0, object))
    }),
    ("_ZSt17rethrow_exceptionNSt15__exception_ptr13exception_ptrE", |m, a| {
        m.runtime.exceptions.throw(m.memory.get(a[0], 0)?)
    }),
    ("_ZNSt15__exception_ptr13exception_ptrC1EPv _ZNSt15__exception_ptr13exception_ptrC2EPv", |m, a| {
        void(m.memory.set(a[0], 0, m.runtime.exceptions.retain(a[1])))
    }),
    ("_ZNSt15__exception_ptr13exception_ptr9_M_addrefEv", |m, a| {
        Ok(m.runtime.exceptions.retain(m.memory.get(a[0], 0)?))
    }),
    ("_ZNSt15__exception_ptr13exception_ptr10_M_releaseEv", |m, a| {
        let object = m.memory.get(a[0], 0)?;
        m.memory.set(a[0], 0, 0)?;
        m.release_exception(object)
    }),
    ("_ZNKSt15__exception_ptr13exception_ptr20__cxa_exception_typeEv", |m, a| {
        Ok(m.runtime.exceptions.type_of(m.memory.get(a[0], 0)?))
    }),
    ("_ZNSt16nested_exceptionD*", |m, a| m.release_exception(m.memory.get(a[0], 8)?)),
    ("__dynamic_cast", |m, a| m.dynamic_cast(a[0], a[1], a[2])),
];

/// A `logic_error` or `runtime_error` owns a copy of its message, to which its second word points.
const MESSAGE: u64 = 8;

pub const STANDARD: &[Entry] = &[
    (
        "_ZNSt9exceptionD0Ev _ZNSt9bad_allocD0Ev _ZNSt20bad_array_new_lengthD0Ev _ZNSt8bad_castD0Ev \
         _ZNSt10bad_typeidD0Ev _ZNSt17bad_function_callD0Ev _ZNSt12bad_weak_ptrD0Ev",
        |m, a| void(m.free(a[0])),
    ),
    (
        "_ZNSt9exceptionD* _ZNSt9bad_allocD* _ZNSt20bad_array_new_lengthD* _ZNSt8bad_castD* _ZNSt10bad_typeidD* \
         _ZNSt17bad_function_callD* _ZNSt12bad_weak_ptrD*",
        |_, _| Ok(0),
    ),
    ("_ZNKSt9exception4whatEv", |m, _| static_string(&mut m.memory, b"std::exception")),
    ("_ZNKSt9bad_alloc4whatEv", |m, _| static_string(&mut m.memory, b"std::bad_alloc")),
    ("_ZNKSt20bad_array_new_length4whatEv", |m, _| static_string(&mut m.memory, b"std::bad_array_new_length")),
    ("_ZNKSt8bad_cast4whatEv", |m, _| static_string(&mut m.memory, b"std::bad_cast")),
    ("_ZNKSt10bad_typeid4whatEv", |m, _| static_string(&mut m.memory, b"std::bad_typeid")),
    ("_ZNKSt17bad_function_call4whatEv", |m, _| static_string(&mut m.memory, b"bad_function_call")),
    ("_ZNKSt12bad_weak_ptr4whatEv", |m, _| static_string(&mut m.memory, b"bad_weak_ptr")),
    ("_ZNKSt11logic_error4whatEv _ZNKSt13runtime_error4whatEv _ZNKSt12future_error4whatEv", |m, a| {
        m.memory.get(a[0], MESSAGE)
    }),
    (
        "_ZNSt11logic_errorD0Ev _ZNSt12domain_errorD0Ev _ZNSt16invalid_argumentD0Ev _ZNSt12length_errorD0Ev \
         _ZNSt12out_of_rangeD0Ev _ZNSt13runtime_errorD0Ev _ZNSt11range_errorD0Ev _ZNSt14overflow_errorD0Ev \
         _ZNSt15underflow_errorD0Ev _ZNSt12system_errorD0Ev \
         _ZNSt12future_errorD0Ev _ZNSt8ios_base7failureB5cxx11D0Ev",
        |m, a| void(m.free(m.memory.get(a[0], MESSAGE)?).and_then(|()| m.free(a[0]))),
    ),
    (
        "_ZNSt11logic_errorD* _ZNSt12domain_errorD* _ZNSt16invalid_argumentD* _ZNSt12length_errorD* \
         _ZNSt12out_of_rangeD* _ZNSt13runtime_errorD* _ZNSt11range_errorD* _ZNSt14overflow_errorD* \
         _ZNSt15underflow_errorD* _ZNSt12system_errorD* \
         _ZNSt12future_errorD* _ZNSt8ios_base7failureB5cxx11D*",
        |m, a| void(m.free(m.memory.get(a[0], MESSAGE)?)),
    ),
    ("_ZNSt11logic_errorC1EPKc _ZNSt11logic_errorC2EPKc", |m, a| m.construct("St11logic_error", a[0], a[1])),
    ("_ZNSt12domain_errorC1EPKc _ZNSt12domain_errorC2EPKc", |m, a| m.construct("St12domain_error", a[0], a[1])),
    ("_ZNSt16invalid_argumentC1EPKc _ZNSt16invalid_argumentC2EPKc", |m, a| {
        m.construct("St16invalid_argument", a[0], a[1])
    }),
    ("_ZNSt12length_errorC1EPKc _ZNSt12length_errorC2EPKc", |m, a| m.construct("St12length_error", a[0], a[1])),
    ("_ZNSt12out_of_rangeC1EPKc _ZNSt12out_of_rangeC2EPKc", |m, a| m.construct("St12out_of_range", a[0], a[1])),
    ("_ZNSt13runtime_errorC1EPKc _ZNSt13runtime_errorC2EPKc", |m, a| m.construct("St13runtime_error", a[0], a[1])),
    ("_ZNSt11range_errorC1EPKc _ZNSt11range_errorC2EPKc", |m, a| m.construct("St11range_error", a[0], a[1])),
    ("_ZNSt14overflow_errorC1EPKc _ZNSt14overflow_errorC2EPKc", |m, a| m.construct("St14overflow_error", a[0], a[1])),
    ("_ZNSt15underflow_errorC1EPKc _ZNSt15underflow_errorC2EPKc", |m, a| {
        m.construct("St15underflow_error", a[0], a[1])
    }),
    (
        "_ZNSt11logic_errorC1ERKS_ _ZNSt11logic_errorC2ERKS_ _ZNSt11logic_errorC1EOS_ _ZNSt11logic_errorC2EOS_",
        |m, a| m.construct("St11logic_error", a[0], m.memory.get(a[1], MESSAGE)?),
    ),
    (
        "_ZNSt13runtime_errorC1ERKS_ _ZNSt13runtime_errorC2ERKS_ _ZNSt13runtime_errorC1EOS_ _ZNSt13runtime_errorC2EOS_",
        |m, a| m.construct("St13runtime_error", a[0], m.memory.get(a[1], MESSAGE)?),
    ),
    (
        "_ZNSt11logic_erroraSERKS_ _ZNSt11logic_erroraSEOS_ _ZNSt13runtime_erroraSERKS_ _ZNSt13runtime_erroraSEOS_",
        |m, a| {
            let copy = m.allocate_string(&m.string(m.memory.get(a[1], MESSAGE)?)?)?;
            m.free(m.memory.get(a[0], MESSAGE)?)?;
            m.memory.set(a[0], MESSAGE, copy).map(|()| a[0])
        },
    ),
    // What is left takes a `std::string`.
    ("_ZNSt11logic_errorC*", |m, a| m.construct_from_string("St11logic_error", a)),
    ("_ZNSt12domain_errorC*", |m, a| m.construct_from_string("St12domain_error", a)),
    ("_ZNSt16invalid_argumentC*", |m, a| m.construct_from_string("St16invalid_argument", a)),
    ("_ZNSt12length_errorC*", |m, a| m.construct_from_string("St12length_error", a)),
    ("_ZNSt12out_of_rangeC*", |m, a| m.construct_from_string("St12out_of_range", a)),
    ("_ZNSt13runtime_errorC*", |m, a| m.construct_from_string("St13runtime_error", a)),
    ("_ZNSt11range_errorC*", |m, a| m.construct_from_string("St11range_error", a)),
    ("_ZNSt14overflow_errorC*", |m, a| m.construct_from_string("St14overflow_error", a)),
    ("_ZNSt15underflow_errorC*", |m, a| m.construct_from_string("St15underflow_error", a)),
    ("_ZSt17__throw_bad_allocv", |m, _| m.throw_standard("St9bad_alloc", None)),
    ("_ZSt28__throw_bad_array_new_lengthv __cxa_throw_bad_array_new_length", |m, _| {
        m.throw_standard("St20bad_array_new_length", None)
    }),
    ("_ZSt16__throw_bad_castv __cxa_bad_cast", |m, _| m.throw_standard("St8bad_cast", None)),
    ("__cxa_bad_typeid", |m, _| m.throw_standard("St10bad_typeid", None)),
    ("_ZSt25__throw_bad_function_callv", |m, _| m.throw_standard("St17bad_function_call", None)),
    ("_ZSt19__throw_logic_errorPKc", |m, a| m.throw_standard("St11logic_error", Some(a[0]))),
    ("_ZSt20__throw_domain_errorPKc", |m, a| m.throw_standard("St12domain_error", Some(a[0]))),
    ("_ZSt24__throw_invalid_argumentPKc", |m, a| m.throw_standard("St16invalid_argument", Some(a[0]))),
    ("_ZSt20__throw_length_errorPKc", |m, a| m.throw_standard("St12length_error", Some(a[0]))),
    ("_ZSt20__throw_out_of_rangePKc", |m, a| m.throw_standard("St12out_of_range", Some(a[0]))),
    ("_ZSt21__throw_runtime_errorPKc", |m, a| m.throw_standard("St13runtime_error", Some(a[0]))),
    ("_ZSt19__throw_range_errorPKc", |m, a| m.throw_standard("St11range_error", Some(a[0]))),
    ("_ZSt23__throw_underflow_errorPKc", |m, a| m.throw_standard("St15underflow_error", Some(a[0]))),
    ("_ZSt22__throw_overflow_errorPKc", |m, a| m.throw_standard("St14overflow_error", Some(a[0]))),
    ("_ZSt24__throw_out_of_range_fmtPKcz", |m, a| {
        let text = m.format(a[0], Arguments::Words(&a[1..]))?;
        let message = static_string(&mut m.memory, &text)?;
        m.throw_standard("St12out_of_range", Some(message))
    }),
];

impl Machine<'_> {
    pub(super) fn release_exception(&mut self, object: u64) -> Flow<u64> {
        self.runtime.exceptions.release(object)?.map_or(Ok(0), |unused| void(self.free(unused)))
    }

    pub(in crate::interp) fn exception_type_name(&self, object: u64) -> String {
        let mangled = String::from_utf8_lossy(self.type_name(self.runtime.exceptions.type_of(object)));
        let spelled = demangle(&["_ZTS", mangled.trim_start_matches('*')].concat());
        spelled.map_or(mangled.to_string(), |text| text.trim_start_matches("typeinfo name for ").to_owned())
    }

    fn set_class(&mut self, object: u64, class: &str) -> Flow {
        self.memory.set(object, 0, self.image.library.virtual_table(class))
    }

    fn construct(&mut self, class: &str, object: u64, message: u64) -> Flow<u64> {
        self.construct_error(class, object, &self.string(message)?)
    }

    pub(super) fn construct_error(&mut self, class: &str, object: u64, message: &[u8]) -> Flow<u64> {
        let copy = self.allocate_string(message)?;
        self.set_class(object, class)?;
        self.memory.set(object, MESSAGE, copy).map(|()| object)
    }

    fn construct_from_string(&mut self, class: &str, args: &[u64]) -> Flow<u64> {
        self.construct(class, args[0], self.memory.get(args[1], 0)?)
    }

    pub(super) fn throw_standard(&mut self, class: &str, message: Option<u64>) -> Flow<u64> {
        let object = self.allocate(16)?;
        self.set_class(object, class)?;
        if let Some(message) = message {
            self.construct(class, object, message)?;
        }
        self.throw_object(class, object)
    }

    pub(super) fn throw_object(&mut self, class: &str, object: u64) -> Flow<u64> {
        let destructor = self.memory.get(self.memory.get(object, 0)?, 0)?;
        self.runtime.exceptions.add(&[object, self.image.library.find("_ZTI", class), destructor]);
        self.runtime.exceptions.throw(object)
    }

    /// Down to the one object of the wanted type that contains this one, or else across to the whole object's.
    fn dynamic_cast(&self, object: u64, known: u64, wanted: u64) -> Flow<u64> {
        let table = self.memory.get(object, 0)?.wrapping_sub(VTABLE_HEADER);
        let whole = object.wrapping_add(self.memory.get(table, 0)?);
        let type_info = self.memory.get(table, 8)?;
        let is_public_in = |class: u64, address: u64| {
            let bases = self.subobjects(class, address)?;
            Flow::Ok(bases.iter().any(|base| base.address == object && base.type_info == known && base.is_public))
        };
        let mut containing = Vec::new();
        for candidate in self.subobjects(type_info, whole)? {
            if candidate.type_info == wanted
                && !containing.contains(&candidate.address)
                && is_public_in(wanted, candidate.address)?
            {
                containing.push(candidate.address);
            }
        }
        match containing[..] {
            [only] => Ok(only),
            _ if is_public_in(type_info, whole)? => Ok(self.public_base(type_info, whole, wanted)?.unwrap_or(0)),
            _ => Ok(0),
        }
    }
}
