//! The knight's solver against reference values, at its limits, and on bad input.

use chessboard_lab::BigUint;
use chessboard_lab::board::{Board, Offset, Square, Terrain, Window};
use chessboard_lab::job::finish;
use chessboard_lab::knight::strategy::{
    KnightEvent as Event, KnightSearch, KnightStrategy, show_step,
};
use chessboard_lab::knight::{DistanceMap, MOVES, Route, open_distance};
use chessboard_lab::limits::COORDINATE;
use chessboard_lab::search::Replay;
use fastrand::Rng;
use pathfinding::prelude::dijkstra_all;

const ORIGIN: Square = Square::new(0, 0);

fn route(board: Board, blocked: &[Square], from: Square, to: Square) -> Route {
    Route::new(Terrain::new(board, blocked.to_vec()).unwrap(), from, to).unwrap()
}

fn distance(board: Board, blocked: &[Square], from: Square, to: Square) -> Option<u64> {
    finish(route(board, blocked, from, to).distance()).unwrap()
}

/// The first path, checked to be a path and as long as the distance.
fn first_path(board: Board, blocked: &[Square], from: Square, to: Square) -> Vec<Square> {
    let terrain = Terrain::new(board, blocked.to_vec()).unwrap();
    let mut route = Route::new(terrain.clone(), from, to).unwrap();
    let path = finish(route.path(&1u32.into())).unwrap().unwrap();
    assert_eq!((path[0], path[path.len() - 1]), (from, to));
    assert!(path.windows(2).all(|pair| MOVES.contains(&(pair[1] - pair[0]))));
    assert!(path.iter().all(|&square| terrain.is_free(square)));
    assert_eq!(finish(route.distance()), Ok(Some(path.len() as u64 - 1)));
    path
}

/// Blocks every move from `ORIGIN` towards `target`, and every move back.
fn detours(target: Square) -> Vec<Square> {
    let heading = |step: &&Offset| step.down * target.row + step.right * target.col >= 0;
    MOVES.iter().filter(heading).flat_map(|&step| [ORIGIN + step, target + step * -1]).collect()
}

/// A square wall, two thick, whose inside reaches `radius` from `centre`.
fn ring(centre: Square, radius: i64) -> Vec<Square> {
    let mut wall = Vec::new();
    for along in -radius - 2..=radius + 2 {
        for out in [-radius - 2, -radius - 1, radius + 1, radius + 2] {
            wall.extend([centre + Offset::new(along, out), centre + Offset::new(out, along)]);
        }
    }
    wall
}

/// A wall that starts on `first` and goes `along`, with each square repeated `across`.
fn wall(
    first: Square,
    along: (i64, i64),
    length: i64,
    across: (i64, i64),
    thick: i64,
) -> Vec<Square> {
    let (along, across) = (Offset::new(along.0, along.1), Offset::new(across.0, across.1));
    (0..length)
        .flat_map(|at| (0..thick).map(move |layer| first + along * at + across * layer))
        .collect()
}

/// On a board of three rows, so many gates that each leave only the middle row open.
fn gates(count: i64, spacing: i64) -> Vec<Square> {
    wall(Square::new(1, spacing), (0, spacing), count, (2, 0), 2)
}

fn scattered(count: usize, radius: i64) -> Vec<Square> {
    let mut random = Rng::with_seed(2026);
    let mut coordinate = || random.i64(-radius..=radius);
    (0..count).map(|_| Square::new(coordinate(), coordinate())).collect()
}

fn window_round(centre: Square, radius: u32) -> Window {
    let corner = centre + Offset::new(-1, -1) * radius.into();
    Window::new(corner, 2 * radius + 1, 2 * radius + 1).unwrap()
}

#[test]
fn known_answers() {
    for case in crate::common::known_answers()["knight"].as_array().unwrap() {
        let (from, to) = (crate::common::square(&case["from"]), crate::common::square(&case["to"]));
        let mut route = Route::new(crate::common::terrain(case), from, to).unwrap();
        let moves =
            (!case["moves"].is_null()).then(|| crate::common::integer(&case["moves"]) as u64);
        assert_eq!(finish(route.distance()), Ok(moves), "{case}");
        let paths = BigUint::from(crate::common::integer(&case["paths"]) as u64);
        assert_eq!(finish(route.count_paths()), Ok(paths), "{case}");
    }
}

