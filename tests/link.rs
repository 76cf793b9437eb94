//! Links to the three views, sound and mangled.

mod common;

use chessboard_lab::BigInt;
use chessboard_lab::board::{Board, Square, Terrain};
use chessboard_lab::link::{KnightPosition, PlacePosition, Position, ReachPosition, read_link};
use chessboard_lab::notation::Labels;
use chessboard_lab::placement::{Piece, Puzzle};
use common::{assert_invalid, assert_too_large, squares};
use proptest::prelude::*;

const REACH: &str = "#reach?rows=8&cols=9&at=1,2&blocked=3,3;1,5&map=1";
const KNIGHT: &str = "#knight?from=0,-1&to=3,5&blocked=-2,2&path=2&hop=3&map=0&all=1&step=7";
const PLACE: &str = "#place?piece=queen&n=9&solution=-3&pinned=1,2&forbidden=4,5&any=6&distinct=1&hand=1&map=1&step=0";

fn position(link: &str) -> Position {
    read_link(link).unwrap().position
}

#[test]
fn every_key_of_reach_is_read() {
    let terrain = Terrain::new(Board::bounded(8, 9).unwrap(), squares(&[(1, 5), (3, 3)])).unwrap();
    let expected = ReachPosition { terrain, at: Square::new(1, 2), map: true };
    assert_eq!(position(REACH), Position::Reach(expected));
}

#[test]
fn every_key_of_knight_is_read() {
    let expected = KnightPosition {
        terrain: Terrain::new(Board::INFINITE, squares(&[(-2, 2)])).unwrap(),
        from: Square::new(0, -1),
        to: Square::new(3, 5),
        path: 2.into(),
        hop: 3,
        map: false,
        all: true,
        step: Some(7),
    };
    assert_eq!(position(KNIGHT), Position::Knight(expected));
}

#[test]
fn every_key_of_place_is_read() {
    let puzzle = Puzzle::new(Piece::Queen, 9).unwrap().with_pinned(squares(&[(1, 2)])).unwrap();
    let expected = PlacePosition {
        puzzle: puzzle.with_forbidden(squares(&[(4, 5)])).unwrap(),
        solution: (-3).into(),
        any: Some(6),
        distinct: true,
        hand: true,
        map: true,
        step: Some(0),
    };
    assert_eq!(position(PLACE), Position::Place(expected));
}

#[test]
fn display_keys_serve_every_view() {
    for link in [REACH, KNIGHT, PLACE] {
        let plain = read_link(link).unwrap();
        assert_eq!((plain.labels, plain.embed, plain.present), (Labels::One, false, false));
        let dressed = read_link(&format!("{link}&labels=chess&embed=1&present=1")).unwrap();
        assert_eq!((dressed.labels, dressed.embed, dressed.present), (Labels::Chess, true, true));
        assert_eq!(dressed.position, plain.position);
    }
}

#[test]
fn keys_left_out_give_the_worked_example() {
    let spelt_out = [
        ("", "#reach?rows=8&cols=8&at=4,4"),
        ("#", "#reach?rows=8&cols=8&at=4,4"),
        ("#reach?rows=2", "#reach?rows=2&cols=8&at=2,4"),
        ("#knight", "#knight?from=0,0&to=3,5&path=1&hop=0"),
        ("#knight?rows=3&cols=7", "#knight?rows=3&cols=7&from=1,1&to=3,7"),
        ("#place?", "#place?piece=queen&n=8&solution=1&pinned="),
    ];
    for (short, full) in spelt_out {
        assert_eq!(position(short), position(full), "{short}");
    }
}

#[test]
fn escapes_and_other_spellings_change_nothing() {
    assert_eq!(
        position("#reach?map=1&&rows=8&cols=9&at=1%2C2&blocked=1%2c5%3B3,%203;3,3;"),
        position(REACH)
    );
    assert_eq!(position("#knight?from=%E2%88%921,1e3"), position("#knight?from=-1,1000"));
    let Position::Place(far) = position("#place?piece=rook&n=50&solution=10%5E60") else {
        panic!()
    };
    assert_eq!(far.solution, BigInt::from(10).pow(60));
}

#[test]
fn a_mangled_link_is_refused_with_its_cause() {
    let links = [
        ("#raech?rows=8", "\"raech\""),
        ("#reach?rows", "\"rows\" where key=value belongs"),
        ("#reach?rows=", "rows is empty"),
        ("#reach?rows=8&rows=9", "rows twice"),
        ("#reach?row=8", "unknown key \"row\""),
        ("#reach?rows=0", "rows is 0"),
        ("#reach?rows=2.5", "\"2.5\""),
        ("#reach?rows=8%", "\"8%\""),
        ("#reach?at=1", "at has \"1\""),
        ("#reach?at=1,2,3", "at has \"1,2,3\""),
        ("#reach?at=9,1", "[9, 1] is off the board"),
        ("#reach?at=1,1&blocked=1,1", "[1, 1] is blocked"),
        ("#reach?map=yes", "map is \"yes\""),
        ("#reach?labels=roman", "labels is \"roman\""),
        ("#knight?rows=8", "Only one of rows and cols"),
        ("#knight?blocked=3,5", "target [3, 5] is blocked"),
        ("#knight?path=0", "path is 0"),
        ("#knight?hop=-1", "hop is -1"),
        ("#place?piece=king", "piece is \"king\""),
        ("#place?n=-4", "n is -4"),
        ("#place?solution=0", "solution is 0"),
        ("#place?pinned=1,9", "[1, 9] is off the board"),
        ("#place?piece=rook&distinct=1", "distinct is for queens"),
    ];
    for (link, cause) in links {
        assert_invalid(read_link(link), cause);
    }
}

#[test]
fn a_link_past_a_limit_is_too_large() {
    assert_too_large(read_link("#reach?rows=1000000000000000001"), "1,000,000,000,000,000,001");
    assert_too_large(read_link("#knight?to=0,-9223372036854775808"), "-9223372036854775808");
    assert_too_large(read_link("#place?n=1000001"), "1,000,001");
    assert_too_large(read_link("#place?n=65&step=0"), "n is 65");
}

proptest! {
    #![proptest_config(common::seeded(3000))]

    #[test]
    fn damage_gives_a_position_or_a_sentence(
        link in prop::sample::select(vec![REACH, KNIGHT, PLACE]),
        at in any::<prop::sample::Index>(),
        cut in 0..6usize,
        noise in "[-0-9%&=?#,;^eé−]{0,4}|\\PC{0,3}",
    ) {
        let at = at.index(link.len());
        let damaged = [&link[..at], &noise, &link[link.len().min(at + cut)..]].concat();
        if let Err(refusal) = read_link(&damaged) {
            prop_assert!(refusal.to_string().ends_with('.'), "{}", refusal);
        }
    }
}
