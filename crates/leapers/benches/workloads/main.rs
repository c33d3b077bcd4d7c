//! Each workload beside plain search and the `pathfinding` crate. `docs/speed.md` has the figures.

#[path = "../../tests/engines/mazes.rs"]
#[expect(dead_code, reason = "the tests use the other kinds of map")]
mod mazes;
mod peers;

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode};
use leapers::{
    Board, Engine, Field, Piece, QueryReader, Settings, Solver, Spread, Square, Table, VectorLevel,
};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const ORIGIN: Square = Square::new(0, 0);

struct Workload<'a>(BenchmarkGroup<'a, WallTime>);

impl<'a> Workload<'a> {
    fn new(criterion: &'a mut Criterion, name: &str) -> Self {
        let mut group = criterion.benchmark_group(name);
        group.sampling_mode(SamplingMode::Flat);
        Self(group)
    }

    fn time<T>(&mut self, name: &str, mut work: impl FnMut() -> T) -> &mut Self {
        self.0.bench_function(name, |bencher| bencher.iter(&mut work));
        self
    }

    /// With the defaults, and then on one thread at each vector level.
    fn ours<T>(&mut self, work: impl Fn(Settings) -> T) -> &mut Self {
        self.time("leapers", || work(Settings::new()));
        for level in VectorLevel::available() {
            self.time(&level.to_string(), || {
                work(Settings::new().with_threads(1).with_vectors(level))
            });
        }
        self
    }
}

fn solver(piece: &Piece, board: &Board, settings: Settings) -> Solver {
    Solver::new(piece.clone(), board.clone()).with_settings(settings)
}

fn plain(piece: &Piece, board: &Board) -> Solver {
    solver(
        piece,
        board,
        Settings::new().with_engine(Engine::BreadthFirst).with_threads(1).with_max_steps(u64::MAX),
    )
}

/// A fifth of the squares are blocked, but not the top left corner.
fn map(side: i64) -> Board {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    Board::from_fn(side, side, |at| at.x.max(at.y) < 40 || random.random_ratio(4, 5)).unwrap()
}

fn far(criterion: &mut Criterion) {
    let (piece, board) = (Piece::leaper(17, 42).unwrap(), Board::infinite());
    let ours = solver(&piece, &board, Settings::new());
    for power in [3, 6, 9, 12, 15, 18] {
        let to = Square::new(10_i64.pow(power), 7);
        let mut workload = Workload::new(criterion, &format!("17,42 to 1e{power:02}"));
        workload.time("leapers", || ours.distance(ORIGIN, black_box(to)).unwrap());
        // Ten times farther, the peers take tens of seconds.
        if power == 3 {
            workload.time("plain", || plain(&piece, &board).distance(ORIGIN, to).unwrap());
            workload.time("pathfinding", || peers::guided(&piece, &board, ORIGIN, to));
        }
    }
}

fn table(criterion: &mut Criterion) {
    const SIDE: i64 = 100;
    let (board, corner) = (Board::square(SIDE).unwrap(), Square::new(SIDE - 1, SIDE - 1));
    let pieces = || (1..SIDE).flat_map(|a| (a..SIDE).map(move |b| Piece::leaper(a, b).unwrap()));
    Workload::new(criterion, "table 100")
        .ours(|settings| Table::new_with(SIDE, &settings).unwrap())
        .time("plain", || {
            pieces()
                .filter_map(|piece| plain(&piece, &board).distance(ORIGIN, corner).unwrap())
                .count()
        })
        .time("pathfinding", || {
            pieces().filter_map(|piece| peers::guided(&piece, &board, ORIGIN, corner)).count()
        });
}

fn fields(criterion: &mut Criterion) {
    let is_corridor = |at: Square| at.y % 2 == 0 || at.x == [400, 0][at.y as usize / 2 % 2];
    let spread = Spread::outward([ORIGIN]);
    for (name, piece, board) in [
        ("field 2048", "knight", map(2048)),
        ("field 2048, long leaps", "4,37", map(2048)),
        ("field, corridor", "wazir", Board::from_fn(401, 401, is_corridor).unwrap()),
    ] {
        let piece = piece.parse().unwrap();
        Workload::new(criterion, name)
            .ours(|settings| solver(&piece, &board, settings).field(&spread).unwrap())
            .time("plain", || plain(&piece, &board).field(&spread).unwrap())
            .time("pathfinding", || peers::reached(&piece, &board, ORIGIN));
    }
    let (piece, mut random) = (Piece::knight(), ChaCha8Rng::seed_from_u64(3));
    let mut walled =
        || Board::from_fn(8, 8, |at| at.x.max(at.y) < 3 || random.random_ratio(4, 5)).unwrap();
    let boards: Vec<_> = (0..1000).map(|_| walled()).collect();
    let each = |field: &dyn Fn(&Board) -> Field| {
        boards.iter().for_each(|board| drop(black_box(field(board))))
    };
    Workload::new(criterion, "1000 fields 8")
        .time("leapers", || {
            each(&|board| Solver::new(piece.clone(), board.clone()).field(&spread).unwrap())
        })
        .time("plain", || each(&|board| plain(&piece, board).field(&spread).unwrap()));
    let board = map(2048);
    Workload::new(criterion, "shells 2048")
        .ours(|settings| solver(&piece, &board, settings).shells(&spread).unwrap())
        .time("plain", || plain(&piece, &board).shells(&spread).unwrap())
        .time("pathfinding", || peers::reached(&piece, &board, ORIGIN));
}

