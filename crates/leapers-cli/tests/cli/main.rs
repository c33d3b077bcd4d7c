//! Tests that run the real binary.

mod manual;
mod solve;
mod support;
