//! Reads boards for callers who want sound ones or a refusal.

use super::alphabet::Alphabet;
use super::ranking::{Attempt, Head};
use super::reading::{Form, Reading, Split};
use super::{USUAL_SIDE, Written, read};
use crate::text::Source;
use crate::text::claims::{Claim, Clarity};
use crate::{Refusal, Result, limits};
use solver::board::Piece;
use solver::job::part;
use solver::placement::Puzzle;

pub async fn visit_sound_boards(
    source: &dyn Source,
    visit: &mut dyn FnMut(&Written),
) -> Result<()> {
    limits::check_bytes(source.size(), limits::TEXT_BYTES)?;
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
        // Grids in an alphabet of the text's own are odder than this.
        let most_oddness = if attempt.reading.is_grid() { 5 } else { 0 };
        attempt.reading.oddness() <= most_oddness && attempt.boards > 0 && !attempt.has_flaw
    };
    let literal = || attempts.iter().filter(is_literal);
    let of_two = |form| literal().filter(move |one| one.reading.n == 2 && one.reading.form == form);
    let matrices = of_two(Form::Grid(Alphabet::Bits)).find(|one| one.reading.split == Split::Words);
    if let Some(Attempt { first: Some(first), .. }) = matrices
        && of_two(Form::Lists).any(|lists| lists.reading.is_from_zero)
    {
        return Err(Refusal::ListsOrMatrices.on_line(first.line));
    }
    let is_proven = attempts[0].is_proven() && !attempts[0].reading.flows();
    let plainest = literal().min_by_key(|attempt| !attempt.reading.is_grid());
    Ok(plainest.filter(|_| !is_proven).unwrap_or(&attempts[0]).reading.clone())
}

async fn first_sound_reading(source: &dyn Source, best: Reading) -> Result<Reading> {
    let refusal = match check(source, &best).await {
        Ok(()) => return Ok(best),
        Err(refusal) => refusal,
    };
    let second = match best.form {
        _ if refusal.is_too_large() => return Err(refusal),
        Form::Lists if !best.is_from_zero => Reading { is_from_zero: true, ..best },
        Form::Grid(_) if !best.is_double_spaced => Reading { is_double_spaced: true, ..best },
        _ => return Err(refusal),
    };
    check(source, &second).await.map(|()| second).map_err(|_| refusal)
}

async fn check(source: &dyn Source, reading: &Reading) -> Result<()> {
    let (mut boards, mut squares) = (0, 0);
    let mut look = |board: &Written| {
        let is_empty_list = reading.form == Form::Lists && board.cells == 0;
        if let Some(refusal) = flaw(board, reading).filter(|_| !is_empty_list) {
            return Err(refusal);
        }
        boards += u32::from(!is_empty_list);
        // Each square becomes an array in JavaScript, whose heap is far smaller than the text suggests.
        squares += 4 + board.pieces.len() + board.forbidden.len();
        let limit = limits::PARSED_SQUARES;
        if squares > limit { Err(Refusal::TooManyBoards { limit }) } else { Ok(()) }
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
    let totals = contents.remarks.stated(boards, n).claims;
    if let Some(Claim { line, value: Some(value), clarity: Clarity::Bare, .. }) = totals.last()
        && reading.form == Form::Lists
        && contents.remarks.is_broken_off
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
    let (n, first) = (board.n, reading.first());
    let refusal = match (board.first_off_board(), board.first_empty_row()) {
        (Some(square), _) => {
            let outside =
                if (1..=n as i64).contains(&square.col) { square.row } else { square.col };
            let (column, last) = (outside + first - 1, n as i64 + first - 1);
            Refusal::OffTheList { column, n, first, last }
        }
        (None, row) => Refusal::RowWithoutColumn { row: row? + first - 1 },
    };
    Some(refusal.on_line(board.line))
}
