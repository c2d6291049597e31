//! Calls the functions with which a retcon coroutine gets memory and gives it back.

use crate::ir::{Builder, FunctionType, GlobalId, Type, Value};
use crate::prelude::*;

#[derive(Clone, Copy)]
pub struct Allocator {
    pub allocate: GlobalId,
    pub release: GlobalId,
    /// What Apple's typed `malloc` takes after the size.
    pub type_id: Option<u64>,
}

/// `context` is the frame and the allocation policy under `retcon.once.dynamic`, and otherwise empty. Each function
/// takes as many of those, from the last, as it has room for.
impl Allocator {
    pub fn build_allocation(&self, builder: &mut Builder<'_>, context: &[Value], size: Value) -> Value {
        let params = parameters(builder, self.allocate);
        let pointers = params.iter().take_while(|&&param| param == Type::PTR).count();
        let mut args = context[context.len() - pointers..].to_vec();
        args.push(match builder.module.as_uint(size) {
            Some(bytes) => builder.int(params[pointers], bytes.into()),
            None => builder.resize(size, params[pointers]),
        });
        if let (Some(&ty), Some(type_id)) = (params.get(pointers + 1), self.type_id) {
            args.push(builder.int(ty, type_id.into()));
        }
        builder.call(self.allocate, &args).into()
    }

    pub fn build_release(&self, builder: &mut Builder<'_>, context: &[Value], memory: Value) {
        let pointers = parameters(builder, self.release).len() - 1;
        let mut args = context[context.len() - pointers..].to_vec();
        args.push(memory);
        builder.call(self.release, &args);
    }
}

fn parameters(builder: &Builder<'_>, function: GlobalId) -> Vec<Type> {
    let FunctionType { params, .. } = builder.module.types.signature(builder.module.globals[function].value_type);
    params.to_vec()
}
