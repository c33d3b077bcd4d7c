//! The `leapers` command, as a function, so that other front ends can install it too.

mod commands;
mod export;
mod failure;
mod options;
mod output;
mod progress;
mod scene;
mod screen;
mod source;

use std::ffi::OsString;

use clap::Parser;

use crate::commands::Command;
use crate::options::Common;

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/rust.md")]
struct ManualExamples;

/// Exact shortest paths for leaping chess pieces
#[derive(Parser)]
#[command(
    name = "leapers",
    bin_name = "leapers",
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  leapers distance a1 h8
  leapers path a1 h8 --piece zebra
  leapers distance 0,0 1e12,7 --board infinite --piece 17,42
  leapers field a1 -o knight.svg
  leapers table 25
  leapers solve boj-7562 input.txt
  leapers judge boj-7562 my.cpp

Squares are x,y from 0,0 at the top left, or chess names from a1 at the bottom left.
Exit status: 0 an answer, 1 a check said no, 2 bad input, 3 past a limit."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    common: Common,
}

/// Runs the command line `arguments`, the program's name first, and returns the exit status.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    match Cli::try_parse_from(shield_negative_squares(arguments)) {
        Ok(cli) => cli.command.run(&cli.common).map_or_else(|failure| failure.report(), |()| 0),
        Err(usage) => {
            // Help that cannot be printed has no better place to say so.
            let _ = usage.print();
            if usage.use_stderr() { failure::BAD_INPUT } else { 0 }
        }
    }
}

/// Puts a space before arguments such as `-5,3`, which clap would take for flags.
fn shield_negative_squares(
    arguments: impl IntoIterator<Item = OsString>,
) -> impl Iterator<Item = OsString> {
    let mut verbatim = false;
    arguments.into_iter().map(move |argument| {
        verbatim |= argument == "--";
        match argument.as_encoded_bytes() {
            [b'-', b'0'..=b'9', rest @ ..] if !verbatim && rest.contains(&b',') => {
                OsString::from_iter([" ".into(), argument])
            }
            _ => argument,
        }
    })
}
