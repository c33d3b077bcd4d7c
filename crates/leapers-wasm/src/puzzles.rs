//! Puzzles to play and to print.

use leapers::{Locale, Square};
use leapers_draw::{Palette, Picture};
use leapers_puzzle::{Generator, Kind, Puzzle};
use serde::Serialize;
use serde_json::json;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::json::{self, Result, settings};

/// A puzzle in words and pictures.
#[derive(Serialize, Tsify)]
struct Exercise {
    /// The fields of the page's scene that pose it.
    #[tsify(type = "object")]
    scene: serde_json::Value,
    length: usize,
    /// In English and in Korean.
    task: [String; 2],
    answer: String,
    /// As SVG for printing, without and with the solution.
    pictures: [String; 2],
}

/// `number` puzzles of one length.
#[wasm_bindgen(unchecked_return_type = "Exercise[]")]
pub fn puzzles(kind: &str, piece: &str, length: u32, number: usize, seed: u32) -> Result<JsValue> {
    let generator = Generator::new(kind.parse()?, piece.parse()?).with_seed(seed.into());
    let puzzles =
        generator.with_settings(settings()).generate(length.into()..=length.into(), number)?;
    let printed = |picture: Picture| picture.with_palette(Palette::Print).to_svg();
    let exercise = |puzzle: &Puzzle| Exercise {
        scene: scene_of(puzzle),
        length: puzzle.solution().distance() as usize,
        task: [Locale::English, Locale::Korean].map(|locale| puzzle.task(locale)),
        answer: puzzle.answer(),
        pictures: [puzzle.picture(), puzzle.solution_picture()].map(printed),
    };
    Ok(json::write(&Vec::from_iter(puzzles.iter().map(exercise))))
}

fn scene_of(puzzle: &Puzzle) -> serde_json::Value {
    let named = |squares: &[Square]| Vec::from_iter(squares.iter().map(Square::to_string));
    let (goals, block) = (named(puzzle.goals()), named(puzzle.walls()));
    let mut scene = match puzzle.kind() {
        Kind::Maze => json!({"to": goals[0], "block": block}),
        Kind::Stars => json!({"stops": goals, "any_order": true, "block": block}),
        _ => json!({"position": puzzle.fen(), "safe": true, "take_all": true}),
    };
    (scene["piece"], scene["from"]) =
        (puzzle.piece().to_string().into(), puzzle.start().to_string().into());
    scene
}
