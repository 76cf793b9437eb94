//! Numbers and squares as people type them, and the three styles of label.

use crate::common::{assert_invalid, assert_too_large, squares};
use checker::Labels;
use chessboard_protocol::Result;
use chessboard_protocol::typed::{self, read_square, read_squares};
use chessboard_protocol::words::{Language, Words};
use proptest::prelude::*;
use solver::BigInt;
use solver::board::{Board, Square};
use solver::limits::COORDINATE;

const STYLES: [Labels; 3] = [Labels::One, Labels::Zero, Labels::Chess];

fn read_integer(name: &str, text: &str) -> Result<i64> {
    typed::read_integer(name, text, Language::En)
}

fn read_big_integer(name: &str, text: &str) -> Result<BigInt> {
    typed::read_big_integer(name, text, Language::En)
}

fn on(rows: i64, cols: i64, labels: Labels) -> Words {
    Words::new(Language::En).labelled(Board::bounded(rows, cols).unwrap(), labels)
}

fn infinite() -> Words {
    Words::new(Language::En).labelled(Board::INFINITE, Labels::One)
}

#[test]
fn numbers_are_read_in_every_usual_spelling() {
    let million =
        ["1000000", " +1000000 ", "1,000,000", "1 000 000", "1_000_000", "1\u{202f}000\u{202f}000"];
    for text in
        million.into_iter().chain(["1e6", "1E+06", "0.1e7", "1.0000000e6", "10^6", "1000 ^ 2"])
    {
        assert_eq!(read_integer("rows", text), Ok(1_000_000), "{text}");
    }
    assert_eq!(read_integer("rows", "1e9"), Ok(1_000_000_000));
    assert_eq!(read_integer("rows", "10^18"), Ok(COORDINATE));
    assert_eq!(read_integer("row", "−10^18"), Ok(-COORDINATE));
    assert_eq!(read_big_integer("solution", "10^60"), Ok(BigInt::from(10).pow(60)));
}

#[test]
fn what_is_not_a_whole_number_is_refused_by_name() {
    for text in
        ["2.5", "1.000", "1,5", "1,0000", "0,100", "1e-3", "1.25e1", "e5", "10^", "--3", "ten"]
    {
        assert_invalid(read_integer("rows", text), &format!("rows is \"{text}\""));
    }
    assert_invalid(read_integer("rows", " "), "rows is empty");
}

#[test]
fn huge_numbers_are_refused_without_being_computed() {
    assert_too_large(read_integer("rows", "10^19"), "10^19");
    for text in ["9^99999999999", "1e99999999999999999999", "99999999^5000", &"9".repeat(20_000)] {
        assert_too_large(read_big_integer("path", text), "path is");
    }
}

#[test]
fn a_square_is_read_in_every_usual_spelling() {
    for text in ["3,5", "(3, 5)", "[3;5]", "3 5", " 3\t5 ", "{3,5}", "e6", "E6"] {
        assert_eq!(read_square(on(8, 8, Labels::One), text), Ok(Square::new(3, 5)), "{text}");
    }
    assert_eq!(read_square(infinite(), "(−3, -5)"), Ok(Square::new(-3, -5)));
    assert_eq!(read_square(infinite(), "1e9, −10^18"), Ok(Square::new(1_000_000_000, -COORDINATE)));
}

#[test]
fn each_style_names_a_square_its_own_way() {
    let names = STYLES.map(|labels| on(3, 30, labels).notation().square_name(Square::new(1, 28)));
    assert_eq!(names, ["1, 28", "0, 27", "ab3"]);
    let files =
        [1, 26, 27, 702, 703].map(|col| on(1, 1000, Labels::Chess).notation().col_name(col));
    assert_eq!(files, ["a", "z", "aa", "zz", "aaa"]);
    for labels in STYLES {
        assert_eq!(read_square(on(8, 8, labels), "e4"), Ok(Square::new(5, 5)));
        assert_eq!(
            Words::new(Language::En)
                .labelled(Board::INFINITE, labels)
                .notation()
                .square_name(Square::new(0, -4)),
            "0, -4"
        );
    }
}

#[test]
fn a_bad_square_is_refused_in_the_terms_it_was_typed_in() {
    let board = on(8, 8, Labels::Zero);
    assert_invalid(
        read_square(board, "8,0"),
        "\"8, 0\" is off the board, which runs from (0, 0) to (7, 7)",
    );
    assert_invalid(read_square(on(8, 8, Labels::Chess), "i9"), "\"i9\" is off the board");
    for text in ["", "3", "3,5,7", "1,1 2,2", "e", "e-4", "4e"] {
        assert_invalid(read_square(board, text), &format!("\"{text}\" is not"));
    }
    assert_invalid(read_square(board, "3.5, 2"), "\"3.5\"");
    assert_invalid(read_square(infinite(), "e4"), "needs a bounded board");
    assert_too_large(read_square(infinite(), "1000000000000000001, 0"), "10^18");
}

