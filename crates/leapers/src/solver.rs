use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::answer::Found;
use crate::engine::{Query, formula};
use crate::planner::Planner;
use crate::{Answer, Board, Engine, Path, Piece, Result, Settings, Square};
use crate::{Error, Field, Shells, Spread, field, parallel};

/// Answers questions about one piece on one board.
///
/// Making a solver costs next to nothing. It can be shared between threads, and no question
/// affects the answer to another.
///
/// A start or a target that is off the board, blocked, or past 10^18 is
/// [`Error::Input`](crate::Error::Input).
#[derive(Debug)]
pub struct Solver {
    piece: Piece,
    board: Board,
    settings: Settings,
    planner: Planner,
}

impl Solver {
    /// A solver with the default [`Settings`].
    pub fn new(piece: Piece, board: Board) -> Self {
        Self { piece, board, settings: Settings::new(), planner: Planner::default() }
    }

    /// The same solver with other settings.
    pub fn with_settings(self, settings: Settings) -> Self {
        Self { settings, planner: Planner::default(), ..self }
    }

    /// The same piece and settings on another board.
    pub fn with_board(self, board: Board) -> Self {
        Self { board, planner: Planner::default(), ..self }
    }

    /// The piece that moves.
    pub fn piece(&self) -> &Piece {
        &self.piece
    }

    /// The board that it moves on.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The fewest moves from `from` to `to`, or `None` if there is no path.
    #[inline]
    pub fn distance(&self, from: impl Into<Square>, to: impl Into<Square>) -> Result<Option<u128>> {
        Ok(self.explain_distance(from, to)?.outcome.ok())
    }

    /// One shortest path, or `None` if there is none. The same question gives the same path.
    ///
    /// ```
    /// use leapers::{Board, Piece, Solver, Square};
    ///
    /// // 0 . .
    /// // . . 1
    /// // 2 . .
    /// let solver = Solver::new(Piece::knight(), Board::square(3)?);
    /// let path = solver.path((0, 0), (0, 2))?.expect("the rim is connected");
    /// assert!(path.squares().eq([(0, 0), (2, 1), (0, 2)].map(Square::from)));
    /// assert_eq!(solver.path((0, 0), (1, 1))?, None);
    /// # Ok::<(), leapers::Error>(())
    /// ```
    pub fn path(&self, from: impl Into<Square>, to: impl Into<Square>) -> Result<Option<Path>> {
        Ok(self.explain_path(from, to)?.outcome.ok())
    }

    /// As [`distance`](Self::distance), with the engine used and the reason for no path.
    #[inline(always)]
    pub fn explain_distance(
        &self,
        from: impl Into<Square>,
        to: impl Into<Square>,
    ) -> Result<Answer<u128>> {
        let (from, to) = (from.into(), to.into());
        // The planner's first choice, taken here so that it inlines into the caller's loop.
        if self.settings.engine.is_none()
            && let Some(distance) = formula::distance(&self.piece, &self.board, from, to)
        {
            return Ok(Answer { outcome: distance.map(u128::from), engine: Engine::Formula });
        }
        self.planned_distance(from, to)
    }

    fn planned_distance(&self, from: Square, to: Square) -> Result<Answer<u128>> {
        let (outcome, engine) = self.planner.solve(&self.query(from, to, false)?)?;
        Ok(Answer { outcome: outcome.map(Found::distance), engine })
    }

    /// As [`path`](Self::path), with the engine used and the reason for no path.
    pub fn explain_path(
        &self,
        from: impl Into<Square>,
        to: impl Into<Square>,
    ) -> Result<Answer<Path>> {
        let (outcome, engine) = self.planner.solve(&self.query(from.into(), to.into(), true)?)?;
        Ok(Answer { outcome: outcome.map(Found::path), engine })
    }

    /// The distance for each start and target, on all cores. One fault or refusal fails the call.
    ///
    /// The memory that a map's searches need is reused from one query to the next.
    pub fn distances(&self, queries: &[(Square, Square)]) -> Result<Vec<Option<u128>>> {
        let mut distances = vec![None; queries.len()];
        self.for_each_answer(queries, &mut distances, |answer| Ok(answer?.outcome.ok()))?;
        Ok(distances)
    }

    /// As [`distances`](Self::distances), with a result of its own for each query.
    pub fn explain_distances(
        &self,
        queries: &[(Square, Square)],
    ) -> Result<Vec<Result<Answer<u128>>>> {
        let mut answers: Vec<_> = queries.iter().map(|_| Err(Error::Cancelled)).collect();
        self.for_each_answer(queries, &mut answers, |answer| match answer {
            Err(Error::Cancelled) => Err(Error::Cancelled),
            answer => Ok(answer),
        })?;
        Ok(answers)
    }

    fn for_each_answer<T: Send>(
        &self,
        queries: &[(Square, Square)],
        results: &mut [T],
        keep: impl Fn(Result<Answer<u128>>) -> Result<T> + Sync,
    ) -> Result<()> {
        let (threads, done) = (self.settings.threads(), AtomicU64::new(0));
        let share = (queries.len() / (64 * threads)).clamp(1, 1 << 12);
        let shares = queries.chunks(share).zip(results.chunks_mut(share));
        parallel::for_each(
            threads,
            shares,
            || Ok(()),
            |(), (part, results)| {
                for (&(from, to), result) in part.iter().zip(results) {
                    *result = keep(self.explain_distance(from, to))?;
                }
                let done = done.fetch_add(part.len() as u64, Relaxed) + part.len() as u64;
                self.settings.report(done, Some(queries.len() as u64))
            },
        )
    }

    /// The distance of every square. Takes time in proportion to the area, and 4.4 bytes a square.
    ///
    /// ```
    /// use leapers::{Board, Piece, Solver, Spread};
    ///
    /// let solver = Solver::new(Piece::knight(), Board::square(3)?);
    /// let field = solver.field(&Spread::outward([(0, 0)]))?;
    /// assert!(field.rows().eq([[0, 3, 2], [3, -1, 1], [2, 1, 4]]));
    /// # Ok::<(), leapers::Error>(())
    /// ```
    pub fn field(&self, spread: &Spread) -> Result<Field> {
        field::field(&self.piece, &self.board, &self.settings, spread)
    }

    /// How many squares lie at each distance. As [`field`](Self::field), in 2 bits a square.
    pub fn shells(&self, spread: &Spread) -> Result<Shells> {
        field::shells(&self.piece, &self.board, &self.settings, spread)
    }

    #[inline]
    fn query(&self, from: Square, to: Square, wants_path: bool) -> Result<Query<'_>> {
        self.board.check(from, "start")?;
        self.board.check(to, "target")?;
        Ok(Query {
            piece: &self.piece,
            board: &self.board,
            settings: &self.settings,
            from,
            to,
            wants_path,
        })
    }
}