fn routes(criterion: &mut Criterion) {
    let (piece, board, mut random) = (Piece::knight(), map(1024), ChaCha8Rng::seed_from_u64(2));
    let squares = std::iter::repeat_with(|| {
        Square::new(random.random_range(0..1024), random.random_range(0..1024))
    });
    let squares: Vec<_> = squares.filter(|&square| board.is_open(square)).take(100).collect();
    let queries = || squares.chunks(2).map(|ends| (ends[0], ends[1]));
    Workload::new(criterion, "50 routes 1024")
        .ours(|settings| {
            solver(&piece, &board, settings).distances(queries()).map(Result::unwrap).last()
        })
        .time("plain", || plain(&piece, &board).distances(queries()).map(Result::unwrap).last())
        .time("pathfinding", || {
            queries().filter_map(|(from, to)| peers::guided(&piece, &board, from, to)).count()
        });
}

fn count(criterion: &mut Criterion) {
    let (piece, board, corner) =
        (Piece::knight(), Board::square(1000).unwrap(), Square::new(999, 999));
    let ours = solver(&piece, &board, Settings::new());
    assert_eq!(ours.count(ORIGIN, corner).unwrap(), peers::count(&piece, &board, ORIGIN, corner));
    Workload::new(criterion, "count 1000")
        .time("leapers", || ours.count(ORIGIN, corner).unwrap())
        .time("plain", || peers::count(&piece, &board, ORIGIN, corner));
}

fn rules(criterion: &mut Criterion) {
    let (queen, board, spread) = ("queen".parse().unwrap(), map(2048), Spread::outward([ORIGIN]));
    Workload::new(criterion, "field 2048, queen")
        .time("leapers", || solver(&queen, &board, Settings::new()).field(&spread).unwrap())
        .time("plain", || plain(&queen, &board).field(&spread).unwrap());
    let (wazir, board) = ("wazir".parse().unwrap(), map(200));
    let corner = (0..200).rev().map(|x| Square::new(x, 199)).find(|&at| board.is_open(at)).unwrap();
    let ours = |settings| {
        let solver = solver(&wazir, &board, settings).with_limited("knight:30".parse().unwrap());
        solver.distance(ORIGIN, corner).unwrap()
    };
    assert_eq!(ours(Settings::new()), peers::with_jumps(&board, 30, corner));
    Workload::new(criterion, "limited 200")
        .ours(ours)
        .time("plain", || peers::with_jumps(&board, 30, corner));
}

/// A search from every square takes too long to repeat, so one row of them is timed and scaled up.
fn survey(criterion: &mut Criterion) {
    const SIDE: u32 = 200;
    let (piece, board) = (Piece::knight(), Board::square(SIDE.into()).unwrap());
    let mut workload = Workload::new(criterion, "survey 200");
    workload.ours(|settings| solver(&piece, &board, settings).survey().unwrap());
    let searches: [(_, &dyn Fn(Square) -> usize); 2] = [
        ("plain", &|from| {
            plain(&piece, &board).shells(&Spread::outward([from])).unwrap().counts.len()
        }),
        ("pathfinding", &|from| peers::reached(&piece, &board, from)),
    ];
    for (name, search) in searches {
        let row = || (0..SIDE).map(|x| search(Square::new(x.into(), 50))).sum::<usize>();
        workload.0.bench_function(name, |bencher| {
            bencher.iter_custom(|rounds| {
                let began = Instant::now();
                black_box((0..rounds).map(|_| row()).sum::<usize>());
                began.elapsed() * SIDE
            });
        });
    }
}

/// Here "plain" is the same library without the method that is being measured.
fn many(criterion: &mut Criterion) {
    let mut random = ChaCha8Rng::seed_from_u64(3);
    let (piece, board) = ("wazir".parse().unwrap(), mazes::maze(&mut random, 512, 1));
    let prepared = solver(&piece, &board, Settings::new());
    let (squares, unprepared) =
        (prepared.open_squares().unwrap(), Settings::new().with_engine(Engine::Guided));
    let mut any = || squares[random.random_range(0..squares.len())];
    let queries: Vec<_> = (0..100).map(|_| (any(), any())).collect();
    let ask = |solver: &Solver| {
        queries.iter().map(|&(from, to)| solver.distance(from, to).unwrap()).max()
    };
    let unprepared = solver(&piece, &board, unprepared);
    prepared.prepare().unwrap();
    Workload::new(criterion, "100 queries, prepared maze")
        .time("leapers", || ask(&prepared))
        .time("plain", || ask(&unprepared));

    let (knight, board) = (Piece::knight(), map(512));
    let targets = solver(&knight, &board, Settings::new()).open_squares().unwrap();
    let text: String = targets.iter().map(|to| format!("0,0,{to}\n")).collect();
    let read = || QueryReader::new(text.as_bytes(), &board).map(Result::unwrap);
    Workload::new(criterion, "one start to all 512")
        .time("leapers", || {
            solver(&knight, &board, Settings::new()).distances(read()).map(Result::unwrap).max()
        })
        .time("plain", || read().count());

    let (piece, board) = (Piece::leaper(17, 42).unwrap(), Board::square(150).unwrap());
    Workload::new(criterion, "survey 150, long leaps")
        .time("leapers", || solver(&piece, &board, Settings::new()).survey().unwrap())
        .time("plain", || {
            solver(&piece, &board, Settings::new().with_engine(Engine::Tiles)).survey().unwrap()
        });
}

fn main() {
    let brief = Criterion::default()
        .sample_size(10)
        .nresamples(2000)
        .warm_up_time(Duration::from_millis(100));
    let mut criterion = brief.measurement_time(Duration::from_millis(500)).configure_from_args();
    for workload in [far, table, fields, routes, count, rules, survey, many] {
        workload(&mut criterion);
    }
}
