//! Many questions on one board: cuts, landmarks, shared ends, and searches from many starts.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use leapers::{Board, Engine, Error, Piece, Settings, Solver, Spread, Square, VectorLevel};
use rand::seq::IndexedRandom;

use crate::mazes::{caves, maze, rooms, snake};
use crate::support::*;

fn any_scene(random: &mut Random, longest: i64) -> (Piece, Board, Vec<Square>) {
    let side = random.random_range(8..longest);
    let board = match random.random_range(0..5) {
        0 => maze(random, side, 1),
        1 => maze(random, side, 3),
        2 => rooms(random, side),
        3 => caves(random, side),
        _ => any_map(random, side, side / 2),
    };
    let piece = match ["wazir", "king", "knight"].get(random.random_range(0..7)) {
        Some(name) => name.parse().unwrap(),
        None => any_piece_or_lame(random, 2),
    };
    let open = squares(&board).collect();
    (piece, board, open)
}

fn pairs_of(random: &mut Random, open: &[Square], count: usize) -> Vec<(Square, Square)> {
    (0..count).map(|_| (*open.choose(random).unwrap(), *open.choose(random).unwrap())).collect()
}

fn row_of(solver: &Solver, from: Square, targets: &[Square]) -> Vec<i64> {
    let field = solver.field(&Spread::outward([from])).unwrap();
    targets.iter().map(|&to| field.get(to).map_or(-1, i64::from)).collect()
}

#[test]
fn cuts_and_landmarks_match_plain_search_and_keep_the_paths() {
    for mut random in seeds(150) {
        let (piece, board, open) = any_scene(&mut random, 60);
        let [cuts, landmarks, guided] = [Engine::Cuts, Engine::Landmarks, Engine::Guided]
            .map(|engine| forced(engine, &piece, &board));
        for (from, to) in pairs_of(&mut random, &open, 40) {
            let expected = plain(&piece, &board).distance(from, to).unwrap();
            assert_answers(&cuts, from, to, expected);
            assert_eq!(landmarks.distance(from, to).unwrap(), expected, "{piece} on {board:?}");
            let [ours, theirs] =
                [&cuts, &guided].map(|solver| solver.explain_path(from, to).unwrap());
            assert_eq!(ours.outcome.ok(), theirs.outcome.ok());
        }
    }
}

#[test]
fn distances_past_sixteen_bits_stay_exact() {
    let (board, mut random) = (snake(700, 221), seeded(1));
    let open: Vec<_> = squares(&board).collect();
    for piece in
        [Piece::leaper(0, 1), Piece::from_moves([(1, 0), (-1, 0), (0, 1)])].map(Result::unwrap)
    {
        let field = plain(&piece, &board).field(&Spread::outward([(0, 0)])).unwrap();
        assert!(field.get((0, 220)) > Some(70_000));
        for solver in [Engine::Cuts, Engine::Landmarks].map(|engine| forced(engine, &piece, &board))
        {
            for &to in open.choose_multiple(&mut random, 30).chain(open.last()) {
                assert_eq!(solver.distance((0, 0), to).unwrap(), field.get(to).map(u128::from));
            }
        }
    }
}

#[test]
fn a_maze_is_prepared_as_it_is_asked_and_only_within_the_memory_limit() {
    let mut random = seeded(2);
    let (piece, board): (Piece, _) = ("wazir".parse().unwrap(), maze(&mut random, 100, 1));
    let queries = pairs_of(&mut random, &squares(&board).collect::<Vec<_>>(), 600);
    let expected: Vec<_> =
        plain(&piece, &board).distances(queries.clone()).map(Result::unwrap).collect();
    for (bytes, is_cut) in [(1 << 30, true), (2 << 20, true), (200_000, false), (60_000, false)] {
        let settings = Settings::new().with_max_memory(bytes).with_threads(2);
        let new = || Solver::new(piece.clone(), board.clone()).with_settings(settings.clone());
        let (singly, prepared) = (new(), new());
        prepared.prepare().unwrap();
        let ask = |solver: &Solver| {
            queries.iter().map(|&(from, to)| solver.explain_distance(from, to).unwrap()).collect()
        };
        let batch: Vec<_> = new().explain_distances(queries.clone()).map(Result::unwrap).collect();
        for answers in [ask(&singly), ask(&prepared), batch] {
            assert!(answers.iter().map(|answer| answer.outcome.ok()).eq(expected.iter().copied()));
            assert_eq!(
                answers.iter().any(|answer| answer.engine == Engine::Cuts),
                is_cut,
                "{bytes}"
            );
        }
    }
}

