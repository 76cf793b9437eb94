//! The time left, against work whose true time left is known.

use chessboard_protocol::progress::Progress;

/// Work that reports ten times a second.
#[derive(Default)]
struct Work {
    progress: Progress,
    done: f64,
    now: f64,
}

impl Work {
    /// Goes on for `seconds`, at a rate that would do all of it in `whole` seconds.
    fn run(&mut self, seconds: u32, whole: f64) {
        for _ in 0..10 * seconds {
            self.now += 100.0;
            self.done += 0.1 / whole;
            self.progress.note(Some(self.done), Vec::new(), self.now);
        }
    }

    #[track_caller]
    fn assert_foretells(&self, whole: f64) {
        let ratio = self.progress.seconds_left().unwrap() / ((1.0 - self.done) * whole);
        assert!((0.9..1.1).contains(&ratio), "{ratio} times the truth");
    }
}

#[test]
fn nothing_is_foretold_before_there_is_a_rate() {
    let mut work = Work::default();
    work.run(5, f64::INFINITY);
    assert_eq!(work.progress.seconds_left(), None);
}

#[test]
fn a_slow_start_is_left_out() {
    let mut work = Work { now: 60_000.0, ..Work::default() };
    work.run(2, 600.0);
    work.assert_foretells(600.0);
}

#[test]
fn it_follows_a_change_of_pace() {
    for later in [360.0, 36_000.0] {
        let mut work = Work::default();
        work.run(100, 3600.0);
        work.assert_foretells(3600.0);
        work.run(40, later);
        work.assert_foretells(later);
    }
}

#[test]
fn a_sleep_is_not_taken_for_work() {
    let mut work = Work::default();
    work.run(60, 3600.0);
    work.now += 8.0 * 3_600_000.0;
    for _ in 0..30 {
        work.run(1, 3600.0);
        work.assert_foretells(3600.0);
    }
}

#[test]
fn a_short_pause_is_not_either() {
    let mut work = Work::default();
    work.run(2, 100.0);
    work.now += 2500.0;
    work.progress.resume();
    work.run(1, 100.0);
    work.assert_foretells(100.0);
}
