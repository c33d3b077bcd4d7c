//! Each engine, forced, against plain breadth-first search; and that against `pathfinding`.

mod breadth_first;
mod formula;
mod support;
mod table;
