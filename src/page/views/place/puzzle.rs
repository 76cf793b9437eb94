//! A puzzle: given queens that leave exactly one solution. They are pins that Practise cannot lift.

use crate::page::edit::{Edit, List};
use crate::page::screen::Screen;
use crate::page::views::Context;
use crate::placement::{PUZZLE_SIZES, Piece};
use crate::position::{Aside, Mode, Place};
use crate::request::{NewPuzzle, PlacementQuery};
use crate::words::message;

const USUAL_SIZE: i64 = 8;

impl Place {
    /// The link then has the pins themselves, so it gives the same puzzle whatever makes them later.
    pub(super) fn puzzle_making(&self, context: &Context) -> Screen {
        let call = NewPuzzle { n: self.query.n, level: self.level, seed: self.exercise.seed };
        let screen = Screen::pending(message!("puzzle-making"), None);
        match context.answers.value(call) {
            Some(given) => screen.corrected(Edit::Given(given.clone()), None),
            None => screen,
        }
    }

    /// Does what an edit means for the puzzle, and hands back what is left to do.
    pub(super) fn apply_to_puzzle(&mut self, edit: Edit) -> Option<Edit> {
        let is_solving =
            self.puzzle && self.activity.mode() == Mode::Practise && !self.exercise.predict;
        match edit {
            Edit::NewPuzzle(seed) => self.ask_for_puzzle(seed),
            Edit::Reseed(seed) if is_solving => self.ask_for_puzzle(seed),
            Edit::Level(level) => {
                self.level = level;
                if self.puzzle {
                    self.ask_for_puzzle(self.exercise.seed);
                }
            }
            Edit::Given(given) => {
                self.given = given;
                self.clear_to_given();
            }
            Edit::Restart if is_solving => self.clear_to_given(),
            Edit::Remove(List::Pinned, mut squares) if is_solving => {
                squares.retain(|square| !self.given.contains(square));
                return Some(Edit::Remove(List::Pinned, squares));
            }
            Edit::Add(List::Forbidden, mut squares) if is_solving => {
                squares.retain(|square| !self.given.contains(square));
                return Some(Edit::Add(List::Forbidden, squares));
            }
            other => return Some(other),
        }
        None
    }

    /// Another board, or a given queen that has gone, makes it a position like any other.
    pub(super) fn end_puzzle_if_changed(&mut self, before: &PlacementQuery) {
        let is_same_board = (self.query.piece, self.query.n) == (before.piece, before.n);
        let is_whole =
            is_same_board && self.given.iter().all(|pin| self.query.pinned.contains(pin));
        self.puzzle &= if self.given.is_empty() { self.can_be_a_puzzle() } else { is_whole };
    }

    fn ask_for_puzzle(&mut self, seed: u64) {
        let n = if PUZZLE_SIZES.contains(&self.query.n) { self.query.n } else { USUAL_SIZE };
        self.query = PlacementQuery::open(Piece::Queen, n);
        self.aside = Aside::default();
        self.distinct = false;
        self.puzzle = true;
        self.given.clear();
        self.exercise.seed = seed;
    }

    fn clear_to_given(&mut self) {
        self.query.pinned = self.given.clone();
        self.query.forbidden.clear();
    }
}
