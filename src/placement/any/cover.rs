//! Exact cover: choose squares so that each *required* line has exactly one, and no line has two.
//!
//! It holds only the squares that it is given, so the size of the board does not matter. Forced
//! moves are made first. Then it looks ahead: a square that would close many squares of nearly empty
//! lines leaves a small tree below it, so the search guesses on the line whose trees seem smallest.

use crate::job::{Pace, pause};

/// Added to a filled line's number of open squares, so that it never looks tight.
const FILLED: u32 = 1 << 31;

/// The row, the column and the diagonals of a square, as numbers from 0. A diagonal is never
/// required.
pub(super) type Lines = [u32; 4];

pub(super) struct Cover {
    lines_of: Vec<Lines>,
    squares_on: Vec<Vec<u32>>,
    /// The lines numbered below this are the required ones.
    required: usize,
    is_open: Vec<bool>,
    /// The squares that are not open, in the order that they were closed.
    closed: Stack,
    open_on: Vec<u32>,
    chosen: Vec<u32>,
    /// Whether a required line has no square left.
    is_stuck: bool,
    /// Lines that have come down to one open square.
    urgent: Stack,
    /// Room for the look-ahead.
    open: Stack,
    scores: Vec<Score>,
}

/// A stack of fixed capacity. Whether an item is wanted is hard for the processor to predict, so it
/// is written in any case.
struct Stack {
    items: Vec<u32>,
    len: usize,
}

impl Stack {
    fn with_capacity(capacity: usize) -> Self {
        Self { items: vec![0; capacity + 1], len: 0 }
    }

    /// Pushes the items that come with `true`.
    fn extend(&mut self, items: impl Iterator<Item = (u32, bool)>) {
        let mut len = self.len;
        for (item, is_wanted) in items {
            self.items[len] = item;
            len += usize::from(is_wanted);
        }
        self.len = len;
    }

    fn pop(&mut self) -> Option<u32> {
        self.len = self.len.checked_sub(1)?;
        Some(self.items[self.len])
    }

    fn from(&self, start: usize) -> &[u32] {
        &self.items[start..self.len]
    }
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

/// A square that was chosen though others were open, and the state before it.
struct Guess {
    square: u32,
    closed: usize,
    chosen: usize,
}

impl Cover {
    pub fn new(lines_of: Vec<Lines>, lines: usize, required: usize) -> Self {
        let mut squares_on = vec![Vec::new(); lines];
        for (square, lines) in (0..).zip(&lines_of) {
            lines.iter().for_each(|&line| squares_on[line as usize].push(square));
        }
        let open_on: Vec<u32> = squares_on.iter().map(|squares| squares.len() as u32).collect();
        let mut urgent = Stack::with_capacity(lines);
        urgent.extend((0..).zip(&open_on[..required]).map(|(line, &open)| (line, open == 1)));
        Self {
            is_open: vec![true; lines_of.len()],
            closed: Stack::with_capacity(lines_of.len()),
            open: Stack::with_capacity(lines_of.len()),
            chosen: Vec::new(),
            is_stuck: open_on[..required].contains(&0),
            scores: vec![Score::default(); lines],
            lines_of,
            squares_on,
            required,
            open_on,
            urgent,
        }
    }

    /// The places of the chosen squares in the list that was given, or `None` if there is no cover.
    pub async fn search(mut self) -> Option<Vec<u32>> {
        let mut guesses = Vec::new();
        let mut pace = Pace::default();
        loop {
            let (closed, chosen) = (self.closed.len, self.chosen.len());
            let mut looked_at = 0;
            if self.is_stuck {
                self.refute(guesses.pop()?);
            } else if let Some(square) = self.forced_square() {
                self.choose(square);
            } else if let Some(square) = self.best_guess() {
                looked_at = self.is_open.len() + self.scores.len();
                guesses.push(Guess { square, closed, chosen });
                self.choose(square);
            } else {
                return Some(self.chosen);
            }
            if pace.is_due(100 + 3 * looked_at + 5 * closed.abs_diff(self.closed.len)) {
                pause().await;
            }
        }
    }

