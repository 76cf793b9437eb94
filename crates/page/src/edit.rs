//! The changes to a problem that take more than setting one key of its link. Each view applies those
//! that concern it.

use checker::{Goal, Labels};
use num_bigint::BigInt;
use protocol::position::{Activity, Exercise, Image, Mode, Problem};
use rustc_hash::FxHashSet;
use solver::board::{Piece, Square};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Edit {
    /// Under these labels, squares keep their names on the new board. So too for the next three.
    Rows(i64, Labels),
    Cols(i64, Labels),
    Infinite(bool, Labels),
    Size(i64, Labels),
    Piece(Piece),
    Move(Subject, Square),

    Add(List, Vec<Square>),
    Remove(List, Vec<Square>),
    /// Empties all the view's lists.
    Clear,

    Mode(Mode),

    LineByLine(bool),

    Path(BigInt),
    Hop(u64),
    Step(u64),
    /// A step, and one of its lines.
    Line(u64, i64),
    Solution(BigInt),
    /// A solution, turned and mirrored.
    Image(BigInt, Image),
    Seed(u64),

    /// Gives the exercise another seed.
    Reseed(u64),
    /// Asks for the puzzle of a seed, whose pins then come as [`Given`](Self::Given).
    NewPuzzle(u64),
    Given(Vec<Square>),
    Hint,
    /// A learner's click in a round of predictions.
    Guess(Square),
    /// A learner's click when solving by hand.
    Try(Square),
    /// Takes back all those clicks.
    Restart,

    /// In Check, leaves the piece for each file to say. The next two do so for n, and for all the task.
    AutoPiece,
    AutoSize,
    LeaveTaskToFiles,
    Goal(Goal),
    /// Takes the mistakes out of the program that is watched.
    Mend,
}

/// A square that can be dragged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Subject {
    Queen,
    Start,
    Target,
}

impl Subject {
    /// Those of a problem, with their squares. The board keeps them in view.
    pub fn all_in(problem: &Problem) -> Vec<(Self, Square)> {
        match problem {
            Problem::Reach(reach) => vec![(Self::Queen, reach.query.at)],
            Problem::Knight(knight) => {
                vec![(Self::Start, knight.query.from), (Self::Target, knight.query.to)]
            }
            Problem::Place(_) => Vec::new(),
        }
    }

    pub fn squares_in(problem: &Problem) -> Vec<Square> {
        Self::all_in(problem).into_iter().map(|(_, square)| square).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum List {
    Blocked,
    Pinned,
    Forbidden,
}

impl List {
    /// Its squares in order; empty if the problem has no such list.
    pub fn of(self, problem: &Problem) -> &[Square] {
        match (self, problem) {
            (Self::Blocked, Problem::Reach(reach)) => &reach.query.blocked,
            (Self::Blocked, Problem::Knight(knight)) => &knight.query.blocked,
            (Self::Pinned, Problem::Place(place)) => &place.query.pinned,
            (Self::Forbidden, Problem::Place(place)) => &place.query.forbidden,
            _ => &[],
        }
    }
}

impl Edit {
    /// Makes the edit if it means the same in every view, and otherwise hands it back.
    pub fn apply_shared(self, activity: &mut Activity, exercise: &mut Exercise) -> Option<Self> {
        match self {
            Self::Mode(mode) => *activity = mode.into(),
            Self::Step(step) => *activity = activity.watching(step),
            Self::Line(step, line) => {
                *activity = Activity { line: Some(line), ..activity.watching(step) }
            }
            Self::LineByLine(is_on) => activity.line = is_on.then_some(0),
            Self::Guess(square) => exercise.guesses.push(square),
            Self::Restart if exercise.predict => exercise.guesses.clear(),
            Self::Reseed(seed) => {
                exercise.seed = seed;
                exercise.guesses.clear();
            }
            other => return Some(other),
        }
        None
    }
}

pub(super) fn remove_all(squares: &mut Vec<Square>, unwanted: &[Square]) {
    let unwanted: FxHashSet<_> = unwanted.iter().collect();
    squares.retain(|square| !unwanted.contains(square));
}

/// What a change does to the browser's history.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum History {
    NewEntry,
    /// For the rest of a run of play or of a drag on the timeline, which undo as one.
    SameEntry,
    /// For a number that the solver may yet refuse. It becomes a new entry once it is answered.
    Tentative,
    /// The browser has already moved.
    Untouched,
}

impl History {
    pub fn continuing(continues: bool) -> Self {
        if continues { Self::SameEntry } else { Self::NewEntry }
    }
}
