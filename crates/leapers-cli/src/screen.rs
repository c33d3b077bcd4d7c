//! What standard output can show.

use std::env;
use std::io::{IsTerminal, stdout};

use leapers_draw::{Colours, Terminal};

/// The width for a board that is drawn into a file or a pipe.
const PAGE_WIDTH: usize = 120;

/// `None` unless standard output is a terminal.
pub fn terminal() -> Option<Terminal> {
    if !stdout().is_terminal() {
        return None;
    }
    let variable = |name: &str| env::var(name).unwrap_or_default();
    let measured = terminal_size::terminal_size_of(stdout()).map(|(width, _)| width.0.into());
    let columns = measured.or_else(|| variable("COLUMNS").parse().ok()).unwrap_or(80);
    Some(Terminal::new(columns).with_colours(match variable("COLORTERM").as_str() {
        _ if !variable("NO_COLOR").is_empty() || variable("TERM") == "dumb" => Colours::None,
        "truecolor" | "24bit" => Colours::True,
        _ => Colours::Indexed,
    }))
}

pub fn page() -> Terminal {
    Terminal::new(PAGE_WIDTH)
}
