//! `test place`, on the textbook program with each mistake and each way to print.

use crate::printers::{PRINTERS, classic, lists};
use crate::school::boards;
use crate::shell::{ended, prints, tested};
use chessboard_command::Exit::{Done, NotRight, Refused};
use chessboard_command::ProgramEnd;
use solver::placement::Piece::{Bishop, Queen, Rook};

fn n_in(input: &str) -> usize {
    input.strip_suffix('\n').unwrap().parse().unwrap()
}

#[test]
fn a_right_program_passes_however_it_prints() {
    let mut blamed = Vec::new();
    for piece in [Queen, Rook, Bishop] {
        // A wrapped line takes four columns or more.
        for printer in
            PRINTERS.iter().filter(|printer| piece == Queen || !printer.name.starts_with("wrapped"))
        {
            let program = |input: &str| match &boards(piece, n_in(input), &[])[..] {
                [] => prints("No solution\n"),
                all => prints((printer.print)(all)),
            };
            let found = tested(&format!("test place --piece={}", piece.name()), program);
            if found.exit != Done {
                blamed.push(format!(
                    "{piece:?}, {}: {}",
                    printer.name,
                    found.printed.lines().take(3).collect::<Vec<_>>().join(" / ")
                ));
            }
        }
    }
    assert!(blamed.is_empty(), "{}", blamed.join("\n"));
}

#[test]
fn each_mistake_is_named() {
    for (piece, mistake, phrase) in [
        (Queen, "one-diagonal", "without abs"),
        (Queen, "no-column-test", "the same column"),
        (Queen, "no-diagonal-test", "the same diagonal"),
        (Queen, "and-for-or", "in place of"),
        (Queen, "skips-first-row", "skips the first row"),
        (Queen, "skips-previous-row", "the row just above"),
        (Queen, "previous-row-only", "overwrites"),
        (Queen, "past-last-column", "one column too many"),
        (Queen, "stops-a-row-early", "a row early"),
        (Queen, "first-only", "stops at the first"),
        (Bishop, "misses-first-column", "never tries the first"),
        (Bishop, "misses-last-column", "never tries the last"),
        (Rook, "not-undone", "does not clear"),
    ] {
        let found = tested(&format!("test place --piece={}", piece.name()), |input| {
            prints(lists(&boards(piece, n_in(input), &[mistake])))
        });
        found.assert_says(NotRight, &[phrase, "Input: ", "mistake="]);
    }
}

#[test]
fn the_failure_is_the_smallest_and_larger_boards_narrow_its_causes() {
    let found = tested("test place", |input| {
        prints(lists(&boards(Queen, n_in(input), &["skips-first-row"])))
    });
    found.assert_says(
        NotRight,
        &["With n = 3: The listing has mistakes", "Input: 3\n", "skips the first row"],
    );
    assert!(!found.printed.contains("It prints the same"), "{}", found.printed);
}

#[test]
fn a_mistake_that_larger_boards_rule_out_is_not_named() {
    let program = |input: &str| match n_in(input) {
        4 => prints("2 4 1 3\n"),
        n => prints(lists(&boards(Queen, n, &[]))),
    };
    let found = tested("test place", program);
    found.assert_says(NotRight, &["Input: 4\n", "Solution 2 is missing"]);
    assert!(!found.printed.contains("exactly what"), "{}", found.printed);
}

#[test]
fn a_program_for_one_n_is_told_so_and_can_be_tested_on_it() {
    let eight = |_: &str| prints(classic(&boards(Queen, 8, &[]), "D"));
    tested("test place", eight).assert_says(Refused, &["could not feed", "add --n 8"]);
    tested("test place --n=8", eight).assert_says(Done, &["Complete and right"]);
}

#[test]
fn a_counter_that_wraps_is_named_though_the_boards_are_right() {
    let program = |input: &str| {
        let numbered = (1..).zip(boards(Rook, n_in(input), &[]));
        prints(
            numbered
                .map(|(number, board): (u32, _)| {
                    format!("solutia {}\n{}", number as u8, lists(&[board]))
                })
                .collect::<String>(),
        )
    };
    tested("test place --piece=rook", program).assert_says(Done, &["keeps its count in a byte"]);
}

#[test]
fn a_fault_is_blamed_on_its_n() {
    for ending in [ProgramEnd::TimedOut, ProgramEnd::Flooded, ProgramEnd::Exited(1.0)] {
        let program = |input: &str| match n_in(input) {
            6.. => ended("", ending.clone()),
            n => prints(lists(&boards(Queen, n, &[]))),
        };
        let found = tested("test place", program);
        found.assert_says(NotRight, &["With n = 6: It ", "Input: 6\n", "#place?piece=queen&n=6"]);
        assert!(found.log.waited <= 10.0);
    }
}

#[test]
fn a_program_that_prints_nothing_is_asked_about_its_file() {
    tested("test place", |_| prints(""))
        .assert_says(Refused, &["give that file to chessboard-lab check"]);
}

#[test]
fn what_a_right_program_does_below_four_is_its_own_affair() {
    let endings = [
        prints("*** N-Queens, version 2 ***\nEnter n: "),
        prints("Impossible\n"),
        prints("Problema nu are solutii\n"),
        prints("n must be at least 4\n"),
        ended("n >= 4, please", ProgramEnd::Exited(1.0)),
        ended("Enter n again: Enter n again: ", ProgramEnd::Flooded),
        prints(lists(&boards(Queen, 8, &[]))),
    ];
    for (piece, small) in
        [Queen, Rook].into_iter().flat_map(|piece| endings.iter().map(move |run| (piece, run)))
    {
        let program = |input: &str| match n_in(input) {
            ..4 => small.clone(),
            n => ended(&lists(&boards(piece, n, &[])), ProgramEnd::Exited(7.0)),
        };
        // Three rooks do have solutions.
        let denies = small.output.starts_with("Impossible") || small.output.starts_with("Problema");
        let found = tested(&format!("test place --piece={}", piece.name()), program);
        found.assert_says(if piece == Rook && denies { NotRight } else { Done }, &[]);
    }
}

#[test]
fn a_program_is_held_to_its_goal() {
    let count = |input: &str| prints(format!("Enter n: {}", boards(Queen, n_in(input), &[]).len()));
    tested("test place", count).assert_says(Done, &["Its counts of queens are right"]);
    tested("test place --goal=all", count).assert_says(NotRight, &["no board", "\"count\""]);
    let one = |input: &str| prints(lists(&boards(Queen, n_in(input), &["first-only"])));
    tested("test place --goal=one", one).assert_says(Done, &["Its solution for queens"]);
    let faulty =
        |input: &str| prints(boards(Queen, n_in(input), &["one-diagonal"]).len().to_string());
    tested("test place --goal=count", faulty)
        .assert_says(NotRight, &["Input: 3\nExpected: 0\nGot: 3\n"]);
}

#[test]
fn a_program_that_solves_another_n_than_it_reads_is_wrong() {
    let program = |input: &str| prints(lists(&boards(Queen, n_in(input) - 1, &[])));
    tested("test place", program).assert_says(NotRight, &["solves another n"]);
}
