//! A bad board is a witness only if the text was understood. These are the reasons to think not.

use super::examination::Examination;
use super::judge::Fault;
use super::task::Origin;
use crate::boards::{Form, USUAL_SIDE, Written};
use crate::{Goal, Refusal};

/// Why it gets no verdict, unless a known mistake or another task accounts for all of it.
pub(super) fn doubt(examined: &Examination) -> Option<Refusal> {
    let judge = &examined.judge;
    let first = judge.first.as_ref().or(examined.stump.as_ref())?;
    if !is_telling(examined, first) {
        return Some(Refusal::NoBoard);
    }
    let bad = judge.evidence.first()?;
    if !examined.explanations.is_empty() || examined.other_task.is_some() {
        return None;
    }
    let count = |is_it: fn(&Fault) -> bool| {
        judge.evidence.iter().find(|kind| is_it(&kind.fault)).map_or(0, |kind| kind.count)
    };
    let unfinished = count(|fault| matches!(fault, Fault::EmptyRow(_)));
    let seeks_one = examined.task.goal == Goal::One
        || judge.solutions == 1 && (judge.boards > 2 || unfinished > 0);
    let ends_in_its_answer = seeks_one && judge.last_solution == judge.boards;
    let may_be_steps = unfinished > 1 && 2 * unfinished >= judge.boards || ends_in_its_answer;
    let is_sure = examined.attempt.is_sure()
        && !may_be_other_numbers(examined)
        && (count(|fault| *fault == Fault::OtherSize) == 0 || first.n > 3 || judge.boards > 1);
    examined
        .misread
        .clone()
        .or((!is_sure).then(|| Refusal::NotUnderstood.on_line(bad.board.line)))
        .or(may_be_steps.then(|| Refusal::MayBeSteps.on_line(bad.board.line)))
}

/// Lists that are all bad may be a matrix if they have few different numbers, and pairs or
/// triples if they are far too long.
fn may_be_other_numbers(examined: &Examination) -> bool {
    let (reading, boards) = (&examined.attempt.reading, examined.judge.boards as usize);
    let (n, used) = (reading.n, examined.judge.columns_used.count_ones() as usize);
    let is_too_long =
        examined.attempt.solutions[1] == 0 && n >= 2 * examined.task.puzzle.n().min(USUAL_SIDE);
    reading.form == Form::Lists
        && examined.judge.solutions == 0
        && boards > 1
        && (is_too_long || 2 * used <= n || used < n.min(4) && boards.is_multiple_of(n))
}

/// Whether the text is a program's output. A note to the teacher may have a few numbers in a row.
fn is_telling(examined: &Examination, first: &Written) -> bool {
    let (attempt, n) = (&examined.attempt, first.n);
    let has_words =
        examined.contents.remarks.skipped.count > 0 || attempt.reading.wording.is_some();
    let counts_up = first.pieces.iter().all(|square| square.row == square.col);
    let is_wanted = examined.task.size_origin != Origin::Text && n == examined.task.puzzle.n();
    !has_words
        || is_wanted
        || attempt.reading.is_grid() && n > 2
        || attempt.boards > 2
        || attempt.solutions.iter().any(|&count| count > 1)
        || n > 3 && attempt.solutions[0] > 0
        || examined.is_on_topic && (attempt.reading.is_grid() || n > 3 && !counts_up)
}
