//! Each engine, forced, against plain breadth-first search; and that against `pathfinding`.

mod breadth_first;
mod fields;
mod formula;
mod plane;
mod support;
mod table;
mod walls;
