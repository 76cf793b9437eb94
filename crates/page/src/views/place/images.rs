//! A queens solution turned and mirrored. An image is only another way to look at the solution, so
//! choosing one changes nothing else.

use super::solutions::number_of;
use crate::action::Action;
use crate::edit::Edit;
use crate::frame::{Block, Picture};
use crate::scene::{Layer, Shape};
use crate::screen::{Headline, Screen};
use crate::views::Context;
use protocol::Mark;
use protocol::naming::{list_columns, name_image};
use protocol::position::{Image, Mode, Place};
use protocol::words::message;
use solver::board::Piece;
use solver::placement::{Columns, PlacementQuery, images};
use std::collections::BTreeSet;
use strum::VariantArray;

const LARGEST_DRAWN: usize = 64;
/// Up to this size, an image's number is found at once.
const LARGEST_NUMBERED: usize = 14;

/// Has `screen` speak of the chosen image of its solution, and gives that image's columns.
pub(super) fn show_image(place: &Place, screen: &mut Screen, context: &Context) -> Option<Columns> {
    let is_chosen = place.image != Image::default() && place.activity.mode() == Mode::Explore;
    if !is_chosen || place.query.piece != Piece::Queen || screen.solution.is_empty() {
        return None;
    }
    let Headline::Answer(original) = &screen.headline else { return None };
    let columns = images(&screen.solution)?.into_iter().nth(place.image as usize)?;
    let headline =
        message!("image-of", solution = original.clone(), image = name_image(place.image));
    screen.headline = Headline::Answer(headline);
    screen.details = vec![list_columns(&columns, context.words)];
    if !place.query.puzzle().is_ok_and(|puzzle| puzzle.is_solution(&columns)) {
        screen.details.push(message!("image-breaks-marks"));
    }
    if columns.len() <= LARGEST_NUMBERED {
        let query = PlacementQuery::open(Piece::Queen, place.query.n);
        let number = number_of(query, &columns, context);
        screen.details.extend(number.map(|number| message!("image-number", number = number)));
    }
    Some(columns)
}

/// A button for each image of the solution on the `screen`.
pub(super) fn image_buttons(place: &Place, screen: &mut Screen, context: &Context) -> Vec<Block> {
    let (words, PlacementQuery { piece, n, .. }) = (context.words, &place.query);
    if screen.solution.len() > LARGEST_DRAWN {
        let text = words.text(message!("images-too-large", limit = LARGEST_DRAWN));
        return vec![Block::Paragraph { text }];
    }
    let Some(images) = images(&screen.solution).filter(|_| screen.solution.len() as i64 == *n)
    else {
        return vec![Block::Paragraph { text: words.text(message!("images-none")) }];
    };
    let different = images.iter().collect::<BTreeSet<_>>().len();
    let mut blocks = Vec::new();
    for (image, columns) in Image::VARIANTS.iter().copied().zip(images) {
        let pieces = Layer::shaped(Mark::from(*piece), Shape::Rows(columns));
        blocks.push(Block::Button {
            text: words.text(name_image(image)),
            picture: Some(Picture::of(*n, vec![pieces])),
            is_chosen: Some(image == place.image),
            action: screen.add_action(Action::Edit(Edit::Image(image))),
        });
    }
    let note = message!("images-differ", count = different, touch = context.environment.is_touch);
    blocks.push(Block::SmallPrint { text: words.text(note) });
    blocks
}
