//! Solutions in order, by number, and numbers of solutions.

use chessboard_lab::BigUint;
use chessboard_lab::job::{Job, Status, finish};
use chessboard_lab::placement::Direction::{Backward, Forward};
use chessboard_lab::placement::Piece::{Bishop, Queen, Rook};
use chessboard_lab::placement::{Columns, Direction, Puzzle};
use proptest::prelude::*;
use proptest::sample::Index;

use super::plain::{self, PIECES, known_puzzle, marked, open, puzzles, tall_puzzles};
use crate::common::{assert_invalid, assert_too_large, known_answers, seeded};

fn walk(
    puzzle: &Puzzle,
    way: Direction,
    after: Option<&[u32]>,
) -> impl Iterator<Item = Columns> + use<> {
    let mut solutions = puzzle.solutions(way, after).unwrap();
    std::iter::from_fn(move || finish(solutions.advance()))
}

fn solution(puzzle: &Puzzle, k: impl Into<BigUint>) -> Option<Columns> {
    finish(puzzle.solution(&k.into())).unwrap()
}

fn number_of(puzzle: &Puzzle, columns: &[u32]) -> Option<BigUint> {
    finish(puzzle.number_of(columns)).unwrap()
}

fn assert_ordered_as_plainly(puzzle: &Puzzle, picks: [Index; 4]) {
    let all = plain::solutions(puzzle);
    assert!(walk(puzzle, Forward, None).eq(all.iter().cloned()));
    assert!(walk(puzzle, Backward, None).eq(all.iter().rev().cloned()));
    assert_eq!(finish(puzzle.count()), Ok(all.len().into()));
    assert_eq!(solution(puzzle, all.len() + 1), None);
    for at in picks.iter().filter(|_| !all.is_empty()).map(|pick| pick.index(all.len())) {
        let here = all[at].as_slice();
        assert_eq!(solution(puzzle, at + 1).as_deref(), Some(here));
        assert_eq!(number_of(puzzle, here), Some((at + 1).into()));
        assert!(walk(puzzle, Forward, Some(here)).eq(all[at + 1..].iter().cloned()));
        assert!(walk(puzzle, Backward, Some(here)).eq(all[..at].iter().rev().cloned()));
        let mut backward = puzzle.solutions(Backward, Some(here)).unwrap();
        let leap = finish(backward.advance_past((at / 2).into()));
        assert_eq!(leap.as_ref(), all[..at].iter().rev().nth(at / 2));
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn numbering_and_its_inverse_agree_with_enumeration(puzzle in puzzles(), picks in any::<[Index; 4]>()) {
        assert_ordered_as_plainly(&puzzle, picks);
    }

    #[test]
    fn only_solutions_have_a_number(
        puzzle in puzzles(),
        columns in prop::collection::vec(0..=4u32, 0..=4),
    ) {
        prop_assert_eq!(number_of(&puzzle, &columns).is_some(), plain::is_solution(&puzzle, &columns));
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn looking_ahead_loses_no_solution(puzzle in tall_puzzles(), picks in any::<[Index; 4]>()) {
        assert_ordered_as_plainly(&puzzle, picks);
    }
}

#[test]
fn the_reference_solutions_have_their_numbers() {
    for case in known_answers()["placements"].as_array().unwrap() {
        let number: BigUint = case["number"].as_str().unwrap().parse().unwrap();
        let columns: Columns = serde_json::from_value(case["columns"].clone()).unwrap();
        assert_eq!(number_of(&known_puzzle(case), &columns).as_ref(), Some(&number), "{case}");
        assert_eq!(solution(&known_puzzle(case), number), Some(columns), "{case}");
    }
}

#[test]
fn rook_solution_ten_to_the_sixty_has_that_many_up_to_it() {
    let (rooks, k) = (open(Rook, 50), BigUint::from(10u32).pow(60));
    let columns = solution(&rooks, k.clone()).unwrap();
    assert!(plain::is_solution(&rooks, &columns));
    let earlier = (0..50).map(|row| {
        let further_left = columns[row..].iter().filter(|&&col| col < columns[row]).count();
        (1..50 - row).product::<BigUint>() * further_left
    });
    assert_eq!(earlier.sum::<BigUint>() + 1u32, k);
    // Only later solutions use this square, so the counting walk must arrive at the same one.
    let hindered = marked(Rook, 50, &[], &[(1, 50)]);
    assert_eq!(number_of(&hindered, &columns).as_ref(), Some(&k));
    assert_eq!(solution(&hindered, k), Some(columns));
}

#[test]
fn the_widest_boards_have_the_expected_ends() {
    let ends =
        |puzzle: Puzzle| [Forward, Backward].map(|way| walk(&puzzle, way, None).next().unwrap());
    assert_eq!(ends(open(Bishop, 64)), [vec![1; 64], vec![64; 64]]);
    let rising: Columns = (1..=1000).collect();
    assert_eq!(ends(open(Rook, 1000)), [rising.clone(), rising.into_iter().rev().collect()]);
    // Plain backtracking would try 62! boards before it found that the last row needs column 1.
    let last_row: Vec<_> = (2..=64).map(|col| (64, col)).collect();
    assert_eq!(ends(marked(Rook, 64, &[], &last_row))[0], (2..=64).chain([1]).collect::<Columns>());
}

#[test]
fn marked_boards_of_64_step_there_and_back() {
    let forbidden: Vec<_> =
        (1..=64).flat_map(|row| [(row, row), (row, 1 + row * 7 % 64)]).collect();
    for piece in [Rook, Bishop] {
        let puzzle = marked(piece, 64, &[(64, 2), (30, 64), (47, 20)], &forbidden);
        for (way, back) in [(Forward, Backward), (Backward, Forward)] {
            let there: Vec<_> = walk(&puzzle, way, None).take(20).collect();
            assert!(there.iter().all(|columns| plain::is_solution(&puzzle, columns)));
            assert!(there.windows(2).all(|pair| (pair[0] < pair[1]) == (way == Forward)));
            assert!(walk(&puzzle, back, Some(&there[19])).eq(there[..19].iter().rev().cloned()));
        }
        let far = solution(&puzzle, 1_000_000u32).unwrap();
        assert_eq!(number_of(&puzzle, &far), Some(1_000_000u32.into()));
    }
}

#[test]
fn many_short_counts_still_pause() {
    let rooks = marked(Rook, 30, &[], &[(1, 1)]);
    let columns = walk(&rooks, Backward, None).next().unwrap();
    let last = finish(rooks.number_of(&columns)).unwrap().unwrap();
    let mut pauses = [0, 0];
    Job::new(rooks.solution(&last)).run(|| {
        pauses[0] += 1;
        true
    });
    Job::new(rooks.number_of(&columns)).run(|| {
        pauses[1] += 1;
        true
    });
    assert!(pauses.iter().all(|&count| count >= 30), "{pauses:?}");
}

#[test]
fn a_search_of_years_can_be_left() {
    let (queens, first) = (open(Queen, 64), 1u32.into());
    let mut pauses = 0..200;
    let status = Job::new(queens.solution(&first)).run(|| pauses.next().is_some());
    assert!(matches!(status, Status::Running(Some(done)) if (0.0..1.0).contains(&done)));
}

#[test]
fn questions_out_of_bounds_are_refused() {
    let first = BigUint::from(1u32);
    assert_invalid(finish(open(Queen, 8).solution(&BigUint::ZERO)), "k is 0");
    assert_invalid(
        open(Queen, 4).solutions(Forward, Some(&[1, 2, 3, 4])).map(drop),
        "not a solution",
    );
    assert_too_large(finish(open(Rook, 1001).solution(&first)), "n is 1,001");
    for piece in PIECES {
        assert_too_large(finish(marked(piece, 65, &[], &[(1, 1)]).solution(&first)), "n is 65");
    }
}
