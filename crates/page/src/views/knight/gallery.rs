//! The shortest paths as small boards.

use super::layers::fixed_layers;
use crate::action::Action;
use crate::edit::Edit;
use crate::gallery::{
    GalleryBoard, GalleryFrame, GalleryGroup, Pictures, first_on_page, page_size,
};
use crate::questions::Policy;
use crate::scene::{Area, LineStyle, Scene, corners_of};
use crate::screen::Screen;
use crate::views::Context;
use num_bigint::BigInt;
use num_traits::One;
use protocol::position::Knight;
use protocol::request::KnightPaths;
use protocol::words::message;
use rustc_hash::FxBuildHasher;
use solver::board::Square;
use std::hash::BuildHasher;

/// Of a board with a longer side, only the part that the paths cross is drawn.
const LONGEST_WHOLE: i64 = 10;

/// There are `total` paths of so many `moves`.
pub(super) fn add(
    knight: &Knight,
    total: &BigInt,
    moves: u64,
    screen: &mut Screen,
    context: &Context,
) {
    let (words, count) = (context.words, page_size(moves));
    let first = first_on_page(&knight.path, count);
    let call = KnightPaths { query: knight.query.clone(), first: first.clone(), count };
    let paths = context.answers.ask(call, Policy::named(message!("work-gallery"))).value;
    let paths = paths.map_or(&[][..], Vec::as_slice);

    let mut open = |number: BigInt| screen.add_action(Action::Edit(Edit::Path(number)));
    let board = |(index, path): (usize, &Vec<Square>)| {
        let number = &first + index;
        GalleryBoard {
            name: words.text(message!("path", number = &number)),
            text: words.language().grouped(&number),
            key: FxBuildHasher.hash_one(path) as u32,
            is_chosen: number == knight.path,
            action: open(number),
        }
    };
    let boards = paths.iter().enumerate().map(board).collect();
    let last = (&first + count - 1u32).min(total.clone());
    let frame = GalleryFrame {
        caption: words.text(message!("gallery-range", first = &first, last = &last, total = total)),
        groups: vec![GalleryGroup { name: None, boards }],
        previous: (!first.is_one()).then(|| open(&first - count)),
        next: (last < *total).then(|| open(last + 1)),
        revision: 0,
    };
    let sketch = |path: &Vec<Square>| Scene {
        lines: vec![LineStyle::Sketch.through(path)],
        ..Scene::default()
    };
    let (shared, scenes) = (fixed_layers(&knight.query).into(), paths.iter().map(sketch).collect());
    screen.gallery = Some((frame, Pictures { area: area(knight, paths), shared, scenes }));
}

fn area(knight: &Knight, paths: &[Vec<Square>]) -> Area {
    let query = &knight.query;
    if let Some((rows, cols)) =
        query.rows.zip(query.cols).filter(|&(rows, cols)| rows.max(cols) <= LONGEST_WHOLE)
    {
        return Area::whole(rows, cols);
    }
    let [corner, last] = corners_of(&paths.concat()).unwrap_or([query.from; 2]);
    Area {
        corner,
        rows: (last.row - corner.row + 1) as f64,
        cols: (last.col - corner.col + 1) as f64,
    }
}
