//! What is typed into a field means what the user meant, or is refused.

use crate::browser::Browser;
use chessboard_page::{Button, PageEvent, PlayerEvent};

#[test]
fn a_square_with_thousands_is_not_read_as_two() {
    let mut browser = Browser::open("#knight");
    browser.send(PageEvent::Press { button: Button::Block, text: "1,000, 2,000".into() });
    browser.enter("to", "1,000, 2,001");
    assert_eq!(browser.link(), "#knight?from=0,0&to=1000,2001&blocked=1000,2000");
}

#[test]
fn an_empty_or_endless_side_makes_the_knights_board_infinite() {
    for field in ["rows", "cols"] {
        for text in ["", " ", "∞", "Infinity"] {
            let mut browser = Browser::open("#knight?rows=8&cols=8&from=1,1&to=2,2");
            assert!(browser.enter(field, text));
            assert!(browser.link().starts_with("#knight?from=1,1&to=2,2"));
        }
    }
}

#[test]
fn a_queens_board_cannot_be_infinite() {
    let mut browser = Browser::open("#reach");
    assert!(!browser.enter("rows", "∞"));
    assert!(browser.alert.unwrap().contains("infinite"));
}

#[test]
fn a_typed_mark_replaces_the_other_kind_as_a_click_does() {
    let mut browser = Browser::open("#place?n=5&forbidden=1,2");
    for (button, key) in [(Button::Pin, "pinned"), (Button::Forbid, "forbidden")] {
        assert!(browser.send(PageEvent::Press { button, text: "1,2".into() }));
        assert_eq!(browser.link(), format!("#place?piece=queen&n=5&solution=1&{key}=1,2"));
    }
}

#[test]
fn the_player_takes_numbers_from_the_end_as_it_shows_them() {
    let mut browser = Browser::open("#place?n=20&solution=-1");
    assert_eq!(browser.player.as_ref().unwrap().number, "-1");
    assert!(browser.order(PlayerEvent::Typed { text: "-3".into() }));
    assert_eq!(browser.headline(), "Solution 3 from the end");

    let mut counted = Browser::open("#place?n=8");
    counted.order(PlayerEvent::Typed { text: "-3".into() });
    assert_eq!(counted.headline(), "Solution 90 of 92");
}
