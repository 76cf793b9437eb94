//! The knight's strategies against plain search, forward and back.

use chessboard_lab::board::{Board, Square, Terrain, Window};
use chessboard_lab::job::finish;
use chessboard_lab::knight::strategy::KnightStrategy::{self, *};
use chessboard_lab::knight::strategy::{KnightEvent, KnightSearch, least_moves};
use chessboard_lab::knight::{MOVES, open_distance};
use chessboard_lab::search::{Ending, Measured, Replay, Search, run};
use pathfinding::prelude::bfs;
use proptest::collection::vec;
use proptest::prelude::*;
use std::iter::successors;

const STRATEGIES: [KnightStrategy; 4] = [Breadth, BothEnds, AStar, Depth];

#[derive(Clone, Debug)]
struct Case {
    terrain: Terrain,
    from: Square,
    to: Square,
}

impl Case {
    fn start(&self, strategy: KnightStrategy) -> KnightSearch {
        KnightSearch::new(self.terrain.clone(), self.from, self.to, strategy).unwrap()
    }

    fn neighbours(&self, square: Square) -> Vec<Square> {
        MOVES.iter().map(|&step| square + step).filter(|&next| self.terrain.is_free(next)).collect()
    }

    /// The obstacles lie in a small square, so on the infinite board a wide border round it is enough.
    fn distance(&self) -> Option<u64> {
        let is_near = |square: &Square| square.row.abs().max(square.col.abs()) < 25;
        let moves = |&square: &Square| self.neighbours(square).into_iter().filter(is_near);
        bfs(&self.from, moves, |&square| square == self.to).map(|path| path.len() as u64 - 1)
    }

    /// The textbook recursion. It gives the moves to the target, and lists the squares entered.
    fn visit(&self, square: Square, entered: &mut Vec<Square>) -> Option<u64> {
        entered.push(square);
        if square == self.to {
            return Some(0);
        }
        let mut neighbours = self.neighbours(square).into_iter();
        neighbours.find_map(|next| {
            Some(1 + (!entered.contains(&next)).then(|| self.visit(next, entered))??)
        })
    }
}

fn cases(is_bounded: bool) -> impl Strategy<Value = Case> {
    (1..=12i64, 1..=12i64, 0..70usize).prop_flat_map(move |(rows, cols, percent)| {
        let square = move || (1..=rows, 1..=cols).prop_map(|(row, col)| Square::new(row, col));
        let obstacles = vec(square(), (rows * cols) as usize * percent / 100);
        (square(), square(), obstacles).prop_map(move |(from, to, mut blocked)| {
            blocked.retain(|square| ![from, to].contains(square));
            let board =
                if is_bounded { Board::bounded(rows, cols).unwrap() } else { Board::INFINITE };
            Case { terrain: Terrain::new(board, blocked).unwrap(), from, to }
        })
    })
}

fn any_case() -> impl Strategy<Value = Case> {
    prop_oneof![cases(true), cases(false)]
}

/// All that a step shows, around `centre`.
fn state(search: &KnightSearch, centre: Square) -> impl PartialEq + std::fmt::Debug + use<> {
    let window = Window::new(Square::new(centre.row - 7, centre.col - 7), 15, 15).unwrap();
    let regions = search.regions().into_iter().map(|(region, tip)| {
        let seen: Vec<_> = window.squares().map(|square| region.seen(square)).collect();
        let trail: Vec<_> = successors(tip, |&square| region.parent(square)).take(50).collect();
        (seen, trail, region.frontier(1, 10))
    });
    let regions: Vec<_> = regions.collect();
    (
        search.last_event(),
        search.current(),
        search.distance(),
        search.work(),
        search.added(),
        regions,
    )
}

#[test]
fn the_bound_never_overestimates() {
    let origin = Square::new(0, 0);
    for square in Window::new(Square::new(-30, -30), 61, 61).unwrap().squares() {
        assert!(
            Some(least_moves(origin, square)) <= open_distance(Board::INFINITE, origin, square)
        );
    }
}

