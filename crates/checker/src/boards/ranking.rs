//! Chooses how to read a text: the reading in which its start is shortest to describe.
//!
//! A line that is not explained costs all its bits. One that is on a solution costs next to none,
//! and one on any other board a part of them. So a text is wrong only if no reading makes better
//! sense of it.

use super::Written;
use super::alphabet::Alphabet;
use super::candidates::candidates;
use super::cell::Cell;
use super::header::scan_in_order;
use super::reader::Reader;
use super::reading::{Form, Reading, Split};
use crate::Result;
use crate::text::words::{has_word, is_gap, is_rule, is_space, symbols};
use crate::text::{Parts, Source};
use itertools::Itertools;
use rustc_hash::FxHashSet;
use solver::board::{Piece, Square};
use solver::job::{Pace, pause, quietly};
use std::ops::ControlFlow;

const LEAST_STRETCHES: usize = 400;
const MOST_HEAD_BYTES: usize = 1 << 21;

/// The part of their text that boards leave unexplained: a new one with a piece in each row, any other
/// whole one, and one that is not whole.
const LEFT_BY_PROPER: f64 = 0.5;
const LEFT_BY_FLAWED: f64 = 0.8;
const LEFT_BY_MISSHAPEN: f64 = 1.2;
/// A line that is refused counts so many times.
const REFUSED_TIMES: f64 = 2.0;
const BITS_PER_FLAW: f64 = 3.0;
const BITS_PER_SYMBOL: f64 = 7.0;
const BITS_PER_RULE: f64 = 8.0;
const BITS_PER_LETTER: f64 = 2.0;
const BITS_FOR_OTHER_SIDE: f64 = 12.0;

/// What one reading makes of the start of a text.
#[derive(Clone, Debug, Default)]
pub struct Attempt {
    pub reading: Reading,
    pub first: Option<Written>,
    /// The pieces' letters, in upper case.
    pub letters: Vec<char>,
    pub boards: u32,
    /// The boards that are whole and have no more pieces than rows, and those with one in each row.
    shaped: u32,
    proper: u32,
    misshapen: u32,
    /// Whether the last of them breaks off.
    is_cut: bool,
    is_straddled: bool,
    repeats: u32,
    /// The different solutions, for each of [`PIECES`].
    pub solutions: [u32; 3],
    /// Whether a line is refused, a board is ragged, or a list lacks a piece in some row.
    pub(super) has_flaw: bool,
    bits: f64,
    /// Whether its rows are most of the text, or save more bits than they cost.
    is_worth_it: bool,
}

/// The piece with the fewest solutions first.
pub const PIECES: [Piece; 3] = [Piece::Queen, Piece::Rook, Piece::Bishop];

/// The start of a text, and whether that is all of it.
pub struct Head {
    lines: Vec<Parts>,
    /// What each costs if it is not explained.
    bits: Vec<f64>,
    is_whole: bool,
    /// The side that the task has, if it has one.
    wanted: Option<usize>,
}

