//! Links to the three views, sound and mangled.

use crate::common::{assert_invalid, assert_too_large, squares};
use checker::Labels;
use chessboard_protocol::position::{Position, Problem};
use chessboard_protocol::words::{Language, Words};
use proptest::prelude::*;
use solver::BigInt;
use solver::board::Square;
use solver::reach::ReachQuery;
use std::collections::BTreeSet;

const REACH: &str = "#reach?rows=8&cols=9&at=1,2&blocked=3,3;1,5&map=1";
const KNIGHT: &str = "#knight?from=0,-1&to=3,5&blocked=-2,2&path=2&hop=3&map=0&all=1&step=7";
const PLACE: &str = "#place?piece=queen&n=9&solution=-3&pinned=1,2&forbidden=4,5&any=6&distinct=1&hand=1&map=1&step=0";

fn position(link: &str) -> Problem {
    Position::read(link).unwrap().problem
}

#[test]
fn every_key_is_written_back() {
    let sorted =
        |link: &str| BTreeSet::from_iter(link.split(['?', '&', ';', '=']).map(String::from));
    for link in [REACH, KNIGHT, PLACE] {
        let link = format!("{}&labels=chess&embed=1&present=1", link.replace("&map=0", ""));
        assert_eq!(sorted(&Position::read(&link).unwrap().link()), sorted(&link));
    }
}

#[test]
fn keys_go_to_their_fields() {
    let (Problem::Reach(reach), Problem::Knight(knight), Problem::Place(place)) =
        (position(REACH), position(KNIGHT), position(PLACE))
    else {
        panic!()
    };
    let blocked = squares(&[(1, 5), (3, 3)]);
    assert_eq!(
        (reach.query, reach.map),
        (ReachQuery { rows: 8, cols: 9, at: Square::new(1, 2), blocked }, true)
    );
    assert_eq!((knight.query.from, knight.query.to), (Square::new(0, -1), Square::new(3, 5)));
    assert_eq!(
        (knight.path, knight.hop, knight.all, knight.activity.step),
        (2.into(), 3, true, Some(7))
    );
    assert_eq!(
        (place.query.pinned, place.query.forbidden),
        (squares(&[(1, 2)]), squares(&[(4, 5)]))
    );
    assert_eq!((place.solution, place.any, place.distinct), ((-3).into(), Some(6), true));
}

#[test]
fn a_key_is_set_and_shown_in_the_users_own_spelling() {
    let mut position = Position::read("#knight?rows=8&cols=8").unwrap();
    let words = Words::new(Language::Ro).labelled(position.problem.board(), Labels::Chess);
    for (key, typed) in
        [("path", "1.200"), ("to", "e4"), ("versus", "a-star"), ("versus", ""), ("map", "1")]
    {
        position.set(key, typed, words).unwrap();
        assert!(position.fields(words).contains(&(key, typed.into())), "{key}");
    }
    assert_eq!(position.link(), "#knight?rows=8&cols=8&from=1,1&to=5,5&path=1200&map=1");
    assert_invalid(position.set("map", "yes", words), "must be one of: 0, 1");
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
    let Problem::Place(far) = position("#place?piece=rook&n=50&solution=10%5E60") else { panic!() };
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
        assert_invalid(Position::read(link), cause);
    }
}

#[test]
fn a_link_past_a_limit_is_too_large() {
    assert_too_large(
        Position::read("#reach?rows=1000000000000000001"),
        "1,000,000,000,000,000,001",
    );
    assert_too_large(Position::read("#knight?to=0,-9223372036854775808"), "-9223372036854775808");
    assert_too_large(Position::read("#place?n=1000001"), "1,000,001");
    assert_too_large(Position::read("#place?n=65&step=0"), "n is 65");
}

proptest! {
    #![proptest_config(crate::common::seeded(3000))]

    #[test]
    fn damage_gives_a_position_or_a_sentence(
        link in prop::sample::select(vec![REACH, KNIGHT, PLACE]),
        at in any::<prop::sample::Index>(),
        cut in 0..6usize,
        noise in "[-0-9%&=?#,;^eé−]{0,4}|\\PC{0,3}",
    ) {
        let at = at.index(link.len());
        let damaged = [&link[..at], &noise, &link[link.len().min(at + cut)..]].concat();
        if let Err(refusal) = Position::read(&damaged) {
            prop_assert!(refusal.to_string().ends_with('.'), "{}", refusal);
        }
    }
}
