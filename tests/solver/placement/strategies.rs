//! Every strategy against the known efforts and the plain rules, forward and back.

use super::plain::*;
use crate::common::{integer, known_answers, seeded};
use chessboard_lab::board::Square;
use chessboard_lab::job::finish;
use chessboard_lab::placement::strategy::PlacementStrategy::{self, *};
use chessboard_lab::placement::strategy::{
    Attacks, Outcome, PlacementEvent as Event, PlacementSearch, Tree,
};
use chessboard_lab::placement::{Columns, Level, Piece, Puzzle, givens};
use chessboard_lab::search::{Ending, Measured, Replay, Search, run};
use proptest::prelude::*;

const EXACT: [(PlacementStrategy, &str); 3] =
    [(Backtracking, "backtracking"), (Forward, "forward"), (Fewest, "fewest")];

fn start(puzzle: &Puzzle, strategy: PlacementStrategy, seed: u64) -> PlacementSearch {
    PlacementSearch::new(puzzle.clone(), strategy, seed).unwrap()
}

fn columns(search: &PlacementSearch) -> Columns {
    let mut pieces = search.pieces();
    pieces.sort();
    pieces.iter().map(|piece| piece.col as u32).collect()
}

fn state(search: &PlacementSearch) -> impl PartialEq + std::fmt::Debug + use<> {
    (search.last_event(), search.pieces(), search.counters(), search.open_squares())
}

#[test]
fn the_efforts_are_the_known_ones() {
    for case in known_answers()["strategies"].as_array().unwrap() {
        let (strategy, _) = EXACT.into_iter().find(|(_, name)| case["strategy"] == *name).unwrap();
        let mut search = start(&known_puzzle(case), strategy, 0);
        finish(run(&mut search, |search| search.ending().is_some()));
        let to_first = search.work();
        finish(run(&mut search, |_| false));
        let expected =
            ["placedToFirst", "placed", "solutions"].map(|key| integer(&case[key]) as u64);
        assert_eq!([to_first, search.work(), search.counters().solutions], expected, "{case}");
    }
}

#[test]
fn repair_solves_large_boards_and_gives_up_on_impossible_ones() {
    for (piece, n) in
        [(Piece::Queen, 6), (Piece::Queen, 1000), (Piece::Rook, 50), (Piece::Bishop, 50)]
    {
        let mut search = start(&open(piece, n), Repair, 1);
        finish(run(&mut search, |_| false));
        assert!(open(piece, n).is_solution(&columns(&search)), "{n} {piece:?}");
    }
    let mut search = start(&open(Piece::Queen, 3), Repair, 1);
    finish(run(&mut search, |_| false));
    assert_eq!(search.ending(), Some(Ending::GaveUp));
}

#[test]
fn a_board_too_large_for_a_strategy_is_refused() {
    for (strategy, n) in [(Forward, 65), (Fewest, 65), (Repair, 1001)] {
        let refusal = PlacementSearch::new(open(Piece::Rook, n), strategy, 0).err().unwrap();
        assert!(refusal.to_string().starts_with("n is "), "{refusal}");
        start(&open(Piece::Rook, n - 1), strategy, 0).forward();
    }
}

