//! Every instruction that is modelled: what it does to its operands, and what its results are.

use Produces as P;
use ResultType as R;
use Takes::{
    Argument, Borrow, Consume, EndBorrow, Forward, Hold, Interior, Nothing, Passed, Project, Read, Returned, Yielded,
};

use crate::prelude::*;

/// What an instruction does to an operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takes {
    /// Only names it, so it may be dead.
    Nothing,
    /// Uses it for an instant, whatever its ownership.
    Read,
    /// Uses it for an instant, and needs it kept alive: owned or guaranteed.
    Hold,
    Consume,
    /// Opens a scope during which it must stay alive.
    Borrow,
    EndBorrow,
    /// Consumes it if it is owned; otherwise the results borrow from it.
    Forward,
    /// Like `Forward`, for guaranteed values only.
    Project,
    /// Gives an address that is valid only inside its borrow scope.
    Interior,
    /// As the callee's type says.
    Argument,
    /// As the block argument that receives it says.
    Passed,
    /// As the function's own type says.
    Returned,
    Yielded,
}

/// The ownership of an instruction's results, if their types are not trivial.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Produces {
    None,
    Owned,
    Unowned,
    /// Guaranteed, and opens a scope that must be ended.
    Scope,
    /// That of the operands that it forwards.
    Forwarded,
    /// The same, for a part or a cast that may turn out trivial.
    Part,
    /// Owned under `[copy]` or `[take]`.
    Loaded,
    /// As the callee's type says.
    Called,
    /// The last `@ownership` in the instruction.
    Stated,
    Unknown,
}

/// Where the type of an instruction's result comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResultType {
    NoResult,
    /// It ends a block.
    Terminator,
    Fixed(&'static str),
    /// The first or the last type written in the instruction.
    First,
    Last,
    AddressOfFirst,
    AddressOfLast,
    /// The type of the operand with this index.
    Operand(usize),
    Pointee,
    /// The member or element that the instruction names, of its first operand.
    Member,
    MemberAddress,
    /// One result for each part of the operand.
    Parts,
    Tuple,
    /// What the callee returns, or yields followed by a token.
    Call,
    Yields,
    /// The callee's type without its last parameters.
    Closure,
    /// Known only from the annotations on its uses.
    Annotated,
}

/// Which operands are followed by `: $Type`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typed {
    All,
    None,
    First,
    AfterFirst,
    /// All, but the instruction goes on with `: $Type` of its own.
    BeforeColon,
    AsWritten,
}

#[derive(Debug)]
pub struct Spec {
    opcodes: &'static str,
    /// The last entry stands for all further operands.
    takes: &'static [Takes],
    pub produces: Produces,
    pub result: ResultType,
    pub typed: Typed,
}

impl Spec {
    pub fn takes(&self, operand: usize) -> Takes {
        self.takes.get(operand).or(self.takes.last()).copied().unwrap_or(Read)
    }

    pub fn is_modelled(&self) -> bool {
        !self.opcodes.is_empty()
    }

    const fn typed(self, typed: Typed) -> Self {
        Self { typed, ..self }
    }
}

const fn row(takes: &'static [Takes], produces: Produces, result: ResultType, opcodes: &'static str) -> Spec {
    Spec { opcodes, takes, produces, result, typed: Typed::All }
}

const fn effect(takes: &'static [Takes], opcodes: &'static str) -> Spec {
    row(takes, P::None, R::NoResult, opcodes)
}

const fn exit(takes: &'static [Takes], opcodes: &'static str) -> Spec {
    row(takes, P::None, R::Terminator, opcodes)
}

pub static UNMODELLED: Spec = row(&[], P::Unknown, R::Annotated, "").typed(Typed::AsWritten);

const INT1: ResultType = R::Fixed("Builtin.Int1");
const WORD: ResultType = R::Fixed("Builtin.Word");

