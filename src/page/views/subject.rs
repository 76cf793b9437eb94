//! Names a position in a line, for the card of work that is done on it.

use super::view;
use crate::page::edit::List;
use crate::position::Problem;
use crate::words::{Message, Words, message};

const MOST_NAMED: usize = 3;

pub(in crate::page) fn describe(problem: &Problem, words: Words) -> Message {
    let mut subject = match problem {
        Problem::Reach(reach) => message!("subject-reach", square = reach.query.at),
        Problem::Knight(knight) => {
            message!("subject-knight", from = knight.query.from, to = knight.query.to)
        }
        Problem::Place(place) => {
            message!("subject-place", piece = place.query.piece, n = place.query.n)
        }
    };
    for (list, mark) in [
        (List::Blocked, message!("mark-blocked")),
        (List::Pinned, message!("mark-pinned")),
        (List::Forbidden, message!("mark-forbidden")),
    ] {
        let squares = view(problem).list(list);
        let names = squares.iter().map(|&square| words.notation().in_sentence(square));
        let list = match squares.len() {
            0 => continue,
            1..=MOST_NAMED => names.collect::<Vec<_>>().join(" "),
            count => words.text(message!("subject-squares", count = count)),
        };
        subject = message!("subject-with", subject = subject, mark = mark, list = list);
    }
    subject
}
