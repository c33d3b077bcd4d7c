//! The methods for riders, for boards of one word, and for what comes down to a simpler question.

use leapers::{
    Board, Engine, Error, Limited, Piece, Settings, Solver, Spread, Square, VectorLevel,
};

use crate::support::*;

const RIDERS: [&str; 10] = ["R", "B", "Q", "R3", "QN", "NN", "fRbB", "lRfB2", "W70F", "RF"];

fn piece(name: &str) -> Piece {
    name.parse().unwrap()
}

fn with_blocks(random: &mut Random, board: Board, count: i64) -> Board {
    let blocks: Vec<_> = (0..count).map(|_| any_square(random, &board)).collect();
    board.with_blocked(blocks.into_iter().filter(|&block| block != Square::new(0, 0))).unwrap()
}

/// The engine gives just what plain search does, paths too.
fn assert_same(random: &mut Random, engine: Engine, piece: &Piece, board: &Board) {
    let (oracle, [from, to, other]) =
        (plain(piece, board), [(); 3].map(|()| any_square(random, board)));
    let (path, spreads) = (
        oracle.path(from, to).unwrap(),
        [Spread::outward([from, other]), Spread::toward([to]).within(3)],
    );
    let fields = spreads.each_ref().map(|spread| oracle.field(spread).unwrap());
    for level in VectorLevel::available() {
        let solver =
            oracle.clone().with_settings(Settings::new().with_engine(engine).with_vectors(level));
        assert_eq!(solver.path(from, to).unwrap(), path, "{piece} {board:?}");
        assert_eq!(solver.distance(from, to).unwrap(), path.as_ref().map(|path| path.distance()));
        for (spread, field) in spreads.iter().zip(&fields) {
            assert!(solver.field(spread).unwrap().rows().eq(field.rows()), "{piece} {board:?}");
        }
    }
}

#[test]
fn rides_across_many_words() {
    for mut random in seeds(500) {
        let [width, height] =
            [(); 2].map(|()| [1, 2, 9, 63, 64, 65, 128, 200][random.random_range(0..8)]);
        let piece = piece(RIDERS[random.random_range(0..RIDERS.len())]);
        let board = match random.random() {
            true => any_map(&mut random, width, height),
            false => with_blocks(&mut random, Board::rectangle(width, height).unwrap(), width / 4),
        };
        assert_same(&mut random, Engine::Rides, &piece, &board);
    }
}

#[test]
fn every_board_of_one_word() {
    let sizes = (1..=64).flat_map(|width| (1..=64 / width).map(move |height| (width, height)));
    for ((width, height), mut random) in sizes.cycle().zip(seeds(3000)) {
        let piece = match random.random_range(0..3 * RIDERS.len()) {
            rider if rider < RIDERS.len() => piece(RIDERS[rider]),
            _ => any_piece_or_lame(&mut random, 3),
        };
        let board = match random.random() {
            true => any_map(&mut random, width, height),
            false => with_blocks(
                &mut random,
                Board::rectangle(width, height).unwrap(),
                width * height / 5,
            ),
        };
        assert_same(&mut random, Engine::OneWord, &piece, &board);
    }
}

#[test]
fn kept_lines_among_clusters_of_blocks() {
    let mut declined = 0;
    for mut random in seeds(2500) {
        let (name, side) = (["R", "B", "Q"][random.random_range(0..3)], random.random_range(1..90));
        let is_square = random.random_ratio(3, 4);
        let open =
            Board::rectangle(side, if is_square { side } else { random.random_range(1..90) })
                .unwrap();
        let [from, to] = [(); 2].map(|()| any_square(&mut random, &open));
        let mut blocks =
            Vec::from_iter((0..random.random_range(0..4)).map(|_| any_square(&mut random, &open)));
        for end in [from, to] {
            let near = (0..random.random_range(0..24)).map(|_| {
                Square::new(
                    end.x + random.random_range(-2..=2),
                    end.y + random.random_range(-2..=2),
                )
            });
            blocks.extend(near);
        }
        blocks.retain(|&block| open.contains(block) && block != from && block != to);
        let (piece, board) = (piece(name), open.with_blocked(blocks).unwrap());
        match forced(Engine::Lines, &piece, &board).path(from, to) {
            Ok(path) => {
                assert_eq!(
                    path.as_ref().map(|path| path.distance()),
                    plain(&piece, &board).distance(from, to).unwrap(),
                    "{name} {from} {to} {board:?}"
                );
                for (at, step) in path.iter().flat_map(|path| path.squares().zip(path.moves())) {
                    assert_eq!(plain(&piece, &board).distance(at, at + step).unwrap(), Some(1));
                }
            }
            Err(Error::Input(_)) if name == "Q" || name == "B" && !is_square => {
                declined += usize::from(name == "Q")
            }
            Err(error) => panic!("{error}"),
        }
    }
    assert!(declined < 60, "{declined}");
}

