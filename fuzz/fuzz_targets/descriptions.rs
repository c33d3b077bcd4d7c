//! Pieces, moves, boards and squares: any text is read or refused, and what is read prints as itself.
#![no_main]

use leapers::{Board, Error, Piece};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for parsed in [text.parse(), Piece::parse_moves(text)] {
        match parsed {
            Ok(piece) => {
                let moves: Vec<_> = piece.moves().iter().map(ToString::to_string).collect();
                let written = if moves.is_empty() { "[]".into() } else { moves.join(" ") };
                assert_eq!(Piece::parse_moves(&written).unwrap().moves(), piece.moves());
                assert!(!piece.coverage().to_string().is_empty());
            }
            Err(Error::Input(fault)) => {
                assert!(fault.excerpt.is_none_or(|at| at.text.get(at.span).is_some()));
            }
            Err(other) => panic!("{other}"),
        }
    }
    if let Ok(board) = text.parse::<Board>() {
        assert_eq!(board.to_string().parse::<Board>().unwrap().size(), board.size());
    }
    let board = Board::rectangle(26, 100).unwrap();
    if let Ok(squares) = board.parse_squares(text) {
        let listed: Vec<_> = squares.iter().map(ToString::to_string).collect();
        assert_eq!(board.parse_squares(&listed.join(" ")).unwrap(), squares);
    }
    if let Ok(square) = board.parse_square(text) {
        let name = board.chess_name(square).unwrap_or(square.to_string());
        assert_eq!(board.parse_square(&name).unwrap(), square);
    }
});
