//! What the user has set is neither lost nor changed, and undoes one edit at a time.

use crate::browser::Browser;
use chessboard_page as page;
use chessboard_page::{Button, PageEvent, PlayerEvent};
use fastrand::Rng;
use solver::board::Square;

#[test]
fn bounding_the_board_one_side_at_a_time_keeps_what_fits() {
    let sides = [("rows", "3"), ("cols", "10")];
    for order in [sides, [sides[1], sides[0]]] {
        let mut browser = Browser::open("#knight?from=0,0&to=3,9&blocked=2,7;1,8");
        for (field, text) in order {
            browser.enter(field, text);
        }
        assert!(
            browser.link().starts_with("#knight?rows=3&cols=10&from=1,1&to=3,9&blocked=1,8;2,7")
        );
    }
}

#[test]
fn any_run_of_sizes_that_ends_at_the_first_gives_the_position_back() {
    let mut random = Rng::with_seed(1);
    let sides = ["rows", "cols"];
    for labels in ["one", "zero", "chess"].repeat(8) {
        for (link, fields) in [
            ("#reach?rows=7&cols=7&at=6,5&blocked=1,1;2,2;3,7;7,7", &sides[..]),
            ("#knight?rows=7&cols=7&from=2,6&to=7,7&blocked=1,1;2,2;3,3;7,1", &sides),
            ("#place?n=7&pinned=1,2;7,6&forbidden=2,2;6,7", &["n"]),
        ] {
            let mut browser = Browser::open(&format!("{link}&labels={labels}"));
            let before = browser.link();
            for _ in 0..5 {
                let field = *random.choice(fields).unwrap();
                assert!(browser.enter(field, &random.u8(1..9).to_string()), "{}", browser.link());
                // What is set aside travels in the link.
                browser = Browser::open(&browser.link());
            }
            for &field in fields {
                browser.enter(field, "7");
            }
            assert_eq!(browser.link(), before);
        }
    }
}

#[test]
fn squares_without_room_are_mentioned_and_can_be_cleared() {
    let mut browser = Browser::open("#reach?at=1,1&blocked=7,7;8,1");
    browser.enter("rows", "4");
    assert!(browser.words().contains("2 marked squares have no room on this board"));
    browser.send(PageEvent::Press { button: Button::Clear, text: String::new() });
    browser.enter("rows", "8");
    assert_eq!(browser.link(), "#reach?rows=8&cols=8&at=1,1");
}

#[test]
fn with_chess_labels_a1_stays_a1() {
    let mut browser = Browser::open("#knight?rows=8&cols=8&from=8,1&to=6,2&labels=chess");
    for rows in ["10", "3", "26"] {
        browser.enter("rows", rows);
        assert_eq!([browser.field("from"), browser.field("to")], ["a1", "b3"]);
    }
}

#[test]
fn the_infinite_board_gives_back_the_size_and_the_names() {
    for labels in ["one", "zero", "chess"] {
        let link = format!("#knight?rows=20&cols=12&from=1,1&to=4,6&blocked=2,2&labels={labels}");
        for (field, text) in [("infinite", "0"), ("rows", "20"), ("cols", "12")] {
            let mut browser = Browser::open(&link);
            let (before, target) = (browser.link(), browser.field("to"));
            browser.enter("infinite", "1");
            assert!(labels == "chess" || browser.field("to") == target);
            browser.enter(field, text);
            assert_eq!(browser.link(), before);
        }
    }
    let mut from_zero = Browser::open("#knight?from=0,0&to=3,5&labels=zero");
    from_zero.enter("rows", "8");
    assert_eq!(from_zero.status()[..2], ["4 moves", "From (0, 0) to (3, 5)."]);
}

#[test]
fn a_learners_moves_outlast_a_resize_as_far_as_they_fit() {
    for (link, headlines) in [
        ("#knight?rows=8&cols=8&tried=2,3;3,5", ["2 moves so far", "1 move so far"]),
        ("#reach?at=1,1&tried=1,3;1,5", ["2 found so far", "1 found so far"]),
    ] {
        let mut browser = Browser::open(&format!("{link}&hand=1&labels=chess"));
        browser.enter("rows", "9");
        assert_eq!(browser.headline(), headlines[0]);
        browser.enter("cols", "4");
        assert_eq!(browser.headline(), headlines[1]);
    }
}

#[test]
fn checking_listings_leaves_the_users_marks_to_return_to() {
    let mut browser = Browser::open("#place?n=8&pinned=1,2&forbidden=3,3&distinct=1");
    let before = browser.link();
    browser.enter("mode", "check");
    browser.open_file("2 4 1 3\n1 2 3 4");
    browser.open_file("2 4 1 3\n3 1 4 2");
    browser.enter("mode", "explore");
    assert_eq!(browser.link(), before);
}

#[test]
fn a_click_or_a_drag_on_the_board_of_a_replay_leaves_the_problem_alone() {
    let problem = |browser: &Browser| browser.link().split("step=").next().map(String::from);
    for link in ["#place?n=5&step=9", "#knight?step=4", "#reach?step=3"] {
        let mut browser = Browser::open(link);
        let before = problem(&browser);
        browser.click(3, 5);
        assert!(!browser.send(PageEvent::Grab { square: Square::new(3, 5) }));
        assert_eq!(problem(&browser), before);
    }
}

