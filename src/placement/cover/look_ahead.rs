//! Chooses where to guess. A square that would close many squares of nearly empty lines leaves a
//! small tree below it, so the guess is made on the line whose trees seem smallest.
//!
//! A link holds only the seed of its solution, and these guesses may decide which that is. So they
//! must stay as they are, down to the order of the sums.

use super::stack::Stack;
use super::state::{CoverState, Lines};

/// One of the open squares of a required line.
pub struct Guess {
    pub square: u32,
    pub line: usize,
}

/// What the look-ahead knows of a line.
#[derive(Clone, Copy, Default)]
struct Score {
    /// The harm that it takes from losing a square: more, the fewer it has.
    need: f32,
    /// The harm done to other lines by closing all its squares.
    harm: f32,
    /// A measure of the trees below its squares.
    trees: f32,
}

#[derive(Clone)]
pub struct LookAhead {
    open: Stack,
    scores: Vec<Score>,
}

impl LookAhead {
    pub fn new(state: &CoverState) -> Self {
        let open = Stack::with_capacity(state.is_open.len());
        Self { open, scores: vec![Score::default(); state.open_on.len()] }
    }

    /// About how long a guess takes, with the moves that follow from it.
    pub fn nanoseconds(&self, state: &CoverState) -> usize {
        500 + state.is_open.len() + self.scores.len() + 12 * state.open()
    }

    /// The most harmless square of the line with the smallest trees, or `None` if all are filled.
    #[inline(never)]
    pub fn guess(&mut self, state: &CoverState) -> Option<Guess> {
        self.scores.fill(Score::default());
        let scores = &mut self.scores[..];
        for (score, &open) in scores.iter_mut().zip(&state.open_on[..state.required]) {
            score.need = (1.0 / open as f32).powi(3);
        }
        self.open.len = 0;
        self.open.extend((0..).zip(state.is_open.iter().copied()));
        let open = || self.open.from(0).iter().map(|&at| state.lines_of[at as usize]);
        for lines in open() {
            let [row, column, rising, falling] = lines.map(|line| line as usize);
            let (of_row, of_column) = (scores[row].need, scores[column].need);
            scores[row].harm += of_column;
            scores[column].harm += of_row;
            scores[rising].harm += of_row + of_column;
            scores[falling].harm += of_row + of_column;
        }
        for lines in open() {
            let tree = 1.0 / harm(scores, lines);
            scores[lines[0] as usize].trees += tree;
            scores[lines[1] as usize].trees += tree;
        }
        let trees = |line: &usize| self.scores[*line].trees.to_bits();
        let harm = |square: &u32| harm(&self.scores, state.lines_of[*square as usize]).to_bits();
        // The bits of positive numbers are in the same order as the numbers.
        let line = state.unfilled().min_by_key(trees)?;
        Some(Guess { square: state.open_squares(line).min_by_key(harm)?, line })
    }
}

/// The harm done by choosing the square on these `lines`.
fn harm(scores: &[Score], lines: Lines) -> f32 {
    let [row, column, rising, falling] = lines.map(|line| scores[line as usize]);
    row.harm + column.harm + rising.harm + falling.harm - 3.0 * (row.need + column.need) + 1e-3
}
