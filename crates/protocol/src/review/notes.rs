//! Says how a listing was read, and where its task comes from.

use crate::Choice;
use crate::words::{Message, message};
use checker::boards::{Alphabet, Form, Reading, Split};
use checker::listing::{Examination, Origin, lettered_piece};
use checker::{Goal, Verdict};

pub(super) fn notes(examined: &Examination) -> Vec<Message> {
    let Examination { task, attempt, contents, judge, blank_line, .. } = examined;
    let (piece, n) = (task.puzzle.piece(), task.puzzle.n());
    let other_letter = lettered_piece(attempt).filter(|&letter| letter != piece);
    let has_knights = judge.first.as_ref().is_some_and(|first| first.has_knights);
    let falls_short = task.goal == Goal::All && examined.verdict() == Verdict::Partial;
    let fitting_goal = examined.fitting_goal().filter(|_| falls_short);
    let notes = [
        how_read(&attempt.reading).filter(|_| contents.boards > 0),
        (contents.boards > 0 && attempt.reading.has_index).then(|| message!("read-index")),
        blank_line.map(|line| message!("read-blank-board", line = line)),
        match task.piece_origin {
            _ if has_knights => None,
            Origin::User => {
                other_letter.map(|letter| message!("piece-other-letters", piece = letter))
            }
            Origin::Text => Some(message!("piece-from-letters", piece = piece)),
            Origin::Name => Some(message!("piece-from-name", piece = piece)),
            Origin::Assumed => Some(message!("piece-assumed", piece = piece)),
        },
        match task.size_origin {
            Origin::User => None,
            Origin::Text if contents.boards == 0 => Some(message!("size-from-words", n = n)),
            Origin::Text => Some(message!("size-from-boards", n = n)),
            Origin::Name => Some(message!("size-from-name", n = n)),
            Origin::Assumed => Some(message!("size-assumed", n = n)),
        },
        task.has_named_marks.then(|| message!("marks-from-name")),
        fitting_goal.map(|goal| message!("goal-would-fit", goal = goal.name())),
    ];
    notes.into_iter().flatten().collect()
}

fn how_read(reading: &Reading) -> Option<Message> {
    let first = reading.first();
    Some(match &reading.form {
        Form::Lists if reading.split == Split::Symbols => message!("read-digits", first = first),
        Form::Lists => message!("read-lists", first = first),
        Form::Pairs => message!("read-pairs", first = first),
        Form::Names => message!("read-names"),
        Form::Fen => message!("read-fen"),
        Form::Grid(Alphabet::Bits) => message!("read-matrices"),
        Form::Grid(alphabet) => match alphabet.own_piece() {
            Some(symbol) => message!("read-grids-with", symbol = symbol),
            None => message!("read-grids"),
        },
        Form::Prose => return None,
    })
}
