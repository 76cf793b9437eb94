//! Times the knight's solver and checks its answers: `cargo bench --bench knight`.
//!
//! Each time is the best of a few runs, and each ratio compares two times of the same process.
//! Memory is the most that was allocated at once.

use std::alloc::{GlobalAlloc, Layout, System};
use std::hint::black_box;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

use chessboard_lab::BigUint;
use chessboard_lab::board::{Board, Offset, Square, Terrain, Window};
use chessboard_lab::job::finish;
use chessboard_lab::knight::{DistanceMap, MOVES, Route, open_distance};
use fastrand::Rng;

const ORIGIN: Square = Square::new(0, 0);

static ALLOCATED: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

struct CountingAllocator;

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

// SAFETY: every call is passed on to the system's allocator unchanged.
#[allow(unsafe_code)]
unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        PEAK.fetch_max(ALLOCATED.fetch_add(layout.size(), Relaxed) + layout.size(), Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        ALLOCATED.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        ALLOCATED.fetch_sub(layout.size(), Relaxed);
        PEAK.fetch_max(ALLOCATED.fetch_add(size, Relaxed) + size, Relaxed);
        unsafe { System.realloc(pointer, layout, size) }
    }
}

struct Measured<T> {
    answer: T,
    milliseconds: f64,
    megabytes: f64,
}

fn measure<T>(runs: u32, mut work: impl FnMut() -> T) -> Measured<T> {
    let once = |_| {
        let before = ALLOCATED.load(Relaxed);
        PEAK.store(before, Relaxed);
        let start = Instant::now();
        let answer = black_box(work());
        let milliseconds = start.elapsed().as_secs_f64() * 1e3;
        Measured { answer, milliseconds, megabytes: (PEAK.load(Relaxed) - before) as f64 / 1e6 }
    };
    (0..runs).map(once).min_by(|a, b| a.milliseconds.total_cmp(&b.milliseconds)).unwrap()
}

fn note(what: &str, value: f64, unit: &str) {
    println!("{what:<62} {value:>8.1} {unit}");
}

fn main() {
    formula();
    search();
    far_targets();
    obstacles_in_the_way();
    maps();
    limits();
}

fn random_square(random: &mut Rng, side: i64) -> Square {
    Square::new(random.i64(1..=side), random.i64(1..=side))
}

fn route(terrain: &Terrain, from: Square, to: Square) -> Route {
    Route::new(terrain.clone(), from, to).unwrap()
}

fn formula() {
    const PAIRS: usize = 10_000;
    let [small, huge] = [8, 10i64.pow(18)].map(|side| {
        let (board, mut random) = (Board::bounded(side, side).unwrap(), Rng::with_seed(1));
        let pairs = [(); PAIRS].map(|()| [(); 2].map(|()| random_square(&mut random, side)));
        let measured = measure(50, || {
            let distance = |&[from, to]: &[Square; 2]| open_distance(black_box(board), from, to);
            pairs.iter().filter_map(distance).max().unwrap()
        });
        assert!((side as u64 / 2..side as u64).contains(&measured.answer));
        measured.milliseconds * 1e6 / PAIRS as f64
    });
    note("Open distance on 8 x 8", small, "ns");
    note("Open distance on 10^18 x 10^18", huge, "ns");
}

/// A square board with `count` blocked squares: the `walls`, and the rest at random.
fn scattered(side: i64, count: usize, walls: Vec<Square>) -> Terrain {
    let mut random = Rng::with_seed(2);
    let mut blocked = std::collections::BTreeSet::from_iter(walls);
    while blocked.len() < count {
        let square = random_square(&mut random, side);
        if (8..2 * side - 8).contains(&(square.row + square.col)) {
            blocked.insert(square);
        }
    }
    Terrain::new(Board::bounded(side, side).unwrap(), blocked.into_iter().collect()).unwrap()
}

/// The length of the path that `pathfinding` finds. It gets small nodes, a table of free squares
/// with a border, and successors that need no allocation.
fn reference_distance(terrain: &Terrain, side: i64) -> Option<u64> {
    let stride = side + 4;
    let node = |square: Square| ((square.row + 1) * stride + square.col + 1) as u32;
    let mut is_free = vec![false; (stride * stride) as usize];
    for row in 1..=side {
        is_free[node(Square::new(row, 1)) as usize..][..side as usize].fill(true);
    }
    terrain.blocked().iter().for_each(|&square| is_free[node(square) as usize] = false);
    let steps = MOVES.map(|step| (step.down * stride + step.right) as i32);
    let successors = |&at: &u32| {
        steps
            .map(|step| at.wrapping_add_signed(step))
            .into_iter()
            .filter(|&next| is_free[next as usize])
    };
    let (start, target) = (node(Square::new(1, 1)), node(Square::new(side, side)));
    pathfinding::prelude::bfs(&start, successors, |&at| at == target)
        .map(|path| path.len() as u64 - 1)
}

