//! The Placements view: its controls and edits. `screen` puts its modes together.

pub(super) mod check;
mod counts;
mod forecast;
mod gallery;
mod hand;
mod images;
mod listing;
mod predict;
mod puzzle;
mod screen;
mod solutions;
mod watch;

pub(super) use watch::pieces_layer;

use super::{Context, View, replay};
use crate::action::Action;
use crate::edit::{Edit, List, remove_all};
use crate::resize::Resize;
use crate::screen::Screen;
use checker::{Goal, Labels};
use num_bigint::BigInt;
use protocol::Choice;
use protocol::naming::name_mistakes;
use protocol::position::{Aside, Image, Mode, Place, Problem};
use protocol::request::AnyRun;
use protocol::words::{Message, message};
use solver::board::{Piece, Square};
use solver::placement::PlacementQuery;
use solver::placement::strategy::PlacementStrategy;

const USUAL_SIDE: i64 = 8;

impl View for Place {
    fn question(&self) -> Message {
        let (piece, n) = (self.query.piece, self.query.n);
        match self.activity.mode() {
            Mode::Explore => message!("place-question", piece = piece, n = n),
            Mode::Watch if !self.mistakes.is_empty() => {
                message!("place-question-faulty", how = name_mistakes(self.mistakes))
            }
            Mode::Watch if self.versus.is_some() => {
                message!("place-question-versus", piece = piece, n = n)
            }
            Mode::Watch => {
                let strategy = self.strategy.name();
                message!("place-question-watch", piece = piece, n = n, strategy = strategy)
            }
            Mode::Practise if self.exercise.predict => {
                message!("place-question-predict", strategy = self.predicted_strategy().name())
            }
            Mode::Practise if self.puzzle => message!("place-question-puzzle", n = n),
            Mode::Practise => message!("place-question-practise", piece = piece, n = n),
            Mode::Check if matches!(self.goal, Some(Goal::Count | Goal::One | Goal::First)) => {
                message!("place-question-check-goal")
            }
            Mode::Check => message!("place-question-check"),
        }
    }

    fn flags(&self) -> Vec<(&'static str, bool)> {
        let is_sound = self.mistakes.is_empty();
        let is_any_aside = !self.aside.pinned.is_empty() || !self.aside.forbidden.is_empty();
        vec![
            ("marked", (self.query.marked() > 0 || is_any_aside) && !self.puzzle),
            ("queens", self.query.piece == Piece::Queen && !self.has_auto_piece),
            ("gallery", self.shows_gallery()),
            ("single", !self.shows_gallery()),
            ("distinct", self.distinct),
            ("faulty", !is_sound),
            ("sound", is_sound),
            ("puzzle", self.puzzle),
            ("textbook", self.strategy == PlacementStrategy::Backtracking && is_sound),
            ("has-tree", self.strategy != PlacementStrategy::Repair && is_sound),
            ("seeded", self.strategies().any(|strategy| strategy == PlacementStrategy::Repair)),
        ]
    }

    fn fields(&self) -> Vec<(&'static str, String)> {
        let is_watching = self.activity.mode() == Mode::Watch;
        let strategy = if is_watching { self.strategy } else { self.predicted_strategy() };
        let mut fields = vec![
            ("strategy", strategy.name().into()),
            ("goal", self.settings().goal().name().into()),
        ];
        fields.extend(self.has_auto_piece.then(|| ("piece", "auto".into())));
        fields.extend(self.has_auto_size.then(|| ("n", String::new())));
        fields
    }

    fn apply(&mut self, edit: Edit) {
        if let Some(edit) = puzzle::apply_to_puzzle(self, edit) {
            apply_to_board(self, edit);
        }
    }

    fn after_change(&mut self, before: &Problem) {
        let Problem::Place(before) = before else { return };
        if self.puzzle && self.level != before.level {
            puzzle::ask_for_puzzle(self, self.exercise.seed);
        }
        if (self.strategy, self.versus) != (before.strategy, before.versus) {
            self.activity.rewind();
            self.exercise.guesses.clear();
        }
        // A new problem starts at its first solution, and its search is watched from the start.
        if (&self.query, self.distinct) != (&before.query, before.distinct) {
            go_to(self, 1.into(), None);
            self.activity.rewind();
            self.exercise.guesses.clear();
            puzzle::end_puzzle_if_changed(self, &before.query);
        }
    }

    fn go_to_touch(&self, board: usize, square: Square) -> protocol::Result<Action> {
        let strategy = self.versus.filter(|_| board == 1).unwrap_or(self.strategy);
        let run = AnyRun::Placement(watch::run(self, strategy));
        Ok(replay::go_to_touch(run, self.activity.step, self.versus.is_some(), square))
    }

