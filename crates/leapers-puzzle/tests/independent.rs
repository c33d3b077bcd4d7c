//! The library's captures and counts, and every kind of puzzle, against a search that is written out here.

use std::collections::{BTreeMap, BTreeSet};

use leapers::{Error, Move, Piece, Position, Solver, Square, Visit};
use leapers_puzzle::{Generator, Kind, Puzzle};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const PIECES: [&str; 4] = ["N", "R", "B", "fhN+bW"];

type Men = BTreeMap<Square, char>;

#[derive(Clone, Debug)]
struct Game {
    side: i64,
    piece: Piece,
    from: Square,
    walls: Vec<Square>,
    men: Men,
    stars: BTreeSet<Square>,
    end: Option<Square>,
    takes_all: bool,
    is_safe: bool,
}

impl Game {
    /// The squares up to and including the first man in each of the piece's directions.
    fn reach(&self, piece: &Piece, from: Square, men: &Men) -> BTreeSet<Square> {
        let mut found = BTreeSet::new();
        for &step in piece.moves() {
            let mut at = from + step;
            while (0..self.side).contains(&at.x)
                && (0..self.side).contains(&at.y)
                && !self.walls.contains(&at)
            {
                found.insert(at);
                if men.contains_key(&at) || piece.rides().all(|ride| ride.0 != step) {
                    break;
                }
                at = at + step;
            }
        }
        found
    }

    fn is_attacked(&self, square: Square, men: &Men) -> bool {
        men.iter().any(|(&at, &man)| match man {
            'p' => [-1, 1].iter().any(|&dx| at + Move::new(dx, 1) == square),
            _ => self
                .reach(&man.to_uppercase().to_string().parse().unwrap(), at, men)
                .contains(&square),
        })
    }

    /// The fewest moves, and how many paths have them.
    fn solve(&self) -> Option<(u128, u64)> {
        let stars =
            BTreeSet::from_iter(self.stars.iter().copied().filter(|&star| star != self.from));
        let mut layer = BTreeMap::from([((self.from, self.men.clone(), stars), 1)]);
        let mut seen = BTreeSet::new();
        for moves in 0.. {
            let finished = layer.iter().filter(|((at, men, stars), _)| {
                stars.is_empty()
                    && (men.is_empty() || !self.takes_all)
                    && self.end.is_none_or(|end| end == *at)
            });
            match finished.map(|(_, ways)| ways).sum() {
                _ if layer.is_empty() => break,
                0 => seen.extend(layer.keys().cloned()),
                ways => return Some((moves, ways)),
            }
            for ((at, men, stars), ways) in std::mem::take(&mut layer) {
                for to in self.reach(&self.piece, at, &men) {
                    let mut state = (to, men.clone(), stars.clone());
                    state.1.remove(&to);
                    state.2.remove(&to);
                    if !(seen.contains(&state) || self.is_safe && self.is_attacked(to, &state.1)) {
                        *layer.entry(state).or_default() += ways;
                    }
                }
            }
        }
        None
    }

    fn solver(&self) -> Solver {
        let cell = |x, y| self.men.get(&Square::new(x, y)).map_or("1".into(), char::to_string);
        let rank = |y| {
            let cells = String::from_iter((0..self.side).map(|x| cell(x, y)));
            (2..=self.side as usize)
                .rev()
                .fold(cells, |cells, gap| cells.replace(&"1".repeat(gap), &gap.to_string()))
        };
        let position: Position =
            Vec::from_iter((0..self.side).map(rank)).join("/").parse().unwrap();
        let board = if self.is_safe { position.safe_board() } else { position.board() };
        Solver::new(self.piece.clone(), board.with_captures().unwrap())
    }

    fn of(puzzle: &Puzzle) -> Self {
        let (board, is_drill) = (puzzle.solver().board(), puzzle.kind() == Kind::Captures);
        let position = puzzle.fen().map(|fen| fen.parse::<Position>().unwrap().board());
        let goals = puzzle.goals().iter().copied();
        Self {
            side: board.size().unwrap().0,
            piece: puzzle.piece().clone(),
            from: puzzle.start(),
            walls: puzzle.walls().to_vec(),
            men: goals.clone().filter_map(|at| Some((at, position.as_ref()?.man(at)?))).collect(),
            stars: goals.filter(|_| !is_drill).collect(),
            end: None,
            takes_all: is_drill,
            is_safe: is_drill,
        }
    }
}

