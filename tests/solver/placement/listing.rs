//! Listings as they are written, and their sizes.

use super::plain::{self, PIECES, open, pieces, puzzles};
use crate::common::seeded;
use chessboard_lab::job::finish;
use chessboard_lab::placement::Piece::{Bishop, Queen, Rook};
use chessboard_lab::placement::Puzzle;
use chessboard_lab::placement::listing::{Format, Listing};
use proptest::prelude::*;

pub fn written(puzzle: &Puzzle, format: Format) -> String {
    let mut listing = Listing::new(puzzle, format).unwrap();
    std::iter::from_fn(|| finish(listing.next_entry())).collect()
}

#[test]
fn classic_listings_match_the_reference_files() {
    assert_eq!(
        written(&open(Rook, 5), Format::Classic),
        include_str!("../../data/listings/ture-5.txt")
    );
    assert_eq!(
        written(&open(Bishop, 5), Format::Classic),
        include_str!("../../data/listings/nebuni-5.txt")
    );
    assert_eq!(
        written(&open(Queen, 5), Format::Classic),
        include_str!("../../data/listings/dame-5.txt")
    );
}

#[test]
fn numbers_count_on_past_255() {
    let text = written(&open(Rook, 6), Format::Classic);
    let titles = text.lines().filter(|line| line.starts_with("solutia"));
    assert!(titles.eq((1..=720).map(|number| format!("solutia {number}"))));
}

#[test]
fn csv_has_a_header_and_a_line_for_each_solution() {
    assert_eq!(
        written(&open(Queen, 4), Format::Csv),
        "row 1,row 2,row 3,row 4\n2,4,1,3\n3,1,4,2\n"
    );
    assert_eq!(written(&open(Queen, 3), Format::Csv), "row 1,row 2,row 3\n");
}

#[test]
fn files_have_their_usual_names() {
    let names = PIECES.map(|piece| Format::Classic.file_name(&open(piece, 5)));
    assert_eq!(names, ["ture.txt", "nebuni.txt", "dame.txt"]);
    assert_eq!(Format::Csv.file_name(&open(Queen, 8)), "queens-8.csv");
}

#[test]
fn sizes_allow_for_two_digit_columns() {
    let (queens, text) = (open(Queen, 11), written(&open(Queen, 11), Format::Csv));
    assert_eq!(Format::Csv.bytes(&queens, &2680u32.into()), without_header(&text).len().into());
}

fn without_header(text: &str) -> &str {
    if text.starts_with("row") { text.split_once('\n').unwrap().1 } else { text }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_listing_has_its_predicted_size(puzzle in puzzles()) {
        let all: Vec<_> = plain::solutions(&puzzle).iter().map(|columns| pieces(columns)).collect();
        for format in [Format::Classic, Format::Csv] {
            let text = written(&puzzle, format);
            prop_assert_eq!(format.bytes(&puzzle, &all.len().into()), without_header(&text).len().into());
        }
    }
}
