//! Settles what a listing is checked against. What the user has set comes first, and a file only
//! fills in the rest.

use super::file_name::Saved;
use super::settings::Settings;
use crate::boards::{Attempt, PIECES, Reading, USUAL_SIDE, piece_named, read};
use crate::text::Source;
use crate::text::claims::{Claim, Clarity, Statement};
use crate::{Goal, Refusal, Result};
use num_bigint::BigInt;
use rustc_hash::FxHashSet;
use solver::board::{Piece, Square};
use solver::placement::Puzzle;

/// The size that a total is for is looked for while counting takes no longer than this.
const SEEKING_SECONDS: f64 = 0.5;
/// A number under a label that is not understood may equal a smaller count by chance.
const LEAST_TELLING_COUNT: u32 = 40;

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
    pub async fn candidates(
        settings: &Settings,
        saved: Option<&Saved>,
        attempt: &Attempt,
        stated: &Statement,
    ) -> Result<Vec<Self>> {
        let known = [settings.piece, lettered_piece(attempt), saved.map(|saved| saved.piece)];
        let (pieces, piece_origin) = match first_of(known) {
            Some((piece, origin)) => (vec![piece], origin),
            None => {
                let may_fit = |&(index, _): &(usize, Piece)| {
                    index == 0
                        || attempt.boards == 0
                        || 2 * attempt.solutions[index] >= attempt.boards
                };
                let mut pieces: Vec<_> = PIECES.into_iter().enumerate().filter(may_fit).collect();
                pieces.sort_by_key(|&(index, _)| {
                    attempt.boards > FEW && 2 * attempt.solutions[index] < attempt.boards
                });
                (pieces.into_iter().map(|entry| entry.1).collect(), Origin::Assumed)
            }
        };
        let shown = attempt
            .side()
            .map(|side| side as i64)
            .or(stated.size.filter(|_| !stated.claims.is_empty()));
        let named = saved.and_then(|saved| saved.n);
        let size = first_of([settings.n, shown.filter(|_| shown != named), named]);
        let (mut tasks, mut refusal) = (Vec::new(), Refusal::SizeUnknown);
        for piece in pieces {
            let size = match size {
                Some(size) => Some(size),
                None => nearest_size(piece, &stated.claims).await.map(|n| (n, Origin::Assumed)),
            };
            let Some((n, size_origin)) = size else { continue };
            let marked =
                |pinned: &[Square], forbidden: &[Square], is_distinct: bool, has_named_marks| {
                    let puzzle = Puzzle::new(piece, n)?
                        .with_pinned(pinned.into())?
                        .with_forbidden(forbidden.into())?;
                    let is_distinct = is_distinct && piece == Piece::Queen;
                    Ok(Self {
                        puzzle,
                        is_distinct,
                        goal: settings.goal(),
                        piece_origin,
                        size_origin,
                        has_named_marks,
                    })
                };
            let asked = marked(&settings.pinned, &settings.forbidden, settings.is_distinct, false);
            let has_marks =
                settings.is_distinct || settings.pinned.len() + settings.forbidden.len() > 0;
            let saved = saved.filter(|saved| {
                saved.piece == piece
                    && saved.n.is_none_or(|own| own == n)
                    && (saved.narrows() || has_marks)
            });
            let named = saved.and_then(|saved| {
                marked(&saved.pinned, &saved.forbidden, saved.is_distinct, true).ok()
            });
            match asked {
                _ if named.is_some() && saved.is_some_and(Saved::narrows) => {}
                Ok(asked) => tasks.push(asked),
                Err(cause) => refusal = Refusal::Solver(cause),
            }
            tasks.extend(named);
        }
        if tasks.is_empty() { Err(refusal) } else { Ok(tasks) }
    }

    /// The task with only the squares that the boards use. A listing that we saved is all the
    /// solutions of that one too, since each of those keeps to the marks that were left out of its name.
    pub async fn narrowed_to_boards(&self, source: &dyn Source, reading: &Reading) -> Result<Self> {
        let n = self.puzzle.n() as i64;
        let mut used = FxHashSet::default();
        read(source, reading, &mut |board| {
            used.extend(
                board.pieces.iter().copied().filter(|&square| self.puzzle.board().contains(square)),
            );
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

fn first_of<T>(choices: [Option<T>; 3]) -> Option<(T, Origin)> {
    let mut sources = choices.into_iter().zip([Origin::User, Origin::Text, Origin::Name]);
    sources.find_map(|(choice, origin)| Some((choice?, origin)))
}

/// The size whose count is nearest to the plainest of the `totals`, unless that is out of reach.
async fn nearest_size(piece: Piece, totals: &[Claim]) -> Option<i64> {
    let claim = totals.iter().max_by_key(|claim| claim.clarity)?;
    let total = claim.value.as_ref().filter(|&total| *total > BigInt::ZERO)?;
    if claim.size.is_some()
        || claim.clarity == Clarity::Labelled && *total < LEAST_TELLING_COUNT.into()
    {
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

/// On Auto, so many boards with a total are the first few, and more if most solutions are left out.
pub(super) const FEW: u32 = 3;
