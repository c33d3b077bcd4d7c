//! Turns a row of the table of languages into commands.

use std::env;
use std::ffi::OsString;
use std::path::Path;

use super::group::Group;
use crate::source::{Prepared, Syntax};

/// Microsoft's compiler takes flags of its own, for both C and C++.
const CL_BUILD: &str = "{tool} /nologo /O2 /EHsc /utf-8 /std:c++20 /DONLINE_JUDGE /DBOJ /I. /F{stack}000 /Fe: {output} {file}";

/// The compiler or the interpreter, with any arguments that its variable gives.
fn tool(prepared: &Prepared) -> Vec<OsString> {
    let row = prepared.language.row();
    let named = row.variable.and_then(|variable| env::var(variable).ok());
    match named.filter(|named| !named.trim().is_empty()) {
        Some(named) if Path::new(&named).is_file() => vec![named.into()],
        Some(named) => named.split_whitespace().map(OsString::from).collect(),
        None => {
            let found = row.tools.iter().find_map(|tool| which::which(tool).ok());
            vec![found.map_or(row.tools[0].into(), Into::into)]
        }
    }
}

/// What a command's blanks are filled from.
pub(super) struct Blanks<'a> {
    pub prepared: &'a Prepared,
    pub program: &'a Path,
    pub memory: u64,
    pub printed: &'a str,
}

impl Blanks<'_> {
    /// The command that builds the solution. On Windows, that also sets the size of its stack, and links
    /// statically, since MinGW's libraries may not be on `PATH`.
    pub fn build(&self, flags: &str) -> Vec<OsString> {
        let (language, tool) = (self.prepared.language, tool(self.prepared));
        let is_cl =
            Path::new(&tool[0]).file_stem().is_some_and(|name| name.eq_ignore_ascii_case("cl"));
        let (build, stack) = match language.syntax() {
            Syntax::C | Syntax::Cpp if is_cl => (CL_BUILD, ""),
            Syntax::C | Syntax::Cpp if cfg!(windows) => {
                (language.row().build, "-static -Wl,--stack,{stack}000")
            }
            _ => (language.row().build, ""),
        };
        let mut words = self.fill(&format!("{build} {stack} {flags}"));
        // A standard in `$CXX` or `$CC` is the user's choice, and otherwise the last one is.
        let is_standard = |word: &OsString| word.as_encoded_bytes().starts_with(b"-std=");
        if let Some(chosen) =
            tool.into_iter().find(is_standard).or_else(|| words.iter().cloned().rfind(is_standard))
        {
            words.retain(|word| !is_standard(word));
            words.push(chosen);
        }
        words
    }

    pub fn fill(&self, template: &str) -> Vec<OsString> {
        // The rest of a virtual machine's memory is its own, and Java's stack has a ceiling.
        let heap = (self.memory / 4 * 3).clamp(16 << 20, 1 << 35) >> 20 << 20;
        let stack = (self.memory / 2).clamp(1 << 20, 1 << 30) >> 10;
        // Node only assumes its stack, and crashes if the system gave it less.
        let granted = || Group::stack(self.memory).unwrap_or(1 << 20) >> 10;
        let fill = |word: &str| match word {
            "{tool}" => tool(self.prepared),
            "{node-stack}" => vec![format!("--stack-size={}", stack.min(granted() / 8 * 7)).into()],
            "{printed}" => vec![self.printed.into()],
            "{program}" => vec![self.program.into()],
            "{output}" => self.program.file_name().into_iter().map(Into::into).collect(),
            "{file}" => self.prepared.compiled().map(Into::into).collect(),
            "{main}" => vec![(&self.prepared.main).into()],
            _ => vec![
                word.replace("{heap}", &heap.to_string())
                    .replace("{stack}", &stack.to_string())
                    .into(),
            ],
        };
        template.split_whitespace().flat_map(fill).collect()
    }
}
