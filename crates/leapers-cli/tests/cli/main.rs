//! Tests that run the real binary.

mod files;
mod judge;
mod manual;
mod maps;
mod problems;
mod questions;
mod solve;
mod support;
