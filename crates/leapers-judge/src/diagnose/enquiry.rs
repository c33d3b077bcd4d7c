//! Names a mistake only when it accounts for what the program was seen to do.

use std::time::Duration;

use leapers::{Result, Square};

use super::cause::Cause;
use super::compare::{is_legal, tokens};
use super::crash::{self, LARGE_SIDE, SANITIZER_LEEWAY, blamed_line, is_sanitizer_report};
use super::mistakes;
use super::observe::{Seen, distances};
use super::shrink::shrink;
use super::trial::{Harness, Trial};
use crate::problems::{Comparison, Problem};
use crate::report::{Mistake, Verdict};
use crate::run::Aid;
use crate::suite::Draft;

/// How many small tests are run to see the program's answers, how many answers are enough, and how
/// long any one line of enquiry may take.
const MOST_PROBES: usize = 64;
const ENOUGH_ANSWERS: usize = 800;
const PATIENCE: Duration = Duration::from_secs(15);
/// The most that a probe weighs: about a 20x20 board for each of its cases.
const LIGHT: i64 = 1500;
/// A board of up to this side takes no time, unless squares are visited many times over.
const SMALL_SIDE: i64 = 64;

/// Whether a program that has just failed passes with the input in the files that it names.
pub(crate) async fn reads_a_file(
    harness: &mut Harness<'_>,
    failure: &Trial,
) -> Result<Option<Cause>> {
    let mut names = harness.source.map(|source| source.file_names()).unwrap_or_default();
    names.retain(|name| !name.contains("out"));
    if names.is_empty() {
        return Ok(None);
    }
    let trial = harness.run_with(&failure.cases, Aid::Files(&names), 0).await?;
    let evidence = format!(
        "It reads {}, where the judge gives standard input: with the input in that file, it passes.",
        names[0]
    );
    Ok(trial
        .filter(|trial| trial.verdict == Verdict::Accepted)
        .map(|_| Cause::new(Mistake::ReadsAFile, evidence)))
}

/// `failure` is the smallest found. If a sanitizer shows the fault better, that run takes its place.
pub(crate) async fn find_cause(
    harness: &mut Harness<'_>,
    failure: &mut Trial,
    drafts: &[Draft],
) -> Result<Option<Cause>> {
    if failure.verdict == Verdict::WrongAnswer {
        let mut trials = probe(harness, drafts).await?;
        trials.push(failure.clone());
        let problem = harness.problem;
        if let Some(cause) = in_the_text(&problem, &trials) {
            return Ok(Some(cause));
        } else if failure.cases.len() == 1
            && let Some(cause) = in_the_answers(&problem, &trials)
        {
            return Ok(Some(cause));
        }
    }
    if failure.cases.len() > 1 {
        return between_cases(harness, failure).await;
    } else if let Some(cause) = explosion(harness, failure).await? {
        return Ok(Some(cause));
    }
    if let Some(stopped) = with_sanitizers(harness, failure).await? {
        let detail = Some("built with sanitizers, it stops on this input".into());
        *failure = Trial { verdict: failure.verdict, detail, ..stopped };
    }
    let line = harness.source.and_then(|source| blamed_line(source, &failure.stderr));
    let asked = failure.question(&harness.problem, Square::default());
    Ok(asked.and_then(|asked| crash::explain(&failure.stderr, line.as_ref(), &asked)))
}

/// Runs the light tests, to see more of what the program prints.
async fn probe(harness: &mut Harness<'_>, drafts: &[Draft]) -> Result<Vec<Trial>> {
    let (mut trials, mut answers, deadline) = (Vec::new(), 0, harness.waited + PATIENCE);
    let light = drafts.iter().filter(|draft| {
        draft.weight <= LIGHT * draft.cases.len() as i64 && draft.name != "marked-on-pop"
    });
    for draft in light.take(MOST_PROBES) {
        let trial = harness.run(&draft.cases).await?;
        answers += distances(&trial.expected).len();
        if matches!(trial.verdict, Verdict::Accepted | Verdict::WrongAnswer) {
            trials.push(trial);
        } else if trial.verdict.is_a_limit() {
            break;
        }
        if answers >= ENOUGH_ANSWERS || harness.waited > deadline {
            break;
        }
    }
    Ok(trials)
}

