//! The text reader: every form, the ways files get saved, and what it must refuse.

use crate::common::{assert_invalid, assert_too_large, seeded, squares};
use chessboard_checker::boards::{Written, visit_sound_boards};
use chessboard_checker::limits::TEXT_BYTES;
use proptest::collection::vec;
use proptest::prelude::*;
use protocol::Result;
use solver::board::Square;
use solver::job::{Job, finish};
use solver::placement::listing::{Format, Listing};
use solver::placement::{Direction, Piece, Puzzle, squares_of};

/// The first solution for four queens.
const ONE_BOARD: &[&str] = &[
    "solutia 0\n* D * * \n* * * D \nD * * * \n* * D * \n\n",
    ".Q..\n...Q\nQ...\n..Q.",
    "- R - -\n- - - R\nR - - -\n- - R -",
    "_B__\n___B\nB___\n__B_",
    "*T**\n***T\nT***\n**T*",
    ".,N,.,.\n.,.,.,N\nN,.,.,.\n.,.,N,.",
    "+---+---+---+---+\n| . | Q | . | . |\n| . | . | . | Q |\n| Q | . | . | . |\n| . | . | Q | . |",
    "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0",
    "0100\n0001\n1000\n0010",
    "[[0,1,0,0],[0,0,0,1],[1,0,0,0],[0,0,1,0]]",
    "[[0. 1. 0. 0.]\n [0. 0. 0. 1.]\n [1. 0. 0. 0.]\n [0. 0. 1. 0.]]",
    "0. 1. 0. 0.\n0. 0. 0. 1.\n1. 0. 0. 0.\n0. 0. 1. 0.",
    r#"[".Q..","...Q","Q...","..Q."]"#,
    r#"["0100","0001","1000","0010"]"#,
    "[\n  \".Q..\",\n  \"...Q\",\n  \"Q...\",\n  \"..Q.\"\n]",
    "[['.', 'Q', '.', '.'], ['.', '.', '.', 'Q'], ['Q', '.', '.', '.'], ['.', '.', 'Q', '.']]",
    "2 4 1 3",
    "2;4;1;3",
    "[1,3,0,2]",
    "(1, 3, 0, 2)",
    "'(2 4 1 3)",
    "'((1 3 0 2))",
    r#""2","4","1","3""#,
    "2.0,4.0,1.0,3.0",
    "2.000000000000000000e+00 4.000000000000000000e+00 1.000000000000000000e+00 3.000e+00",
    "[\n  2,\n  4,\n  1,\n  3\n]",
    "[\n  2, 4,\n  1, 3\n]",
    "Solution 1: 2 4 1 3",
    "x = [2, 4, 1, 3]",
    "1. 2 4 1 3",
    "1) [2, 4, 1, 3]",
    "1Q2/3Q/Q3/2Q1",
    "1q2/3q/q3/2q1 w - - 0 1",
];

async fn read_boards(text: &str) -> Result<Vec<Written>> {
    let mut boards = Vec::new();
    visit_sound_boards(&text, &mut |board| {
        let Written { line, n, pieces, forbidden, .. } = board.clone();
        boards.push(Written { line, n, pieces, forbidden, ..Written::default() });
    })
    .await?;
    Ok(boards)
}

pub fn pieces(columns: &[u32]) -> Vec<Square> {
    squares_of(columns).collect()
}

pub fn read(text: &str) -> Result<Vec<Written>> {
    finish(read_boards(text))
}

#[track_caller]
fn assert_reads_as(text: &str, expected: &[&[u32]]) {
    let strip = |board: Written| (board.n, board.pieces, board.forbidden);
    let found = read(text).map(|boards| boards.into_iter().map(strip).collect::<Vec<_>>());
    let expected = expected.iter().map(|columns| (columns.len(), pieces(columns), Vec::new()));
    assert_eq!(found, Ok(expected.collect()), "{text:?}");
}

#[test]
fn every_form_is_read_however_it_was_typed() {
    for form in ONE_BOARD {
        let retyped = [
            form.to_string(),
            form.to_lowercase(),
            form.to_uppercase(),
            form.replace(' ', "\t"),
            form.replace(' ', "   "),
            form.replace('\n', "\r\n"),
            form.replace('\n', "\r"),
            form.replace('\n', " \n\n  "),
            format!("\u{feff}\n\n{form}\n\n"),
            format!("```text\n{form}\n```"),
            format!("{form}\nTotal: 1 solution in 0.02 s"),
        ];
        retyped.iter().for_each(|text| assert_reads_as(text, &[&[2, 4, 1, 3]]));
    }
}

