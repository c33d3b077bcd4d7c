use leapers::{BigUint, Board, Error, Piece, Solver, Square};

use crate::support::*;

/// Every walk of exactly `moves` moves, in the order of the piece's moves.
fn walks(solver: &Solver, from: Square, to: Square, moves: u128) -> Vec<Vec<Square>> {
    if moves == 0 {
        return Vec::from_iter((from == to).then(|| vec![to]));
    }
    let legal = solver
        .piece()
        .moves()
        .iter()
        .filter(|&&step| is_legal(solver.piece(), solver.board(), from, step));
    let rests = legal.flat_map(|&step| walks(solver, from + step, to, moves - 1));
    rests.map(|rest| [vec![from], rest].concat()).collect()
}

#[test]
fn counts_and_lists_match_brute_force() {
    for mut random in seeds(1500) {
        let piece = any_piece_or_lame(&mut random, 3);
        let map = any_map(&mut random, 8, 7);
        let (from, to) = (any_square(&mut random, &map), any_square(&mut random, &map));
        let open = [Board::rectangle(8, 7).unwrap(), Board::quadrant(), Board::infinite()];
        let board = open.get(random.random_range(0..6)).unwrap_or(&map);
        let solver = Solver::new(piece, board.clone());
        let expected = match solver.distance(from, to).unwrap() {
            Some(moves @ ..=5) => walks(&solver, from, to, moves),
            Some(_) => continue,
            None => Vec::new(),
        };
        let listed =
            solver.all_paths(from, to).unwrap().map(|path| path.unwrap().squares().collect());
        assert_eq!(listed.collect::<Vec<Vec<_>>>(), expected, "{solver:?}");
        assert_eq!(solver.count(from, to).unwrap(), expected.len().into());
    }
}

fn binomial(n: u32, k: u32) -> BigUint {
    (1..=k).fold(BigUint::from(1_u8), |product, i| product * (n - k + i) / i)
}

#[test]
fn orders_of_two_moves_are_binomials() {
    let far = 10_i64.pow(18);
    for (a, b) in [(1, 2), (2, 3), (400, 1001)] {
        let solver = Solver::new(Piece::leaper(a, b).unwrap(), Board::infinite());
        let to = Square::new(far - 70 * b - 50 * a, far - 70 * a - 50 * b);
        assert_eq!(solver.count((far, far), to).unwrap(), binomial(120, 50));
        let first = solver.all_paths((far, far), to).unwrap().next().unwrap().unwrap();
        assert_replays(&solver, &first, Square::new(far, far), to);
    }
}

#[test]
fn a_count_past_the_limit_is_refused_with_the_distance() {
    let solver = Solver::new(Piece::knight(), Board::infinite());
    for side in [30_000, 3_000_000_000_000] {
        let Err(Error::Limit(refusal)) = solver.count((0, 0), (side, side)) else { panic!() };
        assert_eq!([refusal.lower_bound, refusal.upper_bound], [Some(side as u128 / 3 * 2); 2]);
    }
}
