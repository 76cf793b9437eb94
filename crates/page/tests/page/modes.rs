//! Every problem has the same four modes.

use crate::browser::Browser;
use chessboard_page as page;
use chessboard_page::{Button, PageEvent, PlayerEvent};
use std::collections::BTreeSet;

#[test]
fn each_mode_asks_a_question_and_stays_in_the_link() {
    for view in ["#reach", "#knight", "#place"] {
        let (mut browser, mut screens) = (Browser::open(view), BTreeSet::new());
        for mode in ["watch", "practise", "check", "explore"] {
            assert!(browser.enter("mode", mode));
            assert_eq!(Browser::open(&browser.link()).field("mode"), mode);
            assert!(page::controls(&browser.page).question.ends_with('?'));
            assert_eq!(browser.report().program.is_some(), mode == "watch");
            screens.insert(browser.headline());
        }
        assert_eq!(screens.len(), 4, "{screens:?}");
    }
}

#[test]
fn watching_the_rays_ends_on_the_answer() {
    let link = "#reach?rows=6&cols=6&at=3,3&blocked=3,4;5,5;1,3";
    let mut browser = Browser::open(&format!("{link}&step=0"));
    browser.order(PlayerEvent::Last);
    assert_eq!(browser.headline(), Browser::open(link).headline());
}

#[test]
fn practising_reach_gives_the_reason_for_each_wrong_square() {
    let mut browser = Browser::open("#reach?rows=3&cols=4&at=1,1&blocked=1,3&hand=1");
    for (row, col, reason) in [
        (1, 1, "the queen stands on"),
        (2, 3, "not on the queen's row"),
        (1, 4, "a blocked square stops the ray"),
        (2, 2, "a king reaches"),
        (3, 1, "Right"),
    ] {
        browser.click(row, col);
        assert!(browser.words().contains(reason), "{}", browser.words());
    }
    browser.click(3, 1);
    browser.click(3, 1);
    assert_eq!(browser.headline(), "1 found so far");
    browser.click(3, 3);
    assert_eq!(browser.headline(), "All found: 2");
}

#[test]
fn practising_the_knight_compares_the_path_with_the_shortest() {
    let mut browser = Browser::open("#knight?from=0,0&to=1,2&hand=1");
    assert!(!browser.click(1, 1));
    for (row, col) in [(2, 1), (3, 3), (3, 3), (3, 3), (1, 2)] {
        assert!(browser.click(row, col));
    }
    assert_eq!(browser.status(), ["There in 3 moves", "It can be done in 1 move."]);
    assert!(!browser.enter("from", "-9223372036854775808, 0"));
    browser.send(PageEvent::Press { button: Button::Restart, text: String::new() });
    browser.click(1, 2);
    assert_eq!(browser.headline(), "A shortest path");
}

#[test]
fn a_programs_number_is_checked() {
    for (link, right) in
        [("#reach?", "19"), ("#knight?", "4"), ("#knight?rows=3&cols=3&to=2,2&", "-1")]
    {
        let mut browser = Browser::open(&format!("{link}check=1"));
        for (text, verdict) in [("2", "Not right"), (right, "Right"), ("", "Nothing checked yet")] {
            browser.enter("answer", text);
            assert_eq!(browser.headline(), verdict);
        }
    }
}
