//! The positions to which a review leads.

use super::Culprit;
use crate::position::{Activity, Display, Knight, Mode, Place, Position, Problem, Reach};
use crate::words::Language;
use checker::{ExampleBoard, Goal, Labels};
use solver::placement::PlacementQuery;

/// A link to more pieces than this would be too long to follow.
const MOST_PINS: usize = 2000;

/// Its replay, at the first step where it goes astray.
pub fn replay(culprit: &Culprit) -> Problem {
    let activity = Activity::default().watching(culprit.step);
    let place = Place::of(culprit.query.clone());
    Problem::Place(Place { activity, mistakes: culprit.mistakes, ..place })
}

/// The position in which the user can go on with it. A board's pieces become pins.
pub fn problem(example: &ExampleBoard) -> Problem {
    match example.clone() {
        ExampleBoard::Board { query, pieces, .. } => {
            let pinned = if pieces.len() > MOST_PINS { Vec::new() } else { pieces };
            let place = Place::of(PlacementQuery { pinned, ..query });
            Problem::Place(Place { activity: Mode::Practise.into(), ..place })
        }
        ExampleBoard::Path { query, .. } => {
            Problem::Knight(Knight { query, path: 1.into(), ..Knight::default() })
        }
        ExampleBoard::Distances { query, .. } => {
            Problem::Knight(Knight { query, path: 1.into(), map: true, ..Knight::default() })
        }
        ExampleBoard::Counts { query, .. } => {
            Problem::Reach(Reach { query, map: true, ..Reach::default() })
        }
        ExampleBoard::Reach { query } => Problem::Reach(Reach { query, ..Reach::default() }),
    }
}

/// Check, with a task set.
pub(super) fn homework(query: PlacementQuery, distinct: bool, goal: Goal) -> Problem {
    let goal = Some(goal).filter(|&goal| goal != Goal::All);
    Problem::Place(Place { activity: Mode::Check.into(), distinct, goal, ..Place::of(query) })
}

/// A link in English leaves the language to the browser.
pub fn link_to(problem: Problem, labels: Labels, language: Language) -> String {
    let language = Some(language).filter(|&language| language != Language::En);
    Position { problem, display: Display { labels, language, ..Display::default() } }.link()
}
