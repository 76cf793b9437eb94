//! The verdict on a listing: its task, its evidence, and what it says of the text.

use crate::common::{seeded, squares};
use crate::printers::{classic, lists};
use crate::school::boards;
use crate::{check, mark, task, try_check};
use chessboard_checker::Verdict::*;
use chessboard_checker::listing::Settings;
use chessboard_checker::{ExampleBoard, Labels};
use proptest::prelude::*;
use solver::placement::Piece::*;

const SIX: &str = "2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 6 3\n5 3 1 6 4 2\n";

#[track_caller]
fn assert_says(text: &str, settings: Settings, phrases: &[&str]) {
    let message =
        try_check(text, settings).map_or_else(|refusal| refusal, |found| found.review.message());
    phrases
        .iter()
        .for_each(|phrase| assert!(message.contains(phrase), "{phrase:?} is not in:\n{message}"));
}

#[test]
fn a_line_that_looks_like_data_is_a_bad_board_or_is_refused() {
    let lines = [
        "[6, 3, 1, None, None, None]",
        "6 3 1 -1 -1 -1",
        "6 3 1 null null null",
        "6,3,1,,,2",
        "2 4 7 1 3 5",
        "2 4 6 1 3",
        "2 4 6 1 3 5 5",
        "2 4",
        "[2]",
        "[]",
        "2 4 6 x 3 5",
        "2 4 x x x x",
        "2 4 6 one 3 5",
        "oops 4 6 1 3 5",
        "Solution 5: 2 4 6",
        "2 4 6 1 3 5.5",
        "2 4 6 1 3 5 ok",
        ". Q . . . .",
        "a1 b3 c5 d2 e4 f6",
        "(1,2) (2,4)",
        "nan nan nan nan nan nan",
        "246135",
        "20 40 60 10 30 50",
    ];
    let (before, after) = SIX.split_at(24);
    for line in lines {
        for text in
            [format!("{line}\n{SIX}"), format!("{before}{line}\n{after}"), format!("{SIX}{line}\n")]
        {
            let verdict = try_check(&text, task(Queen, 6)).map(|found| found.review.verdict);
            let is_refused_by_line =
                verdict.as_ref().is_err_and(|refusal| refusal.starts_with("Line "));
            assert!(verdict == Ok(Wrong) || is_refused_by_line, "{verdict:?} for\n{text}");
        }
    }
}

#[test]
fn the_lines_that_were_skipped_are_listed() {
    assert_says(
        &format!("My queens\n{SIX}Done in 3 ms\n"),
        task(Queen, 6),
        &[
            "Complete and right",
            "Line 1 was skipped: My queens",
            "Line 6 was not judged: Done in 3 ms",
        ],
    );
    assert_says(
        &classic(&boards(Queen, 5, &[]), "D"),
        task(Queen, 5),
        &["Line 8 was not judged: solutia 2", "8 more lines"],
    );
}

#[test]
fn other_numbers_are_no_totals() {
    let remarks = [
        "Enter the number of queens: 6",
        "6",
        "n = 6",
        "Solutions for 6 queens:",
        "All solutions of the 6-queens problem",
        "Solutions on a 6x6 board",
        "Total time: 12 ms",
        "Nodes visited: 153",
        "Unique solutions: 1",
        "Showing the first 10 solutions",
        "Found 4 solutions in 12 ms (1 unique)",
        "6皇后问题的解",
        "Tema 12",
    ];
    for remark in remarks {
        assert_eq!(
            check(&format!("{remark}\n{SIX}"), task(Queen, 6)).review.verdict,
            Right,
            "{remark}"
        );
        let is_size = remark == "6";
        assert_eq!(
            check(&format!("{SIX}{remark}\n"), task(Queen, 6)).review.verdict == Right,
            !is_size,
            "{remark}"
        );
    }
    assert_says(
        &format!("{SIX}5"),
        task(Queen, 6),
        &["Line 5 gives 5 as the total, which should be 4."],
    );
    assert_says(
        "Solution 7:\n2 4 6 1 3 5\nSolution 8:\n3 6 2 5 1 4\n",
        task(Queen, 6),
        &["incomplete"],
    );
    assert_says(
        &(lists(&boards(Rook, 7, &[])) + "5,040\n"),
        task(Rook, 7),
        &["Its total on line 5041, 5,040, is right."],
    );
}