#[test]
fn a_replay_is_taken_up_where_it_was_left() {
    let mut browser = Browser::open("#place?n=5&step=9");
    browser.enter("mode", "explore");
    browser.enter("mode", "watch");
    assert!(browser.link().ends_with("step=9"));
}

#[test]
fn a_mirror_image_keeps_pins_forbidden_squares_and_distinct_only() {
    for link in
        ["#place?n=8&solution=2&pinned=1,2&forbidden=2,4", "#place?n=8&solution=3&distinct=1"]
    {
        let (found, turned) = (Browser::open(link), Browser::open(&format!("{link}&image=90")));
        assert_eq!(turned.link().replace("&image=90", ""), found.link());
        assert_eq!(turned.headline(), format!("{} · Turned 90°", found.headline()));
    }
}

#[test]
fn distinct_only_returns_with_the_queens() {
    let mut browser = Browser::open("#place?n=8&distinct=1");
    browser.enter("piece", "rook");
    assert_eq!(browser.headline(), "Solution 1 of 40,320");
    browser.enter("piece", "queen");
    assert_eq!(browser.headline(), "Distinct solution 1 of 12");
}

#[test]
fn a_refused_number_leaves_no_history_entry() {
    let typed = |text: &str| PageEvent::Player { order: PlayerEvent::Typed { text: text.into() } };
    for (link, event) in [
        ("#place?n=8&solution=5", typed("93")),
        ("#place?n=8&solution=5", typed("-93")),
        ("#knight?path=3", PageEvent::Enter { field: "path".into(), text: "25".into() }),
        ("#knight?hop=1", typed("5")),
        ("#place?n=8", PageEvent::Enter { field: "n".into(), text: "0".into() }),
    ] {
        let mut browser = Browser::open(link);
        let before = browser.link();
        browser.send(event);
        assert!(browser.alert.is_some(), "{link}");
        assert_eq!((browser.link(), browser.history), (before, vec![link.to_string()]));
    }
}

#[test]
fn a_link_keeps_wave_play() {
    let mut browser = Browser::open("#knight?step=0");
    browser.enter("waves", "1");
    assert_eq!(Browser::open(&browser.link()).field("waves"), "1");
}

#[test]
fn a_stroke_is_one_history_entry_and_an_abandoned_one_is_none() {
    for (ending, entries, blocked) in
        [(PageEvent::Release, 2, true), (PageEvent::Abandon, 1, false)]
    {
        let mut browser = Browser::open("#reach");
        browser.enter("tool", "1");
        browser.send(PageEvent::Grab { square: Square::new(1, 1) });
        for col in 2..5 {
            browser.send(PageEvent::Drag { entered: vec![Square::new(1, col)] });
        }
        browser.send(ending);
        assert_eq!((browser.history.len(), browser.link().contains("blocked")), (entries, blocked));
    }
}

#[test]
fn an_embed_writes_no_history_and_can_be_reset() {
    let mut browser = Browser::open("#place?n=5&solution=2&embed=1");
    browser.order(PlayerEvent::Next);
    let full_page = page::controls(&browser.page).full_page;
    assert_eq!(full_page.as_deref(), Some("#place?piece=queen&n=5&solution=3"));
    browser.send(PageEvent::Press { button: Button::Reset, text: String::new() });
    assert_eq!(browser.headline(), "Solution 2 of 10");
    assert_eq!(browser.history, ["#place?n=5&solution=2&embed=1"]);
}

#[test]
fn a_step_among_unnumbered_solutions_is_in_the_address_at_once() {
    let mut browser = Browser::unanswered(&["en"], "#place?n=50");
    browser.send_unanswered(PageEvent::Player { order: PlayerEvent::Next });
    assert_eq!(browser.history, ["#place?n=50", "#place?piece=queen&n=50&solution=2"]);
}

#[test]
fn the_card_of_a_count_links_to_the_solution_that_was_last_on_show() {
    let mut browser = Browser::open("#place?n=22");
    browser.send_unanswered(PageEvent::ToggleWork { id: browser.cards[0].id });
    browser.send_unanswered(PageEvent::Player { order: PlayerEvent::Next });
    browser.send_unanswered(PageEvent::Follow { address: "#reach".into() });
    assert_eq!(browser.cards[0].address.as_deref(), Some("#place?piece=queen&n=22&solution=2"));
}

#[test]
fn an_arrow_goes_on_from_what_is_typed_and_a_refusal_suggests_what_would_do() {
    let mut browser = Browser::open("#place");
    browser.send(PageEvent::Nudge { field: "n".into(), text: "12".into(), by: 1 });
    assert_eq!(browser.field("n"), "13");
    for text in ["", "x", "2.5", "1e7", "1e30"] {
        assert!(!browser.enter("n", text));
        assert!(!browser.alert.as_ref().unwrap().contains("10^18"), "{:?}", browser.alert);
    }
}
