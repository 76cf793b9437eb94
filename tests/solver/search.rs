//! The one replay, on a search so simple that its state at any step is known.

use chessboard_lab::job::finish;
use chessboard_lab::search::{Replay, Search};
use std::cell::Cell;

/// Adds up the numbers from 1 to `last`.
struct Adding<'a> {
    number: u64,
    sum: u64,
    last: u64,
    steps_taken: &'a Cell<u64>,
}

impl Search for Adding<'_> {
    type Checkpoint = (u64, u64);

    fn step_nanoseconds(&self) -> usize {
        1
    }

    fn forward(&mut self) {
        self.number += 1;
        self.sum += self.number;
        self.steps_taken.set(self.steps_taken.get() + 1);
    }

    fn is_over(&self) -> bool {
        self.number == self.last
    }

    fn checkpoint(&self) -> (u64, u64) {
        (self.number, self.sum)
    }

    fn restore(&mut self, &(number, sum): &(u64, u64)) {
        self.number = number;
        self.sum = sum;
    }
}

fn replay(last: u64, steps_taken: &Cell<u64>) -> Replay<Adding<'_>> {
    Replay::new(Adding { number: 0, sum: 0, last, steps_taken })
}

#[test]
fn seeking_in_any_order_gives_the_state_of_that_step() {
    let (last, steps_taken) = (1_000_000, Cell::new(0));
    let mut replay = replay(last, &steps_taken);
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..2000 {
        let near = replay.step().saturating_add_signed(random.i64(-300..300));
        let wanted = if random.bool() { near } else { random.u64(..last + 50_000) };
        finish(replay.seek(wanted));
        let step = wanted.min(last);
        assert_eq!((replay.step(), replay.search().sum), (step, step * (step + 1) / 2));
    }
    assert_eq!(replay.last_step(), Some(last));
}

#[test]
fn a_step_back_repeats_a_small_part_of_the_search() {
    let steps_taken = Cell::new(0);
    let mut replay = replay(u64::MAX, &steps_taken);
    finish(replay.seek(2_000_000));
    for step in (1_990_000..2_000_000).rev() {
        steps_taken.set(0);
        finish(replay.seek(step));
        assert!(steps_taken.get() <= 2_000_000 / 500, "{steps_taken:?} steps to reach {step}");
    }
}

#[test]
fn a_timeline_ends_with_the_search_or_at_its_horizon() {
    let steps_taken = Cell::new(0);
    let is_marked = |search: &Adding| search.number.is_multiple_of(40);
    let whole = finish(replay(100, &steps_taken).timeline(1000, is_marked));
    assert_eq!((whole.length, whole.is_complete, whole.marks), (100, true, vec![40, 80]));
    let part = finish(replay(u64::MAX, &steps_taken).timeline(100_000, is_marked));
    assert_eq!((part.length, part.is_complete), (100_000, false));
    assert!((200..=400).contains(&part.marks.len()));
    assert!(part.marks.iter().all(|step| step.is_multiple_of(40)));
}
