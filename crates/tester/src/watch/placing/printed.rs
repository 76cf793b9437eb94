//! Where the search cannot be followed, the step that prints the first false board is still certain.

use crate::sizes::SizeRun;
use crate::watch::astray::Fault;
use checker::listing;
use solver::board::Square;

#[derive(Clone)]
pub(in crate::watch) struct FalseBoard {
    /// The output, to the end of the board's first line.
    pub text: String,
    pub pieces: Vec<Square>,
    pub fault: Fault,
}

impl FalseBoard {
    pub(super) fn first_in(run: &SizeRun) -> Option<Self> {
        let found = run.examination.as_ref().ok()?;
        let (evidence, lines) = (found.judge.evidence.first()?, 1..=found.task.puzzle.n() as i64);
        let mut pieces = evidence.board.pieces.clone();
        pieces.retain(|square| lines.contains(&square.row) && lines.contains(&square.col));
        let fault = match evidence.fault {
            listing::Fault::SharedRow([by, square])
            | listing::Fault::SharedColumn([by, square])
            | listing::Fault::SharedDiagonal([by, square]) => Fault::ReportsAttacked { square, by },
            listing::Fault::EmptyRow(_) | listing::Fault::OffBoard(_)
                if pieces.len() < found.task.puzzle.n() =>
            {
                Fault::NotFull { pieces: pieces.len() }
            }
            listing::Fault::Repeats(_) => Fault::Twice,
            _ => return None,
        };
        let text = run.text.lines().take(evidence.board.line as usize).collect();
        Some(Self { text, pieces, fault })
    }
}
