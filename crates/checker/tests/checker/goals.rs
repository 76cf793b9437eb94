//! What a text must hold for each goal, and which goal Auto takes it to have.

use crate::printers::lists;
use crate::school::boards;
use crate::{check, task, try_check};
use chessboard_checker::Goal::{self, *};
use chessboard_checker::Verdict::*;
use chessboard_checker::listing::Settings;
use solver::placement::Piece::*;

fn asking(goal: Goal, n: usize) -> Settings {
    Settings { goal: Some(goal), ..task(Queen, n) }
}

#[test]
fn each_goal_has_its_verdicts() {
    let all = boards(Queen, 7, &[]);
    let some = |numbers: &[usize], more: &str| {
        lists(&numbers.iter().map(|&number| all[number - 1].clone()).collect::<Vec<_>>()) + more
    };
    let texts = [
        // For all, count, one, first and auto.
        (lists(&all), [Right, Partial, Right, Right, Right]),
        (lists(&all) + "40\n", [Right; 5]),
        ("40\n".into(), [Partial, Right, Partial, Partial, Right]),
        ("Total: 41\n".into(), [Wrong; 5]),
        ("No solution\n".into(), [Wrong; 5]),
        (some(&[1], ""), [Partial, Partial, Right, Right, Partial]),
        (some(&[9], ""), [Partial, Partial, Right, Wrong, Partial]),
        (some(&[1], "Found 1 solution\n"), [Wrong, Wrong, Right, Right, Partial]),
        (some(&[1], "40\n"), [Partial, Right, Right, Right, Right]),
        (some(&[1, 2, 3], "40\n"), [Partial, Right, Right, Right, Right]),
        (some(&[1, 2, 3], "39\n"), [Wrong; 5]),
        (some(&[1, 3, 2], "40\n"), [Partial, Right, Right, Wrong, Partial]),
        (some(&[1, 2, 4], "40\n"), [Partial, Right, Right, Wrong, Partial]),
        (lists(&all[..39]) + "40\n", [Partial, Right, Right, Right, Partial]),
        ("1 3 5 7 2 6 4\n".into(), [Wrong; 5]),
    ];
    for (text, verdicts) in texts {
        for (goal, verdict) in [All, Count, One, First, Auto].into_iter().zip(verdicts) {
            let found = check(&text, asking(goal, 7)).review;
            assert_eq!(found.verdict, verdict, "{goal:?} for {text:.60}: {}", found.message());
            assert_eq!(found.witnessed.is_empty(), verdict != Wrong);
            assert!(found.causes.is_empty() || matches!(goal, All | Auto), "{}", found.message());
        }
    }
}

#[test]
fn that_there_is_no_solution_meets_every_goal() {
    for goal in [All, Count, One, First, Auto] {
        for text in ["0", "Solution does not exist", "Impossible", "-1", "None", "Nu are soluție"]
        {
            assert_eq!(check(text, asking(goal, 3)).review.verdict, Right, "{goal:?}: {text}");
        }
    }
}

#[test]
fn on_auto_a_total_finds_its_size_and_piece() {
    for (text, verdict, piece, n) in [
        ("92", Right, Queen, 8),
        ("8\n92\n", Right, Queen, 8),
        ("Total: 14,200", Right, Queen, 12),
        ("14199", Wrong, Queen, 12),
        ("720", Right, Rook, 6),
        ("Kokku lahendusi: 724", Right, Queen, 10),
        ("8 queens: 4 solutions", Wrong, Queen, 8),
    ] {
        let found = check(text, Settings::default());
        assert_eq!(
            (found.review.verdict, found.query.piece, found.query.n, found.goal),
            (verdict, piece, n, Count),
            "{text}"
        );
    }
}

#[test]
fn a_total_that_cannot_be_told_or_counted_is_refused() {
    let table = "n = 4: 2 solutions\nn = 5: 10 solutions\nn = 6: 5 solutions\n";
    assert_eq!(check(table, asking(Count, 5)).review.verdict, Right);
    assert_eq!(check(table, asking(Count, 6)).review.witnessed, [3]);
    for (text, n) in [
        (table, 7),
        ("Unique solutions: 12", 8),
        ("Steps: 92", 8),
        ("2\n10\n4\n40\n92", 8),
        ("12345", 25),
    ] {
        assert!(try_check(text, asking(Count, n)).is_err(), "{text}");
    }
    let many = "15511210043330985984000000";
    let rooks = Settings { goal: Some(Count), ..task(Rook, 25) };
    assert_eq!(check(many, rooks).review.verdict, Right);
}
