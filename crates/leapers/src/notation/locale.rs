use std::str::FromStr;

use super::quoted;
use crate::error::{Error, Result};

/// The language of reports, statements and worksheets. Parsing takes `en` or `ko`, or a locale such as `ko_KR.UTF-8`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Locale {
    /// English.
    #[default]
    English,
    /// Korean.
    Korean,
}

impl FromStr for Locale {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.trim().to_lowercase().split(['_', '-', '.']).next() {
            Some("en") => Ok(Self::English),
            Some("ko") => Ok(Self::Korean),
            _ => Err(Error::input(format!(
                "unknown locale {}; the locales are en, ko",
                quoted(text)
            ))),
        }
    }
}
