//! The `leapers` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    leapers_cli::run(std::env::args_os()).into()
}