#[test]
fn lists_are_read_in_every_usual_layout() {
    let lists = [
        "3,3;1,5",
        "(3, 3), (1, 5)",
        "[[3,3],[1,5]]",
        "[\n  [\n    3,\n    3\n  ],\n  [\n    1,\n    5\n  ]\n]",
        "3 3\n\n1 5\n",
        "\u{feff}row,col\r\n\"3\",\"3\"\r\n\"1\",\"5\"\r\n",
        "c6 e8",
    ];
    for text in lists {
        assert_eq!(
            read_squares(on(8, 8, Labels::One), text),
            Ok(squares(&[(3, 3), (1, 5)])),
            "{text}"
        );
    }
}

#[test]
fn a_bad_list_is_refused_with_its_line() {
    let board = on(8, 8, Labels::One);
    assert_invalid(read_squares(board, "1,1\r\n\r\n9,1"), "Line 3: \"9, 1\" is off the board");
    assert_invalid(read_squares(board, "1,1\n2\n3,3\n4"), "Line 2: \"2\" is not a square");
    assert_invalid(
        read_squares(board, "(1, 2, 3), (4, 5, 6)"),
        "Line 1: \"1, 2, 3\" is not a square",
    );
    assert_invalid(read_squares(board, "row,col"), "names no square");
}

proptest! {
    #![proptest_config(crate::common::seeded(1000))]

    #[test]
    fn a_name_reads_back_as_its_square(row in 1..=COORDINATE, col in 1..=COORDINATE, shift in 0..60u32) {
        let square = Square::new((row >> shift).max(1), (col >> shift).max(1));
        for notation in STYLES.map(|labels| on(COORDINATE, COORDINATE, labels)) {
            prop_assert_eq!(read_square(notation, &notation.notation().square_name(square)), Ok(square));
        }
    }

    #[test]
    fn any_text_gives_squares_on_the_board_or_a_refusal(text in "([0-9]{1,20}|[-−+^.,; ()eEazé\n]){0,12}") {
        let board = Board::bounded(9, 30).unwrap();
        for labels in STYLES {
            let found = read_squares(Words::new(Language::En).labelled(board, labels), &text).unwrap_or_default();
            prop_assert!(found.into_iter().all(|square| board.contains(square)));
        }
    }
}

#[test]
fn a_power_is_refused_only_if_it_has_too_many_digits() {
    assert_eq!(read_big_integer("solution", "2^6000"), Ok(BigInt::from(2).pow(6000)));
    assert_eq!(read_big_integer("solution", "2^16000"), Ok(BigInt::from(2).pow(16_000)));
    assert_eq!(read_integer("n", "1^99999999999"), Ok(1));
    assert_eq!(read_integer("n", "0e99999999999"), Ok(0));
    let letters = read_big_integer("n", &"x".repeat(20_000)).unwrap_err();
    assert!(letters.to_string().contains("whole number"));
}

#[test]
fn marks_between_thousands_are_never_taken_for_more_squares() {
    for (text, row, col) in [
        ("1,000, 2,000", 1000, 2000),
        ("(-1,050, 7)", -1050, 7),
        ("1 000, 2 000", 1000, 2000),
        ("1,200, 5", 1200, 5),
        ("1,000,000, 2,500", 1_000_000, 2500),
    ] {
        assert_eq!(read_square(infinite(), text), Ok(Square::new(row, col)), "{text}");
        assert_eq!(read_squares(infinite(), text), Ok(vec![Square::new(row, col)]), "{text}");
    }
    assert_eq!(read_square(infinite(), "1,200, 2,500"), Ok(Square::new(1200, 2500)));
    for text in ["1,000", "1,000 2,000", "1,200, 2,500", "1,200, 2,500; 3,400, 5,600", "1,000,2,5"]
    {
        let refusal = read_squares(infinite(), text).unwrap_err();
        assert!(refusal.to_string().contains("thousands"), "{text}");
    }
    for text in ["1,200;2,500", "1,200 2,500", "001,200\n002,500", "(1,200), (2,500)"] {
        let squares = vec![Square::new(1, 200), Square::new(2, 500)];
        assert_eq!(read_squares(infinite(), text), Ok(squares), "{text}");
    }
}

#[test]
fn numbers_are_grouped_in_threes() {
    let written = [0, 999, 1000, -100, -1234, 1_000_000].map(|n| Language::En.grouped(n));
    assert_eq!(written, ["0", "999", "1,000", "-100", "-1,234", "1,000,000"]);
    assert_eq!(Language::Ro.grouped(-1_234_567), "-1.234.567");
}
