//! Looks for a law among computed terms. That proves nothing about the next one.

use std::collections::BTreeMap;

use leapers::{Error, Limit, Result, Settings};
use num_traits::Zero;

use crate::law::{Law, Term};
use crate::question::{Measure, Question};

const HIGHEST_DEGREE: usize = 6;
/// Terms are computed until there are this many, or until they have taken this much [`work`].
const MOST_TERMS: u64 = 400;
const MOST_WORK: u64 = 150_000_000;
/// A fit needs at least this many more terms than fix it.
const FEWEST_CONFIRMING: usize = 8;
/// This much [`work`] counts as one step, for the terms that the caller asks for.
const WORK_PER_STEP: u64 = 256;

pub(crate) struct Fit {
    /// Each term that was computed.
    pub terms: BTreeMap<u64, Term>,
    /// With the number of terms that it matches, besides those that fix it.
    pub law: Option<(Law, usize)>,
}

/// A rough measure of the time that a term takes, in which a square of a plain search is 1.
fn work(question: &Question, n: u64) -> Result<u64> {
    let reach = question
        .piece
        .moves()
        .iter()
        .map(|step| step.dx.abs().max(step.dy.abs()))
        .fold(1, i64::max) as u64;
    let area = question
        .ground
        .at(n)?
        .size()
        .map(|(width, height)| (width as u64).saturating_mul(height as u64));
    let squared = |number: u64| number.saturating_mul(number);
    Ok(match question.measure {
        Measure::Distance(..) => area.map_or(0, |area| area.min(1 << 19)),
        Measure::Count(..) => squared(n).saturating_mul(100),
        Measure::Shells { .. } => squared(n.saturating_mul(2 * reach)),
        Measure::Diameter => area.unwrap_or(0).saturating_mul(100),
        Measure::Wiener => squared(area.unwrap_or(0)) / 16,
    }
    .max(1 << 10))
}

pub(crate) fn find(question: &Question, settings: &Settings) -> Result<Fit> {
    let wanted = question
        .wanted
        .iter()
        .flat_map(|wanted| question.least.max(*wanted.start())..=*wanted.end());
    wanted.clone().try_fold(0, |sum: u64, n| {
        let sum = sum.saturating_add(work(question, n)?);
        settings.ensure_steps(sum / WORK_PER_STEP).map(|()| sum)
    })?;
    let (mut run, mut spent) = (Vec::new(), 0_u64);
    for n in question.least..question.least + MOST_TERMS {
        spent = spent.saturating_add(work(question, n)?);
        if spent > MOST_WORK && !run.is_empty() {
            break;
        }
        settings.report(spent, Some(MOST_WORK))?;
        match question.term(n, settings) {
            Err(Error::Limit(refusal))
                if refusal.limit != Limit::System && run.len() > FEWEST_CONFIRMING =>
            {
                break;
            }
            term => run.push(term?),
        }
    }
    let mut terms = BTreeMap::from_iter((question.least..).zip(run.iter().cloned()));
    for n in wanted.filter(|&n| n >= question.least + run.len() as u64) {
        terms.insert(n, question.term(n, settings)?);
    }
    let law = simplest(&run).map(|(period, degree)| {
        (Law::through(question.least, &run, period, degree), period * (degree + 1))
    });
    let law = law.filter(|(law, _)| {
        terms.range(law.first..).all(|(&n, term)| law.at(n) == term.clone().map(Into::into))
    });
    let law = law.map(|(law, fixing)| {
        let confirming = terms.range(law.first..).count() - fixing;
        (law, confirming)
    });
    Ok(Fit { terms, law })
}

/// The period and the degree with the fewest coefficients in all that fit the later half of the terms, and
/// that are confirmed by half as many terms again as fix them, and by one in each class.
fn simplest(terms: &[Term]) -> Option<(usize, usize)> {
    let mut fitting = Vec::new();
    for period in 1..=terms.len() / 3 {
        // A difference is `None` if only one of its two terms has a path. Two with none differ by zero.
        let first = terms.iter().zip(&terms[period..]).map(|pair| match pair {
            (Some(earlier), Some(later)) => Some(later - earlier),
            (earlier, later) => (earlier == later).then(Zero::zero),
        });
        let mut differences = Vec::from_iter(first);
        for degree in 0..=HIGHEST_DEGREE {
            let confirming = differences
                .iter()
                .rev()
                .take_while(|difference| difference.as_ref().is_some_and(Zero::is_zero))
                .count();
            let fixing = period * (degree + 1);
            if confirming >= FEWEST_CONFIRMING.max(period).max(fixing / 2)
                && 2 * (confirming + fixing) >= terms.len()
            {
                fitting.push((fixing, period, degree));
            }
            let pairs = differences.iter().zip(differences.iter().skip(period));
            differences =
                pairs.map(|(earlier, later)| Some(later.as_ref()? - earlier.as_ref()?)).collect();
        }
    }
    fitting.into_iter().min().map(|(_, period, degree)| (period, degree))
}
