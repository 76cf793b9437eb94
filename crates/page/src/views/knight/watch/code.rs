//! A step of a knight's search in its program: the lines that ran.

use super::moment::{Condition, MovesTried, ShownStep, Stage};
use crate::program::{self, Program};
use crate::screen::Screen;
use crate::views::Context;
use crate::views::replay::{self, Trace, light};
use protocol::position::{Code, Knight};
use protocol::request::KnightFrame;
use protocol::words::message;
use solver::knight::MOVES;
use solver::knight::strategy::{KnightEvent as Event, KnightStrategy as Strategy};

/// Lights the code. Breadth-first search also gives the language on show, and how far the step has come.
pub(super) fn add_code(
    screen: &mut Screen,
    shown: ShownStep,
    context: &Context,
) -> Option<(Code, MovesTried)> {
    let (text, points): (_, &[_]) = match shown.strategy {
        Strategy::Breadth => return Some(add_breadth_first(screen, shown, context)),
        Strategy::BothEnds => {
            (message!("both-code"), &["start", "", "", "expand", "expand", "found", "fail"])
        }
        Strategy::AStar => {
            (message!("star-code"), &["start", "", "expand", "found", "expand", "fail", "", ""])
        }
        Strategy::Depth => {
            (message!("depth-code"), &["start", "found", "", "advance", "retreat fail"])
        }
    };
    let point = match shown.frame.event {
        Event::Start => "start",
        Event::Expand => "expand",
        Event::Advance | Event::RunAway => "advance",
        Event::Retreat(_) => "retreat",
        Event::Found => "found",
        Event::Exhausted => "fail",
    };
    light(&Program::pseudo(text, points, context.words), &[point], screen);
    None
}

fn add_breadth_first(
    screen: &mut Screen,
    shown: ShownStep,
    context: &Context,
) -> (Code, MovesTried) {
    let (ShownStep { knight, frame, .. }, words) = (shown, context.words);
    let points = ["start", "loop", "take", "target found", "free unseen add", "fail"];
    let pseudo = || Program::pseudo(message!("breadth-code"), &points, words);
    let real = program::breadth_first(&knight.query, context.display.code, words);
    let program = replay::program(context, real, knight.query.rows.map(|_| 1), pseudo, screen);
    (program.code, trace(knight, frame).show(&program, knight.activity, screen))
}

/// The lines that breadth-first search runs in a step.
fn trace(knight: &Knight, frame: &KnightFrame) -> Trace<MovesTried> {
    let mut now = MovesTried { level: frame.distance, ..MovesTried::default() };
    if frame.event == Event::Start {
        (now.added, now.stage) = (1, Stage::Done);
        let points = vec!["start", "start-visited", "start-level"];
        let lines = points.iter().map(|&point| (point, now)).collect();
        return Trace { lines, summary: (points, now) };
    }
    let mut lines = Vec::new();
    let Some(here) = frame.current else {
        lines.push(("wave", now));
        now.level += 1;
        lines.extend(["next-level", "loop"].map(|point| (point, now)));
        now.stage = Stage::Done;
        lines.push(("fail", now));
        return Trace { lines, summary: (vec!["fail"], now) };
    };
    if frame.previous_wave == Some(frame.step - 1) {
        lines.extend([("wave", MovesTried { level: now.level - 1, ..now }), ("next-level", now)]);
    }
    lines.extend((frame.step == 1 || !lines.is_empty()).then_some(("loop", now)));
    lines.push(("wave", now));
    now.stage = Stage::Taken;
    lines.push(("take", now));
    let tested = MovesTried { test: Some(Condition::Target), ..now };
    lines.push(("target", tested));
    if frame.event == Event::Found {
        let found = MovesTried { stage: Stage::Done, ..tested };
        lines.push(("found", found));
        return Trace { lines, summary: (vec!["found"], found) };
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
    (now.index, now.stage) = (None, Stage::Done);
    lines.push(("move", now));
    let last = if now.added > 0 { "add" } else { "unseen" };
    Trace { lines, summary: (vec!["take", last], MovesTried { test: tested.test, ..now }) }
}
