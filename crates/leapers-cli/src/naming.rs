use leapers::{Board, Square};

/// Names squares the way the question did.
#[derive(Clone, Copy)]
pub struct Naming<'a> {
    pub board: &'a Board,
    pub is_chess: bool,
    is_lettered: bool,
}

impl<'a> Naming<'a> {
    pub fn like(board: &'a Board, asked: impl IntoIterator<Item: AsRef<str>>) -> Self {
        let names: Vec<_> = asked.into_iter().filter(|text| !text.as_ref().contains(',')).collect();
        let has =
            |is_letter| names.iter().any(|name| (name.as_ref().trim().len() == 1) == is_letter);
        Self { board, is_chess: has(false), is_lettered: has(true) }
    }

    pub fn name(&self, square: Square) -> String {
        let letter =
            self.board.named_squares().iter().find(|&&(_, at)| self.is_lettered && at == square);
        let chess = || self.is_chess.then(|| self.board.chess_name(square)).flatten();
        letter
            .map(|(letter, _)| letter.to_string())
            .or_else(chess)
            .unwrap_or_else(|| square.to_string())
    }
}
