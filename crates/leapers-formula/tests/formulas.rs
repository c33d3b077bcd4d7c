//! Each kind of proved formula against plain search, and against single answers near 10^17.

use leapers::{Board, Engine, Error, Piece, Settings, Solver, Spread, Square};
use leapers_formula::{BigInt, BigRational, Formula, Question, Status};

const FAR: u64 = 100_000_000_000_000_000;

fn leapers(longest: i64) -> impl Iterator<Item = Piece> {
    (1..=longest).flat_map(|long| (0..=long).map(move |short| Piece::leaper(short, long).unwrap()))
}

fn proved(question: leapers::Result<Question>) -> Formula {
    let formula = question.unwrap().formula(&Settings::new()).unwrap();
    assert_eq!(formula.status(), Status::Proved, "{formula}");
    formula
}

fn plain(piece: &Piece, board: Board) -> Solver {
    Solver::new(piece.clone(), board)
        .with_settings(Settings::new().with_engine(Engine::BreadthFirst))
}

/// What the polynomials give, even before the first `n`.
fn predicted(formula: &Formula, n: u64) -> Option<BigRational> {
    let class = formula.polynomials()[n as usize % formula.period().unwrap()].as_ref()?;
    Some(
        class
            .iter()
            .rfold(BigRational::default(), |sum, coefficient| sum * BigInt::from(n) + coefficient),
    )
}

/// Compares the exceptions and three periods more, and checks that the formula could not start earlier.
#[track_caller]
fn assert_matches(formula: &Formula, mut truth: impl FnMut(u64) -> Option<u128>) {
    let first = formula.first().unwrap();
    for n in formula.least()..first + 3 * formula.period().unwrap() as u64 {
        let expected = truth(n).map(BigInt::from);
        assert_eq!(formula.value(n).unwrap(), expected, "n = {n}: {formula}");
        if n + 1 >= first {
            assert_eq!(
                predicted(formula, n) == expected.map(Into::into),
                n >= first,
                "n = {n}: {formula}"
            );
        }
    }
}

#[track_caller]
fn assert_far(formula: &Formula, piece: &Piece, ask: impl Fn(i64) -> (Board, Square, Square)) {
    for n in FAR..FAR + formula.period().unwrap().min(12) as u64 {
        let (board, from, to) = ask(n as i64);
        let expected = Solver::new(piece.clone(), board).distance(from, to).unwrap();
        assert_eq!(formula.value(n).unwrap(), expected.map(BigInt::from), "n = {n}: {formula}");
    }
}

#[test]
fn corner_to_corner() {
    for piece in leapers(20) {
        let formula = proved(Question::distance(piece.clone(), "n", "0,0", "n-1,n-1"));
        let ask = |n| (Board::square(n).unwrap(), Square::new(0, 0), Square::new(n - 1, n - 1));
        if piece.moves()[0].dx >= -8 {
            assert_matches(&formula, |n| {
                plain(&piece, ask(n as i64).0).distance((0, 0), ask(n as i64).2).unwrap()
            });
        }
        assert_far(&formula, &piece, ask);
    }
    for piece in leapers(4) {
        let formula = proved(Question::distance(piece.clone(), "2n+3", "0,2n+2", "2n+2,0"));
        let last = |n: u64| 2 * n as i64 + 2;
        assert_matches(&formula, |n| {
            plain(&piece, Board::square(last(n) + 1).unwrap())
                .distance((0, last(n)), (last(n), 0))
                .unwrap()
        });
    }
}

#[test]
fn lines_on_unbounded_boards() {
    let others = ["gnu", "king", "squirrel", "death-knight", "xiangqi-horse", "fN+bW"]
        .map(|name| name.parse().unwrap());
    for piece in leapers(4).chain(others) {
        for (board, (x, y), [a, b, c, d]) in [
            ("infinite", (0, 0), [1, 0, 0, 0]),
            ("infinite", (2, -1), [-2, 3, 1, 0]),
            ("half-plane", (0, 1), [-1, 0, 0, 2]),
            ("half-plane", (5, 0), [1, 0, 1, -2]),
            ("quadrant", (0, 0), [0, 0, 1, 0]),
            ("quadrant", (3, 1), [3, -4, 2, 1]),
        ] {
            let (start, moving) = (format!("{x},{y}"), format!("{a}n{b:+},{c}n{d:+}"));
            let ask = |n: i64| {
                (board.parse().unwrap(), Square::new(x, y), Square::new(a * n + b, c * n + d))
            };
            let formula = proved(Question::distance(piece.clone(), board, &start, &moving));
            let last = formula.first().unwrap() + 3 * formula.period().unwrap() as u64;
            let most = (formula.least()..last)
                .filter_map(|n| formula.value(n).unwrap())
                .max()
                .unwrap_or_default();
            let field = plain(&piece, ask(0).0)
                .field(&Spread::outward([(x, y)]).within(u64::try_from(most).unwrap() + 9))
                .unwrap();
            assert_matches(&formula, |n| field.get(ask(n as i64).2).map(u128::from));
            assert_far(&formula, &piece, ask);
            let back = proved(Question::distance(piece.clone(), board, &moving, &start));
            assert_far(&back, &piece, |n| (ask(n).0, ask(n).2, ask(n).1));
        }
    }
}

