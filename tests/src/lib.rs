//! What the tests share. A missing tool fails the test that needs it.

pub mod backend;
pub mod coroutines;
pub mod product;
pub mod random_coroutine;
pub mod running;
pub mod tools;