#[test]
fn the_evidence_has_the_count_and_the_first_of_each_kind() {
    let text = "2 4 1 3\n1 2 3 4\n2 4 1 3\n4 3 2 1\n2 4 2 3\n2 5 1 3\n";
    assert_says(
        text,
        task(Queen, 4),
        &[
            "Checked as 4 queens, 5 of its 6 boards are bad.",
            "Board 2, on line 2, is invalid: the queens on (1, 1) and (2, 2) share a diagonal. 1 more board is wrong in this way.",
            "Board 3, on line 3, is a duplicate: it repeats the board on line 1.",
            "Board 5, on line 5, is invalid: the queens on (1, 2) and (3, 2) share a column.",
            "Board 6, on line 6, is invalid: (2, 5) is off the board.",
            "Solution 2 is missing.",
        ],
    );
}

#[test]
fn a_board_is_shown_as_it_is_and_in_its_own_labels() {
    let found = check("[1, 3, 0, None]", Settings::default()).review;
    assert_eq!((found.verdict, found.labels), (Wrong, Labels::Zero));
    assert!(found.message().contains("row 3 has no queen"), "{}", found.message());
    let ExampleBoard::Board { pieces, .. } = &found.examples[0].shown else { panic!() };
    assert_eq!(**pieces, squares(&[(1, 2), (2, 4), (3, 1)]));
    assert_says("b4 d3 a2 d1", task(Queen, 4), &["the queens on d3 and d1 share a column"]);
}

#[test]
fn the_task_comes_from_the_user_then_the_letters_then_what_fits() {
    let rooks = boards(Rook, 3, &[]);
    let piece_of = |name, text: &str, piece| {
        let settings = Settings { piece, ..Settings::default() };
        mark(name, text, settings).unwrap().query.piece
    };
    assert_eq!(piece_of("nebuni.txt", &classic(&rooks, "T"), Some(Queen)), Queen);
    assert_eq!(piece_of("nebuni.txt", &classic(&rooks, "T"), None), Rook);
    assert_eq!(piece_of("ana/nebuni (2).txt", &lists(&rooks), None), Bishop);
    assert_eq!(piece_of("Tom Bishop.txt", &lists(&rooks), None), Rook);
    assert_eq!(piece_of("Tom Bishop.txt", SIX, None), Queen);
    for (piece, n) in [(Queen, 6), (Rook, 4), (Bishop, 4)] {
        let all = boards(piece, n, &[]);
        assert_eq!(piece_of("", &classic(&all, "R"), None), piece);
        assert_eq!(piece_of("", &lists(&all[1..]), None), piece);
    }
    for n in [5, 8] {
        assert_eq!(piece_of("", &lists(&boards(Queen, n, &["one-diagonal"])), None), Queen);
    }
    assert_says(SIX, Settings::default(), &["queens were assumed", "n = 6 comes from its boards"]);
    assert_says("[]", Settings::default(), &["It is empty."]);
    assert_says("No solution", Settings::default(), &["Set n."]);

    let found = check(&classic(&boards(Rook, 4, &[]), "T"), task(Queen, 4)).review;
    assert_eq!((found.verdict, found.causes.len()), (Wrong, 0));
    assert!(found.message().contains("The task is 4 queens, but this is the listing for 4 rooks."));
}

#[test]
fn pins_and_forbidden_squares_are_part_of_the_task() {
    let pinned = Settings { pinned: squares(&[(1, 2)]), ..task(Queen, 6) };
    assert_eq!(check(&SIX[..12], pinned.clone()).review.verdict, Right);
    assert_says(SIX, pinned, &["it lacks the pin on (1, 2)"]);
    let forbidden = Settings { forbidden: squares(&[(1, 5)]), ..task(Queen, 6) };
    assert_eq!(check(&SIX[..36], forbidden.clone()).review.verdict, Right);
    assert_says(SIX, forbidden, &["(1, 5) is forbidden"]);
    let drawn = "*R.\nR*.\n..R\n\n*R.\n.*R\nR..\n\n*.R\nR*.\n.R.";
    assert_says(drawn, Settings::default(), &["It has 3 of the 6 solutions for 3 rooks."]);
}