#[test]
fn a_title_changes_nothing() {
    let titles = [
        "My queens",
        "N-Queens\n--------",
        "Dame, n = 4",
        "4x4",
        "4",
        "92",
        "2026-12-25",
        "v2",
        "Homework 25 12 2026",
        "Ферзи",
        "# 1 2 3 4",
        "Ana's \"best\" (so far",
    ];
    for (title, form) in
        titles.iter().flat_map(|title| ONE_BOARD.iter().map(move |form| (title, form)))
    {
        assert_reads_as(&format!("{title}\n{form}"), &[&[2, 4, 1, 3]]);
    }
    assert_reads_as("Col 1 2 3 4\n0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0", &[&[2, 4, 1, 3]]);
    // A count of solutions that looks like a row of a matrix.
    assert_reads_as("10\n1 3 5 2 4\n1 4 2 5 3", &[&[1, 3, 5, 2, 4], &[1, 4, 2, 5, 3]]);
}

#[test]
fn boards_follow_each_other_with_or_without_a_rule() {
    for form in ONE_BOARD {
        for between in ["\n", "\n\n", "\n----------\n", "\n=====\n", "\n*********\n", "\nNext\n"] {
            assert_reads_as(&[*form, *form].join(between), &[&[2, 4, 1, 3], &[2, 4, 1, 3]]);
        }
    }
    assert_reads_as("[[1,3,0,2],[2,0,3,1]]", &[&[2, 4, 1, 3], &[3, 1, 4, 2]]);
    assert_reads_as("Q\n\nQ.\nQ.", &[&[1], &[1, 1]]);
}

#[test]
fn an_empty_row_is_not_taken_for_a_rule() {
    for text in
        ["---\n-Q-\n---", "* * *\n* D *\n* * *", "___\n_Q_\n___", "000\n010\n000", "3/1Q1/3"]
    {
        let board = Written {
            line: 1,
            n: 3,
            pieces: squares(&[(2, 2)]),
            forbidden: Vec::new(),
            ..Written::default()
        };
        assert_eq!(read(text), Ok(vec![board]), "{text}");
    }
    assert_eq!(read("---\n---\n---"), Ok(vec![Written { line: 1, n: 3, ..Written::default() }]));
}

#[test]
fn stars_are_forbidden_only_beside_other_blanks() {
    let boards = read("***\n.Q.\n..*\n\n***\n*Q*\n***").unwrap();
    assert_eq!(boards[0].forbidden, squares(&[(1, 1), (1, 2), (1, 3), (3, 3)]));
    assert_eq!((boards[1].line, boards[1].forbidden.len()), (5, 0));
}

#[test]
fn a_zero_anywhere_makes_all_lists_count_from_zero() {
    assert_reads_as("1 1 1\n2 2 2", &[&[1, 1, 1], &[2, 2, 2]]);
    assert_reads_as("1 1 1\n2 2 2\n0 0 0", &[&[2, 2, 2], &[3, 3, 3], &[1, 1, 1]]);
    assert_reads_as("1", &[&[1]]);
    assert_reads_as("[0]", &[&[1]]);
}

#[test]
fn wide_boards_are_read() {
    let columns: Vec<u32> = (1..=12).collect();
    let rank = |col: &u32| format!("{}R{}", col - 1, 12 - col);
    assert_reads_as(&columns.iter().map(rank).collect::<Vec<_>>().join("/"), &[&columns]);
    assert_reads_as(&format!("{columns:?}"), &[&columns]);
}

