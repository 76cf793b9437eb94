//! Reads boards for callers who want sound ones or a refusal.

use super::alphabet::Alphabet;
use super::ranking::{Attempt, Head};
use super::reading::{Form, Reading, Split};
use super::{USUAL_SIDE, Written, read};
use crate::text::claims::{self, Claim};
use crate::text::{Source, check_bytes};
use crate::{Refusal, Result, limits};
use solver::board::Piece;
use solver::job::part;
use solver::placement::Puzzle;

pub async fn visit_sound_boards(
    source: &dyn Source,
    visit: &mut dyn FnMut(&Written),
) -> Result<()> {
    check_bytes(source.size(), limits::TEXT_BYTES)?;
    let best = best_reading(source).await?;
    // A 0 on the last line changes the meaning of the first, so the text is read through beforehand.
    let reading = part(0.0, 0.5, first_sound_reading(source, best)).await?;
    let mut hand_over = |board: &Written| {
        if board.misshape.is_none() {
            visit(board);
        }
        Ok(())
    };
    part(0.5, 0.5, read(source, &reading, &mut hand_over)).await.map(drop)
}

/// With no task to go by, a text means what it plainly says, unless all its boards say otherwise.
async fn best_reading(source: &dyn Source) -> Result<Reading> {
    let mut attempts = Head::of(source, None).await?.attempts().await;
    if attempts[0].boards == 0 {
        // What would be a total beside other boards may be a board of one square.
        attempts = Head::of(source, Some(1)).await?.attempts().await;
    }
    let is_literal = |attempt: &&Attempt| {
        let is_plain = match &attempt.reading.form {
            Form::Grid { alphabet, .. } => {
                attempt.reading.oddness() <= 5.0 && !matches!(alphabet, Alphabet::Own { .. })
            }
            _ => attempt.reading.oddness() == 0.0,
        };
        is_plain && attempt.boards > 0 && !attempt.has_flaw
    };
    let is_in = |form: fn(&Form) -> bool| {
        attempts
            .iter()
            .filter(is_literal)
            .find(|attempt| attempt.reading.n == 2 && form(&attempt.reading.form))
    };
    if let Some(Attempt { first: Some(first), .. }) = is_in(|form| {
        matches!(form, Form::Grid { alphabet: Alphabet::Bits, split: Split::Words, .. })
    }) && is_in(|form| matches!(form, Form::Lists { first: 0, .. })).is_some()
    {
        return Err(Refusal::ListsOrMatrices.on_line(first.line));
    }
    let is_proven = attempts[0].is_proven() && !attempts[0].reading.flows();
    Ok(attempts
        .iter()
        .filter(is_literal)
        .min_by_key(|attempt| !attempt.reading.is_grid())
        .filter(|_| !is_proven)
        .unwrap_or(&attempts[0])
        .reading
        .clone())
}

async fn first_sound_reading(source: &dyn Source, best: Reading) -> Result<Reading> {
    let refusal = match check(source, &best).await {
        Ok(()) => return Ok(best),
        Err(refusal) => refusal,
    };
    let mut second = best;
    match &mut second.form {
        Form::Lists { first: first @ 1, .. } => *first = 0,
        Form::Grid { .. } if !second.is_double_spaced => second.is_double_spaced = true,
        _ => return Err(refusal),
    }
    if refusal.is_too_large() {
        return Err(refusal);
    }
    check(source, &second).await.map(|()| second).map_err(|_| refusal)
}

async fn check(source: &dyn Source, reading: &Reading) -> Result<()> {
    let (mut boards, mut squares) = (0, 0);
    // Each square becomes an array in JavaScript, whose heap is far smaller than the text suggests.
    let mut admit = |board: &Written| {
        squares += 4 + board.pieces.len() + board.forbidden.len();
        let limit = limits::PARSED_SQUARES;
        if squares > limit { Err(Refusal::TooManyBoards { limit }) } else { Ok(()) }
    };
    let mut look = |board: &Written| {
        let is_empty_list = matches!(&board.misshape, Some(Refusal::OnLine { cause, .. }) if matches!(**cause, Refusal::ListLength { columns: 0, .. }));
        boards += u32::from(!is_empty_list);
        flaw(board, reading).filter(|_| !is_empty_list).map_or_else(|| admit(board), Err)
    };
    let contents = read(source, reading, &mut look).await?;
    if let Some(refusal) = contents.break_off {
        return Err(refusal);
    }
    if boards == 0 {
        return Err(Refusal::NoBoard);
    }
    // Under lists, a number that the text ends in is their total or else a list that breaks off.
    let n = reading.n;
    let totals = contents.remarks.stated(boards, n).totals;
    let last = totals
        .last()
        .filter(|last| last.form == claims::Form::Bare && contents.remarks.is_broken_off);
    if let (Some(Claim { line, value: Some(value), .. }), Form::Lists { .. }) =
        (last, &reading.form)
        && *value <= n.into()
        && *value != boards.into()
        && (n > USUAL_SIDE || *value != Puzzle::new(Piece::Queen, n as i64)?.count().await?.into())
    {
        return Err(Refusal::ListLength { columns: 1, n }.on_line(*line));
    }
    Ok(())
}

fn flaw(board: &Written, reading: &Reading) -> Option<Refusal> {
    if board.misshape.is_some() || reading.is_grid() || reading.form == Form::Fen {
        return board.misshape.clone();
    }
    let (n, first) = (board.n, reading.first_column().unwrap_or(1));
    let refusal = match (board.first_off_board(), board.first_empty_row()) {
        (Some(square), _) => {
            let outside =
                if (1..=n as i64).contains(&square.col) { square.row } else { square.col };
            Refusal::OffTheList {
                column: outside + first - 1,
                n,
                first,
                last: n as i64 + first - 1,
            }
        }
        (None, row) => Refusal::RowWithoutColumn { row: row? + first - 1 },
    };
    Some(refusal.on_line(board.line))
}
