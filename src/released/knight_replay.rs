//! The replay of the breadth-first search, as whole frames.

use crate::board::{Square, Terrain, Window};
use crate::knight::strategy::{BreadthFirst, Event, Exploring, Region, Seen, try_show_step};
use crate::{Result, search};

/// How many squares of the queue a frame lists.
const QUEUE_SHOWN: usize = 12;

/// The search just after one of its steps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// Which step this is.
    pub step: u64,
    /// The step at which the search ends, if that is known yet.
    pub last_step: Option<u64>,
    /// What the step did.
    pub event: Event,
    /// The square that the step took.
    pub current: Option<Square>,
    /// Moves from the start to `current`, or 0 if there is none.
    pub distance: u64,
    /// The squares that the step queued, in order. Step 0 queues the start.
    pub added: Vec<Square>,
    /// The first 12 squares of the queue, each with its distance.
    pub queue: Vec<(Square, u64)>,
    /// How many squares the whole queue holds.
    pub queue_length: u64,
    /// How many squares have been taken.
    pub visited: u64,
    /// The path by which the search came from the start to `current`.
    pub trail: Vec<Square>,
    /// The known steps that take the last square of a wave, which is all squares at one distance.
    /// The next after `step` is among them, unless the search ends first.
    pub wave_ends: Vec<u64>,
    /// The squares of the window, in reading order.
    pub cells: Vec<Option<Seen>>,
}

/// A breadth-first search whose steps can be looked at in any order.
///
/// ```
/// use chessboard_lab::board::{Board, Square, Window};
/// use chessboard_lab::job::finish;
/// use chessboard_lab::knight::{Event, Replay};
///
/// let (from, to) = (Square::new(1, 1), Square::new(3, 2));
/// let mut replay = Replay::new(Board::bounded(8, 8)?.into(), from, to)?;
/// let window = Window::new(from, 8, 8)?;
/// let last = finish(replay.frame(u64::MAX, window))?;
/// assert_eq!((last.step, last.event, last.trail), (3, Event::Found, vec![from, to]));
/// assert_eq!(finish(replay.frame(1, window))?.added, [Square::new(2, 3), to]);
/// # Ok::<(), chessboard_lab::Error>(())
/// ```
pub struct Replay(search::Replay<BreadthFirst>, [Square; 2]);

impl Replay {
    /// The search from `from` to `to`, which must be free squares.
    pub fn new(terrain: Terrain, from: Square, to: Square) -> Result<Self> {
        terrain.try_check("start", from)?;
        terrain.try_check("target", to)?;
        Ok(Self(search::Replay::new(BreadthFirst::new(terrain.into(), from, to)), [from, to]))
    }

    /// The search after `step`, or after its last step if that comes sooner. Refuses a step past
    /// [`VISITED_SQUARES`](crate::limits::VISITED_SQUARES).
    pub async fn frame(&mut self, step: u64, window: Window) -> Result<Frame> {
        try_show_step(&mut self.0, step, self.1).await?;
        let search = self.0.search();
        let trail = search.trail().await;
        let mut wave_ends = search.wave_ends();
        wave_ends.retain(|&end| self.0.last_step().is_none_or(|last| end <= last));
        Ok(Frame {
            step: self.0.step(),
            last_step: self.0.last_step(),
            event: search.event(),
            current: search.current(),
            distance: trail.len().saturating_sub(1) as u64,
            added: search.added(),
            queue: search.frontier(1, QUEUE_SHOWN),
            queue_length: search.frontier_length().unwrap_or(0) as u64,
            visited: search.visited(),
            trail,
            wave_ends,
            cells: window.squares().map(|square| search.seen(square)).collect(),
        })
    }
}
