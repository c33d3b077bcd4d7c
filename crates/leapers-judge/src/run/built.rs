//! A solution that runs as a process.

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::time::Duration;

use leapers::{Error, Result};
use tempfile::TempDir;

use super::tools::Blanks;
use super::{Aid, Ending, Job, Limits, Program, Ran, Running, Tick, process};
use crate::source::{Prepared, Syntax};
use crate::words::say;

const COMPILER_LIMITS: Limits =
    Limits { time: Duration::from_secs(120), memory: 4 << 30, output: 16 << 20 };
const SANITIZERS: &str = "-O1 -g -fsanitize=address,undefined -fno-sanitize=shift,alignment -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";
const ENVIRONMENT: [(&str, &str); 4] = [
    ("ONLINE_JUDGE", "1"),
    ("BOJ", "1"),
    ("PYTHONUTF8", "1"),
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1"),
];

/// A program and its arguments.
type Words = Vec<OsString>;

pub(crate) struct Built {
    words: Words,
    /// It holds the input, and whatever is built.
    folder: TempDir,
    /// `None` for a command, which runs in the caller's folder.
    pub prepared: Option<Prepared>,
    /// The build with sanitizers, once that has been tried.
    sanitized: Option<Option<Words>>,
    /// The flag for an older standard, if it needs one.
    standard: String,
}

impl Built {
    pub fn command(words: &[OsString]) -> Result<Self> {
        if words.is_empty() {
            return Err(Error::input("the command is empty"));
        }
        Ok(Self {
            words: words.to_vec(),
            folder: tempfile::tempdir()?,
            prepared: None,
            sanitized: Some(None),
            standard: String::new(),
        })
    }

    /// The program, or what the compiler said against it.
    pub fn new(prepared: &Prepared, memory: u64, tick: Tick) -> Result<Result<Self, String>> {
        let folder = tempfile::tempdir()?;
        for (name, text) in &prepared.files {
            let path = folder.path().join(name);
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            fs::write(path, for_this_system(text, prepared))?;
        }
        if prepared.is_cpp() {
            fs::create_dir(folder.path().join("bits"))?;
            fs::write(folder.path().join("bits/stdc++.h"), Prepared::ALL_HEADERS)?;
        }
        let sanitized =
            (!matches!(prepared.language.syntax(), Syntax::C | Syntax::Cpp)).then_some(None);
        let mut built = Self {
            words: Vec::new(),
            folder,
            prepared: Some(prepared.clone()),
            sanitized,
            standard: String::new(),
        };
        let first = built.compile("program", "", memory, tick)?;
        let (mut last, mut standard) = (first.clone(), None);
        while let Err(complaint) = &last
            && let Some(year) = prepared.older_standard(standard, complaint)
        {
            (standard, built.standard) = (Some(year), format!("-std=gnu++{year}"));
            last = built.compile("program", "", memory, tick)?;
        }
        if let Some((prepared, year)) = built.prepared.as_mut().zip(standard) {
            prepared.notes.push(say!("older-standard", year = year));
        }
        // A compiler that lacks the newest standard has said nothing yet about the code.
        let complaint = first.err().filter(|complaint| !complaint.contains("-std="));
        Ok(last.map(|words| Self { words, ..built }).map_err(|last| complaint.unwrap_or(last)))
    }

    fn compile(
        &self,
        name: &str,
        flags: &str,
        memory: u64,
        tick: Tick,
    ) -> Result<Result<Words, String>> {
        let prepared = self.prepared.as_ref().expect("a command is not compiled");
        let (row, program) =
            (prepared.language.row(), self.folder.path().join(name).with_extension(EXE_EXTENSION));
        let blanks = Blanks { prepared, program: &program, memory, printed: "" };
        let words = blanks.build(&format!("{} {flags}", self.standard));
        let built = self.start(&words, Stdio::null(), COMPILER_LIMITS, tick)?;
        let [printed, complaint] =
            [&built.stdout, &built.stderr].map(|bytes| String::from_utf8_lossy(bytes));
        Ok(match built.ending {
            Ending::Finished => Ok(Blanks { printed: &printed, ..blanks }.fill(row.run)),
            Ending::Stalled(_) => Err("the compiler was stopped: it did no work".into()),
            Ending::Past(limit) => Err(format!("the compiler was stopped: {limit}")),
            Ending::Failed(_) => Err(self.without_folder(&(complaint + printed))),
        })
    }

    fn start(&self, words: &[OsString], input: Stdio, limits: Limits, tick: Tick) -> Result<Ran> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).envs(ENVIRONMENT).stdin(input);
        if self.prepared.is_some() {
            command.current_dir(&self.folder);
        }
        process::run(&mut command, &self.folder.path().join("answers"), limits, tick)
    }

    /// The temporary folder means nothing to the reader, and differs from run to run.
    fn without_folder(&self, text: &str) -> String {
        text.replace(&*self.folder.path().join("").to_string_lossy(), "")
    }

    fn run_now(&mut self, job: Job, tick: Tick) -> Result<Option<Ran>> {
        if job.aid == Aid::Sanitizers && self.sanitized.is_none() {
            self.sanitized =
                Some(self.compile("sanitized", SANITIZERS, job.limits.memory, tick)?.ok());
        }
        let (words, names) = match (job.aid, &self.sanitized) {
            (Aid::None, _) => (&self.words, &[][..]),
            (Aid::Sanitizers, Some(Some(words))) => (words, &[][..]),
            (Aid::Files(names), _) if self.prepared.is_some() => (&self.words, names),
            _ => return Ok(None),
        };
        let stdin = self.folder.path().join("standard-input");
        let files: Vec<_> = names.iter().map(|name| self.folder.path().join(name)).collect();
        for file in files.iter().chain([&stdin]) {
            file.parent().map_or(Ok(()), fs::create_dir_all)?;
            fs::write(file, job.input)?;
        }
        let ran = self.start(words, File::open(&stdin)?.into(), job.limits, tick)?;
        // The program may have removed one itself.
        files.iter().for_each(|file| drop(fs::remove_file(file)));
        let stderr = self.without_folder(&String::from_utf8_lossy(&ran.stderr)).into_bytes();
        Ok(Some(Ran { stderr, ..ran }))
    }
}

/// Windows has no `/dev/stdin`. In Python and JavaScript, the descriptor 0 opens the same thing.
fn for_this_system(text: &str, prepared: &Prepared) -> String {
    let takes_descriptors =
        matches!(prepared.language.syntax(), Syntax::Python | Syntax::JavaScript);
    let names = ["'/dev/stdin'", "\"/dev/stdin\"", "`/dev/stdin`"];
    let names = names.iter().filter(|_| cfg!(windows) && takes_descriptors);
    names.fold(text.to_owned(), |text, name| text.replace(name, "0"))
}

impl Program for Built {
    fn run<'a>(&'a mut self, job: Job<'a>, tick: Tick<'a>) -> Running<'a> {
        Box::pin(std::future::ready(self.run_now(job, tick)))
    }
}
