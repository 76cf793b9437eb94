//! The knight's solver against plain search and enumeration, on random boards.

use chessboard_lab::BigUint;
use chessboard_lab::board::{Board, Offset, Square, Terrain, Window};
use chessboard_lab::job::{Job, Status, finish};
use chessboard_lab::knight::strategy::{
    KnightEvent as Event, KnightSearch, KnightStrategy, Seen, show_step,
};
use chessboard_lab::knight::{DistanceMap, MOVES, Route};
use chessboard_lab::search::Replay;
use pathfinding::prelude::dijkstra_all;
use proptest::collection::vec;
use proptest::prelude::*;
use std::collections::{HashMap, VecDeque};

#[derive(Clone, Debug)]
struct Case {
    terrain: Terrain,
    from: Square,
    to: Square,
    /// Holds the ends and the obstacles, and hangs over a bounded board's edges.
    window: Window,
}

/// A breadth-first search just after one of its steps.
#[derive(Debug, PartialEq)]
struct Frame {
    step: u64,
    event: Event,
    current: Option<Square>,
    distance: u64,
    added: Vec<Square>,
    queue: Vec<(Square, u64)>,
    queue_length: u64,
    expanded: u64,
    trail: Vec<Square>,
    cells: Vec<Option<Seen>>,
}

impl Case {
    fn replay(&self) -> Replay<KnightSearch> {
        Replay::new(
            KnightSearch::new(self.terrain.clone(), self.from, self.to, KnightStrategy::Breadth)
                .unwrap(),
        )
    }

    async fn frame(&self, replay: &mut Replay<KnightSearch>, step: u64) -> Frame {
        show_step(replay, step, [self.from, self.to]).await.unwrap();
        let search = replay.search();
        let (region, current) = search.regions()[0];
        let mut trail =
            Vec::from_iter(std::iter::successors(current, |&square| region.parent(square)));
        trail.reverse();
        Frame {
            step: replay.step(),
            event: search.last_event(),
            current,
            distance: current.map_or(0, |_| search.distance()),
            added: search.added(),
            queue: region.frontier(1, 12),
            queue_length: region.frontier_length().unwrap() as u64,
            expanded: search.expanded(),
            trail,
            cells: self.window.squares().map(|square| region.seen(square)).collect(),
        }
    }

    fn route(&self) -> Route {
        Route::new(self.terrain.clone(), self.from, self.to).unwrap()
    }

    fn neighbours(&self, square: Square) -> Vec<Square> {
        let mut free = MOVES.map(|step| square + step).to_vec();
        free.retain(|&next| self.terrain.is_free(next));
        free.sort();
        free
    }

    /// By `pathfinding`, which is kept to a wide border round the window.
    fn distances_from(&self, origin: Square) -> HashMap<Square, u64> {
        let (rows, cols) = self.window.size();
        // Shortest paths fan out sideways by up to a quarter of their length.
        let (above, beside) = (8 + cols / 4, 8 + rows / 4);
        let corner = self.window.corner() + Offset::new(above.into(), beside.into()) * -1;
        let area = Window::new(corner, rows + 2 * above, cols + 2 * beside).unwrap();
        let found = dijkstra_all(&origin, |&square| {
            let inside = self.neighbours(square).into_iter();
            inside.filter(|&next| area.index_of(next).is_some()).map(|next| (next, 1))
        });
        found.into_iter().map(|(square, (_, moves))| (square, moves)).chain([(origin, 0)]).collect()
    }

    fn shortest_paths(&self) -> Vec<Vec<Square>> {
        let left = self.distances_from(self.to);
        let Some(&moves) = left.get(&self.from) else { return Vec::new() };
        let mut paths = vec![vec![self.from]];
        for hop in 1..=moves {
            let extend = |path: &Vec<Square>| {
                let mut nearer = self.neighbours(path[path.len() - 1]);
                nearer.retain(|next| left.get(next) == Some(&(moves - hop)));
                nearer.iter().map(|&next| [path.clone(), vec![next]].concat()).collect::<Vec<_>>()
            };
            paths = paths.iter().flat_map(extend).collect();
        }
        paths.sort();
        paths
    }