    fn screen(&self, context: &Context) -> Screen {
        if self.activity.mode() == Mode::Check {
            check::check_screen(self, context)
        } else if self.is_puzzle_unmade() {
            puzzle::puzzle_making(self, context)
        } else {
            screen::whole_screen(self, context)
        }
    }
}

fn apply_to_board(place: &mut Place, edit: Edit) {
    if matches!(edit, Edit::Reseed(_)) {
        place.activity.rewind();
    }
    if let Edit::Mode(mode) = edit {
        fit_settings_to(place, mode);
    }
    let Some(edit) = edit.apply_shared(&mut place.activity, &mut place.exercise) else { return };
    let Place { query, aside, .. } = place;
    match edit {
        Edit::Piece(piece) => {
            query.piece = piece;
            place.has_auto_piece = false;
            place.mistakes =
                Some(place.mistakes).filter(|mistakes| mistakes.fit(piece)).unwrap_or_default();
            let is_wanted = place.distinct || aside.distinct;
            place.distinct = is_wanted && piece == Piece::Queen;
            aside.distinct = is_wanted && !place.distinct;
        }
        Edit::Size(n, labels) => {
            place.has_auto_size = false;
            resize(place, n, labels);
        }
        Edit::AutoPiece => {
            place.has_auto_piece = true;
            aside.distinct |= std::mem::take(&mut place.distinct);
        }
        Edit::AutoSize => place.has_auto_size = true,
        Edit::LeaveTaskToFiles => {
            apply_to_board(place, Edit::AutoPiece);
            apply_to_board(place, Edit::AutoSize);
        }
        Edit::Goal(goal) => place.goal = Some(goal),
        Edit::Mend => place.mistakes = Default::default(),
        Edit::Add(List::Pinned, squares) => {
            remove_all(&mut query.forbidden, &squares);
            query.pinned.extend(squares);
        }
        Edit::Add(List::Forbidden, squares) => {
            remove_all(&mut query.pinned, &squares);
            query.forbidden.extend(squares);
        }
        Edit::Remove(List::Pinned, squares) => remove_all(&mut query.pinned, &squares),
        Edit::Remove(List::Forbidden, squares) => remove_all(&mut query.forbidden, &squares),
        Edit::Clear => {
            *query = PlacementQuery::open(query.piece, query.n);
            *aside = Aside { distinct: aside.distinct, ..Aside::default() };
        }
        Edit::Solution(number) => go_to(place, number, None),
        Edit::Seed(seed) => go_to(place, 1.into(), Some(seed)),
        Edit::Image(number, image) => {
            go_to(place, number, None);
            place.image = image;
        }
        _ => {}
    }
}

/// A mode's own settings cannot be reached from outside it, so none of them may bar the way in.
fn fit_settings_to(place: &mut Place, mode: Mode) {
    let puzzle = place.checked_puzzle();
    let fits = |strategy: &PlacementStrategy| strategy.check(&puzzle).is_ok();
    if mode == Mode::Watch {
        let choices = [place.strategy, PlacementStrategy::Backtracking, PlacementStrategy::Repair];
        place.strategy = choices.into_iter().find(fits).unwrap_or(place.strategy);
        place.versus = place.versus.filter(fits);
    }
    // What the user has left as it first was is no task of theirs.
    if mode == Mode::Check && place.activity.mode() != Mode::Check {
        place.has_auto_piece = place.query.piece == Piece::Queen && !has_marks(place);
        place.has_auto_size = place.query.n == USUAL_SIDE && !has_marks(place);
    }
    if mode == Mode::Practise {
        // The counts on the squares are the hint there, which the learner must ask for.
        place.map &= place.activity.mode() == Mode::Practise;
        place.exercise.predict &= fits(&place.predicted_strategy());
    }
}

/// Whether the user has set more than the piece and the size.
fn has_marks(place: &Place) -> bool {
    place.query.marked() > 0 || place.distinct || place.aside != Aside::default()
}

fn resize(place: &mut Place, n: i64, labels: Labels) {
    let Place { query, aside, .. } = place;
    let resize = Resize::to(Some((n, n))).keeping_names(labels, Some(query.n));
    query.n = n;
    resize.fit_list(&mut query.pinned, &mut aside.pinned, &[]);
    resize.fit_list(&mut query.forbidden, &mut aside.forbidden, &[]);
}

fn go_to(place: &mut Place, solution: BigInt, any: Option<u64>) {
    place.solution = solution;
    place.any = any;
    place.image = Image::default();
}
