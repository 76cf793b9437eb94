//! Which requests the page starts, pauses and cancels, and when.

use crate::browser::Browser;
use chessboard_page as page;
use chessboard_page::{Block, Failure, PageEvent, PlayerEvent};
use protocol::request::{Request, SolverRequest};
use solver::board::Square;
use std::collections::BTreeSet;

fn is_count(request: &Request) -> bool {
    matches!(request, Request::Solver(SolverRequest::CountPlacements(_)))
}

#[test]
fn a_question_that_is_no_longer_asked_is_cancelled() {
    let mut browser = Browser::unanswered(&[], "#knight?to=3,5");
    let stale = browser.started.clone();
    browser.send_unanswered(PageEvent::Click { board: 0, square: Square::new(1, 1) });
    assert_eq!(browser.started.len(), 1);
    assert_ne!(browser.started, stale);
    // Its answer was already on its way.
    browser.started.extend(stale);
    browser.settle();
    assert_eq!(browser.headline(), "2 moves");
}

#[test]
fn two_questions_of_one_kind_do_not_cancel_each_other() {
    let mut browser = Browser::open("#knight?rows=8&cols=8&map=1");
    browser.attention.boards[0].inspected = Some(Square::new(4, 4));
    browser.send_unanswered(PageEvent::Enter { field: "path".into(), text: "2".into() });
    browser.draw();
    assert_eq!(
        browser
            .ids(|request| matches!(request, Request::Solver(SolverRequest::KnightPath(_))))
            .len(),
        2
    );
}

#[test]
fn a_long_count_waits_for_a_click_and_then_outlasts_its_view() {
    let mut browser = Browser::open("#place?n=22");
    let id = browser.cards[0].id;
    browser.send_unanswered(PageEvent::ToggleWork { id });
    browser.send_unanswered(PageEvent::Follow { address: "#knight".into() });
    browser.answer_all_but(is_count);
    assert_eq!(browser.ids(is_count), [id]);

    // A hundredth every 24 seconds, with a night's sleep in the middle.
    for second in 1..=600 {
        browser.now = 1000.0 * f64::from(second) + if second < 590 { 1e4 } else { 3e7 };
        let done = Some(f64::from(second) / 2400.0);
        browser.send_unanswered(PageEvent::Progress { id, done, settled: Vec::new() });
    }
    browser.wait(0.0);
    assert_eq!(
        browser.cards[0].text,
        "Counting the solutions for 22 queens: 25%, about 30 minutes left"
    );
    browser.send_unanswered(PageEvent::ToggleWork { id });
    assert_eq!(browser.paused, [id]);
    browser.send_unanswered(PageEvent::CancelWork { id });
    assert!(browser.started.is_empty() && browser.cards.is_empty());
}

#[test]
fn a_count_that_began_by_itself_outlasts_a_pin_and_a_tab_and_shows_its_result() {
    let elsewhere = [
        PageEvent::Click { board: 0, square: Square::new(1, 1) },
        PageEvent::Follow { address: "#knight".into() },
    ];
    for event in elsewhere {
        let mut browser = Browser::unanswered(&[], "#place?n=12");
        browser.answer_all_but(is_count);
        let id = browser.ids(is_count)[0];
        browser.send_unanswered(PageEvent::Progress { id, done: Some(0.5), settled: Vec::new() });
        browser.wait(2000.0);
        browser.send_unanswered(event);
        assert!(browser.started.contains_key(&id));

        browser.settle();
        let [card] = &browser.cards[..] else { panic!("{:?}", browser.cards) };
        assert_eq!(card.subject.as_deref(), Some("12 queens"));
        assert_eq!(card.text, "Counted: 14,200 solutions.");
        browser.send_unanswered(PageEvent::Follow { address: card.address.clone().unwrap() });
        browser.answer_all_but(is_count);
        assert_eq!(browser.headline(), "Solution 1 of 14,200");
    }
}

