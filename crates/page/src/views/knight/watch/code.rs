//! A step of a knight's search in its program: the lines that ran, and the variables.

use super::board::{Condition, MovesTried, ShownStep};
use crate::frame::Block;
use crate::program::{self, Program};
use crate::screen::Screen;
use crate::views::Context;
use crate::views::replay::{self, Trace, cells, light};
use protocol::position::{Code, Knight};
use protocol::request::{KnightFrame, RegionFrame};
use protocol::words::{Message, Words, message};
use solver::board::Square;
use solver::knight::MOVES;
use solver::knight::strategy::{KnightEvent as Event, KnightStrategy as Strategy, least_moves};

/// The stack of depth-first search shows this many of its last squares.
const STACK_SHOWN: usize = 12;

/// Adds the code and the variables. Line by line, it says how far the step has come.
pub(super) fn add_code(
    screen: &mut Screen,
    shown: ShownStep,
    context: &Context,
) -> Option<MovesTried> {
    let (ShownStep { knight, frame, .. }, words) = (shown, context.words);
    let (text, points, memory): (_, &[_], _) = match shown.strategy {
        Strategy::Breadth => return add_breadth_first(screen, shown, context),
        Strategy::BothEnds => (
            message!("both-code"),
            &["start", "", "", "expand", "expand", "found", "fail"],
            both_queues(frame, words),
        ),
        Strategy::AStar => (
            message!("star-code"),
            &["start", "", "expand", "found", "expand", "fail", "", ""],
            estimates(knight, frame, words),
        ),
        Strategy::Depth => (
            message!("depth-code"),
            &["start", "found", "", "advance", "retreat fail"],
            vec![stack(frame, words)],
        ),
    };
    let point = match frame.event {
        Event::Start => "start",
        Event::Expand => "expand",
        Event::Advance | Event::RunAway => "advance",
        Event::Retreat(_) => "retreat",
        Event::Found => "found",
        Event::Exhausted => "fail",
    };
    light(&Program::pseudo(text, points, words), &[point], screen);
    screen.parts.insert("memory", memory);
    None
}

fn add_breadth_first(
    screen: &mut Screen,
    shown: ShownStep,
    context: &Context,
) -> Option<MovesTried> {
    let (ShownStep { knight, frame, .. }, words) = (shown, context.words);
    let points = ["start", "loop", "take", "target found", "free unseen add", "fail"];
    let pseudo = || Program::pseudo(message!("breadth-code"), &points, words);
    let real = program::breadth_first(&knight.query, context.display.code, words);
    let program = replay::program(context, real, knight.query.rows.map(|_| 1), pseudo, screen);
    let tried = trace(knight, frame).show(&program, knight.activity, screen);

    let name = |square: Square| match program.code {
        Code::Pseudo => words.notation().square_name(square),
        _ => format!("{}, {}", square.row, square.col),
    };
    let here = frame.current.filter(|_| tried.has_taken);
    let index = tried.index.map(|index| index as i64 + program.code.first_index());
    let is_pseudo = program.code == Code::Pseudo;
    let level = if is_pseudo { message!("counter-wave") } else { message!("name-level") };
    let mut values = vec![format!("{} = {}", words.text(level), tried.level)];
    if !is_pseudo {
        values.extend(index.map(|index| format!("i = {index}")));
        values.extend(tried.next.map(|next| format!("next = ({})", name(next))));
    }
    let (to, next) = (knight.query.to, tried.next.map(name));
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
    let test = test.map_or(String::new(), |test| words.text(test));

    let region = &frame.regions[0];
    let to_come = &frame.added[tried.added..];
    let untaken = frame.current.filter(|_| !tried.has_taken);
    let waiting = untaken.into_iter().chain(region.queue.iter().map(|entry| entry.0));
    let waiting = waiting.filter(|square| !to_come.contains(square));
    let queue = waiting.map(|square| (name(square), frame.added.contains(&square)));
    let queue = cells(words.text(message!("breadth-queue")), queue.chain(ellipsis(region)));
    screen.parts.insert("memory", vec![Block::Variables { values, test }, queue]);
    knight.activity.line.map(|_| tried)
}

