//! What users stored with the first release. `links.json` has the answer that its page gave to each,
//! in today's words.

use crate::browser::Browser;
use protocol::position::file;
use std::collections::BTreeMap;

const LINKS: &str = include_str!("../../../../tests/data/released/links.json");
const POSITION_FILE: &str = include_str!("../../../../tests/data/released/position.json");

#[test]
fn a_released_link_shows_what_it_showed() {
    let links: BTreeMap<String, Vec<String>> = serde_json::from_str(LINKS).unwrap();
    assert!(links.len() > 40);
    for (link, status) in links {
        let browser = Browser::open(&link);
        assert_eq!((browser.status(), &browser.alert), (status.clone(), &None), "{link}");
        assert_eq!(Browser::open(&browser.link()).status(), status, "{link}, written again");
    }
}

#[test]
fn a_released_position_file_opens_whole_and_is_saved_unchanged() {
    let mut browser = Browser::open("#reach");
    browser.open_file(POSITION_FILE);
    assert_eq!(browser.alert, None);
    assert!(browser.headline().starts_with("Solution 7 of"));
    assert_eq!(file::write(browser.page.position()), POSITION_FILE);
}

#[test]
fn a_damaged_or_newer_position_file_is_refused_and_changes_nothing() {
    for (text, cause) in [
        (POSITION_FILE[..60].to_string(), "it is not whole JSON"),
        (POSITION_FILE.replace(":1,", ":2,"), "has version 2, but this page reads version 1"),
        (POSITION_FILE.replace("link", "place"), "it has no link"),
        (POSITION_FILE.replace("n=5", "n=0"), "n is 0"),
    ] {
        let mut browser = Browser::open("#reach");
        browser.open_file(&text);
        assert!(browser.alert.as_ref().is_some_and(|alert| alert.contains(cause)), "{text}");
        assert_eq!(browser.headline(), "19 queen-only squares");
    }
}

#[test]
fn a_finished_round_keeps_its_score_whatever_its_seed() {
    for seed in [0, 1, 4_711, 10_000, 12_345] {
        let link = format!("#place?n=5&hand=1&predict=1&seed={seed}&guesses=1,1;2,3;3,5;4,2;5,4");
        assert_eq!(Browser::open(&link).headline(), "Score: 5 of 5", "{link}");
    }
}
