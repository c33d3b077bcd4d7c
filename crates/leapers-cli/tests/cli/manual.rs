//! Runs every `console` block of the README and the manual, and compares what it prints.
//!
//! A page runs in a folder of its own, with a copy of `examples`. A line `...` stands for any lines.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::support::BINARY;

fn matches(expected: &[&str], actual: &[&str]) -> bool {
    match expected {
        [] => actual.is_empty(),
        ["...", rest @ ..] => (0..=actual.len()).any(|skipped| matches(rest, &actual[skipped..])),
        [line, rest @ ..] => actual.first() == Some(line) && matches(rest, &actual[1..]),
    }
}

fn run_page(root: &Path, page: &Path) -> usize {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("examples")).unwrap();
    for example in fs::read_dir(root.join("examples")).unwrap().map(Result::unwrap) {
        fs::copy(example.path(), folder.path().join("examples").join(example.file_name())).unwrap();
    }
    let programs = Path::new(BINARY).parent().unwrap().display();
    let search_path = format!("{programs}:{}", std::env::var("PATH").unwrap());
    let text = fs::read_to_string(page).unwrap();
    let blocks = text.split("```console").skip(1).map(|rest| rest.split_once("```").unwrap().0);
    let examples: Vec<_> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    for example in &examples {
        let lines: Vec<_> = example.trim_end().lines().collect();
        let script = lines[0].replace("cargo run --release -q --", "leapers");
        let output = Command::new("sh")
            .args(["-c", &format!("({script}) 2>&1")])
            .env("PATH", &search_path)
            .current_dir(&folder)
            .output()
            .unwrap();
        let printed = String::from_utf8(output.stdout).unwrap();
        let actual: Vec<_> = printed.trim_end().lines().map(str::trim_end).collect();
        assert!(matches(&lines[1..], &actual), "{}: {script} printed\n{printed}", page.display());
    }
    examples.len()
}

#[test]
fn the_pictures_in_the_manual_are_current() {
    let drawn = |line: &str| crate::support::run(&format!("{line} --format svg")).answer();
    assert_eq!(drawn("field a1"), include_str!("../../../../docs/knight.svg"));
    let drill = drawn("path a1 h8 --position 8/8/8/3q4/8/8/8/N7 --safe");
    assert_eq!(drill, include_str!("../../../../docs/drill.svg"));
}

#[test]
fn every_example_prints_what_the_page_shows() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let pages = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = pages.filter(|page| page.extension().is_some_and(|extension| extension == "md"));
    let readmes = ["README.md", "README.ko.md"].map(|name| root.join(name));
    let ran: usize = pages.chain(readmes).map(|page| run_page(&root, &page)).sum();
    assert!(ran > 0);
}
