//! What the page and the command both say of a task and its solutions.

use crate::position::{Image, Place};
use crate::words::{Fact, Message, Words, message};
use checker::ReachGoal;
use num_bigint::BigInt;
use num_traits::{One, Signed};
use solver::placement::Mistakes;

/// A longer list shows only so many at each end.
const MOST_LISTED: usize = 64;
const LISTED_ENDS: usize = 8;

pub fn describe_task(place: &Place) -> Message {
    let (piece, n) = (place.query.piece, place.query.n);
    match place.query.marked() {
        0 => message!("task", piece = piece, n = n),
        _ => message!("task-marked", piece = piece, n = n),
    }
}

/// A negative `number` counts from the end.
pub fn name_solution(distinct: bool, number: &BigInt, total: Option<&BigInt>) -> Message {
    match total {
        Some(total) => {
            message!("solution-of", distinct = distinct, number = number, total = total)
        }
        None if number.is_positive() => {
            message!("solution", distinct = distinct, number = number)
        }
        None if (-number).is_one() => message!("solution-last", distinct = distinct),
        None => message!("solution-from-end", distinct = distinct, number = -number),
    }
}

/// A headline and its detail.
pub fn say_there_is_no_solution(place: &Place) -> [Message; 2] {
    let (piece, n) = (place.query.piece, place.query.n);
    match place.query.marked() {
        0 => [message!("no-solution-exists"), message!("no-way", piece = piece, n = n)],
        _ => [message!("no-solution-remains"), message!("no-way-marked", piece = piece, n = n)],
    }
}

pub fn list_columns(columns: &[u32], words: Words) -> Message {
    message!("columns", list = Fact::Text(name_columns(columns, words)))
}

pub fn name_columns(columns: &[u32], words: Words) -> String {
    abridged(columns, " ", |&col| words.notation().col_name(col.into()))
}

/// The names of `items`, or of those at both ends if there are many.
pub fn abridged<T>(items: &[T], separator: &str, name: impl Fn(&T) -> String) -> String {
    let named = |run: &[T]| run.iter().map(&name).collect::<Vec<_>>().join(separator);
    if items.len() <= MOST_LISTED {
        return named(items);
    }
    format!("{} … {}", named(&items[..LISTED_ENDS]), named(&items[items.len() - LISTED_ENDS..]))
}

pub fn name_image(image: Image) -> Message {
    match (image as usize / 4, 90 * (image as usize % 4)) {
        (0, 0) => message!("image-as-found"),
        (0, degrees) => message!("image-turned", degrees = degrees),
        (_, 0) => message!("image-mirrored"),
        (_, degrees) => message!("image-turned-mirrored", degrees = degrees),
    }
}

/// Words such as "without abs", which end a sentence about the program.
pub fn name_mistakes(mistakes: Mistakes) -> Message {
    let each = mistakes.iter().map(|mistake| message!("mistake-how", mistake = mistake.id()));
    let joined = each.reduce(|one, other| message!("mistake-both", one = one, other = other));
    joined.unwrap_or(message!("mistake-how", mistake = ""))
}

pub fn reach_answer(goal: ReachGoal, count: u64) -> Message {
    match goal {
        ReachGoal::Auto => message!("reach-answer", count = count),
        ReachGoal::Queen => message!("reach-answer-queen", count = count),
    }
}