/// The length of the first path from corner to corner.
fn our_distance(terrain: &Terrain, side: i64) -> Option<u64> {
    let mut route = route(terrain, Square::new(1, 1), Square::new(side, side));
    finish(route.path(&BigUint::from(1u32))).unwrap().map(|path| path.len() as u64 - 1)
}

fn search() {
    let compare = |what: &str, terrain: Terrain| {
        let ours = measure(3, || our_distance(&terrain, 2_000));
        let theirs = measure(2, || reference_distance(&terrain, 2_000));
        assert!(ours.answer.is_some() && ours.answer == theirs.answer);
        note(&format!("2,000 x 2,000, 100,000 blocked, {what}"), ours.milliseconds, "ms");
        note("  pathfinding's bfs", theirs.milliseconds, "ms");
        note("  speed-up", theirs.milliseconds / ours.milliseconds, "x");
        note("  memory", ours.megabytes, "MB");
    };
    // Walls two squares thick, open at alternate ends, make the route sweep the whole board.
    let wall = |index: i64| {
        let cols = if index % 2 == 1 { 1..=1_990 } else { 11..=2_000 };
        cols.flat_map(move |col| [0, 1].map(|row| Square::new(95 * index + row, col)))
    };
    compare("in 20 walls", scattered(2_000, 100_000, (1..=20).flat_map(wall).collect()));
    compare("at random", scattered(2_000, 100_000, Vec::new()));

    let small = scattered(632, 10_000, Vec::new());
    assert_eq!(our_distance(&small, 632), reference_distance(&small, 632));
}

/// Blocks every move from `ORIGIN` towards `target`, and every move back, so that a path must leave
/// backwards and arrive from behind.
fn detours(target: Square) -> Vec<Square> {
    let heading = |step: &&Offset| step.down * target.row + step.right * target.col >= 0;
    MOVES.iter().filter(heading).flat_map(|&step| [ORIGIN + step, target + step * -1]).collect()
}

fn far_targets() {
    let slowest = |what: &str, extra: usize| {
        let targets = [(0, 20_000), (-15_000, 15_000), (20_000, 10_000), (7_001, -20_000)];
        let times = targets.map(|(row, col)| {
            let (target, mut random) = (Square::new(row, col), Rng::with_seed(3));
            let mut blocked = detours(target);
            blocked.extend(
                (0..extra)
                    .map(|_| random_square(&mut random, 40_000) + Offset::new(-20_000, -20_000)),
            );
            let terrain = Terrain::new(Board::INFINITE, blocked).unwrap();
            let measured =
                measure(3, || finish(route(&terrain, ORIGIN, target).path(&1u32.into())));
            let path = measured.answer.unwrap().unwrap();
            assert!(path.len() > 10_003 && path.last() == Some(&target));
            assert!(
                path.windows(2)
                    .all(|pair| MOVES.contains(&(pair[1] - pair[0])) && terrain.is_free(pair[1]))
            );
            measured.milliseconds
        });
        note(what, times.into_iter().fold(0.0, f64::max), "ms");
    };
    slowest("10,000 moves, detours at both ends, slowest of 4 directions", 0);
    slowest("  with 20 more blocked at random", 20);
    slowest("  with 50,000 more blocked at random", 50_000);

    let target = Square::new(10i64.pow(17), 2 * 10i64.pow(17));
    let terrain = Terrain::new(Board::INFINITE, detours(target)).unwrap();
    let measured = measure(3, || finish(route(&terrain, ORIGIN, target).distance()));
    assert!(measured.answer.unwrap() > open_distance(Board::INFINITE, ORIGIN, target));
    note("10^17 moves, detours at both ends", measured.milliseconds, "ms");
}

/// A wall that starts on `first` and goes `along`, with each square repeated to its right.
fn wall(first: Square, along: Offset, length: i64, thickness: i64) -> Vec<Square> {
    let layers = |at| (0..thickness).map(move |layer| first + along * at + Offset::new(0, layer));
    (0..length).flat_map(layers).collect()
}

