//! Settles what a listing is checked against: what the user has set, then what its boards show, then
//! what its name says.

use super::file_name::Named;
use crate::board::Square;
use crate::placement::text::{Reading, Trial, read};
use crate::placement::{Piece, Puzzle};
use crate::position::Place;
use crate::refusal::Result;
use crate::request::PlacementQuery;
use crate::text::Source;
use crate::wire::{Squares, apply, wire};
use rustc_hash::FxHashSet;

const USUAL_SIDE: i64 = 8;

/// As much of a task as the user has set.
#[apply(wire!)]
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub piece: Option<Piece>,
    pub n: Option<i64>,
    pub pinned: Squares,
    pub forbidden: Squares,
    pub is_distinct: bool,
}

impl From<&Place> for Settings {
    fn from(place: &Place) -> Self {
        Self {
            piece: (!place.has_auto_piece).then_some(place.query.piece),
            n: (!place.has_auto_size).then_some(place.query.n),
            pinned: place.query.pinned.clone(),
            forbidden: place.query.forbidden.clone(),
            is_distinct: place.distinct,
        }
    }
}

/// Where a part of the task comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    User,
    Text,
    Name,
    Assumed,
}

#[derive(Clone, Debug)]
pub(super) struct Task {
    pub puzzle: Puzzle,
    pub is_distinct: bool,
    pub piece_origin: Origin,
    pub size_origin: Origin,
    /// `None` if nothing is marked.
    pub marks_origin: Option<Origin>,
}

impl Task {
    pub fn settle(settings: &Settings, named: &Named, trial: &Trial) -> Result<Self> {
        let letter =
            Some(&trial.letters[..]).filter(|letters| letters.len() == 1).map(|letters| letters[0]);
        let side = trial.side_of_boards().map(|side| side as i64);
        let (piece, piece_origin) = first_of([settings.piece, letter, named.piece], Piece::Queen);
        let (n, size_origin) = first_of([settings.n, side, named.n], USUAL_SIDE);
        let open = Puzzle::try_new(piece, n)?;
        let marked = |pinned: &[Square], forbidden: &[Square]| {
            open.clone().try_with_pinned(pinned.into())?.try_with_forbidden(forbidden.into())
        };
        let has_marks =
            |puzzle: &Puzzle| !puzzle.pinned().is_empty() || !puzzle.forbidden().is_empty();
        let drawn =
            trial.first.as_ref().filter(|first| first.n as i64 == n && !first.pieces.is_empty());
        let sources = [
            (Some(marked(&settings.pinned, &settings.forbidden)?), Origin::User),
            (drawn.and_then(|first| marked(&[], &first.forbidden).ok()), Origin::Text),
            (marked(&named.pinned, &named.forbidden).ok(), Origin::Name),
        ];
        let marks = sources
            .into_iter()
            .find_map(|(puzzle, origin)| Some((puzzle.filter(has_marks)?, origin)));
        let (puzzle, marks_origin) = marks.unzip();
        let is_distinct = piece == Piece::Queen && (settings.is_distinct || named.is_distinct);
        Ok(Self {
            puzzle: puzzle.unwrap_or(open),
            is_distinct,
            piece_origin,
            size_origin,
            marks_origin,
        })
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
        let puzzle = self.puzzle.clone().try_with_pinned(pinned)?.try_with_forbidden(forbidden)?;
        Ok(Self { puzzle, marks_origin: Some(Origin::Name), ..self.clone() })
    }
}

fn first_of<T>(choices: [Option<T>; 3], assumed: T) -> (T, Origin) {
    let mut sources = choices.into_iter().zip([Origin::User, Origin::Text, Origin::Name]);
    sources
        .find_map(|(choice, origin)| Some((choice?, origin)))
        .unwrap_or((assumed, Origin::Assumed))
}

impl From<&Puzzle> for PlacementQuery {
    fn from(puzzle: &Puzzle) -> Self {
        Self {
            piece: puzzle.piece(),
            n: puzzle.n() as i64,
            pinned: Squares(puzzle.pinned().into()),
            forbidden: Squares(puzzle.forbidden().into()),
        }
    }
}