#[test]
fn known_counts_from_corner_to_corner() {
    for (n, paths) in crate::common::known_counts("shortest knight paths") {
        let n = n as i64;
        let board = Board::bounded(n, n).unwrap();
        let mut route = Route::new(board.into(), Square::new(1, 1), Square::new(n, n)).unwrap();
        assert_eq!(finish(route.count_paths()), Ok(paths.into()), "n = {n}");
    }
}

#[test]
fn the_formula_agrees_with_search_for_every_pair() {
    let small = (1..=12).flat_map(|rows| (1..=12).map(move |cols| (rows, cols)));
    let narrow = (1..=6).flat_map(|side| [(side, 41), (30, side)]);
    for (rows, cols) in small.chain(narrow) {
        let board = Board::bounded(rows, cols).unwrap();
        let squares =
            || (1..=rows).flat_map(|row| (1..=cols).map(move |col| Square::new(row, col)));
        for from in squares() {
            let searched = dijkstra_all(&from, |&square| {
                MOVES
                    .map(|step| (square + step, 1))
                    .into_iter()
                    .filter(|next| board.contains(next.0))
            });
            for to in squares() {
                let moves =
                    if to == from { Some(0) } else { searched.get(&to).map(|found| found.1) };
                assert_eq!(
                    open_distance(board, from, to),
                    moves,
                    "{rows} x {cols}, {from} to {to}"
                );
            }
        }
    }
}

#[test]
fn the_formula_holds_at_the_largest_coordinates() {
    let (low, high) = (Square::new(-COORDINATE, -COORDINATE), Square::new(COORDINATE, COORDINATE));
    assert_eq!(open_distance(Board::INFINITE, low, high), Some(1_333_333_333_333_333_334));
    let largest = Board::bounded(COORDINATE, COORDINATE).unwrap();
    assert_eq!(open_distance(largest, Square::new(1, 1), high), Some(666_666_666_666_666_666));
    assert_eq!(open_distance(largest, high, high + Offset::new(-1, -1)), Some(4));
    assert_eq!(open_distance(largest, high, ORIGIN), None);

    // The two squares that the diagonal's end can be reached from, and the same at the other end.
    let blocked = [(1, 2), (2, 1)].map(|(down, right)| Offset::new(down, right));
    let blocked = blocked.map(|step| [low + step, high + step * -1]).concat();
    assert_eq!(distance(Board::INFINITE, &blocked, low, high), Some(1_333_333_333_333_333_336));
}

#[test]
fn the_first_path_is_listed_up_to_its_limit() {
    for (rows, cols) in [(2, 200_001), (3, 200_001), (4, 199_999), (150_001, 150_001)] {
        let (board, from) = (Board::bounded(rows, cols).unwrap(), Square::new(1, 1));
        let to = Square::new(if rows > 3 { rows } else { 1 }, cols);
        assert!(first_path(board, &[], from, to).len() >= 100_000);
    }
    let mut too_long = route(Board::INFINITE, &[], ORIGIN, Square::new(100_001, 200_002));
    let message = "The route takes 100,001 moves, but paths are listed only up to 100,000 moves.";
    crate::common::assert_too_large(finish(too_long.path(&1u32.into())), message);
    assert_eq!(finish(too_long.distance()), Ok(Some(100_001)));
}

#[test]
fn paths_are_counted_up_to_their_limit() {
    // Every path is some order of 500 moves of one kind and 500 of another.
    let mut longest = route(Board::INFINITE, &[], ORIGIN, Square::new(0, 2_000));
    let binomial = (1..=500u32).fold(BigUint::from(1u32), |product, i| product * (500 + i) / i);
    assert_eq!(finish(longest.count_paths()), Ok(binomial.clone()));
    let last = finish(longest.path(&binomial)).unwrap().unwrap();
    assert_eq!((last[500], last[1_000]), (Square::new(500, 1_000), Square::new(0, 2_000)));

    let mut halved = route(Board::INFINITE, &[Square::new(1, 2)], ORIGIN, Square::new(0, 2_000));
    assert_eq!(finish(halved.count_paths()), Ok(binomial / 2u32));

    let mut too_long = route(Board::INFINITE, &[], ORIGIN, Square::new(1_001, 2_002));
    assert_eq!(finish(too_long.count_paths()).unwrap_err().code(), "too-large");
    assert_eq!(finish(too_long.path(&2u32.into())).unwrap_err().code(), "too-large");
    assert!(finish(too_long.path(&1u32.into())).unwrap().is_some());
}

