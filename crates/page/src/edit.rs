//! The changes to a problem that take more than setting one key of its link. Each view applies those
//! that concern it.

use checker::{Goal, Labels};
use num_bigint::BigInt;
use protocol::position::{Activity, Exercise, Image, Mode};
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
    Image(Image),

    LineByLine(bool),

    Path(BigInt),
    Hop(u64),
    Step(u64),
    /// A step, and one of its lines.
    Line(u64, i64),
    Solution(BigInt),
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum List {
    Blocked,
    Pinned,
    Forbidden,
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
