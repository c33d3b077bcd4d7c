use std::ffi::OsString;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{ArgGroup, Args};
use leapers::{Error, InputKind};
use leapers_judge::{Language, Problem, Report, Solution, Stage, Verdict};
use walkdir::WalkDir;

use crate::export::roster::{self, Format};
use crate::export::{report, write_file};
use crate::failure::{BAD_INPUT, Failure, Result};
use crate::options::{natural, positive};
use crate::print::print;
use crate::signals::HeldSignals;
use crate::streams::{note, printable};
use crate::{progress, source};

/// Test a solution, and show the smallest input on which it fails
#[derive(Args)]
#[command(group = ArgGroup::new("solution").required(true), override_usage = "\
leapers judge [OPTIONS] <PROBLEM> <SOURCE>...
       leapers judge [OPTIONS] <PROBLEM> -- <COMMAND>...", after_help = "\
The solution runs with your own rights, so judge only programs that you trust.

Examples:
  leapers judge boj-7562 my.cpp
  leapers judge boj-7562 homework --format csv > marks.csv
  leapers judge knightl --time-limit 1 -- ruby solution.rb")]
pub struct Judge {
    /// The problem's name, alias or web address; `leapers problems` lists them
    problem: String,
    /// C, C++, Java, Python, JavaScript, Rust, Kotlin or Go: a file, several, or a folder
    #[arg(group = "solution")]
    source: Vec<PathBuf>,
    /// Any other program, with its arguments
    #[arg(last = true, group = "solution")]
    command: Vec<OsString>,
    /// The CPU time of one run [default: 5]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// The memory of one run [default: 512]
    #[arg(long, value_name = "MB", value_parser = positive)]
    memory_limit: Option<u64>,
    /// Apply the site's own limits and Java names, and make no repairs
    #[arg(long)]
    site_rules: bool,
    /// Build as this language, such as pypy, whatever the extension
    #[arg(long, value_name = "NAME")]
    language: Option<Language>,
    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Draw other random tests
    #[arg(long, value_name = "N", value_parser = natural, default_value_t = 0)]
    seed: u64,
    /// How to print the report
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
}

fn seconds(text: &str) -> std::result::Result<Duration, &'static str> {
    let time =
        text.trim().parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("it must be a number of seconds above 0")
}

impl Judge {
    pub fn run(self) -> Result {
        let judge = leapers_judge::Judge::new(Problem::find(&self.problem)?)
            .with_seed(self.seed)
            .with_site_rules(self.site_rules);
        let judge =
            self.time_limit.into_iter().fold(judge, |judge, time| judge.with_time_limit(time));
        let judge = self
            .memory_limit
            .into_iter()
            .fold(judge, |judge, size| judge.with_memory_limit(size.saturating_mul(1 << 20)));
        let judge =
            self.language.into_iter().fold(judge, |judge, language| judge.with_language(language));
        self.save.as_deref().into_iter().for_each(source::claim_for_output);
        self.source.iter().try_for_each(|path| source::check_unclaimed(Some(path)))?;
        let signals = HeldSignals::new()?;
        let judge = |solution: &Solution| {
            let judged = judge.run(solution, |stage| {
                show(stage);
                if signals.has_caught() {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            });
            progress::clear();
            signals.release()?;
            judged
        };
        match &self.source[..] {
            [] => self.report(judge(&Solution::Command(self.command.clone()))),
            [file] if !file.is_dir() => self.report(judge(&Solution::Source(file.clone()))),
            _ => self.roster(judge),
        }
    }

    fn report(&self, judged: leapers::Result<Report>) -> Result {
        let judged = judged.map_err(|error| match &error {
            Error::Input(fault) if fault.kind == InputKind::Unsupported => Failure::Error {
                error,
                subject: None,
                remedy: Some(
                    "--language names a file's language, and any other command goes after --",
                ),
            },
            _ => error.into(),
        })?;
        let name = self.source.first().map_or(self.command.join(" ".as_ref()), Into::into);
        let printed = print(|out| match self.format {
            Format::Text => report::text(out, &judged),
            Format::Json => report::json(out, &judged),
            Format::Csv => roster::heading(out, Format::Csv).and_then(|()| {
                roster::row(out, Format::Csv, &name.to_string_lossy(), 0, &Ok(judged.clone()))
            }),
        });
        if self.format == Format::Text {
            judged.notes.iter().for_each(|text| note(format_args!("note: {}", printable(text))));
            if let Some(slowest) =
                judged.slowest.as_ref().filter(|_| judged.verdict == Verdict::Accepted)
            {
                note(format_args!(
                    "slowest test: {}, {:.2} s of CPU time",
                    slowest.name,
                    slowest.time.as_secs_f64()
                ));
            }
        }
        if let Some((file, example)) = self.save.as_ref().zip(judged.counterexample.as_ref()) {
            write_file(file, |out| Ok(out.write_all(example.input.as_bytes())?))?;
        }
        if judged.verdict == Verdict::Accepted { printed } else { Failure::said_no(printed) }
    }

    fn roster(&self, judge: impl Fn(&Solution) -> leapers::Result<Report>) -> Result {
        let files: Vec<_> = self.source.iter().flat_map(|path| sources(path)).collect();
        if self.save.is_some() {
            return Err(Error::input(
                "--save takes one solution; CSV and JSON have the failing inputs of several",
            )
            .into());
        } else if files.is_empty() {
            return Err(Error::input("there is no source file in the folder").into());
        }
        let width =
            files.iter().map(|file| file.to_string_lossy().chars().count()).max().unwrap_or(0);
        let (mut has_no, mut has_fault) = (false, false);
        print(|out| roster::heading(out, self.format))?;
        for file in files {
            let outcome = judge(&Solution::Source(file.clone())).map_err(|error| error.to_string());
            has_no |= outcome.as_ref().is_ok_and(|report| report.verdict != Verdict::Accepted);
            has_fault |= outcome.is_err();
            print(|out| roster::row(out, self.format, &file.to_string_lossy(), width, &outcome))?;
        }
        match (has_fault, has_no) {
            (true, _) => Err(Failure::Reported(BAD_INPUT)),
            (_, true) => Err(Failure::SaidNo),
            _ => Ok(()),
        }
    }
}

/// The path itself, or the sources in a folder and below it, in order of name and without hidden ones.
fn sources(path: &Path) -> Vec<PathBuf> {
    if !path.is_dir() {
        return vec![path.into()];
    }
    let entries = WalkDir::new(path).min_depth(1).sort_by_file_name().into_iter();
    let entries =
        entries.filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    // What cannot be opened gets a row that says so.
    let source = |entry: walkdir::Result<walkdir::DirEntry>| match entry {
        Ok(entry) => {
            Some(entry.into_path()).filter(|file| !file.is_dir() && Language::of_file(file).is_ok())
        }
        Err(error) => error.path().map(Into::into),
    };
    entries.filter_map(source).collect()
}

fn show(stage: Stage) {
    match stage {
        Stage::Testing { done, total, .. } => progress::update(done as u64, Some(total as u64)),
        Stage::Building => progress::spin("building"),
        _ => progress::spin("shrinking"),
    }
}
