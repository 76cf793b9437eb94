//! The page says only what is true of the position on show.

use crate::browser::Browser;
use chessboard_page::{Block, PlayerEvent};
use protocol::Mark;
use protocol::position::{Position, Problem};
use solver::job::finish;

#[test]
fn a_search_without_a_route_ends_on_its_last_wave() {
    let mut browser = Browser::open("#knight?rows=3&cols=3&from=1,1&to=2,2&step=0");
    browser.order(PlayerEvent::Last);
    assert_eq!(browser.headline(), "No route");
    let Block::Counters { counters } = &browser.report().parts["first-lane"][0] else { panic!() };
    assert!(counters.contains(&("wave".into(), "4".into())), "{counters:?}");
}

#[test]
fn a_player_with_nothing_to_step_through_names_no_range() {
    for (link, reason) in [
        ("#place?n=3", "There is no solution to go to."),
        ("#knight?rows=3&cols=3&to=2,2", "There is no path on the board to step along."),
    ] {
        let mut browser = Browser::open(link);
        browser.order(PlayerEvent::Typed { text: "2".into() });
        assert_eq!(browser.alert.as_deref(), Some(reason));
    }
}

#[test]
fn a_count_or_a_dead_end_says_when_marked_squares_apply() {
    for link in [
        "#place?n=4&forbidden=1,2;1,3",
        "#place?n=4&pinned=1,1",
        "#place?n=8&forbidden=1,2",
        "#place?n=8&forbidden=1,2&any=1",
        "#place?n=4&pinned=1,1&step=999",
    ] {
        let words = Browser::open(link).words();
        assert!(words.contains("marked squares") && !words.contains("exists"), "{link}: {words}");
    }
    let solved = Browser::open("#place?n=5&pinned=1,2;2,4;3,1;4,3;5,5&forbidden=1,1&hand=1");
    assert_eq!(solved.headline(), "Solution 1 of 8");
    assert!(solved.words().contains("avoid the forbidden squares"));
}

#[test]
fn a_tree_is_called_whole_only_with_its_rejections() {
    for (n, expected) in [
        (4, "The whole search tree"),
        (5, "The search tree, without its rejected squares"),
        (8, "The search tree around this step"),
    ] {
        let browser = Browser::open(&format!("#place?n={n}&step=9"));
        let Block::Figure { figure: tree } = &browser.report().parts["tree"][0] else { panic!() };
        assert_eq!(tree.name, expected);
    }
}

#[test]
fn a_map_that_needs_zooming_in_is_there_once_that_is_done() {
    for (link, mark) in [
        ("#knight?to=5000,5000&map=1", Mark::Distance),
        ("#knight?to=5000,5000&all=1", Mark::OnPath),
    ] {
        let mut browser = Browser::unanswered(&[], link);
        let close_up = browser.attention.boards[0].window.take();
        browser.settle();
        assert!(browser.words().contains("Zoom in"));
        browser.attention.boards[0].window = close_up;
        browser.settle();
        assert!(!browser.words().contains("Zoom in"));
        assert!(browser.report().legend.iter().any(|entry| entry.mark == mark), "{link}");
    }
}

#[test]
fn no_solution_remains_only_where_there_was_one() {
    assert_eq!(Browser::open("#place?n=3&hand=1").headline(), "No solution exists");
}

#[test]
fn blocking_an_end_is_refused_as_that() {
    let mut browser = Browser::open("#knight");
    browser.enter("tool", "2");
    assert!(!browser.click(0, 0));
    assert_eq!(browser.alert.unwrap(), "The start (0, 0) cannot be blocked. Move it first.");
}

#[test]
fn a_counting_limit_is_mentioned_only_to_one_who_asks_for_counts() {
    assert_eq!(Browser::open("#place?n=50&any=1").report().notes, []);
    assert!(Browser::open("#place?n=50&any=1&map=1").words().contains("27"));
}

#[test]
fn a_large_board_that_is_mostly_pinned_is_counted_and_numbered() {
    // The classic solution: the even columns, and then the odd ones.
    let column = |row: i64| if row <= 50 { 2 * row } else { 2 * row - 101 };
    let pins = (1..=100).filter(|row| row % 8 != 0).map(|row| format!("{row},{}", column(row)));
    let link = format!("#place?n=100&pinned={}", Vec::from_iter(pins).join(";"));
    let Problem::Place(place) = Position::read(&link).unwrap().problem else { panic!("{link}") };
    let total = finish(place.checked_puzzle().count()).unwrap();
    assert!(total > 2_u32.into() && total < 1000_u32.into(), "{total}");
    assert_eq!(
        Browser::open(&format!("{link}&solution=2")).headline(),
        format!("Solution 2 of {total}")
    );
    assert_eq!(
        Browser::open(&format!("{link}&solution=-1")).headline(),
        format!("Solution {total} of {total}")
    );
}

#[test]
fn a_map_is_copied_with_its_numbers() {
    for (link, numbers) in [
        ("#knight?rows=3&cols=3&from=1,1&to=2,3&map=1", "0 3 2\n3 . 1\n2 1 4\n"),
        ("#place?piece=rook&n=3&map=1", "2 2 2\n2 2 2\n2 2 2\n"),
        ("#reach?rows=1&cols=4&at=1,1&map=1", "2 1 1 2\n"),
    ] {
        let text = Browser::open(link).board_text();
        assert_eq!(text.split_once("\n\n").map(|grids| grids.1), Some(numbers), "{text}");
    }
}
