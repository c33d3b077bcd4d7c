//! What the judge found.

mod json;
mod mistake;

use std::fmt;
use std::time::Duration;

use leapers::{Move, Path};
pub use mistake::Mistake;

use crate::question::{Numbering, Question};
use crate::words::{Locale, Text};

/// How a solution fared. `Display` gives the name, such as `wrong-answer`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// It passed every test.
    Accepted,
    /// It printed something else, as the problem's site compares output.
    WrongAnswer,
    /// It ran too long.
    TimeLimit,
    /// It used too much memory.
    MemoryLimit,
    /// It crashed, or ended with a status other than 0.
    RuntimeError,
    /// It printed far more than any answer needs.
    OutputLimit,
    /// It did not build.
    CompileError,
    /// It did two different things with one input.
    Unstable,
}

impl Verdict {
    /// A search that explodes passes the limit of time or that of memory, whichever comes first.
    pub(crate) fn is_like(self, other: Self) -> bool {
        self == other
            || [self, other]
                .iter()
                .all(|verdict| matches!(verdict, Self::TimeLimit | Self::MemoryLimit))
    }

    pub(crate) fn is_a_limit(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit)
    }
}

impl Verdict {
    /// Its name in every language.
    #[doc(hidden)]
    pub fn said(self) -> Text {
        Text::new(&format!("verdict-{self}"), &[])
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::RuntimeError => "runtime-error",
            Self::OutputLimit => "output-limit",
            Self::CompileError => "compile-error",
            Self::Unstable => "unstable",
        })
    }
}

/// What the judge found. The program's text is as it was printed: escape it before showing it.
///
/// It serialises as the command's JSON.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The verdict.
    pub verdict: Verdict,
    /// How many tests passed before the first that failed.
    pub passed: usize,
    /// The smallest failing input that was found.
    pub counterexample: Option<Counterexample>,
    /// How the program ended, where the verdict does not say it all.
    pub detail: Option<String>,
    /// A cause, with the evidence for it.
    pub likely_mistake: Option<String>,
    /// The start of the program's standard error on that input, or the compiler's.
    pub stderr: String,
    /// The kind of [`likely_mistake`](Self::likely_mistake).
    pub mistake: Option<Mistake>,
    /// The moves that are lost, if the mistake is about moves.
    pub lost_moves: Vec<Move>,
    /// The line of the source that an error points to.
    pub line: Option<SourceLine>,
    /// What was repaired, and what the site would refuse.
    pub notes: Vec<String>,
    /// How many tests a slow program was excused, as the usual Python solution would have to be.
    pub skipped: usize,
    /// The passed test that took longest.
    pub slowest: Option<Timing>,
    /// How many tests there are. Judging stops at the first that fails.
    pub total: usize,
    pub(crate) said: Said,
}

/// A report's sentences, in every language.
#[derive(Clone, Debug, Default)]
pub(crate) struct Said {
    pub detail: Option<Text>,
    pub evidence: Option<Text>,
    pub caption: Option<Text>,
    pub notes: Vec<Text>,
}

impl Report {
    pub(crate) fn new(verdict: Verdict, total: usize) -> Self {
        Self {
            verdict,
            passed: 0,
            total,
            said: Said::default(),
            counterexample: None,
            detail: None,
            likely_mistake: None,
            stderr: String::new(),
            mistake: None,
            lost_moves: Vec::new(),
            line: None,
            notes: Vec::new(),
            skipped: 0,
            slowest: None,
        }
    }

    /// The same report with its sentences in this language. The judge gives them in English.
    pub fn in_locale(mut self, locale: Locale) -> Self {
        let get = |text: &Text| text.get(locale).to_owned();
        self.detail = self.said.detail.as_ref().map(get);
        self.likely_mistake = self.said.evidence.as_ref().map(get);
        self.notes = self.said.notes.iter().map(get).collect();
        if let Some(example) = &mut self.counterexample {
            example.caption = self.said.caption.as_ref().map(get);
        }
        self
    }

    /// Puts these notes before its own.
    #[doc(hidden)]
    pub fn with_notes(mut self, notes: Vec<Text>) -> Self {
        self.said.notes.splice(..0, notes);
        self.in_locale(Locale::English)
    }
}

/// A line of the solution, as its author numbers it.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct SourceLine {
    /// From 1.
    pub number: usize,
    /// Without the white space at its ends.
    pub text: String,
}

/// How long a test took.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Timing {
    /// The test's name.
    pub name: String,
    /// CPU time.
    pub time: Duration,
}

/// A legal input on which a solution fails.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Counterexample {
    /// The input.
    pub input: String,
    /// The right output.
    pub expected: String,
    /// The program's output, cut off at 64 kB past the length of the right one.
    pub actual: String,
    /// The first line, from 0, on which they differ, if they do.
    pub line: Option<usize>,
    /// What the first wrong number should have measured.
    pub question: Option<Question>,
    /// A shortest path for that question, if there is one.
    pub path: Option<Path>,
    /// The question and its answer, as a sentence in the problem's own terms.
    pub caption: Option<String>,
    /// How the problem names squares.
    pub numbering: Numbering,
}

/// What the judge is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// Compiling the source.
    Building,
    /// Running the tests.
    #[non_exhaustive]
    Testing {
        /// Tests passed.
        done: usize,
        /// Tests in all.
        total: usize,
    },
    /// Looking for a smaller input that fails, and for the cause.
    Shrinking,
    /// A test has just failed. This comes once, before [`Shrinking`](Self::Shrinking).
    #[non_exhaustive]
    Failed {
        /// How it failed.
        verdict: Verdict,
    },
}