    /// The pseudo-code run as it is written, for at most `steps`.
    fn frames(&self, steps: u64) -> Vec<Frame> {
        let mut trails = HashMap::from([(self.from, vec![self.from])]);
        let mut queue = VecDeque::from([self.from]);
        let (mut event, mut current, mut added) = (Event::Start, None, vec![self.from]);
        let mut frames = Vec::new();
        for step in 0..=steps {
            let moves = |square: &Square| trails[square].len() as u64 - 1;
            let seen = |square| {
                let distance = trails.get(&square)?.len() as u32 - 1;
                Some(Seen { distance, queued: queue.contains(&square) })
            };
            frames.push(Frame {
                step,
                event,
                current,
                distance: current.as_ref().map_or(0, moves),
                added: std::mem::take(&mut added),
                queue: queue.iter().take(12).map(|square| (*square, moves(square))).collect(),
                queue_length: queue.len() as u64,
                expanded: (trails.len() - queue.len()) as u64 - u64::from(event == Event::Found),
                trail: current.map_or(Vec::new(), |square| trails[&square].clone()),
                cells: self.window.squares().map(seen).collect(),
            });
            if matches!(event, Event::Found | Event::Exhausted) {
                break;
            }
            current = queue.pop_front();
            event = match current {
                None => Event::Exhausted,
                Some(square) if square == self.to => Event::Found,
                Some(square) => {
                    added = self.neighbours(square);
                    added.retain(|next| !trails.contains_key(next));
                    for &next in &added {
                        trails.insert(next, [trails[&square].clone(), vec![next]].concat());
                        queue.push_back(next);
                    }
                    Event::Expand
                }
            };
        }
        frames
    }
}

/// Boards of up to `rows` x `cols`, or as much of the infinite one, up to half of it blocked.
fn cases(rows: u32, cols: u32) -> impl Strategy<Value = Case> {
    let shapes = (1..=rows, 1..=cols, any::<bool>(), 0..4, 0..4usize);
    shapes.prop_flat_map(|(rows, cols, transposed, kind, crowding)| {
        let (rows, cols) = if transposed { (cols, rows) } else { (rows, cols) };
        let (board, corner) = match kind {
            0 => (Board::INFINITE, Square::new(-3, -3)),
            _ => (Board::bounded(rows.into(), cols.into()).unwrap(), Square::new(1, 1)),
        };
        let square = (0..i64::from(rows), 0..i64::from(cols))
            .prop_map(move |(down, right)| corner + Offset::new(down, right));
        let blocked = vec(square.clone(), 0..=(rows * cols) as usize * crowding / 4);
        (square.clone(), square, blocked).prop_map(move |(from, to, mut blocked)| {
            blocked.retain(|&square| square != from && square != to);
            let window = Window::new(corner + Offset::new(-2, -2), rows + 4, cols + 4).unwrap();
            Case { terrain: Terrain::new(board, blocked).unwrap(), from, to, window }
        })
    })
}

/// Runs `work` through so many `pauses`, and drops it at the next.
fn run_for<T>(mut pauses: u32, work: impl Future<Output = T>) -> Option<T> {
    match Job::new(work).run(|| pauses.checked_sub(1).inspect(|&left| pauses = left).is_some()) {
        Status::Done(answer) => Some(answer),
        Status::Running(_) => None,
    }
}

/// Starts `$work` again and again, dropping it a little later each time, until it finishes.
macro_rules! interrupted {
    ($work:expr) => {
        (0..).find_map(|attempt| run_for(attempt * attempt, $work)).unwrap()
    };
}

proptest! {
    #![proptest_config(crate::common::seeded(200))]

    #[test]
    fn every_path_has_its_number(case in cases(9, 12)) {
        let (paths, mut route) = (case.shortest_paths(), case.route());
        let moves = paths.first().map(|path| path.len() as u64 - 1);
        prop_assert_eq!(finish(route.distance()), Ok(moves));
        prop_assert_eq!(finish(route.count_paths()), Ok(paths.len().into()));
        if let Some(first) = paths.first() {
            let mut replay = case.replay();
            prop_assert_eq!(&finish(case.frame(&mut replay, u64::MAX)).trail, first);
        }
        for k in 1..=paths.len() + 1 {
            prop_assert_eq!(finish(route.path(&k.into())), Ok(paths.get(k - 1).cloned()));
        }
    }

    #[test]
    fn replays_match_the_pseudo_code_in_any_order(case in cases(9, 12)) {
        let frames = case.frames(120);
        let ended = frames.last().filter(|last| last.event != Event::Expand);
        // A wave ends where the first square of the queue is farther than the one just taken.
        let ends_wave = |frame: &&Frame| {
            let next = frame.queue.first();
            frame.current.is_some() && next.is_none_or(|&(_, moves)| moves > frame.distance)
        };
        let wave_ends: Vec<_> = frames.iter().filter(ends_wave).map(|frame| frame.step).collect();

        let mut replay = case.replay();
        for expected in frames.iter().step_by(3).chain(frames.iter().rev()) {
            let frame = finish(case.frame(&mut replay, expected.step));
            if let Some(last) = ended {
                prop_assert_eq!(replay.last_step(), Some(last.step));
            }
            prop_assert_eq!(&frame, expected);
            let known = replay.search().wave_ends().into_iter().filter(|&step| step < frames.len() as u64);
            prop_assert!(known.eq(wave_ends.iter().copied()));
        }
        if let Some(last) = ended {
            prop_assert_eq!(finish(case.frame(&mut replay, u64::MAX)).step, last.step);
        }
    }
}

