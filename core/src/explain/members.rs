//! What a struct in a frame opens into.

use crate::debug::{Entry, TypeView};
use crate::frame::Member;
use crate::names::as_written;
use crate::prelude::*;

/// Members are listed this many levels deep, and only of structs this large.
pub const MEMBER_DEPTH: usize = 3;
const SMALLEST_OPENED: u64 = 16;

/// Once a field has this many, its members are opened no further.
const MOST_MEMBERS: usize = 1024;

/// How a language's types are shown.
pub trait Dialect {
    fn spell<'a, E: Entry<'a>>(ty: TypeView<E>) -> String;
    /// Whether its members mean nothing to its user.
    fn is_opaque<'a, E: Entry<'a>>(ty: TypeView<E>) -> bool;
}

pub struct Cpp;

impl Dialect for Cpp {
    fn spell<'a, E: Entry<'a>>(ty: TypeView<E>) -> String {
        as_written(&ty.name())
    }

    fn is_opaque<'a, E: Entry<'a>>(ty: TypeView<E>) -> bool {
        let name = ty.underlying().name();
        name.starts_with("std::") || name.starts_with("__") || ty.underlying().0.is_swift()
    }
}

pub fn members<'a, D: Dialect, E: Entry<'a>>(ty: TypeView<E>) -> Vec<Member> {
    members_to_depth::<D, E>(ty, MEMBER_DEPTH, &mut 0)
}

fn members_to_depth<'a, D: Dialect, E: Entry<'a>>(ty: TypeView<E>, depth: usize, count: &mut usize) -> Vec<Member> {
    let mut members = Vec::new();
    let is_small = || ty.bytes().is_none_or(|bytes| bytes < SMALLEST_OPENED);
    if depth == 0 || *count >= MOST_MEMBERS || !ty.is_class() || is_small() || D::is_opaque(ty) {
        return members;
    }
    for member in ty.members() {
        *count += 1;
        let source_type = D::spell(member.ty);
        members.push(Member {
            name: match member.name {
                Some(name) => name.to_owned(),
                None if member.is_base => source_type.clone(),
                None => "anonymous member".to_owned(),
            },
            source_type,
            offset: member.offset,
            size: member.bytes,
            members: members_to_depth::<D, E>(member.ty, depth - 1, count),
        });
    }
    members.order_by_key(|member| member.offset);
    members
}
