//! The verdict on somebody's listing.

use chessboard_lab::job::finish;
use chessboard_lab::placement::Piece::{Bishop, Queen, Rook};
use chessboard_lab::placement::listing::Format;
use chessboard_lab::placement::{Columns, Piece, Puzzle, Verdict, check_listing};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::common::seeded;
use crate::listing::written;
use crate::plain::{self, PIECES, open, pieces};

fn check(text: &str, piece: Piece) -> Verdict {
    finish(check_listing(text, piece)).unwrap()
}

fn as_lists(boards: &[Columns]) -> String {
    boards.iter().map(|columns| format!("{columns:?}\n")).collect()
}

/// The numbers of the invalid, the duplicate and the missing board.
fn faults(verdict: &Verdict) -> [Option<usize>; 3] {
    let findings = [&verdict.invalid, &verdict.duplicate, &verdict.missing];
    findings.map(|finding| finding.as_ref().map(|finding| finding.number as usize))
}

#[test]
fn a_right_listing_passes_for_the_piece_that_its_letters_name() {
    for (piece, count) in PIECES.into_iter().zip([120, 125, 10]) {
        let verdict = check(&written(&open(piece, 5), Format::Classic), Queen);
        assert_eq!((verdict.piece, verdict.boards, verdict.in_order), (piece, count, true));
        assert_eq!(faults(&verdict), [None; 3]);
    }
}

#[test]
fn numbers_that_wrap_after_255_change_nothing() {
    let wrap = |line: &str| match line.strip_prefix("solutia ") {
        Some(number) => format!("solutia {}\r\n", number.parse::<u32>().unwrap() % 256),
        None => format!("{line}\r\n"),
    };
    let text: String = written(&open(Bishop, 6), Format::Classic).lines().map(wrap).collect();
    let verdict = check(&text, Queen);
    assert_eq!((verdict.boards, verdict.in_order, faults(&verdict)), (796, true, [None; 3]));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn each_kind_of_slip_is_found(piece in prop::sample::select(PIECES.to_vec()), pick in any::<Index>()) {
        let all = plain::solutions(&open(piece, 5));
        let at = 1 + pick.index(all.len() - 1);
        let after = |slip: &dyn Fn(&mut Vec<Columns>)| {
            let mut boards = all.clone();
            slip(&mut boards);
            check(&as_lists(&boards), piece)
        };

        let dropped = after(&|boards| _ = boards.remove(at));
        prop_assert_eq!(faults(&dropped), [None, None, Some(at + 1)]);
        prop_assert_eq!(dropped.missing.unwrap().pieces, pieces(&all[at]));

        let repeated = after(&|boards| boards.insert(at, all[0].clone()));
        prop_assert_eq!(faults(&repeated), [None, Some(at + 1), None]);
        prop_assert_eq!(repeated.duplicate.unwrap().fault, "it repeats the board on line 1");

        let spoilt = after(&|boards| boards[at] = vec![1, 2, 2, 2, 2]);
        prop_assert_eq!(faults(&spoilt), [Some(at + 1), None, Some(at + 1)]);
        prop_assert_eq!(spoilt.invalid.unwrap().line, Some(at as u32 + 1));

        let swapped = after(&|boards| boards.swap(at - 1, at));
        prop_assert_eq!((faults(&swapped), swapped.in_order), ([None; 3], false));
    }
}

#[test]
fn an_invalid_board_comes_with_its_reason() {
    let texts = [
        ("Q..\n..Q\n..Q", "the queens on [2, 3] and [3, 3] attack each other"),
        ("B.B\n...\n...", "the bishops on [1, 1] and [1, 3] share a row"),
        ("R..\n...\n..R", "row 2 has no rook"),
        ("R.\n.R\nR..\n.R.\n..R", "it is 3 x 3, but the first board is 2 x 2"),
        ("R*\n.R\n.R\nR.", "[1, 2] is forbidden on the first board"),
    ];
    for (text, reason) in texts {
        assert_eq!(check(text, Queen).invalid.unwrap().fault, reason);
    }
}

#[test]
fn forbidden_squares_shorten_what_is_expected() {
    let verdict = check("*R.\nR*.\n..R\n\n*R.\n.*R\nR..\n\n*.R\nR*.\n.R.", Queen);
    assert_eq!((verdict.boards, faults(&verdict)), (3, [None; 3]));
}

#[test]
fn one_board_is_not_blamed_for_the_others() {
    let verdict = check("3 1 4 2", Queen);
    assert_eq!((verdict.boards, faults(&verdict)), (1, [None; 3]));
    assert_eq!(verdict.first.pieces, pieces(&[3, 1, 4, 2]));
}

#[test]
fn where_the_order_is_out_of_reach_a_missing_board_is_unnumbered() {
    for (piece, n) in [(Queen, 50), (Rook, 1001)] {
        let puzzle = Puzzle::new(piece, n).unwrap();
        let [one, other] = [0, 1].map(|seed| finish(puzzle.any_solution(seed)).unwrap().unwrap());
        let verdict = check(&as_lists(&[one.clone(), other.clone(), one.clone()]), piece);
        assert_eq!(faults(&verdict), [None, Some(3), Some(0)]);
        let missing: Columns =
            verdict.missing.unwrap().pieces.iter().map(|square| square.col as u32).collect();
        assert!(puzzle.is_solution(&missing) && missing != one && missing != other);
    }
}
