//! Tests that run the real binary.

mod chess;
mod files;
mod forms;
mod formulas;
mod frames;
mod judge;
mod layers;
#[cfg(target_os = "linux")]
mod limits;
mod manual;
mod maps;
mod problems;
mod puzzles;
mod questions;
mod solve;
mod support;
mod terrain;
mod tiled;
