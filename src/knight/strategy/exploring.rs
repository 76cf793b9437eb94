//! What a knight's search tells of its state.

use crate::board::Square;

/// What a step of any strategy did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum KnightEvent {
    /// Nothing yet: only the start is known.
    Start,
    /// Took a square from the frontier, and added its unseen neighbours.
    Expand,
    /// Moved on to an unseen square.
    Advance,
    /// Moved on, along a line that never ends.
    RunAway,
    /// Went back a move, from this square, which has no unseen neighbour.
    Retreat(Square),
    /// Reached the target, or the other end's search.
    Found,
    /// Ran out of squares: there is no route.
    Exhausted,
}

/// What has been explored from one end.
pub trait Region {
    /// What is known of `square`. Depth-first search gives its turn in place of a distance.
    fn seen(&self, square: Square) -> Option<Seen>;

    /// The square from which the search came to a square that it has seen.
    fn parent(&self, square: Square) -> Option<Square>;

    /// How many squares wait on the frontier, if it has one and that is known.
    fn frontier_length(&self) -> Option<usize> {
        None
    }

    /// Every `stride`-th square of the frontier with its distance, the next to be taken first.
    fn frontier(&self, _stride: usize, _most: usize) -> Vec<(Square, u64)> {
        Vec::new()
    }

    /// The `most` squares that joined the frontier last, the newest at the end, if it is a queue.
    fn newest(&self, _most: usize) -> Vec<(Square, u64)> {
        Vec::new()
    }
}

/// How a knight's search describes its state.
pub trait Exploring {
    /// What the last step did.
    fn last_event(&self) -> KnightEvent;

    /// How many squares have had their neighbours listed.
    fn expanded(&self) -> u64;

    /// The square that the last step took, or went to.
    fn current(&self) -> Option<Square>;

    /// Moves to that square from the end that reached it. It stays when the squares run out.
    fn distance(&self) -> u64;

    /// Whether that end is the target.
    fn is_from_target(&self) -> bool {
        false
    }

    /// The squares that the last step put on the frontier.
    fn added(&self) -> Vec<Square> {
        Vec::new()
    }

    /// What it has explored from the start, and from the target if it works from there too. Each
    /// comes with the square, if any, to which its trail now leads.
    fn regions(&self) -> Vec<(&dyn Region, Option<Square>)>;

    /// The moves of the route, once it has found one.
    fn route_length(&self) -> Option<u64> {
        (self.last_event() == KnightEvent::Found).then(|| self.distance())
    }

    /// The steps that end a wave, as far as they are known, if it works in waves.
    fn wave_ends(&self) -> Vec<u64> {
        Vec::new()
    }
}

/// A square that the search has come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seen {
    /// Moves from the start.
    pub distance: u32,
    /// Whether it is still in the queue.
    pub queued: bool,
}
