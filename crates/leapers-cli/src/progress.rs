//! A progress bar on standard error, when that is a terminal and the work is slow.

use std::io::{IsTerminal, stderr};
use std::sync::{LazyLock, Mutex};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

/// Quick work shows no bar at all.
const PATIENCE: Duration = Duration::from_millis(400);

/// There is one terminal, so there is one bar, and whatever prints can wipe it first.
static BAR: Mutex<Option<ProgressBar>> = Mutex::new(None);
static FIRST_UPDATE: LazyLock<Option<Instant>> =
    LazyLock::new(|| stderr().is_terminal().then(Instant::now));

pub fn update(done: u64, total: Option<u64>) {
    if FIRST_UPDATE.is_none_or(|first| first.elapsed() < PATIENCE) {
        return;
    }
    let mut shown = BAR.lock().expect("drawing does not panic");
    // A step of a longer job does not replace that job's bar.
    if let Some(bar) = shown.as_ref().filter(|bar| total.is_none() && bar.length().is_some()) {
        return bar.tick();
    }
    if let Some(stale) = shown.take_if(|bar| bar.length() != total) {
        stale.finish_and_clear();
    }
    let bar = shown.get_or_insert_with(|| {
        let (bar, template) = match total {
            Some(total) => (ProgressBar::new(total), "{wide_bar} {percent:>3}%"),
            None => (ProgressBar::no_length(), "{spinner} working"),
        };
        bar.with_style(ProgressStyle::with_template(template).expect("the templates are valid"))
    });
    bar.set_position(done);
}

pub fn clear() {
    if let Some(bar) = BAR.lock().expect("drawing does not panic").take() {
        bar.finish_and_clear();
    }
}
