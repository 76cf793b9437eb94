//! Pointing at a square says what a click would leave, and the click then leaves it.

use crate::browser::Browser;
use chessboard_page::{Area, cell_names};

/// The numbers in a sentence, apart from those of squares.
fn numbers(text: &str) -> Vec<u64> {
    let outside = text.split(['(', ')']).step_by(2);
    outside
        .flat_map(|part| part.split([' ', '.', ',']))
        .filter_map(|word| word.parse().ok())
        .collect()
}

#[test]
fn the_click_leaves_the_number_that_was_foretold() {
    for (link, tools) in [
        ("#place?n=6&piece=bishop&pinned=2,2&forbidden=1,4", 2),
        ("#place?n=7&pinned=2,3&forbidden=1,1", 2),
        ("#place?n=7&distinct=1", 2),
        ("#knight?rows=5&cols=5&to=2,2&blocked=2,3", 3),
        ("#reach?rows=5&cols=5&at=2,2&blocked=2,4", 2),
    ] {
        for (tool, row, col) in
            (0..tools * 25).map(|index| (index / 25, 1 + index / 5 % 5, 1 + index % 5))
        {
            let mut browser = Browser::open(link);
            browser.enter("tool", &tool.to_string());
            let (before, forecast) = (browser.link(), browser.point_at(row, col));
            if !browser.click(row, col) {
                assert_eq!(forecast, browser.alert);
            } else if let Some(forecast) = forecast {
                let last = |text: &str| numbers(text).pop().unwrap_or(0);
                assert_eq!(
                    last(&forecast),
                    last(&browser.headline()),
                    "{}: {forecast}",
                    browser.link()
                );
            } else {
                assert_eq!(browser.link(), before);
            }
        }
    }
}

#[test]
fn a_square_has_its_count_or_the_reason_why_it_has_none() {
    for (link, (row, col), said) in [
        ("#place", (1, 3), "16 solutions use this square."),
        (
            "#place?pinned=1,1",
            (3, 3),
            "No solution uses this square: the queen on (1, 1) attacks it.",
        ),
        ("#place?pinned=1,1", (1, 3), "No solution uses this square: its row has a pin on (1, 1)."),
        (
            "#place?n=4",
            (1, 1),
            "No solution uses this square: with a queen here, the other rows cannot all be filled.",
        ),
        ("#place?pinned=1,1", (1, 1), "Without this pin: 92 solutions."),
        ("#knight?rows=3&cols=3", (2, 2), "With the target here: no route."),
    ] {
        assert_eq!(Browser::open(link).point_at(row, col).as_deref(), Some(said));
    }
}

#[test]
fn nothing_is_foretold_to_a_learner_or_after_a_long_count() {
    for link in ["#place?hand=1", "#knight?hand=1", "#reach?check=1", "#place?n=24&any=1"] {
        assert_eq!(Browser::open(link).point_at(2, 3), None, "{link}");
    }
}

#[test]
fn with_distinct_only_the_squares_count_the_distinct_solutions() {
    let mut browser = Browser::open("#place?distinct=1&map=1");
    let names = cell_names(browser.page.scene(0), Area::whole(1, 8), browser.page.words());
    let counts = Vec::from_iter(names.iter().map(|name| numbers(name).pop().unwrap()));
    assert_eq!(counts, [2, 7, 3, 0, 0, 0, 0, 0]);
    assert!(browser.point_at(1, 2).unwrap().contains("7 of 12"));
}
