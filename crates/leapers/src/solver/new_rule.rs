//! A rule that no shortcut knows of must leave every question right.
//!
//! Here opposite edges are joined, and a one-way chute leads from `0,0` to `2,1`. So moves outrun their
//! reach, beat the open board, leave the lattice, and cannot all be mirrored or taken back. The rule has
//! a feature and a successor function, and nothing else knows of it.

use pathfinding::prelude::{count_paths, dijkstra_all, strongly_connected_components};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::model::{Direction, Leap};
use crate::{Board, Engine, Error, Move, Path, Piece, Settings, Solver, Spread, Square};

const CHUTE: [Square; 2] = [Square::new(0, 0), Square::new(2, 1)];

fn twisted(board: &Board, leaps: &[Leap], direction: Direction, from: Square) -> Vec<Square> {
    let (width, height) = board.size().unwrap();
    let wrapped = |leap: &Leap| {
        let Square { x, y } = from + leap.step;
        Square::new(x.rem_euclid(width), y.rem_euclid(height))
    };
    let slide = (from == CHUTE[direction as usize]).then_some(CHUTE[1 - direction as usize]);
    leaps.iter().map(wrapped).chain(slide).filter(|&to| board.is_open(to)).collect()
}

/// The same game, worked out by another crate.
struct Oracle {
    solver: Solver,
    open: Vec<Square>,
    /// From each open square to each, with −1 for no path.
    rows: Vec<Vec<i64>>,
}

impl Oracle {
    fn any(seed: u64) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let (width, height) = (random.random_range(3..14), random.random_range(2..9));
        let pieces = ["wazir", "knight", "camel", "alfil", "1,14", "fW+rW"];
        let piece: Piece = pieces[seed as usize % pieces.len()].parse().unwrap();
        let walls = [0.0, 0.2][random.random_range(0..2)];
        let is_open = |at| CHUTE.contains(&at) || !random.random_bool(walls);
        let mut board = Board::from_fn(width, height, is_open).unwrap();
        board.test_rule = Some(twisted);
        let open: Vec<_> = board.bounds.squares().filter(|&at| board.is_open(at)).collect();
        let mut oracle = Self { solver: Solver::new(piece, board), open, rows: Vec::new() };
        let row = |from: &Square| {
            let found = dijkstra_all(from, |&at| oracle.moves(at).into_iter().map(|to| (to, 1)));
            let moves = |to| if to == from { 0 } else { found.get(to).map_or(-1, |way| way.1) };
            oracle.open.iter().map(moves).collect()
        };
        oracle.rows = oracle.open.iter().map(row).collect();
        oracle
    }

    fn moves(&self, from: Square) -> Vec<Square> {
        let Solver { piece, board, .. } = &self.solver;
        let mut landings =
            twisted(board, piece.leaps(Direction::Forward), Direction::Forward, from);
        landings.sort();
        landings.dedup();
        landings
    }

    fn distance(&self, from: Square, to: Square) -> Option<u128> {
        let place = |square| self.open.iter().position(|&at| at == square).unwrap();
        self.rows[place(from)][place(to)].try_into().ok()
    }

    fn assert_replays(&self, path: &Path, to: Square) {
        let squares: Vec<_> = path.squares().collect();
        assert!(squares.windows(2).all(|pair| self.moves(pair[0]).contains(&pair[1])));
        assert_eq!(squares.last(), Some(&to));
    }

    fn pairs(&self) -> impl Iterator<Item = (Square, Square)> + Clone {
        self.open.iter().flat_map(|&from| self.open.iter().map(move |&to| (from, to)))
    }
}

