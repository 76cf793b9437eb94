//! Settles what a listing is checked against. What the user has set comes first, and a file only
//! fills in the rest.

use super::file_name::SavedName;
use super::settings::Settings;
use crate::boards::{Attempt, PIECES, Reading, USUAL_SIDE, piece_named, read};
use crate::text::Source;
use crate::text::claims::{Claim, Clarity, Statement};
use crate::{Goal, Refusal, Result};
use num_bigint::BigInt;
use rustc_hash::FxHashSet;
use solver::board::{Piece, Square};
use solver::placement::{Distinct, PlacementQuery, Puzzle};

/// The size that a total is for is looked for while counting takes no longer than this.
const SEEKING_SECONDS: f64 = 0.5;
/// A number under a label that is not understood may equal a smaller count by chance.
const LEAST_TELLING_COUNT: u32 = 40;
/// On Auto, so many boards with a total are the first few, and more if most solutions are left out.
pub(super) const FEW: u32 = 3;

/// Where a part of the task comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    User,
    Text,
    Name,
    /// Nothing gives it, and it fits the text best.
    Assumed,
}

#[derive(Clone, Debug)]
pub struct Task {
    pub puzzle: Puzzle,
    pub is_distinct: bool,
    pub goal: Goal,
    pub piece_origin: Origin,
    pub size_origin: Origin,
    /// Whether the file's name has set the marks, in place of the user's.
    pub has_named_marks: bool,
}

/// The piece that the letters of a text leave no doubt about. An R may be a rook or a regină.
pub fn lettered_piece(attempt: &Attempt) -> Option<Piece> {
    match attempt.letters[..] {
        [letter] if letter != 'R' => piece_named(letter),
        _ => None,
    }
}

impl Task {
    /// Those that the text may be for, the likeliest first. There is at least one.
    pub(super) async fn candidates(
        settings: &Settings,
        saved: &SavedName,
        attempt: &Attempt,
        stated: &Statement,
    ) -> Result<Vec<Self>> {
        let named = &saved.settings;
        let known = first_of([settings.piece, lettered_piece(attempt), named.piece]);
        let pieces = known.map_or_else(|| fitting_pieces(attempt), |(piece, _)| vec![piece]);
        let piece_origin = known.map_or(Origin::Assumed, |(_, origin)| origin);
        let beside_total = stated.size.filter(|_| !stated.claims.is_empty());
        let shown = attempt.side().map(|side| side as i64).or(beside_total);
        let size = first_of([settings.n, shown.filter(|_| shown != named.n), named.n]);
        let name_narrows = named.has_marks() || saved.marked_count.is_some();
        let (mut tasks, mut refusal) = (Vec::new(), Refusal::SizeUnknown);
        for piece in pieces {
            let size = match size {
                Some(size) => Some(size),
                None => nearest_size(piece, &stated.claims).await.map(|n| (n, Origin::Assumed)),
            };
            let Some((n, size_origin)) = size else { continue };
            let task_with = |marks: &Settings, has_named_marks| {
                let (pinned, forbidden) = (marks.pinned.clone(), marks.forbidden.clone());
                let puzzle = PlacementQuery { piece, n, pinned, forbidden }.puzzle()?;
                let is_distinct = marks.is_distinct && piece == Piece::Queen;
                let goal = settings.goal();
                Ok(Self { puzzle, is_distinct, goal, piece_origin, size_origin, has_named_marks })
            };
            let name_fits = named.piece == Some(piece) && named.n.is_none_or(|own| own == n);
            let name_counts = name_fits && (name_narrows || settings.has_marks());
            let of_name = if name_counts { task_with(named, true).ok() } else { None };
            match task_with(settings, false) {
                _ if of_name.is_some() && name_narrows => {}
                Ok(asked) => tasks.push(asked),
                Err(cause) => refusal = Refusal::Solver(cause),
            }
            tasks.extend(of_name);
        }
        if tasks.is_empty() { Err(refusal) } else { Ok(tasks) }
    }

    /// Set if a solution's mirror images count as that solution.
    pub(super) fn distinct(&self) -> Option<Distinct<'_>> {
        Distinct::of(&self.puzzle).ok().filter(|_| self.is_distinct)
    }

    /// The task with only the squares that the boards use. A listing that we saved is all the
    /// solutions of that one too, since each of those keeps to the marks that were left out of its name.
    pub async fn narrowed_to_boards(&self, source: &dyn Source, reading: &Reading) -> Result<Self> {
        let (n, whole) = (self.puzzle.n() as i64, self.puzzle.board());
        let mut used = FxHashSet::default();
        read(source, reading, &mut |board| {
            used.extend(board.pieces.iter().copied().filter(|&square| whole.contains(square)));
            Ok(())
        })
        .await?;
        let (mut pinned, mut forbidden) = (Vec::new(), Vec::new());
        let row_of = |row| (1..=n).map(move |col| Square::new(row, col));
        for row in 1..=n {
            match row_of(row).filter(|square| used.contains(square)).collect::<Vec<_>>()[..] {
                // An empty listing needs no more than one row ruled out.
                [] if !forbidden.is_empty() => {}
                [only] => pinned.push(only),
                _ => forbidden.extend(row_of(row).filter(|square| !used.contains(square))),
            }
        }
        let held: FxHashSet<_> = pinned.iter().map(|pin| pin.col).collect();
        forbidden
            .retain(|square| !(self.puzzle.piece().holds_column() && held.contains(&square.col)));
        let puzzle = self.puzzle.clone().with_pinned(pinned)?.with_forbidden(forbidden)?;
        Ok(Self { puzzle, ..self.clone() })
    }
}

/// Queens, and the pieces for which half of the boards are solutions, the likeliest first.
fn fitting_pieces(attempt: &Attempt) -> Vec<Piece> {
    let fits = |index: usize| 2 * attempt.solutions[index] >= attempt.boards;
    let others = (1..PIECES.len()).filter(|&index| fits(index)).map(|index| PIECES[index]);
    let mut pieces = Vec::from_iter(others);
    pieces.insert(if fits(0) || attempt.boards <= FEW { 0 } else { pieces.len() }, Piece::Queen);
    pieces
}

fn first_of<T>(choices: [Option<T>; 3]) -> Option<(T, Origin)> {
    let mut sources = choices.into_iter().zip([Origin::User, Origin::Text, Origin::Name]);
    sources.find_map(|(choice, origin)| Some((choice?, origin)))
}

/// The size whose count is nearest to the plainest of the `totals`, unless that is out of reach.
async fn nearest_size(piece: Piece, totals: &[Claim]) -> Option<i64> {
    let claim = totals.iter().max_by_key(|claim| claim.clarity)?;
    let total = claim.value.as_ref().filter(|&total| *total > BigInt::ZERO)?;
    let is_doubtful = claim.clarity == Clarity::Labelled && *total < LEAST_TELLING_COUNT.into();
    if claim.size.is_some() || is_doubtful {
        return claim.size;
    }
    let mut counts = Vec::new();
    for n in 1.. {
        let puzzle = Puzzle::new(piece, n).ok()?;
        puzzle.count_seconds().ok().filter(|&seconds| seconds < SEEKING_SECONDS)?;
        let count = BigInt::from(puzzle.count().await.ok()?);
        let is_last = count == *total || count > *total && n >= USUAL_SIDE as i64;
        counts.push(((count - total).magnitude().clone(), n));
        if is_last {
            break;
        }
    }
    counts.into_iter().min().map(|(_, n)| n)
}