#[test]
fn what_is_ragged_or_ambiguous_is_refused_with_its_line() {
    let texts = [
        ("", "the text has no board"),
        ("Just some words", "the text has no board"),
        (".Q..\n...Q\nQ..\n..Q.", "Line 3: This row has 3 cells"),
        ("Title\r\n\r\n.Q..\r\n...Q\r\nQ...", "Line 3: This board is 4 wide and so needs 4 rows"),
        (".Q..\n...Q\nsolutia 2\nQ...\n..Q.", "has 2 before line 3"),
        ("1000\n001\n0100\n0010", "Line 2: This row has 3 cells"),
        (".Qx.\n...Q\nQ...\n..Q.", "Line 1: \".Qx.\""),
        ("2 4 1 3\n3 1 4", "Line 2: This list has 3 columns"),
        ("2 4 1 3\n3", "Line 2: This list has 1 column,"),
        (".Q..\nQ\nQ...\n..Q.", "Line 2: This row has 1 cell,"),
        ("1Q2/3Q/Q/2Q1", "is 1 wide."),
        (
            "2 4 1 3\n3 1 5 2",
            "Line 2: 5 is off the board: with n = 4, rows and columns run from 1 to 4.",
        ),
        (
            "2 4 1 3\n2 0 3 1\n1 3 0 2",
            "Line 1: 4 is off the board: with n = 4, rows and columns run from 0 to 3.",
        ),
        ("2 4 -1 3\n3 1 4 2", "Line 1: The board has no column for row 3."),
        ("2 4 1 3\n3 1 4.5 2", "Line 2: \"4.5\""),
        ("2 4 1 3\n3 1 four 2", "Line 2: \"four\""),
        ("#N/A,4,1,3\n3,1,4,2", "Line 1: The board has no column for row 1."),
        ("NaN,4,1,3\n3,1,4,2", "Line 1: The board has no column for row 1."),
        ("inf 3 0 2\n\n2 0 3 1", "Line 1: The board has no column for row 0."),
        ("2,,1,3", "Line 1: The board has no column for row 2."),
        ("2 4 1 3\n. Q 1 .", "Line 2: This row mixes"),
        ("Q.\nQ.\n2 1", "Line 3: "),
        ("1 0\n0 1", "Line 1: Rows of two zeros and ones"),
        ("[2, 4,\n1, 3", "Line 2: The text ends inside a bracket"),
        ("\n[\".Q..]", "Line 2: This board is 4 wide"),
        ("1Q2/3Q/Q4/2Q1", "Line 1: The FEN has 4 ranks"),
        ("1K2/3Q/Q3/2Q1", "Line 1: The FEN has a K"),
    ];
    for (text, cause) in texts {
        assert_invalid(read(text), cause);
    }
}

#[test]
fn a_grid_with_blank_cells_is_not_taken_for_boards_of_one() {
    assert_reads_as(",Q,,\n,,,Q\nQ,,,\n,,Q,", &[&[2, 4, 1, 3]]);
    assert_reads_as("+---+---+\n| Q |   |\n+---+---+\n| Q |   |", &[&[1, 1]]);
    assert_invalid(read(" Q  \n   Q\nQ   \n  Q "), "Line 1: This row has one cell");
}

#[test]
fn text_is_limited_to_64_megabytes() {
    assert_too_large(read(&" ".repeat(TEXT_BYTES + 1)), "at most 64 MB");
}

#[test]
fn a_long_text_pauses_even_if_it_is_one_line() {
    for text in ["2 4 1 3\n", "[2,4,1,3],"].map(|entry| entry.repeat(20_000)) {
        let mut pauses = 0;
        Job::new(read_boards(&text)).run(|| {
            pauses += 1;
            true
        });
        assert!(pauses >= 10, "{pauses}");
    }
}

/// Whatever is read lies on its board, in order; whatever is refused has a line number.
fn assert_sound(text: &str) {
    match read(text) {
        Ok(boards) => {
            for Written { n, pieces, forbidden, .. } in boards {
                let is_on = |square: &Square| {
                    [square.row, square.col].iter().all(|at| (1..=n as i64).contains(at))
                };
                assert!(pieces.iter().chain(&forbidden).all(is_on), "{text:?}");
                assert!(pieces.is_sorted() && forbidden.is_sorted(), "{text:?}");
            }
        }
        Err(refusal) => assert!(refusal.to_string().to_lowercase().contains("line "), "{refusal}"),
    }
    // Whatever it says, it must not panic.
    _ = crate::try_check(text, Default::default());
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn arbitrary_text_is_read_or_refused(
        text in "[-0-4Qqnx.*_ ,;|/:=#e()\\[\\]\"'\n\r\u{feff}♛é]{0,24}|[01Q.*\n-]{0,16}|\\PC{0,12}",
        bytes in vec(any::<u8>(), 0..12),
    ) {
        assert_sound(&text);
        assert_sound(&String::from_utf8_lossy(&bytes));
    }

    #[test]
    fn damaged_boards_are_read_or_refused(
        form in prop::sample::select(ONE_BOARD),
        at in any::<prop::sample::Index>(),
        cut in 0..4usize,
        // A long number may be a total, and seeking its n is slow.
        noise in prop_oneof![9 => "[-0-9Qx.* ,/:\\[\\]\"\né]{0,3}", 1 => "9{10,25}"],
    ) {
        let at = at.index(form.len());
        assert_sound(&[&form[..at], &noise, &form[form.len().min(at + cut)..]].concat());
    }
}

