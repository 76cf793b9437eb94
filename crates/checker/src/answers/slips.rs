//! The mistakes that learners make in Knight and Reach, and the answers that they lead to.

use super::cases::{Case, Function};
use crate::ReachGoal;
use itertools::Itertools;
use solver::board::{Board, Offset, Square};
use solver::job::{Pace, pause};
use solver::knight::{KnightQuery, MOVES};
use solver::reach::ReachQuery;
use std::collections::VecDeque;
use strum::IntoStaticStr;

/// With a move missing, a shortest path on the infinite board strays no further than this.
const MARGIN: i64 = 12;
/// So many answers must be wrong before a mistyped move is blamed.
const LEAST_FOR_A_TYPO: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Slip {
    SameSquare,
    IgnoresEdges,
    FirstQuadrant,
    MissingMove(Offset),
    /// The first has been typed as the second.
    MistypedMove(Offset, Offset),
    CountsSquares,
    SwappedSides,
    KingNotSubtracted,
    KingAlwaysEight,
    Overflow,
}

const OF_REACH: [Slip; 4] =
    [Slip::SwappedSides, Slip::KingNotSubtracted, Slip::KingAlwaysEight, Slip::Overflow];

impl Slip {
    pub fn id(self) -> &'static str {
        self.into()
    }

    fn all_for(function: Function) -> Vec<Self> {
        let of_knight = |edges| {
            let missing = MOVES.map(Self::MissingMove);
            [Self::SameSquare, edges, Self::CountsSquares].into_iter().chain(missing).collect()
        };
        match function {
            Function::Reach(ReachGoal::Queen) => vec![Self::SwappedSides, Self::Overflow],
            Function::Reach(ReachGoal::Auto) => OF_REACH.into(),
            Function::Knight => of_knight(Self::IgnoresEdges),
            Function::InfiniteKnight => of_knight(Self::FirstQuadrant),
        }
    }
}

/// Each move with one of its numbers changed, so that it is no knight's.
fn mistyped_moves() -> impl Iterator<Item = Slip> {
    let typed = |meant: Offset| {
        (-3..=3).flat_map(move |number| {
            [(meant, Offset::new(number, meant.right)), (meant, Offset::new(meant.down, number))]
        })
    };
    MOVES
        .into_iter()
        .flat_map(typed)
        .filter(|(_, typed)| !MOVES.contains(typed))
        .map(|(meant, typed)| Slip::MistypedMove(meant, typed))
}

/// A case, its answer, and the user's if that is a number.
pub struct Answered<'a> {
    pub case: &'a Case,
    pub truth: i64,
    pub given: Option<i64>,
}

