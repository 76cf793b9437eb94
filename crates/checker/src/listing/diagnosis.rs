//! Names a mistake only if the textbook program, with that mistake in it, prints the user's listing.

use super::digest::{Budget, Digest};
use super::task::{Origin, Task};
use itertools::Itertools;
use solver::job::Pace;
use solver::placement::Mistake::*;
use solver::placement::{Mistake, Mistakes, Puzzle};
use strum::VariantArray;

const MOST_TOGETHER: usize = 2;
/// Some seconds of work, which is enough to follow a program through all of 12 queens.
const STEPS: u64 = 100_000_000;
/// The steps between two boards, for a program with one mistake and for one with two.
const STEPS_PER_BOARD: [u64; 2] = [2_000_000, 200_000];

/// A program that prints the listing.
#[derive(Clone, Debug)]
pub struct Explanation {
    pub mistakes: Mistakes,
    pub puzzle: Puzzle,
}

/// All the programs with the fewest mistakes that print it. One with none is the right program.
///
/// A right program that goes column by column prints its solutions transposed, so only a listing
/// that `has_bad_boards` can show that mistake.
pub(super) async fn explain(
    digest: &Digest,
    task: &Task,
    has_bad_boards: bool,
) -> Vec<Explanation> {
    // No output is no evidence.
    if digest.boards == 0 {
        return Vec::new();
    }
    let mut budget = Budget { steps: STEPS, per_board: 0, pace: Pace::default() };
    let mut found = Vec::new();
    for size in 0..=MOST_TOGETHER {
        for Explanation { mistakes: evident, puzzle } in starting_points(digest, task) {
            let Some(more) = size.checked_sub(evident.iter().count()) else { continue };
            budget.per_board = STEPS_PER_BOARD[more.saturating_sub(1)];
            for mistakes in with_more(evident, more) {
                // All that a shared board leaves of another mistake is a count, which many give.
                let can_show = (has_bad_boards || !mistakes.has(Transposed))
                    && (more < 2 || !mistakes.has(SharedBoard));
                if can_show && digest.is_output_of(&puzzle, mistakes, &mut budget).await {
                    found.push(Explanation { mistakes, puzzle: puzzle.clone() });
                }
            }
        }
        if !found.is_empty() {
            break;
        }
    }
    found
}

/// The boards that the program may have been solving, each with the mistakes that this implies.
fn starting_points(digest: &Digest, task: &Task) -> Vec<Explanation> {
    let evident: Mistakes = digest.stump.iter().map(|_| CutShort).collect();
    let at = |n: usize, mistake| {
        let puzzle = Puzzle::new(task.puzzle.piece(), n as i64).ok()?;
        Some(Explanation { mistakes: evident.with(mistake), puzzle })
    };
    let other = match digest.side {
        Some(side) if side != task.puzzle.n() => at(side, WrongSize),
        // Such a program's boards are a row smaller than its n.
        Some(side) if task.size_origin == Origin::Text => at(side + 1, StopsARowEarly),
        _ => None,
    };
    let own = Explanation { mistakes: evident, puzzle: task.puzzle.clone() };
    [own].into_iter().chain(other).collect()
}

/// Each way to add so many mistakes that change which boards are printed.
fn with_more(mistakes: Mistakes, more: usize) -> impl Iterator<Item = Mistakes> {
    let open = Mistake::VARIANTS.iter().copied().filter(move |&mistake| {
        !mistakes.has(mistake) && !matches!(mistake, CounterWraps | CutShort | WrongSize)
    });
    open.combinations(more).map(move |added| mistakes.iter().chain(added).collect())
}
