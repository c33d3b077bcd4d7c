use std::collections::BTreeMap;
use std::fmt;

use leapers::{Error, Limit, Result, Settings};
use num_bigint::BigInt;
use num_rational::BigRational;

use crate::law::{Law, Term};
use crate::question::Question;
use crate::{fit, proof};

/// How far a formula can be trusted. `Display` gives `proved`, `fitted` or `none`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// A finite check has shown that it holds for every `n` from the first.
    Proved,
    /// It matches the terms that were computed, and may fail at the next.
    Fitted,
    /// No formula fits, and there are only the terms that were computed.
    None,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["proved", "fitted", "none"][*self as usize])
    }
}

/// The answer to a [`Question`] for every `n`: a polynomial for each class of `n`, after a few exceptions.
/// `Display` writes it out.
#[derive(Clone, Debug)]
pub struct Formula {
    pub(crate) question: Question,
    pub(crate) law: Option<Law>,
    /// Every term before the law's first, and without a proof every term that was computed.
    pub(crate) terms: BTreeMap<u64, Term>,
    /// It is `None` for a proof.
    confirming: Option<usize>,
    explanation: String,
}

impl Question {
    /// Proves a formula if one of the proofs applies, and otherwise tries to fit one. A proof that applies
    /// but is past the limits is refused, and never replaced by a fit.
    pub fn formula(&self, settings: &Settings) -> Result<Formula> {
        let question = self.clone();
        if let Some(proof) = proof::find(self, settings)? {
            let law = Law::through(self.least, &proof.terms, proof.period, proof.degree);
            let terms = (self.least..law.first).zip(proof.terms).collect();
            return Ok(Formula {
                question,
                law: Some(law),
                terms,
                confirming: None,
                explanation: proof.explanation,
            });
        }
        let fit::Fit { terms, law } = fit::find(self, settings)?;
        let finding = match law {
            Some(_) => {
                "This is the formula with the fewest coefficients that matches the later ones. Nothing is known about the rest"
            }
            None => "No polynomial for each class of n matches enough of them",
        };
        let explanation = format!(
            "None of the proofs applies, so {} terms were computed one by one. {finding}.",
            terms.len()
        );
        let (law, confirming) = law.unzip();
        Ok(Formula { question, law, terms, confirming: Some(confirming.unwrap_or(0)), explanation })
    }
}

impl Formula {
    /// Whether it is proved.
    pub fn status(&self) -> Status {
        match (&self.law, self.confirming) {
            (None, _) => Status::None,
            (_, None) => Status::Proved,
            _ => Status::Fitted,
        }
    }

    /// The least `n` for which the question makes sense.
    pub fn least(&self) -> u64 {
        self.question.least
    }

    /// The least `n` from which the polynomials hold.
    pub fn first(&self) -> Option<u64> {
        self.law.as_ref().map(|law| law.first)
    }

    /// The least number of classes of `n`.
    pub fn period(&self) -> Option<usize> {
        self.law.as_ref().map(|law| law.classes.len())
    }

    /// Entry `n mod period` has the coefficients, the constant first, or `None` for no path.
    pub fn polynomials(&self) -> &[Option<Vec<BigRational>>] {
        self.law.as_ref().map_or(&[], |law| &law.classes)
    }

    /// For a fit, how many computed terms match it, besides those that fix it.
    pub fn confirming_terms(&self) -> Option<usize> {
        self.confirming.filter(|_| self.law.is_some())
    }

    /// What was checked, and why that is enough.
    pub fn explanation(&self) -> &str {
        &self.explanation
    }

    /// The term for `n`, or `None` for no path. **For a fit, a term that was not computed is only what the
    /// formula predicts.** With no formula, such a term is refused.
    pub fn value(&self, n: u64) -> Result<Option<BigInt>> {
        match (self.terms.get(&n), &self.law) {
            (Some(term), _) => Ok(term.clone()),
            _ if n < self.least() => Err(Error::input(format!(
                "the question makes sense from n = {}, and not for {n}",
                self.least()
            ))),
            (_, Some(law)) => Ok(law.at(n).map(|value| value.to_integer())),
            (_, None) => Err(Error::limit(
                Limit::Fixed,
                format!("no formula was found, and the term for n = {n} was not computed"),
            )),
        }
    }

    /// The terms that are certain, in order, from this `n` on. Those of a proved formula go on for ever.
    pub fn terms(&self, from: u64) -> impl Iterator<Item = (u64, Option<BigInt>)> {
        let known = self.terms.range(from..).map(|(&n, term)| (n, term.clone()));
        let proved = self.law.iter().filter(|_| self.status() == Status::Proved);
        known.chain(proved.flat_map(move |law| {
            (law.first.max(from)..=u64::MAX).map(|n| (n, law.at(n).map(|value| value.to_integer())))
        }))
    }
}
