//! Puts together what Explore, Watch and Practise show in Placements: pins, conflicts, attacks and counts.

use super::counts::Counts;
use crate::board::{Square, Terrain};
use crate::page::scene::{Layer, Line, LineStyle, Mark, Scene, Shape};
use crate::page::screen::Screen;
use crate::page::views::Context;
use crate::position::{Mode, Place};
use crate::reach::{DIRECTIONS, try_reach};
use crate::request::{CheckPins, PinReport, RuledOutMap};
use crate::words::{Message, message};

/// A mode's own share of the screen, and the solution that it has on the board.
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
        let (query, mode) = (&self.query, self.activity.mode());
        let has_pins = !query.pinned.is_empty();
        let pins =
            has_pins.then(|| context.answers.value(CheckPins { query: query.clone() })).flatten();
        let solved = pins.and_then(|pins| pins.solution.as_deref());
        let is_predicting = mode == Mode::Practise && self.exercise.predict;
        let is_answering = mode != Mode::Watch && !is_predicting;
        let counts = match solved {
            Some(_) => Counts::of_one(),
            None if is_answering || context.is_unfolded("share") => self.counts(context),
            None => Counts::default(),
        };
        let ModeScreen { mut screen, columns } = match (mode, solved) {
            (Mode::Watch, _) => self.watch_screen(context).into(),
            _ if is_predicting => self.round_screen(context).into(),
            (_, Some(columns)) => self.solved_screen(columns, context),
            (Mode::Practise, None) => self.hand_screen(&counts).into(),
            (_, None) => self.solutions_screen(&counts, context),
        };

        let image = self.show_image(&mut screen, columns, context);
        let mut maps = Vec::new();
        if is_answering && solved.is_none() && image.is_none() {
            maps.extend(self.map_layer(context));
            screen.notes.extend(counts.limit.clone().filter(|_| self.map).map(Into::into));
        }
        for (board, scene) in screen.boards.iter_mut().enumerate() {
            let piece = Mark::from(query.piece);
            scene
                .layers
                .push(piece.shaped(Shape::Rows(image.as_deref().unwrap_or(columns).to_vec())));
            let is_loose = |pin: &Square| image.is_none() && !holds(columns, *pin);
            scene.layers.push(piece.on(query.pinned.iter().copied().filter(is_loose)));
            self.add_marks(scene, std::mem::take(&mut maps), pins, context.sight(board).inspected);
        }

        screen.details.extend(pins.and_then(|pins| self.describe_conflicts(pins)));
        context.add_tally(&mut screen, query.marked(), &self.aside);
        if context.is_unfolded("images") {
            let buttons = self.image_buttons(&mut screen, columns, context);
            screen.parts.insert("images", buttons);
        }
        if context.is_unfolded("share") {
            self.add_listing_buttons(&mut screen, &counts, context.words);
        }
        screen
    }

    /// The counts on each square, or else the squares that the pins rule out.
    fn map_layer(&self, context: &Context) -> Option<Layer> {
        let usage = self.map.then(|| self.usage(context)).flatten();
        usage.or_else(|| {
            // In a puzzle, finding them is the task.
            let is_wanted = !self.query.pinned.is_empty() && !self.puzzle;
            is_wanted.then(|| context.map::<RuledOutMap>(Mark::RuledOut, self.query.clone()))?
        })
    }

    /// Puts `layers` and the user's marks under what a mode has drawn.
    fn add_marks(
        &self,
        scene: &mut Scene,
        mut layers: Vec<Layer>,
        pins: Option<&PinReport>,
        inspected: Option<Square>,
    ) {
        let conflicts = pins.map_or(&[][..], |pins| &pins.conflicts);
        let (attacked, attack_lines) =
            self.attacks(inspected.filter(|&at| scene.has(self.query.piece.into(), at)));
        layers.extend(attacked);
        layers.push(Mark::Forbidden.on(self.query.forbidden.iter().copied()));
        layers.push(
            Mark::Pinned.on(self
                .query
                .pinned
                .iter()
                .copied()
                .filter(|pin| !self.given.contains(pin))),
        );
        layers.push(Mark::Given.on(self.given.iter().copied()));
        layers.push(Mark::Conflict.on(conflicts.iter().flatten().copied()));
        scene.layers.splice(..0, layers);
        let conflict_lines = conflicts.iter().map(|pair| LineStyle::Conflict.through(pair));
        scene.lines.splice(..0, attack_lines.into_iter().chain(conflict_lines));
    }

    /// The squares and the lines that the piece under the pointer or the keyboard attacks.
    fn attacks(&self, piece_at: Option<Square>) -> (Vec<Layer>, Vec<Line>) {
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