#[test]
fn a_walled_in_end_has_no_route() {
    for far in [Square::new(300, 40), Square::new(-COORDINATE / 2, 77)] {
        for walls in [MOVES.map(|step| ORIGIN + step).to_vec(), ring(ORIGIN, 5), ring(ORIGIN, 40)] {
            for others in [Vec::new(), scattered(5_000, 1_000_000)] {
                let blocked = [walls.clone(), others].concat();
                assert_eq!(distance(Board::INFINITE, &blocked, ORIGIN, far), None);
                assert_eq!(distance(Board::INFINITE, &blocked, far, ORIGIN), None);
            }
        }
    }
}

#[test]
fn a_wall_across_a_huge_board_leaves_no_route() {
    let board = Board::bounded(200, COORDINATE).unwrap();
    let (from, to) = (Square::new(1, 1), Square::new(200, COORDINATE));
    let wall = |row| [0, 1].map(|layer| Square::new(row, COORDINATE / 3 + layer));
    let blocked: Vec<_> = (1..=200).flat_map(wall).collect();
    assert_eq!(distance(board, &blocked, from, to), None);
    assert!(distance(board, &blocked[1..], from, to).is_some());
}

/// Moving the target and its obstacles on by whole repeats of the path's middle adds just their
/// moves. That ties far answers to near ones, which a flood gives.
#[test]
fn detours_at_both_ends_cost_the_same_at_any_distance() {
    let repeats = [(0, 4, 2), (3, 3, 2), (2, 1, 1), (-1, 2, 1), (-6, -1, 3), (5, -4, 3)];
    for (down, right, moves) in repeats {
        let target = |times: i64| ORIGIN + Offset::new(down, right) * times;
        let extra = |times: i64| {
            let found = distance(Board::INFINITE, &detours(target(times)), ORIGIN, target(times));
            found.unwrap() - (moves * times) as u64
        };
        let near = extra(30);
        assert!(near >= 4);
        assert_eq!(extra(10i64.pow(17)), near, "({down}, {right})");

        let (times, far) = (10_000 / moves, target(10_000 / moves));
        let path = first_path(Board::INFINITE, &detours(far), ORIGIN, far);
        assert_eq!(path.len() as u64 - 1, (moves * times) as u64 + near);
    }
}

#[test]
fn one_obstacle_on_the_only_path_costs_two_moves() {
    let along = |moves: i64| ORIGIN + Offset::new(1, 2) * moves;
    let (middle, end) = (along(10i64.pow(16)), along(10i64.pow(17)));
    assert_eq!(distance(Board::INFINITE, &[middle], ORIGIN, end), Some(10u64.pow(17) + 2));
    let beside = middle + Offset::new(0, 1);
    assert_eq!(distance(Board::INFINITE, &[beside], ORIGIN, end), Some(10u64.pow(17)));
}

#[test]
fn gaps_on_narrow_boards_cost_two_moves_for_four_columns() {
    let mut random = Rng::with_seed(2026);
    for rows in [2, 3, 4, 5].repeat(6) {
        let heap = |_| (random.i64(0..3), random.i64(1..=rows), random.i64(2..6));
        let heaps: Vec<_> = (0..2 * rows).map(heap).collect();
        let with_gaps = |gap: i64| {
            let blocked = heaps.iter().map(|&(heap, row, col)| Square::new(row, heap * gap + col));
            let blocked: Vec<_> = blocked.collect();
            let (board, to) =
                (Board::bounded(rows, 2 * gap + 9).unwrap(), Square::new(1, 2 * gap + 9));
            distance(board, &blocked, Square::new(1, 1), to).map(|moves| moves - gap as u64)
        };
        assert_eq!(with_gaps(4 * 10i64.pow(17)), with_gaps(40), "{rows} rows, {heaps:?}");
    }
}

#[test]
fn many_obstacles_that_are_mostly_out_of_the_way() {
    let target = Square::new(3_001, 20_000);
    let few = detours(target);
    let plain = first_path(Board::INFINITE, &few, ORIGIN, target);

    let mut aside = scattered(20_000, 20_000);
    aside.retain(|square| !plain.contains(square));
    assert_eq!(
        first_path(Board::INFINITE, &[few.clone(), aside.clone()].concat(), ORIGIN, target),
        plain
    );

    let in_the_way = [few, vec![plain[3_000], plain[7_000]]].concat();
    let bent = first_path(Board::INFINITE, &in_the_way, ORIGIN, target);
    aside.retain(|square| !bent.contains(square));
    assert_eq!(first_path(Board::INFINITE, &[in_the_way, aside].concat(), ORIGIN, target), bent);
}

