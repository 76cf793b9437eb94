//! Puts together what every mode of the Placements view shows: pins, conflicts, attacks and counts.

use super::counts::Counts;
use crate::board::{Square, Terrain};
use crate::page::scene::{Layer, Line, LineStyle, Mark, Shape};
use crate::page::screen::Screen;
use crate::page::views::Context;
use crate::position::Place;
use crate::reach::{DIRECTIONS, try_reach};
use crate::request::{CheckPins, PinReport, RuledOutMap};
use crate::words::{Fact, Message, Words, message};

/// A longer list of columns shows only this many at each end.
const MOST_LISTED: usize = 64;
const LISTED_ENDS: usize = 8;

/// A mode's own share of the screen, and the pieces that it has on the board.
pub(super) struct ModeScreen<'a> {
    pub screen: Screen,
    pub columns: &'a [u32],
}

impl From<Screen> for ModeScreen<'_> {
    fn from(screen: Screen) -> Self {
        Self { screen, columns: &[] }
    }
}

impl Place {
    pub(super) fn whole_screen(&self, context: &Context) -> Screen {
        let query = &self.query;
        let has_pins = !query.pinned.is_empty();
        let pins =
            has_pins.then(|| context.answers.value(CheckPins { query: query.clone() })).flatten();
        let solved = pins.and_then(|pins| pins.solution.as_deref()).filter(|_| self.step.is_none());
        let counts = if solved.is_some() { Counts::of_one() } else { self.counts(context) };
        let ModeScreen { mut screen, columns } = match (self.step, solved) {
            (Some(step), _) => self.search_screen(step, context),
            (None, Some(columns)) => self.solved_screen(columns, context),
            (None, None) if self.hand => self.hand_screen(&counts).into(),
            (None, None) => self.solutions_screen(&counts, context),
        };

        let is_open = self.step.is_none() && solved.is_none();
        let conflicts = pins.map_or(&[][..], |pins| &pins.conflicts);
        let (attacked, attack_lines) = self.attacks(columns, context.sight(0).inspected);
        let mut layers = Vec::new();
        layers.extend((is_open && self.map).then(|| self.usage(context)).flatten());
        layers.extend(
            (is_open && has_pins)
                .then(|| context.map::<RuledOutMap>(Mark::RuledOut, query.clone()))
                .flatten(),
        );
        layers.extend(attacked);
        layers.push(Mark::Forbidden.on(query.forbidden.iter().copied()));
        layers.push(Mark::Pinned.on(query.pinned.iter().copied()));
        layers.push(Mark::Conflict.on(conflicts.iter().flatten().copied()));
        let conflict_lines = conflicts.iter().map(|pair| LineStyle::Conflict.through(pair));

        let (scene, piece) = (&mut screen.boards[0], Mark::from(query.piece));
        scene.layers.splice(..0, layers);
        scene
            .layers
            .push(piece.on(query.pinned.iter().copied().filter(|&pin| !holds(columns, pin))));
        scene.layers.push(piece.shaped(Shape::Rows(columns.to_vec())));
        scene.lines.splice(..0, attack_lines.into_iter().chain(conflict_lines));

        screen.details.extend(pins.and_then(|pins| self.describe_conflicts(pins)));
        screen.parts.insert("tally", context.tally(query.marked()));
        if context.is_unfolded("images") {
            self.add_mirror_images(&mut screen, columns, context);
        }
        if context.is_unfolded("saver") {
            self.add_listing_buttons(&mut screen, counts.total.as_ref(), context.words);
        }
        if let Some(check) = context.check {
            check.add_to(&mut screen, context);
        }
        screen
    }

    /// The squares and the lines that the piece under the pointer or the keyboard attacks.
    fn attacks(&self, columns: &[u32], inspected: Option<Square>) -> (Vec<Layer>, Vec<Line>) {
        let piece_at =
            inspected.filter(|&at| holds(columns, at) || self.query.pinned.contains(&at));
        let rays = piece_at.into_iter().flat_map(|at| {
            let empty =
                crate::board::Board::try_bounded(self.query.n, self.query.n).map(Terrain::from);
            let lengths =
                empty.and_then(|empty| try_reach(&empty, at)).map_or([0; 8], |reach| reach.rays);
            DIRECTIONS.into_iter().zip(lengths).map(move |(step, length)| (at, step, length as i64))
        });
        rays.filter(|&(_, step, length)| length > 0 && self.query.piece.attacks_along(step))
            .map(|(at, step, length)| {
                let line = LineStyle::Attack.through(&[at, at + step * length]);
                (Mark::Attacked.along(at, step, 1, length), line)
            })
            .unzip()
    }

    fn describe_conflicts(&self, pins: &PinReport) -> Option<Message> {
        let &[one, other] = pins.conflicts.first()?;
        let (piece, count) = (self.query.piece, pins.conflict_count);
        Some(match (one.row == other.row, count) {
            (true, 1) => message!("conflict-row", piece = piece, one = one, other = other),
            (false, 1) => message!("conflict-attack", piece = piece, one = one, other = other),
            (true, _) => {
                message!("conflicts-row", piece = piece, one = one, other = other, count = count)
            }
            (false, _) => {
                message!("conflicts-attack", piece = piece, one = one, other = other, count = count)
            }
        })
    }
}

/// Whether one of the pieces stands on `square`.
fn holds(columns: &[u32], square: Square) -> bool {
    let col = usize::try_from(square.row - 1).ok().and_then(|row| columns.get(row));
    col.is_some_and(|&col| i64::from(col) == square.col)
}

pub(super) fn list_columns(columns: &[u32], words: Words) -> Message {
    let named = |run: &[u32]| {
        let names: Vec<_> = run.iter().map(|&col| words.notation().col_name(col.into())).collect();
        names.join(" ")
    };
    let list = if columns.len() <= MOST_LISTED {
        named(columns)
    } else {
        format!(
            "{} … {}",
            named(&columns[..LISTED_ENDS]),
            named(&columns[columns.len() - LISTED_ENDS..])
        )
    };
    message!("columns", list = Fact::Text(list))
}
