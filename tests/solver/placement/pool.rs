//! Work that is dealt to a pool gives the same answers as work done alone.

use super::plain::{marked, mostly_pinned, open, slow_wide_queens};
use chessboard_lab::job::{Job, Status, finish};
use chessboard_lab::placement::Piece::{Bishop, Queen, Rook};
use chessboard_lab::placement::pool::Pool;
use chessboard_lab::placement::subtask::SubtaskResult;
use chessboard_lab::placement::{Columns, Direction, Distinct, Puzzle, worker};
use num_bigint::BigUint;

struct Led<T> {
    answer: T,
    /// How the solution was said to begin, each time that the solver paused.
    beginnings: Vec<Columns>,
}

/// Plays a pool of three workers, which finish in a random order.
fn lead<T>(work: impl Future<Output = T>) -> Led<T> {
    let pool = Pool::new(3);
    let mut job = Job::new(pool.clone().lead(work));
    let mut random = fastrand::Rng::with_seed(2026);
    let (mut subtasks, mut beginnings) = (0, Vec::new());
    loop {
        if let Status::Done(answer) = job.run(|| false) {
            assert!(subtasks >= 3, "the work was not dealt out");
            return Led { answer, beginnings };
        }
        beginnings.push(pool.settled());
        let Some(round) = pool.take_round() else { continue };
        assert!(0.0 <= round.from && round.from <= round.to && round.to <= 1.0);
        subtasks += round.subtasks.len();
        let mut turns: Vec<_> = round.subtasks.into_iter().enumerate().collect();
        random.shuffle(&mut turns);
        let mut results = Vec::new();
        for (index, subtask) in turns {
            let result = finish(worker::solve(subtask));
            if matches!(result, SubtaskResult::Completion(_)) {
                results = vec![(index, result)];
                break;
            }
            results.push((index, result));
        }
        results.sort_by_key(|&(index, _)| index);
        pool.hand_in(results.into_iter().map(|(_, result)| result).collect());
    }
}

/// Its forbidden squares hang together, so that only Glynn's formula counts round them.
fn tangled_rooks(n: i64) -> Puzzle {
    let row = |row| [1, 2, 5].map(|step| (row, (row + step) % n + 1));
    marked(Rook, n, &[], &(1..=n).flat_map(row).collect::<Vec<_>>())
}

#[test]
fn counts_are_the_same() {
    for puzzle in [
        marked(Queen, 16, &[], &[(3, 5), (9, 2)]),
        open(Bishop, 18),
        tangled_rooks(24),
        slow_wide_queens(70),
    ] {
        assert_eq!(lead(puzzle.count()).answer, finish(puzzle.count()));
    }
}

#[test]
fn counts_by_square_are_the_same() {
    for puzzle in [
        marked(Bishop, 14, &[], &[(2, 9)]),
        tangled_rooks(18),
        open(Queen, 16),
        slow_wide_queens(70),
        mostly_pinned(Bishop, 500, 9, 500, 1),
    ] {
        assert_eq!(lead(puzzle.count_by_square()).answer, finish(puzzle.count_by_square()));
    }
}

#[test]
fn distinct_counts_are_the_same() {
    let puzzle = marked(Queen, 16, &[], &[(1, 3), (7, 2)]);
    let total = finish(puzzle.count()).unwrap();
    let count = || Distinct::of(&puzzle).unwrap().count(total.clone());
    assert_eq!(lead(count()).answer, finish(count()));
}

#[test]
fn far_jumps_are_the_same() {
    for (puzzle, number) in [(open(Queen, 16), 1_500_000), (tangled_rooks(22), 2 * 10_u128.pow(19))]
    {
        let number = BigUint::from(number);
        let Led { answer, beginnings } = lead(puzzle.solution(&number));
        let columns = answer.unwrap().unwrap();
        assert_eq!(finish(puzzle.number_of(&columns)), Ok(Some(number)));
        assert!(beginnings.iter().all(|beginning| columns.starts_with(beginning)));
    }
}

#[test]
fn far_distinct_solutions_are_the_same_in_both_directions() {
    // The second jump is past all the distinct solutions.
    let jumps = [
        (open(Queen, 14), 30_000_u32),
        (open(Queen, 14), 45_752),
        (marked(Queen, 14, &[], &[(1, 3)]), 30_000),
    ];
    for (puzzle, skip) in &jumps {
        for direction in [Direction::Forward, Direction::Backward] {
            let jump = async || {
                let mut solutions = puzzle.solutions(direction, None).unwrap();
                let distinct = Distinct::of(puzzle).unwrap();
                let found = distinct.advance_past(&mut solutions, (*skip).into()).await;
                [found, distinct.advance_past(&mut solutions, BigUint::ZERO).await]
            };
            let answer = lead(jump()).answer;
            assert_eq!(answer, finish(jump()));
            assert_eq!(answer[0].is_none(), *skip == 45_752);
        }
    }
}

#[test]
fn jumps_on_a_large_board_are_the_same() {
    let puzzle = slow_wide_queens(70);
    let total = finish(puzzle.count()).unwrap();
    let last = finish(puzzle.solutions(Direction::Backward, None).unwrap().advance());
    let Led { answer, beginnings } = lead(puzzle.solution(&total));
    assert_eq!(answer, Ok(last.clone()));
    assert!(beginnings.iter().all(|beginning| last.as_ref().unwrap().starts_with(beginning)));

    let jump = async || {
        let mut solutions = puzzle.solutions(Direction::Backward, None).unwrap();
        Distinct::of(&puzzle).unwrap().advance_past(&mut solutions, 20_000_u32.into()).await
    };
    let found = lead(jump()).answer;
    assert_eq!(Ok(found), finish(puzzle.solution(&(total - 20_000_u32))));
}

#[test]
fn the_first_solution_is_the_same_and_its_beginning_is_told_on_the_way() {
    let (puzzle, first) = (open(Queen, 32), 1_u32.into());
    let Led { answer, beginnings } = lead(puzzle.solution(&first));
    assert_eq!(answer, finish(puzzle.solution(&first)));
    let columns = answer.unwrap().unwrap();
    assert!(beginnings.iter().all(|beginning| columns.starts_with(beginning)));
    assert!(beginnings.is_sorted_by_key(Vec::len) && beginnings.last().unwrap().len() >= 10);
}
