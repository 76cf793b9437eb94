//! Reads boards from text: grids of letters, 0/1 matrices, lists of columns and FEN.
//!
//! `lines` splits a text into rows of cells, and `assemble` decides what the rows mean and builds
//! boards from them. What is ragged or could be read in two ways is refused with its line number.
//!
//! ```
//! use chessboard_lab::job::finish;
//! use chessboard_lab::placement::text::read_boards;
//!
//! let listed = finish(read_boards("2 4 1 3"))?;
//! let drawn = finish(read_boards(".Q..\n...Q\nQ...\n..Q."))?;
//! assert_eq!(listed[0].pieces, drawn[0].pieces);
//! # Ok::<(), chessboard_lab::Error>(())
//! ```

mod assemble;
mod cells;
mod fen;
mod headings;
mod lines;

pub use crate::released::decode::decode;
pub use crate::released::english::{check_size, read_boards, visit_boards};

use super::Piece;
use crate::board::Square;
use crate::job::part;
use crate::limits;
use crate::notation::narrowed;
use crate::refusal::{Refusal, Result};
use crate::wire::{apply, readable};
use assemble::{Assembler, Survey};

/// A board as it was written, right or wrong.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WrittenBoard {
    /// The line on which it starts.
    pub line: u32,
    /// Its side.
    pub n: usize,
    /// The squares with a piece, in order.
    pub pieces: Vec<Square>,
    /// The forbidden squares, in order.
    pub forbidden: Vec<Square>,
}

/// What had to be worked out about a text as a whole.
#[apply(readable!)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Assumptions {
    /// The piece that its letters stand for, if it has letters and they agree.
    pub piece: Option<Piece>,
    /// If it lists columns, the number of the first column: 0 if a 0 appears, and otherwise 1.
    pub first_column: Option<u32>,
}

/// All the boards in `text`.
pub async fn try_read_boards(text: &str) -> Result<Vec<WrittenBoard>> {
    let mut boards = Vec::new();
    try_visit_boards(text, &mut |board, _| boards.push(board)).await?;
    Ok(boards)
}

/// Hands the boards in `text` to `visit` one by one, so that a long listing need not be kept.
pub async fn try_visit_boards(
    text: &str,
    visit: &mut dyn FnMut(WrittenBoard, Assumptions),
) -> Result<Assumptions> {
    try_check_size(text.len())?;
    let text = &narrowed(text);
    // A 0 on the last line changes the meaning of the first, so the text is read twice.
    let mut survey = Survey::default();
    part(0.0, 0.4, lines::scan(text, &mut |item| survey.note(item))).await?;
    let mut assembler = Assembler::new(survey, visit)?;
    part(0.4, 0.6, lines::scan(text, &mut |item| assembler.take(item))).await?;
    assembler.finish()
}

/// Refuses a text or file of more bytes than the reader takes.
pub fn try_check_size(bytes: usize) -> Result<()> {
    if bytes > limits::TEXT_BYTES {
        let megabytes = bytes.div_ceil(1 << 20);
        return Err(Refusal::TextTooLarge { megabytes, limit: limits::TEXT_BYTES >> 20 });
    }
    Ok(())
}
