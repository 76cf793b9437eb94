//! Why a text gets no verdict.

pub type Result<T> = std::result::Result<T, Refusal>;

/// A `text` is the start of what the user wrote.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    OnLine { line: u32, cause: Box<Refusal> },
    Solver(solver::Error),
    NotPlainText,
    NotOutput { kind: String },
    CharactersLost,
    EmptyText,
    NotUnderstood,
    NoBoard,
    NumbersAmongCells,
    OtherForm { text: String },
    RowOfOneCell,
    ListsOrMatrices,
    ListLength { columns: usize, n: usize },
    RowLength { cells: usize, line: u32, n: usize },
    BoardUnfinished { n: usize, rows: usize },
    BoardInterrupted { n: usize, rows: usize, line: u32 },
    CellCount { cells: usize, n: usize },
    OffTheList { column: i64, n: usize, first: i64, last: i64 },
    RowWithoutColumn { row: i64 },
    EmptyField { text: String },
    NotCells { text: String },
    FenLetter { text: String },
    FenRank { n: usize, text: String, width: i64 },
    OpenBracket,
    MixedSizes { side: usize, n: usize },
    MayBeSteps,
    UnclearNumber,
    SizeUnknown,
    NotASquare { text: String },
    ChessNameWithoutEdges { text: String },
    OtherPosition,
    NotAPath,
    NoAnswer,
    TooManyAnswers { answers: usize, cases: usize },
    NotAValue { text: String },
    MatrixRow { cells: usize, cols: usize },
    MatrixSize { rows: i64, cols: i64, board_rows: i64, board_cols: i64 },
    MatrixWithoutStart,
    TextTooLarge { megabytes: usize, limit: usize },
    LineTooLong { limit: usize },
    BoardTooLarge,
    TooManyBoards { limit: usize },
    CannotCount,
    CannotTellMissing,
}

impl Refusal {
    pub fn on_line(self, line: u32) -> Self {
        Self::OnLine { line, cause: Box::new(self) }
    }

    /// Whether the text makes sense, but is past a limit.
    pub fn is_too_large(&self) -> bool {
        use Refusal::*;
        match self {
            OnLine { cause, .. } => cause.is_too_large(),
            Solver(error) => matches!(error, solver::Error::TooLarge(_)),
            TextTooLarge { .. } | LineTooLong { .. } | TooManyBoards { .. } => true,
            other => matches!(other, BoardTooLarge | CannotCount | CannotTellMissing),
        }
    }
}

impl From<solver::Error> for Refusal {
    fn from(error: solver::Error) -> Self {
        Self::Solver(error)
    }
}