#[test]
fn a_puzzle_has_one_completion_and_a_harder_one_has_fewer_pins() {
    for (n, seed) in (4..=12).flat_map(|n| (0..4).map(move |seed| (n, seed))).chain([(16, 0)]) {
        let queens = open(Piece::Queen, n);
        let count = |pins: &[Square]| {
            finish(queens.clone().with_pinned(pins.to_vec()).unwrap().count()).unwrap()
        };
        let levels = [Level::Easy, Level::Medium, Level::Hard];
        let [easy, medium, hard] =
            levels.map(|level| finish(givens(&queens, level, seed)).unwrap());
        assert!(
            easy.len() < n as usize && easy.len() > medium.len() && medium.len() > hard.len(),
            "{n} {seed}"
        );
        assert!([&easy, &medium, &hard].iter().all(|pins| count(pins) == 1u32.into()));
        for spared in 0..hard.len() {
            assert!(count(&[&hard[..spared], &hard[spared + 1..]].concat()) > 1u32.into());
        }
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_exact_strategies_find_each_solution_once(puzzle in puzzles()) {
        for (strategy, _) in EXACT {
            let (mut search, mut found) = (start(&puzzle, strategy, 0), Vec::new());
            while !search.is_over() {
                search.forward();
                found.extend((search.last_event() == Event::Solution).then(|| columns(&search)));
            }
            if strategy == Fewest {
                found.sort();
            }
            prop_assert_eq!(found, solutions(&puzzle), "{:?}", strategy);
        }
    }

    #[test]
    fn repair_keeps_to_the_marks_and_to_the_least_attacked_square(puzzle in puzzles(), seed in 0..9u64) {
        let mut search = start(&puzzle, Repair, seed);
        while !search.is_over() && search.work() < 2000 {
            search.forward();
            let Event::Move(_, to) = search.last_event() else { continue };
            let pieces = search.pieces();
            let attackers = |square: Square| {
                let others = pieces.iter().filter(|piece| piece.row != square.row);
                others.filter(|&&piece| clash(puzzle.piece(), piece, square)).count()
            };
            let row = (1..=puzzle.n() as i64).map(|col| Square::new(to.row, col));
            let least = row.filter(|square| !puzzle.forbidden().contains(square)).map(attackers).min();
            prop_assert_eq!(Some(attackers(to)), least);
            prop_assert_eq!(Attacks::of(puzzle.piece(), &pieces).on(to) as usize, attackers(to));
            prop_assert!(puzzle.pinned().iter().all(|pin| pieces.contains(pin)));
            prop_assert!(!puzzle.forbidden().iter().any(|square| pieces.contains(square)));
        }
        if search.ending() == Some(Ending::Found) {
            prop_assert!(is_solution(&puzzle, &columns(&search)));
        }
    }

    #[test]
    fn going_back_restores_every_state(puzzle in puzzles()) {
        for strategy in [Backtracking, Forward, Fewest, Repair] {
            let mut replay = Replay::new(start(&puzzle, strategy, 3));
            let mut states = vec![state(replay.search())];
            while states.len() < 600 && replay.forward() {
                states.push(state(replay.search()));
            }
            for (step, expected) in states.iter().enumerate().rev() {
                finish(replay.seek(step as u64));
                prop_assert_eq!(&state(replay.search()), expected, "{:?}", strategy);
            }
        }
    }

    #[test]
    fn keeping_pace_stops_at_each_piece_and_at_the_ending(puzzle in puzzles()) {
        for (strategy, _) in EXACT {
            let mut search = start(&puzzle, strategy, 0);
            finish(run(&mut search, |search| search.ending().is_some()));
            let mut replay = Replay::new(start(&puzzle, strategy, 0));
            for work in (0..search.work() + 2).rev() {
                finish(replay.seek_work(work));
                prop_assert_eq!(replay.search().work(), work.min(search.work()));
                prop_assert_eq!(replay.search().ending().is_some(), work >= search.work());
            }
        }
    }

    #[test]
    fn the_whole_tree_has_the_pieces_in_the_order_of_placing(puzzle in puzzles()) {
        for (strategy, _) in EXACT {
            let mut search = start(&puzzle, strategy, 0);
            let mut placed = Vec::new();
            while let Some(nodes) = Tree::of(&*search).whole.filter(|_| !search.is_over()) {
                let visited = nodes.iter().filter(|node| node.is_visited && node.outcome != Outcome::Rejected);
                if !matches!(search.last_event(), Event::Try(_)) {
                    prop_assert_eq!(&Vec::from_iter(visited.map(|node| node.square)), &placed);
                }
                search.forward();
                if let Event::Place(square) = search.last_event() {
                    placed.push(square);
                }
            }
        }
    }
}
