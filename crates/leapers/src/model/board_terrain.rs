//! Gives a board its terrain, and asks about it.

use std::sync::Arc;

use super::{Board, Costs, Direction, Square, Terrain, Wrap};
use crate::error::{Error, InputKind, Result};

impl Board {
    /// The same finite board as a map, on which a move costs what the square that it lands on does.
    /// Distances are then totals of costs. A square whose `cost` is 0 is blocked.
    ///
    /// ```
    /// use leapers::{Board, Solver};
    ///
    /// let costs = [[1, 9, 1], [1, 0, 1], [2, 1, 1]];
    /// let board = Board::square(3)?.with_costs(|at| costs[at.y as usize][at.x as usize])?;
    /// let path = Solver::new("wazir".parse()?, board).path((0, 0), (2, 0))?.unwrap();
    /// assert_eq!((path.distance(), path.move_count()), (7, 6));
    /// # Ok::<(), leapers::Error>(())
    /// ```
    pub fn with_costs(self, mut cost: impl FnMut(Square) -> u16) -> Result<Self> {
        let (width, height) = self.finite_size("costs need")?;
        self.refuse_in_position("costs")?;
        let (mut costs, mut waiting, mut stored) = (Costs::default(), Vec::new(), Ok(()));
        let map = Self::from_fn(width, height, |square| {
            let cost = cost(square);
            waiting.push(cost.max(1));
            if waiting.len() == 64 || square == self.bounds.max {
                stored = std::mem::replace(&mut stored, Ok(())).and_then(|()| costs.push(&waiting));
                waiting.clear();
            }
            cost > 0 && self.is_open(square)
        })?;
        stored.map(|()| self.with_squares_of(map).with_cost_planes(costs))
    }

    pub(crate) fn with_cost_planes(self, costs: Costs) -> Self {
        self.changing(|terrain| terrain.costs = Some(Arc::new(costs)))
    }

    /// The same board with one more move for each of these pairs, from its first square to its second.
    /// List a pair both ways for a portal that also leads back. A piece need not take a portal, and a
    /// ride passes over it.
    pub fn with_portals<S: Into<Square>>(
        self,
        portals: impl IntoIterator<Item = (S, S)>,
    ) -> Result<Self> {
        let mut all = self.portals().to_vec();
        for (from, to) in portals.into_iter().map(|(from, to)| (from.into(), to.into())) {
            self.refuse_in_position("portals")?;
            self.check(from, "portal")?;
            self.check(to, "portal")?;
            all.push((from, to));
        }
        let mut lists = [all.clone(), all.into_iter().map(|(from, to)| (to, from)).collect()];
        for list in &mut lists {
            list.sort_unstable();
            list.dedup();
        }
        Ok(if lists[0].is_empty() {
            self
        } else {
            self.changing(|terrain| terrain.portals = lists)
        })
    }

    /// The same finite board with opposite edges joined. Rides and lame moves cross them too.
    pub fn with_wrap(self, wrap: Wrap) -> Result<Self> {
        self.finite_size("joined edges need")?;
        self.refuse_in_position("joined edges")?;
        Ok(self.changing(|terrain| terrain.wrap = Some(wrap)))
    }

    /// The same board, on which a blocked square is open for a question that starts, stops or ends there.
    pub fn with_open_ends(self) -> Result<Self> {
        self.refuse_in_position("open ends")?;
        Ok(self.changing(|terrain| terrain.has_open_ends = true))
    }

    /// Whether the board has been given costs.
    pub fn has_costs(&self) -> bool {
        self.costs().is_some()
    }

    /// What it costs to land on `square`. It is 1 where no cost was given.
    #[inline]
    pub fn cost(&self, square: impl Into<Square>) -> u16 {
        let square = square.into();
        self.costs()
            .filter(|_| self.contains(square))
            .map_or(1, |costs| costs.get(self.bounds.index(square)))
    }

    /// Where each portal is entered and where it leads, in order. One that leads back is listed both ways.
    pub fn portals(&self) -> &[(Square, Square)] {
        self.terrain.as_ref().map_or(&[], |terrain| &terrain.portals[0])
    }

    /// Which edges are joined.
    #[inline]
    pub fn wrap(&self) -> Option<Wrap> {
        self.terrain.as_ref()?.wrap
    }

    /// Whether a question may name a blocked square. See [`with_open_ends`](Self::with_open_ends).
    #[inline]
    pub fn has_open_ends(&self) -> bool {
        self.terrain.as_ref().is_some_and(|terrain| terrain.has_open_ends)
    }

    #[inline]
    pub(crate) fn costs(&self) -> Option<&Costs> {
        self.terrain.as_ref()?.costs.as_deref()
    }

    /// No square costs more than this.
    pub(crate) fn cost_ceiling(&self) -> u32 {
        self.costs().map_or(1, Costs::ceiling)
    }

    /// Where the portals on `square` lead, or going backward where those to it are entered.
    #[inline]
    pub(crate) fn through_portals(
        &self,
        square: Square,
        direction: Direction,
    ) -> impl Iterator<Item = Square> {
        let all =
            self.terrain.as_ref().map_or(&[][..], |terrain| &terrain.portals[direction as usize]);
        let later = &all[all.partition_point(|&(entry, _)| entry < square)..];
        later.iter().take_while(move |&&(entry, _)| entry == square).map(|&(_, exit)| exit)
    }

    pub(crate) fn without_portals(self) -> Self {
        self.changing(|terrain| terrain.portals = Default::default())
    }

    /// `square`, brought back onto the board if it lies past a joined edge.
    #[inline(always)]
    pub(crate) fn wrapped(&self, square: Square) -> Square {
        let Some(wrap) = self.wrap().filter(|_| !self.contains(square)) else { return square };
        Square::new(
            if wrap == Wrap::Y { square.x } else { square.x.rem_euclid(self.bounds.width()) },
            if wrap == Wrap::X { square.y } else { square.y.rem_euclid(self.bounds.height()) },
        )
    }

    fn changing(mut self, change: impl FnOnce(&mut Terrain)) -> Self {
        change(Arc::make_mut(self.terrain.get_or_insert_default()));
        self
    }

    fn finite_size(&self, rule_needs: &str) -> Result<(i64, i64)> {
        let cause = || format!("{rule_needs} a finite board, not the {self} one");
        self.size().ok_or_else(|| Error::input_of(InputKind::Unsupported, cause()))
    }

    /// It is not settled what these rules would mean for the men that attack.
    fn refuse_in_position(&self, rule: &str) -> Result<()> {
        let refusal = || {
            Error::input_of(InputKind::Unsupported, format!("a chess position cannot have {rule}"))
        };
        self.chessboard().map_or(Ok(()), |_| Err(refusal()))
    }
}
