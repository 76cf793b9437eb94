//! The entry of the catalogues for each refusal of the solver and of the checker.

use super::{Message, message};

/// Matches `refusal` against lines of the form `Variant { facts } = "id"`, and then any other arms.
macro_rules! entries {
    ($refusal:expr; $($name:ident $({ $($fact:ident),* })? = $id:literal,)* ; $($arms:tt)*) => {
        match $refusal {
            $($name $({ $($fact),* })? => message!($id $($(, $fact = $fact)*)?),)*
            $($arms)*
        }
    };
}

impl From<solver::Error> for Message {
    fn from(error: solver::Error) -> Self {
        use solver::Refusal::*;
        let (solver::Error::InvalidInput(refusal) | solver::Error::TooLarge(refusal)) = error;
        entries! { refusal;
            BelowOne { name, value } = "refused-below-one",
            OneSideOnly = "refused-one-side-only",
            OffBoard { role, square, rows, cols } = "refused-off-board",
            Blocked { role, square } = "refused-blocked",
            ReachWithoutEdges = "refused-reach-without-edges",
            SolutionZero { name } = "refused-solution-zero",
            DistinctWithoutQueens { piece } = "refused-distinct-without-queens",
            NoSuchProgram { piece } = "refused-no-such-program",
            NoSuchPuzzle { least, most } = "refused-no-such-puzzle",
            StartIsNoSolution = "refused-start-is-no-solution",
            NoSuchShare { index, of } = "refused-no-such-share",
            SideTooLong { name, value } = "refused-side-too-long",
            TooFarOut { role, square } = "refused-too-far-out",
            TooManySquares { role, count, limit } = "refused-too-many-squares",
            WindowTooLarge { rows, cols, limit } = "refused-window-too-large",
            SearchTooLarge { one, other, limit } = "refused-search-too-large",
            SearchTooWide { one, other } = "refused-search-too-wide",
            TooManyObstacles { one, other } = "refused-too-many-obstacles",
            TooLongToList { moves, limit } = "refused-too-long-to-list",
            TooLongToCount { moves, limit } = "refused-too-long-to-count",
            SizeTooLarge { n, limit } = "refused-size-too-large",
            TooLargeToOrder { n, piece, hindered, limit } = "refused-too-large-to-order",
            TooLargeToCount { n, piece, hindered, limit } = "refused-too-large-to-count",
            TooLargeToCountSquares { n, limit } = "refused-too-large-to-count-squares",
            TooOpenToOrder { n, rows, piece, hindered, limit } = "refused-too-open-to-order",
            TooOpenToCount { n, rows, piece, hindered, limit } = "refused-too-open-to-count",
            TooLargeForStrategy { n, strategy, limit } = "refused-too-large-for-strategy",
            GaveUp { n, piece } = "refused-gave-up",
            ;
        }
    }
}

impl From<checker::Refusal> for Message {
    fn from(refusal: checker::Refusal) -> Self {
        use checker::Refusal::*;
        entries! { refusal;
            NotPlainText = "refused-not-plain-text",
            NotOutput { kind } = "refused-not-output",
            CharactersLost = "refused-characters-lost",
            EmptyText = "refused-empty-text",
            NotUnderstood = "refused-not-understood",
            NoBoard = "refused-no-board",
            NumbersAmongCells = "refused-numbers-among-cells",
            OtherForm { text } = "refused-other-form",
            RowOfOneCell = "refused-row-of-one-cell",
            ListsOrMatrices = "refused-lists-or-matrices",
            ListLength { columns, n } = "refused-list-length",
            RowLength { cells, line, n } = "refused-row-length",
            BoardUnfinished { n, rows } = "refused-board-unfinished",
            BoardInterrupted { n, rows, line } = "refused-board-interrupted",
            CellCount { cells, n } = "refused-cell-count",
            OffTheList { column, n, first, last } = "refused-off-the-list",
            RowWithoutColumn { row } = "refused-row-without-column",
            EmptyField { text } = "refused-empty-field",
            NotCells { text } = "refused-not-cells",
            FenLetter { text } = "refused-fen-letter",
            FenRank { n, text, width } = "refused-fen-rank",
            OpenBracket = "refused-open-bracket",
            MixedSizes { side, n } = "refused-mixed-sizes",
            MayBeSteps = "refused-may-be-steps",
            UnclearNumber = "refused-unclear-number",
            SizeUnknown = "refused-size-unknown",
            NotASquare { text } = "refused-not-a-square",
            ChessNameWithoutEdges { text } = "refused-chess-name-without-edges",
            OtherPosition = "refused-other-position",
            NotAPath = "refused-not-a-path",
            NoAnswer = "refused-no-answer",
            TooManyAnswers { answers, cases } = "refused-too-many-answers",
            NotAValue { text } = "refused-not-a-value",
            MatrixRow { cells, cols } = "refused-matrix-row",
            MatrixSize { rows, cols, board_rows, board_cols } = "refused-matrix-size",
            MatrixWithoutStart = "refused-matrix-without-start",
            TextTooLarge { megabytes, limit } = "refused-text-too-large",
            LineTooLong { limit } = "refused-line-too-long",
            BoardTooLarge = "refused-board-too-large",
            TooManyBoards { limit } = "refused-too-many-boards",
            CannotCount = "refused-cannot-count",
            CannotTellMissing = "refused-cannot-tell-missing",
            ;
            Solver(error) => error.into(),
            OnLine { line, cause } => message!("refused-on-line", line = line, cause = Self::from(*cause)),
        }
    }
}
