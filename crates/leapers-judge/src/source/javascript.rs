//! Repairs for JavaScript. A driver goes after the last line.

use super::code::{Code, NAME, blank, pattern};
use super::{Prepared, Task};

/// A module has no `require`, which the driver reads its input with.
const REQUIRE: &str = "import { createRequire as leapersRequire } from \"module\";\n{ const require = leapersRequire(import.meta.url);";

pub(super) fn is_module(code: &Code) -> bool {
    code.has(r"(?m)^\s*(?:import[\s{*]|export\s)")
}

pub(super) fn prepare(task: &Task) -> Prepared {
    let (code, mut notes) = (&task.code, Vec::new());
    let (mut text, mut is_module) = (code.text.to_owned(), is_module(code));
    if let Some(driver) = task.driver() {
        is_module = code.has(r"(?m)^\s*import[\s{*]");
        // Without the keyword, what was exported is a plain declaration or a harmless expression.
        for keyword in
            pattern(r"\bexport\s+(?:default\b)?").find_iter(&code.bare).filter(|_| !is_module)
        {
            text.replace_range(keyword.range(), &blank(keyword.as_str()));
        }
        // A method, or a function inside a factory, is reached through the outermost thing around it.
        let declared = pattern(&format!(r"\b(?:class|const|let|var|function)\s+({NAME})"));
        let outermost =
            declared.captures_iter(&code.bare[..driver.place]).filter_map(|found| found.get(1));
        let outermost = outermost.filter(|name| code.depth(name.start()) == 0).last();
        let holder = outermost
            .filter(|_| code.depth(driver.place) > 0)
            .map_or("undefined", |name| name.as_str());
        let call =
            format!("typeof {0} === \"function\" ? {0} : inside({holder}, \"{0}\")", driver.name);
        let main = driver
            .fill(include_str!("supplied/driver.js"), &call, |numbers| format!("[{numbers}]"));
        text += &if is_module { format!("\n;{REQUIRE}{main}}}") } else { format!("\n;{main}") };
        notes.push(driver.note());
    }
    // Programs for Baekjoon ask this to choose between standard input and a file of their own.
    let text = pattern(r"\bprocess\.platform\b").replace_all(&text, "\"linux\"").into_owned();
    let name = String::from(if is_module { "main.mjs" } else { task.language.file() });
    Prepared { language: task.language, files: vec![(name.clone(), text)], main: name, notes }
}
