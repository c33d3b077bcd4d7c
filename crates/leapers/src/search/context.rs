use crate::error::{Error, InputKind, Result};
use crate::limits::Settings;
use crate::model::{
    Assumption, Board, Direction, Features, Limited, Move, Piece, Rect, Square, Successors,
};

/// One piece on one board, and the limits: all that the code below the solver knows of its caller.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub piece: &'a Piece,
    pub limited: Option<&'a Limited>,
    pub board: &'a Board,
    pub settings: &'a Settings,
}

impl<'a> Context<'a> {
    #[inline(always)]
    pub fn features(&self) -> Features {
        let features = self.piece.features() | self.board.features();
        self.limited
            .map_or(features, |limited| features | limited.piece.features() | Features::LIMITED)
    }

    /// The successors, without any limited moves.
    pub fn successors(&self, direction: Direction) -> Successors<'a> {
        Successors::new(self.piece, self.board, direction)
    }

    /// The piece, and then the one whose moves are limited. Each comes with the uses that a move takes.
    pub fn pieces(&self) -> impl Iterator<Item = (&'a Piece, u32)> + Clone + use<'a> {
        std::iter::once((self.piece, 0)).chain(self.limited.map(|limited| (&limited.piece, 1)))
    }

    /// Whether every move is known to be one that can be taken back.
    pub fn is_reversible(&self) -> bool {
        self.features().allow(Assumption::Symmetry) && self.piece.is_reversible()
    }

    /// The piece without the moves that are known to be too long for the board.
    pub fn fitted_piece(&self) -> Piece {
        match self.features().allow(Assumption::Reach) {
            true => self.piece.fitting(&self.board.bounds),
            false => self.piece.clone(),
        }
    }

    /// A rectangle that holds every square within so many `moves` of `seeds`.
    pub fn window(&self, seeds: Rect, direction: Direction, moves: u64) -> Rect {
        if !self.features().difference(Features::PORTALS).allow(Assumption::Reach) {
            return self.board.bounds;
        }
        // A portal is at most another place to start from.
        let seeds = self
            .board
            .portals()
            .iter()
            .fold(seeds, |seeds, &(from, to)| seeds.including(from).including(to));
        let leaps = self.pieces().flat_map(|(piece, _)| piece.leaps(direction));
        let steps = leaps.map(|leap| Square::default() + leap.farthest());
        let Rect { min, max } = steps.fold(Rect::at(Square::default()), Rect::including);
        let far = |leg: i64| leg.abs().saturating_mul(moves.try_into().unwrap_or(i64::MAX));
        let [before, after] = [min, max].map(|corner| Move::new(far(corner.x), far(corner.y)));
        seeds.grown(before, after, &self.board.bounds)
    }

    /// The memory in which a search marks the squares of `window`: two bits each and two for each digit
    /// of the costs, or with limited moves two counts of uses.
    pub fn bytes_of_marks(&self, window: Rect) -> u128 {
        let sets = 2 + 2 * u128::from(self.board.cost_ceiling().ilog2());
        window.area().saturating_mul(if self.limited.is_some() { 64 } else { sets }) / 8
    }

    /// Refuses rules that do not go together.
    #[inline]
    pub fn check(&self) -> Result<()> {
        let is_endless =
            |(piece, _): (&Piece, u32)| piece.rides().any(|(_, range)| range.is_none());
        if self.features().contains(Features::RIDES)
            && self.board.size().is_none()
            && self.pieces().any(is_endless)
        {
            let cause = format!(
                "a ride on the {} board never ends: give the board a size, or the ride a range such as R4",
                self.board
            );
            return Err(Error::input_of(InputKind::Unsupported, cause));
        } else if self.features().contains(Features::CAPTURES | Features::LIMITED) {
            return Err(Error::input_of(
                InputKind::LimitedMoves,
                "captures cannot go with limited moves",
            ));
        }
        Ok(())
    }

    /// For a `question` whose method takes the board to stay as it is.
    pub fn refuse_captures(&self, question: &str) -> Result<()> {
        let refusal =
            || Error::input_of(InputKind::Unsupported, format!("{question} cannot take captures"));
        Features::FIXED_BOARD.contains(self.features()).then_some(()).ok_or_else(refusal)
    }
}