#[test]
fn shells_and_their_totals() {
    let named = || Piece::named().map(|(_, piece)| piece).filter(|piece| piece.moves().len() > 2);
    let unions = named().zip(named().skip(5)).map(|(one, other)| one.union(&other));
    let long = [(9, 10), (1, 10), (7, 10)].map(|(a, b)| Piece::leaper(a, b).unwrap());
    for piece in leapers(5).chain(named()).chain(unions).chain(long) {
        for (board, (x, y)) in
            [("infinite", (0, 0)), ("half-plane", (0, 2)), ("quadrant", (1, 0)), ("9x4", (1, 1))]
        {
            let shells = proved(Question::shells(piece.clone(), board, &format!("{x},{y}")));
            let last = shells.first().unwrap() + 3 * shells.period().unwrap() as u64 + 3;
            let counts = plain(&piece, board.parse().unwrap())
                .shells(&Spread::outward([(x, y)]).within(last))
                .unwrap()
                .counts;
            assert_matches(&shells, |n| {
                Some(counts.get(n as usize).map_or(0, |&count| count.into()))
            });
            if piece.moves()[0].dx >= -3 {
                let totals = proved(Question::totals(piece.clone(), board, &format!("{x},{y}")));
                assert_matches(&totals, |n| {
                    Some(counts.iter().take(n as usize + 1).sum::<u64>().into())
                });
            }
        }
    }
}

#[test]
fn strips() {
    for piece in
        leapers(3).chain(["gnu", "fN+bW", "death-knight"].map(|name| name.parse().unwrap()))
    {
        for height in 1..8 {
            let formula =
                proved(Question::distance(piece.clone(), &format!("nx{height}"), "0,0", "n-1,0"));
            let ask = |n| {
                (Board::rectangle(n, height).unwrap(), Square::new(0, 0), Square::new(n - 1, 0))
            };
            assert_matches(&formula, |n| {
                plain(&piece, ask(n as i64).0).distance((0, 0), ask(n as i64).2).unwrap()
            });
            assert_far(&formula, &piece, ask);

            let upright = proved(Question::distance(
                piece.clone(),
                &format!("{height}x3n+1"),
                "0,2n",
                &format!("{},n-2", height - 1),
            ));
            let ask = |n| {
                (
                    Board::rectangle(height, 3 * n + 1).unwrap(),
                    Square::new(0, 2 * n),
                    Square::new(height - 1, n - 2),
                )
            };
            assert_matches(&upright, |n| {
                plain(&piece, ask(n as i64).0).distance(ask(n as i64).1, ask(n as i64).2).unwrap()
            });
            assert_far(&upright, &piece, ask);
        }
    }
}

#[test]
fn a_fit_is_labelled_and_lists_only_computed_terms() {
    let formula =
        |question: leapers::Result<Question>| question.unwrap().formula(&Settings::new()).unwrap();
    // Along each of two axes, a wazir's pairs are (n^3 - n)/6 apart in all, for each of n^2 pairs of rows.
    let wiener = formula(Question::wiener("W".parse().unwrap(), "n"));
    assert_eq!(wiener.status(), Status::Fitted);
    assert!(wiener.to_string().contains("NOT PROVED:\n  a(n) = (n^5 - n^3)/3"), "{wiener}");
    assert_eq!(wiener.terms(0).count(), 6 + wiener.confirming_terms().unwrap());

    let count = formula(
        Question::count("W".parse().unwrap(), "n", "0,0", "n-1,n-1")
            .map(|question| question.with_terms(500..=500)),
    );
    assert_eq!((count.status(), count.value(4).unwrap()), (Status::None, Some(20.into())));
    assert!(count.value(500).is_ok() && matches!(count.value(501), Err(Error::Limit(_))));

    // The first 400 terms are all "no path", so only a later one can show that fit to be wrong.
    let late = Question::distance(Piece::from_moves([(1, 0)]).unwrap(), "infinite", "500,0", "n,0")
        .unwrap();
    assert_eq!(formula(Ok(late.clone())).status(), Status::Fitted);
    assert_eq!(formula(Ok(late.with_terms(499..=501))).status(), Status::None);
}

#[test]
fn a_generating_function_has_the_usual_form() {
    let shells = proved(Question::shells("K".parse().unwrap(), "infinite", "0,0"));
    assert_eq!(shells.generating_function().unwrap(), "(1 + 6x + x^2)/(1 - x)^2");
    let line = proved(Question::distance("D".parse().unwrap(), "infinite", "0,0", "n,0"));
    assert_eq!(line.generating_function().unwrap(), "(-x + x^2 + x^3)/(1 - x^2)^2");
}

#[test]
fn bad_questions_and_huge_ones_are_refused() {
    for (board, to) in [
        ("n", "n,n"),
        ("8", "n,0"),
        ("infinite", "3,3"),
        ("n", "n^2,0"),
        ("quadrant", "-n,0"),
        ("n", "n/2,0"),
        ("m", "0,0"),
        ("n", "h8"),
        ("n", ",0"),
    ] {
        assert!(
            matches!(Question::distance(Piece::knight(), board, "0,0", to), Err(Error::Input(_))),
            "{to} on {board}"
        );
    }
    let huge = Piece::leaper(999_999_999, 1_000_000_000).unwrap();
    for (board, to) in [("n", "n-1,n-1"), ("infinite", "n,0"), ("nx3", "n-1,0")] {
        let question = Question::distance(huge.clone(), board, "0,0", to).unwrap();
        assert!(matches!(question.formula(&Settings::new()), Err(Error::Limit(_))), "{board}");
    }
}
