//! What the page and the command both say of a task and its solutions.

use super::{Image, Place};
use crate::words::{Fact, Message, Words, message};
use num_bigint::BigInt;
use num_traits::{One, Signed};

/// A longer list shows only so many at each end.
const MOST_LISTED: usize = 64;
const LISTED_ENDS: usize = 8;

impl Place {
    pub(crate) fn describe_task(&self) -> Message {
        let (piece, n) = (self.query.piece, self.query.n);
        match self.query.marked() {
            0 => message!("task", piece = piece, n = n),
            _ => message!("task-marked", piece = piece, n = n),
        }
    }

    /// A negative `number` counts from the end.
    pub(crate) fn name_solution(&self, number: &BigInt, total: Option<&BigInt>) -> Message {
        let distinct = self.distinct;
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
    pub(crate) fn say_there_is_no_solution(&self) -> [Message; 2] {
        let (piece, n) = (self.query.piece, self.query.n);
        match self.query.marked() {
            0 => [message!("no-solution-exists"), message!("no-way", piece = piece, n = n)],
            _ => [message!("no-solution-remains"), message!("no-way-marked", piece = piece, n = n)],
        }
    }
}

impl Image {
    pub(crate) fn title(self) -> Message {
        match (self.0 < 4, 90 * (self.0 % 4)) {
            (true, 0) => message!("image-as-found"),
            (true, degrees) => message!("image-turned", degrees = degrees),
            (false, 0) => message!("image-mirrored"),
            (false, degrees) => message!("image-turned-mirrored", degrees = degrees),
        }
    }
}

pub(crate) fn list_columns(columns: &[u32], words: Words) -> Message {
    message!("columns", list = Fact::Text(name_columns(columns, words)))
}

pub(crate) fn name_columns(columns: &[u32], words: Words) -> String {
    abridged(columns, " ", |&col| words.notation().col_name(col.into()))
}

/// The names of `items`, or of those at both ends if there are many.
pub(crate) fn abridged<T>(items: &[T], separator: &str, name: impl Fn(&T) -> String) -> String {
    let named = |run: &[T]| run.iter().map(&name).collect::<Vec<_>>().join(separator);
    if items.len() <= MOST_LISTED {
        return named(items);
    }
    format!("{} … {}", named(&items[..LISTED_ENDS]), named(&items[items.len() - LISTED_ENDS..]))
}
