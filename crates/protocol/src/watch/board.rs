//! What is on the board after a step of the user's own program.

use crate::Mark;
use serde::{Deserialize, Serialize};
use solver::board::{Piece, Square};
use solver::placement::strategy::Tree;
use std::collections::BTreeMap;
use tester::watch::{Course, Fault, Question, Tested, Watch, leaping, placing};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RunBoard {
    /// From the bottom up, over the squares that have a number.
    pub marks: Vec<(Mark, Vec<Square>)>,
    pub numbers: Vec<(Mark, Vec<(Square, u64)>)>,
    /// In the order in which they were put down.
    pub pieces: Option<(Piece, Vec<Square>)>,
    pub knight: Option<Square>,
    /// The move that has just been made, and a line between two squares that go against the rules.
    pub hop: Option<[Square; 2]>,
    pub conflict: Option<[Square; 2]>,
    /// The marks that the run may show at some step.
    pub legend: Vec<Mark>,
    pub tree: Option<Tree>,
}

/// `waiting` has the squares in a knight's queue.
pub(super) fn at(
    tested: &Tested,
    watch: &Watch,
    step: u32,
    waiting: Option<&[Square]>,
) -> RunBoard {
    let mut board = match &watch.course {
        Some((_, Course::Placing(course))) => of_placements(course, step),
        Some((_, Course::Leaping(course))) => of_knight(course, step, waiting),
        None => RunBoard::default(),
    };
    if let Question::Size(n) = watch.question
        && let Some(query) = tested.placements(n)
    {
        board
            .marks
            .splice(0..0, [(Mark::Forbidden, query.forbidden), (Mark::Pinned, query.pinned)]);
    }
    if let Some(astray) = watch.astray.as_ref().filter(|astray| astray.step == step) {
        board.pieces = watch.piece().zip(astray.printed.clone()).or(board.pieces);
        add_fault(&mut board, &astray.fault);
    }
    board
}

fn of_placements(course: &placing::Course, step: u32) -> RunBoard {
    let on_board = |step| {
        let mut pieces = course.pieces(course.node_at(step));
        pieces.retain(|&square| course.holds(square));
        pieces
    };
    let (pieces, ghost) = (on_board(step), Mark::taken_back(course.piece));
    let mut taken_back = step.checked_sub(1).map_or(Vec::new(), on_board);
    taken_back.retain(|square| !pieces.contains(square));
    let attack = pieces
        .split_last()
        .and_then(|(&last, others)| Some([course.attacker(others, last)?, last]));
    RunBoard {
        marks: vec![
            (ghost, taken_back),
            (Mark::Conflict, Vec::from_iter(attack.map(|pair| pair[1]))),
        ],
        pieces: Some((course.piece, pieces)),
        conflict: attack,
        legend: vec![Mark::Conflict, ghost],
        tree: Some(course.tree(step)),
        ..RunBoard::default()
    }
}

fn of_knight(course: &leaping::Course, step: u32, waiting: Option<&[Square]>) -> RunBoard {
    let visits = course.visits_by(step);
    let is_waiting = |square: &Square| waiting.is_some_and(|queue| queue.contains(square));
    let last = visits.last();
    let (mut numbered, mut plain) = (BTreeMap::new(), Vec::new());
    for visit in visits {
        match visit.distance.and_then(|distance| u64::try_from(distance).ok()) {
            Some(distance) if course.is_table => _ = numbered.insert(visit.square, distance),
            Some(distance) => _ = numbered.entry(visit.square).or_insert(distance),
            None => plain.push(visit.square),
        }
    }
    let (queued, done) = numbered.into_iter().partition(|entry| is_waiting(&entry.0));
    let (plain_queued, plain_done) = plain.into_iter().partition(is_waiting);
    let added = last.filter(|visit| visit.step == step);
    let legend = match course.has_distances() {
        true => [Mark::Visited, Mark::Frontier],
        false => [Mark::Reached, Mark::Waiting],
    };
    RunBoard {
        numbers: vec![(Mark::Visited, done), (Mark::Frontier, queued)],
        marks: vec![
            (Mark::Reached, plain_done),
            (Mark::Waiting, plain_queued),
            (Mark::Added, Vec::from_iter(added.map(|visit| visit.square))),
        ],
        knight: last.and_then(|visit| visit.from),
        hop: added.and_then(|visit| Some([visit.from?, visit.square])),
        legend: legend[..1 + usize::from(waiting.is_some())].into(),
        ..RunBoard::default()
    }
}

fn add_fault(board: &mut RunBoard, fault: &Fault) {
    let blamed = Vec::from_iter(fault.square());
    match *fault {
        Fault::Attacked { square, by } | Fault::ReportsAttacked { square, by } => {
            board.conflict = Some([by, square])
        }
        Fault::NoMove { from: Some(from), square }
        | Fault::LeavesBoard { from: Some(from), square } => {
            (board.conflict, board.hop) = (Some([from, square]), None)
        }
        Fault::NeverReaches { from, square } => {
            (board.knight, board.hop) = (Some(from), Some([from, square]))
        }
        Fault::GivesUp { ref solution, square } => {
            let placed = board.pieces.as_ref().map_or(&[][..], |pieces| &pieces.1);
            let rest = solution
                .iter()
                .copied()
                .filter(|other| *other != square && !placed.contains(other));
            board.marks.push((Mark::Completion, rest.collect()));
        }
        _ => {}
    }
    board.marks.retain(|mark| mark.0 != Mark::Conflict || blamed.is_empty());
    board.marks.push((Mark::Wrong, blamed));
}