#[test]
fn depth_first_search_runs_away_unless_the_target_is_on_its_line() {
    let ending = |to| {
        let mut search =
            Case { terrain: Board::INFINITE.into(), from: Square::new(0, 0), to }.start(Depth);
        finish(run(&mut search, |search| search.ending().is_some()));
        (search.ending(), search.route_length())
    };
    assert_eq!(ending(Square::new(1, 2)), (Some(Ending::RunsAway), None));
    assert_eq!(ending(Square::new(-10, -5)), (Some(Ending::Found), Some(5)));
}

/// So far in, the order of the squares is no longer kept as a list.
#[test]
fn far_steps_are_restored() {
    let (from, to) = (Square::new(400, 400), Square::new(1, 1));
    let walls = vec![Square::new(2, 3), Square::new(3, 2)];
    let walled =
        Case { terrain: Terrain::new(Board::bounded(800, 800).unwrap(), walls).unwrap(), from, to };
    let far = Case { terrain: Board::INFINITE.into(), from, to: Square::new(9000, 0) };
    for (case, strategy) in
        [(&walled, Breadth), (&far, BothEnds), (&walled, AStar), (&walled, Depth), (&far, Depth)]
    {
        let mut replay = Replay::new(case.start(strategy));
        let mut look = |step| {
            finish(replay.seek(step));
            assert_eq!(replay.step(), step);
            state(replay.search(), replay.search().current().unwrap())
        };
        let steps = [9, 65_535, 65_537, 140_000, 450_000];
        for (step, first_seen) in steps.into_iter().zip(steps.map(&mut look)).rev() {
            assert_eq!(look(step), first_seen, "{strategy:?}");
        }
    }
}

proptest! {
    #![proptest_config(crate::common::seeded(300))]

    #[test]
    fn the_exact_strategies_find_a_shortest_route(case in any_case()) {
        let mut works = Vec::new();
        for strategy in [Breadth, BothEnds, AStar] {
            let mut search = case.start(strategy);
            // Without a route, a search of the infinite board may never end.
            finish(run(&mut search, |search| search.work() > 3000));
            prop_assert_eq!(search.route_length(), case.distance(), "{:?}", strategy);
            works.push(search.work());
            let Some(moves) = search.route_length() else { continue };

            let mut hops = 0;
            for ((region, tip), end) in search.regions().into_iter().zip([case.from, case.to]) {
                let trail: Vec<_> = successors(tip, |&square| region.parent(square)).collect();
                prop_assert_eq!(trail.last(), Some(&end));
                prop_assert!(trail.windows(2).all(|hop| case.neighbours(hop[1]).contains(&hop[0])));
                hops += trail.len() as u64 - 1;
            }
            prop_assert_eq!(hops, moves);
        }
        prop_assert!(works[2] <= works[0], "A* expands no more than breadth-first search");
    }

    #[test]
    fn a_star_takes_the_first_of_the_frontier_that_it_shows(case in any_case()) {
        let mut search = case.start(AStar);
        while !search.is_over() && search.work() < 60 {
            let first = search.regions()[0].0.frontier(1, 1).pop();
            search.forward();
            prop_assert_eq!(search.current().map(|square| (square, search.distance())), first);
        }
    }

    #[test]
    fn depth_first_search_is_the_textbook_recursion(case in cases(true)) {
        let mut expected = Vec::new();
        let moves = case.visit(case.from, &mut expected);
        let (mut search, mut entered) = (case.start(Depth), vec![case.from]);
        while !search.is_over() {
            search.forward();
            let is_onward = matches!(search.last_event(), KnightEvent::Advance | KnightEvent::Found);
            entered.extend(search.current().filter(|&square| is_onward && square != case.from));
        }
        prop_assert_eq!(search.work(), expected.len() as u64 - u64::from(moves.is_some()));
        prop_assert_eq!((search.route_length(), entered), (moves, expected));
    }
}

proptest! {
    #![proptest_config(crate::common::seeded(40))]

    #[test]
    fn going_back_restores_every_state(case in any_case()) {
        for strategy in STRATEGIES {
            let mut replay = Replay::new(case.start(strategy));
            let mut states = vec![state(replay.search(), case.from)];
            while states.len() < 300 && replay.forward() {
                states.push(state(replay.search(), case.from));
            }
            for (step, expected) in states.iter().enumerate().rev() {
                finish(replay.seek(step as u64));
                prop_assert_eq!(&state(replay.search(), case.from), expected, "{:?}", strategy);
            }
        }
    }
}