proptest! {
    #![proptest_config(crate::common::seeded(80))]

    #[test]
    fn maps_and_overlays_match_plain_search(case in cases(20, 140)) {
        let (there, back) = (case.distances_from(case.from), case.distances_from(case.to));
        let mut map = DistanceMap::new(case.terrain.clone(), case.from).unwrap();
        for window in [Window::new(case.to, 2, 3).unwrap(), case.window] {
            let expected = window.squares().map(|square| there.get(&square).copied()).collect();
            prop_assert_eq!(finish(map.distances(window)), Ok(expected));
        }

        let hop = |square| {
            let (hop, left) = (there.get(&square)?, back.get(&square)?);
            (hop + left == there[&case.to]).then_some(*hop)
        };
        let expected = case.window.squares().map(hop).collect();
        prop_assert_eq!(finish(case.route().squares_on_paths(case.window)), Ok(expected));
    }

    /// There are too many to list, so the k-th is checked by counting the paths before it.
    #[test]
    fn long_paths_have_their_number(case in cases(20, 140), share in 0..1000u32) {
        let mut route = case.route();
        let count = finish(route.count_paths()).unwrap();
        let left = case.distances_from(case.to);
        let mut ways = HashMap::from([(case.to, BigUint::from(1u32))]);
        let mut nearest_first: Vec<_> = left.keys().copied().collect();
        nearest_first.sort_by_key(|square| left[square]);
        let nearer = |square| case.neighbours(square).into_iter().filter({
            let (left, moves) = (&left, left[&square]);
            move |next| left.get(next).is_some_and(|&other| other < moves)
        });
        for &square in &nearest_first[1..] {
            ways.insert(square, nearer(square).map(|next| &ways[&next]).sum());
        }
        prop_assert_eq!(&count, ways.get(&case.from).unwrap_or(&BigUint::ZERO));

        let k = &count * share / 1000u32 + 1u32;
        if let Some(path) = finish(route.path(&k)).unwrap() {
            prop_assert!(path.windows(2).all(|pair| nearer(pair[0]).any(|next| next == pair[1])));
            prop_assert_eq!((path[0], path[path.len() - 1]), (case.from, case.to));
            let passed_over =
                path.windows(2).flat_map(|pair| nearer(pair[0]).filter(|&next| next < pair[1]));
            prop_assert_eq!(passed_over.map(|next| &ways[&next]).sum::<BigUint>() + 1u32, k);
        }
    }
}

#[test]
fn dropped_work_leaves_the_answers_right() {
    let from = Square::new(0, 0);
    // A flood, and leaps with all of the obstacles and with a few among many.
    for (to, clutter) in
        [(Square::new(70, 200), 0), (Square::new(900, 5_000), 0), (Square::new(900, 5_000), 40)]
    {
        let mut blocked: Vec<_> =
            MOVES[3..].iter().flat_map(|&step| [from + step, to + step * -1]).collect();
        blocked.extend((0..clutter).map(|col| Square::new(-30, col)));
        let terrain = Terrain::new(Board::INFINITE, blocked).unwrap();
        let window = Window::new(to + Offset::new(-20, -20), 40, 40).unwrap();
        let case = Case { terrain: terrain.clone(), from, to, window };

        let (mut calm, mut route) = (case.route(), case.route());
        assert_eq!(interrupted!(route.distance()), finish(calm.distance()));
        assert_eq!(interrupted!(route.count_paths()), finish(calm.count_paths()));
        for k in [1u32, 77].map(BigUint::from) {
            assert_eq!(interrupted!(route.path(&k)), finish(calm.path(&k)));
        }
        assert_eq!(
            interrupted!(route.squares_on_paths(window)),
            finish(calm.squares_on_paths(window))
        );

        let [mut calm, mut map] =
            [(); 2].map(|()| DistanceMap::new(terrain.clone(), from).unwrap());
        assert_eq!(interrupted!(map.distances(window)), finish(calm.distances(window)));

        let [mut calm, mut replay] = [(); 2].map(|()| case.replay());
        assert_eq!(
            interrupted!(case.frame(&mut replay, 90_000)),
            finish(case.frame(&mut calm, 90_000))
        );
    }
}
