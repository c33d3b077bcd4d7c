use leapers_draw::Picture;

use crate::puzzle::Puzzle;
use crate::setup::Kind;

impl Puzzle {
    /// The puzzle as it is set, with no hint of its solution.
    pub fn picture(&self) -> Picture<'_> {
        self.marked(Picture::puzzle(self.solver.board(), self.start(), &[]))
    }

    /// The puzzle with its solution drawn in.
    pub fn solution_picture(&self) -> Picture<'_> {
        self.marked(Picture::path(self.solver.board(), &self.solution))
    }

    fn marked<'a>(&self, picture: Picture<'a>) -> Picture<'a> {
        let picture = picture.with_piece(self.piece()).with_chess_names(true).without_attacks();
        match self.kind() {
            Kind::Maze => picture.with_stops(self.goals()),
            Kind::Stars => picture.with_stops(&[]).with_stars(self.goals()),
            Kind::Captures => picture.with_stops(&[]),
        }
    }
}
