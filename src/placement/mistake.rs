//! The mistakes that learners make in the textbook program.

use super::Piece;
use crate::refusal::Choice;
use crate::wire::{apply, wire};
use crate::words::{Message, message};

macro_rules! mistakes {
    ($($(#[$doc:meta])* $name:ident => $id:literal,)*) => {
        /// One mistake in the backtracking program.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Mistake {
            $($(#[$doc])* $name,)*
        }

        impl Choice for Mistake {
            const ALL: &[Self] = &[$(Self::$name),*];

            fn name(self) -> &'static str {
                match self { $(Self::$name => $id,)* }
            }
        }
    };
}

mistakes! {
    /// Without `abs`, only the diagonal that runs down to the right is tested.
    OneDiagonal => "one-diagonal",
    /// The same with the columns subtracted the other way round.
    OtherDiagonal => "other-diagonal",
    /// The test for a shared column is missing.
    NoColumnTest => "no-column-test",
    /// The test for a shared diagonal is missing.
    NoDiagonalTest => "no-diagonal-test",
    /// A square is rejected only if it fails both tests.
    AndForOr => "and-for-or",
    /// The loop over the earlier rows starts late.
    SkipsFirstRow => "skips-first-row",
    /// The loop over the earlier rows ends early.
    SkipsPreviousRow => "skips-previous-row",
    /// Each turn of that loop overwrites the verdict.
    PreviousRowOnly => "previous-row-only",
    /// The loop over the columns starts late.
    MissesFirstColumn => "misses-first-column",
    /// The loop over the columns ends early.
    MissesLastColumn => "misses-last-column",
    /// The loop over the columns ends late.
    PastLastColumn => "past-last-column",
    /// A solution is declared at row n - 1.
    StopsARowEarly => "stops-a-row-early",
    /// The search ends at its first solution.
    FirstOnly => "first-only",
    /// Marks on columns and diagonals are not cleared on the way back.
    NotUndone => "not-undone",
    /// One board is stored for every solution, with no copy.
    SharedBoard => "shared-board",
    /// Rows are printed as columns.
    Transposed => "transposed",
    /// The solution's number is kept in a byte.
    CounterWraps => "counter-wraps",
    /// The file is never closed.
    CutShort => "cut-short",
    /// It solves another n than was set.
    WrongSize => "wrong-size",
}

impl Mistake {
    /// Its public id, which is the same for either diagonal.
    pub fn id(self) -> &'static str {
        if self == Self::OtherDiagonal { Self::OneDiagonal.name() } else { self.name() }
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
#[apply(wire!)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
        Mistake::ALL.iter().copied().filter(move |&mistake| self.has(mistake))
    }

    /// Whether the program for `piece` can have them all.
    pub fn fit(self, piece: Piece) -> bool {
        self.iter()
            .all(|one| one.applies_to(piece) && self.iter().all(|other| one.goes_with(other)))
    }

    /// Words such as "without abs", which end a sentence about the program.
    pub(crate) fn how(self) -> Message {
        let each = self.iter().map(|mistake| message!("mistake-how", mistake = mistake.id()));
        let joined = each.reduce(|one, other| message!("mistake-both", one = one, other = other));
        joined.unwrap_or(message!("mistake-how", mistake = ""))
    }
}

impl FromIterator<Mistake> for Mistakes {
    fn from_iter<I: IntoIterator<Item = Mistake>>(mistakes: I) -> Self {
        mistakes.into_iter().fold(Self::default(), Self::with)
    }
}