#[test]
fn captures_stops_and_their_counts_match() {
    let mut solved = 0;
    for seed in 0..600 {
        let random = &mut ChaCha8Rng::seed_from_u64(seed);
        let side = random.random_range(3..=6);
        let mut squares =
            |most| {
                let count = random.random_range(0..=most);
                Vec::from_iter((0..count).map(|_| {
                    Square::new(random.random_range(0..side), random.random_range(0..side))
                }))
            };
        let (from, men, stars, end) =
            (squares(1).pop().unwrap_or_default(), squares(4), squares(2), squares(1).pop());
        let letters = "ppnbrqk".chars().cycle().skip(seed as usize % 7).step_by(3);
        let game = Game {
            side,
            piece: PIECES[seed as usize % 4].parse().unwrap(),
            from,
            walls: Vec::new(),
            men: men.into_iter().filter(|&man| man != from).zip(letters).collect(),
            stars: stars.iter().copied().collect(),
            end,
            takes_all: random.random_bool(0.6),
            is_safe: random.random_bool(0.6),
        };
        let visit = end.into_iter().fold(Visit::new(from, stars).in_any_order(), Visit::ending_on);
        let (visit, solver) =
            (if game.takes_all { visit.taking_all() } else { visit }, game.solver());
        let (found, expected) = (solver.solutions(&visit).unwrap(), game.solve());
        let (distance, count) =
            (expected.map(|found| found.0), expected.map_or(0, |found| found.1));
        assert_eq!((found.distance(), found.count()), (distance, count.into()), "{game:?}");
        let listed =
            Vec::from_iter(found.paths().take(200).map(|path| Vec::from_iter(path.squares())));
        assert!(
            listed.len() as u64 == count.min(200) && listed.is_sorted_by(|a, b| a < b),
            "{game:?}"
        );
        assert!(listed.iter().all(|squares| Some(squares.len() as u128 - 1) == distance));
        assert_eq!(solver.visit_path(&visit).unwrap().ok().map(|path| path.distance()), distance);
        solved += usize::from(distance > Some(2));

        let Some(to) = end else { continue };
        let expected = Game { stars: BTreeSet::new(), takes_all: false, ..game.clone() }.solve();
        assert_eq!(solver.distance(from, to).unwrap(), expected.map(|found| found.0), "{game:?}");
        assert_eq!(solver.count(from, to).unwrap(), expected.map_or(0, |found| found.1).into());
        assert_eq!(
            solver.all_paths(from, to).unwrap().count() as u64,
            expected.map_or(0, |found| found.1)
        );
    }
    assert!(solved > 100, "{solved}");
}

#[track_caller]
fn assert_sound(puzzle: &Puzzle, length: u64) {
    let (game, unique) = (Game::of(puzzle), Some((length.into(), 1)));
    assert_eq!((game.solve(), puzzle.solution().distance()), (unique, length.into()), "{game:?}");
    for index in 0..game.walls.len() {
        let mut opened = game.clone();
        opened.walls.remove(index);
        assert_ne!(opened.solve(), unique, "wall {index} is idle in {game:?}");
    }
}

#[test]
fn each_puzzle_has_one_solution_and_no_idle_wall() {
    for (seed, piece) in (0..).zip(PIECES) {
        for kind in [Kind::Maze, Kind::Stars, Kind::Captures] {
            let generator =
                Generator::new(kind, piece.parse().unwrap()).with_size(7, 7).with_seed(seed);
            let puzzles = generator.generate(1..=5, 5).unwrap();
            (1..).zip(&puzzles).for_each(|(length, puzzle)| assert_sound(puzzle, length));
        }
    }
}

#[test]
fn long_puzzles_are_found() {
    use Kind::{Captures, Maze, Stars};
    for (kind, piece, length) in [
        (Maze, "N", 11),
        (Maze, "R", 9),
        (Maze, "B", 6),
        (Stars, "N", 12),
        (Stars, "R", 7),
        (Captures, "N", 9),
    ] {
        let generator = Generator::new(kind, piece.parse().unwrap());
        assert_sound(&generator.generate(length..=length, 1).unwrap()[0], length);
    }
}

#[test]
fn a_seed_gives_the_same_puzzle_everywhere() {
    let answer = |seed| {
        Generator::new(Kind::Maze, Piece::knight()).with_seed(seed).generate(5..=5, 1).unwrap()[0]
            .answer()
    };
    assert_eq!(answer(1), "c1-e2-g3-f5-h6-g8");
    assert_ne!(answer(1), answer(2));
}

#[test]
fn a_length_out_of_reach_is_refused_with_the_longest_found() {
    let Err(Error::Limit(refusal)) =
        Generator::new(Kind::Maze, Piece::knight()).with_size(3, 3).generate(7..=7, 1)
    else {
        panic!()
    };
    // The rim is a ring of eight. A wall on it leaves a line of seven squares.
    assert!(refusal.message.contains("the longest found has 6 moves"), "{refusal}");
}