impl Head {
    /// Enough lines for some boards.
    pub async fn of(source: &dyn Source, wanted: Option<usize>) -> Result<Self> {
        let (mut lines, mut stretches, mut longest, mut bytes) = (Vec::new(), 0, 0, 0);
        let (mut is_whole, mut follows_blank) = (true, false);
        quietly(scan_in_order(source, &mut |parts| {
            let is_blank = parts.texts().chain([parts.line()]).all(|text| text.trim().is_empty());
            if std::mem::replace(&mut follows_blank, is_blank) && is_blank {
                return Ok(ControlFlow::Continue(()));
            }
            for text in parts.texts().filter(|text| !text.chars().all(is_gap)) {
                let digits = symbols(text).filter(char::is_ascii_digit);
                stretches += usize::from(!has_word(text) || digits.count() > 1);
                longest = longest.max(text.len());
                bytes += text.len();
            }
            bytes += 64;
            lines.push(parts.clone());
            is_whole = stretches < LEAST_STRETCHES.max(2 * longest) && bytes < MOST_HEAD_BYTES;
            Ok(if is_whole { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
        }))
        .await?;
        Ok(Self { bits: lines.iter().map(bits_as_text).collect(), lines, is_whole, wanted })
    }

    /// The readings that make sense of it, the best first. There is at least one.
    pub async fn attempts(&self) -> Vec<Attempt> {
        let bytes: usize = self.lines.iter().map(|parts| parts.line().len() + 8).sum();
        let (mut attempts, mut pace, mut least_bits) = (Vec::new(), Pace::default(), f64::MAX);
        for reading in candidates(&self.lines, self.wanted) {
            // The plain readings are all tried to the end, since a known mistake may show in one.
            let most_bits = if reading.oddness() > 5 { least_bits } else { f64::MAX };
            let attempt = self.attempt(reading, most_bits);
            let is_settled = attempt.is_proven()
                && attempt.reading.oddness() < 4
                && attempt.is_worth_it
                && self.wanted.is_none_or(|n| n == attempt.reading.n);
            if attempt.reading.form == Form::Prose
                || attempt.is_worth_it && attempt.is_no_accident(self.wanted)
            {
                least_bits = least_bits.min(attempt.bits);
                attempts.push(attempt);
            }
            if is_settled {
                break;
            }
            if pace.is_due(64 * bytes) {
                pause().await;
            }
        }
        attempts.sort_by_key(|attempt| (attempt.boards == 0, (1000.0 * attempt.bits) as u64));
        attempts
    }

    /// The same as `attempt` with the columns counted otherwise, if that is no worse a fit.
    pub fn counted_otherwise(&self, attempt: &Attempt) -> Option<Attempt> {
        let other = self.attempt(attempt.reading.counted_otherwise()?, f64::MAX);
        (other.proper >= attempt.proper && other.boards > 0).then_some(other)
    }

    /// Gives up once it has passed `most_bits`.
    fn attempt(&self, reading: Reading, most_bits: f64) -> Attempt {
        let bits = reading.oddness().into();
        let mut attempt = Attempt { bits, reading: reading.clone(), ..Attempt::default() };
        let (mut seen, mut is_refused) = (FxHashSet::default(), false);
        let (mut explained, mut unexplained) = (0.0, 0.0);
        let mut note = |board: &Written| attempt.note(board, &mut seen, self.is_whole);
        let mut reader = Reader::new(&reading, &mut note);
        for (parts, bits) in self.lines.iter().zip(&self.bits) {
            let is_taken = reader.take(parts).is_ok();
            is_refused |= !is_taken;
            match (is_taken, reader.has_row) {
                (true, true) => explained += bits,
                (true, false) => unexplained += bits,
                (false, _) => unexplained += REFUSED_TIMES * bits,
            }
            if unexplained > most_bits {
                break;
            }
        }
        let contents = reader.finish(None);
        attempt.has_flaw |= is_refused || self.is_whole && contents.is_err();
        attempt.letters = contents.map_or(Vec::new(), |contents| contents.letters);
        let solved = attempt.solutions.into_iter().max().unwrap_or(0);
        let left = LEFT_BY_PROPER * f64::from(attempt.proper - attempt.repeats - solved)
            + LEFT_BY_FLAWED * f64::from(attempt.boards - attempt.proper + attempt.repeats)
            + (LEFT_BY_MISSHAPEN - LEFT_BY_FLAWED) * f64::from(attempt.misshapen);
        attempt.bits += explained * left / f64::from(attempt.boards.max(1));
        attempt.is_worth_it = attempt.boards > 0
            && (attempt.bits < explained || 2.0 * explained >= unexplained || attempt.is_sure());
        attempt.boards -= u32::from(attempt.is_cut && attempt.boards > 1);
        let is_other_side = self.wanted.is_some_and(|n| n != reading.n);
        attempt.bits += unexplained + if is_other_side { BITS_FOR_OTHER_SIDE } else { 0.0 };
        attempt
    }
}

fn bits_as_text(parts: &Parts) -> f64 {
    let line = parts.line().trim();
    let is_frame = line.chars().eq(line.chars().rev())
        || line.contains(|symbol| ('─'..='╋').contains(&symbol));
    if parts.is_blank() && parts.stretches.len() < 2 {
        return 0.0;
    }
    if is_rule(line) && is_frame {
        return BITS_PER_RULE;
    }
    let has_words = has_word(line);
    let bits = |symbol: char| {
        if has_words && symbol.is_alphabetic() { BITS_PER_LETTER } else { BITS_PER_SYMBOL }
    };
    line.chars().filter(|&symbol| !is_space(symbol)).map(bits).sum()
}

impl Attempt {
    fn note(&mut self, board: &Written, seen: &mut FxHashSet<Vec<Square>>, is_whole: bool) {
        let (n, pieces) = (board.n as f64, board.pieces.len());
        let per_piece = (n + 1.0).log2();
        let on_board = board.pieces.iter().filter(|&&square| board.holds(square));
        let rows = on_board.map(|square| square.row).dedup().count();
        let stray = pieces - rows;
        // Where the head ends, the text goes on.
        if board.is_cut && !is_whole && self.boards > 0 {
            return;
        }
        self.boards += 1;
        self.misshapen += u32::from(board.misshape.is_some());
        self.is_cut = board.is_cut && stray == 0;
        self.first.get_or_insert_with(|| board.clone());
        let is_proper = board.misshape.is_none() && board.has_one_piece_a_row();
        let is_new = is_proper && seen.insert(board.pieces.clone());
        let solves =
            PIECES.map(|piece| is_new && board.first_attack(piece, &mut Vec::new()).is_none());
        self.solutions.iter_mut().zip(solves).for_each(|(count, is_so)| *count += u32::from(is_so));
        self.proper += u32::from(is_proper);
        self.repeats += u32::from(is_proper && !is_new);
        self.is_straddled |= board.is_straddled;
        let has_rows_apart =
            self.reading.is_grid() || board.pieces.is_sorted_by(|one, next| one.row < next.row);
        let is_begun = self.is_cut && pieces > 2;
        self.shaped += u32::from(board.is_shaped() && has_rows_apart || is_begun);
        self.has_flaw |= board.misshape.is_some()
            || !is_proper && !self.reading.is_grid() && self.reading.form != Form::Fen;
        let flaws = board.n - rows + 2 * stray + usize::from(board.misshape.is_some());
        // There are fewer solutions to tell apart than boards, and fewest for queens.
        let share =
            solves.iter().position(|&is_so| is_so).map_or(1.0, |index| [0.3, 0.6, 0.7][index]);
        self.bits += share * per_piece * n + BITS_PER_FLAW * flaws as f64;
        if self.ignores_numbers() {
            self.bits += per_piece * board.cells as f64;
        }
    }

    /// Whether any number but one is an empty square. Lists of columns can pass for such a grid.
    fn ignores_numbers(&self) -> bool {
        matches!(self.reading.alphabet(), Some(Alphabet::Own { numbers: Some(Cell::Empty), .. }))
    }

    /// The side of its boards, if it has any.
    pub fn side(&self) -> Option<usize> {
        self.first.as_ref().map(|_| self.reading.n)
    }

    /// Whether it has more to show for itself than a total, a date or a word would by chance.
    fn is_no_accident(&self, wanted: Option<usize>) -> bool {
        let (n, oddness) = (self.reading.n, self.reading.oddness());
        let is_telling = wanted == Some(n) && n != 2
            || self.boards > 1 && n > 2
            || n > 3 && self.solutions[..2] != [0, 0];
        // Only solutions are a reason to end a board in the middle of a row.
        if self.is_straddled && self.solutions.iter().all(|&count| 2 * count <= self.boards) {
            return false;
        }
        let is_run_together = self.reading.split == Split::Symbols;
        match &self.reading.form {
            Form::Fen | Form::Grid(Alphabet::Letters) if oddness <= 4 => true,
            _ if n == 1 => wanted == Some(1) && self.proper > 0,
            Form::Lists if oddness == 0 => n > 2 || self.proper > 0,
            Form::Grid(Alphabet::Bits) if oddness <= 5 && !is_run_together => true,
            _ if self.ignores_numbers() => 2 * self.solutions[1] > self.boards,
            Form::Grid(Alphabet::Bits) if oddness <= 5 && n > 2 => {
                self.first.as_ref().is_some_and(|first| first.cells > 2 * n)
            }
            Form::Grid(_) => self.is_sure() && (is_telling || n > 2 || self.proper > 1),
            // One number is a total, unless it is as long as the boards that are asked for.
            Form::Lists if is_run_together && self.boards == 1 && wanted.unwrap_or(n) != n => false,
            Form::Pairs | Form::Names if n > 3 && self.proper > 0 => self.is_sure(),
            _ => self.is_sure() && (is_telling || self.proper > 1 && n == 2),
        }
    }

    /// Whether its boards show that the text is in this form, so that a bad one is the program's fault.
    pub fn is_sure(&self) -> bool {
        let is_drawn = self.reading.is_grid() && !self.letters.is_empty() && !self.has_flaw;
        self.boards > 0 && (is_drawn || 2 * self.shaped >= self.boards)
    }

    /// Whether most of its boards have one piece in each row.
    pub fn is_regular(&self) -> bool {
        self.proper > 0 && 2 * self.proper >= self.boards
    }

    /// Whether it has read several boards of some size, and each as a solution.
    pub(super) fn is_proven(&self) -> bool {
        !self.has_flaw
            && self.solutions.contains(&self.boards)
            && self.boards > 1
            && self.reading.n > 3
    }
}
