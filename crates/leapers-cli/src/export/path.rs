//! The written forms of a path.

use std::io::{self, Write};

use leapers::{Path, Run};

use super::Format;
use crate::scene::Naming;

pub fn moves(count: u128) -> String {
    format!("{count} move{}", if count == 1 { "" } else { "s" })
}

/// One line of names or of JSON, or a line of CSV for each square.
pub fn squares(out: &mut dyn Write, path: &Path, format: Format, naming: Naming) -> io::Result<()> {
    if format == Format::Json {
        write!(out, r#"{{"distance": {}, "squares": ["#, path.distance())?;
    }
    for (index, square) in path.squares().enumerate() {
        match (format, index) {
            (Format::Json, 0) => write!(out, "[{square}]"),
            (Format::Json, _) => write!(out, ",[{square}]"),
            (Format::Csv, 0) => write!(out, "{square}"),
            (Format::Csv, _) => write!(out, "\n{square}"),
            (_, 0) => write!(out, "{}", naming.name(square)),
            (_, _) => write!(out, " {}", naming.name(square)),
        }?;
    }
    writeln!(out, "{}", if format == Format::Json { "]}" } else { "" })
}

pub fn compact(out: &mut dyn Write, path: &Path, format: Format, naming: Naming) -> io::Result<()> {
    let (distance, start) = (path.distance(), path.start());
    if format == Format::Json {
        let run = |Run { moves, repeat, .. }: &Run| {
            let moves: Vec<_> = moves.iter().map(|step| format!("[{step}]")).collect();
            format!(r#"{{"moves": [{}], "repeat": {repeat}}}"#, moves.join(","))
        };
        let runs = path.runs().iter().map(run).collect::<Vec<_>>().join(", ");
        return writeln!(
            out,
            r#"{{"distance": {distance}, "start": [{start}], "runs": [{runs}]}}"#
        );
    }
    writeln!(out, "{} from {}", moves(distance), naming.name(start))?;
    let width = path.runs().iter().map(|run| run.repeat).max().unwrap_or(0).to_string().len();
    for run in path.runs() {
        let moves: Vec<_> = run.moves.iter().map(ToString::to_string).collect();
        writeln!(out, "{:>width$} x {}", run.repeat, moves.join(" "))?;
    }
    Ok(())
}
