//! `reach`, `knight`, `count`, `solve` and `list`.

use crate::common::{known_counts, seeded};
use crate::shell::{TestShell, on_terminal, piped};
use chessboard_command::Exit::{Done, Refused};
use chessboard_command::Work;
use proptest::prelude::*;
use proptest::sample::select;
use protocol::progress::{Measure, Progress};
use protocol::words::Language;

#[track_caller]
fn bare(line: &str) -> String {
    let ended = piped(line);
    assert_eq!(ended.exit, Done, "{line}: {}", ended.log.warned);
    ended.printed.lines().next().unwrap().into()
}

#[test]
fn the_first_line_is_the_bare_answer_in_every_language() {
    for (line, answer) in [
        ("reach --rows=8 --cols=8 --at=1,1", "18"),
        ("reach --rows=1e18 --cols=10^18 --at=1,1", "2999999999999999994"),
        ("knight --from=0,0 --to=3,5", "4"),
        ("knight --from=-1e18,0 --to=1e18,0", "1000000000000000000"),
        ("knight --rows=3 --cols=3 --to=2,2", "-1"),
        ("count --piece=queen --n=12", "14200"),
        ("count --n=8 --distinct", "12"),
        ("count --n=8 --pinned=1,1", "4"),
        ("count --piece=rook --n=21", "51090942171709440000"),
        ("solve --piece=rook --n=5 --solution=7", "1 3 2 4 5"),
        ("solve --n=8 --solution=-1", "8 4 1 3 6 2 7 5"),
        ("solve --n=4 --image=0m", "3 1 4 2"),
    ] {
        for language in ["en", "ro", "zh"] {
            assert_eq!(bare(&format!("{line} --lang={language}")), answer, "{line}");
        }
    }
}

#[test]
fn a_link_serves_for_the_options_which_change_it() {
    for link in [
        "#place?n=6",
        "place?n=6",
        "https://example.org/lab/?x=1#place?piece=queen&n=6&step=3",
        "#place%3Fn=6",
    ] {
        assert_eq!(bare(&format!("count {link}")), "4");
    }
    assert_eq!(bare("count #place?n=6&pinned=1%2C2 --n=8"), "8");
    assert_eq!(bare("count #place?n=8&puzzle=1&seed=5"), "1");
    assert_eq!(bare("solve #place?n=5&any=3 --solution=3"), "2 4 1 3 5");
    piped("knight #knight?lang=ro").assert_says(Done, &["4 mutări"]);
    piped("knight #knight?lang=ro --lang=en").assert_says(Done, &["4 moves"]);
    piped("reach #reach?rows=0&lang=ro").assert_says(Refused, &["de linii este 0"]);
}

#[test]
fn a_terminal_gets_a_board_and_a_pipe_does_not() {
    let lines = [
        "reach --rows=4 --cols=6 --at=2,2 --blocked=2,5",
        "reach --rows=1e6 --cols=3 --at=500,1",
        "knight --rows=4 --cols=4 --to=2,2 --blocked=4,4 --labels=chess",
        "knight --rows=3 --cols=3 --to=2,2 --lang=zh",
        "knight --to=1,2",
        "count --n=5 --pinned=1,1 --forbidden=2,3",
        "solve --n=4 --labels=zero --lang=ro",
    ];
    let mut shown = String::new();
    for line in lines {
        let (drawn, plain) = (on_terminal(line).printed, piped(line).printed);
        assert!(drawn.starts_with(&format!("{plain}\n")) && !plain.contains(". ."), "{line}");
        shown += &format!("$ {line}\n{drawn}\n");
    }
    insta::assert_snapshot!(shown);
}

#[test]
fn a_board_that_does_not_fit_is_left_out() {
    assert!(on_terminal("solve --n=25 --any").printed.contains(" Q"));
    let narrow = TestShell { terminal_width: Some(40), ..TestShell::default() };
    assert!(!narrow.run("solve --n=25 --any").printed.contains(" Q"));
    let far = on_terminal("knight --to=1000,1000 --map");
    far.assert_says(Done, &["668", " … ", "too large"]);
    assert!(far.printed.len() < 1000);
    assert_eq!(piped("knight --to=1000,1000").printed.matches("->").count(), 668);
}