/// Every mistake that gives the user's answers or, if none does, every two that do so together.
pub async fn explain(function: Function, answers: &[Answered<'_>]) -> Vec<Vec<Slip>> {
    let mut found = Vec::new();
    for size in 1..=2 {
        for candidate in Slip::all_for(function).into_iter().combinations(size) {
            found.extend(accounts_for(&candidate, answers).await.then_some(candidate));
        }
        if !found.is_empty() {
            return found;
        }
    }
    // There are so many of these that a pair, or one for a stray answer, would fit by chance.
    let wrong = answers.iter().filter(|one| one.given != Some(one.truth)).count();
    let is_telling = !matches!(function, Function::Reach(_)) && wrong >= LEAST_FOR_A_TYPO;
    for slip in mistyped_moves().filter(|_| is_telling) {
        found.extend(accounts_for(&[slip], answers).await.then(|| vec![slip]));
    }
    found
}

/// Each of the `slips` must show in some answer, and no answer may tell against them.
async fn accounts_for(slips: &[Slip], answers: &[Answered<'_>]) -> bool {
    let mut shows = vec![false; slips.len()];
    for &Answered { case, truth, given } in answers {
        let Some(faulty) = answer_with(slips, case).await else { continue };
        let is_alike = |given: i64| {
            given == faulty || slips.contains(&Slip::Overflow) && given == i64::from(faulty as u32)
        };
        if !given.is_some_and(is_alike) {
            return false;
        }
        for (index, shows) in shows.iter_mut().enumerate().filter(|_| given != Some(truth)) {
            let others = [&slips[..index], &slips[index + 1..]].concat();
            *shows = *shows || answer_with(&others, case).await != Some(faulty);
        }
    }
    !shows.contains(&false)
}

/// `None` where the answer depends on how the program is written.
async fn answer_with(slips: &[Slip], case: &Case) -> Option<i64> {
    match case {
        Case::Reach(query, goal) => reach_with(slips, query, *goal),
        Case::Knight(query) => knight_with(slips, query).await,
    }
}

fn reach_with(slips: &[Slip], query: &ReachQuery, goal: ReachGoal) -> Option<i64> {
    let has = |slip| slips.contains(&slip);
    let swapped = ReachQuery { rows: query.cols, cols: query.rows, ..query.clone() };
    let counts = if has(Slip::SwappedSides) { &swapped } else { query }.reach().ok()?;
    let king = if has(Slip::KingAlwaysEight) { 8 } else { counts.king() };
    let king = if has(Slip::KingNotSubtracted) || goal == ReachGoal::Queen { 0 } else { king };
    // A program may or may not stop at 0.
    let answer = counts.queen().checked_sub(king)? as i64;
    Some(if has(Slip::Overflow) { i64::from(answer as i32) } else { answer })
}

async fn knight_with(slips: &[Slip], query: &KnightQuery) -> Option<i64> {
    let has = |slip| slips.contains(&slip);
    let KnightQuery { from, to, .. } = *query;
    let floor = if has(Slip::FirstQuadrant) { 0 } else { i64::MIN };
    let around = |one: i64, other: i64| {
        let (least, most) = (one.min(other), one.max(other));
        (least >= floor).then_some(((least - MARGIN).max(floor), most + MARGIN))
    };
    let ((top, bottom), (left, right)) = match query.rows.zip(query.cols) {
        Some((rows, cols)) if !has(Slip::IgnoresEdges) => ((1, rows), (1, cols)),
        _ => (around(from.row, to.row)?, around(from.col, to.col)?),
    };
    let board = Board::bounded(bottom - top + 1, right - left + 1).ok()?;
    let shift = Offset::new(1 - top, 1 - left);
    let mut moves = MOVES.to_vec();
    for slip in slips {
        if let Slip::MissingMove(meant) | Slip::MistypedMove(meant, _) = slip {
            moves.retain(|step| step != meant);
        }
        if let Slip::MistypedMove(_, typed) = slip {
            moves.push(*typed);
        }
    }
    let fewest = match fewest_moves(board, from + shift, to + shift, &moves).await {
        Some(0) if has(Slip::SameSquare) => {
            let can_leave = moves.iter().any(|&step| board.contains(from + shift + step));
            can_leave.then_some(2)?
        }
        Some(fewest) => fewest,
        None => return (!has(Slip::CountsSquares)).then_some(-1),
    };
    Some(fewest + i64::from(has(Slip::CountsSquares)))
}

/// The textbook's breadth-first search.
async fn fewest_moves(board: Board, from: Square, to: Square, moves: &[Offset]) -> Option<i64> {
    let (rows, cols) = board.size()?;
    let mut is_visited = vec![false; (rows * cols) as usize];
    let (mut queue, mut pace) = (VecDeque::from([(from, 0)]), Pace::default());
    while let Some((square, distance)) = queue.pop_front() {
        if square == to {
            return Some(distance);
        }
        for next in moves.iter().map(|&step| square + step).filter(|&next| board.contains(next)) {
            let index = ((next.row - 1) * cols + next.col - 1) as usize;
            if !std::mem::replace(&mut is_visited[index], true) {
                queue.push_back((next, distance + 1));
            }
        }
        if pace.is_due(50) {
            pause().await;
        }
    }
    None
}
