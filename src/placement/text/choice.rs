//! Chooses how to read a text: tries each candidate on its start, and ranks them by their boards.

use super::Written;
use super::candidates::{Candidates, tally};
use super::cells::{Alphabet, Split};
use super::header::scan_in_order;
use super::reader::Reader;
use super::reading::{Ending, Form, Reading};
use crate::board::Square;
use crate::job::{Pace, quietly};
use crate::placement::Piece;
use crate::refusal::{Choice, Result};
use crate::text::words::{has_word, is_gap};
use crate::text::{Parts, Source};
use std::cmp::Reverse;
use std::ops::ControlFlow;

/// A reading is tried on so many boards.
const TRIED_BOARDS: u32 = 40;
const LEAST_STRETCHES: usize = 400;
const MOST_HEAD_BYTES: usize = 1 << 21;
/// Shares are counted in these parts of the whole.
const WHOLE: u32 = 1000;

/// What one reading makes of the start of a text.
#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub reading: Reading,
    pub first: Option<Written>,
    pub letters: Vec<Piece>,
    /// Whether any board was made of rows, as one in a FEN is not.
    has_rows: bool,
    boards: u32,
    /// Boards with a plausible shape, those of them with one piece in each row, those of them that
    /// are new, and those of them that are solutions for some piece.
    shaped: u32,
    proper: u32,
    fresh: u32,
    solved: u32,
    misshapen: u32,
    /// Whether a board is ragged or cut off, or is a list without one piece in each row.
    has_flaw: bool,
    is_evenly_ruled: bool,
    /// The line on which it was refused.
    stop: Option<u32>,
}

/// The readings that make sense of a text, the best first. There is at least one.
pub(crate) struct Readings {
    pub trials: Vec<Trial>,
    /// The first that takes the text at face value and finds no flaw, however odd its boards.
    pub(super) literal: Option<Reading>,
    pub(super) has_rows_of_two_bits: bool,
    head: Vec<Parts>,
    is_whole: bool,
}

impl Readings {
    /// The best reading's [other](Reading::other), if the text can be read that way too.
    pub fn other(&self) -> Option<Trial> {
        let best = &self.trials[0];
        let other = Trial::of(best.reading.other()?, &self.head, self.is_whole);
        let is_grid = best.reading.grid().is_some();
        let fits = if is_grid {
            other.stop.is_none() && other.boards == best.boards
        } else {
            other.proper >= best.proper
        };
        (fits && other.boards > 0).then_some(other)
    }
}

/// `wanted` is the side that the task has, if it has one.
pub(crate) async fn choose(source: &dyn Source, wanted: Option<usize>) -> Result<Readings> {
    let (head, is_whole) = quietly(head_of(source)).await?;
    let bytes: usize = head.iter().map(|parts| parts.line().len() + 8).sum();
    let candidates = Candidates::new(&head, wanted);
    let (mut trials, mut literal, mut pace) = (Vec::new(), None, Pace::default());
    for mut reading in candidates.all() {
        if reading.n.is_none() {
            reading.n = measure(&reading, &head).or(reading.side_without_rows(wanted));
        }
        if reading.n.is_some() {
            let trial = Trial::of(reading, &head, is_whole);
            let is_settled = trial.reading.is_plain()
                && trial.is_proven()
                && wanted.is_none_or(|n| n == trial.side());
            if literal.is_none() && trial.is_literal() {
                literal = Some(trial.reading.clone());
            }
            trials.extend(trial.is_admissible(wanted).then_some(trial));
            if is_settled {
                break;
            }
        }
        if pace.is_due(32 * bytes) {
            crate::job::pause().await;
        }
    }
    // Where the lines are boards, a short one is no reason to let all the numbers run on.
    let has_lists = trials.iter().any(Trial::has_a_list_a_line);
    trials.retain(|trial| {
        !(has_lists && trial.reading.flows() && matches!(trial.reading.form, Form::Lists { .. }))
    });
    trials.sort_by_key(|trial| Reverse(trial.rank(wanted)));
    let has_rows_of_two_bits = candidates.has_rows_of_two_bits();
    Ok(Readings { trials, literal, has_rows_of_two_bits, head, is_whole })
}

