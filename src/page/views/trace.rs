//! What every replay shows beside the board.

use crate::page::frame::{Block, Item};
use crate::words::{Message, Words, message};

/// Takes each line with its depth, and whether the step ran it.
pub(super) fn pseudo_code(words: Words, lines: Vec<(usize, Message, bool)>) -> Block {
    let item =
        |(depth, line, is_lit)| Item { text: "  ".repeat(depth) + &words.text(line), is_lit };
    Block::Code { lines: lines.into_iter().map(item).collect() }
}

pub(super) fn counters(words: Words, counts: Vec<(Message, u64)>) -> Block {
    let worded = |(name, count)| (words.text(name), words.language().grouped(count));
    Block::Counters { counters: counts.into_iter().map(worded).collect() }
}

/// The headline and its detail while the search is on its way to a step.
pub(super) fn on_the_way(wanted: u64, shown: u64) -> (Message, Message) {
    (message!("on-the-way", step = wanted), message!("on-the-way-detail", step = shown))
}
