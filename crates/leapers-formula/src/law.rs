//! A sequence that follows a polynomial in each class of `n`, from some `n` on: a quasi-polynomial.

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::Zero;

/// A term of a sequence. `None` is no path.
pub(crate) type Term = Option<BigInt>;

/// The coefficients, the constant first, with no zero at the end unless it is the only one.
pub(crate) type Polynomial = Vec<BigRational>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Law {
    /// The least `n` from which it holds.
    pub first: u64,
    /// By `n` modulo their number, which is as small as can be. `None` is no path.
    pub classes: Vec<Option<Polynomial>>,
}

impl Law {
    /// The law that the last `(degree + 1) · period` of `terms` fix. The first term is that of `least`.
    pub fn through(least: u64, terms: &[Term], period: usize, degree: usize) -> Self {
        let (tail, mut classes) = (terms.len() - (degree + 1) * period, vec![None; period]);
        for index in tail..tail + period {
            let n = least + index as u64;
            let values = terms[index..].iter().step_by(period).cloned().collect::<Option<Vec<_>>>();
            classes[(n % period as u64) as usize] =
                values.map(|values| interpolate(n, period, values));
        }
        classes.truncate(least_period(&classes));
        let law = Self { first: least, classes };
        let last_exception = (0..terms.len())
            .rfind(|&index| law.at(least + index as u64) != terms[index].clone().map(Into::into));
        Self { first: last_exception.map_or(least, |index| least + index as u64 + 1), ..law }
    }

    pub fn at(&self, n: u64) -> Option<BigRational> {
        let (polynomial, n) =
            (self.classes[(n % self.classes.len() as u64) as usize].as_ref()?, BigInt::from(n));
        Some(
            polynomial.iter().rfold(BigRational::zero(), |sum, coefficient| sum * &n + coefficient),
        )
    }

    /// The exponents `k` of a product of factors `1 − x^k` that clears the generating function's denominator.
    /// Each power of `n` takes one: the period of the coefficients from that power up.
    pub fn denominator(&self) -> Vec<usize> {
        // In a series, no path is written as -1.
        let no_path = vec![BigRational::from(BigInt::from(-1))];
        let classes = || self.classes.iter().map(|class| class.as_ref().unwrap_or(&no_path));
        let (mut period, mut exponents) = (1, Vec::new());
        for power in (0..classes().map(Vec::len).max().unwrap_or(0)).rev() {
            period = least_period(&Vec::from_iter(
                classes().map(|class| class.get(power).filter(|factor| !factor.is_zero())),
            ))
            .lcm(&period);
            exponents.push(period);
        }
        exponents
    }
}

fn least_period<T: PartialEq>(cycle: &[T]) -> usize {
    let repeats = |&period: &usize| {
        cycle.len().is_multiple_of(period) && cycle[period..] == cycle[..cycle.len() - period]
    };
    (1..=cycle.len()).find(repeats).unwrap_or(1)
}

/// The polynomial with these values at `start`, `start + step` and so on, by Newton's differences.
fn interpolate(start: u64, step: usize, values: Vec<BigInt>) -> Polynomial {
    let mut differences: Vec<BigRational> = values.into_iter().map(Into::into).collect();
    for order in 1..differences.len() {
        for index in (order..differences.len()).rev() {
            differences[index] =
                (&differences[index] - &differences[index - 1]) / BigInt::from(order * step);
        }
    }
    let mut polynomial = Polynomial::new();
    for (index, difference) in differences.into_iter().enumerate().rev() {
        // Multiplies by `n − node`, and adds the difference.
        let node = BigInt::from(start + (index * step) as u64);
        polynomial.insert(0, difference);
        for power in 0..polynomial.len() - 1 {
            polynomial[power] = &polynomial[power] - &polynomial[power + 1] * &node;
        }
    }
    polynomial.truncate(
        1 + polynomial.iter().rposition(|coefficient| !coefficient.is_zero()).unwrap_or(0),
    );
    polynomial
}
