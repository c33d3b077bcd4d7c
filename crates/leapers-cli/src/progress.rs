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
    show(|shown| match shown {
        // A step of a longer job does not replace that job's bar.
        Some(bar) if total.is_none() => bar.tick(),
        _ => of_length(shown, total).set_position(done),
    });
}

/// Shows work of unknown length, by name.
pub fn spin(activity: &str) {
    show(|shown| of_length(shown, None).set_message(activity.to_owned()));
}

fn show(draw: impl FnOnce(&mut Option<ProgressBar>)) {
    if FIRST_UPDATE.is_some_and(|first| first.elapsed() >= PATIENCE) {
        draw(&mut BAR.lock().expect("drawing does not panic"));
    }
}

fn of_length(shown: &mut Option<ProgressBar>, total: Option<u64>) -> &ProgressBar {
    if let Some(stale) = shown.take_if(|bar| bar.length() != total) {
        stale.finish_and_clear();
    }
    shown.get_or_insert_with(|| {
        let (bar, template) = match total {
            Some(total) => (ProgressBar::new(total), "{wide_bar} {percent:>3}%"),
            None => (ProgressBar::no_length(), "{spinner} {msg}"),
        };
        let style = ProgressStyle::with_template(template).expect("the templates are valid");
        bar.with_style(style).with_message("working")
    })
}

pub fn clear() {
    if let Some(bar) = BAR.lock().expect("drawing does not panic").take() {
        bar.finish_and_clear();
    }
}
