//! Watch plays when it is chosen, and a click on a square goes to its next step.

use crate::browser::Browser;
use chessboard_page::{PageEvent, PlayerEvent};
use solver::board::Square;

fn is_playing(browser: &Browser) -> bool {
    browser.player.as_ref().unwrap().is_playing
}

fn step(browser: &Browser) -> u64 {
    browser.page.position().problem.activity().step.unwrap()
}

#[test]
fn choosing_watch_plays_and_undoes_as_one() {
    for link in ["#reach", "#knight", "#place"] {
        let mut browser = Browser::open(link);
        browser.enter("mode", "watch");
        (0..40).for_each(|_| _ = browser.send(PageEvent::Tick));
        assert!(is_playing(&browser) && (2..=5).contains(&step(&browser)), "{}", browser.link());
        assert_eq!(browser.history.len(), 2);
    }
}

#[test]
fn a_link_or_reduced_motion_opens_it_paused() {
    assert!(!is_playing(&Browser::open("#place?step=0")));
    let mut browser = Browser::open("#place");
    browser.attention.prefers_reduced_motion = true;
    browser.enter("mode", "watch");
    assert!(!is_playing(&browser));
}

#[test]
fn clicks_on_a_square_visit_every_step_that_is_about_it() {
    for link in ["#place?n=4", "#place?n=5&strategy=forward", "#place?n=4&mistake=one-diagonal"] {
        let mut browser = Browser::open(&format!("{link}&step=0"));
        let mut expected = Vec::new();
        while !browser.player.as_ref().unwrap().next.is_idle {
            browser.order(PlayerEvent::Next);
            let is_lifted = browser.marked("taken back") == [Square::new(2, 3)];
            expected.extend(
                (browser.headline().contains("(2, 3)") || is_lifted).then(|| step(&browser)),
            );
        }
        browser.order(PlayerEvent::First);
        for &wanted in &expected {
            browser.click(2, 3);
            assert_eq!((step(&browser), &browser.alert), (wanted, &None), "{link}");
        }
        browser.click(2, 3);
        assert_eq!(browser.alert.as_deref(), Some("No later step touches (2, 3)."));
        assert_eq!(Some(&step(&browser)), expected.last());
    }
}

#[test]
fn a_knights_square_is_queued_and_then_taken() {
    let mut browser = Browser::open("#knight?rows=8&cols=8");
    browser.enter("mode", "watch");
    browser.click(4, 4);
    assert!(browser.marked("just queued").contains(&Square::new(4, 4)) && !is_playing(&browser));
    browser.click(4, 4);
    assert_eq!(browser.headline(), "Take (4, 4)");
}

#[test]
fn a_search_that_never_comes_to_a_square_says_so_at_once() {
    for link in [
        "#knight?to=1e9,0&step=5",
        "#knight?strategy=depth&step=5",
        "#knight?from=5,5&to=1e9,0&blocked=0,0&step=0",
    ] {
        let mut browser = Browser::open(link);
        browser.click(0, 0);
        assert_eq!(browser.alert.as_deref(), Some("No later step touches (0, 0)."), "{link}");
    }
}

#[test]
fn a_ray_and_each_board_of_a_race_take_clicks_too() {
    let mut reach = Browser::open("#reach?step=0");
    reach.click(4, 8);
    assert_eq!(reach.headline(), "Ray right: 4 squares");
    assert!(!reach.click(4, 1) && !reach.click(1, 2));

    for (board, lane) in [(0, "first-lane"), (1, "second-lane")] {
        let mut race = Browser::open("#place?n=6&versus=forward&step=0");
        race.send(PageEvent::Click { board, square: Square::new(1, 2) });
        let lane = &race.report().parts[lane][0];
        assert!(format!("{lane:?}").contains("Place on (1, 2)"), "{lane:?}");
    }
}

#[test]
fn a_pinned_piece_that_is_taken_back_is_seen_to_go() {
    let browser = Browser::open("#place?n=4&pinned=1,1&step=38");
    assert_eq!(browser.marked("taken back"), [Square::new(1, 1)]);
    assert_eq!(browser.board_text().matches('Q').count(), 0);
}