/// A builtin whose operands are not just read has a row of its own, as `builtin:name`.
#[rustfmt::skip]
static TABLE: &[Spec] = &[
    // Constants and references
    row(&[], P::None, R::First, "integer_literal float_literal metatype value_metatype existential_metatype"),
    row(&[], P::None, R::Fixed("Builtin.RawPointer"), "string_literal"),
    row(&[], P::None, R::Last, "function_ref dynamic_function_ref prev_dynamic_function_ref global_addr global_value \
        base_addr_for_offset class_method objc_method super_method objc_super_method"),
    row(&[], P::None, R::Last, "witness_method").typed(Typed::BeforeColon),
    row(&[], P::Unowned, R::Last, "objc_protocol"),
    row(&[], P::None, R::First, "type_value"),
    row(&[], P::None, INT1, "has_symbol is_unique is_escaping_closure"),
    row(&[Consume], P::Owned, R::First, "keypath").typed(Typed::AsWritten),

    // Allocation
    row(&[], P::None, R::AddressOfFirst, "alloc_stack alloc_pack alloc_pack_metadata alloc_vector"),
    row(&[], P::Owned, R::First, "alloc_box alloc_existential_box"),
    row(&[], P::Owned, R::Last, "alloc_ref alloc_ref_dynamic"),
    effect(&[], "alloc_global dealloc_pack dealloc_pack_metadata"),
    effect(&[Nothing], "dealloc_stack dealloc_stack_ref"),
    effect(&[Consume, Read], "dealloc_box dealloc_ref dealloc_partial_ref dealloc_existential_box"),

    // Lifetimes
    row(&[], P::Owned, R::Operand(0), "copy_value explicit_copy_value copy_block"),
    row(&[Read, Consume], P::Owned, R::Operand(0), "copy_block_without_escaping"),
    row(&[Consume], P::Owned, R::Operand(0), "move_value drop_deinit end_cow_mutation end_init_let_ref"),
    row(&[Consume, Read], P::Owned, R::Operand(0), "begin_dealloc_ref"),
    row(&[Consume], P::Owned, R::Annotated, "begin_cow_mutation"),
    row(&[Consume], P::None, INT1, "destroy_not_escaped_closure"),
    effect(&[Consume], "destroy_value end_lifetime autorelease_value"),
    row(&[Borrow], P::Scope, R::Operand(0), "begin_borrow"),
    row(&[], P::Scope, R::Pointee, "load_borrow"),
    row(&[Borrow, Read], P::None, R::Operand(1), "store_borrow").typed(Typed::AfterFirst),
    effect(&[EndBorrow], "end_borrow"),
    row(&[Project, Read], P::Forwarded, R::Operand(0), "borrowed"),
    row(&[], P::Stated, R::Operand(0), "unchecked_ownership_conversion"),
    row(&[Forward], P::Unknown, R::Operand(0), "unchecked_ownership"),
    row(&[Forward, Read], P::Forwarded, R::Operand(0), "mark_dependence mark_uninitialized \
        mark_unresolved_non_copyable_value mark_must_check mark_unresolved_reference_binding"),
    row(&[Forward], P::Part, R::Annotated, "copyable_to_moveonlywrapper moveonlywrapper_to_copyable \
        moveonlywrapper_to_copyable_box"),
    effect(&[], "extend_lifetime fix_lifetime mark_dependence_addr mark_function_escape ignored_use \
        end_cow_mutation_addr merge_isolation_region strong_retain strong_release retain_value release_value \
        retain_value_addr release_value_addr unowned_retain unowned_release strong_retain_unowned \
        unmanaged_retain_value unmanaged_release_value unmanaged_autorelease_value set_deallocating"),

    // Memory
    row(&[], P::Loaded, R::Pointee, "load"),
    row(&[], P::Owned, R::Annotated, "load_weak load_unowned"),
    effect(&[Consume, Read], "store assign").typed(Typed::AfterFirst),
    effect(&[Read, Consume, Read], "assign_or_init").typed(Typed::AsWritten),
    effect(&[Consume, Read], "assign_by_wrapper").typed(Typed::AsWritten),
    effect(&[], "store_weak store_unowned copy_addr explicit_copy_addr mark_unresolved_move_addr").typed(Typed::AfterFirst),
    effect(&[], "destroy_addr end_access begin_unpaired_access end_unpaired_access inject_enum_addr \
        deinit_existential_addr unchecked_ref_cast_addr unconditional_checked_cast_addr"),
    row(&[], P::None, WORD, "bind_memory rebind_memory"),
    row(&[], P::None, R::Operand(0), "begin_access index_addr index_raw_pointer"),
    row(&[], P::None, R::MemberAddress, "struct_element_addr tuple_element_addr init_enum_data_addr \
        unchecked_take_enum_data_addr"),
    row(&[Interior], P::None, R::MemberAddress, "ref_element_addr project_box"),
    row(&[Interior], P::None, R::AddressOfLast, "ref_tail_addr open_existential_box"),
    row(&[], P::None, R::AddressOfLast, "tail_addr init_existential_addr project_existential_box"),
    row(&[], P::None, R::Annotated, "project_block_storage vector_base_addr moveonlywrapper_to_copyable_addr \
        copyable_to_moveonlywrapper_addr"),
    effect(&[Forward], "tuple_addr_constructor"),

    // Aggregates
    row(&[Forward], P::Forwarded, R::First, "struct enum object"),
    row(&[Forward], P::Forwarded, R::Tuple, "tuple"),
    row(&[Forward], P::Forwarded, R::Annotated, "vector differentiable_function linear_function"),
    row(&[Project], P::Part, R::Member, "struct_extract tuple_extract"),
    row(&[Project], P::Part, R::Annotated, "differentiable_function_extract linear_function_extract"),
    row(&[Forward], P::Part, R::Member, "unchecked_enum_data"),
    row(&[Forward], P::Part, R::Parts, "destructure_struct destructure_tuple"),
    row(&[], P::None, R::Last, "select_enum select_enum_addr select_value").typed(Typed::First),

    // Conversions and existentials
    row(&[Forward, Read], P::Forwarded, R::Last, "upcast unchecked_ref_cast convert_function bridge_object_to_ref \
        open_existential_ref"),
    row(&[Forward, Read], P::Forwarded, R::Fixed("Builtin.BridgeObject"), "ref_to_bridge_object"),
    row(&[Forward], P::Forwarded, R::Last, "init_existential_ref").typed(Typed::BeforeColon),
    row(&[Forward], P::Part, R::Last, "unchecked_value_cast unconditional_checked_cast"),
    row(&[Forward], P::Forwarded, R::Fixed("Optional<any Actor>"), "implicitactor_to_opaqueisolation_cast"),
    row(&[Consume], P::Owned, R::Last, "init_existential_value"),
    effect(&[Consume], "deinit_existential_value"),
    row(&[Project], P::Part, R::Last, "open_existential_value open_existential_box_value"),
    row(&[], P::None, R::Last, "address_to_pointer pointer_to_address unchecked_addr_cast unchecked_trivial_bit_cast \
        ref_to_raw_pointer ref_to_unmanaged bridge_object_to_word thin_to_thick_function thick_to_objc_metatype \
        objc_to_thick_metatype open_existential_addr init_existential_metatype open_existential_metatype \
        init_block_storage_header thin_function_to_pointer pointer_to_thin_function"),
    row(&[], P::Unowned, R::Last, "unchecked_bitwise_cast raw_pointer_to_ref ref_to_unowned unowned_to_ref \
        unmanaged_to_ref objc_metatype_to_object objc_existential_metatype_to_object"),
    row(&[], P::None, R::Fixed("Builtin.BridgeObject"), "value_to_bridge_object"),
    row(&[], P::None, R::Fixed("(Builtin.Int1, Builtin.Int1)"), "classify_bridge_object"),
    row(&[], P::Owned, R::Annotated, "strong_copy_unowned_value strong_copy_unmanaged_value strong_copy_weak_value \
        unowned_copy_value weak_copy_value"),
    row(&[], P::Owned, R::Last, "convert_escape_to_noescape"),

    // Parameter packs
    row(&[], P::None, WORD, "pack_length"),
    row(&[], P::None, R::Fixed("Builtin.PackIndex"), "dynamic_pack_index pack_pack_index scalar_pack_index")
        .typed(Typed::None),
    row(&[], P::None, R::Fixed("Builtin.SILToken"), "open_pack_element").typed(Typed::None),
    row(&[], P::None, R::Last, "pack_element_get tuple_pack_element_addr").typed(Typed::AfterFirst),
    row(&[Read, Project], P::Part, R::Last, "tuple_pack_extract").typed(Typed::AfterFirst),
    effect(&[], "pack_element_set").typed(Typed::AsWritten),

    // Calls
    row(&[Argument], P::Called, R::Call, "apply").typed(Typed::None),
    row(&[Argument], P::Called, R::Yields, "begin_apply").typed(Typed::None),
    row(&[Argument], P::Owned, R::Closure, "partial_apply").typed(Typed::None),
    row(&[EndBorrow], P::None, R::Last, "end_apply").typed(Typed::None),
    effect(&[EndBorrow], "abort_apply").typed(Typed::None),
    row(&[], P::Unknown, R::Last, "builtin"),
    row(&[], P::None, R::Last, "builtin:willThrow builtin:errorInMain builtin:unexpectedError builtin:startAsyncLet \
        builtin:startAsyncLetWithLocalBuffer builtin:initializeDefaultActor builtin:destroyDefaultActor \
        builtin:buildDefaultActorExecutorRef builtin:cancelAsyncTask"),
    row(&[Forward], P::Owned, R::Last, "builtin:convertTaskToJob builtin:createAsyncTask builtin:createAsyncTaskInGroup \
        builtin:createAsyncDiscardingTaskInGroup builtin:createAsyncTaskWithExecutor builtin:COWBufferForReading \
        builtin:createAsyncTaskInGroupWithExecutor builtin:createAsyncDiscardingTaskInGroupWithExecutor \
        builtin:resumeNonThrowingContinuationReturning builtin:resumeThrowingContinuationReturning \
        builtin:resumeThrowingContinuationThrowing"),

    // Concurrency
    row(&[], P::None, R::Fixed("Builtin.RawUnsafeContinuation"), "get_async_continuation get_async_continuation_addr"),
    row(&[], P::None, R::Fixed("Builtin.Executor"), "extract_executor"),
    row(&[Project], P::Part, R::Fixed("Optional<any Actor>"), "function_extract_isolation"),
    effect(&[Hold], "hop_to_executor"),

    // Checks and debugging
    effect(&[], "cond_fail debug_value debug_value_addr debug_step specify_test test_specification \
        increment_profiler_counter"),

    // Terminators
    exit(&[], "unreachable unwind throw_addr switch_enum_addr checked_cast_addr_br dynamic_method_br \
        await_async_continuation"),
    exit(&[], "switch_value").typed(Typed::First),
    exit(&[Passed], "br"),
    exit(&[Read, Passed], "cond_br").typed(Typed::AfterFirst),
    exit(&[Forward], "switch_enum checked_cast_br"),
    exit(&[Argument], "try_apply").typed(Typed::None),
    exit(&[Returned], "return"),
    exit(&[Read, EndBorrow], "return_borrow"),
    exit(&[Consume], "throw"),
    exit(&[Yielded], "yield"),
];

/// The table, by opcode.
pub struct Table(HashMap<&'static str, &'static Spec>);

impl Table {
    pub fn new() -> Self {
        Self(TABLE.iter().flat_map(|spec| spec.opcodes.split_whitespace().map(move |name| (name, spec))).collect())
    }

    pub fn get(&self, opcode: &str) -> Option<&'static Spec> {
        self.0.get(opcode).copied()
    }
}

/// Finds one row without building the index.
pub fn spec_of(opcode: &str) -> &'static Spec {
    TABLE.iter().find(|spec| spec.opcodes.split_whitespace().any(|name| name == opcode)).unwrap_or(&UNMODELLED)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_opcode_has_two_rows() {
        let listed: usize = TABLE.iter().map(|spec| spec.opcodes.split_whitespace().count()).sum();
        assert_eq!(Table::new().0.len(), listed);
    }
}
