//! Reads boards for callers who want sound ones or a refusal.

use super::choice::{Readings, choose};
use super::reading::{Ending, Form, Reading};
use super::{Assumptions, Survey, Written, WrittenBoard, read, try_check_size};
use crate::job::part;
use crate::refusal::{Refusal, Result};
use crate::text::Source;

pub(crate) async fn visit_sound_boards(
    source: &dyn Source,
    admit: &mut dyn FnMut(&Written) -> Result<()>,
    visit: &mut dyn FnMut(WrittenBoard, Assumptions),
) -> Result<Assumptions> {
    try_check_size(source.size())?;
    let best = best_reading(choose(source, None).await?)?;
    // A 0 on the last line changes the meaning of the first, so the text is read through beforehand.
    let (reading, survey) = part(0.0, 0.5, first_sound_reading(source, best, admit)).await?;
    let assumptions = Assumptions {
        piece: survey.letters.first().copied().filter(|_| survey.letters.len() == 1),
        first_column: reading.first_column().map(|first| first as u32),
    };
    let mut hand_over = |board: &Written| {
        let Written { line, n, pieces, forbidden, misshape, .. } = board.clone();
        if misshape.is_none() {
            visit(WrittenBoard { line, n, pieces, forbidden }, assumptions);
        }
        Ok(())
    };
    part(0.5, 0.5, read(source, &reading, &mut hand_over)).await?;
    Ok(assumptions)
}

/// With no task to go by, a text means what it plainly says, unless all its boards say otherwise.
fn best_reading(
    Readings { trials, literal, has_rows_of_two_bits, .. }: Readings,
) -> Result<Reading> {
    let best = &trials[0];
    if let Some(first) = best.first.as_ref().filter(|_| has_rows_of_two_bits) {
        return Err(Refusal::ListsOrMatrices.on_line(first.line));
    }
    let is_proven = best.is_proven() && !best.reading.flows();
    Ok(literal.filter(|_| !is_proven).unwrap_or(best.reading.clone()))
}

async fn first_sound_reading(
    source: &dyn Source,
    best: Reading,
    admit: &mut dyn FnMut(&Written) -> Result<()>,
) -> Result<(Reading, Survey)> {
    let refusal = match check(source, &best, admit).await {
        Ok(survey) => return Ok((best, survey)),
        Err(refusal) => refusal,
    };
    let mut second = best;
    match (&mut second.form, &mut second.ending) {
        (Form::Lists { first: first @ 1, .. }, _) => *first = 0,
        (_, Ending::Square { or_blank_line: ends @ true }) => *ends = false,
        _ => return Err(refusal),
    }
    if refusal.code() == "too-large" {
        return Err(refusal);
    }
    check(source, &second, &mut |_| Ok(()))
        .await
        .map(|survey| (second, survey))
        .map_err(|_| refusal)
}

async fn check(
    source: &dyn Source,
    reading: &Reading,
    admit: &mut dyn FnMut(&Written) -> Result<()>,
) -> Result<Survey> {
    let mut boards = 0;
    let mut look = |board: &Written| {
        let is_empty_list = matches!(&board.misshape, Some(Refusal::OnLine { cause, .. }) if matches!(**cause, Refusal::ListLength { columns: 0, .. }));
        boards += u32::from(!is_empty_list);
        flaw(board, reading).filter(|_| !is_empty_list).map_or_else(|| admit(board), Err)
    };
    let survey = read(source, reading, &mut look).await?;
    if let Some(refusal) = survey.break_off {
        return Err(refusal);
    }
    if boards == 0 {
        return Err(Refusal::NoBoard);
    }
    // Under lists, a bare number is their total or else a list that breaks off.
    match (survey.remarks.bare_total, reading.n) {
        (Some(total), Some(n))
            if total.count != i64::from(boards)
                && total.count <= n as i64
                && matches!(reading.form, Form::Lists { .. }) =>
        {
            Err(Refusal::ListLength { columns: 1, n }.on_line(total.line))
        }
        _ => Ok(survey),
    }
}

fn flaw(board: &Written, reading: &Reading) -> Option<Refusal> {
    if board.misshape.is_some() || reading.grid().is_some() {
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