#[test]
fn any_one_of_each_family_will_do_for_distinct_solutions() {
    let distinct = Settings { is_distinct: true, ..task(Queen, 6) };
    assert_eq!(check(&SIX[24..36], distinct.clone()).review.verdict, Right);
    assert_says(SIX, distinct, &["is not distinct"]);
}

#[test]
fn an_empty_listing_is_right_where_there_is_no_solution() {
    for text in [
        "",
        "\n",
        "[]",
        "[ ]\n",
        "0\n",
        "No solutions",
        "Nu există soluții",
        "无解",
        "n = ",
        "row 1,row 2,row 3\n",
        "solutions = []",
    ] {
        let found = check(text, task(Queen, 3));
        assert_eq!(
            (found.review.verdict, found.boards, found.review.causes.len()),
            (Right, 0, 0),
            "{text:?}"
        );
    }
    assert_says("Just some words", task(Queen, 3), &["the text has no board"]);
}

#[test]
fn the_other_reading_is_offered_where_there_are_two() {
    let read = |text: &str, is_read_otherwise| {
        let found =
            mark("", text, Settings { is_read_otherwise, ..task(Bishop, 3) }).unwrap().review;
        let ExampleBoard::Board { pieces, .. } = found.examples.last().unwrap().shown.clone()
        else {
            panic!()
        };
        (found.other_reading, pieces)
    };
    assert_eq!(
        read("1 1 1\n2 2 2\n", false),
        (Some("Count from 0 instead".into()), squares(&[(1, 1), (2, 1), (3, 1)]))
    );
    assert_eq!(
        read("1 1 1\n2 2 2\n", true),
        (Some("Count from 1 instead".into()), squares(&[(1, 2), (2, 2), (3, 2)]))
    );
    assert_eq!(read("1 1 1\n3 3 3\n", false).0, None);
}

#[test]
fn in_a_fen_n_is_a_knight() {
    assert_says("N2/N2/N2", task(Bishop, 3), &["has mistakes", "in a FEN, N is a knight"]);
    assert_says("N2/N2/N2", Settings::default(), &["N is a knight"]);
}

#[test]
fn a_board_too_large_to_count_is_still_judged() {
    let evens_then_odds: Vec<_> =
        (1..=100).map(|row| if row <= 50 { 2 * row } else { 2 * row - 101 }).collect();
    assert_says(
        &lists(&[evens_then_odds]),
        Settings::default(),
        &["incomplete", "1 solution for 100 queens", "Some solution"],
    );
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_text_is_judged_or_refused(
        // A long number may be a total, and seeking its n is slow.
        text in prop_oneof![
            15 => "[-0-4Qqnx.*_ ,;|/:=#e()<>\\[\\]\"'\n\r\u{feff}♛é]{0,30}|[01Q.*\n-]{0,24}|([0-9]{1,4}[ ,\n]){0,9}|(a[0-9] |b9|\\PC){0,12}",
            1 => "([0-9]{1,21}[ ,\n]){0,9}",
        ],
        n in prop::option::of(1..6i64),
    ) {
        match try_check(&text, Settings { n, ..Settings::default() }) {
            Ok(found) => prop_assert!(protocol::position::Position::read(&found.link).is_ok(), "{}", found.link),
            Err(refusal) => prop_assert!(refusal.ends_with('.'), "{}", refusal),
        }
    }
}

