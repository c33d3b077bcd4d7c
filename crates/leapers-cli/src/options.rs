//! Options that several commands share.

use std::ops::ControlFlow;

use clap::{Args, ValueEnum};
use leapers::text::parse_integer;
use leapers::{Board, Engine, Piece, Settings, Solver, Square};

use crate::failure::{About, Result};
use crate::output::note;
use crate::progress;

#[derive(Args)]
#[command(next_help_heading = "Method and limits")]
pub struct Common {
    /// Say on standard error which method gave the answer, and why it is exact
    #[arg(long, global = true)]
    explain: bool,
    /// Use at most this many threads [default: one a core]
    #[arg(long, global = true, value_name = "N", value_parser = positive)]
    threads: Option<u64>,
    /// Refuse work that needs more memory than this
    #[arg(long, global = true, value_name = "MB", value_parser = positive, default_value_t = Settings::DEFAULT_MAX_MEMORY >> 20)]
    max_memory: u64,
    /// Give up after this many steps of a search that the board's size does not bound
    #[arg(long, global = true, value_name = "N", value_parser = positive, default_value_t = Settings::DEFAULT_MAX_STEPS)]
    max_steps: u64,
}

impl Common {
    pub fn settings(&self) -> Settings {
        Settings::new()
            .with_threads(self.threads.and_then(|threads| threads.try_into().ok()).unwrap_or(0))
            .with_max_memory(self.max_memory.saturating_mul(1 << 20))
            .with_max_steps(self.max_steps)
            .with_progress(|progress| {
                progress::update(progress.done, progress.total);
                ControlFlow::Continue(())
            })
    }

    pub fn explain(&self, engine: Engine) {
        if !self.explain {
            return;
        }
        let settings = self.settings();
        let hardware = match engine {
            Engine::Corners => {
                format!(" ({} vectors, threads: {})", settings.vectors(), settings.threads())
            }
            _ => String::new(),
        };
        note(format_args!("method: {engine}{hardware}\nproof: {}", engine.explanation()));
    }
}

pub fn natural(text: &str) -> std::result::Result<u64, String> {
    let number = parse_integer(text.trim()).map_err(|error| error.to_string())?;
    number.try_into().map_err(|_| "it cannot be negative".into())
}

pub fn positive(text: &str) -> std::result::Result<u64, String> {
    natural(text).and_then(|number| {
        if number > 0 { Ok(number) } else { Err("it must be at least 1".into()) }
    })
}

#[derive(Args)]
#[command(next_help_heading = "Piece and board")]
pub struct Scene {
    /// A name (zebra), legs (17,42), Betza notation (vNsD) or a compound (knight+camel)
    #[arg(long, default_value = "knight")]
    piece: String,
    /// Exactly these dx,dy jumps, which may be one-way: "2,1 -1,2 -1,-1"
    #[arg(long, conflicts_with = "piece")]
    moves: Option<String>,
    /// A side (300), width x height (9x10), infinite, half-plane or quadrant
    #[arg(long, default_value = "8x8", allow_negative_numbers = true)]
    board: String,
}

impl Scene {
    pub fn solver(&self, common: &Common) -> Result<Solver> {
        let piece = match &self.moves {
            Some(moves) => Piece::parse_moves(moves.trim()).about("--moves")?,
            None => self.piece.trim().parse().about("--piece")?,
        };
        let board: Board = self.board.parse().about("--board")?;
        Ok(Solver::new(piece, board).with_settings(common.settings()))
    }
}

#[derive(Args)]
pub struct Ends {
    /// The start: x,y or a chess name
    from: String,
    /// The target
    to: String,
}

impl Ends {
    pub fn squares(&self, board: &Board) -> Result<(Square, Square)> {
        Ok((
            board.parse_square(self.from.trim()).about("FROM")?,
            board.parse_square(self.to.trim()).about("TO")?,
        ))
    }

    /// Whether the question used chess names, so that the answer should too.
    pub fn uses_chess_names(&self) -> bool {
        [&self.from, &self.to].into_iter().any(|square| is_chess_name(square))
    }
}

pub fn is_chess_name(square: &str) -> bool {
    !square.contains(',') && square.trim().len() > 1
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum TextOrJson {
    #[default]
    Text,
    Json,
}
