//! What a step of a knight's search did, and why.

use super::board::ShownStep;
use crate::views::replay::Explanation;
use protocol::words::{Message, message};
use solver::knight::strategy::{KnightEvent as Event, KnightStrategy as Strategy, least_moves};

pub(super) fn explain(ShownStep { knight, strategy, frame, .. }: ShownStep) -> Explanation {
    let (moves, added) = (frame.distance, frame.added.len());
    let square = frame.current.unwrap_or(knight.query.from);
    let is_from_target = frame.regions[0].trail.is_empty();
    let take = message!("breadth-take", square = square);
    match (frame.event, strategy) {
        (Event::Start, _) => (message!("search-start"), aim(strategy)),
        (Event::Exhausted, _) => (message!("no-route"), exhaustion(strategy, frame.expanded)),
        (Event::Found, _) => {
            let meeting = frame.regions[0].trail.last().copied().unwrap_or(square);
            let reason = match strategy {
                Strategy::Breadth => message!("breadth-found-detail", square = square),
                Strategy::BothEnds => message!("both-found-detail", square = meeting),
                Strategy::AStar => message!("star-found-detail", square = square),
                Strategy::Depth => message!("depth-found-detail"),
            };
            (message!("breadth-found", moves = frame.route_length.unwrap_or(moves)), reason)
        }
        (Event::Expand, Strategy::BothEnds) => {
            (take, message!("both-adds", back = is_from_target, moves = moves, added = added))
        }
        (Event::Expand, Strategy::AStar) => {
            let h = least_moves(square, knight.query.to);
            (take, message!("star-adds", g = moves, h = h, total = moves + h, added = added))
        }
        (Event::Expand, _) if added == 0 => (take, message!("breadth-adds-none", moves = moves)),
        (Event::Expand, _) => (take, message!("breadth-adds", moves = moves, added = added)),
        (Event::Advance, _) => (message!("depth-go", square = square), message!("depth-go-detail")),
        (Event::RunAway, _) => {
            (message!("depth-away", square = square), message!("depth-away-detail"))
        }
        (Event::Retreat(left), _) => {
            (message!("depth-back", square = square), message!("depth-back-detail", square = left))
        }
    }
}

fn aim(strategy: Strategy) -> Message {
    match strategy {
        Strategy::Breadth => message!("breadth-start-detail"),
        Strategy::BothEnds => message!("both-start-detail"),
        Strategy::AStar => message!("star-start-detail"),
        Strategy::Depth => message!("depth-start-detail"),
    }
}

fn exhaustion(strategy: Strategy, expanded: u64) -> Message {
    match strategy {
        Strategy::Breadth => message!("breadth-exhausted", count = expanded),
        Strategy::BothEnds => message!("both-exhausted"),
        Strategy::AStar => message!("star-exhausted", count = expanded),
        Strategy::Depth => message!("depth-exhausted", count = expanded),
    }
}
