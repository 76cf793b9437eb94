//! The replay against the textbook search written as plain recursion.

use super::plain::{self, clash, is_safe, known_puzzle, marked, open, pieces, puzzles_of};
use crate::common::{assert_too_large, integer, known_answers, seeded};
use chessboard_lab::board::Square;
use chessboard_lab::job::finish;
use chessboard_lab::placement::Piece::{Bishop, Queen, Rook};
use chessboard_lab::placement::strategy::backtracking::{Backtracking, Event};
use chessboard_lab::placement::strategy::{
    Outcome, PlacementEvent, PlacementSearch, PlacementStrategy, Placing, Tree,
};
use chessboard_lab::placement::{Columns, Objection, Puzzle};
use chessboard_lab::search::{Replay, Search, Timeline};
use proptest::prelude::*;

/// An event, its square, and the pieces on the board after it.
type Moment = (Event, Option<Square>, Vec<Square>);

fn kind(search: &Backtracking) -> Event {
    search.last_event().into()
}

fn moment(search: &Backtracking) -> Moment {
    (kind(search), search.last_event().square(), search.pieces())
}

fn search(puzzle: &Puzzle, placed: &mut Columns, trace: &mut Vec<Moment>) {
    for col in 1..=puzzle.n() as u32 {
        let square = Some(Square::new(placed.len() as i64 + 1, col.into()));
        trace.push((Event::Try, square, pieces(placed)));
        if !is_safe(puzzle, placed, col) {
            trace.push((Event::Reject, square, pieces(placed)));
            continue;
        }
        placed.push(col);
        trace.push((Event::Place, square, pieces(placed)));
        if placed.len() == puzzle.n() {
            trace.push((Event::Solution, None, pieces(placed)));
            placed.pop();
        } else {
            search(puzzle, placed, trace);
            placed.pop();
            trace.push((Event::Backtrack, square, pieces(placed)));
        }
    }
}

fn trace(puzzle: &Puzzle) -> Vec<Moment> {
    let mut trace = vec![(Event::Start, None, Vec::new())];
    search(puzzle, &mut Vec::new(), &mut trace);
    trace.push((Event::Done, None, Vec::new()));
    trace
}

fn start(puzzle: &Puzzle) -> Replay<Backtracking> {
    Replay::new(Backtracking::new(puzzle.clone()).unwrap())
}

fn states(puzzle: &Puzzle) -> Vec<Backtracking> {
    let next = |state: &Backtracking| {
        let mut next = state.clone();
        next.forward();
        (!state.is_over()).then_some(next)
    };
    std::iter::successors(Backtracking::new(puzzle.clone()).ok(), next).collect()
}

fn timeline(puzzle: &Puzzle) -> Timeline {
    finish(
        PlacementSearch::new(puzzle.clone(), PlacementStrategy::Backtracking, 0)
            .unwrap()
            .timeline(),
    )
}

fn short_searches() -> impl Strategy<Value = Puzzle> {
    prop_oneof![puzzles_of(Rook, 1..=5), puzzles_of(Bishop, 1..=5), puzzles_of(Queen, 1..=7)]
}

