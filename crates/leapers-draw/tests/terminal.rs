//! Pictures as text.

use leapers::{Board, Piece, Solver, Spread, Table};
use leapers_draw::{Colours, Picture, Terminal};

fn without_colour(text: &str) -> String {
    let mut parts = text.split('\x1b');
    let first = parts.next().unwrap().to_owned();
    parts.fold(first, |plain, part| plain + part.split_once('m').unwrap().1)
}

#[test]
fn no_line_is_wider_than_the_terminal() {
    for (width, height) in [(1, 1), (8, 8), (26, 3), (40, 40), (300, 200), (2, 900), (5000, 2)] {
        let board = Board::rectangle(width, height).unwrap();
        let solver = Solver::new("king".parse().unwrap(), board.clone());
        let field = solver.field(&Spread::outward([(0, 0)])).unwrap();
        let path = solver.path((0, 0), (width - 1, height - 1)).unwrap().unwrap();
        let table = Table::new(width.min(40)).unwrap();
        for picture in [
            Picture::field(&board, &field),
            Picture::path(&board, &path),
            Picture::table(&table),
            Picture::board(&board),
        ] {
            for columns in [1, 20, 79, 80, 200] {
                for colours in [Colours::None, Colours::Indexed, Colours::True] {
                    let text = picture.to_text(&Terminal::new(columns).with_colours(colours));
                    assert!(colours != Colours::None || !text.contains('\x1b'));
                    assert!(
                        without_colour(&text).lines().all(|line| line.chars().count() <= columns),
                        "{text}"
                    );
                }
            }
        }
    }
}

#[test]
fn blocked_unreached_and_numbered_squares_differ_with_and_without_colour() {
    let board = Board::rectangle(3, 2).unwrap().with_blocked([(1, 0)]).unwrap();
    let field =
        Solver::new(Piece::knight(), board.clone()).field(&Spread::outward([(0, 0)])).unwrap();
    let text =
        |colours| Picture::field(&board, &field).to_text(&Terminal::new(80).with_colours(colours));
    assert_eq!(text(Colours::None), "   0 1 2\n0  0 # .\n1  . . 1\n");
    assert_eq!(without_colour(&text(Colours::True)), "   0  1  2\n0  0  #  . \n1  .  .  1 \n");
}
