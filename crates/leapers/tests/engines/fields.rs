use leapers::{Board, Engine, Error, Piece, Settings, Solver, Spread, Square, VectorLevel};

use crate::support::*;

/// A map with sides on both sides of the word and tile boundaries, and its top left square open.
fn any_sized_map(random: &mut Random) -> Board {
    let mut side = || (16 * random.random_range(0..9) + random.random_range(-2..=2)).max(1);
    let (width, height) = (side(), side());
    any_map(random, width, height)
}

fn any_mover(random: &mut Random) -> Piece {
    match random.random_range(0..8) {
        0 => Piece::leaper(4, 37).unwrap(),
        1 => any_piece(random, 70),
        2 => Piece::knight(),
        _ => any_piece_or_lame(random, 4),
    }
}

fn at_each_level(engine: Engine, piece: &Piece, board: &Board) -> Vec<Solver> {
    let settings = |level| Settings::new().with_engine(engine).with_vectors(level);
    let solver = |level| Solver::new(piece.clone(), board.clone()).with_settings(settings(level));
    VectorLevel::available().map(solver).collect()
}

#[test]
fn tiles_at_each_vector_level() {
    for mut random in seeds(700) {
        let (piece, board) = (any_mover(&mut random), any_sized_map(&mut random));
        let count = [1, 1, 3, 40][random.random_range(0..4)];
        let starts: Vec<_> = (0..count).map(|_| any_square(&mut random, &board)).collect();
        let mut spread =
            if random.random() { Spread::outward(starts) } else { Spread::toward(starts) };
        if random.random_ratio(1, 4) {
            spread = spread.within(random.random_range(0..12));
        }
        let reference = plain(&piece, &board);
        let (field, shells) =
            (reference.field(&spread).unwrap(), reference.shells(&spread).unwrap());
        for solver in at_each_level(Engine::Tiles, &piece, &board) {
            assert!(
                solver.field(&spread).unwrap().rows().eq(field.rows()),
                "{piece} {board} {spread:?}"
            );
            assert_eq!(solver.shells(&spread).unwrap().counts, shells.counts);
        }
    }
}

#[test]
fn a_field_holds_the_distances_of_single_queries_in_both_directions() {
    for mut random in seeds(150) {
        let (piece, board) = (any_piece_or_lame(&mut random, 3), any_map(&mut random, 11, 9));
        let (solver, end) = (plain(&piece, &board), any_square(&mut random, &board));
        let (outward, toward) = (
            solver.field(&Spread::outward([end])).unwrap(),
            solver.field(&Spread::toward([end])).unwrap(),
        );
        for square in squares(&board) {
            assert_eq!(outward.get(square).map(u128::from), solver.distance(end, square).unwrap());
            assert_eq!(toward.get(square).map(u128::from), solver.distance(square, end).unwrap());
        }
    }
}

#[test]
fn guided_queries_at_each_vector_level() {
    for (case, mut random) in seeds(150).enumerate() {
        let board = if case % 10 == 0 {
            any_map(&mut random, 500, 400)
        } else {
            any_sized_map(&mut random)
        };
        let piece = any_mover(&mut random);
        let solvers = at_each_level(Engine::Guided, &piece, &board);
        for _ in 0..3 {
            let from = any_square(&mut random, &board);
            let field = plain(&piece, &board).field(&Spread::outward([from])).unwrap();
            let queries: Vec<_> = (0..6).map(|_| (from, any_square(&mut random, &board))).collect();
            let expected: Vec<_> =
                queries.iter().map(|&(_, to)| field.get(to).map(u128::from)).collect();
            for solver in &solvers {
                assert_eq!(
                    solver.distances(queries.clone()).map(Result::unwrap).collect::<Vec<_>>(),
                    expected,
                    "{piece} {board} {queries:?}"
                );
                assert_answers(solver, from, queries[0].1, expected[0]);
            }
        }
    }
}

