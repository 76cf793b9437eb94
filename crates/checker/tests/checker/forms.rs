//! Every way of printing boards gets the verdict that the boards deserve.

use crate::printers::{PRINTERS, Printer};
use crate::school::boards;
use crate::{task, try_check};
use chessboard_checker::Verdict::{self, *};
use chessboard_checker::listing::Settings;
use solver::placement::Piece::{self, *};

/// Tries each printer, with the size set and without, and lists all that fail.
fn assert_all(
    piece: Piece,
    printed: &[Vec<i64>],
    retype: impl Fn(String) -> String,
    verdict: Verdict,
    cause: Option<&str>,
) {
    let n = printed[0].len();
    let mut failures = Vec::new();
    for Printer { name, print } in PRINTERS {
        let text = retype(print(printed));
        for settings in [task(piece, n), Settings { n: None, ..task(piece, n) }] {
            let found = try_check(&text, settings.clone());
            let causes: Vec<_> = cause.into_iter().collect();
            let holds = found.as_ref().is_ok_and(|found| {
                let is_blamed_rightly = if cause.is_some() {
                    found.review.causes.iter().any(|id| causes.contains(&id.as_str()))
                } else {
                    found.review.causes.is_empty()
                };
                (found.review.verdict, found.boards as usize, found.query.n as usize)
                    == (verdict, printed.len(), n)
                    && is_blamed_rightly
            });
            if !holds {
                failures.push(format!(
                    "{name}, n = {:?}: {:?}",
                    settings.n,
                    found.map(|found| found.review.message())
                ));
                break;
            }
        }
    }
    assert!(failures.is_empty(), "{n} {piece:?}s:\n{}", failures.join("\n"));
}

#[test]
fn a_right_listing_is_right_in_every_form() {
    for (piece, n) in [
        (Queen, 4),
        (Queen, 5),
        (Queen, 6),
        (Queen, 8),
        (Queen, 9),
        (Rook, 4),
        (Rook, 5),
        (Bishop, 4),
        (Bishop, 5),
    ] {
        assert_all(piece, &boards(piece, n, &[]), |text| text, Right, None);
    }
}

#[test]
fn how_a_file_was_saved_changes_nothing() {
    let retypings: [fn(String) -> String; 6] = [
        |text| text.replace('\n', "\r\n"),
        |text| text.replace('\n', "\r"),
        |text| text.trim_end().into(),
        |text| format!("\u{feff}\n{text}\n\n\u{1a}"),
        |text| {
            format!(
                "Homework 3, class 10 B\nN-Queens (n = 6)\n\n{text}\nTime: 0.003 s\nPress any key to continue . . .\n"
            )
        },
        |text| format!("```\n{text}```\nProcess exited with code 0"),
    ];
    for retype in retypings {
        assert_all(Queen, &boards(Queen, 6, &[]), retype, Right, None);
    }
}

#[test]
fn a_total_is_checked_in_every_form() {
    let all = boards(Queen, 7, &[]);
    for (count, verdict) in [(40, Right), (41, Wrong)] {
        assert_all(Queen, &all, |text| format!("{text}\nTotal: {count}\n"), verdict, None);
        assert_all(Queen, &all, |text| format!("{text}{count}\n"), verdict, None);
        assert_all(Queen, &all, |text| format!("{text}7皇后问题共有{count}种解法"), verdict, None);
        assert_all(
            Queen,
            &all,
            |text| format!("There are {count} solutions for 7 queens.\n{text}"),
            verdict,
            None,
        );
    }
    assert_all(Queen, &all[..3], |text| format!("{text}\nSunt 40 de soluții\n"), Partial, None);
}

#[test]
fn a_missing_repeated_or_bad_board_is_found_in_every_form() {
    let all = boards(Queen, 8, &[]);
    for at in [0, 60, 91] {
        let changed = |change: &dyn Fn(&mut Vec<Vec<i64>>)| {
            let mut boards = all.clone();
            change(&mut boards);
            boards
        };
        assert_all(Queen, &changed(&|boards| _ = boards.remove(at)), |text| text, Partial, None);
        assert_all(
            Queen,
            &changed(&|boards| boards.insert(at, all[7].clone())),
            |text| text,
            Wrong,
            None,
        );
        assert_all(
            Queen,
            &changed(&|boards| boards[at][3] = boards[at][5]),
            |text| text,
            Wrong,
            None,
        );
    }
}

#[test]
fn a_mistake_is_named_in_every_form() {
    for (mistake, n, verdict) in [
        ("one-diagonal", 5, Wrong),
        ("no-column-test", 4, Wrong),
        ("and-for-or", 4, Wrong),
        ("previous-row-only", 5, Wrong),
        ("first-only", 8, Partial),
    ] {
        assert_all(Queen, &boards(Queen, n, &[mistake]), |text| text, verdict, Some(mistake));
    }
}

#[test]
fn a_listing_that_is_cut_anywhere_is_never_called_right_or_blamed_for_more() {
    let all = boards(Queen, 7, &[]);
    let mut failures = Vec::new();
    for Printer { name, print } in PRINTERS {
        let (text, start, end) = (print(&all), print(&all[..10]).len(), print(&all[..11]).len());
        for cut in (start..end).filter(|&cut| text.is_char_boundary(cut)) {
            let found = try_check(&text[..cut], task(Queen, 7));
            let holds = found.as_ref().is_ok_and(|found| {
                found.review.verdict == Partial
                    && found.review.causes.iter().all(|id| id == "cut-short")
            });
            if !holds {
                let tail = &text[text[..cut].rfind('\n').unwrap_or(start - 1) + 1..cut];
                failures.push(format!(
                    "{name}, at {tail:?}: {:?}",
                    found.map(|found| found.review.message())
                ));
                break;
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
