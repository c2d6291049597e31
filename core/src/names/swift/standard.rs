//! The standard library's types that have a letter of their own.

use super::{Item, Reader, Type};
use crate::prelude::*;

pub const MODULE: &str = "Swift";

/// After `S`: each name follows its letter.
const TYPES: &str = "AAutoreleasingUnsafeMutablePointer aArray BBinaryFloatingPoint bBool DDictionary dDouble EEncodable \
    eDecodable FFloatingPoint fFloat GRandomNumberGenerator HHashable hSet IDefaultIndices iInt JCharacter jNumeric \
    KBidirectionalCollection kRandomAccessCollection LComparable lCollection MMutableCollection \
    mRangeReplaceableCollection NClosedRange nRange OObjectIdentifier PUnsafePointer pUnsafeMutablePointer QEquatable \
    qOptional RUnsafeBufferPointer rUnsafeMutableBufferPointer SString sSubstring TSequence tIteratorProtocol \
    UUnsignedInteger uUInt VUnsafeRawPointer vUnsafeMutableRawPointer WUnsafeRawBufferPointer \
    wUnsafeMutableRawBufferPointer XRangeExpression xStrideable YRawRepresentable yStringProtocol ZSignedInteger \
    zBinaryInteger";

/// After `Sc`.
const CONCURRENCY_TYPES: &str = "AActor CCheckedContinuation cUnsafeContinuation ECancellationError \
    eUnownedSerialExecutor FExecutor fSerialExecutor GTaskGroup gThrowingTaskGroup hTaskExecutor IAsyncIteratorProtocol \
    iAsyncSequence JUnownedJob MMainActor PTaskPriority SAsyncStream sAsyncThrowingStream TTask tUnsafeCurrentTask";

/// After `B`.
const BUILTINS: &str = "AImplicitActor BUnsafeValueBuffer bBridgeObject cRawUnsafeContinuation DDefaultActorStorage \
    dNonDefaultDistributedActorStorage eExecutor IIntLiteral jJob OUnknownObject oNativeObject PPackIndex pRawPointer \
    tSILToken wWord";

pub fn look_up(table: &'static str, letter: char) -> Option<&'static str> {
    table.split(' ').find_map(|entry| entry.strip_prefix(letter))
}

impl Reader<'_> {
    pub(super) fn standard_type(&mut self) -> Option<Item> {
        if self.eat('o') || self.eat('C') {
            return Some(Item::Identifier("__C".to_owned()));
        }
        if self.eat('g') {
            let optional = self.pop_type()?.optional();
            return Some(Item::Type(self.remember(optional)));
        }
        let count = self.number().unwrap_or(1);
        let table = if self.eat('c') { CONCURRENCY_TYPES } else { TYPES };
        let item = Item::Type(Type::new(look_up(table, self.next()?)?.to_owned()));
        for _ in 1..count {
            self.push(item.clone())?;
        }
        Some(item)
    }

    pub(super) fn builtin(&mut self) -> Option<String> {
        Some(match self.next()? {
            'i' => format!("Builtin.Int{}", self.index()?.checked_sub(1)?),
            'f' => format!("Builtin.FPIEEE{}", self.index()?.checked_sub(1)?),
            'v' => format!("{} x {}", self.index()?.checked_sub(1)?, self.pop_type()?.text()),
            letter => format!("Builtin.{}", look_up(BUILTINS, letter)?),
        })
    }
}