#[test]
fn a_piece_may_be_lame_in_only_some_moves() {
    let (piece, spread) = ("NnA".parse().unwrap(), Spread::outward([(0, 0), (40, 40)]));
    let board = Board::from_fn(90, 90, |at| (at.x * at.y + at.x) % 7 != 3).unwrap();
    let expected = plain(&piece, &board).field(&spread).unwrap();
    for solver in at_each_level(Engine::Tiles, &piece, &board) {
        assert_eq!(solver.field(&spread).unwrap().cells(), expected.cells());
    }
}

#[test]
fn a_query_leaves_nothing_behind_for_the_next() {
    let (piece, board) = ("K+0,100".parse().unwrap(), Board::square(1500).unwrap());
    let solver = forced(Engine::Guided, &piece, &board);
    for leaps in [1, 1, 2, 3, 4, 4, 5, 6, 7, 3] {
        for (dx, dy) in [(100, 0), (0, 100), (-100, 0), (0, -100)] {
            let to = (750 + dx * leaps, 750 + dy * leaps);
            assert_eq!(solver.distance((750, 750), to).unwrap(), Some(leaps as u128));
        }
    }
}

#[test]
fn a_solver_forgets_its_old_board() {
    let solver = Solver::new("wazir".parse().unwrap(), Board::square(3).unwrap());
    assert_eq!(solver.distance((0, 0), (2, 0)).unwrap(), Some(2));
    let walled = solver.board().clone().with_blocked([(1, 0), (1, 1)]).unwrap();
    assert_eq!(solver.with_board(walled).distance((0, 0), (2, 0)).unwrap(), Some(6));
}

#[test]
fn a_large_field_is_in_reading_order() {
    let board = any_map(&mut seeded(5), 1100, 1003);
    let starts = [(0, 0).into(), any_square(&mut seeded(1), &board)];
    let open = Solver::new(Piece::knight(), Board::rectangle(1100, 1003).unwrap());
    let field = open.field(&Spread::outward([(7, 990)])).unwrap();
    for square in squares(open.board()) {
        assert_eq!(field.get(square).map(u128::from), open.distance((7, 990), square).unwrap());
    }
    // With a limit, the tiles are out of step with the blocks that a large field is filled in.
    for spread in [Spread::outward(starts), Spread::outward([starts[1]]).within(101)] {
        let expected = plain(&Piece::knight(), &board).field(&spread).unwrap();
        for solver in at_each_level(Engine::Tiles, &Piece::knight(), &board) {
            assert!(solver.field(&spread).unwrap().cells() == expected.cells());
        }
    }
}

#[test]
fn a_winding_corridor_passes_16_bits() {
    let is_open = |at: Square| at.y % 2 == 0 || at.x == [400, 0][at.y as usize / 2 % 2];
    let solver = Solver::new("wazir".parse().unwrap(), Board::from_fn(401, 401, is_open).unwrap());
    let field = solver.field(&Spread::outward([(0, 0)])).unwrap();
    assert_eq!(field.get((400, 400)), Some(201 * 400 + 400));
    assert_answers(&solver, (0, 0).into(), (400, 400).into(), Some(201 * 400 + 400));
}

#[test]
fn an_unbounded_field_is_the_smallest_rectangle() {
    let far = 10_i64.pow(18);
    let board = Board::infinite().with_blocked([(far - 1, -2)]).unwrap();
    let solver = Solver::new("fN".parse().unwrap(), board);
    let field = solver.field(&Spread::outward([(far, 0)]).within(2)).unwrap();
    assert_eq!((field.origin(), field.size()), (Square::new(far, -4), (3, 5)));
    assert!(matches!(solver.field(&Spread::outward([(0, 0)])), Err(Error::Input(_))));
    let apart = Spread::outward([(0, 0), (-far, far)]).within(2);
    assert_eq!(solver.shells(&apart).unwrap().counts, [2, 4, 6]);
    assert!(matches!(solver.field(&apart), Err(Error::Limit(_))));
    assert!(matches!(solver.shells(&apart.within(u64::MAX)), Err(Error::Limit(_))));
}
