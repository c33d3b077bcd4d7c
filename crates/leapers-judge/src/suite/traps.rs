//! Works out a problem's traps: for each slip that people make, the smallest case on which it shows.

use leapers::{Move, Square};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::input::{Composer, Style, Tape};
use crate::problems::Problem;
use crate::question::Question;
use crate::slip::{MOST_MOVES, Moves, Slip};

/// How many cases are drawn at each scale.
const DRAWS: usize = 120;
/// A case of up to this weight is quick for any program, and for the replay of a slip.
pub(crate) const LIGHT: i64 = 1500;

/// A case, one of its questions, and the right answer.
pub(crate) struct Solved {
    pub tape: Tape,
    pub asked: Question,
    pub right: Moves,
}

impl Solved {
    pub fn shows(&self, slip: &Slip) -> bool {
        slip.applies_to(&self.asked) && slip.answer(&self.asked) != self.right
    }
}

impl Problem {
    fn solved(&self, tape: Tape) -> Option<Solved> {
        let case = self.case(&tape);
        let asked = case.question(Square::new(1, 0)).ok().filter(|_| case.weight() <= LIGHT)?;
        asked.board.contains(asked.to).then(|| Solved { right: asked.distance(), asked, tape })
    }

    /// Different light cases, the smallest first.
    pub(crate) fn light_cases(&self, seed: u64) -> Vec<Solved> {
        let (mut random, mut tapes) = (ChaCha8Rng::seed_from_u64(seed), Vec::new());
        for scale in [0, 1, 3, 6, 12] {
            let mut drawn = Vec::new();
            for _ in 0..DRAWS {
                let mut composer = Composer::drawing(&mut random, Style::Within(scale));
                drawn.extend(self.compose(&mut composer).ok().map(|_| composer.tape));
            }
            drawn.sort();
            drawn.dedup();
            drawn.retain(|tape| !tapes.contains(tape));
            tapes.append(&mut drawn);
        }
        tapes.into_iter().filter_map(|tape| self.solved(tape)).collect()
    }

    /// Maps that are like those of the `pool`, but are open only along a path that makes this move.
    fn detours(&self, pool: &[Solved], step: Move) -> impl Iterator<Item = Solved> {
        let square = |tape: &Tape, index: usize| {
            Square::new(index as i64 % tape.grid.columns, index as i64 / tape.grid.columns)
        };
        let wall = pool.iter().find_map(|Solved { tape, asked, .. }| {
            (0..tape.grid.cells.len())
                .find(|&index| !asked.board.is_open(square(tape, index)))
                .map(|index| tape.grid.cells[index])
        });
        pool.iter().rev().enumerate().filter_map(move |(count, Solved { tape, asked, .. })| {
            let (wall, solver) = (wall?, asked.solver());
            let turn = square(tape, count % tape.grid.cells.len());
            let legs =
                [solver.path(asked.from, turn).ok()??, solver.path(turn + step, asked.to).ok()??];
            let open: Vec<_> = legs.iter().flat_map(|leg| leg.squares()).collect();
            let mut walled = tape.clone();
            for (index, cell) in walled.grid.cells.iter_mut().enumerate() {
                *cell = if open.contains(&square(tape, index)) { *cell } else { wall };
            }
            self.solved(self.legal(&walled)?)
        })
    }

    /// The traps that are needed beside the `known` cases, by name.
    pub(super) fn derived_traps(&self, known: Vec<Tape>) -> Vec<(&'static str, Vec<Tape>)> {
        let pool = self.light_cases(0);
        let Some(first) = pool.first() else { return Vec::new() };
        let by_leaning = pool.iter().any(|other| other.asked.piece != first.asked.piece);
        let moves = if by_leaning {
            leapers::Piece::knight().moves().to_vec()
        } else {
            first.asked.all_moves()
        };
        let lost = |&step: &_| {
            ("every-move", Slip::Moves { lost: vec![step], gained: Vec::new(), by_leaning })
        };
        let rules = [
            ("corner", Slip::NoEdges),
            ("row-and-column", Slip::SwappedAxes),
            ("backward-move", Slip::ForwardOnly),
            ("blocked-landing", Slip::NoBlocks),
            ("blocked-way", Slip::NoGates),
            ("last-jump", Slip::Uses(-1)),
            ("one-jump-short", Slip::Uses(1)),
        ];
        let slips = rules
            .into_iter()
            .chain(moves.iter().take(4 * MOST_MOVES).map(lost))
            .chain(Slip::bounds().map(|slip| ("edge", slip)));

        let known: Vec<_> = known.into_iter().filter_map(|tape| self.solved(tape)).collect();
        let mut traps: Vec<(&str, &Solved)> = Vec::new();
        let mut add = |name, shows: &dyn Fn(&Solved) -> bool| {
            if !known.iter().chain(traps.iter().map(|trap| trap.1)).any(shows) {
                traps.extend(pool.iter().find(|case| shows(case)).map(|case| (name, case)));
            }
        };
        add("same-square", &|case| case.right == Some(0));
        add("unreachable", &|case| case.right.is_none());
        slips.for_each(|(name, slip)| add(name, &|case| case.shows(&slip)));
        let mut traps: Vec<_> =
            traps.into_iter().map(|(name, case)| (name, vec![case.tape.clone()])).collect();
        // Between fixed corners, chance seldom needs a move that leads away from the target.
        for step in moves.iter().take(4 * MOST_MOVES).filter(|_| !first.tape.grid.cells.is_empty())
        {
            let (name, slip) = lost(step);
            if !known.iter().chain(&pool).any(|case| case.shows(&slip)) {
                traps.extend(
                    self.detours(&pool, *step)
                        .find(|case| case.shows(&slip))
                        .map(|case| (name, vec![case.tape])),
                );
            }
        }
        // A search that stops at the target leaves squares in its queue, for the next case to find.
        let again = pool.iter().find(|case| case.right > Some(2)).filter(|_| self.most_cases() > 1);
        traps.extend(again.map(|case| ("stale-state", vec![case.tape.clone(); 2])));
        traps
    }
}
