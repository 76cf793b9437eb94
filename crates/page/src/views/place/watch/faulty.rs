//! Watch for a program with mistakes in it: its code, and the step at which it goes astray.

use super::reasons;
use super::requests::run;
use crate::action::Action;
use crate::edit::Edit;
use crate::frame::{Block, Item};
use crate::program::FaultyProgram;
use crate::screen::Screen;
use crate::views::Context;
use crate::views::replay::light;
use protocol::naming::name_mistakes;
use protocol::position::Place;
use protocol::request::{FirstAstray, PlacementFrame};
use protocol::words::{Message, message};
use solver::placement::strategy::PlacementEvent as Event;
use solver::placement::{Mistake, Objection};

/// The faulty lines beside the right ones.
pub(crate) fn differences(context: &Context, program: FaultyProgram) -> Option<Block> {
    let differences = program.differences();
    let indent_of = |(text, _): &(&str, bool)| text.len() - text.trim_start().len();
    let indent = differences.iter().flatten().map(indent_of).min()?;
    let item = |(text, is_lit): (&str, bool)| Item { text: text[indent..].into(), is_lit };
    let [faulty, right] = differences.map(|lines| lines.into_iter().map(item).collect());
    let names =
        [message!("code-faulty"), message!("code-right")].map(|name| context.words.text(name));
    Some(Block::Differences { names, faulty, right })
}

/// Replaces what the replay says wherever that would take the program for right.
pub(super) fn add_mistakes(
    place: &Place,
    screen: &mut Screen,
    frame: &PlacementFrame,
    context: &Context,
) {
    let astray =
        context.answers.value(FirstAstray { run: run(place, place.strategy) }).copied().flatten();
    let is_astray = astray == Some(frame.step);
    let program =
        FaultyProgram::new(&place.query, place.mistakes, context.real_code(), context.words);
    if let Some(program) = &program {
        light(&program.faulty, points(frame.event), screen);
        if let Some(shown) = screen.program.as_mut().filter(|_| is_astray) {
            shown.lit = program.faulty_lines();
        }
    }
    let mut blocks = Vec::from_iter(program.and_then(|program| differences(context, program)));
    if let Some(step) = astray.filter(|_| !is_astray) {
        blocks.push(context.button(message!("go-astray"), Action::Edit(Edit::Step(step)), screen));
    }
    blocks.push(context.button(message!("mend-program"), Action::Edit(Edit::Mend), screen));
    screen.parts.insert("memory", blocks);
    if !screen.is_pending {
        let usual = std::mem::take(&mut screen.details);
        screen.details.extend(is_astray.then(|| message!("astray")));
        screen.details.extend(remark(place, frame, is_astray).map_or(usual, |remark| vec![remark]));
    }
}

fn remark(place: &Place, frame: &PlacementFrame, is_astray: bool) -> Option<Message> {
    let puzzle = place.checked_puzzle();
    Some(match frame.event {
        Event::Try(square) | Event::Place(square) if square.col > place.query.n => {
            message!("faulty-off-board")
        }
        Event::Place(square) => {
            let objection = puzzle.objection(&frame.pieces[..frame.pieces.len() - 1], square);
            objection.map_or(message!("faulty-safe"), |why| {
                message!("faulty-unsafe", why = reasons::explain_objection(place, why, square))
            })
        }
        Event::Reject(_, Objection::Attacked(by)) if !frame.pieces.contains(&by) => {
            message!("faulty-stale-mark", square = by)
        }
        Event::Try(_) if is_astray && place.mistakes.has(Mistake::MissesFirstColumn) => {
            message!("faulty-late-start")
        }
        Event::Backtrack(..) if is_astray => message!("faulty-early-end"),
        Event::Solution => message!("faulty-solution"),
        Event::Start => message!("faulty-start", how = name_mistakes(place.mistakes)),
        Event::Done(_) => message!("faulty-done", count = frame.counters.solutions),
        _ => return None,
    })
}

fn points(event: Event) -> &'static [&'static str] {
    match event {
        Event::Start => &["start"],
        Event::Try(_) => &["try"],
        Event::Reject(square, Objection::Attacked(by)) if by.col == square.col => {
            &["column", "same-column"]
        }
        Event::Reject(_, Objection::Attacked(_)) => &["diagonal", "same-diagonal"],
        Event::Reject(..) => &["allowed", "not-allowed"],
        Event::Place(_) => &["accept"],
        Event::Solution => &["report"],
        _ => &["return"],
    }
}
