//! A million cases of Baekjoon 7562, beside the same closed form behind the standard library's parser.

use std::fmt::Write;

use criterion::Criterion;
use leapers::{Board, Piece, Settings, Solver};
use leapers_judge::Problem;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

fn plain(input: &str) -> Vec<u8> {
    let solver = Solver::new(Piece::knight(), Board::square(300).unwrap());
    let numbers: Vec<i64> =
        input.split_ascii_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut output = String::new();
    for case in numbers[1..].chunks(5) {
        let moves = solver.distance((case[1], case[2]), (case[3], case[4])).unwrap();
        writeln!(output, "{}", moves.unwrap()).unwrap();
    }
    output.into_bytes()
}

fn ours(input: &str) -> Vec<u8> {
    let mut output = Vec::new();
    Problem::find("boj-7562")
        .unwrap()
        .solve(input.as_bytes(), &mut output, &Settings::new())
        .unwrap();
    output
}

fn main() {
    let (mut random, mut input) = (ChaCha8Rng::seed_from_u64(1), "1000000\n".to_owned());
    for _ in 0..1_000_000 {
        let [a, b, c, d] = [(); 4].map(|()| random.random_range(0..300));
        writeln!(input, "300\n{a} {b}\n{c} {d}").unwrap();
    }
    assert!(ours(&input) == plain(&input));
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let mut group = criterion.benchmark_group("a million cases");
    group.bench_function("leapers", |bencher| bencher.iter(|| ours(&input)));
    group.bench_function("plain", |bencher| bencher.iter(|| plain(&input)));
}