#[test]
fn questions_about_two_squares_stay_right() {
    for oracle in (0..60).map(Oracle::any) {
        let solver = &oracle.solver;
        solver.prepare().unwrap();
        let expected = oracle.pairs().map(|(from, to)| oracle.distance(from, to));
        assert!(solver.distances(oracle.pairs()).map(Result::unwrap).eq(expected));
        for (from, to) in oracle.pairs().step_by(37) {
            let (distance, path) = (oracle.distance(from, to), solver.path(from, to).unwrap());
            assert_eq!(path.as_ref().map(Path::distance), distance);
            path.inspect(|path| oracle.assert_replays(path, to));

            let is_nearer = |at, next| {
                Some(oracle.distance(next, to).map_or(u128::MAX, |left| left + 1))
                    == oracle.distance(at, to)
            };
            let onward = |&at: &Square| {
                oracle.moves(at).into_iter().filter(move |&next| is_nearer(at, next))
            };
            let count = count_paths(from, onward, |&at| at == to);
            assert_eq!(solver.count(from, to).unwrap(), count.into());
            let listed = solver.all_paths(from, to).unwrap().take(500);
            let listed = listed.map(|path| oracle.assert_replays(&path.unwrap(), to));
            assert_eq!(listed.count(), count.min(500));

            let by_chute =
                [(from, CHUTE[0]), (CHUTE[0], to)].map(|(from, to)| oracle.distance(from, to));
            let tour = solver.visit(from, [CHUTE[0], to]).unwrap().ok();
            assert_eq!(tour.map(|path| path.distance()), by_chute.into_iter().sum());

            for engine in Engine::all() {
                let forced = solver.clone().with_settings(Settings::new().with_engine(engine));
                match forced.distance(from, to) {
                    Err(Error::Input(_)) => assert_ne!(engine, Engine::BreadthFirst),
                    answer => assert_eq!(answer.unwrap(), distance, "{engine}"),
                }
            }
        }
    }
}

#[test]
fn fields_stay_right_within_a_few_moves_and_in_reverse() {
    for oracle in (0..60).map(Oracle::any) {
        for (&seed, most) in oracle.open.iter().step_by(5).zip([1, 2, 99].into_iter().cycle()) {
            let [outward, toward] = [Spread::outward([seed]), Spread::toward([seed])]
                .map(|spread| oracle.solver.field(&spread.within(most)).unwrap());
            let within = |moves: Option<u128>| moves.filter(|&moves| moves <= most.into());
            for &at in &oracle.open {
                assert_eq!(outward.get(at).map(u128::from), within(oracle.distance(seed, at)));
                assert_eq!(toward.get(at).map(u128::from), within(oracle.distance(at, seed)));
            }
        }
    }
}

#[test]
fn limited_moves_follow_the_rule_too() {
    let mut board = Board::rectangle(9, 3).unwrap();
    board.test_rule = Some(twisted);
    let solver = Solver::new(Piece::from_moves([Move::new(0, 1)]).unwrap(), board);
    let solver = solver.with_limited("wazir:1".parse().unwrap());
    assert_eq!(solver.distance((8, 0), (2, 0)).unwrap(), Some(4));
    assert_eq!(solver.distance((8, 0), (3, 0)).unwrap(), None);
}

#[test]
fn matrices_and_surveys_stay_right() {
    let mut connected = 0;
    for oracle in (0..120).map(Oracle::any) {
        let Oracle { solver, open, rows } = &oracle;
        assert!(solver.matrix(open.clone()).unwrap().map(Result::unwrap).eq(rows.iter().cloned()));
        let components = strongly_connected_components(open, |&at| oracle.moves(at)).len();
        let (survey, pairs) = (solver.survey().unwrap(), solver.pairs().unwrap());
        assert_eq!((survey.components as usize, pairs.sizes.len()), (components, components));
        assert_eq!(pairs.total, rows.concat().iter().map(|&moves| moves.max(0) as u128).sum());
        if let Some(extent) = survey.extent {
            let farthest = rows.iter().map(|row| *row.iter().max().unwrap() as u32);
            assert_eq!(
                (Some(extent.diameter), Some(extent.radius)),
                (farthest.clone().max(), farthest.min())
            );
            connected += 1;
        }
    }
    assert!(connected > 40, "{connected}");
}