/// The lines that breadth-first search runs in a step.
fn trace(knight: &Knight, frame: &KnightFrame) -> Trace<MovesTried> {
    let mut now = MovesTried { level: frame.distance, ..MovesTried::default() };
    if frame.event == Event::Start {
        now.added = 1;
        let points = vec!["start", "start-visited", "start-level"];
        let lines = points.iter().map(|&point| (point, now)).collect();
        return Trace { lines, summary: (points, now) };
    }
    let mut lines = Vec::new();
    let Some(here) = frame.current else {
        lines.push(("wave", now));
        now.level += 1;
        lines.extend(["next-level", "loop", "fail"].map(|point| (point, now)));
        return Trace { lines, summary: (vec!["fail"], now) };
    };
    if frame.previous_wave == Some(frame.step - 1) {
        lines.extend([("wave", MovesTried { level: now.level - 1, ..now }), ("next-level", now)]);
    }
    lines.extend((frame.step == 1 || !lines.is_empty()).then_some(("loop", now)));
    lines.push(("wave", now));
    now.has_taken = true;
    lines.push(("take", now));
    let tested = MovesTried { test: Some(Condition::Target), ..now };
    lines.push(("target", tested));
    if frame.event == Event::Found {
        lines.push(("found", tested));
        return Trace { lines, summary: (vec!["found"], tested) };
    }
    let terrain = knight.query.terrain().expect("the position has been checked");
    for (index, step) in MOVES.into_iter().enumerate() {
        let next = here + step;
        now.index = Some(index);
        lines.push(("move", now));
        let mut landed = MovesTried { next: Some(next), ..now };
        lines.push(("land", landed));
        let is_free = terrain.is_free(next);
        let is_on_board = terrain.board().contains(next);
        landed.test =
            Some(if is_on_board { Condition::Free(is_free) } else { Condition::OffBoard });
        lines.extend(knight.query.is_hindered().then_some(("free", landed)));
        let is_unseen = frame.added.contains(&next);
        let tested = MovesTried { test: Some(Condition::Unseen(is_unseen)), ..landed };
        lines.push(if is_free { ("unseen", tested) } else { ("skip", landed) });
        if is_unseen {
            now.added += 1;
            lines.extend([("visit", tested), ("add", MovesTried { added: now.added, ..tested })]);
        }
    }
    now.index = None;
    lines.push(("move", now));
    let last = if now.added > 0 { "add" } else { "unseen" };
    Trace { lines, summary: (vec!["take", last], MovesTried { added: now.added, ..tested }) }
}

/// How h comes about for the square in hand, and the frontier with g + h.
fn estimates(knight: &Knight, frame: &KnightFrame, words: Words) -> Vec<Block> {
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
    let entry = |&(square, g): &(Square, u64)| {
        let (name, h) = (words.notation().in_sentence(square), least_moves(square, to));
        (format!("{name}: {g} + {h}"), frame.added.contains(&square))
    };
    let frontier = region.queue.iter().map(entry).chain(ellipsis(region));
    let frontier =
        region.queue_length.map(|_| cells(words.text(message!("star-frontier")), frontier));
    [Block::Variables { values, test }].into_iter().chain(frontier).collect()
}

/// The cell that ends a list, if it has been cut short.
fn ellipsis(region: &RegionFrame) -> Option<(String, bool)> {
    (region.queue_length > Some(region.queue.len() as u64)).then(|| ("…".into(), false))
}

fn both_queues(frame: &KnightFrame, words: Words) -> Vec<Block> {
    let queue = |(region, name): (&RegionFrame, Message)| {
        let cell = |(square, _): &(Square, u64)| {
            (words.notation().square_name(*square), frame.added.contains(square))
        };
        cells(words.text(name), region.queue.iter().map(cell).chain(ellipsis(region)))
    };
    let names = [message!("both-queue-start"), message!("both-queue-target")];
    frame.regions.iter().zip(names).map(queue).collect()
}

/// The newest call first.
fn stack(frame: &KnightFrame, words: Words) -> Block {
    let trail = &frame.regions[0].trail;
    let cell = |&at: &Square| (words.notation().square_name(at), Some(at) == frame.current);
    let cut = (trail.len() > STACK_SHOWN).then(|| ("…".into(), false));
    let calls = trail.iter().rev().take(STACK_SHOWN).map(cell).chain(cut);
    cells(words.text(message!("call-stack")), calls)
}