/// Mistakes that leave the answers right, and spoil the text that they come in.
fn in_the_text(problem: &Problem, trials: &[Trial]) -> Option<Cause> {
    let wrong: Vec<_> =
        trials.iter().filter(|trial| trial.verdict == Verdict::WrongAnswer).collect();
    let all = |holds: &dyn Fn(&[&str], &[&str]) -> bool| {
        wrong.iter().all(|trial| holds(&tokens(&trial.expected), &tokens(&trial.actual)))
    };
    let is_among = |right: &[&str], given: &[&str]| {
        let mut rest = given.iter();
        given.len() > right.len() && right.iter().all(|token| rest.any(|other| other == token))
    };
    let path = |trial: &Trial| {
        let case = problem.case(&trial.cases[0]);
        let (right, given) =
            (case.printed_path(&trial.expected)?, case.printed_path(&trial.actual)?);
        let states_the_length = distances(&trial.expected) == distances(&trial.actual)
            || problem.about.site.comparison() == Comparison::AnyPath;
        states_the_length.then_some((
            is_legal(&case.question(Square::default()).ok()?, &given),
            right.len() == given.len(),
        ))
    };
    let (mistake, evidence) = if trials.iter().all(|trial| trial.actual.trim().is_empty()) {
        (
            Mistake::NoOutput,
            "Nothing is printed, on any input. The answer must go to standard output.",
        )
    } else if all(&|right, given| right.concat() == given.concat()) {
        (
            Mistake::Layout,
            "The answers are right, but are laid out wrongly: look at the spaces, the signs and the line ends between them.",
        )
    } else if wrong.iter().all(|trial| {
        trial.cases.len() > 1
            && trial.actual.split_whitespace().eq(trial
                .expected
                .lines()
                .take(1)
                .flat_map(str::split_whitespace))
    }) {
        (Mistake::Layout, "Only the first case gets its line of output.")
    } else if wrong.iter().all(|trial| path(trial) == Some((true, true))) {
        (
            Mistake::TieOrder,
            "Each path is a shortest one, but not the one that the order of the moves asks for.",
        )
    } else if wrong.iter().all(|trial| path(trial).is_some())
        && path(wrong[wrong.len() - 1]).is_some_and(|(is_legal, _)| !is_legal)
    {
        (
            Mistake::IllegalPath,
            "Replayed move by move, the printed path does not lead from the start to the target within the board.",
        )
    } else if problem.about.site.comparison() != Comparison::AnyPath
        && wrong.len() > 1
        && all(&is_among)
        && wrong.iter().all(|trial| path(trial).is_none())
    {
        (
            Mistake::ExtraOutput,
            "The right answers are there, among other text, such as a prompt, a debugging line or a repeated last line.",
        )
    } else {
        return None;
    };
    Some(Cause::new(mistake, evidence.into()))
}

fn in_the_answers(problem: &Problem, trials: &[Trial]) -> Option<Cause> {
    let mut seen = Seen::default();
    trials.iter().for_each(|trial| seen.add(problem, trial));
    mistakes::explain(problem, seen)
}

/// For a failure that needs several cases.
async fn between_cases(harness: &mut Harness<'_>, failure: &Trial) -> Result<Option<Cause>> {
    // Many cases may pass a limit just by being many.
    if failure.verdict.is_a_limit()
        && failure.cases.iter().map(|tape| harness.problem.case(tape).weight()).sum::<i64>()
            > 2 * LIGHT
    {
        return Ok(None);
    }
    let deadline = harness.waited + PATIENCE;
    for case in failure.cases.chunks(1) {
        if harness.waited > deadline || harness.run(case).await?.verdict != Verdict::Accepted {
            return Ok(None);
        }
    }
    let evidence = "State survives between cases, such as the queue or the visited marks: each of these cases passes alone.";
    Ok(Some(Cause::new(Mistake::StaleState, evidence.into())))
}

/// For a limit that is passed on a small board, when one of half the side is no trouble.
async fn explosion(harness: &mut Harness<'_>, failure: &Trial) -> Result<Option<Cause>> {
    let problem = harness.problem;
    let extent = |tape| problem.case(tape).question(Square::default()).map(|asked| asked.extent());
    let (side, mut smaller) = (extent(&failure.cases[0])?, failure.cases[0].clone());
    smaller.numbers.iter_mut().for_each(|number| *number /= 2);
    let is_suspect = matches!(failure.verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
        && (LARGE_SIDE..=SMALL_SIDE).contains(&side);
    let Some(smaller) = problem.legal(&smaller).filter(|_| is_suspect) else { return Ok(None) };
    let evidence = format!(
        "Squares are visited many times over, as when they are marked on leaving the queue and not on entering it: a side of {} is answered rightly, and {side} has only {} squares.",
        extent(&smaller)?,
        side * side
    );
    let passes = harness.run(std::slice::from_ref(&smaller)).await?.verdict == Verdict::Accepted;
    Ok(passes.then(|| Cause::new(Mistake::MarkedOnPop, evidence)))
}

/// The smallest input on which the sanitizers stop the program, if they stop it on this one.
async fn with_sanitizers(harness: &mut Harness<'_>, failure: &Trial) -> Result<Option<Trial>> {
    let leeway = if failure.verdict.is_a_limit() { 0 } else { SANITIZER_LEEWAY };
    match harness.run_with(&failure.cases, Aid::Sanitizers, leeway).await? {
        Some(trial) if is_sanitizer_report(&trial.stderr) => {
            shrink(harness, trial, Aid::Sanitizers, std::iter::empty()).await.map(Some)
        }
        _ => Ok(None),
    }
}