    fn forced_square(&mut self) -> Option<u32> {
        let mut lines = std::iter::from_fn(|| self.urgent.pop()).map(|line| line as usize);
        let line = lines.find(|&line| line < self.required && self.open_on[line] == 1)?;
        self.open_squares(line).next()
    }

    fn open_squares(&self, line: usize) -> impl Iterator<Item = u32> + use<'_> {
        self.squares_on[line].iter().copied().filter(|&square| self.is_open[square as usize])
    }

    /// The most harmless square of the line with the smallest trees, or `None` if all are filled.
    #[inline(never)]
    fn best_guess(&mut self) -> Option<u32> {
        self.scores.fill(Score::default());
        let scores = &mut self.scores[..];
        for (score, &open) in scores.iter_mut().zip(&self.open_on[..self.required]) {
            score.need = (1.0 / open as f32).powi(3);
        }
        self.open.len = 0;
        self.open.extend((0..).zip(self.is_open.iter().copied()));
        let open = || self.open.from(0).iter().map(|&at| self.lines_of[at as usize]);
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
        let unfilled = (0..self.required).filter(|&line| self.open_on[line] < FILLED);
        let trees = |line: &usize| self.scores[*line].trees.to_bits();
        let harm = |square: &u32| harm(&self.scores, self.lines_of[*square as usize]).to_bits();
        // The bits of positive numbers are in the same order as the numbers.
        self.open_squares(unfilled.min_by_key(trees)?).min_by_key(harm)
    }

    #[inline(never)]
    fn choose(&mut self, square: u32) {
        let lines = self.lines_of[square as usize];
        self.chosen.push(square);
        lines[..2].iter().for_each(|&line| self.open_on[line as usize] += FILLED);
        let before = self.closed.len;
        for line in lines {
            let close = |&other: &u32| (other, std::mem::take(&mut self.is_open[other as usize]));
            self.closed.extend(self.squares_on[line as usize].iter().map(close));
        }
        self.count_closed(before);
    }

    /// Takes the squares closed from `start` on off their rows' and columns' counts.
    fn count_closed(&mut self, start: usize) {
        let (open_on, urgent) = (&mut self.open_on[..], &mut self.urgent);
        let mut is_stuck = false;
        for &square in self.closed.from(start) {
            let [row, column, ..] = self.lines_of[square as usize];
            urgent.extend([row, column].into_iter().map(|line| {
                let open = &mut open_on[line as usize];
                *open -= 1;
                is_stuck |= (*open == 0) & ((line as usize) < self.required);
                (line, *open == 1)
            }));
        }
        self.is_stuck = is_stuck;
    }

    /// Goes back to before the `guess`, and closes its square.
    #[inline(never)]
    fn refute(&mut self, guess: Guess) {
        let row_and_column = |square: u32| &self.lines_of[square as usize][..2];
        for &square in self.closed.from(guess.closed) {
            self.is_open[square as usize] = true;
            row_and_column(square).iter().for_each(|&line| self.open_on[line as usize] += 1);
        }
        for square in self.chosen.drain(guess.chosen..) {
            row_and_column(square).iter().for_each(|&line| self.open_on[line as usize] -= FILLED);
        }
        self.urgent.len = 0;
        self.closed.len = guess.closed;
        self.is_open[guess.square as usize] = false;
        self.closed.extend([(guess.square, true)].into_iter());
        self.count_closed(guess.closed);
    }
}

/// The harm done by choosing the square on these `lines`.
fn harm(scores: &[Score], lines: Lines) -> f32 {
    let [row, column, rising, falling] = lines.map(|line| scores[line as usize]);
    row.harm + column.harm + rising.harm + falling.harm - 3.0 * (row.need + column.need) + 1e-3
}
