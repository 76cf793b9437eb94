//! What a knight's search holds: its variables, and its queues or its stack.

use super::moment::{Condition, MovesTried, ShownStep};
use crate::frame::Block;
use crate::views::Context;
use crate::views::replay::cells;
use protocol::position::Code;
use protocol::request::{KnightFrame, RegionFrame};
use protocol::words::{Message, Words, message};
use solver::board::Square;
use solver::knight::strategy::{KnightEvent as Event, KnightStrategy as Strategy, least_moves};

/// The most cells of a list on the page, and on a projector or in an embed.
const MOST_CELLS: (usize, usize) = (30, 8);
/// The stack of depth-first search shows at most this many of its last squares.
const STACK_SHOWN: usize = 12;

/// `ran` is set for breadth-first search, which has a real program.
pub(super) fn memory(
    shown: ShownStep,
    ran: Option<(Code, MovesTried)>,
    context: &Context,
) -> Vec<Block> {
    let (frame, words) = (shown.frame, context.words);
    let most =
        if context.display.present || context.display.embed { MOST_CELLS.1 } else { MOST_CELLS.0 };
    let code = ran.map_or(Code::Pseudo, |(code, _)| code);
    let name = |square: Square| match code {
        Code::Pseudo => words.notation().square_name(square),
        _ => format!("{}, {}", square.row, square.col),
    };
    let queue = |title, region: &RegionFrame, most: usize| {
        let ends = Ends { region, newest: &region.newest, newest_shown: (most / 8).max(1), most };
        ends.cells(title, frame, |(square, _)| name(square), words)
    };
    match shown.strategy {
        Strategy::Breadth => {
            let variables = ran.map(|(code, tried)| variables(shown, code, tried, name, words));
            variables
                .into_iter()
                .chain([queue(message!("breadth-queue"), &frame.regions[0], most)])
                .collect()
        }
        Strategy::BothEnds => {
            let titles = [message!("both-queue-start"), message!("both-queue-target")];
            frame
                .regions
                .iter()
                .zip(titles)
                .map(|(region, title)| queue(title, region, most / 2))
                .collect()
        }
        Strategy::AStar => estimates(shown, most / 2, words),
        Strategy::Depth => vec![stack(frame, most.min(STACK_SHOWN), words)],
    }
}

fn variables(
    shown: ShownStep,
    code: Code,
    tried: MovesTried,
    name: impl Fn(Square) -> String,
    words: Words,
) -> Block {
    let (here, to, next) = (shown.frame.current, shown.knight.query.to, tried.next.map(&name));
    let mut values = Vec::new();
    if code != Code::Pseudo {
        values.push(format!("{} = {}", words.text(message!("name-level")), tried.level));
        values
            .extend(tried.index.map(|index| format!("i = {}", index as i64 + code.first_index())));
        values.extend(next.iter().map(|next| format!("next = ({next})")));
    }
    let test = tried.test.and_then(|test| {
        Some(match test {
            Condition::Target => {
                let sign = if here? == to { "=" } else { "≠" };
                message!("test-target", square = name(here?), sign = sign, target = name(to))
            }
            Condition::OffBoard => message!("test-off-board"),
            Condition::Free(is_so) => message!("test-free", square = next?, so = is_so),
            Condition::Unseen(is_so) => message!("test-unseen", square = next?, so = is_so),
        })
    });
    Block::Variables { values, test: test.map_or(String::new(), |test| words.text(test)) }
}

/// A frontier in at most `most` cells. A longer one has its first entries, says how many are left out,
/// and ends with its newest.
struct Ends<'a> {
    region: &'a RegionFrame,
    newest: &'a [(Square, u64)],
    newest_shown: usize,
    most: usize,
}

impl Ends<'_> {
    fn cells(
        self,
        title: Message,
        frame: &KnightFrame,
        name: impl Fn((Square, u64)) -> String,
        words: Words,
    ) -> Block {
        let (queue, length) =
            (&self.region.queue[..], self.region.queue_length.unwrap_or(0) as usize);
        let cell = |&entry: &(Square, u64)| (name(entry), frame.added.contains(&entry.0));
        if length <= self.most {
            return cells(words.text(title), queue.iter().map(cell));
        }
        let first = &queue[..self.most - self.newest_shown - 1];
        let newest = &self.newest[self.newest.len().saturating_sub(self.newest_shown)..];
        let newest = Vec::from_iter(newest.iter().filter(|entry| !first.contains(entry)));
        let cut = (
            words.text(message!("cells-more", count = length - first.len() - newest.len())),
            false,
        );
        cells(
            words.text(title),
            first.iter().map(cell).chain([cut]).chain(newest.into_iter().map(cell)),
        )
    }
}

/// How h comes about for the square in hand, and the frontier with g + h.
fn estimates(ShownStep { knight, frame, .. }: ShownStep, most: usize, words: Words) -> Vec<Block> {
    if frame.event == Event::Exhausted {
        return Vec::new();
    }
    let to = knight.query.to;
    let here = frame.current.unwrap_or(knight.query.from);
    let (g, h) = (frame.distance, least_moves(here, to));
    let (rows, cols) = (here.row.abs_diff(to.row), here.col.abs_diff(to.col));
    let values =
        vec![format!("g = {g}"), format!("h = {h}"), format!("a = {rows}"), format!("b = {cols}")];
    let test = format!("h = ⌈max({rows}/2, {cols}/2, {}/3)⌉ = {h}", rows + cols);
    let region = &frame.regions[0];
    let entry = |(square, g)| {
        format!("{}: {g} + {}", words.notation().in_sentence(square), least_moves(square, to))
    };
    let newest = Vec::from_iter(frame.added.iter().map(|&square| (square, g + 1)));
    let ends = Ends { region, newest: &newest, newest_shown: 1, most };
    let frontier =
        region.queue_length.map(|_| ends.cells(message!("star-frontier"), frame, entry, words));
    [Block::Variables { values, test }].into_iter().chain(frontier).collect()
}

/// The newest call first.
fn stack(frame: &KnightFrame, most: usize, words: Words) -> Block {
    let trail = &frame.regions[0].trail;
    let cell = |&at: &Square| (words.notation().square_name(at), Some(at) == frame.current);
    let cut = (frame.distance + 1).checked_sub(most as u64).filter(|&count| count > 0);
    let cut = cut.map(|count| (words.text(message!("cells-more", count = count)), false));
    let calls = trail.iter().rev().take(most).map(cell).chain(cut);
    cells(words.text(message!("call-stack")), calls)
}
