//! Which squares of a cover are chosen and which are still open, with the way back.

use super::stack::Stack;

/// Added to a filled line's number of open squares, so that it never looks tight.
const FILLED: u32 = 1 << 31;

/// The row, the column and the diagonals of a square, as numbers from 0. A diagonal is never
/// required.
pub type Lines = [u32; 4];

#[derive(Clone)]
pub struct CoverState {
    pub lines_of: Vec<Lines>,
    squares_on: Vec<Vec<u32>>,
    /// The lines numbered below this are the required ones.
    pub required: usize,
    pub is_open: Vec<bool>,
    /// The squares that are not open, in the order that they were closed.
    closed: Stack,
    /// Kept up for rows and columns only.
    pub open_on: Vec<u32>,
    pub chosen: Vec<u32>,
    /// Whether a required line has no square left.
    is_stuck: bool,
    /// Lines that have come down to one open square.
    urgent: Stack,
}

/// A state to go back to, in which no move was forced.
#[derive(Clone, Copy)]
pub struct Checkpoint {
    closed: usize,
    chosen: usize,
}

impl CoverState {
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
            chosen: Vec::new(),
            is_stuck: open_on[..required].contains(&0),
            lines_of,
            squares_on,
            required,
            open_on,
            urgent,
        }
    }

    /// How many squares are open.
    pub fn open(&self) -> usize {
        self.is_open.len() - self.closed.len
    }

    pub fn open_squares(&self, line: usize) -> impl Iterator<Item = u32> + use<'_> {
        self.squares_on[line].iter().copied().filter(|&square| self.is_open[square as usize])
    }

    /// The required lines that have no piece yet.
    pub fn unfilled(&self) -> impl Iterator<Item = usize> + use<'_> {
        (0..self.required).filter(|&line| self.open_on[line] < FILLED)
    }

    /// Makes the forced moves, and says whether every required line is left a square.
    pub fn follow_forced(&mut self) -> bool {
        while !self.is_stuck
            && let Some(line) = self.urgent.pop().map(|line| line as usize)
        {
            let is_forced = line < self.required && self.open_on[line] == 1;
            if let Some(square) = is_forced.then(|| self.open_squares(line).next()).flatten() {
                self.choose(square);
            }
        }
        !self.is_stuck
    }

    #[inline(never)]
    pub fn choose(&mut self, square: u32) {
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

    pub fn close(&mut self, square: u32) {
        self.is_open[square as usize] = false;
        self.closed.extend([(square, true)].into_iter());
        self.count_closed(self.closed.len - 1);
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint { closed: self.closed.len, chosen: self.chosen.len() }
    }

    #[inline(never)]
    pub fn go_back(&mut self, Checkpoint { closed, chosen }: Checkpoint) {
        let row_and_column = |square: u32| &self.lines_of[square as usize][..2];
        for &square in self.closed.from(closed) {
            self.is_open[square as usize] = true;
            row_and_column(square).iter().for_each(|&line| self.open_on[line as usize] += 1);
        }
        for square in self.chosen.drain(chosen..) {
            row_and_column(square).iter().for_each(|&line| self.open_on[line as usize] -= FILLED);
        }
        (self.urgent.len, self.closed.len, self.is_stuck) = (0, closed, false);
    }
}