#[test]
fn only_a_name_that_we_save_carries_a_task() {
    let verdict =
        |name, text, settings| mark(name, text, settings).map(|found| found.review.verdict).ok();
    let one = &SIX[..12];
    for name in [
        "Bob-marked-1.txt",
        "dame-6-marked-1 final.txt",
        "my-dame-6-pinned-1.2.txt",
        "dame-6-pinned-1.2.dat",
        "Ana-distinct.txt",
        "dame-8-pinned-1.2.txt",
        "ture-6-marked-1.txt",
    ] {
        assert_eq!(verdict(name, one, task(Queen, 6)), Some(Partial), "{name}");
    }
    for name in ["dame3.txt", "3 dame.txt", "queens-3.txt"] {
        assert_eq!(verdict(name, "", Settings::default()), None, "{name}");
    }
    assert_eq!(verdict("dame-3.txt", "", Settings::default()), Some(Right));
    assert_eq!(verdict("dame-3.txt", "", task(Queen, 8)), Some(Partial));

    let other_pins = Settings { pinned: squares(&[(1, 3)]), ..task(Queen, 6) };
    let found = mark("dame-6-pinned-1.2 (1).txt", one, other_pins.clone());
    assert_eq!(
        found.unwrap().review.headline.to_string(),
        "Complete and right for 6 queens (1 pinned, 0 forbidden)"
    );
    assert_eq!(verdict("dame.txt", SIX, other_pins.clone()), Some(Right));
    assert_eq!(verdict("dame.txt", &SIX[12..24], other_pins.clone()), Some(Right));
    assert_eq!(verdict("ana.txt", SIX, other_pins), Some(Wrong));
}

#[test]
fn what_is_not_output_is_not_judged() {
    let things = [
        ("", "Am rezolvat problemele 1, 2, 3 si 4.", "no board"),
        ("", "Solutiile pentru exercitiile 1, 2, 3 sunt in arhiva", "no board"),
        ("", "Nu am gasit nicio solutie la timp, imi pare rau", "no board"),
        ("", "老师好，第2题我没有做完。", "no board"),
        ("", "[editor]\nfont=12\nmargins=1 2 3\ntabs=4\n", "."),
        ("", "Nota mea: 10", "."),
        ("", "{\"fontSize\": 92, \"rulers\": [2, 4, 1, 3]}", "JSON"),
        ("", "https://example.org/lab/#place?n=4&pinned=1,2;2,4;3,1;4,3", "link"),
        ("", "#include <stdio.h>\nint x[] = {2, 4, 1, 3};\nint main() {}\n", "source code"),
        ("", "def solve(n):\n    print([2, 4, 1, 3])\n", "source code"),
        ("", "print(92)", "source code"),
        ("", "PK\x03\x04\x14\0\x06\0[Content_Types].xml", "document"),
        ("", "{\\rtf1 2 4 1 3\\par}", "document"),
        ("", "‰PNG\r\n\x1a\n\0\0\0\rIHDR", "picture"),
        ("tema.doc", "ÐÏ\x11à¡±\x1aá\0\0", "document"),
        ("", "Solu\u{fffd}ia 1\n2 4 1 3\n3 1 4 2\n", "Line 1: Characters have been lost"),
        (
            "",
            &"\u{fffd} \u{fffd} \u{fffd} \u{fffd}\n".repeat(4),
            "Line 1: Characters have been lost",
        ),
    ];
    for (name, text, phrase) in things {
        for settings in [Settings::default(), task(Queen, 8), task(Rook, 5)] {
            let found = mark(name, text, settings).map(|found| found.review.message());
            assert!(
                found.as_ref().is_err_and(|refusal| refusal.contains(phrase)),
                "{text}: {found:?}"
            );
        }
    }
}

#[test]
fn a_text_that_may_be_something_else_than_a_listing_is_refused_by_its_line() {
    let steps = "Q...\n....\n....\n....\n\nQ...\n..Q.\n....\n....\n\n.Q..\n...Q\nQ...\n..Q.\n";
    let two_sizes = classic(&boards(Queen, 4, &[]), "D") + &classic(&boards(Queen, 5, &[]), "D");
    for (text, phrase) in [
        (steps, "Line 1: This board is no solution"),
        (&two_sizes, "Line 2: This board is 4 x 4"),
        ("1 0 0 2 10 4 40 92\n", "Line 1: "),
    ] {
        assert_says(text, Settings::default(), &[phrase]);
    }
}

#[test]
fn a_drawing_may_have_its_twin_beside_it_but_no_other_board() {
    let twins = |first| {
        format!("{first}\n.Q..\n...Q\nQ...\n..Q.\n\n[2, 0, 3, 1]\n..Q.\nQ...\n...Q\n.Q..\n")
    };
    assert_says(&twins("[1, 3, 0, 2]"), task(Queen, 4), &["Complete and right"]);
    assert_says(&twins("[1, 2, 0, 3]"), task(Queen, 4), &["Line 1: ", "looks like a board"]);
}