/// Enough lines for some boards, and whether they are all that there are.
async fn head_of(source: &dyn Source) -> Result<(Vec<Parts>, bool)> {
    let (mut head, mut stretches, mut longest, mut bytes) = (Vec::<Parts>::new(), 0, 0, 0);
    let (mut is_whole, mut follows_blank) = (true, false);
    scan_in_order(source, &mut |parts| {
        let is_blank =
            parts.texts().all(|text| text.trim().is_empty()) && parts.line().trim().is_empty();
        if std::mem::replace(&mut follows_blank, is_blank) && is_blank {
            return Ok(ControlFlow::Continue(()));
        }
        for text in parts.texts().filter(|text| !text.chars().all(is_gap)) {
            let has_digits = text.contains(|symbol: char| symbol.is_ascii_digit());
            stretches += usize::from(has_digits || !has_word(text));
            longest = longest.max(text.len());
            bytes += text.len();
        }
        bytes += 64;
        head.push(parts.clone());
        is_whole = stretches < LEAST_STRETCHES.max(2 * longest) && bytes < MOST_HEAD_BYTES;
        Ok(if is_whole { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
    })
    .await?;
    Ok((head, is_whole))
}

/// The side of most boards.
fn measure(reading: &Reading, head: &[Parts]) -> Option<usize> {
    let mut sides = Vec::new();
    let mut note = |board: &Written| sides.push(board.n);
    // A ragged grid would hide the width of its other rows.
    let is_by_rows = matches!(reading.ending, Ending::Square { .. });
    let mut reader = Reader::new(reading, &mut note);
    let mut widths = Vec::new();
    for parts in head {
        if reader.take(parts).is_err() || reader.assembler.boards >= TRIED_BOARDS {
            break;
        }
        widths.extend(
            reader.assembler.last_width().filter(|_| is_by_rows && parts.stretches.len() == 1),
        );
    }
    _ = reader.finish(None);
    let counts = tally(if widths.is_empty() { sides } else { widths });
    counts.into_iter().rev().max_by_key(|&(side, count)| side.min(4) * count).map(|entry| entry.0)
}

impl Reading {
    /// The side to go on with if no row has shown one. A lone number may be a list of one.
    fn side_without_rows(&self, wanted: Option<usize>) -> Option<usize> {
        let is_for_any_text = self.grid().is_none_or(|grid| grid.alphabet == Alphabet::Letters);
        (self.is_plain() && is_for_any_text).then_some(wanted.unwrap_or(1))
    }
}

impl Trial {
    fn of(reading: Reading, head: &[Parts], is_whole: bool) -> Self {
        let mut trial = Self {
            reading: reading.clone(),
            first: None,
            letters: Vec::new(),
            has_rows: false,
            boards: 0,
            shaped: 0,
            proper: 0,
            fresh: 0,
            solved: 0,
            misshapen: 0,
            has_flaw: false,
            is_evenly_ruled: true,
            stop: None,
        };
        let mut earlier = Vec::new();
        let mut note = |board: &Written| trial.note(board, &mut earlier);
        let mut reader = Reader::new(&reading, &mut note);
        let mut stop = None;
        for parts in head {
            if reader.assembler.boards >= TRIED_BOARDS {
                break;
            }
            if reader.take(parts).is_err() {
                stop = Some(parts.number);
                break;
            }
        }
        let has_rows = !reader.has_fen;
        let is_evenly_ruled = reader.ruling.is_even();
        let letters = reader.assembler.letters.clone();
        if stop.is_none()
            && (is_whole || reader.assembler.boards == 0)
            && reader.finish(None).is_err()
        {
            stop = head.last().map(|parts| parts.number);
        }
        Self { stop, letters, has_rows, is_evenly_ruled, ..trial }
    }

    fn note(&mut self, board: &Written, earlier: &mut Vec<Vec<Square>>) {
        if self.boards >= TRIED_BOARDS {
            return;
        }
        self.boards += 1;
        self.first.get_or_insert_with(|| board.clone());
        self.misshapen += u32::from(board.misshape.is_some() && !(board.is_cut && self.boards > 1));
        let (n, is_new) = (board.n as i64, !earlier.contains(&board.pieces));
        let is_near =
            |square: &Square| [square.row, square.col].iter().all(|at| (0..=n + 1).contains(at));
        let is_proper = board.misshape.is_none() && board.has_one_piece_a_row();
        self.has_flaw |= board.misshape.is_some() || !is_proper && self.reading.grid().is_none();
        let has_rows_apart = self.reading.grid().is_some()
            || board.pieces.is_sorted_by(|one, next| one.row < next.row);
        let is_shaped = match n {
            1 => is_proper && is_new,
            _ => {
                board.misshape.is_none()
                    && board.pieces.len() <= board.n
                    && board.pieces.iter().all(is_near)
                    && has_rows_apart
            }
        };
        self.shaped += u32::from(is_shaped);
        self.proper += u32::from(is_shaped && is_proper);
        self.fresh += u32::from(is_proper && is_new);
        let is_solved = is_proper
            && is_new
            && Piece::ALL.iter().any(|&piece| board.first_attack(piece, &mut Vec::new()).is_none());
        self.solved += u32::from(is_solved);
        earlier.push(board.pieces.clone());
    }

    /// A refusal counts as a board that is none of these things.
    fn share(&self, count: u32) -> u32 {
        WHOLE * count / (self.boards + u32::from(self.stop.is_some())).max(1)
    }

    /// The side of most of its boards, if it has any.
    pub fn side_of_boards(&self) -> Option<usize> {
        let first = self.first.as_ref()?;
        Some(if self.has_rows { self.side() } else { first.n })
    }

    fn side(&self) -> usize {
        self.reading.n.unwrap_or(0)
    }

    /// Whether so many boards of this size could not have come about by chance.
    fn is_convincing(&self, wanted: Option<usize>) -> bool {
        let is_wanted = Some(self.side()) == wanted && self.reading.ending != Ending::Count;
        is_wanted || self.boards > 1 && self.side() > 2 || self.solved > 0 && self.side() > 3
    }

    fn is_admissible(&self, wanted: Option<usize>) -> bool {
        let is_shaped = 2 * self.share(self.shaped) >= WHOLE;
        match &self.reading.form {
            _ if !self.is_evenly_ruled => false,
            // Every reading takes a FEN, so that one proves nothing about the others.
            _ if !self.has_rows && !self.reading.is_plain() => false,
            _ if !self.reading.is_plain() => is_shaped && self.is_convincing(wanted),
            Form::Grid(grid) if matches!(grid.alphabet, Alphabet::Own { .. }) => {
                let is_boxed_letter =
                    matches!(grid.split, Split::Boxes(_)) && !self.letters.is_empty();
                is_shaped && (self.is_convincing(wanted) || self.side() > 2 || is_boxed_letter)
            }
            Form::Grid(grid)
                if grid.alphabet != Alphabet::Letters && grid.split == Split::Symbols =>
            {
                self.side() > 2 && !self.is_lone_number() || self.misshapen == 0
            }
            Form::Lists { .. } if self.side() == 1 => is_shaped || self.boards == 0,
            _ => true,
        }
    }

    /// Whether all that it has read is one row.
    fn is_lone_number(&self) -> bool {
        use crate::Refusal::{BoardInterrupted, BoardUnfinished, OnLine};
        let is_one_row = |board: &Written| matches!(&board.misshape, Some(OnLine { cause, .. }) if matches!(**cause, BoardUnfinished { rows: 1, .. } | BoardInterrupted { rows: 1, .. }));
        self.boards == 1 && self.first.as_ref().is_some_and(is_one_row)
    }

    /// Boards that are solutions settle it. Failing those, each item breaks the ties of the one before.
    fn rank(&self, wanted: Option<usize>) -> impl Ord + use<> {
        let (is_wanted, is_plain) = (Some(self.side()) == wanted, self.reading.is_plain());
        let shows_ends = self.reading.ending != Ending::Count;
        // Small boards are often solutions by chance, and so are the few before a refusal.
        let is_telling = is_wanted
            || self.side() > 3
            || is_plain && (self.side() > 2 || self.side() == 2 && self.solved == self.boards);
        let solved = if is_telling && (self.stop.is_none() || self.boards > 2) {
            self.share(self.solved)
        } else {
            0
        };
        // Any small numbers make a list, but few make pairs with one in each row, or count the lines.
        let is_sound = shows_ends && self.boards > 1 && 4 * self.share(self.fresh) >= 3 * WHOLE;
        let is_intricate =
            self.reading.has_index || matches!(self.reading.form, Form::Pairs { .. } | Form::Names);
        (
            if 2 * solved >= WHOLE { solved } else { 0 },
            (is_sound, is_sound && is_intricate),
            self.is_plausible(),
            self.boards > 0 || self.stop.is_some(),
            is_plain || is_wanted && shows_ends,
            (self.boards > 0 && is_wanted, self.stop.is_none()),
            Reverse(self.share(self.misshapen)),
            (self.share(self.fresh) * 4 / WHOLE, solved * 4 / WHOLE),
            (self.boards.min(3), self.stop),
        )
    }

    fn has_a_list_a_line(&self) -> bool {
        let is_regular = self.boards > 1 && 4 * self.share(self.shaped) >= 3 * WHOLE;
        self.reading.is_plain() && self.reading.grid().is_none() && self.side() > 3 && is_regular
    }

    /// Whether it has read several boards of some size, and each as a solution.
    pub(super) fn is_proven(&self) -> bool {
        self.share(self.solved) == WHOLE && self.boards > 1 && self.side() > 3
    }

    fn is_literal(&self) -> bool {
        let has_own_symbols = self.reading.grid().is_some_and(|grid| {
            matches!(grid.alphabet, Alphabet::Own { .. } | Alphabet::Numbers(2..))
        });
        let is_flawless = self.boards > 0 && self.stop.is_none() && !self.has_flaw;
        self.reading.is_plain() && !has_own_symbols && self.is_evenly_ruled && is_flawless
    }

    /// Whether it has put the pieces of most boards on them.
    pub fn is_plausible(&self) -> bool {
        2 * self.share(self.shaped) >= WHOLE
    }
}