#[test]
fn a_map_is_printed_into_a_pipe_too() {
    piped("knight --rows=3 --cols=3 --map").assert_says(Done, &["1  0 3 2\n2  3 . 1\n3  2 1 4\n"]);
    piped("reach --rows=1 --cols=4 --map").assert_says(Done, &["1  2 1 1 2\n"]);
    piped("count --n=4 --map").assert_says(Done, &["1  0 1 1 0\n2  1 0 0 1\n"]);
}

#[test]
fn no_solution_is_an_answer_and_a_huge_board_gets_an_unnumbered_one() {
    piped("solve --n=3").assert_says(Done, &["No solution exists"]);
    piped("solve --n=4 --solution=3").assert_says(Done, &["There is no solution 3"]);
    piped("knight --path=99").assert_says(Done, &["There is no path 99"]);
    piped("solve --n=1000").assert_says(Done, &["unnumbered"]);
    assert_eq!(bare("solve --n=1000").split(' ').count(), 1000);
    piped("knight --to=1e9,0").assert_says(Done, &["500000000\n", "listed only up to"]);
}

#[test]
fn a_refusal_names_its_cause_and_prints_nothing() {
    for (line, cause) in [
        ("reach --at=9,9", "[9, 9] is off the board"),
        ("reach --at=e4", "written row,column"),
        ("reach --rows=8&cols=3", "rows is \"8&cols=3\""),
        ("reach #knight?to=1,2", "for the command knight"),
        ("count 8", "\"8\" is neither an option nor a link"),
        ("count #place?size=8", "unknown key \"size\""),
        ("knight --rows=8", "Give both"),
        ("count --piece=pawn", "one of: rook, bishop, queen"),
        ("count --n=28", "only up to n = 27"),
        ("count --n=28 --part=1/2", "only up to n = 27"),
        ("count --workers=0", "workers is \"0\""),
        ("count --part=1/2 --distinct", "Leave out distinct"),
        ("solve --n=100 --solution=1", "only up to n = 64"),
        ("list --n=100", "only up to n = 64"),
        ("list --piece=rook --distinct", "distinct is for queens"),
    ] {
        let ended = piped(line);
        ended.assert_says(Refused, &[cause]);
        assert_eq!(ended.printed, "");
    }
    for part in ["0/4", "5/4", "1/0", "3", "1/2/3", "a/b", "-1/4", "1/1e7", ""] {
        piped(&format!("count --part={part}")).assert_says(Refused, &["must be K/M"]);
    }
}

fn sum_of_parts(options: &str, of: u32) -> u128 {
    let part = |number| {
        let printed = piped(&format!("count {options} --part={number}/{of}")).printed;
        printed.strip_suffix('\n').unwrap().parse::<u128>().unwrap()
    };
    (1..=of).map(part).sum()
}

#[test]
fn parts_that_are_cut_into_shares_add_up_too() {
    assert_eq!(sum_of_parts("--n=18", 2), known_counts("queens")[17].1);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_parts_add_up_to_the_total(piece in select(&["rook", "bishop", "queen"][..]), n in 1..13u32, row in 1..13u32, is_marked: bool, of in 1..40u32) {
        let marks = if is_marked { format!(" --forbidden={},1", row.min(n)) } else { String::new() };
        let options = format!("--piece={piece} --n={n}{marks}");
        prop_assert_eq!(sum_of_parts(&options, of).to_string(), bare(&format!("count {options}")));
    }
}

#[test]
fn a_listing_is_the_classic_file_and_stops_with_its_reader() {
    assert_eq!(
        piped("list --piece=bishop --n=5").printed,
        include_str!("../../../../tests/data/listings/nebuni-5.txt")
    );
    assert_eq!(
        piped("list --n=5 --distinct --csv").printed,
        "row 1,row 2,row 3,row 4,row 5\n1,3,5,2,4\n2,5,3,1,4\n"
    );
    assert_eq!(piped("list --n=3").printed, "");
    let endless =
        TestShell { most_writes: Some(2), ..TestShell::default() }.run("list --piece=rook --n=30");
    assert_eq!(
        (endless.exit, endless.log.writes.len(), endless.log.warned.as_str()),
        (Done, 2, "")
    );
}