fn is_sound(puzzle: &Puzzle, replay: &Backtracking) -> bool {
    let PlacementEvent::Reject(square, objection) = replay.last_event() else {
        return kind(replay) != Event::Reject;
    };
    match objection {
        Objection::Forbidden => puzzle.forbidden().contains(&square),
        Objection::PinnedElsewhere(pin) => {
            puzzle.pinned().contains(&pin) && pin.row == square.row && pin != square
        }
        Objection::Attacked(by) => {
            let is_there = replay.pieces().contains(&by) || puzzle.pinned().contains(&by);
            is_there && clash(puzzle.piece(), by, square)
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn events_are_those_of_plain_recursion(puzzle in short_searches()) {
        let states = states(&puzzle);
        let moments: Vec<Moment> =
            states.iter().map(moment).collect();
        prop_assert_eq!(moments, trace(&puzzle));
        prop_assert!(states.iter().all(|state| is_sound(&puzzle, state)));
    }

    #[test]
    fn going_back_restores_every_state(puzzle in short_searches()) {
        let mut replay = start(&puzzle);
        for (step, state) in states(&puzzle).iter().enumerate().rev().step_by(7) {
            finish(replay.seek(step as u64));
            prop_assert_eq!(replay.search(), state);
        }
    }

    #[test]
    fn seeking_and_running_land_where_stepping_does(puzzle in short_searches(), goals in any::<[u16; 8]>()) {
        let states = states(&puzzle);
        let last = states.len() - 1;
        let mut replay = start(&puzzle);
        for (goal, event) in goals.into_iter().zip([Event::Backtrack, Event::Solution].repeat(4)) {
            let goal = usize::from(goal) % (last + 5);
            finish(replay.seek(goal as u64));
            prop_assert_eq!(replay.search(), &states[goal.min(last)]);
            finish(replay.run_until(|search| kind(search) == event));
            let next = states.iter().skip(goal + 1).find(|state| kind(state) == event);
            prop_assert_eq!(replay.search(), next.unwrap_or(&states[last]));
        }
    }

    #[test]
    fn the_timeline_marks_every_solution(puzzle in short_searches()) {
        let trace = trace(&puzzle);
        let steps = (0..trace.len() as u64).filter(|&step| trace[step as usize].0 == Event::Solution);
        let timeline = timeline(&puzzle);
        prop_assert_eq!((timeline.length, timeline.is_complete), (trace.len() as u64 - 1, true));
        prop_assert_eq!(timeline.marks.len(), plain::solutions(&puzzle).len());
        prop_assert_eq!(timeline.marks, steps.collect::<Vec<_>>());
    }
}

#[test]
fn counters_match_the_reference_values() {
    for case in known_answers()["search"].as_array().unwrap() {
        let mut replay = start(&known_puzzle(case));
        finish(replay.run_until(|search| kind(search) == Event::Solution));
        let to_first = replay.search().counters().tries;
        finish(replay.seek(u64::MAX));
        let end = replay.search().counters();
        let expected =
            ["triesToFirst", "tries", "placed", "solutions"].map(|key| integer(&case[key]) as u64);
        assert_eq!([to_first, end.tries, end.placed, end.solutions], expected, "{case}");
        assert_eq!(end.backtracks, end.placed - end.solutions);
    }
}

#[test]
fn a_long_timeline_is_cut_short_and_thinned() {
    let mut replay = start(&open(Rook, 10));
    let timeline = timeline(&open(Rook, 10));
    assert!(!timeline.is_complete && (100..=400).contains(&timeline.marks.len()));
    assert!(timeline.marks.last().unwrap() > &(timeline.length * 9 / 10));
    for &step in &timeline.marks[..20] {
        finish(replay.seek(step));
        assert_eq!(kind(replay.search()), Event::Solution);
    }
}

#[test]
fn a_small_tree_has_every_try_and_shows_how_far_the_search_is() {
    let queens = open(Queen, 4);
    let tries: Vec<Square> = trace(&queens)
        .iter()
        .filter(|moment| moment.0 == Event::Try)
        .filter_map(|moment| moment.1)
        .collect();
    for state in states(&queens) {
        let nodes = Tree::of(&state).whole.unwrap();
        assert_eq!(nodes.iter().map(|node| node.square).collect::<Vec<_>>(), tries);
        assert_eq!(
            nodes.iter().filter(|node| node.is_visited).count() as u64,
            state.counters().tries
        );
        assert_eq!(nodes.iter().filter(|node| node.outcome == Outcome::Solution).count(), 2);
    }
    assert!(Tree::of(start(&open(Queen, 6)).search()).whole.is_some());
}

#[test]
fn the_tree_lights_the_path_to_the_current_square() {
    for puzzle in [open(Queen, 4), open(Queen, 8), marked(Bishop, 64, &[(2, 40)], &[(1, 1)])] {
        let mut replay = start(&puzzle);
        while replay.forward() && replay.step() < 1000 {
            let mut path = replay.search().pieces();
            path.extend(replay.search().last_event().square());
            path.dedup();
            let nodes = Tree::of(replay.search()).nearby;
            let lit: Vec<Square> =
                nodes.iter().filter(|node| node.is_current).map(|node| node.square).collect();
            assert_eq!(lit, path[path.len().saturating_sub(5)..]);
            assert!(nodes.windows(2).all(|pair| pair[1].level <= pair[0].level + 1));
        }
    }
}

#[test]
fn the_replay_has_the_limits_of_the_ordered_search() {
    assert!(
        Backtracking::new(open(Queen, 64)).is_ok() && Backtracking::new(open(Rook, 1000)).is_ok()
    );
    assert_too_large(Backtracking::new(open(Queen, 65)), "n is 65");
}