fn obstacles_in_the_way() {
    const DOWN: Offset = Offset::new(1, 0);
    let time = |what: &str, terrain: Terrain, ends: [Square; 2], moves| {
        let measured = measure(3, || finish(route(&terrain, ends[0], ends[1]).distance()));
        assert_eq!(measured.answer, Ok(moves), "{what}");
        note(what, measured.milliseconds, "ms");
    };
    let on_plane = |blocked| Terrain::new(Board::INFINITE, blocked).unwrap();
    let to = |row, col| [ORIGIN, Square::new(row, col)];
    let corners = |side| [Square::new(1, 1), Square::new(side, side)];

    let mut random = Rng::with_seed(5);
    let far_off = |_| random_square(&mut random, 1_000) + Offset::new(1, 1) * 1_000_000_000;
    let terrain = on_plane((0..200).map(far_off).collect());
    time("200 blocked a billion away", terrain, to(150_003, 150_003), Some(100_002));
    for (side, count, moves) in
        [(1_000_000, 200, 666_666), (1_000_000, 10_000, 666_666), (10_000, 100_000, 6_666)]
    {
        let what = format!("Corner to corner of {side} a side, {count} blocked");
        time(&what, scattered(side, count, Vec::new()), corners(side), Some(moves));
    }

    let terrain = on_plane(wall(Square::new(-5_000, 500), DOWN, 10_000, 1));
    time("Over a wall of 10,000 to 10^6 away", terrain, to(0, 1_000_000), Some(500_002));
    let across = wall(Square::new(1, 5_000), DOWN, 10_000, 2);
    let terrain = Terrain::new(Board::bounded(10_000, 10_000).unwrap(), across).unwrap();
    time("A wall right across 10,000 x 10,000", terrain, corners(10_000), None);
    for length in [5_000, 50_000] {
        let terrain = on_plane(wall(Square::new(-length / 2, 5), DOWN, length, 2));
        let what = format!("Round a wall {length} long, the ends 10 apart");
        time(&what, terrain, to(0, 10), Some(length as u64 / 2 + 2));
    }
}

fn maps() {
    for (place, target) in
        [("at the start", Square::new(20, 30)), ("10^17 away", Square::new(10i64.pow(17), 12_345))]
    {
        let terrain = Terrain::new(Board::INFINITE, detours(target)).unwrap();
        let window =
            |pan: i64| Window::new(target + Offset::new(-100, pan - 150), 200, 300).unwrap();
        let new_map = || DistanceMap::new(terrain.clone(), ORIGIN).unwrap();
        let first = measure(3, || finish(new_map().distances(window(0))).unwrap());
        let expected = finish(route(&terrain, ORIGIN, target).distance()).unwrap();
        assert_eq!(first.answer[window(0).index_of(target).unwrap()], expected);
        note(&format!("Map of 60,000 squares round obstacles {place}"), first.milliseconds, "ms");

        let (mut map, mut pans) = (new_map(), (0..).step_by(10));
        let panned = measure(5, || finish(map.distances(window(pans.next().unwrap()))).unwrap());
        note("  after a pan", panned.milliseconds, "ms");
    }
}

fn limits() {
    // The layers are largest where the straight route would have a move to spare.
    let (mut milliseconds, mut megabytes, mut step_milliseconds) = (0f64, 0f64, 0f64);
    for target in [Square::new(1, 1_997), Square::new(1_498, 1_498)] {
        let terrain = Terrain::new(Board::INFINITE, vec![Square::new(1, 2)]).unwrap();
        let counted = measure(1, || {
            let mut route = route(&terrain, ORIGIN, target);
            (finish(route.count_paths()).unwrap(), route)
        });
        let (count, mut route) = counted.answer;
        let stepped = measure(3, || finish(route.path(&(&count / 2u32))).unwrap().unwrap());
        assert_eq!(stepped.answer.len(), 1_001);
        milliseconds = milliseconds.max(counted.milliseconds);
        megabytes = megabytes.max(counted.megabytes);
        step_milliseconds = step_milliseconds.max(stepped.milliseconds);
    }
    note("Counting paths of 1,000 moves round an obstacle", milliseconds, "ms");
    note("  memory", megabytes, "MB");
    note("  then the middle path", step_milliseconds, "ms");

    // Each gate leaves only the middle row open, and they cannot be dodged one by one.
    let gates = (1..=50_000).flat_map(|gate| [1, 3].map(|row| Square::new(row, 1_001 * gate)));
    let (from, to) = (Square::new(1, 1), Square::new(1, 10i64.pow(18)));
    let terrain = Terrain::new(Board::bounded(3, to.col).unwrap(), gates.collect()).unwrap();
    let refused = measure(1, || finish(route(&terrain, from, to).distance()));
    assert_eq!(refused.answer.unwrap_err().code(), "too-large");
    note("Refusing 50,000 gates on three rows", refused.milliseconds, "ms");
    note("  memory", refused.megabytes, "MB");
}