#[test]
fn prepared_paths_come_from_the_cuts_in_a_maze_and_from_the_tiles_in_the_open() {
    let mut random = seeded(3);
    let scattered = Board::from_fn(200, 200, |_| random.random_bool(0.8)).unwrap();
    for (piece, board, quicker) in
        [("wazir", maze(&mut random, 200, 1), Engine::Cuts), ("knight", scattered, Engine::Guided)]
    {
        let queries = pairs_of(&mut random, &squares(&board).collect::<Vec<_>>(), 300);
        let solver = Solver::new(piece.parse().unwrap(), board);
        solver.prepare().unwrap();
        let engines =
            queries.iter().map(|&(from, to)| solver.explain_path(from, to).unwrap().engine);
        let count = engines.filter(|&engine| engine == quicker).count();
        assert!(count > 280, "{piece}: {count}");
    }
}

#[test]
fn batches_with_shared_ends_give_the_answers_and_reasons_of_single_queries() {
    let mut shared = 0;
    for mut random in seeds(120) {
        let (piece, board, open) = any_scene(&mut random, 40);
        let solver = match random.random_range(0..5) {
            0 => Solver::new("bishop".parse().unwrap(), board),
            1 => Solver::new(piece, board).with_limited("camel:2".parse().unwrap()),
            _ => Solver::new(piece, board),
        };
        let mut queries = pairs_of(&mut random, &open, 300);
        let hub = queries[0];
        queries.iter_mut().step_by(3).for_each(|query| query.0 = hub.0);
        queries.iter_mut().skip(1).step_by(3).for_each(|query| query.1 = hub.1);
        let singly = solver.clone();
        for (answer, &(from, to)) in solver.explain_distances(queries.clone()).zip(&queries) {
            let answer = answer.unwrap();
            assert_eq!(
                answer.outcome,
                singly.explain_distance(from, to).unwrap().outcome,
                "{solver:?}"
            );
            shared += usize::from(answer.engine == Engine::Tiles);
        }
    }
    assert!(shared > 10_000);
}

#[test]
fn a_batch_with_shared_ends_stops_at_its_first_fault() {
    let solver =
        Solver::new(Piece::knight(), Board::square(9).unwrap().with_blocked([(4, 4)]).unwrap());
    let queries = (0..81).map(|index| ((0, 0), (index % 9, index / 9)));
    let answers: Vec<_> = solver.distances(queries).collect();
    assert_eq!(answers.iter().filter(|answer| answer.is_ok()).count(), 40);
    assert!(matches!(answers[40..], [Err(Error::Input(_))]));
}

#[test]
fn a_batch_that_is_reordered_keeps_its_order_and_counts_each_query_once() {
    let mut random = seeded(5);
    let board = rooms(&mut random, 90);
    let queries = pairs_of(&mut random, &squares(&board).collect::<Vec<_>>(), 700);
    let done = Arc::new(AtomicU64::new(0));
    let counter = Arc::clone(&done);
    let watching = Settings::new().with_progress(move |progress| {
        if progress.total == Some(700) {
            counter.fetch_max(progress.done, Relaxed);
        }
        ControlFlow::Continue(())
    });
    let solver = Solver::new("wazir".parse().unwrap(), board);
    let plain = solver.clone().with_settings(Settings::new().with_engine(Engine::BreadthFirst));
    let expected = queries.iter().map(|&(from, to)| plain.distance(from, to).unwrap());
    let solver = solver.with_settings(watching);
    assert!(solver.distances(queries.clone()).map(Result::unwrap).eq(expected));
    assert_eq!(done.load(Relaxed), 700);
}

