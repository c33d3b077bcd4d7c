//! Options that several commands share.

use std::ops::{ControlFlow, RangeInclusive};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::progress;
use crate::streams::note;
use clap::{Args, ValueEnum};
use leapers::internal::parse_integer;
use leapers::{Engine, Settings};

/// A bit for each engine that has run.
static ENGINES: AtomicU64 = AtomicU64::new(0);

#[derive(Args)]
#[command(next_help_heading = "Method and limits")]
pub struct Common {
    /// Say on standard error which methods gave the answer, and why each is exact
    #[arg(long, global = true)]
    explain: bool,
    /// Use at most this many threads [default: one a core]
    #[arg(long, global = true, value_name = "N", value_parser = positive)]
    threads: Option<u64>,
    /// Refuse work that needs more memory than this
    #[arg(long, global = true, value_name = "MB", value_parser = positive, default_value_t = Settings::DEFAULT_MAX_MEMORY >> 20)]
    max_memory: u64,
    /// Refuse an open-ended search, a count or a survey that looks at more squares than this
    #[arg(long, global = true, value_name = "N", value_parser = positive, default_value_t = Settings::DEFAULT_MAX_STEPS)]
    max_steps: u64,
}

impl Common {
    pub fn settings(&self) -> Settings {
        let settings = Settings::new()
            .with_threads(self.threads.and_then(|threads| threads.try_into().ok()).unwrap_or(0))
            .with_max_memory(self.max_memory.saturating_mul(1 << 20))
            .with_max_steps(self.max_steps)
            .with_progress(|progress| {
                progress::update(progress.done, progress.total);
                ControlFlow::Continue(())
            });
        match self.explain {
            true => {
                settings.with_engine_log(|engine| _ = ENGINES.fetch_or(1 << engine as u32, Relaxed))
            }
            false => settings,
        }
    }

    /// Explains each engine that has run.
    pub fn explain_engines(&self) {
        let ran = ENGINES.swap(0, Relaxed);
        for engine in Engine::all().filter(|&engine| ran >> engine as u32 & 1 == 1) {
            let method = match engine {
                Engine::Corners | Engine::Tiles | Engine::Guided => {
                    format!("{engine} ({} vectors)", self.settings().vectors())
                }
                _ => engine.to_string(),
            };
            self.explain_as(&method, engine.explanation());
        }
    }

    pub fn explain_as(&self, method: &str, proof: &str) {
        if self.explain {
            note(format_args!("method: {method}\nproof: {proof}"));
        }
    }
}

pub fn natural(text: &str) -> std::result::Result<u64, String> {
    let number = parse_integer(text.trim()).map_err(|error| error.to_string())?;
    number.try_into().map_err(|_| "it cannot be negative".into())
}

pub fn positive(text: &str) -> std::result::Result<u64, String> {
    natural(text).and_then(|number| {
        if number > 0 { Ok(number) } else { Err("it must be at least 1".into()) }
    })
}

/// Reads `A..B`, with both ends included, or one number.
pub fn range(text: &str) -> std::result::Result<RangeInclusive<u64>, String> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let range = natural(first)?..=natural(last.trim_start_matches('='))?;
    if range.is_empty() { Err("a range must rise".into()) } else { Ok(range) }
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum TextOrJson {
    #[default]
    Text,
    Json,
}