#[test]
fn far_windows_look_like_near_ones() {
    let views = [30, 10i64.pow(17)].map(|times| {
        let target = Square::new(0, 4 * times);
        let terrain = Terrain::new(
            Board::INFINITE,
            [detours(target), ring(target + Offset::new(0, 9), 0)].concat(),
        )
        .unwrap();
        let window = window_round(target, 12);
        let map = finish(DistanceMap::new(terrain.clone(), ORIGIN).unwrap().distances(window));
        let hops = finish(Route::new(terrain, ORIGIN, target).unwrap().squares_on_paths(window));
        [map, hops].map(|cells| {
            let less_the_gap = |cell: Option<u64>| cell.map(|moves| moves as i64 - 2 * times);
            cells.unwrap().into_iter().map(less_the_gap).collect::<Vec<_>>()
        })
    });
    assert_eq!(views[0], views[1]);
}

/// No path is shorter than on the empty board, so these also say that one of that length is left.
#[test]
fn scattered_obstacles_cost_nothing() {
    let moved = |squares: Vec<Square>, by: i64| -> Vec<_> {
        squares.into_iter().map(|square| square + Offset::new(by, by)).collect()
    };
    let far_off = moved(scattered(200, 1_000), 1_000_000_000);
    let target = Square::new(150_003, 150_003);
    assert_eq!(distance(Board::INFINITE, &far_off, ORIGIN, target), Some(100_002));

    for (side, count, moves) in [
        (1_000_000, 200, 666_666),
        (1_000_000, 10_000, 666_666),
        (COORDINATE, 100_000, 666_666_666_666_666_666),
        (10_000, 100_000, 6_666),
    ] {
        let (board, from) = (Board::bounded(side, side).unwrap(), Square::new(1, 1));
        let (blocked, to) =
            (moved(scattered(count, side / 2 - 1), side / 2), Square::new(side, side));
        assert_eq!(distance(board, &blocked, from, to), Some(moves));
        if side == 10_000 {
            first_path(board, &blocked, from, to);
        }
    }
}

/// Each rule is tried on a size that a flood answers, and then on ones that it cannot.
#[test]
fn long_walls_cost_as_short_ones_do() {
    // Going straight lands on every even column, so jumping one of them takes two moves more.
    for (length, far) in [(100, 200), (10_000, 1_000_000), (100_000, COORDINATE)] {
        let blocked = wall(Square::new(-length / 2, 50), (1, 0), length, (0, 1), 1);
        let found = distance(Board::INFINITE, &blocked, ORIGIN, Square::new(0, far));
        assert_eq!(found, Some(far as u64 / 2 + 2));
    }
    for length in [200, 5_000] {
        let blocked = wall(Square::new(-length / 2, 5), (1, 0), length, (0, 1), 2);
        let path = first_path(Board::INFINITE, &blocked, ORIGIN, Square::new(0, 10));
        assert_eq!(path.len() as i64 - 1, length / 2 + 2);
    }
    for (along, thick) in [((1, 1), 4), ((1, 2), 6)] {
        let beyond_the_walk_round = |half: i64| {
            let first = Square::new(-half * along.0, 5 - half * along.1);
            let blocked = wall(first, along, 2 * half, (0, 1), thick);
            let moves = distance(Board::INFINITE, &blocked, ORIGIN, Square::new(0, 20)).unwrap();
            moves as i64 - 2 * half * (along.0 + along.1) / 3
        };
        assert_eq!(beyond_the_walk_round(3_000), beyond_the_walk_round(60), "{along:?}");
    }
}

#[test]
fn a_long_wall_right_across_leaves_no_route_but_through_a_gap() {
    for cols in [10_000, 1_000_000_000] {
        let (board, from) = (Board::bounded(10_000, cols).unwrap(), Square::new(1, 1));
        let mut blocked = wall(Square::new(1, cols / 2), (1, 0), 10_000, (0, 1), 2);
        let to = Square::new(10_000, cols);
        assert_eq!(distance(board, &blocked, from, to), None);

        let gap = blocked.remove(7_001);
        let through = distance(board, &blocked, from, to).unwrap();
        let [there, on] = [from, to].map(|end| open_distance(board, end, gap).unwrap());
        assert!((there + on..=there + on + 4).contains(&through));
    }
}

#[test]
fn a_large_ring_round_either_end_leaves_no_route() {
    let (blocked, far) = (ring(ORIGIN, 2_500), Square::new(1_000_000, 77));
    assert_eq!(distance(Board::INFINITE, &blocked, ORIGIN, far), None);
    assert_eq!(distance(Board::INFINITE, &blocked, far, ORIGIN), None);
}