#[test]
fn a_listing_in_json_is_one_array_however_many_parts_it_has() {
    for options in ["--n=2", "--n=4", "--piece=rook --n=6"] {
        let strings: Vec<String> =
            serde_json::from_str(&piped(&format!("list {options} --json")).printed).unwrap();
        assert_eq!(strings.concat(), piped(&format!("list {options}")).printed);
    }
}

#[test]
fn progress_tells_the_time_left() {
    let works = on_terminal("list --piece=rook --n=8").log.works;
    let done: Vec<_> = works.iter().filter_map(|work| work.done).collect();
    assert!(
        done.len() > 3 && done.is_sorted() && (0.7..1.0).contains(&done[done.len() - 1]),
        "{done:?}"
    );

    let work = Work {
        name: "Counting".into(),
        measure: Measure::Time,
        done: None,
        workers: None,
        language: Language::En,
    };
    let mut progress = Progress::default();
    progress.note(Some(0.0), Vec::new(), 0.0);
    assert_eq!(work.status(&progress, 2000.0), "Counting: 2 s so far");
    for second in 1..=60 {
        progress.note(Some(f64::from(second) / 240.0), Vec::new(), f64::from(1000 * second));
    }
    assert_eq!(work.status(&progress, 60_000.0), "Counting: 25%, about 3 minutes left");

    let search = on_terminal("solve --n=8 --forbidden=1,1 --any=0").log.works.remove(0);
    assert_eq!(
        search.status(&progress, 60_000.0),
        "Looking for a solution: gives up in about 3 minutes"
    );
}

#[test]
fn a_range_of_sizes_gives_a_table() {
    assert_eq!(piped("count --n=7..10").printed, " 7  40\n 8  92\n 9  352\n10  724\n");
    assert_eq!(on_terminal("count --n=8..8 --distinct").printed, "n  Distinct solutions\n8  12\n");
    assert_eq!(
        piped("count #place?piece=rook&forbidden=1,1 --n=2..4").printed,
        "2  1\n3  4\n4  18\n"
    );
}

#[test]
fn a_range_is_refused_before_any_of_it_is_printed() {
    for (options, cause) in [
        ("--n=12..4", "the smaller first"),
        ("--n=4..", "two whole numbers"),
        ("--n=4..x", "two whole numbers"),
        ("--n=0..4", "must be at least 1"),
        ("--n=4..28", "n is 28"),
        ("--n=1..1e18", "can be at most"),
        ("--n=4..8 --pinned=6,1", "off the board"),
        ("--n=4..8 --map", "Leave out map"),
        ("--n=4..8 --part=1/2", "Leave out map"),
    ] {
        let ended = piped(&format!("count {options}"));
        assert_eq!(ended.printed, "", "{options}");
        ended.assert_says(Refused, &[cause]);
    }
}

#[test]
fn a_large_board_that_is_mostly_pinned_is_answered_in_order() {
    let columns = bare("solve --n=80 --any=2");
    let pins = columns.split(' ').zip(1..).skip(14).map(|(col, row)| format!("{row},{col}"));
    let task = format!("--n=80 --pinned={}", Vec::from_iter(pins).join(";"));
    let listed = piped(&format!("list {task} --csv")).printed.replace(',', " ");
    let listed = Vec::from_iter(listed.lines().skip(1));
    assert!(listed.len() > 1 && listed.contains(&columns.as_str()));
    assert_eq!(bare(&format!("count {task}")), listed.len().to_string());
    assert_eq!(bare(&format!("solve {task}")), listed[0]);
    piped(&format!("count {task} --map")).assert_says(Done, &[&format!(" {} ", listed.len())]);
    // Half pinned, the first in order is out of reach.
    let half = bare("solve --n=128 --any=23");
    let pins = half.split(' ').zip(1..=64).map(|(col, row)| format!("{row},{col}"));
    piped(&format!("solve --n=128 --pinned={}", Vec::from_iter(pins).join(";")))
        .assert_says(Done, &["Some solution"]);
}
