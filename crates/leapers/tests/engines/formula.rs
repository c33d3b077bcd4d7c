use leapers::{Board, Engine, Error, MAX_COORDINATE, Piece, Solver, Square};

use crate::support::*;

/// The formula may pass on a knight only between close squares of a board three or four wide.
fn check(piece: &Piece, board: &Board, pairs: impl Iterator<Item = (Square, Square)>) {
    let (formula, reference) = (forced(Engine::Formula, piece, board), plain(piece, board));
    let (width, height) = board.size().unwrap();
    for (from, to) in pairs {
        let is_close = (from.x - to.x).abs().max((from.y - to.y).abs()) <= 3;
        let distance = formula.distance(from, to).unwrap_or_else(|_| {
            assert!(*piece == Piece::knight() && is_close && (3..=4).contains(&width.min(height)));
            Solver::new(piece.clone(), board.clone()).distance(from, to).unwrap()
        });
        assert_eq!(distance, reference.distance(from, to).unwrap(), "{board}: {from} to {to}");
    }
}

fn check_every_small_board(piece: &Piece) {
    for (width, height) in (1..=12).flat_map(|width| (1..=12).map(move |height| (width, height))) {
        let board = Board::rectangle(width, height).unwrap();
        let pairs = squares(&board).flat_map(|from| squares(&board).map(move |to| (from, to)));
        check(piece, &board, pairs);
    }
}

#[test]
fn knight_on_every_small_board() {
    check_every_small_board(&Piece::knight());
}

#[test]
fn death_knight_on_every_small_board() {
    check_every_small_board(&Piece::death_knight());
}

#[test]
fn seeded_larger_boards() {
    for mut random in seeds(300) {
        let mut side =
            || [random.random_range(1..6), random.random_range(6..90)][random.random_range(0..2)];
        let board = Board::rectangle(side(), side()).unwrap();
        for piece in [Piece::knight(), Piece::death_knight()] {
            let mut square = || any_square(&mut random, &board);
            check(&piece, &board, (0..10).map(|_| (square(), square())));
        }
    }
}

#[test]
fn the_ends_of_the_coordinate_range() {
    let solver = forced(Engine::Formula, &Piece::knight(), &Board::infinite());
    let most = MAX_COORDINATE;
    assert_eq!(
        solver.distance((-most, -most), (most, most)).unwrap(),
        Some(1_333_333_333_333_333_334)
    );
    for outside in [most + 1, -most - 1, i64::MAX, i64::MIN] {
        let solver = Solver::new(Piece::knight(), Board::infinite());
        assert!(matches!(solver.distance((0, 0), (outside, 0)), Err(Error::Input(_))));
        assert!(matches!(solver.distance((0, outside), (0, 0)), Err(Error::Input(_))));
    }
}
