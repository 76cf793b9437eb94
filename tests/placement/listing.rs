//! Listings as they are written, and their sizes.

use chessboard_lab::BigUint;
use chessboard_lab::job::finish;
use chessboard_lab::placement::Piece::{Bishop, Queen, Rook};
use chessboard_lab::placement::Puzzle;
use chessboard_lab::placement::listing::{Format, Listing};
use chessboard_lab::placement::text::read_boards;
use proptest::prelude::*;

use crate::common::{assert_too_large, seeded};
use crate::plain::{self, PIECES, open, pieces, puzzles};

pub fn written(puzzle: &Puzzle, format: Format) -> String {
    let mut listing = Listing::new(puzzle, format).unwrap();
    std::iter::from_fn(|| finish(listing.next_entry())).collect()
}

#[test]
fn classic_listings_match_the_reference_files() {
    assert_eq!(
        written(&open(Rook, 5), Format::Classic),
        include_str!("../data/listings/ture-5.txt")
    );
    assert_eq!(
        written(&open(Bishop, 5), Format::Classic),
        include_str!("../data/listings/nebuni-5.txt")
    );
    assert_eq!(
        written(&open(Queen, 5), Format::Classic),
        include_str!("../data/listings/dame-5.txt")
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
fn sizes_allow_for_two_digit_columns_and_the_saving_limit() {
    let queens = open(Queen, 11);
    assert_eq!(
        Format::Csv.bytes(&queens, &2680u32.into()),
        written(&queens, Format::Csv).len().into()
    );
    let rooks = |n: u32| {
        Format::Classic.check_savable(&open(Rook, n.into()), &(1..=n).product::<BigUint>())
    };
    assert_eq!(rooks(9), Ok(()));
    assert_too_large(rooks(10), "785 MB");
    assert_too_large(rooks(1000), "at most 256 MB");
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_listing_has_its_predicted_size_and_reads_back(puzzle in puzzles()) {
        let all: Vec<_> = plain::solutions(&puzzle).iter().map(|columns| pieces(columns)).collect();
        for format in [Format::Classic, Format::Csv] {
            let text = written(&puzzle, format);
            prop_assert_eq!(format.bytes(&puzzle, &all.len().into()), text.len().into());
            let boards = finish(read_boards(&text)).unwrap_or_default();
            prop_assert_eq!(&boards.into_iter().map(|board| board.pieces).collect::<Vec<_>>(), &all);
        }
    }
}