#[test]
fn matrices_and_pairs_match_a_field_from_each_square() {
    for mut random in seeds(40) {
        let (piece, board, open) = any_scene(&mut random, 42);
        let piece = if random.random_bool(0.2) { "R3nN".parse().unwrap() } else { piece };
        let rows: Vec<_> =
            open.iter().map(|&from| row_of(&plain(&piece, &board), from, &open)).collect();
        let solver = Solver::new(piece.clone(), board.clone());
        assert_eq!(solver.open_squares().unwrap(), open);
        for level in VectorLevel::available() {
            let settings = Settings::new().with_engine(Engine::ManyStarts).with_vectors(level);
            let solver =
                solver.clone().with_settings(settings.with_threads(random.random_range(1..3)));
            assert!(
                solver.matrix(open.clone()).unwrap().map(Result::unwrap).eq(rows.iter().cloned())
            );
        }
        for count in [0, 3, 70] {
            let chosen: Vec<_> = (0..count).map(|_| random.random_range(0..open.len())).collect();
            let expected = chosen
                .iter()
                .map(|&from| chosen.iter().map(|&to| rows[from][to]).collect::<Vec<_>>());
            assert!(
                solver
                    .matrix(chosen.iter().map(|&at| open[at]))
                    .unwrap()
                    .map(Result::unwrap)
                    .eq(expected)
            );
        }

        let (pairs, cells) = (solver.pairs().unwrap(), rows.concat());
        let mut counts = vec![0; *cells.iter().max().unwrap() as usize + 1];
        cells.iter().filter(|&&moves| moves >= 0).for_each(|&moves| counts[moves as usize] += 1);
        assert_eq!((pairs.longest as usize + 1, &pairs.counts), (counts.len(), &counts));
        assert_eq!(pairs.total, cells.iter().map(|&moves| moves.max(0) as u128).sum::<u128>());
        let (from, to) = pairs.longest_pair.unwrap();
        assert_eq!(solver.distance(from, to).unwrap(), Some(pairs.longest.into()));
        let mates = |one: usize| {
            (0..open.len())
                .filter(|&other| rows[one][other].min(rows[other][one]) >= 0)
                .collect::<Vec<_>>()
        };
        let components =
            (0..open.len()).map(|one| (one, mates(one))).filter(|(one, mates)| mates[0] == *one);
        let mut sizes: Vec<_> = components.map(|(_, mates)| mates.len() as u64).collect();
        sizes.sort_by(|one, other| other.cmp(one));
        assert_eq!(pairs.sizes, sizes);
    }
}

#[test]
fn a_survey_that_bounds_do_not_settle_matches_the_matrix() {
    for (piece, side) in [("7,18", 60), ("11,14", 55), ("5,12+1,1", 47)] {
        let board = Board::square(side).unwrap().with_blocked([(3, 5)]).unwrap();
        let solver = Solver::new(piece.parse().unwrap(), board);
        let rows = solver.matrix(solver.open_squares().unwrap()).unwrap();
        let farthest: Vec<_> =
            rows.map(|row| row.unwrap().into_iter().max().unwrap() as u32).collect();
        let fallbacks = Arc::new(AtomicU64::new(0));
        let counter = Arc::clone(&fallbacks);
        let log =
            move |engine| _ = counter.fetch_add(u64::from(engine == Engine::ManyStarts), Relaxed);
        let logged = solver.clone().with_settings(Settings::new().with_engine_log(log));
        let extent = logged.survey().unwrap().extent.unwrap();
        assert!(fallbacks.load(Relaxed) > 0, "{piece}: the bounds settled it after all");
        assert_eq!(
            (Some(&extent.diameter), Some(&extent.radius)),
            (farthest.iter().max(), farthest.iter().min())
        );
        let (from, to) = extent.farthest;
        assert_eq!(solver.distance(from, to).unwrap(), Some(extent.diameter.into()));
        assert_eq!(
            solver.shells(&Spread::outward([extent.centre])).unwrap().counts.len(),
            extent.radius as usize + 1
        );
    }
}

#[test]
fn a_field_of_a_few_moves_on_a_huge_board_holds_only_what_it_reaches() {
    let solver = Solver::new(Piece::knight(), Board::square(30_000).unwrap());
    assert_eq!(solver.field(&Spread::outward([(0, 0)]).within(2)).unwrap().size(), (5, 5));
}
