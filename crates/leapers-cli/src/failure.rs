//! Turns errors into messages and exit statuses.

use std::fmt::Write;
use std::io;

use leapers::{Error, InputError, Limit};

use crate::output::{note, printable};

pub const BAD_INPUT: u8 = 2;
const PAST_A_LIMIT: u8 = 3;

pub type Result<T = ()> = std::result::Result<T, Failure>;

/// An error, and the file or the option that it is about.
pub struct Failure {
    error: Error,
    subject: Option<String>,
    /// What to do about a limit that the command has set itself.
    remedy: Option<&'static str>,
}

impl<E: Into<Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self { error: error.into(), subject: None, remedy: None }
    }
}

pub trait About<T> {
    /// Names the file or the option at fault.
    fn about(self, subject: &str) -> Result<T>;
}

impl<T, E: Into<Error>> About<T> for std::result::Result<T, E> {
    fn about(self, subject: &str) -> Result<T> {
        self.map_err(|error| {
            let error = error.into();
            // I/O errors name their own file: one call may both read and write.
            Failure {
                subject: (!matches!(error, Error::Io(_))).then(|| subject.to_owned()),
                ..error.into()
            }
        })
    }
}

/// Puts what was being done, and to which file, into an I/O error.
pub fn while_trying_to(action: &str, file: &str, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot {action} {file}: {error}"))
}

impl Failure {
    pub fn past_limit(message: String, remedy: &'static str) -> Self {
        Self { remedy: Some(remedy), ..Error::limit(Limit::Fixed, message).into() }
    }
    /// Prints the message, and returns the exit status.
    pub fn report(self) -> u8 {
        let subject = self.subject.map(|subject| subject + ": ").unwrap_or_default();
        let mut message = printable(&format!("error: {subject}{}", self.error));
        let status = match &self.error {
            Error::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => return 0,
            Error::Limit(refusal) => {
                message.push('\n');
                message += match refusal.limit {
                    Limit::Memory => "--max-memory MB raises the limit",
                    Limit::Steps => "--max-steps N raises the limit",
                    _ => self.remedy.unwrap_or("no flag raises this limit"),
                };
                PAST_A_LIMIT
            }
            Error::Input(fault) => {
                underline(fault, &mut message);
                BAD_INPUT
            }
            _ => BAD_INPUT,
        };
        note(message);
        status
    }
}

fn underline(fault: &InputError, message: &mut String) {
    let Some((text, part)) = fault.excerpt.as_ref().filter(|(text, _)| text.len() <= 200) else {
        return;
    };
    let width = |text: &str| printable(text).chars().count();
    let (indent, carets) =
        (" ".repeat(width(&text[..part.start])), "^".repeat(width(&text[part.clone()]).max(1)));
    let _ = write!(message, "\n  {}\n  {indent}{carets}", printable(text));
}
