//! The table of a class.

use crate::printers::{classic, lists};
use crate::school::boards;
use crate::{ask, task, upload};
use chessboard_checker::listing::Settings;
use protocol::files::{Content, Upload};
use protocol::request::MarkClass;
use protocol::review::MarkSheet;
use protocol::words::Language;
use solver::placement::Piece::*;

fn mark(files: Vec<Upload>, settings: Settings) -> MarkSheet {
    ask(MarkClass {
        files: files.into(),
        settings: Settings { is_in_class: true, ..settings },
        language: Language::En,
    })
    .unwrap()
}

#[test]
fn each_file_gets_a_row_whatever_becomes_of_the_others() {
    let printed = |mistakes| classic(&boards(Queen, 5, mistakes), "D");
    let files = vec![
        upload("1/dame.txt", &printed(&[])),
        upload("2/dame.txt", &printed(&["one-diagonal"])),
        upload("3/dame.txt", &printed(&["first-only"])),
        upload("4/dame.txt", "1 3 5 2 4\n1 1 1 1 2\n"),
        upload("5/dame.exe", "MZ\0\0"),
        Upload { name: "6/dame.txt".into(), content: Content::TooLarge(3e8) },
    ];
    let table = mark(files, task(Queen, 5));
    assert_eq!(table.headline, "1 of 6 files right");
    assert_eq!(
        table.details,
        ["Incomplete: 1. Wrong: 2. Not read: 2.", "All were checked as 5 queens."]
    );
    let lines: Vec<_> = table.csv.lines().collect();
    assert_eq!(
        lines[..5],
        [
            "\u{feff}File,Verdict,Boards,Cause",
            "1/dame.txt,right,10,",
            "2/dame.txt,wrong,23,no abs",
            "3/dame.txt,partial,1,\"first solution only, or marks not cleared\"",
            "4/dame.txt,wrong,2,\"1 bad board, cause unknown\""
        ]
    );
    assert!(lines[5].contains("not plain text") && lines[6].contains("287 MB"), "{lines:?}");
}

#[test]
fn files_with_different_tasks_say_so() {
    let table = mark(
        vec![upload("a", "2 4 1 3\n3 1 4 2"), upload("rooks.csv", "1,2\n2,1")],
        Settings::default(),
    );
    assert_eq!(table.rows[1].1, ["rooks.csv", "right", "2", "", "2 rooks"]);
}

#[test]
fn a_files_name_stays_text_in_a_spreadsheet() {
    let names = [
        ("=1+1.txt", "'=1+1.txt"),
        ("-2", "'-2"),
        (" @a.txt", "' @a.txt"),
        ("＝a.txt", "'＝a.txt"),
        ("007", "'007"),
        ("1-2", "'1-2"),
        ("007.txt", "007.txt"),
        ("a;=b.txt", "\"a;=b.txt\""),
        ("a,\"b\".txt", "\"a,\"\"b\"\".txt\""),
    ];
    let table = mark(
        names.iter().map(|(name, _)| upload(name, "2 4 1 3\n3 1 4 2")).collect(),
        Settings::default(),
    );
    for ((_, cell), line) in names.iter().zip(table.csv.lines().skip(1)) {
        assert_eq!(line, format!("{cell},right,2,"));
    }
}

fn verdicts(table: &MarkSheet) -> Vec<&str> {
    table.rows.iter().map(|row| row.1[1].as_str()).collect()
}

#[test]
fn a_class_is_held_to_the_task_that_most_of_it_answers() {
    let right = classic(&boards(Queen, 6, &[]), "D");
    let mut files = vec![upload("dame.txt", &right); 6];
    files.extend([
        upload("dame-6-pinned-1.2.txt", "2 4 6 1 3 5\n"),
        upload("dame-3.txt", ""),
        upload("four.txt", &lists(&boards(Queen, 4, &[]))),
        upload("count.txt", "4\n"),
        upload("faulty.txt", &lists(&boards(Queen, 6, &["one-diagonal"])[1..])),
    ]);
    let table = mark(files, Settings::default());
    assert_eq!(
        verdicts(&table)[5..],
        ["right", "partial", "partial", "no mark", "no mark", "wrong"]
    );
    assert_eq!(table.rows[7].1[3], "It is empty");
    assert!(table.rows[8].1[3].contains("right for 4 queens, but"), "{:?}", table.rows[8]);
    assert!(table.rows[9].1[3].contains("6 queens, their number"), "{:?}", table.rows[9]);
    assert_eq!(table.details.last().unwrap(), "All were checked as 6 queens.");
}

#[test]
fn what_the_teacher_sets_is_not_put_to_the_vote() {
    let four = upload("dame.txt", &lists(&boards(Queen, 4, &[])));
    let files = vec![four.clone(), four, upload("a", &lists(&boards(Queen, 5, &[])))];
    assert_eq!(verdicts(&mark(files, task(Queen, 5))), ["wrong", "wrong", "right"]);
}
