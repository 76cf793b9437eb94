//! The mistakes that learners make in the textbook program.

use super::Piece;
use strum::{IntoStaticStr, VariantArray};

/// One mistake in the backtracking program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Mistake {
    /// Without `abs`, only the diagonal that runs down to the right is tested.
    OneDiagonal,
    /// The same with the columns subtracted the other way round.
    OtherDiagonal,
    /// The test for a shared column is missing.
    NoColumnTest,
    /// The test for a shared diagonal is missing.
    NoDiagonalTest,
    /// A square is rejected only if it fails both tests.
    AndForOr,
    /// The loop over the earlier rows starts late.
    SkipsFirstRow,
    /// The loop over the earlier rows ends early.
    SkipsPreviousRow,
    /// Each turn of that loop overwrites the verdict.
    PreviousRowOnly,
    /// The loop over the columns starts late.
    MissesFirstColumn,
    /// The loop over the columns ends early.
    MissesLastColumn,
    /// The loop over the columns ends late.
    PastLastColumn,
    /// A solution is declared at row n - 1.
    StopsARowEarly,
    /// The search ends at its first solution.
    FirstOnly,
    /// Marks on columns and diagonals are not cleared on the way back.
    NotUndone,
    /// One board is stored for every solution, with no copy.
    SharedBoard,
    /// Rows are printed as columns.
    Transposed,
    /// The solution's number is kept in a byte.
    CounterWraps,
    /// The file is never closed.
    CutShort,
    /// It solves another n than was set.
    WrongSize,
}

impl Mistake {
    /// Its public id, which is the same for either diagonal.
    pub fn id(self) -> &'static str {
        if self == Self::OtherDiagonal { Self::OneDiagonal } else { self }.into()
    }

    /// Whether the program for `piece` has the line that it is in.
    fn applies_to(self, piece: Piece) -> bool {
        match self {
            Self::OneDiagonal | Self::OtherDiagonal | Self::NoDiagonalTest => {
                piece.holds_diagonals()
            }
            Self::NoColumnTest => piece.holds_column(),
            Self::AndForOr => piece == Piece::Queen,
            _ => true,
        }
    }

    /// Whether one program can have both. It cannot if one of them takes away the other's line.
    fn goes_with(self, other: Self) -> bool {
        use Mistake::*;
        let excludes = |one, other| match one {
            OneDiagonal => other == OtherDiagonal,
            NoDiagonalTest => matches!(other, OneDiagonal | OtherDiagonal | AndForOr),
            NoColumnTest => other == AndForOr,
            MissesLastColumn => other == PastLastColumn,
            NotUndone => {
                matches!(other, AndForOr | SkipsFirstRow | SkipsPreviousRow | PreviousRowOnly)
            }
            _ => false,
        };
        !excludes(self, other) && !excludes(other, self)
    }
}

/// The mistakes in one program.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Mistakes(u32);

impl Mistakes {
    /// Whether `mistake` is one of them.
    #[inline]
    pub fn has(self, mistake: Mistake) -> bool {
        self.0 >> mistake as u32 & 1 == 1
    }

    /// These and `mistake`.
    pub fn with(self, mistake: Mistake) -> Self {
        Self(self.0 | 1 << mistake as u32)
    }

    /// Whether the program is the right one.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Each of them.
    pub fn iter(self) -> impl Iterator<Item = Mistake> + Clone {
        Mistake::VARIANTS.iter().copied().filter(move |&mistake| self.has(mistake))
    }

    /// Whether the program for `piece` can have them all.
    pub fn fit(self, piece: Piece) -> bool {
        self.iter()
            .all(|one| one.applies_to(piece) && self.iter().all(|other| one.goes_with(other)))
    }
}

impl FromIterator<Mistake> for Mistakes {
    fn from_iter<I: IntoIterator<Item = Mistake>>(mistakes: I) -> Self {
        mistakes.into_iter().fold(Self::default(), Self::with)
    }
}