#[test]
fn repeated_clicks_make_one_card_which_names_its_position() {
    let mut browser = Browser::open("#place?n=6&pinned=1,2&forbidden=2,1");
    browser.unfold("formats");
    let Block::Button { action, .. } = browser.report().parts["listings"][0] else { panic!() };
    for _ in 0..3 {
        page::handle(&mut browser.page, PageEvent::Act { index: action }, browser.now);
    }
    let frame = page::draw(&mut browser.page, &browser.attention, browser.now + 2000.0);
    let [card] = &frame.cards[..] else { panic!("{:?}", frame.cards) };
    assert_eq!(card.subject.as_deref(), Some("6 queens · pinned: (1, 2) · forbidden: (2, 1)"));
}

#[test]
fn a_fully_pinned_board_has_its_mirror_images() {
    let browser = Browser::open("#place?n=4&pinned=1,2;2,4;3,1;4,3&image=0m");
    assert_eq!(browser.status()[1], "Columns: 3 1 4 2");
}

#[test]
fn the_image_of_an_unnumbered_solution_is_shown_without_a_search() {
    let columns = |browser: &Browser| {
        let line = browser.status().into_iter().find(|line| line.starts_with("Columns")).unwrap();
        line.split(' ').skip(1).map(|col| col.parse().unwrap()).collect::<Vec<u32>>()
    };
    let found = Browser::open("#place?n=50&any=1");
    let mirrored = Browser::open("#place?n=50&any=1&image=0m");
    assert_eq!(columns(&mirrored), columns(&found).iter().map(|col| 51 - col).collect::<Vec<_>>());
    assert_eq!(mirrored.cards, []);
}

#[test]
fn play_moves_through_stand_ins_where_the_order_is_out_of_reach() {
    let is_ordered =
        |request: &Request| matches!(request, Request::Solver(SolverRequest::Placement(_)));
    let mut browser = Browser::unanswered(&[], "#place?n=50");
    browser.send_unanswered(PageEvent::Player { order: PlayerEvent::Speed { notch: 10 } });
    let mut boards = BTreeSet::new();
    for turn in 0..6 {
        for id in browser.ids(is_ordered) {
            browser.send_unanswered(PageEvent::Progress { id, done: None, settled: Vec::new() });
        }
        browser.wait(1000.0);
        browser.answer_all_but(is_ordered);
        boards.insert(browser.board_text());
        let play = PageEvent::Player { order: PlayerEvent::Play };
        browser.send_unanswered(if turn == 0 { play } else { PageEvent::Tick });
    }
    assert!(boards.len() >= 4, "only {} boards", boards.len());
}

#[test]
fn a_search_in_order_shows_the_rows_that_it_has_settled() {
    let is_ordered =
        |request: &Request| matches!(request, Request::Solver(SolverRequest::Placement(_)));
    let mut browser = Browser::unanswered(&[], "#place?n=40");
    let id = browser.ids(is_ordered)[0];
    let report = |browser: &mut Browser| {
        let settled = vec![1, 3, 5, 2, 4];
        browser.send_unanswered(PageEvent::Progress { id, done: Some(0.125), settled });
        browser.wait(1000.0);
        browser.answer_all_but(is_ordered);
    };
    report(&mut browser);
    assert_eq!(
        browser.cards[0].text,
        "Searching in order: 2 s so far. The wanted solution begins 1 3 5 2 4 …"
    );
    assert_eq!(browser.headline(), "Some solution, unnumbered");
    let stand_in = browser.board_text();

    browser.wait(5000.0);
    browser.send_unanswered(PageEvent::ToggleWork { id });
    report(&mut browser);
    assert_eq!(browser.headline(), "Finding solution 1…");
    assert_ne!(browser.board_text(), stand_in);
    assert_eq!(browser.board_text().matches('Q').count(), 5);
}