#[test]
fn a_row_of_obstacles_on_the_only_path_costs_as_one_does() {
    let (moves, step) = (10i64.pow(17), Offset::new(1, 2));
    for spacing in [1, 1_000_000_000] {
        let blocked: Vec<_> = (2..100_002).map(|at| ORIGIN + step * (at * spacing)).collect();
        let found = distance(Board::INFINITE, &blocked, ORIGIN, ORIGIN + step * moves);
        assert_eq!(found, Some(moves as u64 + 2));
    }
}

#[test]
fn a_far_map_among_many_obstacles_changes_by_one_with_each_move() {
    let terrain = Terrain::new(Board::INFINITE, scattered(100_000, 10_000)).unwrap();
    let window = window_round(Square::new(4_500, 9_000), 40);
    let map = finish(DistanceMap::new(terrain.clone(), ORIGIN).unwrap().distances(window)).unwrap();
    for (square, &moves) in window.squares().zip(&map) {
        assert_eq!(moves.is_some(), terrain.is_free(square));
        for next in MOVES.iter().filter_map(|&step| map[window.index_of(square + step)?]) {
            assert!(moves.is_none_or(|moves| moves.abs_diff(next) == 1), "{square}");
        }
    }
    let centre = window.index_of(Square::new(4_500, 9_000)).unwrap();
    let path = first_path(Board::INFINITE, terrain.blocked(), ORIGIN, Square::new(4_500, 9_000));
    assert_eq!(map[centre], Some(path.len() as u64 - 1));
}

/// The gates are too many for leaps, and a flood from the target spreads both ways past its limit.
#[test]
fn it_is_enough_that_the_search_fits_from_one_end() {
    let (blocked, from, to) = (gates(50_000, 101), Square::new(1, 1), Square::new(1, 5_100_000));
    let [cut_short, long] = [5_100_100, COORDINATE]
        .map(|cols| distance(Board::bounded(3, cols).unwrap(), &blocked, from, to));
    assert!(long.is_some() && long == cut_short);
}

#[test]
fn too_many_obstacles_in_the_way_are_refused_and_the_rest_still_works() {
    let board = Board::bounded(3, COORDINATE).unwrap();
    let (from, far) = (Square::new(1, 1), Square::new(1, COORDINATE));
    let mut map =
        DistanceMap::new(Terrain::new(board, gates(50_000, 1_001)).unwrap(), from).unwrap();
    let message = "Too many blocked squares lie in the way between [1, 1] and \
        [1, 1000000000000000000].";
    crate::common::assert_too_large(finish(map.distances(window_round(far, 0))), message);
    assert_eq!(finish(map.distances(window_round(from, 0))), Ok(vec![Some(0)]));
}

#[test]
fn a_replay_past_the_limit_is_refused_and_the_rest_still_works() {
    let ends = [ORIGIN, Square::new(9_000, 0)];
    let search =
        KnightSearch::new(Board::INFINITE.into(), ends[0], ends[1], KnightStrategy::Breadth);
    let mut replay = Replay::new(search.unwrap());
    finish(show_step(&mut replay, 0, ends)).unwrap();
    assert_eq!((replay.last_step(), &replay.search().wave_ends()[..3]), (None, &[1, 9, 41][..]));
    assert_eq!(finish(show_step(&mut replay, u64::MAX, ends)).unwrap_err().code(), "too-large");
    finish(show_step(&mut replay, 16_000_000, ends)).unwrap();
    assert_eq!(
        (replay.search().last_event(), replay.search().expanded()),
        (Event::Expand, 16_000_000)
    );
    assert!(replay.search().wave_ends().last() > Some(&replay.step()));
}

#[test]
fn bad_input_is_refused() {
    let (corner, rock, outside) = (Square::new(1, 1), Square::new(2, 3), Square::new(9, 1));
    let terrain = Terrain::new(Board::bounded(8, 8).unwrap(), vec![rock]).unwrap();
    let refusal = |from, to| Route::new(terrain.clone(), from, to).err().unwrap().to_string();
    assert!(refusal(outside, corner).starts_with("The start [9, 1] is off the board"));
    assert!(refusal(corner, rock).starts_with("The target [2, 3] is blocked"));
    assert!(DistanceMap::new(terrain.clone(), rock).is_err());
    assert!(KnightSearch::new(terrain.clone(), corner, outside, KnightStrategy::Breadth).is_err());
    let path_zero = finish(Route::new(terrain, corner, corner).unwrap().path(&BigUint::ZERO));
    assert_eq!(path_zero.unwrap_err().code(), "invalid-input");
}
