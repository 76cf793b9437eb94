//! Which requests the page starts, pauses and cancels, and when.

use crate::browser::Browser;
use chessboard_lab::board::Square;
use chessboard_lab::page::{Failure, Field, PageEvent, PlayerEvent};
use chessboard_lab::request::Request;

impl Browser {
    fn send_unanswered(&mut self, event: PageEvent) {
        self.page.handle(event, self.now);
        self.draw();
    }

    fn ids(&self, is_wanted: impl Fn(&Request) -> bool) -> Vec<u32> {
        self.started.iter().filter(|(_, request)| is_wanted(request)).map(|(&id, _)| id).collect()
    }

    fn answer_all_but(&mut self, is_spared: impl Fn(&Request) -> bool) {
        while let Some(&id) = self.ids(|request| !is_spared(request)).first() {
            self.answer(id);
        }
    }

    fn wait(&mut self, milliseconds: f64) {
        self.now += milliseconds;
        self.draw();
    }
}

fn is_count(request: &Request) -> bool {
    matches!(request, Request::CountPlacements(_))
}

#[test]
fn a_question_that_is_no_longer_asked_is_cancelled() {
    let mut browser = Browser::unanswered(&[], "#knight?to=3,5");
    let stale = browser.started.clone();
    browser.send_unanswered(PageEvent::Click { square: Square::new(1, 1) });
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
    browser.send_unanswered(PageEvent::Enter { field: Field::Path, text: "2".into() });
    browser.draw();
    assert_eq!(browser.ids(|request| matches!(request, Request::KnightPath(_))).len(), 2);
}

#[test]
fn a_long_count_waits_for_a_click_and_then_outlasts_its_view() {
    let mut browser = Browser::open("#place?n=22");
    let id = browser.cards[0].id;
    browser.send_unanswered(PageEvent::ToggleWork { id });
    browser.send_unanswered(PageEvent::Follow { address: "#knight".into() });
    browser.answer_all_but(is_count);
    assert_eq!(browser.ids(is_count), [id]);

    browser.send_unanswered(PageEvent::Progress { id, done: Some(0.25) });
    browser.wait(600_000.0);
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
fn unasked_work_is_put_on_hold_only_after_a_worker_has_begun_it() {
    let mut browser = Browser::unanswered(&[], "#knight");
    browser.wait(60_000.0);
    let id = browser.cards[0].id;
    browser.send_unanswered(PageEvent::Progress { id, done: None });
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
