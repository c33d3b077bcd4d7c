//! What standard output can show.

use std::env;
use std::io::{IsTerminal, stdout};

use anstream::{AutoStream, ColorChoice};
use leapers_draw::{Colours, Terminal};
use leapers_judge::Locale;
use unicode_width::UnicodeWidthStr;

/// The width for a board that is drawn into a file or a pipe.
const PAGE_WIDTH: usize = 120;

/// `None` unless standard output is a terminal.
pub fn terminal() -> Option<Terminal> {
    if !stdout().is_terminal() {
        return None;
    }
    let measured = terminal_size::terminal_size_of(stdout()).map(|(width, _)| width.0.into());
    let columns = measured.or_else(|| env::var("COLUMNS").ok()?.parse().ok()).unwrap_or(80);
    Some(Terminal::new(columns).with_colours(colours()))
}

/// The terminal, or a page for a pipe, which has colour only if that is forced.
pub fn or_page() -> Terminal {
    terminal().unwrap_or_else(|| page().with_colours(colours()))
}

pub fn page() -> Terminal {
    Terminal::new(PAGE_WIDTH)
}

/// The same choice that `--help` makes, from `NO_COLOR`, `CLICOLOR`, `CLICOLOR_FORCE` and `TERM`.
fn colours() -> Colours {
    // An older Windows console shows colours only once it has been asked to.
    let is_plain =
        stdout().is_terminal() && anstyle_query::windows::enable_ansi_colors() == Some(false);
    match env::var("COLORTERM").as_deref() {
        _ if is_plain || AutoStream::choice(&stdout()) == ColorChoice::Never => Colours::None,
        Ok("truecolor" | "24bit") => Colours::True,
        _ => Colours::Indexed,
    }
}

/// The language that is `asked` for. Otherwise a terminal gets the user's, and a script always gets English.
pub fn locale(asked: Option<Locale>) -> Locale {
    let users = || sys_locale::get_locale().filter(|_| stdout().is_terminal())?.parse().ok();
    asked.or_else(users).unwrap_or_default()
}

/// `text` with spaces after it, to fill `columns`. A Korean letter takes two.
pub fn padded(text: &str, columns: usize) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(text.width()))
}