#[test]
fn empty_rows_are_not_taken_for_rules() {
    let pieces = |text: &str| -> Vec<Vec<(i64, i64)>> {
        let squares = |board: Written| board.pieces.iter().map(|at| (at.row, at.col)).collect();
        read(text).unwrap().into_iter().map(squares).collect()
    };
    for blank in [".", "-", "_", "*"] {
        let text = "...\n...\n..Q\nQ..\n...\n.Q.\n".replace('.', blank);
        assert_eq!(pieces(&text), [vec![(3, 3)], vec![(1, 1), (3, 2)]], "{text}");
    }
    assert_eq!(pieces(r#"["***","*q*","***"] ["*q*","**q","***"]"#).len(), 2);
    assert_eq!(pieces(r#"["...","QQ*","***"]"#), [[(2, 1), (2, 2)]]);
    assert_eq!(pieces("_ _ _\n_ * *\n* N N"), [[(3, 2), (3, 3)]]);
    assert_eq!(pieces("0,0,0\n0,0,0\n0,0,0"), [[]]);
}

#[test]
fn odd_boards_are_read_at_face_value() {
    for text in ["1) 1\n2) 1", "1. 0\n2. 0", "[1]\n[1]", "1) [0]\n2) [0]", "[[1]]\n[[1]]"] {
        assert_reads_as(text, &[&[1], &[1]]);
    }
    assert_reads_as("1. [2, 0, 0, 1]", &[&[3, 1, 1, 2]]);
    assert_reads_as("2 4 1 3 3 1 4 2", &[&[2, 4, 1, 3, 3, 1, 4, 2]]);
    assert_eq!(read("1;1;0\n1;1;1\n0;0;1").unwrap()[0].pieces.len(), 6);
}

#[test]
fn a_line_of_empty_cells_between_boards_is_a_rule() {
    for rule in ["....", "..............", "----", "****"] {
        let text = format!(".Q..\n...Q\nQ...\n..Q.\n{rule}\n..Q.\nQ...\n...Q\n.Q..\n");
        assert_reads_as(&text, &[&[2, 4, 1, 3], &[3, 1, 4, 2]]);
        let lacking_a_rule = text + ".Q..\n...Q\nQ...\n..Q.\n";
        assert_reads_as(&lacking_a_rule, &[&[2, 4, 1, 3], &[3, 1, 4, 2], &[2, 4, 1, 3]]);
    }
}

#[test]
fn moved_columns_are_put_back_by_their_header() {
    for text in [
        "row 2,row 1,row 3,row 4\n4,2,1,3\n1,3,4,2\n",
        "row 4,row 3,row 2,row 1,\n3,1,4,2,0\n2,4,1,3,1\n",
        "r0\tr1\tr2\tr3\tsolution\n1\t3\t0\t2\t1\n2\t0\t3\t1\t2\n",
        "V3;V1;V2;V4\n1,00;2,00;4,00;3,00;\n4,00;3,00;1,00;2,00;\nTotal: 2\n",
        "\"V4\",\"V1\",\"V2\",\"V3\"\n\"3\",\"2\",\"4\",\"1\"\n\"2\",\"3\",\"1\",\"4\"\n",
        "row 1,row 2,row 3,row 4,\n2,4,1,3,\n3,1,4,2,\n",
    ] {
        assert_reads_as(text, &[&[2, 4, 1, 3], &[3, 1, 4, 2]]);
    }
}

#[test]
fn our_own_listings_read_back() {
    for piece in [Piece::Rook, Piece::Bishop, Piece::Queen] {
        for (n, format) in (4..=6).flat_map(|n| [(n, Format::Classic), (n, Format::Csv)]) {
            let puzzle = Puzzle::new(piece, n).unwrap();
            let mut listing = Listing::new(&puzzle, format).unwrap();
            let text: String = std::iter::from_fn(|| finish(listing.next_entry())).collect();
            let mut solutions = puzzle.solutions(Direction::Forward, None).unwrap();
            let all =
                std::iter::from_fn(|| finish(solutions.advance())).map(|columns| pieces(&columns));
            assert!(
                read(&text).unwrap().into_iter().map(|board| board.pieces).eq(all),
                "{text:.200}"
            );
        }
    }
}
