//! What a step of a knight's search did, and why.

use super::moment::ShownStep;
use crate::views::replay::Explanation;
use protocol::words::{Message, message};
use solver::knight::strategy::{KnightEvent as Event, KnightStrategy as Strategy, least_moves};

pub(super) fn explain(ShownStep { knight, strategy, frame, .. }: ShownStep) -> Explanation {
    let (moves, added) = (frame.distance, frame.added.len());
    let square = frame.current.unwrap_or(knight.query.from);
    let take = message!("breadth-take", square = square);
    match frame.event {
        Event::Start => (message!("search-start"), aim(strategy)),
        Event::Exhausted => (message!("no-route"), exhaustion(strategy, frame.expanded)),
        Event::Found => {
            let meeting = frame.regions[0].trail.last().copied().unwrap_or(square);
            let reason = match strategy {
                Strategy::Breadth => message!("breadth-found-detail", square = square),
                Strategy::BothEnds => message!("both-found-detail", square = meeting),
                Strategy::AStar => message!("star-found-detail", square = square),
                Strategy::Depth => message!("depth-found-detail"),
            };
            (message!("breadth-found", moves = frame.route_length.unwrap_or(moves)), reason)
        }
        Event::Expand => (
            take,
            match strategy {
                Strategy::BothEnds => {
                    message!("both-adds", back = frame.is_from_target, moves = moves, added = added)
                }
                Strategy::AStar => {
                    let h = least_moves(square, knight.query.to);
                    message!("star-adds", g = moves, h = h, total = moves + h, added = added)
                }
                Strategy::Breadth if added == 0 => message!("breadth-adds-none", moves = moves),
                Strategy::Breadth | Strategy::Depth => {
                    message!("breadth-adds", moves = moves, added = added)
                }
            },
        ),
        Event::Advance => (message!("depth-go", square = square), message!("depth-go-detail")),
        Event::RunAway => (message!("depth-away", square = square), message!("depth-away-detail")),
        Event::Retreat(left) => {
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
