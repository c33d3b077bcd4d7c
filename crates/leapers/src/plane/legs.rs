use num_integer::Integer;

/// The coprime legs `a <= b` of a leaper, and the solutions of `a·u + b·v = x`.
///
/// Along one axis a path makes `u` net steps of length `a` and `v` of length `b`. From any
/// solution the others lie at `(u + k·b, v − k·a)`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Legs {
    pub a: i64,
    pub b: i64,
    /// What the legs were divided by.
    pub divisor: i64,
    /// The inverse of `a` modulo `b`, below `b`.
    pub inverse: i64,
}

impl Legs {
    pub fn new(short: i64, long: i64) -> Self {
        let bezout = short.extended_gcd(&long);
        let (a, b) = (short / bezout.gcd, long / bezout.gcd);
        Self { a, b, divisor: bezout.gcd, inverse: bezout.x.rem_euclid(b) }
    }

    /// The solution `(u, v)` for `x` with `least <= u < least + b`.
    pub fn solve(&self, x: i64, least: i64) -> (i64, i64) {
        // Both factors are below b <= 10^9.
        let u = least + (x.rem_euclid(self.b) * self.inverse - least).rem_euclid(self.b);
        let v = (i128::from(x) - i128::from(self.a) * i128::from(u)) / i128::from(self.b);
        (u, v as i64)
    }
}

/// The fewest moves with net steps `(u, v)` along x and `(z, w)` along y, if they go together.
///
/// A move `(±a, ±b)` changes both `u` and `w` by one, and `(±b, ±a)` both `v` and `z`.
#[inline]
pub(crate) fn moves_needed((u, v): (i64, i64), (z, w): (i64, i64)) -> Option<u64> {
    let paired = ((u ^ w) | (v ^ z)) & 1 == 0;
    paired.then(|| u.unsigned_abs().max(w.unsigned_abs()) + v.unsigned_abs().max(z.unsigned_abs()))
}
