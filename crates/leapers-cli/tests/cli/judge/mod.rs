mod mistakes;
mod mutants;
mod pasted;
mod running;
mod teaching;

use std::fs;

use serde_json::Value;

use crate::support::*;

const SEARCH: &str = include_str!("../../solutions/search.c");
const REFERENCE: &str = include_str!("../../solutions/reference.py");

fn judge_file(problem: &str, name: &str, source: &str, flags: &str) -> Value {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    let mut command = command(&format!("judge {problem} --format json {flags}"));
    verdict(finish(command.arg(name).current_dir(&folder), b""))
}

fn judge_script(script: &str, flags: &str) -> Value {
    let mut command = command(&format!("judge 7562 --format json {flags} -- sh -c"));
    verdict(finish(command.arg(script), b""))
}

fn verdict(ran: Ran) -> Value {
    let report: Value = serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{ran:?}"));
    assert_eq!(ran.status, i32::from(report["verdict"] != "accepted"));
    report
}

fn patched(source: &str, patches: &[(&str, &str)]) -> String {
    patches.iter().fold(source.into(), |source, (old, new)| {
        assert!(source.contains(old), "{old}");
        source.replace(old, new)
    })
}

/// The Python solution of a problem, with these changes.
fn reference(problem: &str, patches: &[(&str, &str)]) -> String {
    let named = format!("import sys\nsys.argv[1:] = [{problem:?}]");
    patched(&REFERENCE.replacen("import sys", &named, 1), patches)
}

fn judge_reference(problem: &str, patches: &[(&str, &str)], flags: &str) -> Value {
    judge_file(problem, "a.py", &reference(problem, patches), flags)
}