#[test]
fn riders_and_limited_moves_on_huge_boards() {
    const FAR: i64 = 999_999_999_999_999_999;
    let distance = |name: &str, board: &str, blocks: &[(i64, i64)], to: (i64, i64)| {
        let board = board.parse::<Board>().unwrap().with_blocked(blocks.iter().copied()).unwrap();
        let solver = Solver::new(piece(name), board);
        let moves = solver.distance((0, 0), to).unwrap();
        assert_eq!(solver.path((0, 0), to).unwrap().map(|path| path.distance()), moves);
        moves
    };
    for board in ["1e18", "quadrant", "half-plane", "infinite"] {
        let has_corner = ["1e18", "quadrant"].contains(&board);
        assert_eq!(distance("R", board, &[], (FAR, FAR)), Some(2));
        assert_eq!(distance("R", board, &[(7, 0)], (FAR, 0)), Some(3));
        assert_eq!(distance("Q", board, &[(7, 7)], (FAR, FAR)), Some(2));
        assert_eq!(distance("B", board, &[], (FAR, 0)), None);
        assert_eq!(
            distance("B", board, &[(7, 7)], (FAR - 9, FAR - 9)),
            Some(if has_corner { 4 } else { 3 })
        );
        assert_eq!(distance("Q", board, &[(0, 1), (1, 0), (1, 1)], (FAR, 5)).is_none(), has_corner);
    }
    assert_eq!(distance("W2", "infinite", &[(3, 3)], (5000, 5000)), Some(5000));
    assert_eq!(distance("vW", "infinite", &[(0, 5)], (0, 10)), None);
    let monkey =
        Solver::new(piece("W"), Board::infinite()).with_limited(Limited::new(Piece::knight(), 3));
    assert_eq!(monkey.path((0, 0), (500, 500)).unwrap().unwrap().distance(), 994);
}

#[test]
fn the_simpler_questions_agree_with_a_roomy_board() {
    let shifted = |square: Square| Square::new(square.x + 60, square.y + 60);
    for mut random in seeds(300) {
        let (base, limited) = (
            any_piece(&mut random, 2),
            Limited::new(any_piece(&mut random, 3), random.random_range(1..4)),
        );
        let (from, to) = (
            Square::new(0, 0),
            Square::new(random.random_range(-5..6), random.random_range(-5..6)),
        );
        let roomy = plain(&base, &Board::square(121).unwrap()).with_limited(limited.clone());
        let path = forced(Engine::LimitedFirst, &base, &Board::infinite())
            .with_limited(limited)
            .path(from, to)
            .unwrap();
        assert_eq!(
            path.as_ref().map(|path| path.distance()),
            roomy.distance(shifted(from), shifted(to)).unwrap()
        );
        assert!(path.is_none_or(|path| path.squares().last() == Some(to)));

        let slope = random.random_range(-1..=1);
        let mut on_line = |reach: i64| {
            Some(random.random_range(-reach..=reach)).map(|x| Square::new(x, slope * x)).unwrap()
        };
        let line = Piece::from_moves((0..3).map(|_| on_line(7) - from).filter(|step| step.dx != 0))
            .unwrap()
            .union(&Piece::from_moves([(5, 5 * slope)]).unwrap());
        let to = on_line(9);
        let blocks: Vec<_> =
            (0..9).map(|_| on_line(9)).filter(|block| ![from, to].contains(block)).collect();
        let roomy = plain(
            &line,
            &Board::square(121).unwrap().with_blocked(blocks.iter().copied().map(shifted)).unwrap(),
        );
        let solver =
            forced(Engine::OneLine, &line, &Board::infinite().with_blocked(blocks).unwrap());
        assert_eq!(
            solver.distance(from, to).unwrap(),
            roomy.distance(shifted(from), shifted(to)).unwrap()
        );
    }
}
