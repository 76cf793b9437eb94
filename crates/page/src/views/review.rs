//! Check in every view: a review as the answer, and its examples on the board.

use super::Context;
use super::knight::{fixed_layers, move_layers};
use super::reach::answer_scene;
use crate::action::Action;
use crate::edit::Subject;
use crate::frame::{Block, Picture};
use crate::questions::{Patience, Policy};
use crate::scene::{Area, Layer, LineStyle, Scene, Shape, corners_of};
use crate::screen::{Headline, Screen, Stage};
use crate::submission::Focus;
use checker::ExampleBoard;
use protocol::review::positions::problem;
use protocol::review::{Example, Review};
use protocol::words::message;
use protocol::{Mark, Refusal};

/// The user has asked for the check, so it does not stop to ask again.
pub(crate) fn policy() -> Policy {
    Policy { patience: Patience::Endless, ..Policy::named(message!("work-check")).steady().quiet() }
}

/// The screen while a text is being checked, or once it has been refused.
pub(super) fn unreviewed(refusal: Option<&Refusal>) -> Screen {
    let Some(refusal) = refusal else { return Screen::pending(message!("work-check"), None) };
    let screen = Screen::answer(message!("not-checked"), [refusal.clone().into()]);
    Screen { refusal: Some(refusal.clone()), ..screen }
}

pub(super) fn screen(review: &Review, focus: Focus, context: &Context) -> Screen {
    let mut screen = Screen::answer(message!("not-checked"), []);
    screen.headline = Headline::Worded(review.headline.clone(), review.details.clone());
    let index = if focus.example < review.examples.len() { focus.example } else { 0 };
    let mut blocks = Vec::new();
    for (example, Example { shown, caption }) in review.examples.iter().enumerate() {
        let picture = match shown {
            ExampleBoard::Board { query, .. } => {
                Some(Picture::of(Area::whole(query.n, query.n), &Scene::of(scene(shown).layers)))
            }
            _ => None,
        };
        let action = screen.add_action(Action::Focus(Focus { example, ..focus }));
        let is_chosen = Some(example == index);
        blocks.push(Block::Button { text: caption.clone(), picture, is_chosen, action });
    }
    if let Some(example) = review.examples.get(index) {
        let problem = problem(&example.shown);
        screen.boards = vec![scene(&example.shown)];
        let subjects = Subject::squares_in(&problem);
        screen.stage = Some(Stage { board: problem.board(), labels: review.labels, subjects });
        let text = match example.shown {
            ExampleBoard::Board { .. } => message!("open-as-pins"),
            _ => message!("open-in-explore"),
        };
        blocks.push(context.link(text, problem));
    }
    screen.parts.insert("examples", blocks);

    let mut blocks: Vec<_> =
        review.notes.iter().map(|note| Block::SmallPrint { text: note.clone() }).collect();
    if let Some(text) = review.other_reading.clone() {
        let otherwise = Focus { is_read_otherwise: !focus.is_read_otherwise, example: 0, ..focus };
        blocks.push(screen.button(text, Action::Focus(otherwise)));
    }
    if !review.skipped.is_empty() {
        let name = context.words.text(message!("skipped-lines"));
        blocks.push(Block::List { name, items: review.skipped.clone() });
    }
    screen.parts.insert("reading", blocks);
    screen
}

fn scene(shown: &ExampleBoard) -> Scene {
    match shown {
        ExampleBoard::Board { query, pieces, blamed } => {
            let marks = [
                (Mark::Forbidden, &query.forbidden),
                (Mark::Pinned, &query.pinned),
                (Mark::Wrong, blamed),
                (query.piece.into(), pieces),
            ];
            let is_attack = blamed.len() == 2 && blamed.iter().all(|at| pieces.contains(at));
            Scene {
                lines: Vec::from_iter(is_attack.then(|| LineStyle::Conflict.through(blamed))),
                follow: blamed.last().copied(),
                ..Scene::of(marks.map(|(mark, squares)| Layer::on(mark, squares)).into())
            }
        }
        ExampleBoard::Path { query, squares, illegal } => {
            let path = if squares.is_empty() { &[query.from][..] } else { squares };
            let hop = illegal.map(|to| [path[path.len() - 1], to]);
            let mut layers = Vec::from(fixed_layers(query));
            layers.push(Layer::on(Mark::Wrong, *illegal));
            layers.extend(move_layers(path, path.len() as u64 - 1));
            let mut lines = vec![LineStyle::Path.through(path)];
            lines.extend(hop.map(|hop| LineStyle::Conflict.through(&hop)));
            let in_view: Vec<_> = path.iter().copied().chain(*illegal).collect();
            Scene { layers, lines, outline: corners_of(&in_view), ..Scene::default() }
        }
        ExampleBoard::Distances { query, values, wrong } => {
            let in_view: Vec<_> = values.iter().map(|entry| entry.0).collect();
            let layers = vec![
                Layer::charted(Mark::Distance, values),
                Layer::on(Mark::Blocked, &query.blocked),
                Layer::on(Mark::Wrong, wrong),
            ];
            Scene { outline: corners_of(&in_view), ..Scene::of(layers) }
        }
        ExampleBoard::Counts { query, values, wrong } => Scene::of(vec![
            Layer::charted(Mark::QueenOnlyCount, values),
            Layer::on(Mark::Blocked, &query.blocked),
            Layer::on(Mark::Wrong, wrong),
            Layer::shaped(Mark::LoneQueen, Shape::Piece(query.at)),
        ]),
        ExampleBoard::Reach { query } => answer_scene(query),
    }
}
