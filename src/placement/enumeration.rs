//! Passes over distinct solutions by listing them, since no counter can count those of a subtree.
//!
//! With a pool, what is left of the walk is kept as a queue of *branches* in order. A round deals the
//! first of them to the workers like cards, and each lists its own in order for one slice of time.
//! Where a branch is not finished by then, what is left of it takes its place, as one branch for each
//! row. So the workers are equally busy, and keep near the front of the order.

use super::family::is_first_of_family;
use super::open_squares::{OpenSquares, pins_left_out, with_pins};
use super::pool::{deal, workers};
use super::subtask::{Selection, Subtask, SubtaskResult, Tally, Work};
use super::walk::Walk;
use crate::job::{Pace, part};
use std::collections::VecDeque;

/// About a tenth of a second.
const SLICE_PAUSES: u64 = 100;
/// Most branches are tiny, so it takes about this many to fill a slice.
const BRANCHES_PER_SLICE: usize = 24;

/// The solutions from a [position](Walk::position) on that keep all of its columns but the last.
struct Branch {
    start: Vec<u32>,
    /// Once it has been listed. What that left over has become the next branches.
    tally: Option<Tally>,
}

/// Moves `walk` past the solutions, or to its end if there are fewer.
pub(super) async fn pass(selection: &Selection, walk: &mut Walk) {
    let done = |tally: &Tally| tally.passed as f64 / selection.most as f64;
    let mut tally = Tally::default();
    let mut may_deal = workers() > 1;
    while tally.passed < selection.most {
        let rest = after(selection, &tally);
        let slice = part(done(&tally), 0.0, list(&rest, walk, SLICE_PAUSES)).await;
        tally.passed += slice.passed;
        let Some(position) = slice.rest.filter(|_| tally.passed < selection.most) else { break };
        if std::mem::take(&mut may_deal) {
            let last = deal_rounds(selection, walk, &position, &mut tally, done).await;
            walk.stand_before(&last.unwrap_or_default());
        }
    }
}

fn after(selection: &Selection, tally: &Tally) -> Selection {
    Selection { most: selection.most - tally.passed, ..selection.clone() }
}

/// Lists as many of `branches` as it gets to in one slice. Each is a board and a position on it.
pub(super) async fn list_branches(
    selection: &Selection,
    branches: Vec<(OpenSquares, Vec<u32>)>,
) -> Vec<Tally> {
    let mut tallies = Vec::new();
    let mut pace = Pace::default();
    for (board, start) in branches {
        let left = SLICE_PAUSES.saturating_sub(pace.pauses);
        if left == 0 {
            break;
        }
        let mut walk = Walk::new(board);
        walk.pace = pace;
        walk.stand_before(&start);
        tallies.push(list(selection, &mut walk, left).await);
        pace = walk.pace;
    }
    tallies
}

/// Lists for so many `pauses`, or until it has passed the most.
async fn list(selection: &Selection, walk: &mut Walk, pauses: u64) -> Tally {
    let deadline = walk.pace.pauses + pauses;
    let mut tally = Tally::default();
    while tally.passed < selection.most
        && let Some(solution) = walk.next_before(deadline).await
    {
        let Selection { puzzle, direction, .. } = selection;
        let solution =
            with_pins(direction.orient(solution, puzzle.n as u32), pins_left_out(puzzle));
        tally.passed += u64::from(is_first_of_family(puzzle, &solution));
    }
    Tally { rest: walk.position(), ..tally }
}

/// Adds whole branches from `position` on to the `tally`. Returns the start of the one in which
/// the most is reached, or `None` at the end of the order.
async fn deal_rounds(
    selection: &Selection,
    walk: &mut Walk,
    position: &[u32],
    tally: &mut Tally,
    done: impl Fn(&Tally) -> f64,
) -> Option<Vec<u32>> {
    let mut queue: VecDeque<_> = branches(position, 1).collect();
    loop {
        let unlisted = queue.iter().filter(|branch| branch.tally.is_none());
        let first = unlisted.take(BRANCHES_PER_SLICE * workers() as usize);
        let first: Vec<_> = first.map(|it| (walk.branch_at(&it.start), it.start.clone())).collect();
        let hands = first.len().min(workers() as usize);
        let subtask = |hand: usize| {
            let branches = first[hand..].iter().step_by(hands).cloned().collect();
            Subtask(Work::Enumerate(branches, after(selection, tally)))
        };
        let results = part(done(tally), 0.0, deal(hands, subtask)).await;
        let mut results: Vec<_> = results.into_iter().map(SubtaskResult::tallies).collect();

        let mut turns = (0..hands).cycle();
        for Branch { start, tally } in std::mem::take(&mut queue) {
            let hand = if tally.is_none() { turns.next() } else { None };
            let Some(found) = hand.and_then(|hand| results[hand].next()) else {
                queue.push_back(Branch { start, tally });
                continue;
            };
            let (rest, rows) = (found.rest.clone(), start.len());
            queue.push_back(Branch { start, tally: Some(found) });
            queue.extend(rest.iter().flat_map(|rest| branches(rest, rows)));
        }
        while let Some(found) = &queue.front()?.tally {
            if tally.passed + found.passed >= selection.most {
                return queue.pop_front().map(|branch| branch.start);
            }
            tally.passed += found.passed;
            queue.pop_front();
        }
    }
}

/// What is left from `position` on of a branch whose start has so many `rows`.
fn branches(position: &[u32], rows: usize) -> impl Iterator<Item = Branch> {
    (rows..=position.len()).rev().map(move |len| {
        let mut start = position[..len].to_vec();
        start[len - 1] += u32::from(len < position.len());
        Branch { start, tally: None }
    })
}
