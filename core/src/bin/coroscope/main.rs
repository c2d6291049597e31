//! The `coroscope` command line.

fn main() {}