#[test]
fn play_ends_quietly_at_the_last_solution_of_a_board_too_large_to_count() {
    // A known construction, of which the last eight rows are left open.
    let columns = (1..=15).map(|half| 2 * half).chain((1..=15).map(|half| 2 * half - 1));
    let pins: Vec<_> = (1..=22).zip(columns).map(|(row, col)| format!("{row},{col}")).collect();
    let mut browser = Browser::open(&format!("#place?n=30&pinned={}", pins.join(";")));
    browser.order(PlayerEvent::Speed { notch: 10 });
    browser.order(PlayerEvent::Play);
    for _ in 0..50 {
        browser.send(PageEvent::Tick);
    }
    let player = browser.player.clone().unwrap();
    assert!(!player.is_playing && player.next.is_idle, "{player:?}");
    assert_eq!(browser.headline(), format!("Solution {0} of {0}", player.number));
    assert_eq!(browser.alert, None);
}

#[test]
fn a_double_click_on_a_leap_leaps_twice() {
    let leap = PageEvent::Player { order: PlayerEvent::Jump { index: 1 } };
    let backtrack = PageEvent::Player { order: PlayerEvent::Jump { index: 0 } };
    for (link, event) in [
        ("#place?n=6&step=0", backtrack),
        ("#place?n=6&step=0", leap.clone()),
        ("#knight?step=0", leap),
    ] {
        let (mut hasty, mut patient) = (Browser::open(link), Browser::open(link));
        for _ in 0..2 {
            hasty.send_unanswered(event.clone());
            patient.send(event.clone());
        }
        hasty.settle();
        assert_eq!(hasty.link(), patient.link());
    }
}

#[test]
fn last_works_after_random() {
    let mut browser = Browser::unanswered(&[], "#place?n=16");
    browser.answer_all_but(is_count);
    for order in [PlayerEvent::Jump { index: 0 }, PlayerEvent::Last] {
        assert!(!browser.player.as_ref().unwrap().last.is_idle);
        browser.send_unanswered(PageEvent::Player { order });
        browser.answer_all_but(is_count);
    }
    assert_eq!(browser.headline(), "Last solution");
}

#[test]
fn unasked_work_is_put_on_hold_only_after_a_worker_has_begun_it() {
    let mut browser = Browser::unanswered(&[], "#knight");
    browser.wait(60_000.0);
    let id = browser.cards[0].id;
    browser.send_unanswered(PageEvent::Progress { id, done: None, settled: Vec::new() });
    assert!(browser.paused.is_empty());
    browser.wait(5000.0);
    browser.wait(0.0);
    assert_eq!(browser.paused, [id]);
    assert_eq!(browser.cards[0].text, "Searching for a route is on hold.");
    assert_eq!(browser.headline(), "No answer yet");
}

#[test]
fn a_crash_is_retried_only_on_request() {
    let mut browser = Browser::unanswered(&[], "#knight");
    let (id, _) = browser.started.pop_first().unwrap();
    browser.send(PageEvent::Failed { id, failure: Failure::Crash });
    assert!(browser.alert.as_ref().unwrap().contains("stopped unexpectedly"));
    assert_eq!(browser.headline(), "No answer yet");
    browser.send(PageEvent::Retry);
    assert_eq!(browser.headline(), "4 moves");
}

#[test]
fn play_waits_for_each_answer_and_undoes_as_one() {
    let mut browser = Browser::open("#place?n=6");
    browser.send(PageEvent::Player { order: PlayerEvent::Speed { notch: 10 } });
    browser.send(PageEvent::Player { order: PlayerEvent::Play });
    browser.send_unanswered(PageEvent::Tick);
    let waiting_at = browser.link();
    browser.send_unanswered(PageEvent::Tick);
    assert_eq!(browser.link(), waiting_at);
    for _ in 0..10 {
        browser.send(PageEvent::Tick);
    }
    assert!(!browser.player.unwrap().is_playing);
    assert_eq!(browser.history, ["#place?n=6", "#place?piece=queen&n=6&solution=4"]);
}
